"""What a chapter is, and the widget that shows its figure."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from wordlab.messages import describe_error, tr
from wordlab.runtime.jobs import Job
from wordlab_gui.state.state import State
from wordlab_gui.widgets.layout import STRETCH, Item, panel, row
from wordlab_gui.widgets.sketch import Sketch

HEIGHT = 400  # of every figure, before it is scaled to fit


class Step(NamedTuple):
    title: str
    text: str


class Chapter(QObject):
    """A few steps, each with a title, a paragraph and a figure. `kept` outlives the window."""

    changed = Signal()
    width = 820  # of the figure

    def __init__(self, parent: QObject, state: State, kept: dict[str, Any]) -> None:
        super().__init__(parent)
        self.state, self.kept = state, kept
        self.tools = QWidget()  # goes under the figure
        self.side: QWidget | None = None  # goes beside it
        self.message = ""  # shown in place of the figure
        self._task = state.task(self)
        self._wanted: object = None
        self.build()

    def build(self) -> None:
        """Make the tools."""

    def steps(self) -> list[Step]:
        raise NotImplementedError

    def draw(self, sketch: Sketch, step: int) -> None:
        raise NotImplementedError

    def enter(self, step: int) -> None:
        """Get ready to show a step. Called again whenever something may have changed."""

    def click(self, spot: Any) -> None:
        """One of the sketch's spots was clicked."""

    def repeat(self, rounds: int = 1) -> None:
        """Make the chapter's update again, if it has one."""

    def set_tools(self, *items: Item) -> None:
        self.tools = panel(row(*items, STRETCH))

    def compute(self, wanted: object, work: Callable[[Job], Any], take: Callable[[Any], object]) -> None:
        """Run `work` in the background and `take` its result, unless `wanted` is as it was last time."""

        def done(result: Any) -> None:
            take(result)
            self.message = ""
            self.changed.emit()

        def failed(error: Exception) -> None:
            self.message = describe_error(error)
            self.changed.emit()

        if wanted != self._wanted:
            if self._wanted is None:
                self.message = tr("Working out the numbers…")
            self._wanted = wanted
            self._task.start(work, done, on_error=failed)

    def forget(self) -> None:
        """Drop what `compute` was doing or had to say."""
        self._task.cancel()
        self._wanted, self.message = None, ""


class ChapterFigure(QWidget):
    """Draws a chapter's step as large as it will go."""

    def __init__(self, chapter: Chapter) -> None:
        super().__init__()
        self.chapter, self.step = chapter, 0
        self.sketch: Sketch | None = None  # of the last frame
        self._spot: Any = None  # the one chosen last
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(400, 260)

    def show_step(self, chapter: Chapter, step: int) -> None:
        self.chapter, self.step, self.sketch = chapter, step, None
        self.update()

    @property
    def placement(self) -> QTransform:
        """From the figure's units to the widget's."""
        scale = min(self.width() / self.chapter.width, self.height() / HEIGHT)
        left, top = (self.width() - self.chapter.width * scale) / 2, (self.height() - HEIGHT * scale) / 2
        return QTransform(scale, 0, 0, scale, left, top)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.sketch = Sketch(painter)
            if self.chapter.message:
                self.sketch.text(QRectF(self.rect()), self.chapter.message, self.sketch.colours.muted, 14)
            else:
                painter.setTransform(self.placement, combine=True)
                self.chapter.draw(self.sketch, self.step)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        clickable = self._spot_at(event.position()) is not None
        self.setCursor(Qt.CursorShape.PointingHandCursor if clickable else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (spot := self._spot_at(event.position())) is not None:
            self._choose(spot)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Down and Up go through all that can be clicked."""
        way = {int(Qt.Key.Key_Down): 1, int(Qt.Key.Key_Up): -1}.get(event.key())
        if way and self.sketch is None:
            self.repaint()
        if way and self.sketch and (spots := list(dict.fromkeys(spot for _, spot in self.sketch.spots))):
            self._choose(spots[(spots.index(self._spot) + way) % len(spots) if self._spot in spots else 0])
        else:
            super().keyPressEvent(event)

    def _choose(self, spot: Any) -> None:
        self._spot = spot
        self.chapter.click(spot)
        self.chapter.changed.emit()

    def _spot_at(self, point: QPointF) -> Any:
        return self.sketch.spot_at(self.placement.inverted()[0].map(point)) if self.sketch else None
