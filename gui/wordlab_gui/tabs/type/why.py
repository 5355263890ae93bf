"""Explaining a candidate: a mixture's shares, the n-gram's counts and back-off steps, and corpus lines."""

from collections.abc import Sequence
from html import escape
from itertools import accumulate
from operator import mul
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtWidgets import QCheckBox, QTextBrowser

from wordlab.corpus.text.spacing import join_tokens
from wordlab.corpus.vocabulary import START
from wordlab.messages import tr
from wordlab_gui.app import theme
from wordlab_gui.widgets.layout import Card
from wordlab_gui.widgets.text import percent, scientific, tooltip

if TYPE_CHECKING:
    from wordlab.corpus.concordance import Concordance
    from wordlab.ime.explain import Offer, Reason
    from wordlab.models.mixture.model import Shares
    from wordlab.models.ngram.explanation import BackoffStep, Explanation
    from wordlab.models.ngram.model import NgramModel


class Why(Card):
    token_chosen = Signal(int)  # its place in the offer

    def __init__(self) -> None:
        self.page = QTextBrowser(openLinks=False)
        self.page.setStyleSheet("QTextBrowser { border: none; padding: 0; }")
        self.page.setFont(theme.font(0.92))
        self.page.setAccessibleName(tr("Why this word?"))
        self.page.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.page.document().setDocumentMargin(0)
        self.arithmetic = QCheckBox(tr("Arithmetic"))
        self.arithmetic.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.arithmetic.setFont(theme.font(0.92))
        tip = tr("For each step: the weight left to it × (count − discount) / total.")
        self.arithmetic.setToolTip(tooltip(tip))
        super().__init__(tr("Why this word?"), self.page, tools=(self.arithmetic,))
        self._shown: tuple[str, Offer, int, Reason, Sequence[str]] | None = None
        self.page.anchorClicked.connect(self._followed)
        self.arithmetic.toggled.connect(self._write)
        self._write()

    def show_nothing(self) -> None:
        self._shown = None
        self._write()

    def show_reason(
        self, name: str, offer: "Offer", place: int, reason: "Reason", members: Sequence[str]
    ) -> None:
        """`name` is the model's, and `members` are those of a mixture's parts."""
        self._shown = name, offer, place, reason, members
        self._write()

    def recolour(self) -> None:
        self._write()

    def _write(self) -> None:
        self.arithmetic.setEnabled(bool(self._shown and self._shown[3].explanation))
        if not self._shown:
            self.page.setHtml(_muted(tr("Point at a candidate to see where its probability comes from.")))
            return
        name, offer, place, reason, members = self._shown
        parts = [_headline(name, offer, place, reason.probability)]
        if reason.probability is None:
            parts.append(_muted(tr("The model never saw this word. It is from the lexicon or your typing.")))
        elif reason.shares:
            parts.append(_shares(reason.shares, members, reason.probability))
        elif not reason.explanation:
            parts.append(_muted(tr("The network scores words from their vectors. It has no counts to show.")))
        if reason.ngram and reason.explanation:
            if reason.shares:
                alone = _number(reason.explanation.probability)
                parts.append(_muted(tr("The n-gram alone gives {probability}:", probability=alone)))
            parts += [
                _steps(reason.ngram, reason.explanation, self.arithmetic.isChecked()),
                _lines(reason.lines),
            ]
        if len(offer.tokens) == 1 and reason.probability and offer.probability > 1.5 * reason.probability:
            note = tr("What you have typed raises it to {share}.", share=percent(offer.probability))
            parts.insert(1, _muted(note))
        self.page.setHtml("".join(parts))

    def _followed(self, link: QUrl) -> None:
        self.token_chosen.emit(int(link.toString()))


def _headline(name: str, offer: "Offer", place: int, probability: float | None) -> str:
    """Each other word of a conversion is a link to its own explanation."""
    words = [
        f"<b>{escape(token)}</b>" if n == place else f'<a href="{n}">{escape(token)}</a>'
        for n, token in enumerate(offer.tokens if len(offer.tokens) > 1 else [offer.text])
    ]
    figure = "" if probability is None else tr("{model}: P = {value}", model=name, value=_number(probability))
    return _table([f"<tr><td><big>{' '.join(words)}</big></td>{_figure(figure)}</tr>"])


