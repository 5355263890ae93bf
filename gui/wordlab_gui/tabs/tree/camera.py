"""Which horizontal range of the tree is in view, and animated moves between ranges."""

import math
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation, Signal


class Stretch(NamedTuple):
    """A part of [0, 1], the tree's whole width."""

    start: float = 0.0
    span: float = 1.0

    @property
    def stop(self) -> float:
        return self.start + self.span

    def towards(self, other: "Stretch", progress: float) -> "Stretch":
        """Part of the way to a stretch that lies within this one or around it, zooming at a steady rate."""
        if math.isclose(self.span, other.span):
            return other
        span = self.span * (other.span / self.span) ** progress
        return Stretch(
            other.start + (self.start - other.start) * (span - other.span) / (self.span - other.span), span
        )


class Camera(QObject):
    moved = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.stretch = Stretch()
        self.closest = 1.0  # the smallest span
        self._route = (self.stretch,) * 3  # from, by way of, to
        self._turn = 0.0  # the share of the move that is spent zooming out
        self.animation = QVariantAnimation(self)
        self.animation.setStartValue(0.0)
        self.animation.setEndValue(1.0)
        self.animation.setEasingCurve(QEasingCurve.Type.InOutSine)
        self.animation.valueChanged.connect(self._advance)

    @property
    def moving(self) -> bool:
        return self.animation.state() == QVariantAnimation.State.Running

    @property
    def destination(self) -> Stretch:
        return self._route[2] if self.moving else self.stretch

    def centred(self, centre: float, span: float) -> Stretch:
        span = self._allowed(Stretch(0, span)).span
        return Stretch(centre - span / 2, span)

    def zoomed(self, factor: float, anchor: float = 0.5) -> Stretch:
        """Closer by `factor`, keeping still the point that lies `anchor` of the way across the view."""
        start, span = self.destination
        closer = self._allowed(Stretch(0, span / factor)).span
        return Stretch(start + anchor * (span - closer), closer)

    def panned(self, views: float) -> Stretch:
        start, span = self.destination
        return Stretch(start + views * span, span)

    def jump(self, stretch: Stretch) -> None:
        self.animation.stop()
        self.stretch = self._allowed(stretch)
        self.moved.emit()

    def glide(self, stretch: Stretch) -> None:
        """Zoom out until both ends of the move are in view, then zoom in."""
        self.animation.stop()
        here, there = self.stretch, self._allowed(stretch)
        start = min(here.start, there.start)
        both = Stretch(start, max(here.stop, there.stop) - start)
        out, back = math.log2(both.span / here.span), math.log2(both.span / there.span)
        if out + back > 1e-6:
            self._route, self._turn = (here, both, there), out / (out + back)
            self.animation.setDuration(round(min(1300, 140 + 70 * (out + back))))
            self.animation.start()
        else:
            self.jump(there)

    def _advance(self, progress: float) -> None:
        here, both, there = self._route
        if progress == 1:
            self.stretch = there
        elif progress <= self._turn:
            self.stretch = here.towards(both, progress / self._turn) if progress else here
        else:
            self.stretch = both.towards(there, (progress - self._turn) / (1 - self._turn))
        self.moved.emit()

    def _allowed(self, stretch: Stretch) -> Stretch:
        span = min(1.0, max(self.closest, stretch.span))
        return Stretch(min(max(stretch.start, 0.0), 1.0 - span), span)
