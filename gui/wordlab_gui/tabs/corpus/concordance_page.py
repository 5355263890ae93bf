"""Every hit of a query in its context, and how the hits are spread."""

from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from PySide6.QtWidgets import QCheckBox, QSpinBox

from wordlab.analysis.evidence.distribution import GroupFrequency, by_field, by_group, useful_fields
from wordlab.corpus.corpus import Corpus
from wordlab.corpus.fields import Group
from wordlab.messages import describe_error, tr
from wordlab.runtime.jobs import Job
from wordlab_gui.state.state import State
from wordlab_gui.tabs.corpus.page import CorpusPage, CorpusSearch, members
from wordlab_gui.widgets.controls import Segmented, combo_box
from wordlab_gui.widgets.export import Rows, csv_button, picture_button
from wordlab_gui.widgets.layout import MARGIN, Card, column, row
from wordlab_gui.widgets.lines import LinesTable
from wordlab_gui.widgets.share_chart import ShareChart
from wordlab_gui.widgets.text import elided_label, field_title, label, tooltip

if TYPE_CHECKING:
    from wordlab.analysis.evidence.hits import Hits

_FIRST_PAGE = 100  # lines that are shown while the rest are found
_GROUPS = ""  # in place of a field's name


class _Found(NamedTuple):
    lines: "Hits"  # sampled and sorted
    share: GroupFrequency  # in the chosen documents
    everywhere: np.ndarray  # the hits in each document of the corpus
    as_token: int | None  # in the chosen documents, if the query is a word of the vocabulary


def _search(corpus: Corpus, query: str, group: Group | None, order: str, sample: int, job: Job) -> _Found:
    from wordlab.analysis.evidence.hits import find

    chosen = members(corpus, group)
    hits = find(corpus, query, chosen, job, _FIRST_PAGE)
    if order == "text" and not sample and not hits.complete:
        job.partial = hits
    if group or not hits.complete:
        hits = find(corpus, query, job=job)
    counts = hits.by_document()
    hits = hits if chosen is None else hits.take(np.isin(hits.owners, chosen))
    hits = hits.sample(sample) if sample else hits
    (share,) = by_group(corpus, counts, [group or Group("", ())])
    word = corpus.vocabulary.find(query)
    as_token = (
        int(corpus.count_by_document([word])[slice(None) if chosen is None else chosen].sum())
        if word
        else None
    )
    return _Found(hits if order == "text" else hits.sorted_by(order), share, counts, as_token)


