"""The right panel: the selected word, as the corpus and each model see it."""

import html
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFormLayout, QFrame, QLabel, QWidget

from wordlab.corpus.corpus import Corpus
from wordlab.corpus.vocabulary import FIRST_WORD, Vocabulary
from wordlab.messages import tr
from wordlab.models.base import EmbeddingModel, LanguageModel, Model
from wordlab.runtime.jobs import Job
from wordlab_gui.app import theme
from wordlab_gui.state.run import Run
from wordlab_gui.state.state import State
from wordlab_gui.widgets.layout import MARGIN, STRETCH, Item, clear, column, panel, row, scrolling
from wordlab_gui.widgets.text import WrappedHtml, elided_label, label, percent, tooltip
from wordlab_gui.widgets.word_links import WordLinks
from wordlab_gui.widgets.word_list import WordBar, WordList
from wordlab_gui.widgets.word_search import WordSearch

if TYPE_CHECKING:
    from wordlab.analysis.vectors.neighbours import Neighbour
    from wordlab.analysis.word_profile import Frequency, NextWord
    from wordlab.corpus.concordance import Concordance

_NEIGHBOURS, _NEXT_WORDS, _LINES = 6, 5, 8


@dataclass
class _Findings:
    frequency: "Frequency | None" = None
    concordance: "Concordance | None" = None
    next_words: "tuple[Run, list[NextWord]] | None" = None
    neighbours: "list[tuple[Run, list[Neighbour]]]" = field(default_factory=list)


def _look_up(word: str, corpus: Corpus | None, models: dict[Run, Model], job: Job) -> _Findings:
    """The next words come from the first language model that knows the word."""
    from wordlab.analysis.word_profile import frequency, likely_next, nearest
    from wordlab.corpus.concordance import concordance

    found = _Findings()
    if corpus and (id := corpus.vocabulary.find(word)):
        found.frequency = frequency(corpus.vocabulary, word)
        found.concordance = concordance(corpus, [corpus.vocabulary.words[id]], limit=_LINES, width=5)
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
        for signal in (state.word_selected, state.runs_changed, state.run_selected):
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
        wanted = (word, corpus, [(run.name, model) for run, model in models.items()])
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
            ids = range(FIRST_WORD, len(vocabulary))
            examples = ids[100:900:100] if len(ids) > 1000 else ids[:8]
            links = self._links([(vocabulary.words[id], vocabulary.forms[id]) for id in examples])
            parts += [label(tr("For example:"), "muted"), links]
        return column(*parts, spacing=6)

    def _show(self, word: str, found: _Findings) -> None:
        sections: list[Item] = [self._heading(word, found)]
        if found.neighbours:
            lists = [
                column(_run_name(run), self._links([(each.word, each.form) for each in near]), spacing=1)
                for run, near in found.neighbours
            ]
            sections.append(column(label(tr("Neighbours"), "heading"), *lists, spacing=6))
        if found.next_words:
            run, following = found.next_words
            words, top = WordList(), following[0].probability
            bars = [WordBar(w.word, w.probability / top, percent(w.probability), w.form) for w in following]
            words.set_bars(bars, run.colour)
            words.clicked.connect(self._state.select_word)
            sections.append(column(label(tr("Likely next"), "heading"), _run_name(run), words, spacing=4))
        if found.concordance:
            lines = map(_corpus_line, found.concordance.lines)
            sections.append(column(label(tr("In the text"), "heading"), *lines, spacing=6))
        self._fill(*sections)

    def _heading(self, word: str, found: _Findings) -> Item:
        counted = found.frequency
        title = elided_label(counted.form if counted else word, "title")
        title.setToolTip(tooltip(title.text()))
        if counted is None:
            return column(title, label(tr("It is not in this corpus."), "muted", wrap=True), spacing=3)
        facts = {
            tr("Count"): f"{counted.occurrences:,}",
            tr("Rank"): tr("{rank:,} of {words:,}", rank=counted.rank, words=counted.words),
            tr("Per million"): f"{counted.per_million:,.1f}",
            tr("Huffman code"): counted.code,
        }
        table = QFormLayout(verticalSpacing=3, rowWrapPolicy=QFormLayout.RowWrapPolicy.WrapLongRows)
        for name, value in facts.items():
            figure = label(value)
            figure.setAlignment(Qt.AlignmentFlag.AlignRight)
            table.addRow(label(name, "muted"), figure)
        return column(title, table, spacing=6)

    def _links(self, words: list[tuple[str, str]]) -> WordLinks:
        links = WordLinks()
        links.set_words(words)
        links.clicked.connect(self._state.select_word)
        return links


def _run_name(run: Run) -> QWidget:
    name = elided_label(run.name, "caption")
    name.setStyleSheet(f"color: {run.colour}; font-weight: bold")
    return name


def _corpus_line(line: tuple[str, str, str]) -> QLabel:
    before, match, after = map(html.escape, line)
    colours = theme.colours()
    match = f'<b style="color: {colours.text}">{match}</b>'
    return WrappedHtml(f'<span style="color: {colours.muted}">{before}{match}{after}</span>')
