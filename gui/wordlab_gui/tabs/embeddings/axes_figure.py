"""Words on a labelled scale, or on two."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from wordlab.analysis.curves import round_values
from wordlab.analysis.vectors.axes import WordAxis
from wordlab.messages import tr
from wordlab_gui.app import theme
from wordlab_gui.widgets.figure import Align, Figure, around, draw_dot
from wordlab_gui.widgets.page_geometry import LabelBox, LabelSheet

_MOST_DOTS, _MOST_LABELS, _NAMED = 5000, 300, 5


class Placed(NamedTuple):
    axes: list[WordAxis]  # across, and perhaps up
    rows: list[int]
    positions: np.ndarray  # (rows, axes)
    own: bool  # the words are the user's


class AxesFigure(Figure):
    shown: Placed

    def draw(self, painter: QPainter) -> None:
        colours, (axes, rows, positions, own) = theme.colours(), self.shown
        space, line = axes[0].space, self.small.height
        title = ", ".join(f"{space.form(axis.low[0])} → {space.form(axis.high[0])}" for axis in axes)
        caption = tr("{model}. The means of the two ends' words lie at −1 and +1.", model=self.run.name)
        if not own:
            caption += " " + tr(
                "These are the common words that lie furthest out; a word list takes their place."
            )
        top = self.draw_heading(painter, title, caption)
        notes, width = "\n".join(map(describe_agreement, axes)), self.width() - 16
        foot = self.height() - self.small.wrapped_height(notes, width) - 4
        self.small.wrap(painter, QPointF(8, foot), width, notes, colours.muted)
        frame = QRectF(QPointF(8, top), QPointF(self.width() - 8, foot - 2 * line - 14))
        if len(axes) > 1:
            frame.adjust(2.5 * line, line + 4, 0, 0)
        positions = positions[:_MOST_DOTS]
        x = self._draw_across(painter, frame, axes[0], positions[:, 0])
        if len(axes) > 1:
            y = self._draw_up(painter, frame, axes[1], positions[:, 1])
            points = self._label_scatter(painter, frame, x, y)
        else:
            points = self._label_lanes(painter, frame, x)
        for point, side in zip(points, positions[:, 0], strict=True):
            draw_dot(painter, point, 3.5, theme.model_colour(3 if side < 0 else 0))
        if len(self.words) < len(rows):
            text = tr("{count:,} of {total:,} labelled", count=len(self.words), total=len(rows))
            area = QRectF(8, frame.bottom() + line + 6, width, line)
            self.small.write(painter, area, text, colours.muted, Align.AlignHCenter)

    def _label_scatter(self, painter: QPainter, frame: QRectF, x: np.ndarray, y: np.ndarray) -> list[QPointF]:
        space, colour = self.shown.axes[0].space, theme.colours().text
        sheet = LabelSheet(self.width(), int(frame.bottom()))
        sheet.reserve(LabelBox(0, 0, self.width(), frame.top()))
        points = [QPointF(*point) for point in zip(x.tolist(), y.tolist(), strict=True)]
        for point in points:
            sheet.reserve(around(point, 3))
        for row, point in zip(self.shown.rows[:_MOST_LABELS], points, strict=False):
            self.draw_label(painter, sheet, point, space.word(row), space.form(row), self.plain, colour)
        return points

    def _label_lanes(self, painter: QPainter, frame: QRectF, x: np.ndarray) -> list[QPointF]:
        """Height only keeps the labels apart. Later words that find no room are dots on the scale."""
        space, colour, high = self.shown.axes[0].space, theme.colours().text, self.plain.height
        count = max(1, min(len(x), int((frame.height() - 8) / high)))
        lanes: list[list[tuple[float, float]]] = [[] for _ in range(count)]  # the spans that are taken
        points = [QPointF(place, frame.bottom() - 3) for place in x.tolist()]
        ranks = np.argsort(np.argsort(x)).tolist()
        for row, point, rank in zip(self.shown.rows[:_MOST_LABELS], points, ranks, strict=False):
            wide = self.plain.size(space.form(row))[0]
            left = point.x() + 4 if point.x() + 4 + wide < self.width() else point.x() - 4 - wide
            start, stop = min(left, point.x() - 6), max(left + wide, point.x() + 6)
            for lane in ((rank + step) % count for step in range(count)):
                if all(stop <= low or up <= start for low, up in lanes[lane]):
                    lanes[lane].append((start, stop))
                    point.setY(frame.top() + (lane + 0.5) * (frame.height() - 8) / count)
                    box = LabelBox(left, point.y() - high / 2, wide, high)
                    self.draw_word(painter, box, space.word(row), space.form(row), self.plain, colour)
                    break
        return points

    def _draw_across(
        self, painter: QPainter, frame: QRectF, axis: WordAxis, values: np.ndarray
    ) -> np.ndarray:
        """Returns the values' pixels."""
        colours, line, (low, high) = theme.colours(), self.small.height, _span(values)
        scale = (frame.width() - 5 * line) / (high - low)
        zero = frame.left() + line - low * scale
        for value in round_values(low, high, 8):
            x = zero + value * scale
            painter.fillRect(QRectF(x - 0.5, frame.top(), 1, frame.height()), _rule_colour(value))
            area = QRectF(x - 30, frame.bottom() + 2, 60, line)
            self.small.write(painter, area, _tick(value), colours.muted, Align.AlignHCenter)
        half = QRectF(frame.left(), frame.bottom() + line + 6, frame.width() * 0.38, line)
        self.strong.write(painter, half, f"← {pole_name(axis, axis.low)}", theme.model_colour(3))
        half.moveRight(frame.right())
        self.strong.write(
            painter, half, f"{pole_name(axis, axis.high)} →", theme.model_colour(0), Align.AlignRight
        )
        return zero + values * scale

    def _draw_up(self, painter: QPainter, frame: QRectF, axis: WordAxis, values: np.ndarray) -> np.ndarray:
        colours, line, (low, high) = theme.colours(), self.small.height, _span(values)
        scale = (frame.height() - 2 * line) / (high - low)
        zero = frame.top() + line + high * scale
        for value in round_values(low, high, 6):
            y = zero - value * scale
            painter.fillRect(QRectF(frame.left(), y - 0.5, frame.width(), 1), _rule_colour(value))
            area = QRectF(0, y - line / 2, frame.left() - 4, line)
            self.small.write(painter, area, _tick(value), colours.muted, Align.AlignRight)
        names = f"↑ {pole_name(axis, axis.high)}    ↓ {pole_name(axis, axis.low)}"
        self.strong.write(
            painter, QRectF(8, frame.top() - line - 4, frame.right(), line), names, colours.text
        )
        return zero - values * scale


