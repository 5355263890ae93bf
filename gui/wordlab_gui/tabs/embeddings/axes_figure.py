"""Words on a labelled scale, or on two."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from wordlab.analysis.vectors.axes import WordAxis
from wordlab.messages import tr
from wordlab_gui.app import theme
from wordlab_gui.widgets.figure import Align, Figure, around, draw_dot
from wordlab_gui.widgets.page_geometry import LEFT, RIGHT, Box, LabelSheet, round_values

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
        y = (
            self._draw_up(painter, frame, axes[1], positions[:, 1])
            if len(axes) > 1
            else self._lanes(frame, x)
        )
        sheet = LabelSheet(self.width(), int(frame.bottom()))
        sheet.reserve(Box(0, 0, self.width(), frame.top()))
        points = [QPointF(*point) for point in zip(x.tolist(), y.tolist(), strict=True)]
        for point in points:
            sheet.reserve(around(point, 3))
        for row, point, side in zip(rows[:_MOST_LABELS], points, positions[:, 0], strict=False):
            sides = [LEFT, RIGHT] if side < 0 else [RIGHT, LEFT]
            self.draw_label(
                painter, sheet, point, space.word(row), space.form(row), self.plain, colours.text, sides
            )
        for point, side in zip(points, positions[:, 0], strict=True):
            draw_dot(painter, point, 3.5, theme.model_colour(3 if side < 0 else 0))
        if len(self.words) < len(rows):
            text = tr("{count:,} of {total:,} labelled", count=len(self.words), total=len(rows))
            area = QRectF(8, frame.bottom() + line + 6, width, line)
            self.small.write(painter, area, text, colours.muted, Align.AlignHCenter)

    def _lanes(self, frame: QRectF, x: np.ndarray) -> np.ndarray:
        """Heights that only keep the labels apart: words that follow on the scale take lanes in turn."""
        lanes = max(1, min(len(x), int(frame.height() / (self.plain.height + 4))))
        return frame.top() + (np.argsort(np.argsort(x)) % lanes + 0.5) * frame.height() / lanes

    def _draw_across(
        self, painter: QPainter, frame: QRectF, axis: WordAxis, values: np.ndarray
    ) -> np.ndarray:
        """Returns the values' pixels."""
        colours, line, reach = theme.colours(), self.small.height, _reach(values)
        scale = (frame.width() / 2 - 2.5 * line) / reach
        for value in round_values(-reach, reach, 8):
            x = frame.center().x() + value * scale
            painter.fillRect(QRectF(x - 0.5, frame.top(), 1, frame.height()), _rule_colour(value))
            area = QRectF(x - 30, frame.bottom() + 2, 60, line)
            self.small.write(painter, area, _tick(value), colours.muted, Align.AlignHCenter)
        half = QRectF(frame.left(), frame.bottom() + line + 6, frame.width() * 0.38, line)
        self.strong.write(painter, half, f"← {pole_name(axis, axis.low)}", theme.model_colour(3))
        half.moveRight(frame.right())
        self.strong.write(
            painter, half, f"{pole_name(axis, axis.high)} →", theme.model_colour(0), Align.AlignRight
        )
        return frame.center().x() + values * scale

    def _draw_up(self, painter: QPainter, frame: QRectF, axis: WordAxis, values: np.ndarray) -> np.ndarray:
        colours, line, reach = theme.colours(), self.small.height, _reach(values)
        scale = (frame.height() / 2 - line) / reach
        for value in round_values(-reach, reach, 6):
            y = frame.center().y() - value * scale
            painter.fillRect(QRectF(frame.left(), y - 0.5, frame.width(), 1), _rule_colour(value))
            area = QRectF(0, y - line / 2, frame.left() - 4, line)
            self.small.write(painter, area, _tick(value), colours.muted, Align.AlignRight)
        names = f"↑ {pole_name(axis, axis.high)}    ↓ {pole_name(axis, axis.low)}"
        self.strong.write(
            painter, QRectF(8, frame.top() - line - 4, frame.right(), line), names, colours.text
        )
        return frame.center().y() - values * scale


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


def _reach(values: np.ndarray) -> float:
    return max(1.0, float(np.abs(values).max()))


def _tick(value: float) -> str:
    return f"{value:+g}".replace("-", "−") if value else "0"


def _rule_colour(value: float) -> QColor:
    return QColor(theme.colours().subtle if value else theme.colours().muted)
