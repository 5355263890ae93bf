"""The widget that shows a slide, in the tab or alone on the screen."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from wordlab_gui.app import theme
from wordlab_gui.tabs.lesson.boxes import Box
from wordlab_gui.tabs.lesson.slide import PAGE, Slide
from wordlab_gui.widgets.sketch import Sketch

Key = Qt.Key
_STEPS = {Key.Key_Right: 1, Key.Key_PageDown: 1, Key.Key_Space: 1, Key.Key_Left: -1, Key.Key_PageUp: -1}
_UPRIGHT = {Key.Key_Down: 1, Key.Key_Up: -1}


class SlideView(QWidget):
    stepped = Signal(int)  # by 1 or −1
    place_chosen = Signal(int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.slide: Slide | None = None
        self.message = ""  # shown while there is no slide
        self.lit = ""  # the key under the pointer
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(400, 225)

    def show_slide(self, slide: Slide | None, message: str = "") -> None:
        self.slide, self.message, self.lit = slide, message, ""
        self.setAccessibleName(slide.step.title if slide else message)
        self.setAccessibleDescription(slide.step.text if slide else "")
        self.update()

    @property
    def placement(self) -> QTransform:
        """From the page's units to the widget's."""
        scale = min(self.width() / PAGE.width(), self.height() / PAGE.height())
        corner = QRectF(self.rect()).center() - PAGE.center() * scale
        return QTransform(scale, 0, 0, scale, corner.x(), corner.y())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            sketch = Sketch(painter)
            sketch.box(QRectF(self.rect()), theme.colours().surface, radius=0 if self.isWindow() else 8)
            painter.setTransform(self.placement, combine=True)
            if self.slide:
                self.slide.paint(sketch, self.lit)
            else:
                sketch.text(PAGE, self.message, sketch.colours.muted, 26)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        boxes, links = self._under(event.position()), self.slide.links if self.slide else set()
        clickable = any(box.place is not None for box in boxes)
        self.setCursor(Qt.CursorShape.PointingHandCursor if clickable else Qt.CursorShape.ArrowCursor)
        self._light(next((key for box in boxes for key in box.keys if key in links), ""))

    def leaveEvent(self, event: QEvent) -> None:
        self._light("")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for box in self._under(event.position()):
            if box.place is not None:
                self.place_chosen.emit(box.place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Down and Up go through the words that can be clicked."""
        key = Key(event.key())
        words = [box for _, box in self.slide.figure.walk() if box.place is not None] if self.slide else []
        if key in _STEPS:
            self.stepped.emit(_STEPS[key])
        elif key in _UPRIGHT and words:
            now = next((at for at, box in enumerate(words) if "w" in box.keys), 0)
            self.place_chosen.emit(words[(now + _UPRIGHT[key]) % len(words)].place)
        else:
            super().keyPressEvent(event)

    def _light(self, key: str) -> None:
        if key != self.lit:
            self.lit = key
            self.update()

    def _under(self, point: QPointF) -> list[Box]:
        return self.slide.under(self.placement.inverted()[0].map(point)) if self.slide else []


class Presentation(SlideView):
    """The slide alone on the screen, with the keys that clickers send."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowFlag(Qt.WindowType.Window)
        self.setWindowTitle("Wordlab")
        self.blank = False

    def start(self, over: QWidget) -> None:
        self.blank = False
        self.setGeometry(over.screen().geometry())
        self.showFullScreen()
        self.activateWindow()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.blank:
            with QPainter(self) as painter:
                painter.fillRect(self.rect(), QColor("black"))
        else:
            super().paintEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, steps = Key(event.key()), _STEPS | _UPRIGHT | {Key.Key_Return: 1, Key.Key_Backspace: -1}
        if key in (Key.Key_Escape, Key.Key_F5):
            self.close()
        elif self.blank or key in (Key.Key_B, Key.Key_Period):
            self.blank = not self.blank
            self.update()
        elif key in steps:
            self.stepped.emit(steps[key])