def _shares(shares: "Shares", members: Sequence[str], probability: float) -> str:
    named = [*zip(members, shares.members, strict=True)]
    named += [(tr("Recent words"), shares.recent_words), (tr("Recent pairs"), shares.recent_pairs)]
    rows = [_row(name, f"{part / probability:.0%}", _number(part)) for name, part in named if part]
    return _table([_row(tr("Part"), tr("Share"), tr("Adds"), muted=True), *rows])


def _steps(ngram: "NgramModel", explanation: "Explanation", arithmetic: bool) -> str:
    """Each step adds its estimate times the weight that the longer contexts leave to it."""
    steps, adds = explanation.steps, explanation.contributions
    weights = accumulate((step.backoff for step in steps), mul, initial=explanation.share)
    described = [(_context(ngram, step), _seen(step), _estimate(step)) for step in steps]
    if adds[-1]:
        described.append((tr("Shared by all words"), "", f"1 / {round(1 / explanation.uniform):,}"))
    rows = [_row(tr("Back-off step"), tr("Seen"), tr("Adds"), muted=True)]
    for (context, seen, estimate), weight, added in zip(described, weights, adds, strict=False):
        rows.append(_row(context, seen, _number(added)))
        if arithmetic:
            formula = _figure(f"{_number(weight)} × {estimate}", span=3)
            rows.append(f'<tr style="color: {theme.colours().accent}">{formula}</tr>')
    notes = []
    if arithmetic and any(step.counts and step.counts.continuation and step.counts.used for step in steps):
        notes.append(tr("* Kneser-Ney counts the different words that came before, not occurrences."))
    if explanation.share != 1:
        notes.append(tr("The word is past the cut-off, so it gets a part of the unknown word's probability."))
    if not explanation.has_counts:
        notes.append(tr("An imported model holds probabilities, but no counts."))
    return _table(rows) + "".join(map(_muted, notes))


def _context(ngram: "NgramModel", step: "BackoffStep") -> str:
    words = join_tokens(
        [ngram.vocabulary.forms[word] for word in step.context if word != START], ngram.tokeniser
    )
    if START in step.context:
        return tr("After an opening “{words}”", words=words) if words else tr("Opening a sentence")
    return tr("After “{words}”", words=words) if words else tr("Anywhere")


def _seen(step: "BackoffStep") -> str:
    counts = step.counts
    if counts and not counts.context:
        return tr("new context")
    return tr("{times:,} of {total:,}", times=counts.ngram, total=counts.context) if counts else ""


def _estimate(step: "BackoffStep") -> str:
    counts = step.counts
    if not counts or not counts.used:
        return _number(step.own)
    used = f"{counts.used:,}{'*' * counts.continuation}"
    return f"{f'({used} − {counts.discount:.4g})' if counts.discount else used} / {counts.total:,.10g}"


def _lines(found: "Concordance | None") -> str:
    if found is None:
        return _muted(tr("This model came without its corpus, so there are no lines to show."))
    lines = [f"<div>{escape(a)}<b>{escape(match)}</b>{escape(z)}</div>" for a, match, z in found.lines]
    return _muted(tr("In the corpus")) + "".join(lines) if lines else ""


def _number(value: float) -> str:
    if value >= 1e-4 or not value:
        return f"{value:.4f}" if 0.01 <= value < 1 else f"{value:.3g}"
    return scientific(value)


def _muted(text: str) -> str:
    return f'<div style="color: {theme.colours().muted}; margin-top: 5px">{escape(text)}</div>'


def _figure(text: str, span: int = 1) -> str:
    return f'<td align="right" valign="bottom" colspan="{span}" style="white-space: pre"> {escape(text)}</td>'


def _row(name: str, *figures: str, muted: bool = False) -> str:
    colour = theme.colours().muted if muted else theme.colours().text
    return f'<tr style="color: {colour}"><td>{escape(name)}</td>{"".join(map(_figure, figures))}</tr>'


def _table(rows: Sequence[str]) -> str:
    return f'<table width="100%" cellspacing="0" cellpadding="1">{"".join(rows)}</table>'
