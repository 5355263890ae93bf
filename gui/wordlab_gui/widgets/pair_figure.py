"""Two lists of one word's neighbours, with lines between the words that are in both."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from wordlab.analysis.vectors.neighbours import Comparison, Neighbour
from wordlab_gui.app import theme
from wordlab_gui.widgets.figure import Align, Figure, draw_dot
from wordlab_gui.widgets.page_geometry import LabelBox


class ListHead(NamedTuple):
    name: str
    colour: int  # a number, since a figure may be saved in another theme
    note: str  # under the name
    figures: Callable[[Neighbour], str]  # at the right of a word


class PairFigure(Figure):
    shown: Comparison
    heads: tuple[ListHead, ListHead]

    def show_pair(
        self, title: str, caption: str, shown: Comparison, heads: tuple[ListHead, ListHead]
    ) -> None:
        self.title, self.caption, self.shown, self.heads = title, caption, shown, heads
        self.set_message("")

    def draw(self, painter: QPainter) -> None:
        first, second, links = self.shown
        top = (
            self.draw_heading(painter, self.title, self.caption) + self.strong.height + self.small.height + 10
        )
        line = min((self.height() - top - 6) / max(len(first), len(second), 1), 34)
        width = min((self.width() - 16) * 0.42, 300)
        gap = min(self.width() - 16 - 2 * width, 220)
        left = QRectF((self.width() - gap) / 2 - width, top, width, line)
        right = left.translated(width + gap, 0)
        for i, j in links:
            start = QPointF(left.right() + 5, top + (i + 0.5) * line)
            end = QPointF(right.left() - 5, top + (j + 0.5) * line)
            curve = QPainterPath(start)
            curve.cubicTo(start + QPointF(gap / 2, 0), end - QPointF(gap / 2, 0), end)
            painter.strokePath(curve, QPen(theme.translucent(theme.colours().muted, 0.6), 1.5))
            for point, head in zip((start, end), self.heads, strict=True):
                draw_dot(painter, point, 3, theme.model_colour(head.colour))
        self._draw_list(painter, left, self.heads[0], first, {i for i, _ in links})
        self._draw_list(painter, right, self.heads[1], second, {j for _, j in links})

    def _draw_list(
        self, painter: QPainter, first: QRectF, head: ListHead, found: list[Neighbour], shared: set[int]
    ) -> None:
        colours, colour = theme.colours(), theme.model_colour(head.colour)
        note = QRectF(first.left() + 8, first.top() - self.small.height - 4, first.width(), self.small.height)
        self.strong.write(painter, note.translated(0, -self.strong.height), head.name, colour)
        self.small.write(painter, note, head.note, colours.muted)
        for place, each in enumerate(found):
            area = first.translated(0, place * first.height()).adjusted(0, 1, 0, -1)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.translucent(colour, 0.2) if place in shared else QColor(colours.window))
            painter.drawRoundedRect(area, 4, 4)
            self.words.append((LabelBox(area.x(), area.y(), area.width(), area.height()), each.word))
            lettering, figures = self.strong if place in shared else self.plain, head.figures(each)
            lettering.write(
                painter, area.adjusted(8, 0, -8 - self.small.size(figures)[0], 0), each.form, colours.text
            )
            self.small.write(painter, area.adjusted(0, 0, -8, 0), figures, colours.muted, Align.AlignRight)


def cosine_and_count(similarity: float, count: int | None) -> str:
    return f"{similarity:.2f}" if count is None else f"{count:,}×   {similarity:.2f}"
