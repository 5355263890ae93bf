"""The parts that figures are made of: matrices, wires, formulas, bars and charts."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from wordlab.messages import tr
from wordlab_gui.widgets.sketch import LEFT, RIGHT, Colour, Sketch, around, text_width, tint


def number(value: float, places: int = 2) -> str:
    return f"{value:z.{places}f}".replace("-", "−").replace("inf", "∞")


def factor(value: float) -> str:
    """A number as it is written in a product."""
    return f"({number(value)})" if number(value).startswith("−") else number(value)


def vector(values: Iterable[float]) -> str:
    return f"[{', '.join(map(number, values))}]"


def dot_product(first: Iterable[float], second: Iterable[float]) -> str:
    return " + ".join(f"{factor(a)}×{factor(b)}" for a, b in zip(first, second, strict=True))


def caption(sketch: Sketch, over: QRectF, text: str, colour: str = "") -> None:
    """A heading, centred above something."""
    area = around(QPointF(over.center().x(), over.top() - 11), over.width() + 110, 16)
    sketch.text(area, text, colour or sketch.colours.muted, 12, bool(colour))


def matrix(
    sketch: Sketch,
    area: QRectF,
    values: np.ndarray,
    lit: Mapping[int, str] | None = None,
    size: int = 12,
) -> list[QRectF]:
    """A grid of numbers. `lit` gives some rows a colour, and the rest then fade. Returns each row's place."""
    c, lit = sketch.colours, lit or {}
    height, width = area.height() / len(values), area.width() / values.shape[1]
    places = [
        QRectF(area.left(), area.top() + row * height, area.width(), height - 2) for row in range(len(values))
    ]
    for row, (place, numbers) in enumerate(zip(places, values.tolist(), strict=True)):
        colour = lit.get(row, "")
        sketch.box(place, tint(colour or c.muted, 0.2 if colour else 0.09), colour, 4, 1.3)
        for column, value in enumerate(numbers):
            cell = QRectF(place.left() + column * width - 4, place.top(), width, place.height())
            text = number(value).replace("−", "–")  # a narrower minus
            sketch.text(cell, text, c.muted if lit and not colour else c.text, size, align=RIGHT)
    return places


def left_of(area: QRectF, width: float, gap: float = 6) -> QRectF:
    return QRectF(area.left() - gap - width, area.top(), width, area.height())


def right_of(area: QRectF, width: float, gap: float = 6) -> QRectF:
    return QRectF(area.right() + gap, area.top(), width, area.height())


def wire(sketch: Sketch, source: QRectF, target: QRectF, colour: Colour, width: float = 1.5) -> None:
    """An arrow from the side of one thing to the facing side of another."""
    way = 1 if target.left() > source.left() else -1
    start = QPointF(source.center().x() + way * (source.width() / 2 + 2), source.center().y())
    end = QPointF(target.center().x() - way * (target.width() / 2 + 2), target.center().y())
    path, middle = QPainterPath(start), (start.x() + end.x()) / 2
    path.cubicTo(QPointF(middle, start.y()), QPointF(middle, end.y()), end - QPointF(4 * way, 0))
    path.lineTo(end)
    sketch.stroke(path, colour, width)
    sketch.line([end + QPointF(-4 * way, -3), end, end + QPointF(-4 * way, 3)], colour, width)


def formulas(sketch: Sketch, area: QRectF, lines: Sequence[Sequence[str]], bold: int | None = -1) -> None:
    """Lines of working on a panel, their cells in columns. Line `bold` is the result. Long lines shrink."""
    c = sketch.colours
    sketch.box(area, tint(c.muted, 0.07), radius=8)
    inner, heavy = area.adjusted(12, 6, -12, -6), None if bold is None else bold % len(lines)
    height = min(24, inner.height() / len(lines))
    for size in range(14, 8, -1):
        widths = [[text_width(cell, size, row == heavy) for cell in line] for row, line in enumerate(lines)]
        # A line's last cell may run on under later columns.
        stops = [0.0]
        for column in range(max(map(len, lines)) - 1):
            stops.append(stops[-1] + 12 + max(line[column] for line in widths if len(line) > column + 1))
        if max(stops[len(line) - 1] + line[-1] for line in widths) <= inner.width():
            break
    top = inner.center().y() - height * len(lines) / 2
    for row, line in enumerate(lines):
        for stop, cell in zip(stops, line, strict=False):
            place = QRectF(inner.left() + stop, top + row * height, inner.width() - stop, height)
            sketch.text(place, cell, c.text, size, row == heavy, LEFT)


def bar(sketch: Sketch, area: QRectF, share: float, colour: str, text: str, room: float = 44) -> None:
    """A bar on its track, with `text` in the last `room` of the area."""
    track = QRectF(area.left(), area.center().y() - 5, area.width() - room, 10)
    sketch.box(track, sketch.colours.subtle, radius=3)
    sketch.box(QRectF(track.left(), track.top(), max(1.5, track.width() * share), 10), colour, radius=3)
    sketch.text(right_of(track, room - 6), text, align=RIGHT)


def progress_chart(sketch: Sketch, area: QRectF, title: str, curves: Mapping[str, Sequence[float]]) -> None:
    """Probabilities after 0, 1, 2, ... rounds of updates. `curves` is keyed by colour."""
    c, rounds = sketch.colours, max(map(len, curves.values())) - 1
    sketch.text(QRectF(area.left(), area.top(), area.width(), 16), title, size=12, bold=True, align=LEFT)
    plot, span = area.adjusted(24, 26, -38, -18), max(5, rounds)
    for level in (0, 0.5, 1):
        y = plot.bottom() - level * plot.height()
        sketch.line([QPointF(plot.left(), y), QPointF(plot.right(), y)], c.border)
        sketch.text(QRectF(area.left(), y - 6, 19, 12), f"{level:g}", c.muted, 10, align=RIGHT)
    under = QRectF(plot.left(), plot.bottom() + 5, plot.width(), 13)
    sketch.text(under, tr("Rounds so far: {count}", count=rounds), c.muted, 11)
    label_y = plot.top() - 14
    for colour, values in sorted(curves.items(), key=lambda curve: -curve[1][-1]):
        points = [
            QPointF(plot.left() + plot.width() * at / span, plot.bottom() - plot.height() * value)
            for at, value in enumerate(values)
        ]
        sketch.line(points, colour, 2)
        for point in points if rounds <= 25 else points[-1:]:
            sketch.dot(point, 2.6, colour)
        label_y = max(points[-1].y(), label_y + 14)
        sketch.text(
            QRectF(points[-1].x() + 6, label_y - 7, 34, 14), number(values[-1]), colour, 12, True, LEFT
        )