def pole_name(axis: WordAxis, rows: list[int]) -> str:
    return ", ".join(map(axis.space.form, rows[:3])) + "…" * (len(rows) > 3)


def describe_agreement(axis: WordAxis) -> str:
    form, agreement, misplaced = axis.space.form, axis.pair_agreement(), axis.misplaced()
    if misplaced is None:
        return tr("One word at an end makes an unreliable axis. Add more pairs.")
    total = len(axis.low) + len(axis.high)
    text = tr(
        "Left out in turn, {count} of the ends' {total} words land on their own side.",
        count=total - len(misplaced),
        total=total,
    )
    if misplaced:
        text += " " + tr("Misplaced: {words}.", words=pole_name(axis, misplaced))
    if agreement is not None:
        weakest = np.argsort(agreement)[:_NAMED]
        pairs = ", ".join(
            f"{form(axis.low[n])}→{form(axis.high[n])}\u00a0{agreement[n]:.2f}" for n in weakest
        )
        text += " " + tr(
            "A pair's cosine with the others averages {mean:.2f}; weakest first: {pairs}.",
            mean=agreement.mean(),
            pairs=pairs,
        )
    return text


def _span(values: np.ndarray) -> tuple[float, float]:
    """The scale always shows something of both sides."""
    return min(-0.25, float(values.min())), max(0.25, float(values.max()))


def _tick(value: float) -> str:
    return f"{value:+g}".replace("-", "−") if value else "0"


def _rule_colour(value: float) -> QColor:
    return QColor(theme.colours().subtle if value else theme.colours().muted)
