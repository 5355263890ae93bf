"""One word's neighbours: a figure fit for a slide, their counts, and how stable they are."""

import math
from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary, ref

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPen

from wordlab.analysis.curves import round_values
from wordlab.analysis.methods import Methods, add_neighbours
from wordlab.analysis.vectors.neighbours import Neighbour, neighbours
from wordlab.analysis.vectors.projection import circular_order
from wordlab.analysis.vectors.stability import RUNS, Resamples, resample, usage
from wordlab.analysis.vectors.word_space import space_of
from wordlab.messages import tr
from wordlab.models.base import EmbeddingModel, Model
from wordlab_gui.app import theme
from wordlab_gui.state.retained_work import RetainedWork
from wordlab_gui.state.run import Run, RunStatus
from wordlab_gui.state.state import State
from wordlab_gui.tabs.embeddings.fields import number_box, word_or_example
from wordlab_gui.tabs.embeddings.view import View
from wordlab_gui.widgets.controls import button
from wordlab_gui.widgets.export import csv_button, picture_button
from wordlab_gui.widgets.figure import Align, Figure, around, draw_dot
from wordlab_gui.widgets.layout import MARGIN, STRETCH, Card, row
from wordlab_gui.widgets.list_menu import add_to_list_button
from wordlab_gui.widgets.methods import methods_button, run_methods
from wordlab_gui.widgets.page_geometry import LabelBox, LabelSheet
from wordlab_gui.widgets.table import Column, Table
from wordlab_gui.widgets.text import label

_INNERMOST = 0.42  # of the radius: where the nearest neighbour lies
_USES, _DOCUMENTS, _RUNS = 2, 3, 4  # columns


class Neighbourhood(NamedTuple):
    word: str
    form: str
    found: list[Neighbour]
    order: list[int]  # of `found`, around the circle
    min_count: int
    times: list[int] | None  # for each of `found`, the resampled runs that have it too


class Resampling(RetainedWork):
    """Each model's resamples, for as long as the model exists."""

    finished = Signal()

    def __init__(self, state: State) -> None:
        super().__init__(state, lambda: self.start(self._run()))
        self.results: WeakKeyDictionary[Model, Resamples] = WeakKeyDictionary()

    def start(self, run: Run | None) -> None:
        if run and run.text and run in self.state.runs:
            model, corpus, self._run = run.require_model(), run.text.corpus, ref(run)
            self.task.start(lambda job: (model, resample(model, corpus, job)), self._take)

    def _take(self, result: tuple[Model, Resamples]) -> None:
        self.results[result[0]] = result[1]
        self.finished.emit()


class NeighboursView(View):
    figure: "NeighboursFigure"

    def build(self) -> None:
        self.figure = NeighboursFigure()
        self.found: list[Neighbour] = []
        self.resampling: Resampling = self.kept.get("resampling") or Resampling(self.state)
        self.kept["resampling"] = self.resampling
        self.resampling.attach(self)
        self.resampling.finished.connect(self.invalidate)
        self.resampling.task.running_changed.connect(self.invalidate)
        self.count = self.count_box("neighbours", 20, 50)
        tip = tr("Leave out words that the model saw less often than this.")
        self.min_count = number_box(tr("Minimum count"), tip, 1, 99_999, self.kept.get("least uses", 1))
        self.min_count.valueChanged.connect(self.invalidate)
        self.test = button(
            tr("Test stability"),
            lambda: self.resampling.start(self.picker.run),
            icon="dice-multiple-outline",
            tip=tr(
                "Train this model {runs} more times on documents drawn at random from its text, "
                "and count the runs that keep each neighbour.",
                runs=RUNS,
            ),
        )
        self.table = Table(
            [
                Column(tr("Word")),
                Column(tr("Cosine"), "{:.2f}"),
                Column(tr("Uses"), "{:,}", tr("How often it occurs in the whole text.")),
                Column(tr("Docs"), "{:,}", tr("How many documents have it.")),
                Column(
                    tr("Runs"),
                    f"{{}}/{RUNS}",
                    tr("How many of the runs on resampled text keep it in the list."),
                ),
            ]
        )
        self.table.row_opened.connect(lambda number: self.clicked(self.found[number].word))
        self.table.clicked.connect(lambda index: self.clicked(self.found[index.row()].word))
        self.methods = methods_button(self.state, self._methods)
        name = tr("neighbours")
        above = row(
            self.test, STRETCH, self.methods, picture_button(self.state, self.figure, name), spacing=6
        )
        side = Card(
            tr("Nearest"),
            row(label(tr("Minimum count"), "muted"), STRETCH, self.min_count),
            (self.table, 1),
            tools=(
                self.count,
                add_to_list_button(self.state, lambda: [each.word for each in self.found]),
                csv_button(self.state, self.table.csv_rows, name, self.about),
            ),
        )
        side.setFixedWidth(theme.scaled(350))
        self.setLayout(row((Card("", above, (self.figure, 1)), 1), side, spacing=MARGIN))

    def refresh(self, model: EmbeddingModel) -> None:
        word, count, run = self.state.word, self.count.value(), self.run
        corpus = run.text.corpus if run.text and run.dataset else None
        resamples, counted = self.resampling.results.get(model), model.vocabulary.has_counts
        least = self.min_count.value() if counted else 1
        ours = corpus is not None and run.status is RunStatus.READY
        self.min_count.setEnabled(counted)
        self.methods.setEnabled(ours)
        self.test.setEnabled(ours and resamples is None and not self.resampling.task.running)

        def work() -> tuple[Neighbourhood, list[tuple[int | None, int | None]]]:
            space = space_of(model)
            row = space.require(word_or_example(space, word))
            found = neighbours(model, space.word(row), count, least)
            order = circular_order(space, row, [each.row for each in found]).tolist()
            times = resamples.times_near(row, found, least) if resamples else None
            counts = usage(corpus, found) if corpus else [(space.count(each.row), None) for each in found]
            return Neighbourhood(space.word(row), space.form(row), found, order, least, times), [*counts]

        def show(result: tuple[Neighbourhood, list[tuple[int | None, int | None]]]) -> None:
            near, counts = result
            self.figure.shown, self.figure.run, self.found = near, run, near.found
            nothing = (
                tr("No other word is that common.") if least > 1 else tr("This model has only one word.")
            )
            self.figure.set_message("" if near.found else nothing)
            times: Sequence[int | None] = [None] * len(counts) if near.times is None else near.times
            columns = zip(near.found, counts, times, strict=True)
            self.table.setColumnHidden(_USES, not counted)
            self.table.setColumnHidden(_DOCUMENTS, not (corpus and len(corpus.documents or ()) > 1))
            self.table.setColumnHidden(_RUNS, near.times is None)
            self.table.set_rows([(each.form, each.similarity, *used, kept) for each, used, kept in columns])

        self.compute(work, show)

    def explain(self, message: str) -> None:
        super().explain(message)
        self.found = []
        self.table.set_rows([])

    def about(self) -> dict[str, str]:
        return {tr("Query"): self.figure.shown.form if self.found else "", **super().about()}

    def keep(self) -> None:
        self.kept.update({"neighbours": self.count.value(), "least uses": self.min_count.value()})
        self.resampling.detach()

    def _methods(self) -> Methods:
        run = self.run
        methods = run_methods(run)
        if self.found and run.text:
            near, resamples = self.figure.shown, self.resampling.results.get(run.require_model())
            add_neighbours(methods, run.text.corpus, near.word, len(near.found), near.min_count, resamples)
        return methods


