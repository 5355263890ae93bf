"""A word's rate in each year, group or category, as columns."""

import re
from math import ceil
from os.path import commonprefix

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from wordlab.analysis.evidence.distribution import GroupFrequency
from wordlab.messages import tr
from wordlab_gui.app import theme
from wordlab_gui.widgets.text import tooltip

_WIDEST_COLUMN = 56  # pixels
_SHORT_SCALE = 12  # places; a longer scale has only round numbers as labels


def describe_share(share: GroupFrequency) -> str:
    return tr(
        "{name}: {rate:,.1f} per million tokens. Hits: {hits:,}, in {documents:,} of {total:,} documents.",
        name=share.name,
        rate=share.per_million,
        hits=share.hits,
        documents=share.documents,
        total=share.all_documents,
    )


def telling_parts(names: list[str]) -> list[str]:
    """Without the words that all begin or end with, such as those of speech-1790.txt."""
    start = len(re.sub(r"[^\W_]+$", "", commonprefix(names)))  # noqa: RUF071
    end = len(re.sub(r"[^\W_]+$", "", commonprefix([name[::-1] for name in names])))  # noqa: RUF071
    return [name[start : len(name) - end] or name for name in names]


class ShareChart(QWidget):
    """Whole numbers, such as years, stand at their places on a scale. Other names stand side by side."""

    clicked = Signal(int)

    def __init__(self, height: int) -> None:
        super().__init__()
        self.shares: list[GroupFrequency] = []
        self._places: np.ndarray = np.zeros(0)
        self._on_scale, self._current, self._height = False, -1, height
        self.setMouseTracking(True)

    def set_shares(self, shares: list[GroupFrequency]) -> None:
        self.shares, self._current = shares, -1
        numbers = [int(share.name) for share in shares if share.name.isdecimal() and len(share.name) < 5]
        on_scale = _SHORT_SCALE < len(numbers) == len(shares) and numbers == sorted(set(numbers))
        self._places = np.array(numbers) if on_scale else np.arange(len(shares))
        self._on_scale = on_scale
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(140, self._height)

    def minimumSizeHint(self) -> QSize:
        return QSize(60, self._height)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.shares:
            return
        colours, align, (area, step, middles) = theme.colours(), Qt.AlignmentFlag, self._layout()
        top, width = self._top(), min(max(0.8 * step, 0.7), _WIDEST_COLUMN)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            line = painter.fontMetrics().height()
            for share_of_top in (0, 0.5, 1):
                y = area.bottom() - share_of_top * area.height()
                painter.setPen(QColor(colours.border))
                painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
                painter.setPen(QColor(colours.muted))
                place = QRectF(0, y - line / 2, area.left() - 4, line)
                painter.drawText(place, align.AlignRight | align.AlignVCenter, f"{share_of_top * top:,.7g}")
            for number, (share, middle) in enumerate(zip(self.shares, middles, strict=True)):
                height = area.height() * share.per_million / top
                colour = colours.warning if number == self._current else colours.accent
                painter.fillRect(
                    QRectF(middle - width / 2, area.bottom() - height, width, height), QColor(colour)
                )
            for middle, room, name in self._labels(step, middles):
                text = painter.fontMetrics().elidedText(name, Qt.TextElideMode.ElideRight, int(room) - 4)
                size = painter.fontMetrics().horizontalAdvance(text) + 2
                left = min(middle - size / 2, self.width() - size)
                painter.drawText(QRectF(left, area.bottom() + 2, size, line), align.AlignCenter, text)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.shares:
            self._current = int(np.abs(self._layout()[2] - event.position().x()).argmin())
            self.setToolTip(tooltip(describe_share(self.shares[self._current])))
            self.setCursor(Qt.CursorShape.PointingHandCursor)
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        if self.shares and event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit(self._current)

    def leaveEvent(self, event: QEvent) -> None:
        self._current = -1
        self.update()

    def _top(self) -> float:
        """A round number at or above the highest rate."""
        highest = max(share.per_million for share in self.shares) or 1
        unit = 10 ** np.floor(np.log10(highest))
        return float(
            unit
            * next(each for each in (1, 1.2, 1.6, 2, 3, 4, 5, 6, 8, 10) if each * unit >= highest * 0.9999)
        )

    def _layout(self) -> tuple[QRectF, float, np.ndarray]:
        """The plot's area, the width of one place, and the middle of each column."""
        metrics = self.fontMetrics()
        left = max(metrics.horizontalAdvance(f"{self._top() * each:,.7g}") for each in (0.5, 1)) + 8
        area = QRectF(self.rect()).adjusted(left, metrics.height() / 2, -2, -metrics.height() - 3)
        step = max(area.width(), 1) / (self._places[-1] - self._places[0] + 1)
        return area, step, area.left() + (self._places - self._places[0] + 0.5) * step

    def _labels(self, step: float, middles: np.ndarray) -> list[tuple[float, float, str]]:
        """The middle, the room and the text of each label that fits."""
        needed = self.fontMetrics().horizontalAdvance("0000000") / step  # places
        if not self._on_scale:
            every = ceil(needed) if needed > 1.5 else 1
            names = [share.name for share in self.shares]
            if max(map(self.fontMetrics().horizontalAdvance, names[::every])) > every * step - 4:
                names = telling_parts(names)
            return [(x, every * step, name) for x, name in list(zip(middles, names, strict=True))[::every]]
        every = next(
            (each * 10**power for power in range(4) for each in (1, 2, 5) if each * 10**power >= needed),
            10**4,
        )
        first, last = int(self._places[0]), int(self._places[-1])
        numbers = range(-(-first // every) * every, last + 1, every)
        return [(middles[0] + (number - first) * step, every * step, str(number)) for number in numbers]
