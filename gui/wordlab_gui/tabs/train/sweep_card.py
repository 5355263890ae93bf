"""A measure against a setting, for the runs that differ in that setting alone."""

from functools import partial
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontInfo, QPainter
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QComboBox

from wordlab.analysis.experiments.chart import COLOURS, Chart, ChartStyle
from wordlab.analysis.experiments.measures import Measure, measures_for, show_figure
from wordlab.analysis.experiments.sweeps import Sweep, SweepPoint, find_sweeps, sweep_chart, sweep_table
from wordlab.messages import describe_error, tr
from wordlab.models.base import EmbeddingModel
from wordlab_gui.app import theme
from wordlab_gui.state.run import Run
from wordlab_gui.state.state import State
from wordlab_gui.widgets.controls import combo_box
from wordlab_gui.widgets.export import csv_button, picture_button
from wordlab_gui.widgets.figure import Figure
from wordlab_gui.widgets.layout import Card, row
from wordlab_gui.widgets.table import Column, Table
from wordlab_gui.widgets.text import label
from wordlab_gui.widgets.vector_tests import TestFilesButton, chosen_tests

_MOST_ROWS = 5  # in view at once


class ChartFigure(Figure):
    chart: Chart

    def draw(self, painter: QPainter) -> None:
        colours, font = theme.colours(), QFontInfo(self.small.font)
        top = self.draw_heading(painter, self.saved_title, "") if self.saved_title else 0
        area = QRectF(0, top, self.width(), self.height() - top)
        style = ChartStyle(
            self.width(), int(area.height()), font.pixelSize(), font.family(), colours.text, colours.subtle
        )
        QSvgRenderer(self.chart.svg(style).encode()).render(painter, area)


class SweepCard(Card):
    def __init__(self, state: State, kept: dict[str, Any]) -> None:
        self._state, self._kept = state, kept
        self.sweeps: list[Sweep] = []
        self._measures: list[Measure] = []
        self._runs: list[str] = []  # the ids of those in which the sweeps were found
        self._asked: object = None
        self.sweep, self.measure = combo_box(tr("Sweep")), combo_box(tr("Measure"))
        self.files = TestFilesButton(state)
        self.figure, self.table = ChartFigure(), Table([Column(tr("Mean value"))])
        self.figure.setMinimumHeight(150)
        self.note = label("", "caption", wrap=True)
        tools = row(
            (self.sweep, 1),
            (self.measure, 1),
            self.files,
            picture_button(state, self.figure, tr("Sweep")),
            csv_button(state, self.table.csv_rows, tr("Sweep"), self._about),
            spacing=6,
        )
        super().__init__("", tools, (self.figure, 1), self.table, self.note)
        self._task = state.task(self, again=self._measure_again)
        self._task.stopped.connect(self._show_stopped)
        self.sweep.activated.connect(self.show_sweep)
        self.measure.activated.connect(self._choose_measure)
        state.released.connect(self._release)
        self.files.changed.connect(self._tests_changed)

    def refresh(self, follow: Run | None = None) -> None:
        """Find the sweeps, and turn to the largest that has `follow` or a run that has just finished."""
        runs = self._state.ready_runs()
        wanted = [run for run in runs if run.id not in self._runs][-1:] + ([follow] if follow else [])
        if (ids := [run.id for run in runs]) != self._runs:
            self._runs, self._asked = ids, None
            self.sweeps = find_sweeps((run.require_model(), run.dataset) for run in runs)
            _fill(self.sweep, [sweep.title for sweep in self.sweeps], self.sweep.currentIndex())
        for run in wanted:
            sizes = {n: len(each.models) for n, each in enumerate(self.sweeps) if run.model in each.models}
            if sizes:
                self.sweep.setCurrentIndex(max(sizes, key=sizes.__getitem__))

    def show_sweep(self) -> None:
        sweep, tests = self.sweeps[self.sweep.currentIndex()], chosen_tests(self._state)
        self._measures = measures_for(sweep.models, sweep.dataset, tests)
        keys, chosen = [each.key for each in self._measures], self._kept.get("measure")
        _fill(
            self.measure, [each.title for each in self._measures], keys.index(chosen) if chosen in keys else 0
        )
        self.files.setVisible(isinstance(sweep.models[0], EmbeddingModel))
        measure = self._measures[self.measure.currentIndex()]
        if (asked := (self.sweep.currentIndex(), measure.key, tests)) != self._asked:
            self._asked = asked
            self._explain(tr("Scoring…"))
            self._task.start(
                partial(sweep.measured, measure),
                partial(self._show, sweep, measure),
                on_error=lambda error: self._explain(describe_error(error)),
            )

    def _release(self) -> None:
        """A deleted model's memory is freed even while the tab is out of sight."""
        self._task.cancel()
        self.sweeps, self._runs = [], []
        self.sweep.clear()

    def _choose_measure(self, number: int) -> None:
        self._kept["measure"] = self._measures[number].key
        self.show_sweep()

    def _tests_changed(self) -> None:
        self._kept["measure"] = next(map(str, reversed(chosen_tests(self._state))), None)
        self._measure_again()

    def _measure_again(self) -> None:
        self._asked = None
        self.show_sweep()

    def _show_stopped(self) -> None:
        self._explain(tr("Stopped"))

    def _explain(self, message: str) -> None:
        self.figure.set_message(message)
        self.table.set_rows([])
        self.table.hide()
        self.note.hide()

    def _show(self, sweep: Sweep, measure: Measure, points: list[SweepPoint]) -> None:
        self.figure.chart = sweep_chart(sweep.setting, measure.title, points, COLOURS[0])
        self.figure.set_message("")
        (first, *titles), *rows = sweep_table(sweep.setting, measure.title, points)
        table = self.table
        table.set_columns([Column(first), *(Column(title, show_figure) for title in titles)], stretch=False)
        table.set_rows(rows)
        height = min(len(rows), _MOST_ROWS) * table.verticalHeader().defaultSectionSize()
        table.setFixedHeight(table.horizontalHeader().sizeHint().height() + height + 2)
        table.show()
        notes = sweep.notes(points)
        if self._measures[0].key == "seconds" and self.files.isVisible():
            notes.append(tr("These runs' losses cannot be compared. Choose a test file to score them."))
        self.note.setText("\n".join(notes))
        self.note.setVisible(bool(notes))

    def _about(self) -> dict[str, str]:
        return {tr("Sweep"): self.sweep.currentText(), tr("Measure"): self.measure.currentText()}


def _fill(box: QComboBox, items: list[str], chosen: int) -> None:
    box.clear()
    box.addItems(items)
    box.setCurrentIndex(min(max(chosen, 0), len(items) - 1))
