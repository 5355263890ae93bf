"""The words that keep a word company, and the lines in which they do."""

from typing import TYPE_CHECKING, Any

from PySide6.QtWidgets import QCheckBox, QSpinBox

from wordlab.analysis.evidence.settings import CollocateSettings
from wordlab.corpus.corpus import Corpus
from wordlab.messages import WordlabError, describe_error, tr
from wordlab.runtime.jobs import Job
from wordlab_gui.state.state import State
from wordlab_gui.tabs.corpus.page import CorpusPage, CorpusSearch, members
from wordlab_gui.widgets.controls import Segmented
from wordlab_gui.widgets.export import csv_button
from wordlab_gui.widgets.layout import MARGIN, STRETCH, Card, column, row
from wordlab_gui.widgets.lines import LinesTable
from wordlab_gui.widgets.table import Column, Table
from wordlab_gui.widgets.text import elided_label, label, tooltip

if TYPE_CHECKING:
    from wordlab.analysis.evidence.collocates import Collocate
    from wordlab.analysis.evidence.hits import Hits

_SHOWN, _LINES = 500, 100


class CollocatesPage(CorpusPage):
    needs_documents = False

    def __init__(self, state: State, search: CorpusSearch, kept: dict[str, Any]) -> None:
        super().__init__(state, search, kept)
        self._task, self._quoting = state.task(self), state.task(self)
        self._found: list[Collocate] = []
        declared = {each.name: each for each in CollocateSettings.declared()}
        values = CollocateSettings().to_dict() | kept.get("collocates", {})
        names = {name: tr(title) for name, title in (declared["measure"].choices or {}).items()}
        self.measure = Segmented(names, values["measure"])
        self.left, self.right = (QSpinBox(maximum=50, value=values[side]) for side in ("left", "right"))
        self.min_count = QSpinBox(maximum=9999, value=values["min_count"] or 0)
        self.min_count.setSpecialValueText(tr("Automatic"))
        self.content_words = QCheckBox(tr(declared["content_words"].label))
        self.content_words.setChecked(values["content_words"])
        for name, setting in declared.items():
            getattr(self, name).setToolTip(tooltip(tr(setting.help)))
            getattr(self, name).setAccessibleName(tr(setting.label))
        self.table = Table(
            [
                Column(tr("Collocate")),
                Column(tr("Before"), "{:,}", tr("How often it is in the span before the word.")),
                Column(tr("After"), "{:,}", tr("How often it is in the span after the word.")),
                Column(tr("Overall"), "{:,}", tr("How often it is anywhere in these documents.")),
                *(Column(title, "{:,.2f}") for title in names.values()),
            ]
        )
        self.table.setAccessibleName(tr("Collocates"))
        self.note, self.lines = elided_label("", "caption"), LinesTable(state)
        span = (
            label(tr("Span"), "muted"),
            self.left,
            self.right,
            label(tr("At least"), "muted"),
            self.min_count,
        )
        save = csv_button(state, self.table.csv_rows, tr("Collocates"), self._about)
        card = Card(
            "", row(self.measure, *span, self.content_words, STRETCH, save), (self.table, 1), self.note
        )
        self.quotes = Card("", (self.lines, 1))
        self.setLayout(column((card, 3), (self.quotes, 2), spacing=MARGIN))
        for signal in (
            self.measure.changed,
            self.content_words.toggled,
            *(box.valueChanged for box in (self.left, self.right, self.min_count)),
        ):
            signal.connect(self.refresh)
        self.table.row_chosen.connect(self._quote)
        self.table.row_opened.connect(lambda number: state.select_word(self._found[number].word))

    def wanted(self, corpus: Corpus) -> object:
        self.kept["collocates"] = {
            "measure": self.measure.value,
            "left": self.left.value(),
            "right": self.right.value(),
            "min_count": self.min_count.value() or None,
            "content_words": self.content_words.isChecked(),
        }
        return self._node(), self.search.groups.group, self.kept["collocates"]

    def fill(self, corpus: Corpus) -> None:
        node, group, values = self._node(), self.search.groups.group, self.kept["collocates"]

        def work(job: Job) -> "list[Collocate]":
            from wordlab.analysis.evidence.collocates import collocates

            if not node:
                raise WordlabError(tr("Type a word or a phrase above, or click a word anywhere."))
            return collocates(corpus, node, CollocateSettings(**values), _SHOWN, members(corpus, group))

        self._quoting.cancel()
        self.quotes.setVisible(corpus.documents is not None)
        self._task.start(work, self._show, on_error=lambda error: self._show([], describe_error(error)))

    def _node(self) -> str:
        return self.search.word or self.search.query

    def _about(self) -> dict[str, str]:
        return self.search.about() | {tr("Span"): f"L{self.left.value()} R{self.right.value()}"}

    def _show(self, found: "list[Collocate]", problem: str = "") -> None:
        self._found = found
        self.table.set_rows([each[1:] for each in found])
        self.lines.show_hits(None)
        advice = tr("Choose a collocate to see its lines. Double-click it to see its own collocates.")
        self.note.setText(problem or (advice if found else tr("None stands out.")))
        self.table.selectRow(0)

    def _quote(self, number: int) -> None:
        corpus, node, group, word = (
            self.state.corpus,
            self._node(),
            self.search.groups.group,
            self._found[number].word,
        )
        left, right = self.left.value(), self.right.value()
        if corpus is None or corpus.documents is None:
            return

        def work(job: Job) -> "Hits":
            from wordlab.analysis.evidence.collocates import lines_with

            return lines_with(corpus, node, word, (left, right), _LINES, members(corpus, group), job)

        self._quoting.start(work, self.lines.show_hits)
