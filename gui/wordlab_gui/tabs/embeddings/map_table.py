"""The words of a region or a lasso, as a table beside the map."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from wordlab.analysis.vectors.word_space import WordSpace
from wordlab.corpus.corpus import Corpus
from wordlab.messages import tr
from wordlab_gui.app import theme
from wordlab_gui.state.state import State
from wordlab_gui.tabs.embeddings.fields import uses
from wordlab_gui.widgets.controls import button, icon_button
from wordlab_gui.widgets.layout import column, row
from wordlab_gui.widgets.list_menu import add_to_list_button
from wordlab_gui.widgets.table import Column, Table
from wordlab_gui.widgets.text import elided_label


class MapTable(QWidget):
    word_chosen = Signal(str)
    compare_requested = Signal(list)  # words for the heat map

    def __init__(self, state: State) -> None:
        super().__init__()
        self._words: _Words | None = None
        self.title, self.size_note = elided_label(role="heading"), elided_label(role="muted")
        self.dismiss = icon_button("close", tr("Close"))
        self.table = Table([Column(tr("Word")), Column(tr("Count"), "{:,}")])
        self.table.row_chosen.connect(lambda number: self.word_chosen.emit(self.words()[number]))
        self.isolate = button(tr("Isolate"), tip=tr("Map only these words, so that they spread out."))
        self.compare = button(
            tr("Heat map"),
            lambda: self.compare_requested.emit(self.words()),
            tip=tr("Compare these words with each other."),
        )
        heading = row((column(self.title, self.size_note, spacing=0), 1), self.dismiss)
        actions = row(self.isolate, self.compare, spacing=6)
        self.setLayout(
            column(heading, (self.table, 1), actions, add_to_list_button(state, self.words), spacing=6)
        )
        self.setFixedWidth(theme.scaled(210))
        self.hide()

    def show_words(self, title: str, space: WordSpace, rows: np.ndarray, corpus: Corpus | None) -> None:
        """With no rows, it hides."""
        self.title.setText(title)
        self.size_note.setText(tr("{count:,} words", count=len(rows)))
        before, self._words = self._words, _Words(space, rows, corpus)
        if not (before and before.space.vocabulary is space.vocabulary and np.array_equal(before.rows, rows)):
            self.table.set_rows(self._words)
        self.compare.setEnabled(len(rows) > 1)
        self.setVisible(len(rows) > 0)

    def words(self) -> list[str]:
        return list(map(self._words.space.word, self._words.rows.tolist())) if self._words else []


class _Words(Sequence[tuple[str, int | None]]):
    """The table's rows, made as they are shown. Imported vectors have no counts."""

    def __init__(self, space: WordSpace, rows: np.ndarray, corpus: Corpus | None) -> None:
        self.space, self.rows, self._corpus = space, rows, corpus

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, number: Any) -> Any:
        word = int(self.rows[number])
        return self.space.form(word), uses(self.space, word, self._corpus)
