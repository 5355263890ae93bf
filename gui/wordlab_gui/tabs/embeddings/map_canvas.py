"""The map's interaction: pan, zoom, hover, click, lasso, and animated moves of the words."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPen,
    QPolygonF,
    QResizeEvent,
    QWheelEvent,
)

from wordlab.analysis.vectors.word_map import WordMap
from wordlab.corpus.corpus import Corpus
from wordlab.messages import tr
from wordlab_gui.app import theme
from wordlab_gui.tabs.embeddings.fields import uses
from wordlab_gui.tabs.embeddings.map_figure import MapFigure
from wordlab_gui.widgets.page_geometry import LabelBox, Viewport, between, inside_polygon, nearest_point

Key = Qt.Key
_FRAME_MS = 33
_MOST_GLIDING = 30_000  # words
_LEAST_ZOOM, _MOST_ZOOM = 0.5, 2000.0
_REVEALING_ZOOM = 16
_PANS = {Key.Key_Left: (60, 0), Key.Key_Right: (-60, 0), Key.Key_Up: (0, 60), Key.Key_Down: (0, -60)}
_ZOOMS = {Key.Key_Plus: 1.4, Key.Key_Equal: 1.4, Key.Key_Minus: 1 / 1.4}


class Focus(NamedTuple):
    """Where the user has panned and zoomed to, whatever the size of the page."""

    middle: np.ndarray  # (2,) a point of the map
    zoom: float  # 1 shows all of it


class MapCanvas(MapFigure):
    caught_changed = Signal()
    dismissed = Signal()  # by a click on nothing, or Escape

    def __init__(self) -> None:
        super().__init__()
        self.lassoing = False  # whether a plain drag draws a lasso
        self.corpus: Corpus | None = None  # whose counts are shown
        self.hovered: int | None = None  # a row
        self.caught_name = ""  # the region's, if `caught` is one
        self.focus: Focus | None = None  # None while the view follows the whole map
        self._held: QPointF | None = None
        self._dragged = False
        self._lasso: list[QPointF] = []
        self._frames_left = 0
        self._glide = QTimer(self, interval=_FRAME_MS)
        self._glide.timeout.connect(self._step)
        self.whole = self._destination = Viewport(np.ones(2), np.zeros(2))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("Map of words"))

    @property
    def gliding(self) -> bool:
        return self._glide.isActive()

    def set_map(self, word_map: WordMap, lit: list[int], frames: int) -> None:
        """Show a map, gliding to it over some frames."""
        if not self.message and word_map.points is self.map.points:  # a glide goes on
            self.map, self.lit = word_map, lit
            self.restyle()
            return
        glides = frames > 1 and not self.message and len(word_map.rows) <= _MOST_GLIDING
        self.points = word_map.starting_points(self.map, self.points) if glides else word_map.points
        self.map, self.lit, self.hovered = word_map, lit, None
        self.set_message("")
        self.restyle()
        self._aim(frames if glides else 1)

    def fit(self, frames: int = 8) -> None:
        """Show the whole map, now and as it changes."""
        self.focus = None
        self._aim(frames)

    def reveal(self) -> None:
        """Zoom to the highlighted words."""
        if places := [place for row in self.lit if (place := self.map.position(row)) is not None]:
            page = LabelBox(self.width() / 5, self.height() / 5, self.width() * 0.6, self.height() * 0.6)
            closest = self.whole.scale[0] * _REVEALING_ZOOM
            self._destination = Viewport.around(self.map.points[places], page, self._stretch, closest)
            self.focus = self._focus_of(self._destination)
            self._aim(10)

    def move_to(self, viewport: Viewport) -> None:
        self.viewport = self._destination = viewport
        self.focus, self.hovered = self._focus_of(viewport), None
        self.update()

    def look_at(self, focus: Focus) -> None:
        scale = self.whole.scale * focus.zoom
        self.move_to(Viewport(scale, self._middle - focus.middle * scale))

    def pan(self, across: float, down: float) -> None:
        if not self.message:
            self.move_to(self.viewport.moved(across, down))

    def zoom(self, factor: float, at: QPointF | None = None) -> None:
        if not self.message:
            at = QPointF(self.rect().center()) if at is None else at
            now = self.viewport.scale[0] / self.whole.scale[0]
            factor = min(max(factor, min(_LEAST_ZOOM / now, 1)), max(_MOST_ZOOM / now, 1))
            self.move_to(self.viewport.zoomed(factor, at.x(), at.y()))

    def catch(self, rows: np.ndarray, name: str = "") -> None:
        self.caught, self.caught_name = rows, name
        if not self.message:
            self.restyle()
        self.caught_changed.emit()

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        if self._lasso:
            painter.setPen(QPen(QColor(theme.colours().accent), 1.5, Qt.PenStyle.DashLine))
            painter.setBrush(theme.translucent(theme.colours().accent, 0.1))
            painter.drawPolygon(QPolygonF(self._lasso))
        elif (
            self.saved_title is None
            and self.hovered is not None
            and (place := self.map.position(self.hovered)) is not None
        ):
            self._draw_card(painter, self.hovered, self.pixel_of(place))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A view that the user has moved keeps its middle and its zoom, so a saved picture shows the same."""
        self._aim(max(self._frames_left, 1))
        if self.focus and not self.message:
            self.look_at(self.focus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(1.0025 ** event.angleDelta().y(), event.position())

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            self.zoom(1 + event.value(), event.position())
            return True
        return super().event(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and not self.message:
            self._held, self._dragged = event.position(), False
            shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._lasso = [self._held] if self.lassoing or shifted else []

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        if self._held is None:
            on_name = self.region_at(at) is not None
            self._hover(None if on_name else self._row_at(at), on_name)
        elif self._dragged or (at - self._held).manhattanLength() > 4:
            moved, self._held, self._dragged = at - self._held, at, True
            if self._lasso:
                self._lasso.append(at)
                self.update()
            else:
                self.pan(moved.x(), moved.y())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._held is None or event.button() != Qt.MouseButton.LeftButton:
            return
        corners, self._held, self._lasso = np.array([(p.x(), p.y()) for p in self._lasso]), None, []
        if not self._dragged and (region := self.region_at(event.position())) is not None and self.level:
            self.catch(self.map.rows[self.level.members == region], self.level.name(self.map.space, region))
        elif not self._dragged:
            row = self._row_at(event.position())
            self.dismissed.emit() if row is None else self.word_clicked.emit(self.map.space.word(row))
        elif len(corners):
            self.catch(self.map.rows[inside_polygon(*self.viewport.pixels(self.points), corners)])

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.zoom(2, event.position())

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Key(event.key())
        if key in _PANS:
            self.pan(*_PANS[key])
        elif key in _ZOOMS:
            self.zoom(_ZOOMS[key])
        elif key in (Key.Key_0, Key.Key_Home):
            self.fit()
        elif key == Key.Key_Escape:
            self.dismissed.emit()
        else:
            super().keyPressEvent(event)

    def _row_at(self, at: QPointF) -> int | None:
        if self.message:
            return None
        if word := self.word_at(at):
            return self.map.space.find(word)
        x, y = self.viewport.pixels(self.points)
        place = nearest_point(np.where(self.shown, x, np.inf), y, (at.x(), at.y()), 7)
        return None if place is None else int(self.map.rows[place])

    def _hover(self, row: int | None, on_name: bool = False) -> None:
        idle = Qt.CursorShape.CrossCursor if self.lassoing else Qt.CursorShape.OpenHandCursor
        self.setCursor(idle if row is None and not on_name else Qt.CursorShape.PointingHandCursor)
        if row != self.hovered:
            self.hovered = row
            self.update()

    def _draw_card(self, painter: QPainter, row: int, point: QPointF) -> None:
        colours, space = theme.colours(), self.map.space
        detail = tr("Rank {rank:,}", rank=row + 1)
        if count := uses(space, row, self.corpus):
            detail = tr("Rank {rank:,}, count {count:,}", rank=row + 1, count=count)
        width = 12 + max(self.strong.size(space.form(row))[0], self.small.size(detail)[0])
        height = 10 + self.strong.height + self.small.height
        left = min(point.x() + 10, self.width() - width - 1)
        top = point.y() - height - 10 if point.y() > height + 10 else point.y() + 14
        painter.setPen(QPen(QColor(colours.text), 1.5))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(point, 6, 6)
        painter.setPen(QColor(colours.border))
        painter.setBrush(QColor(colours.window))
        painter.drawRoundedRect(QRectF(left, top, width, height), 5, 5)
        line = QRectF(left + 8, top + 5, width - 10, self.strong.height)
        self.strong.write(painter, line, space.form(row), colours.text)
        self.small.write(painter, line.translated(0, self.strong.height - 1), detail, colours.muted)

    @property
    def _middle(self) -> np.ndarray:
        return np.array([self.width(), self.height()]) / 2

    def _focus_of(self, viewport: Viewport) -> Focus:
        return Focus(
            (self._middle - viewport.shift) / viewport.scale, viewport.scale[0] / self.whole.scale[0]
        )

    @property
    def _stretch(self) -> float:
        """PCA keeps its distances true. t-SNE's mean less, so it may fill the page."""
        return 1 if self.map.plane else 1.7

    def _aim(self, frames: int) -> None:
        if self.message:
            return
        side = 24 if len(self.map.rows) > 1000 else 60  # room for the outermost labels
        page = LabelBox(side, side / 2, self.width() - 2 * side, self.height() - side)
        self.whole = Viewport.around(self.map.points, page, self._stretch, largest=1000)
        if not self.focus:
            self._destination = self.whole
        self._frames_left = frames
        self._glide.start()
        self._step()

    def _step(self) -> None:
        """Each frame covers a share of the way that is left, so that the glide slows as it ends."""
        if self._frames_left > 1:
            share = 2 / (self._frames_left + 1)
            self.points = between(self.points, self.map.points, share)
            self.viewport = self.viewport.towards(self._destination, share)
        else:
            self.points, self.viewport = self.map.points, self._destination
            self._glide.stop()
        self._frames_left -= 1
        self.update()
