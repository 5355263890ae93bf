"""A short list of words, each with a bar and a figure."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from wordlab_gui.app import theme
from wordlab_gui.widgets.text import elided_name, tooltip


class WordBar(NamedTuple):
    word: str  # what a click reports
    length: float  # of the bar, from 0 to 1
    figure: str = ""  # at the right: "0.82"
    shown: str = ""  # in place of the word, such as its usual form
    colour: str = ""  # in place of the list's
    tip: str = ""


class WordList(QWidget):
    """As tall as its rows, and at least `rows` tall. Connect `clicked` to `state.select_word`."""

    clicked = Signal(str)

    def __init__(self, rows: int = 0) -> None:
        super().__init__()
        self.bars: list[WordBar] = []
        self._colour, self._least_rows, self._current = "", rows, -1
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def set_bars(self, bars: Iterable[WordBar], colour: str = "") -> None:
        before, self.bars, self._colour = len(self.bars), list(bars), colour
        if len(self.bars) != before:
            self._current = -1
            self.updateGeometry()
        self.update()

    @property
    def row_height(self) -> int:
        return self.fontMetrics().height() + 8

    def sizeHint(self) -> QSize:
        return QSize(140, self.row_height * max(len(self.bars), self._least_rows))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, metrics, align = theme.colours(), self.fontMetrics(), Qt.AlignmentFlag
        figures = max((metrics.horizontalAdvance(bar.figure) for bar in self.bars), default=0)
        longest = self.width() - (figures + 11 if figures else 0)  # the figures have a column to themselves
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number, bar in enumerate(self.bars):
                area = QRectF(0, number * self.row_height + 1, self.width(), self.row_height - 2)
                painter.setPen(Qt.PenStyle.NoPen)
                if number == self._current:
                    painter.setBrush(QColor(colours.subtle))
                    painter.drawRoundedRect(area, 4, 4)
                painter.setBrush(theme.translucent(bar.colour or self._colour or colours.accent, 0.22))
                unfilled = area.width() - longest * min(max(0.0, bar.length), 1.0)
                painter.drawRoundedRect(area.adjusted(0, 0, -unfilled, 0), 4, 4)
                area.adjust(6, 0, -6, 0)
                painter.setPen(QColor(colours.muted))
                painter.drawText(area, align.AlignRight | align.AlignVCenter, bar.figure)
                room = int(area.width()) - metrics.horizontalAdvance(bar.figure) - 4
                shown = elided_name(
                    metrics, bar.shown or bar.word, (b.shown or b.word for b in self.bars), room
                )
                painter.setPen(QColor(colours.text))
                painter.drawText(area, align.AlignLeft | align.AlignVCenter, shown)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(int(event.position().y() // self.row_height))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and self._current >= 0:
            self.clicked.emit(self.bars[self._current].word)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and self.bars:
            self._point_at((self._current + (1 if event.key() == Qt.Key.Key_Down else -1)) % len(self.bars))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and self._current >= 0:
            self.clicked.emit(self.bars[self._current].word)
        else:
            super().keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut, QEvent.Type.Leave):
            self._point_at(0 if event.type() == QEvent.Type.FocusIn else -1)
        return super().event(event)

    def _point_at(self, number: int) -> None:
        self._current = number if 0 <= number < len(self.bars) else -1
        self.setToolTip(tooltip(self.bars[number].tip) if self._current >= 0 else "")
        self.setCursor(
            Qt.CursorShape.PointingHandCursor if self._current >= 0 else Qt.CursorShape.ArrowCursor
        )
        self.update()
