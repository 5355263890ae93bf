"""Sentences drawn as rows of tokens, each in its own chip."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from wordlab.corpus.text.tokeniser import is_word
from wordlab_gui.app import theme

_PADDING, _GAP, _SENTENCE_GAP, _INDENT = 5, 3, 5, 10  # pixels


class Chip(NamedTuple):
    token: str
    shown: str  # elided, if it is wider than the view
    area: QRectF


class TokenView(QAbstractScrollArea):
    """A bar down the left side spans each sentence."""

    chosen = Signal(str)

    def __init__(self, clickable: bool = False) -> None:
        super().__init__()
        self.sentences: Sequence[Sequence[str]] = ()
        self.chips: list[Chip] = []
        self._bars: list[QRectF] = []
        self._selected = ""
        self._hovered: Chip | None = None
        self._clickable = clickable
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)  # so that the width is steady
        self.viewport().setMouseTracking(clickable)

    def set_sentences(self, sentences: Sequence[Sequence[str]]) -> None:
        self.sentences = sentences
        self._lay_out()
        self.verticalScrollBar().setValue(0)

    def select(self, token: str) -> None:
        self._selected = token
        self.viewport().update()

    def sizeHint(self) -> QSize:
        return QSize(300, 120)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, top = theme.colours(), self.verticalScrollBar().value()
        visible = QRectF(event.rect()).translated(0, top)
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), QColor(colours.surface))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(0, -top)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.translucent(colours.accent, 0.45))
            for bar in filter(visible.intersects, self._bars):
                painter.drawRoundedRect(bar, 1.5, 1.5)
            for chip in (chip for chip in self.chips if visible.intersects(chip.area)):
                fill, ink = colours.subtle, colours.text if is_word(chip.token) else colours.muted
                if chip.token == self._selected:
                    fill, ink = colours.accent, colours.on_accent
                elif chip is self._hovered:
                    fill = colours.accent_soft
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(fill))
                painter.drawRoundedRect(chip.area, 4, 4)
                painter.setPen(QColor(ink))
                painter.drawText(chip.area, Qt.AlignmentFlag.AlignCenter, chip.shown)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self._chip_at(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (chip := self._chip_at(event.position())):
            self.chosen.emit(chip.token)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def _hover(self, chip: Chip | None) -> None:
        if chip is not self._hovered:
            self._hovered = chip
            self.viewport().setCursor(
                Qt.CursorShape.PointingHandCursor if chip else Qt.CursorShape.ArrowCursor
            )
            self.viewport().update()

    def _chip_at(self, point: QPointF) -> Chip | None:
        point = point + QPointF(0, self.verticalScrollBar().value())
        return next((chip for chip in self.chips if self._clickable and chip.area.contains(point)), None)

    def _lay_out(self) -> None:
        metrics, right = self.fontMetrics(), self.viewport().width() - _GAP
        height, widest = metrics.height() + 4, max(right - _INDENT - 2 * _PADDING, 20)
        self.chips, self._bars, y = [], [], 0
        for sentence in self.sentences:
            x, top = _INDENT, y
            for token in sentence:
                shown = metrics.elidedText(token[:200], Qt.TextElideMode.ElideRight, widest)
                width = metrics.horizontalAdvance(shown) + 2 * _PADDING
                if x > _INDENT and x + width > right:
                    x, y = _INDENT, y + height + _GAP
                self.chips.append(Chip(token, shown, QRectF(x, y, width, height)))
                x += width + _GAP
            self._bars.append(QRectF(0, top + 1, 3, y + height - top - 2))
            y += height + _GAP + _SENTENCE_GAP
        bar = self.verticalScrollBar()
        bar.setRange(0, max(y - self.viewport().height(), 0))
        bar.setPageStep(self.viewport().height())
        bar.setSingleStep(height)
        self.viewport().update()
