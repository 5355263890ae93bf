"""One word's neighbours in two models, side by side."""

from dataclasses import replace

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from wordlab.analysis.vectors.neighbours import Comparison, Neighbour, compare_neighbours
from wordlab.analysis.vectors.word_space import space_of
from wordlab.messages import tr
from wordlab.models.base import EmbeddingModel
from wordlab_gui.app import theme
from wordlab_gui.state.run import Run, has_vectors
from wordlab_gui.tabs.embeddings.fields import word_or_example
from wordlab_gui.tabs.embeddings.view import View
from wordlab_gui.widgets.controls import button
from wordlab_gui.widgets.export import Rows, csv_button, picture_button
from wordlab_gui.widgets.figure import Align, Figure, draw_dot
from wordlab_gui.widgets.layout import STRETCH, Card, column, row
from wordlab_gui.widgets.model_picker import ModelPicker
from wordlab_gui.widgets.page_geometry import Box
from wordlab_gui.widgets.text import label, percent


class PairView(View):
    figure: "PairFigure"

    def build(self) -> None:
        self.figure = PairFigure()
        self.other = ModelPicker(self.state, has_vectors, key="embeddings-other")
        self.other.setMinimumContentsLength(18)
        self.other.changed.connect(self.invalidate)
        self.count = self.count_box("paired", 15, 25)
        tip = tr("Train this model again from another random start, to see how stable its neighbours are.")
        self.reseed = button(
            tr("Train with another seed"), self._reseed, icon="dice-multiple-outline", tip=tip
        )
        self._awaited: Run | None = None
        name = tr("two models")
        saving = (csv_button(self.state, self._table, name), picture_button(self.state, self.figure, name))
        choices = (label(tr("Compare with"), "muted"), self.other, self.reseed, STRETCH)
        top = row(*choices, label(tr("Neighbours"), "muted"), self.count, *saving, spacing=6)
        self.setLayout(column(Card("", top, (self.figure, 1))))

    def refresh(self, model: EmbeddingModel) -> None:
        run = self.picker.run
        self.reseed.setEnabled(bool(run and run.dataset))
        if self._awaited in self.other.runs:
            self.other.choose(self._awaited)
            self._awaited = None
        if self.other.run is run and (others := [each for each in self.other.runs if each is not run]):
            self.other.choose(others[0])
        second, other = self.other.chosen_model, self.other.run
        if run is None or other is None or other is run:
            self.explain(tr("This needs a second model with word vectors. Train or import one."))
            return
        if second is None:
            self.explain(tr("Waiting for the first vectors…"))
            return
        selected, count = self.state.word, self.count.value()

        def work() -> tuple[str, Comparison]:
            space = space_of(model)
            found = space.require(word_or_example(space, selected))
            return space.form(found), compare_neighbours(model, second, space.word(found), count)

        def show(result: tuple[str, Comparison]) -> None:
            self.figure.form, self.figure.shown = result
            self.figure.run, self.figure.other = run, other
            self.figure.set_message("")

        self.compute(work, show)

    def keep(self) -> None:
        self.kept["paired"] = self.count.value()

    def _reseed(self) -> None:
        if run := self.picker.run:
            seed = 1 + max(getattr(each.settings, "seed", 0) for each in self.state.runs)
            name = tr("{model}, seed {seed}", model=run.name, seed=seed)
            with self.state.errors_reported():
                self._awaited = self.state.train(run.kind, replace(run.training_settings, seed=seed), name)

    def _table(self) -> Rows:
        figure = self.figure
        sides = (
            () if figure.message else ((figure.run, figure.shown.first), (figure.other, figure.shown.second))
        )
        lines = [
            (run.name, n, each.form, each.similarity)
            for run, found in sides
            for n, each in enumerate(found, 1)
        ]
        return [(tr("Model"), tr("Rank"), tr("Word"), tr("Cosine")), *lines]


class PairFigure(Figure):
    form: str
    shown: Comparison
    other: Run

    def draw(self, painter: QPainter) -> None:
        first, second, links = self.shown
        count = max(len(first), len(second), 1)
        title = tr("Nearest words to “{word}” in two models", word=self.form)
        caption = tr(
            "{shared} of {count} neighbours are shared ({share}). Lines join them.",
            shared=len(links),
            count=count,
            share=percent(self.shown.overlap),
        )
        top = self.draw_heading(painter, title, caption) + 32
        line = min((self.height() - top - 6) / count, 34)
        width = min((self.width() - 16) * 0.34, 300)
        gap = min(self.width() - 16 - 2 * width, 220)
        left = QRectF((self.width() - gap) / 2 - width, top, width, line)
        right = left.translated(width + gap, 0)
        for i, j in links:
            start = QPointF(left.right() + 5, top + (i + 0.5) * line)
            end = QPointF(right.left() - 5, top + (j + 0.5) * line)
            curve = QPainterPath(start)
            curve.cubicTo(start + QPointF(gap / 2, 0), end - QPointF(gap / 2, 0), end)
            painter.strokePath(curve, QPen(theme.translucent(theme.colours().muted, 0.6), 1.5))
            draw_dot(painter, start, 3, self.run.colour)
            draw_dot(painter, end, 3, self.other.colour)
        self._draw_list(painter, left, self.run, first, {i for i, _ in links})
        self._draw_list(painter, right, self.other, second, {j for _, j in links})

    def _draw_list(
        self, painter: QPainter, first: QRectF, run: Run, found: list[Neighbour], shared: set[int]
    ) -> None:
        colours = theme.colours()
        self.strong.write(
            painter, QRectF(first.left() + 8, first.top() - 28, first.width(), 24), run.name, run.colour
        )
        for place, each in enumerate(found):
            area = first.translated(0, place * first.height()).adjusted(0, 1, 0, -1)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(
                theme.translucent(run.colour, 0.2) if place in shared else QColor(colours.window)
            )
            painter.drawRoundedRect(area, 4, 4)
            self.words.append((Box(area.x(), area.y(), area.width(), area.height()), each.word))
            lettering = self.strong if place in shared else self.plain
            lettering.write(painter, area.adjusted(8, 0, -52, 0), each.form, colours.text)
            self.small.write(
                painter, area.adjusted(0, 0, -8, 0), f"{each.similarity:.3f}", colours.muted, Align.AlignRight
            )
