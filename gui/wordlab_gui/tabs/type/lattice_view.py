"""The pinyin lattice: the words that each stretch of the letters may stand for, and the best path."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from wordlab.messages import tr
from wordlab_gui.widgets.layout import Card
from wordlab_gui.widgets.sketch import LEFT, RIGHT, Sketch, text_width, tint
from wordlab_gui.widgets.text import elided_label, percent

if TYPE_CHECKING:
    from wordlab.ime.explain import LatticeEdge

_ROWS, _ROW, _GAP = 5, 31, 5  # rows of edges; pixels for each, and between an edge and its node
_NARROWEST, _WIDEST = 30, 56  # pixels for a letter
_WORD_SIZE, _FIGURE_SIZE = 15, 11


class LatticeView(Card):
    def __init__(self) -> None:
        self.drawing, self._area = _Drawing(), QScrollArea(widgetResizable=True)
        self._area.setWidget(self.drawing)
        self.drawing.setAutoFillBackground(False)
        bar = self._area.horizontalScrollBar()
        bar.rangeChanged.connect(lambda _, end: bar.setValue(end))  # the latest letters stay in sight
        caption = tr(
            "The top row is the best path. A figure is the probability of all paths through that word."
        )
        super().__init__("", (self._area, 1), elided_label(caption, "caption"))


class _Drawing(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.letters = ""
        self.rows: list[list[LatticeEdge]] = []
        self.setAccessibleName(tr("Pinyin lattice"))

    def set_lattice(self, letters: str, edges: Sequence["LatticeEdge"]) -> None:
        """The likeliest edges come first, and each takes the highest row that has room."""
        self.letters, self.rows = letters, [[] for _ in range(_ROWS)]
        for edge in edges:
            for placed in self.rows[:1] if edge.best else self.rows[1:]:
                if all(edge.end <= other.start or other.end <= edge.start for other in placed):
                    placed.append(edge)
                    break
        self.setMinimumSize(_NARROWEST * len(letters) + 2 * _GAP, _ROW * (1 + sum(map(bool, self.rows))))
        self.setAccessibleDescription(" ".join(edge.text for edge in sorted(self.rows[0], key=_start)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            sketch = Sketch(painter)
            if not self.letters:
                sketch.text(
                    QRectF(self.rect()), tr("Type pinyin to see the search."), sketch.colours.muted, 14
                )
                return
            step = min(_WIDEST, (self.width() - 2 * _GAP) / len(self.letters))
            for place, letter in enumerate(self.letters):
                sketch.text(
                    QRectF(_GAP + place * step, 0, step, _ROW - 4), letter, size=_WORD_SIZE, bold=True
                )
            for number, placed in reversed(list(enumerate(self.rows, 1))):
                for edge in placed:
                    area = QRectF(_GAP + edge.start * step, number * _ROW, (edge.end - edge.start) * step, 26)
                    _draw_edge(sketch, edge, area)


def _start(edge: "LatticeEdge") -> int:
    return edge.start


def _draw_edge(sketch: Sketch, edge: "LatticeEdge", area: QRectF) -> None:
    """A box between two nodes, which lie on the best path's row."""
    colours, middle = sketch.colours, area.center().y()
    line = colours.accent if edge.best else colours.border
    ends = QPointF(area.left(), _ROW + area.height() / 2), QPointF(area.right(), _ROW + area.height() / 2)
    sketch.line([ends[0], QPointF(area.left(), middle), QPointF(area.right(), middle), ends[1]], line, 1.5)
    for end in ends if edge.best else ():
        sketch.dot(end, 3, line)
    box = area.adjusted(_GAP, 0, -_GAP, 0)
    fill = colours.accent if edge.best else tint(colours.accent, min(0.6, edge.probability**0.5 * 0.7))
    sketch.box(box, fill, colours.warning if edge.corrected else line, line=2 if edge.corrected else 1)
    ink = colours.on_accent if edge.best else colours.text
    figure = percent(edge.probability) if edge.probability >= 0.001 else "<0.1%"
    width = text_width(edge.text, _WORD_SIZE) + text_width(figure, _FIGURE_SIZE)
    if width + 4 <= box.width():
        margin = max(1, (box.width() - width - 6) / 2)
        inner = box.adjusted(margin, 0, -margin, 0)
        sketch.text(inner, edge.text, ink, _WORD_SIZE, align=LEFT)
        sketch.text(inner, figure, ink if edge.best else colours.muted, _FIGURE_SIZE, align=RIGHT)
    else:
        sketch.text(box.adjusted(0, 0, 0, -10), edge.text, ink, 12)
        sketch.text(area.adjusted(0, 15, 0, 0), figure, ink, 8)
