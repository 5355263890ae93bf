"""Candidates for the open word list, to accept or reject."""

import re
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QModelIndex, Qt

from wordlab.analysis.vectors.expansion import candidates
from wordlab.analysis.vectors.word_space import space_of
from wordlab.corpus.concordance import concordance
from wordlab.corpus.corpus import Corpus
from wordlab.messages import WordlabError, tr
from wordlab.models.base import EmbeddingModel
from wordlab.storage.word_lists import NamedList
from wordlab_gui.tabs.embeddings.fields import corpus_of, number_box, on_keys, selected_rows, uses
from wordlab_gui.tabs.embeddings.list_view import ListTableView
from wordlab_gui.widgets.controls import button
from wordlab_gui.widgets.export import Rows, csv_button
from wordlab_gui.widgets.layout import STRETCH, Card, column, row
from wordlab_gui.widgets.table import Column, Table
from wordlab_gui.widgets.text import label

_CANDIDATES = 50
_ACCEPT, _REJECT, _WORD = range(3)  # columns


class GrowView(ListTableView):
    def build(self) -> None:
        similarity = tr("The cosine with the list's mean, moved away from the rejected words.")
        self._columns = [
            Column("", tip=tr("Accept")),
            Column("", tip=tr("Reject")),
            Column(tr("Word")),
            Column(tr("Similarity"), "{:.3f}", similarity),
            Column(tr("Count"), "{:,}"),
            Column(tr("Example"), stretch=True),
        ]
        stack = self.stack(Table(self._columns))
        self._words: list[str] = []  # of the rows, as tokens
        self.accept = button(
            tr("Accept"), self._accept, icon="check", tip=tr("Add the selected words to the list (Enter).")
        )
        self.reject = button(
            tr("Reject"),
            self._reject,
            icon="close",
            tip=tr("Turn down the selected words, and rank words like them lower (Delete)."),
        )
        tip = tr("Rarer words are not offered, since their vectors are unreliable.")
        self.min_count = number_box(tr("Minimum count"), tip, 1, 99_999, self.kept.get("grow count", 5))
        self.min_count.valueChanged.connect(self.invalidate)
        saving = csv_button(self.state, self._table, tr("candidates"), self.about)
        top = row(
            self.accept,
            self.reject,
            STRETCH,
            label(tr("Minimum count"), "muted"),
            self.min_count,
            saving,
            spacing=6,
        )
        self.setLayout(column(Card("", top, (stack, 1))))
        self.table.clicked.connect(self._cell_clicked)
        on_keys(self.table, self._accept, Qt.Key.Key_Return, Qt.Key.Key_Enter)
        on_keys(self.table, self._reject, Qt.Key.Key_Delete, Qt.Key.Key_Backspace)

    def refresh(self, model: EmbeddingModel) -> None:
        named, min_count, corpus = (
            self.named,
            self.min_count.value(),
            corpus_of(self.run) or self.state.corpus,
        )
        self.min_count.setEnabled(model.vocabulary.has_counts)
        if not named.words:
            self.explain(
                tr("Add a few seed words at the left. Words like them appear here, to accept or reject.")
            )
        elif self.is_new(
            named, min_count, self.run, None if self.run.active else model
        ):  # rows must not move under the pointer
            self.compute(lambda: _offers(model, corpus, named, min_count), self._show)

    def explain(self, message: str) -> None:
        super().explain(message)
        self._allow(False)

    def _allow(self, choosing: bool) -> None:
        for each in (self.accept, self.reject):
            each.setEnabled(choosing)

    def keep(self) -> None:
        self.kept["grow count"] = self.min_count.value()

    def _show(self, offers: dict[str, Sequence[Any]]) -> None:
        place = min(selected_rows(self.table), default=0)
        self._words = list(offers)
        self._allow(True)
        self.show_rows([("✓", "✕", *line) for line in offers.values()])
        self.table.selectRow(min(place, len(offers) - 1))

    def _cell_clicked(self, index: QModelIndex) -> None:
        if index.column() == _ACCEPT:
            self._accept()
        elif index.column() == _REJECT:
            self._reject()
        else:
            self.clicked(self._words[index.row()])

    def _selected(self) -> list[str]:
        return [self._words[number] for number in selected_rows(self.table)]

    def _accept(self) -> None:
        if words := self._selected():
            self.lists.edit(self.named.name, lambda named: named.accepting(words))

    def _reject(self) -> None:
        if words := self._selected():
            self.lists.edit(self.named.name, lambda named: named.rejecting(words))

    def _table(self) -> Rows:
        return [[each.title for each in self._columns[_WORD:]], *(line[_WORD:] for line in self.table.rows)]


def _offers(
    model: EmbeddingModel, corpus: Corpus | None, named: NamedList, min_count: int
) -> dict[str, Sequence[Any]]:
    """For each candidate: its form, similarity, count and an example."""
    space = space_of(model)
    accepted, rejected = space.rows_of(named.words)[0], space.rows_of(named.rejected)[0]
    if not accepted:
        raise WordlabError(space.explain_missing(named.words[0]))
    found = candidates(space, accepted, rejected, _CANDIDATES, min_count)
    if not found:
        raise WordlabError(tr("No other word is common enough. Lower the minimum count."))
    return {
        space.word(row): (
            space.form(row),
            similarity,
            uses(space, row, corpus),
            _example(corpus, space.word(row)),
        )
        for row, similarity in found
    }


def _example(corpus: Corpus | None, word: str) -> str | None:
    """Its first use. Little comes before the word, so that a narrow column still shows it."""
    for before, match, after in concordance(corpus, [word], limit=1, width=12).lines if corpus else ():
        lead = "".join(re.findall(r"[a-zA-Z]+ ?|.", before)[-3:])
        return f"{'…' * (lead != before)}{lead}{match}{after}"
    return None
