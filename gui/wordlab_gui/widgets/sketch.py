"""Drawing primitives shared by the Tree tab and the Lesson."""

from functools import cache
from typing import Any

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen

from wordlab_gui.app import theme

Colour = str | QColor
LEFT, CENTRE, RIGHT = (
    Qt.AlignmentFlag.AlignVCenter | side
    for side in (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight)
)


def branch_formula(code: int) -> str:
    """Code 0 is the positive class."""
    return "1−σ" if code else "σ"


def around(point: QPointF, width: float, height: float) -> QRectF:
    return QRectF(point.x() - width / 2, point.y() - height / 2, width, height)


def tint(colour: str, strength: float) -> QColor:
    """An opaque mix of a colour and the surface."""
    return theme.blend(strength, theme.colours().surface, colour)


@cache
def _font(size: int, bold: bool) -> tuple[QFont, QFontMetricsF]:
    font = theme.font(bold=bold)
    font.setPixelSize(size)
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)  # widths then scale evenly
    return font, QFontMetricsF(font)


def text_width(text: str, size: int = 12, bold: bool = False) -> float:
    return _font(size, bold)[1].horizontalAdvance(text)


class Sketch:
    """Draws through a painter, and remembers what it wrote and where the pointer can find something."""

    def __init__(self, painter: QPainter) -> None:
        self.painter = painter
        self.colours = theme.colours()
        self.texts: list[tuple[QRectF, str]] = []
        self.spots: list[tuple[QRectF, Any]] = []
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def spot_at(self, point: QPointF) -> Any:
        """What was drawn last under a point, or None."""
        return next((thing for area, thing in reversed(self.spots) if area.contains(point)), None)

    def text(
        self,
        area: QRectF,
        text: str,
        colour: Colour = "",
        size: int = 12,
        bold: bool = False,
        align: Qt.AlignmentFlag = CENTRE,
    ) -> float:
        """One line of plain text, cut short if `area` is too narrow. Returns its width."""
        font, metrics = _font(size, bold)
        width = metrics.horizontalAdvance(text)
        if width > area.width() + 1:
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, area.width() + 1)
            width = metrics.horizontalAdvance(text)
        left = area.left() + (area.width() - width) * (0 if align == LEFT else 1 if align == RIGHT else 0.5)
        self.painter.setFont(font)
        self.painter.setPen(QColor(colour or self.colours.text))
        self.painter.drawText(QPointF(left, area.center().y() + metrics.capHeight() / 2), text)
        self.texts.append((QRectF(left, area.center().y() - size / 2, width, size), text))
        return width

    def box(
        self, area: QRectF, fill: Colour = "", edge: Colour = "", radius: float = 5, line: float = 1
    ) -> None:
        self.painter.setPen(QPen(QColor(edge), line) if edge else Qt.PenStyle.NoPen)
        self.painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
        self.painter.drawRoundedRect(area, radius, radius)

    def dot(self, centre: QPointF, radius: float, fill: Colour, edge: Colour = "", line: float = 1.5) -> None:
        self.box(around(centre, 2 * radius, 2 * radius), fill, edge, radius, line)

    def stroke(self, path: QPainterPath, colour: Colour, width: float = 1) -> None:
        pen = QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        self.painter.strokePath(path, pen)

    def line(self, points: list[QPointF], colour: Colour, width: float = 1) -> None:
        path = QPainterPath(points[0])
        for point in points[1:]:
            path.lineTo(point)
        self.stroke(path, colour, width)

    def branch(self, parent: QPointF, child: QPointF, colour: Colour, width: float = 1.5) -> None:
        """A curve down to a child. It passes through the point half way between the two."""
        path, middle = QPainterPath(parent), (parent.y() + child.y()) / 2
        path.cubicTo(QPointF(parent.x(), middle), QPointF(child.x(), middle), child)
        self.stroke(path, colour, width)

    def tag(self, area: QRectF, text: str, colour: str = "", size: int = 12, solid: bool = False) -> None:
        """A word or a number in a rounded box: plain, tinted with a colour, or solid in it."""
        c = self.colours
        self.box(area, colour if solid else tint(colour, 0.16) if colour else c.surface, colour or c.border)
        self.text(area.adjusted(2, 0, -2, 0), text, c.on_accent if solid else c.text, size)
