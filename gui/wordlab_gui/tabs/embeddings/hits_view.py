"""The open word list's hits in each document."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from wordlab.analysis.list_hits import ListHits, with_counts
from wordlab.messages import tr
from wordlab.models.base import EmbeddingModel
from wordlab_gui.tabs.embeddings.list_view import ListTableView
from wordlab_gui.widgets.export import Rows, csv_button
from wordlab_gui.widgets.layout import Card, column, row
from wordlab_gui.widgets.table import Column, Table
from wordlab_gui.widgets.text import ignore_width, label

_NAMED_ABSENT = 8


class HitsView(ListTableView):
    def build(self) -> None:
        self._columns = [
            Column(tr("Document")),
            Column(tr("Tokens"), "{:,}"),
            Column(tr("Hits"), "{:,}"),
            Column(tr("Per 1,000"), "{:.1f}", tr("Hits in each 1,000 tokens.")),
            Column(tr("Words found"), stretch=True),
        ]
        stack = self.stack(Table(self._columns))
        self._hits: ListHits | None = None
        self.summary = label("", "muted", wrap=True)
        ignore_width(self.summary)
        self._counting = self.state.task(self, again=self.invalidate)
        self._counting.stopped.connect(self.show_stopped)
        saving = csv_button(self.state, self._table, tr("hits"), self.about)
        self.setLayout(column(Card("", row((self.summary, 1), saving), (stack, 1))))

    def refresh(self, model: EmbeddingModel) -> None:
        words, corpus = self.named.words, self.state.corpus
        if not (words and corpus):
            self.explain(tr("Open a text and add words to the list, to count them in each document."))
        elif self.is_new(words, corpus):
            self._counting.start(lambda job: ListHits(corpus, words, job), self._show, on_error=self.failed)

    def about(self) -> dict[str, str]:
        return {
            tr("Word list"): self.named.name,
            tr("Corpus"): self.state.corpus.name if self.state.corpus else "",
        }

    def explain(self, message: str) -> None:
        super().explain(message)
        self._counting.cancel()
        self._hits = None
        self.summary.clear()

    def _show(self, hits: ListHits) -> None:
        self._hits = hits
        self.show_rows(_MostHitsFirst(hits))
        text = tr(
            "{hits:,} hits, in {some:,} of {documents:,} documents.",
            hits=int(hits.hits.sum()),
            some=np.count_nonzero(hits.hits),
            documents=len(hits.hits),
        )
        if absent := hits.absent:
            words = ", ".join(absent[:_NAMED_ABSENT]) + "…" * (len(absent) > _NAMED_ABSENT)
            text += " " + tr("Not in the text: {words}", words=words)
        self.summary.setText(text)

    def _table(self) -> Rows:
        heading = [each.title for each in self._columns]
        return _in_order(self._hits, heading) if self._hits else [heading]


class _MostHitsFirst(Sequence[Sequence[Any]]):
    def __init__(self, hits: ListHits) -> None:
        self._hits, self._order = hits, np.argsort(-hits.hits, kind="stable")

    def __len__(self) -> int:
        return len(self._order)

    def __getitem__(self, number: Any) -> Any:
        return _cells(self._hits, int(self._order[number]))


def _cells(hits: ListHits, document: int) -> list[Any]:
    *figures, found = hits.row(document).values()
    return [*figures, with_counts(found)]


def _in_order(hits: ListHits, heading: list[str]) -> Rows:
    """Every document, with its fields."""
    fields = hits.documents.fields
    yield [*heading, *fields]
    for document in range(len(hits.hits)):
        yield [*_cells(hits, document), *(field[document] for field in fields.values())]
