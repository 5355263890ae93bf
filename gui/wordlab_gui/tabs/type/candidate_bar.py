"""The row of candidates at the caret."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QFontMetrics, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from wordlab.messages import tr
from wordlab_gui.app import theme

_PADDING, _RIM, _ARROW = 9, 4, 20  # pixels: within a candidate, round them all, and of a page arrow


class BarEntry(NamedTuple):
    text: str
    corrected: bool = False  # marked by a dotted line
    note: str = ""  # in small letters; only the first on the page is shown, if there is room


class CandidateBar(QWidget):
    """It floats over its parent and never takes the focus."""

    chosen = Signal(int)
    pointed_at = Signal(int)
    page_turned = Signal(int)  # -1 or 1
    menu_requested = Signal(int, QPoint)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.texts: Sequence[str] = ()
        self.entries: Sequence[BarEntry] = ()
        self._notes: list[str] = []
        self.cells: list[QRect] = []
        self._keys: list[str] = []
        self._arrows: dict[int, QRect] = {}
        self._can_turn = (False, False)
        self._highlighted, self._hovered = 0, -1
        self._key_font = theme.font(0.85)
        self.setFont(theme.font(1.25))
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(tr("Candidates"))
        self.hide()

    def set_candidates(
        self, entries: Sequence[BarEntry], highlighted: int, can_turn: tuple[bool, bool] | None
    ) -> None:
        """With `can_turn` they are conversions, which digits choose. Without, Tab takes the first."""
        texts = self.texts = [entry.text for entry in entries]
        self.entries, self._highlighted, self._can_turn = entries, highlighted, can_turn or (False, False)
        self._keys = [str(n + 1) if can_turn else "" if n else tr("Tab") for n in range(len(texts))]
        self.setAccessibleDescription(", ".join(texts))

    def place(self, caret: QRect, room: QRect) -> None:
        """Under the caret, or over it near the bottom, and always within the room."""
        metrics = self.fontMetrics()
        widths = [
            metrics.horizontalAdvance(text) + self._key_width(key) + 2 * _PADDING + 2
            for text, key in zip(self.texts, self._keys, strict=True)
        ]
        arrows = 2 * _ARROW * any(self._can_turn)
        self._notes = [""] * len(widths)
        if (noted := next((n for n, entry in enumerate(self.entries) if entry.note), None)) is not None:
            note = self.entries[noted].note
            if sum(widths) + self._key_width(note) + arrows + 2 * _RIM <= room.width():
                self._notes[noted] = note
                widths[noted] += self._key_width(note)
        while (excess := sum(widths) + arrows + 2 * _RIM - room.width()) > 0 and widths:
            widest = max(range(len(widths)), key=lambda n: widths[n] / (3 if n == self._highlighted else 1))
            widths[widest] -= min(excess, 10)
        left, height = _RIM, metrics.height() + 10
        self.cells = []
        for width in widths:
            self.cells.append(QRect(left, _RIM, width, height))
            left += width
        self._arrows = {-1: QRect(left, _RIM, _ARROW, height), 1: QRect(left + _ARROW, _RIM, _ARROW, height)}
        width, height = left + arrows + _RIM, height + 2 * _RIM
        x = max(room.left(), min(caret.left() - _RIM - _PADDING, room.right() + 1 - width))
        y = caret.bottom() + 5 if caret.bottom() + 5 + height <= room.bottom() else caret.top() - 4 - height
        self.setGeometry(x, y, width, height)
        self.setVisible(bool(self.texts) and caret.bottom() > room.top() and caret.top() < room.bottom())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, middle = theme.colours(), Qt.AlignmentFlag.AlignVCenter
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(colours.border))
            painter.setBrush(QColor(colours.window))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
            for number, (cell, text, key) in enumerate(zip(self.cells, self.texts, self._keys, strict=True)):
                lit = number == self._highlighted
                if lit or number == self._hovered:
                    painter.setPen(Qt.PenStyle.NoPen)
                    painter.setBrush(QColor(colours.accent if lit else colours.accent_soft))
                    painter.drawRoundedRect(cell, 5, 5)
                area = cell.adjusted(_PADDING, 0, -_PADDING, 0)
                painter.setFont(self._key_font)
                painter.setPen(theme.translucent(colours.on_accent, 0.75) if lit else QColor(colours.muted))
                if key.isdigit():
                    painter.drawText(area, middle, key)
                    area.setLeft(area.left() + self._key_width(key))
                else:
                    painter.drawText(area, middle | Qt.AlignmentFlag.AlignRight, key)
                    area.setRight(area.right() - self._key_width(key))
                painter.drawText(area, middle | Qt.AlignmentFlag.AlignRight, self._notes[number])
                painter.setFont(self.font())
                painter.setPen(QColor(colours.on_accent if lit else colours.text))
                shown = self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideLeft, area.width())
                painter.drawText(area, middle, shown)
                if self.entries[number].corrected:
                    ink = QColor(colours.on_accent if lit else colours.warning)
                    painter.setPen(QPen(ink, 2, Qt.PenStyle.DotLine))
                    right = area.left() + self.fontMetrics().horizontalAdvance(shown)
                    painter.drawLine(area.left(), cell.bottom() - 2, right, cell.bottom() - 2)
            for (direction, area), possible in zip(self._arrows.items(), self._can_turn, strict=True):
                painter.setPen(QColor(colours.text if possible else colours.border))
                painter.drawText(
                    area.translated(0, -1),
                    Qt.AlignmentFlag.AlignCenter,
                    "‹›"[direction > 0] * any(self._can_turn),
                )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        before, self._hovered = self._hovered, self._cell_at(event.position().toPoint())
        if self._hovered not in (before, -1):
            self.pointed_at.emit(self._hovered)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._hovered = -1
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position().toPoint()
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if (number := self._cell_at(point)) >= 0:
            self.chosen.emit(number)
        elif direction := next((way for way, area in self._arrows.items() if area.contains(point)), 0):
            self.page_turned.emit(direction)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if (number := self._cell_at(event.pos())) >= 0:
            self.menu_requested.emit(number, event.globalPos())

    def _cell_at(self, point: QPoint) -> int:
        return next((number for number, cell in enumerate(self.cells) if cell.contains(point)), -1)

    def _key_width(self, key: str) -> int:
        return QFontMetrics(self._key_font).horizontalAdvance(key) + (5 if key.isdigit() else 9) if key else 0
