"""The right panel: the selected word, as the corpus and each model see it."""

import html
import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFormLayout, QFrame, QWidget

from wordlab.corpus.corpus import Corpus
from wordlab.corpus.fields import Group
from wordlab.corpus.vocabulary import FIRST_WORD, Vocabulary
from wordlab.messages import tr
from wordlab.models.base import EmbeddingModel, LanguageModel, Model
from wordlab.runtime.jobs import Job
from wordlab_gui.app import theme
from wordlab_gui.state.run import Run
from wordlab_gui.state.state import State
from wordlab_gui.widgets.controls import button
from wordlab_gui.widgets.layout import MARGIN, STRETCH, Item, clear, column, panel, row, scrolling
from wordlab_gui.widgets.share_chart import ShareChart, describe_share
from wordlab_gui.widgets.text import (
    WrappedHtml,
    elided_label,
    field_title,
    label,
    name_label,
    percent,
    tooltip,
)
from wordlab_gui.widgets.word_links import WordLinks
from wordlab_gui.widgets.word_list import WordBar, WordList
from wordlab_gui.widgets.word_search import WordSearch

if TYPE_CHECKING:
    from wordlab.analysis.evidence.hits import Line
    from wordlab.analysis.vectors.neighbours import Neighbour
    from wordlab.analysis.word_profile import Evidence, Frequency, NextWord

_NEIGHBOURS, _NEXT_WORDS, _LINES = 6, 5, 8


@dataclass
class _Findings:
    frequency: "Frequency | None" = None
    evidence: "Evidence | None" = None
    next_words: "tuple[Run, list[NextWord]] | None" = None
    neighbours: "list[tuple[Run, list[Neighbour]]]" = field(default_factory=list)


def _look_up(word: str, corpus: Corpus | None, models: dict[Run, Model], job: Job) -> _Findings:
    """The next words come from the first language model that knows the word."""
    from wordlab.analysis.word_profile import evidence, frequency, likely_next, nearest

    found = _Findings()
    if corpus:
        found.frequency, found.evidence = frequency(corpus.vocabulary, word), evidence(corpus, word, _LINES)
    for run, model in models.items():
        job.checkpoint()
        if isinstance(model, LanguageModel) and not found.next_words:
            following = likely_next(model, word, _NEXT_WORDS)
            found.next_words = (run, following) if following else None
        if isinstance(model, EmbeddingModel) and (near := nearest(model, word, _NEIGHBOURS)):
            found.neighbours.append((run, near))
    return found