class ConcordancePage(CorpusPage):
    def __init__(self, state: State, search: CorpusSearch, kept: dict[str, Any]) -> None:
        super().__init__(state, search, kept)
        self._task = state.task(self, again=self.fill_again)
        self._counts: np.ndarray | None = None
        self.lines, self.note = LinesTable(state), elided_label("", "muted")
        orders = {"text": tr("Text order"), "left": tr("Before"), "match": tr("Hit"), "right": tr("After")}
        self.order = Segmented(orders, kept.get("order"))
        self.sampling = QCheckBox(tr("Random sample"))
        self.sampling.setChecked(kept.get("sampling", False))
        self.sampling.setToolTip(
            tooltip(tr("Show lines drawn at random. The same search draws the same ones."))
        )
        self.sample = QSpinBox(minimum=1, maximum=100_000, value=kept.get("sample", 100))
        self.sample.setAccessibleName(self.sampling.text())
        save = csv_button(state, self.lines.csv_rows, tr("Concordance"), search.about)
        tools = row((self.note, 1), label(tr("Sort"), "muted"), self.order, self.sampling, self.sample, save)
        self.chart, self.by = ShareChart(96), combo_box(tr("Field"))
        self.by.setMinimumContentsLength(10)
        savers = (
            picture_button(state, self.chart, tr("Frequency")),
            csv_button(state, self._chart_rows, tr("Frequency"), self._about_chart),
        )
        self.spread = Card(tr("Hits per million tokens"), self.chart, tools=(self.by, *savers))
        self.inside = label("", "caption", wrap=True)
        self.setLayout(
            column((Card("", tools, (self.lines, 1), self.inside), 1), self.spread, spacing=MARGIN)
        )
        self.spread.hide()
        for signal in (self.order.changed, self.sampling.toggled, self.sample.valueChanged):
            signal.connect(self.refresh)
        self.by.activated.connect(self._choose_field)
        self.chart.clicked.connect(self._narrow)
        self._task.stopped.connect(lambda: self.note.setText(tr("Stopped")))

    def wanted(self, corpus: Corpus) -> object:
        self.kept.update(
            order=self.order.value, sampling=self.sampling.isChecked(), sample=self.sample.value()
        )
        choices = (self.search.query, self.search.groups.group, self.order.value, self._sample_size())
        return choices, self.state.groups, corpus.require_documents().fields

    def fill(self, corpus: Corpus) -> None:
        query, group, order, sample = (
            self.search.query,
            self.search.groups.group,
            self.order.value,
            self._sample_size(),
        )
        self.sample.setVisible(bool(sample))
        if self.lines.hits is None or self.lines.hits.documents is not corpus.documents or not query:
            self._clear(tr("Type a word or a phrase above, or click a word anywhere."))
        if query:
            self.note.setText(tr("Counting…"))
            self._task.start(
                lambda job: _search(corpus, query, group, order, sample, job),
                lambda found: self._show(corpus, found),
                on_partial=self.lines.show_hits,
                on_error=lambda error: self._clear(describe_error(error)),
            )

    def _sample_size(self) -> int:
        return self.sample.value() if self.sampling.isChecked() else 0

    def _clear(self, note: str) -> None:
        self._task.cancel()
        self.lines.show_hits(None)
        self.spread.hide()
        self.inside.hide()
        self.note.setText(note)

    def _show(self, corpus: Corpus, found: _Found) -> None:
        share, self._counts = found.share, found.everywhere
        if corpus is not self.state.corpus:
            return
        self.lines.show_hits(found.lines)
        said = tr(
            "Hits: {hits:,}, in {documents:,} of {total:,} documents",
            hits=share.hits,
            documents=share.documents,
            total=share.all_documents,
        )
        self.note.setText(said if share.hits else tr("No hits."))
        self.inside.setVisible(found.as_token is not None and found.as_token < share.hits)
        inside = tr(
            "The other views count {count:,} of these hits. The rest were read as parts of other words.",
            count=found.as_token or 0,
        )
        self.inside.setText(inside)
        self.by.clear()
        for name in [*[_GROUPS] * bool(self.state.groups[1:]), *useful_fields(corpus)]:
            self.by.addItem(field_title(name) or tr("Groups"), name)
        self.by.setCurrentIndex(max(self.by.findData(self.kept.get("by", "year")), 0))
        self.spread.setVisible(bool(self.by.count() and self._counts.any()))
        self._draw()

    def _choose_field(self) -> None:
        self.kept["by"] = self.by.currentData()
        self._draw()

    def _draw(self) -> None:
        if (corpus := self.state.corpus) and self._counts is not None and self.by.count():
            name = self.by.currentData()
            self.chart.setWindowTitle(tr("“{query}”: hits per million tokens", query=self.search.query))
            self.chart.set_shares(
                by_field(corpus, self._counts, name)
                if name
                else by_group(corpus, self._counts, self.state.groups)
            )

    def _narrow(self, number: int) -> None:
        """Show the lines behind a column. A second click shows them all again."""
        name, value = self.by.currentData(), self.chart.shares[number].name
        saved = next((each for each in self.state.groups if each.name == value), None)
        group = Group.having(name, value) if name else saved
        self.search.groups.set_group(None if group == self.search.groups.group else group)

    def _about_chart(self) -> dict[str, str]:
        return dict(list(self.search.about().items())[:2])  # the chart is of every group

    def _chart_rows(self) -> Rows:
        titles = [tr("Hits"), tr("Per million"), tr("Documents with a hit"), tr("Documents"), tr("Tokens")]
        return [[self.by.currentText(), *titles], *self.chart.shares]
