"""The scoreboard of word vectors: models by test files, with the settings that differ."""

from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSpinBox, QSplitter, QTableView, QWidget

from wordlab.analysis.experiments.measures import (
    VectorScore,
    describe_score,
    explain_scores,
    headline,
    score_or_reason,
)
from wordlab.analysis.experiments.sweeps import differing_settings, setting_cells
from wordlab.analysis.vectors.similarity import SimilarityScore
from wordlab.analysis.vectors.word_space import SCORED_WORDS
from wordlab.messages import tr
from wordlab.models.base import EmbeddingModel
from wordlab.runtime.jobs import Job
from wordlab_gui.state.run import Run
from wordlab_gui.state.state import State
from wordlab_gui.tabs.base import Empty, empty_view
from wordlab_gui.tabs.compare.score_figure import ScoreFigure
from wordlab_gui.widgets.export import Rows, csv_button, picture_button
from wordlab_gui.widgets.layout import MARGIN, STRETCH, Card, column, panel, row
from wordlab_gui.widgets.table import Column, Table
from wordlab_gui.widgets.text import label, tooltip
from wordlab_gui.widgets.vector_tests import TestFilesButton, chosen_tests

Scores = dict[tuple[str, Path], "VectorScore | str"]  # by run id and file; a string says why there is none


