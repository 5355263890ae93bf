"""Runs of words that belong together, to tick into the user dictionary."""

from typing import TYPE_CHECKING, Any

from wordlab.corpus.corpus import Corpus
from wordlab.messages import tr
from wordlab.runtime.jobs import Job
from wordlab_gui.state.state import State
from wordlab_gui.tabs.corpus.page import CorpusPage, CorpusSearch, about_corpus
from wordlab_gui.widgets.controls import button
from wordlab_gui.widgets.export import csv_button
from wordlab_gui.widgets.layout import MARGIN, Card, column, row
from wordlab_gui.widgets.lines import LinesTable
from wordlab_gui.widgets.table import Column, Table
from wordlab_gui.widgets.text import elided_label

if TYPE_CHECKING:
    from wordlab.analysis.evidence.hits import Hits
    from wordlab.analysis.evidence.terms import Term


class TermsPage(CorpusPage):
    needs_documents = False

    def __init__(self, state: State, search: CorpusSearch, kept: dict[str, Any]) -> None:
        super().__init__(state, search, kept)
        self._task, self._quoting = state.task(self, again=self.fill_again), state.task(self)
        score = tr(
            "The count, times how many bits commoner the term is than chance, less one (Poisson-Stirling)."
        )
        self.table = Table(
            [Column(tr("Term")), Column(tr("Count"), "{:,}"), Column(tr("Score"), "{:,.0f}", score)]
        )
        self.table.setAccessibleName(tr("Terms"))
        self.note, self.lines = elided_label("", "muted"), LinesTable(state)
        self.add = button(tr("Add to the dictionary and read again…"), self._read_again, primary=True)
        save = csv_button(state, self.table.csv_rows, tr("Terms"), lambda: about_corpus(state))
        self.quotes = Card("", (self.lines, 1))
        self.setLayout(
            column(
                (Card("", row((self.note, 1), self.add, save), (self.table, 1)), 3),
                (self.quotes, 2),
                spacing=MARGIN,
            )
        )
        self.table.ticks_changed.connect(self._describe)
        self.table.row_chosen.connect(self._quote)
        self.table.row_opened.connect(lambda number: state.show_concordance(self.table.rows[number][0]))
        self._task.stopped.connect(lambda: self.note.setText(tr("Stopped")))

    def fill(self, corpus: Corpus) -> None:
        def work(job: Job) -> "list[Term]":
            from wordlab.analysis.evidence.terms import terms

            return terms(corpus, job)

        if self.kept.get("terms", ("",))[0] != self.state.corpus_id:
            self.kept["terms"] = (self.state.corpus_id, set())
        self._quoting.cancel()
        self._show([])
        self.quotes.setVisible(corpus.documents is not None)
        self.note.setText(tr("Counting…"))
        self._task.start(work, self._show)

    def ticked(self) -> list[str]:
        return [
            self.table.rows[number][0]
            for number in sorted(self.table.ticked or ())
            if number < len(self.table.rows)
        ]

    def _show(self, found: "list[Term]") -> None:
        self.table.set_rows([each[1:] for each in found], ticked=self.kept["terms"][1])
        self.lines.show_hits(None)
        self.table.selectRow(0)
        self._describe()

    def _describe(self) -> None:
        count = len(self.ticked())
        advice = (
            tr("Tick the terms that should be one token each.") if self.table.rows else tr("None stands out.")
        )
        self.note.setText(tr("Ticked: {count:,}", count=count) if count else advice)
        self.add.setEnabled(bool(count))

    def _quote(self, number: int) -> None:
        corpus, term = self.state.corpus, self.table.rows[number][0]
        if corpus is None or corpus.documents is None:
            return

        def work(job: Job) -> "Hits":
            from wordlab.analysis.evidence.hits import find

            return find(corpus, term, job=job).spread(100)

        self._quoting.start(work, self.lines.show_hits)

    def _read_again(self) -> None:
        self.state.ask_to_read_again(self.ticked())