class NeighboursFigure(Figure):
    """Distance from the centre shows the cosine. Neighbours that are like each other sit side by side."""

    shown: Neighbourhood

    def draw(self, painter: QPainter) -> None:
        colours, (_, form, found, order, _, times) = theme.colours(), self.shown
        caption = tr("{model}. The rings mark cosine similarity.", model=self.run.name)
        if times:
            caption += " " + tr(
                "A number says in how many of {runs} runs on resampled text the word is a neighbour too.",
                runs=RUNS,
            )
        firm = [2 * kept > RUNS for kept in times] if times else [True] * len(found)
        top = self.draw_heading(painter, tr("Nearest words to “{word}”", word=form), caption)
        sheet = LabelSheet(self.width(), self.height())
        sheet.reserve(LabelBox(0, 0, self.width(), top - 6))
        centre = QPointF(self.width() / 2, (top + self.height()) / 2)
        outermost = min((self.height() - top) / 2 - 26, self.width() / 2 - 80)
        nearest, furthest = found[0].similarity, found[-1].similarity

        def radius(cosine: float) -> float:
            share = (nearest - cosine) / (nearest - furthest) if nearest - furthest > 1e-4 else 0.5
            return outermost * (_INNERMOST + (1 - _INNERMOST) * share)

        rings = {cosine: radius(cosine) for cosine in round_values(furthest, nearest, 7)}
        self._draw_rings(painter, sheet, centre, rings)
        spokes = {}  # the top of the circle is left to the rings' figures
        for turn, index in enumerate(order):
            angle = 2 * math.pi * (0.03 + 0.94 * (turn + 0.5) / len(order))
            spokes[index] = QPointF(math.sin(angle), -math.cos(angle))
        points = [centre + spokes[index] * radius(each.similarity) for index, each in enumerate(found)]
        painter.setPen(QPen(theme.translucent(self.run.colour, 0.28), 1.2))
        for point in points:
            painter.drawLine(centre, point)
            sheet.reserve(around(point, 4))
        self._draw_centre(painter, sheet, centre, form)
        for index, (each, point) in enumerate(zip(found, points, strict=True)):
            across, down = spokes[index].x(), spokes[index].y()
            outwards = (round(across * 1.2), 0) if abs(across) > 0.42 else (0, round(down))
            lettering = self.strong if (firm[index] if times else index < 3) else self.plain
            text = f"{each.form} ({times[index]})" if times else each.form
            colour = colours.text if firm[index] else colours.muted
            self.draw_label(painter, sheet, point, each.word, text, lettering, colour, [outwards])
        for point, filled in zip(points, firm, strict=True):
            draw_dot(painter, point, 4.5, self.run.colour)
            if not filled:
                draw_dot(painter, point, 3, colours.surface)

    def _draw_rings(
        self, painter: QPainter, sheet: LabelSheet, centre: QPointF, rings: dict[float, float]
    ) -> None:
        colours = theme.colours()
        for cosine, radius in rings.items():
            painter.setPen(QPen(QColor(colours.border), 1))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(centre, radius, radius)
            text = f"{cosine:g}"
            if box := sheet.place((centre.x(), centre.y() - radius), self.small.size(text), 0, [(0, 0)]):
                painter.fillRect(QRectF(*box), QColor(colours.surface))
                self.small.write(painter, QRectF(*box), text, colours.muted, Align.AlignHCenter)

    def _draw_centre(self, painter: QPainter, sheet: LabelSheet, centre: QPointF, form: str) -> None:
        width, height = self.large.size(form)
        pill = QRectF(centre.x() - width / 2 - 10, centre.y() - height / 2 - 4, width + 20, height + 8)
        sheet.reserve(LabelBox(pill.x(), pill.y(), pill.width(), pill.height()))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self.run.colour))
        painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2)
        self.large.write(
            painter, pill, self.large.fitted(form)[0], theme.colours().on_accent, Align.AlignHCenter
        )
