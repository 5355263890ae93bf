"""One word's neighbours: a figure fit for a slide, and the list behind it."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from wordlab.analysis.vectors.neighbours import Neighbour, neighbours
from wordlab.analysis.vectors.projection import circular_order
from wordlab.analysis.vectors.word_space import space_of
from wordlab.messages import tr
from wordlab.models.base import EmbeddingModel
from wordlab_gui.app import theme
from wordlab_gui.tabs.embeddings.fields import word_or_example
from wordlab_gui.tabs.embeddings.view import ListedView
from wordlab_gui.widgets.figure import Align, Figure, around, draw_dot
from wordlab_gui.widgets.page_geometry import Box, LabelSheet, round_values

_INNERMOST = 0.42  # of the radius: where the nearest neighbour lies


class Neighbourhood(NamedTuple):
    form: str
    found: list[Neighbour]
    order: list[int]  # of `found`, around the circle


class NeighboursView(ListedView):
    figure: "NeighboursFigure"

    def build(self) -> None:
        self.figure = NeighboursFigure()
        self.count = self.count_box("neighbours", 20, 50)
        self.lay_out(tr("Nearest"), tr("neighbours"), self.count)

    def refresh(self, model: EmbeddingModel) -> None:
        word, count, run = self.state.word, self.count.value(), self.run

        def work() -> Neighbourhood:
            space = space_of(model)
            row = space.require(word_or_example(space, word))
            found = neighbours(model, space.word(row), count)
            order = circular_order(space, row, [each.row for each in found])
            return Neighbourhood(space.form(row), found, order.tolist())

        def show(result: Neighbourhood) -> None:
            self.figure.shown, self.figure.run = result, run
            self.figure.set_message("" if result.found else tr("This model has only one word."))
            self.list_words(result.found)

        self.compute(work, show)

    def keep(self) -> None:
        self.kept["neighbours"] = self.count.value()


class NeighboursFigure(Figure):
    """Distance from the centre shows the cosine. Neighbours that are like each other sit side by side."""

    shown: Neighbourhood

    def draw(self, painter: QPainter) -> None:
        colours, (form, found, order) = theme.colours(), self.shown
        caption = tr("{model}. The rings mark cosine similarity.", model=self.run.name)
        top = self.draw_heading(painter, tr("Nearest words to “{word}”", word=form), caption)
        sheet = LabelSheet(self.width(), self.height())
        sheet.reserve(Box(0, 0, self.width(), top - 6))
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
            lettering = self.strong if index < 3 else self.plain
            self.draw_label(painter, sheet, point, each.word, each.form, lettering, colours.text, [outwards])
        for point in points:
            draw_dot(painter, point, 4.5, self.run.colour)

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
        sheet.reserve(Box(pill.x(), pill.y(), pill.width(), pill.height()))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self.run.colour))
        painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2)
        self.large.write(
            painter, pill, self.large.fitted(form)[0], theme.colours().on_accent, Align.AlignHCenter
        )