class Inspector(QFrame):
    def __init__(self, state: State) -> None:
        super().__init__()
        self._state, self._task = state, state.task(self)
        self._shown: object = None
        self.search = WordSearch(self._vocabulary)
        self.search.chosen.connect(state.select_word)
        self.search.not_found.connect(state.select_word)
        state.word_selected.connect(self._clear_old_search)
        self._sections = column(spacing=14)
        self._sections.setContentsMargins(MARGIN, 4, MARGIN, MARGIN)
        top = row(self.search)
        top.setContentsMargins(MARGIN, 8, MARGIN, 0)
        self.setLayout(column(top, (scrolling(panel(self._sections)), 1)))
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._refresh)
        for signal in (state.word_selected, state.runs_changed, state.run_selected, state.groups_changed):
            signal.connect(self._invalidate)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _vocabulary(self) -> Vocabulary | None:
        holder = self._state.corpus or next((run.model for run in self._state.ready_runs()), None)
        return holder.vocabulary if holder else None

    def _clear_old_search(self, word: str) -> None:
        if self.search.text().strip().casefold() != word.casefold():
            self.search.clear()

    def _invalidate(self, *_: object) -> None:
        if self.isVisible():
            self._soon.start()

    def _refresh(self) -> None:
        state, word, corpus = self._state, self._state.word, self._state.corpus
        runs = sorted(state.ready_runs(), key=lambda run: run is not state.selected_run)
        models = {run: run.require_model() for run in runs} if word else {}
        documents = corpus.documents if corpus else None
        wanted = (
            word,
            corpus,
            state.groups,
            documents and documents.fields,
            [(run.name, model) for run, model in models.items()],
        )
        if wanted == self._shown:
            return
        self._shown = wanted
        if word:
            self._task.start(
                lambda job: _look_up(word, corpus, models, job), lambda found: self._show(word, found)
            )
        else:
            self._task.cancel()
            self._fill(self._invitation())

    def _fill(self, *sections: Item) -> None:
        clear(self._sections)
        self._sections.addLayout(column(*sections, STRETCH, spacing=14))

    def _invitation(self) -> Item:
        text = tr(
            "Click a word anywhere, or find one above, to see its count, neighbours, next words and lines."
        )
        parts: list[Item] = [label(tr("No word selected"), "heading"), label(text, "muted", wrap=True)]
        if vocabulary := self._vocabulary():
            common = range(FIRST_WORD, min(len(vocabulary), 2000))
            ids = [id for id in common if vocabulary.words[id].isalpha()] or list(common)
            examples = ids[100:900:100] if len(ids) > 1000 else ids[:8]
            links = self._links([(vocabulary.words[id], vocabulary.forms[id]) for id in examples])
            parts += [label(tr("For example:"), "muted"), links]
        return column(*parts, spacing=6)

    def _show(self, word: str, found: _Findings) -> None:
        sections: list[Item] = [self._heading(word, found)]
        if found.evidence and found.evidence.occurrences:
            self.search.accept_typed()
            sections += self._spread(word, found.evidence)
        if found.neighbours:
            lists = [
                column(self._run_name(run), self._links([(each.word, each.form) for each in near]), spacing=1)
                for run, near in found.neighbours
            ]
            sections.append(column(label(tr("Neighbours"), "heading"), *lists, spacing=6))
        if found.next_words:
            run, following = found.next_words
            words, top = WordList(), following[0].probability
            bars = [WordBar(w.word, w.probability / top, percent(w.probability), w.form) for w in following]
            words.set_bars(bars, run.colour)
            words.clicked.connect(self._state.select_word)
            sections.append(
                column(label(tr("Likely next"), "heading"), self._run_name(run), words, spacing=4)
            )
        if found.evidence and found.evidence.lines:
            corpus = self._state.corpus
            several = bool(corpus and corpus.documents and len(corpus.documents) > 1)
            lines = (_corpus_line(line, several) for line in found.evidence.lines)
            sections.append(column(label(tr("In the text"), "heading"), *lines, spacing=8))
        self._fill(*sections)

    def _heading(self, word: str, found: _Findings) -> Item:
        counted = found.frequency
        title = elided_label(counted.form if counted else word, "title")
        title.setToolTip(tooltip(title.text()))
        seen, corpus = found.evidence, self._state.corpus
        if not (seen and seen.occurrences and corpus):
            return column(title, label(tr("It is not in this corpus."), "muted", wrap=True), spacing=3)
        facts = {tr("Count") if counted else tr("Hits"): f"{seen.occurrences:,}"}
        if corpus.documents and len(corpus.documents) > 1:
            facts[tr("Documents")] = tr(
                "{rank:,} of {words:,}", rank=seen.documents, words=len(corpus.documents)
            )
        if counted:
            facts[tr("Rank")] = tr("{rank:,} of {words:,}", rank=counted.rank, words=counted.words)
            facts[tr("Per million")] = f"{counted.per_million:,.1f}"
            facts[tr("Huffman code")] = counted.code
        table = QFormLayout(verticalSpacing=3, rowWrapPolicy=QFormLayout.RowWrapPolicy.WrapLongRows)
        for name, value in facts.items():
            figure = label(value)
            figure.setAlignment(Qt.AlignmentFlag.AlignRight)
            table.addRow(label(name, "muted"), figure)
        self.all_lines = button(tr("Concordance"), lambda: self._state.show_lines(word), icon="text-search")
        return column(title, table, self.all_lines, spacing=6)

    def _spread(self, word: str, seen: "Evidence") -> list[Item]:
        """Its rate in each group, and by year or by another field."""
        parts: list[Item] = []
        if seen.by_group:
            bars, groups = WordList(), {group.name: group for group in self._state.groups}
            top = max(share.per_million for share in seen.by_group) or 1
            bars.set_bars(
                WordBar(
                    share.name,
                    share.per_million / top,
                    f"{share.per_million:,.1f}",
                    tip=describe_share(share),
                )
                for share in seen.by_group
            )
            bars.clicked.connect(lambda name: self._state.show_lines(word, groups.get(name)))
            parts += [label(tr("Per million, by group"), "heading"), bars]
        if seen.by_field:
            chart = ShareChart(72)
            chart.setFont(theme.font(0.85))
            chart.set_shares(seen.by_field)
            chart.clicked.connect(
                lambda number: self._state.show_lines(
                    word, Group.having(seen.field, seen.by_field[number].name)
                )
            )
            title = tr("Per million, by {field}", field=field_title(seen.field))
            parts += [elided_label(title, "heading"), chart]
        return [column(*parts, spacing=4)] if parts else []

    def _links(self, words: list[tuple[str, str]]) -> WordLinks:
        links = WordLinks()
        links.set_words(words)
        links.clicked.connect(self._state.select_word)
        return links

    def _run_name(self, run: Run) -> QWidget:
        name = name_label(run.name, lambda: [each.name for each in self._state.runs], "caption")
        name.setStyleSheet(f"color: {run.colour}; font-weight: bold")
        return name


def _corpus_line(line: "Line", with_source: bool) -> Item:
    # A long context may have been cut inside a word.
    left = re.sub(r"^[!-~]*\s+(?=.{20})", "", line.left, flags=re.DOTALL)
    right = re.sub(r"(?<=.{20})\s+[!-~]*$", "", line.right, flags=re.DOTALL)
    before, match, after = map(html.escape, (left, line.match, right))
    colours = theme.colours()
    match = f'<b style="color: {colours.text}">{match}</b>'
    quoted = WrappedHtml(f'<span style="color: {colours.muted}">{before}{match}{after}</span>')
    quoted.setToolTip(tooltip(line.source))
    return column(quoted, elided_label(f"— {line.source}", "caption"), spacing=0) if with_source else quoted