class VectorsPage(QWidget):
    def __init__(self, state: State, kept: dict[str, Any]) -> None:
        super().__init__()
        self.state, self._kept = state, kept
        self._scores: Scores = {}
        self._tests: list[Path] = []
        self._asked: object = None
        self._task = state.task(self, again=self._score_again)
        self._task.stopped.connect(self._show_detail)
        self.files = TestFilesButton(state)
        self.files.changed.connect(self._score_again)
        self.limit = QSpinBox(minimum=10, maximum=10**8, value=kept.get("limit", SCORED_WORDS))
        self.limit.setSingleStep(10_000)
        self.limit.setKeyboardTracking(False)
        self.limit.setGroupSeparatorShown(True)
        self.limit.setAccessibleName(tr("Commonest words"))
        self.limit.setToolTip(tooltip(tr("Only this many of the model's commonest words take part.")))
        self.limit.valueChanged.connect(self.refresh)
        self.table, self.figure = Table([Column(tr("Model"))]), ScoreFigure()
        self.table.setSelectionBehavior(QTableView.SelectionBehavior.SelectItems)
        self.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.table.selectionModel().currentChanged.connect(self._choose_cell)
        self.figure.setMinimumHeight(170)
        note = label(explain_scores(), "caption", wrap=True)
        saving_all = csv_button(state, self.rows, tr("Scoreboard"))
        tools = panel(row(label(tr("Commonest words"), "muted"), self.limit, STRETCH, saving_all))
        saving = column(
            picture_button(state, self.figure, tr("scores")),
            csv_button(state, self.detail_rows, tr("scores"), self._about),
            STRETCH,
        )
        detail = Card("", row((self.figure, 1), saving))
        halves = QSplitter(Qt.Orientation.Vertical, handleWidth=MARGIN, childrenCollapsible=False)
        halves.addWidget(Card("", (self.table, 1), note))
        halves.addWidget(detail)
        halves.setSizes([1000, 1000])
        no_tests = Empty(
            tr("No test file yet"),
            tr(
                "Under Test files, choose a file of analogies, with four words on each line (man king woman "
                "queen), or of word pairs with people's scores (tiger cat 7.35)."
            ),
            tr("Choose a test file…"),
            self.files.add_file,
            "file-hidden",
        )
        self._scored, self._invitation = (tools, halves), empty_view(no_tests)
        self.setLayout(column(row(self.files, (tools, 1000), STRETCH), (halves, 1), (self._invitation, 1)))

    @property
    def _runs(self) -> list[Run]:
        return self.state.ready_runs(EmbeddingModel)

    def refresh(self, *_: object) -> None:
        tests = self._tests = chosen_tests(self.state)
        limit = self._kept["limit"] = self.limit.value()
        models = {run.id: run.require_model() for run in self._runs}
        asked = ([(key, id(model)) for key, model in models.items()], tests, limit)

        def score(job: Job) -> Scores:
            scores: Scores = {}
            for path in tests:
                for key, model in models.items():
                    job.checkpoint()
                    job.partial = scores = scores | {(key, path): score_or_reason(model, path, job, limit)}
            return scores

        if asked != self._asked:
            self._asked, self._scores = asked, {}
            self._task.start(score, self._show, on_partial=self._show)
        self._show(self._scores)

    def rows(self) -> Rows:
        """For a spreadsheet, in which a score and its coverage are two numbers."""
        settings = len(self.table.columns) - len(self._tests) - 1
        heading, *shown = self.table.csv_rows()
        titles = [title for path in self._tests for title in (path.name, f"{path.name} {tr('Coverage')}")]
        rows = [[heading[0], *titles, *heading[len(heading) - settings :]]]
        for run, cells in zip(self._runs, shown, strict=True):
            scores = (self._scores.get((run.id, path), "") for path in self._tests)
            figures = [
                n for score in scores for n in ((None, None) if isinstance(score, str) else headline(score))
            ]
            rows.append([run.name, *figures, *cells[len(cells) - settings :]])
        return rows

    def detail_rows(self) -> Rows:
        if self.figure.message:
            return []
        score = self.figure.shown
        if isinstance(score, SimilarityScore):
            lines = ((*pair, cosine) for pair, cosine in zip(score.scored, score.cosines, strict=True))
            return [(tr("Word"), tr("Other word"), tr("People's score"), tr("Cosine")), *lines]
        heading = (tr("Section"), tr("Accuracy"), tr("Correct"), tr("Answered"), tr("Questions"))
        return [
            heading,
            *((s.name, s.accuracy, s.correct, s.answered, s.questions) for s in (*score.sections, score)),
        ]

    def _about(self) -> dict[str, str]:
        figure = self.figure
        return {} if figure.message else {tr("Test file"): figure.file_name, tr("Model"): figure.run.name}

    def _score_again(self) -> None:
        self._asked = None
        self.refresh()

    def _show(self, scores: Scores) -> None:
        self._scores, runs, table = scores, self._runs, self.table
        differing = differing_settings([run.require_model().settings for run in runs])
        table.set_columns(
            [
                Column(tr("Model")),
                *(Column(path.name, "{}", str(path)) for path in self._tests),
                *(
                    Column(tr(each.label), "{}", tr(each.help), align=Qt.AlignmentFlag.AlignHCenter)
                    for each in differing
                ),
            ],
            stretch=False,
        )
        rows = []
        for run in runs:
            own = (scores.get((run.id, path)) for path in self._tests)
            cells = [
                "…" if each is None else "–" if isinstance(each, str) else describe_score(each)
                for each in own
            ]
            rows.append([run.name, *cells, *setting_cells(run.require_model().settings, differing)])
        table.set_rows(rows, [run.colour for run in runs])
        for part in self._scored:
            part.setVisible(bool(self._tests))
        self._invitation.setVisible(not self._tests)
        if cell := self._cell():
            table.setCurrentIndex(table.model().index(runs.index(cell[0]), 1 + self._tests.index(cell[1])))
        self._show_detail()

    def _cell(self) -> tuple[Run, Path] | None:
        """The one that is drawn: the last that was chosen, or else the first model on the newest file."""
        key, path = self._kept.get("cell", ("", None))
        if not (self._runs and self._tests):
            return None
        run = next((run for run in self._runs if run.id == key), self._runs[0])
        return run, path if path in self._tests else self._tests[-1]

    def _choose_cell(self) -> None:
        index, cell = self.table.currentIndex(), self._cell()
        if cell and 0 <= index.row() < len(self._runs):
            path = dict(enumerate(self._tests, 1)).get(index.column(), cell[1])
            self._kept["cell"] = self._runs[index.row()].id, path
            self._show_detail()

    def _show_detail(self) -> None:
        if not (cell := self._cell()):
            self.figure.set_message(" ")
            return
        run, path = cell
        score = self._scores.get((run.id, path), tr("Scoring…") if self._task.running else tr("Stopped"))
        if not isinstance(score, str):
            self.figure.shown, self.figure.run, self.figure.file_name = score, run, path.name
        self.figure.set_message(score if isinstance(score, str) else "")
