"""The list of words that drops from a box while one types."""

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QListWidget, QWidget

from wordlab_gui.widgets.text import elided_label


class Completions(QListWidget):
    """It floats over the box's window. A popup would grab the mouse, and swallow the click that closes it."""

    def __init__(self, box: QWidget) -> None:
        super().__init__(box)
        self._box = box
        self.setObjectName("completions")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTextElideMode(Qt.TextElideMode.ElideRight)
        self.note = elided_label(role="caption")
        self.note.setParent(self)
        self.hide()
        box.destroyed.connect(self.deleteLater)

    @property
    def word(self) -> str | None:
        """The word that the user has moved to."""
        return self.currentItem().text() if self.isVisible() and self.currentRow() >= 0 else None

    def offer(self, words: list[str], note: str = "") -> None:
        """Show these under the box, or above it where that has more room. None of them is current."""
        self.clear()
        self.addItems(words)
        if not words:
            self.dismiss()
            return
        box, window = self._box, self._box.window()
        self.setParent(window)
        self.ensurePolished()
        corner = box.mapTo(window, QPoint())
        above, below = corner.y(), window.height() - corner.y() - box.height()
        heading = self.fontMetrics().height() + 6 if note else 0
        self.note.setText(note)
        self.note.setGeometry(8, 1, box.width() - 12, heading)
        self.setViewportMargins(0, heading, 0, 0)
        height = min(heading + len(words) * self.sizeHintForRow(0) + 2 * self.frameWidth(), max(above, below))
        top = above + box.height() if height <= below else above - height
        self.setGeometry(corner.x(), top, box.width(), height)
        self.show()
        self.raise_()
        window.windowHandle().installEventFilter(self)

    def dismiss(self) -> None:
        if not self.isHidden():
            self.hide()
            if handle := self.window().windowHandle():
                handle.removeEventFilter(self)

    def step(self, rows: int) -> None:
        """Move through the list. Moving past either end returns to the typed text."""
        self.setCurrentRow((self.currentRow() + 1 + rows) % (self.count() + 1) - 1)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not watched.isWindowType():
            return super().eventFilter(watched, event)
        if isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseButtonPress:
            if not self.geometry().contains(event.position().toPoint()):
                self.dismiss()
        elif event.type() == QEvent.Type.Resize:
            self.dismiss()
        return False
