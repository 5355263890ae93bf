"""The widget that shows a scene and answers the mouse and the keyboard."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from wordlab.messages import tr
from wordlab_gui.app import theme
from wordlab_gui.tabs.tree.camera import Camera, Stretch
from wordlab_gui.tabs.tree.drawing import ROOMY, TreeDrawing
from wordlab_gui.tabs.tree.strips import LIKELIEST_HEIGHT, PATH_HEIGHT, draw_likeliest, draw_path
from wordlab_gui.widgets.sketch import Sketch
from wordlab_gui.widgets.text import tooltip
from wordlab_gui.widgets.tree_scene import Scene

_MARGIN = 10


class TreeView(QWidget):
    word_clicked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.scene: Scene | None = None
        self.sketch: Sketch | None = None  # of the last frame
        self.camera = Camera(self)
        self.camera.moved.connect(self.update)
        self._word = ""
        self._message = ""
        self._hovered: int | None = None
        self._pressed: QPointF | None = None  # where the pointer last was while its button is down
        self._dragged = False
        self._scale = theme.scaled(100) / 100  # the widget's pixels for each of the drawing's
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Huffman tree"))
        self.setMinimumSize(theme.scaled(420), max(380, theme.scaled(300)))

    def show_scene(self, scene: Scene | None, message: str = "") -> None:
        """Show a scene, or a message in its place. The camera stays where it is if the tree is the same."""
        same_tree = scene and self.scene and scene.layout is self.scene.layout
        self.scene, self._message = scene, message
        if not same_tree:
            self._hovered = self.sketch = None
            self._limit_zoom()
            self.camera.jump(Stretch())
        self.update()

    def light(self, word: str) -> None:
        self._word = word
        self.update()

    def reveal(self, word: str) -> None:
        """Move smoothly to a word."""
        if self.scene and (leaf := self.scene.leaf_of(word)) is not None:
            self._approach(self.scene.layout.tree.node_of(leaf))

    def zoom(self, factor: float) -> None:
        self.camera.glide(self.camera.zoomed(factor))

    def fit(self) -> None:
        self.camera.glide(Stretch())

    @property
    def _page(self) -> QRectF:
        return QRectF(0, 0, self.width() / self._scale, self.height() / self._scale)

    @property
    def _tree_area(self) -> QRectF:
        above = LIKELIEST_HEIGHT if self.scene and self.scene.prediction else 0
        return self._page.adjusted(_MARGIN, 6 + above, -_MARGIN, -PATH_HEIGHT - 14)

    def _limit_zoom(self) -> None:
        if self.scene:
            self.camera.closest = self.scene.layout.level_widths[-1] * self._tree_area.width() / ROOMY

    def _approach(self, node: int) -> None:
        """An inner node comes to fill the view. A leaf comes close enough to be read."""
        assert self.scene
        layout = self.scene.layout
        slots = 1 if layout.leaf_at(node) is None else self._tree_area.width() / ROOMY
        self.camera.glide(self.camera.centred(layout.centre(node), layout.widths[node] * slots))

    def _node_at(self, point: QPointF) -> int | None:
        return self.sketch.spot_at(point / self._scale) if self.sketch else None

    def _hover(self, node: int | None) -> None:
        if node != self._hovered:
            self._hovered = node
            self.update()
        self.setCursor(Qt.CursorShape.OpenHandCursor if node is None else Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.scale(self._scale, self._scale)
            self.sketch = sketch = Sketch(painter)
            if self.scene is None:
                sketch.text(self._page, self._message, sketch.colours.muted, 13)
                return
            area, selected = self._tree_area, self.scene.leaf_of(self._word)
            TreeDrawing(sketch, self.scene, area, self.camera.stretch, selected).draw(self._hovered)
            if self.scene.prediction:
                draw_likeliest(sketch, self.scene, area.translated(0, -LIKELIEST_HEIGHT), selected)
            draw_path(
                sketch,
                self.scene,
                area.translated(0, area.height() + 8),
                self._word,
                not self.property("saving"),
            )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._limit_zoom()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            node = self._node_at(QPointF(event.pos()))
            details = self.scene.describe(node) if self.scene and node is not None else ""
            QToolTip.showText(event.globalPos(), tooltip(details), self)
            return True
        return super().event(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed, self._dragged = event.position(), False

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None:
            self._hover(self._node_at(event.position()))
            return
        shift = event.position() - self._pressed
        if self._dragged or shift.manhattanLength() >= QApplication.startDragDistance():
            self._pressed, self._dragged, self._hovered = event.position(), True, None
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
            self.camera.jump(self.camera.panned(-shift.x() / self._scale / self._tree_area.width()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        clicked, self._pressed = self._pressed is not None and not self._dragged, None
        node = self._node_at(event.position())
        self._hover(node)
        if clicked and self.scene and node is not None:
            if (leaf := self.scene.layout.leaf_at(node)) is None:
                self._approach(node)
            else:
                self.word_clicked.emit(self.scene.word(leaf))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not self.camera.moving and (node := self._node_at(event.position())) is not None:
            self._approach(node)

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn, area, self._hovered = event.angleDelta(), self._tree_area, None
        if abs(turn.x()) > abs(turn.y()):
            self.camera.jump(self.camera.panned(-turn.x() / 1200))
        else:
            anchor = (event.position().x() / self._scale - area.left()) / area.width()
            self.camera.jump(self.camera.zoomed(2 ** (turn.y() / 300), anchor))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        if key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal, Qt.Key.Key_Down):
            self.zoom(2)
        elif key in (Qt.Key.Key_Minus, Qt.Key.Key_Up):
            self.zoom(0.5)
        elif key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.camera.glide(self.camera.panned(-0.25 if key == Qt.Key.Key_Left else 0.25))
        elif key in (Qt.Key.Key_0, Qt.Key.Key_Home):
            self.fit()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.reveal(self._word)
        else:
            super().keyPressEvent(event)
