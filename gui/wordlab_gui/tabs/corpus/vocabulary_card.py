"""Every word with its rank and count, narrowed as you type."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QLineEdit

from wordlab.corpus.statistics import matching_words
from wordlab.corpus.vocabulary import FIRST_WORD, Vocabulary
from wordlab.messages import tr
from wordlab_gui.app import theme
from wordlab_gui.state.state import State
from wordlab_gui.tabs.corpus.page import about_corpus
from wordlab_gui.widgets.export import csv_button
from wordlab_gui.widgets.layout import Card
from wordlab_gui.widgets.table import Column, Table
from wordlab_gui.widgets.text import elided_label, percent

_CELL_PADDING = 16  # pixels


class WordRows(Sequence[Any]):
    """Rows made only when they are looked at."""

    def __init__(self, vocabulary: Vocabulary, ids: Sequence[int]) -> None:
        self.vocabulary, self.ids, self._tokens = vocabulary, ids, vocabulary.tokens

    def __len__(self) -> int:
        return len(self.ids)

    def __getitem__(self, row: Any) -> Any:
        word = self.ids[row]
        count = int(self.vocabulary.counts[word])
        return word - FIRST_WORD + 1, self.vocabulary.forms[word], count, count / self._tokens


class VocabularyCard(Card):
    def __init__(self, state: State) -> None:
        search = QLineEdit(placeholderText=tr("Find words"), clearButtonEnabled=True)
        table = Table(
            [
                Column(tr("Rank"), "{:,}"),
                Column(tr("Word"), stretch=True, tip=tr("As it is usually written.")),
                Column(tr("Count"), "{:,}"),
                Column(tr("Share"), _share, tip=tr("Of all the tokens in the text.")),
            ]
        )
        note = elided_label("", "caption")
        save = csv_button(state, table.csv_rows, tr("Vocabulary"), lambda: about_corpus(state))
        super().__init__(tr("Vocabulary"), search, (table, 1), note, tools=(save,))
        self.search, self.table, self.note = search, table, note
        self._state, self._searching = state, state.task(self)
        self._rows = WordRows(Vocabulary.without_counts([]), ())
        search.setAccessibleName(search.placeholderText())
        search.addAction(theme.icon("magnify"), QLineEdit.ActionPosition.LeadingPosition)
        search.textChanged.connect(self._find)
        search.returnPressed.connect(lambda: table.selectRow(0))
        table.setAccessibleName(self.title.text())
        table.row_chosen.connect(self._choose)
        table.row_opened.connect(
            lambda row: state.show_lines(self._rows.vocabulary.words[self._rows.ids[row]])
        )

    def show_vocabulary(self, vocabulary: Vocabulary) -> None:
        self._show(vocabulary, ())
        self._find()

    def select(self, word: int | None) -> None:
        """Bring a word that was chosen elsewhere into view."""
        if word is not None and word in self._rows.ids:
            row = self._rows.ids.index(word)
            if row != self.table.currentIndex().row():
                self.table.selectRow(row)
                self.table.scrollTo(self.table.currentIndex(), Table.ScrollHint.PositionAtCenter)

    def _find(self) -> None:
        vocabulary, typed = self._rows.vocabulary, self.search.text().strip()
        if typed:
            self._searching.start(
                lambda job: matching_words(vocabulary, typed), lambda ids: self._show(vocabulary, ids)
            )
        else:
            self._searching.cancel()
            self._show(vocabulary, range(FIRST_WORD, len(vocabulary)))

    def _show(self, vocabulary: Vocabulary, ids: Sequence[int]) -> None:
        self._rows = WordRows(vocabulary, ids)
        self.table.set_rows(self._rows)
        self.table.scrollToTop()
        total = len(vocabulary) - FIRST_WORD
        for number, widest in ((0, f"{total:,}"), (3, _share(0))):  # the widest cells are the last
            width = self.fontMetrics().horizontalAdvance(widest) + _CELL_PADDING
            self.table.setColumnWidth(number, max(width, self.table.columnWidth(number)))
        self.note.setText(tr("Matches: {count:,} of {total:,}", count=len(ids), total=total))
        self.note.setVisible(bool(self.search.text().strip()))

    def _choose(self, row: int) -> None:
        self._state.select_word(self._rows.vocabulary.words[self._rows.ids[row]])


def _share(share: float) -> str:
    return percent(share) if share >= 1e-5 else "<0.001%"
