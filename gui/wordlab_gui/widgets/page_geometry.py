"""Geometry on a page, in pixels: the viewport, labels that never overlap, and what a pointer picks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np

_CELL = 2  # pixels
RIGHT, LEFT, ABOVE, BELOW = (1, 0), (-1, 0), (0, -1), (0, 1)
EVERY_SIDE = (RIGHT, LEFT, ABOVE, BELOW, (1, -1), (1, 1), (-1, -1), (-1, 1))


class LabelBox(NamedTuple):
    left: float
    top: float
    width: float
    height: float


class LabelSheet:
    """The room left on a page. Each row of cells is one integer, with a bit set for each cell taken."""

    def __init__(self, width: int, height: int) -> None:
        self._width, self._height = width, height
        self._rows = [0] * (height // _CELL + 1)

    def reserve(self, box: LabelBox) -> None:
        rows, bits = self._cells(box, 0)
        self._rows[rows] = [row | bits for row in self._rows[rows]]

    def is_free(self, box: LabelBox, margin: float = 0) -> bool:
        rows, bits = self._cells(box, margin)
        return not any(row & bits for row in self._rows[rows])

    def place(
        self,
        point: Sequence[float],
        size: tuple[float, float],
        gap: float,
        sides: Sequence[tuple[int, int]] = EVERY_SIDE,
        margin: float = 0,
    ) -> LabelBox | None:
        """Take room for a label on the first side of a point that has it, `margin` clear of all others."""
        (x, y), (width, height) = point, size
        for across, down in sides:
            left = x - width / 2 + across * (width / 2 + gap)
            top = y - height / 2 + down * (height / 2 + gap)
            box = LabelBox(left, top, width, height)
            on_page = 0 <= left <= self._width - width and 0 <= top <= self._height - height
            if on_page and self.is_free(box, margin):
                self.reserve(box)
                return box
        return None

    def fill(
        self, points: np.ndarray, size_of: Callable[[int], tuple[float, float]], gap: float, margin: float
    ) -> list[tuple[int, LabelBox]]:
        """Label as many of these points as fit, the first ones first."""
        placed = []
        for index, (x, y) in enumerate(points.tolist()):
            dot = LabelBox(x - gap / 2, y - gap / 2, gap, gap)
            if self.is_free(dot, margin) and (
                box := self.place((x, y), size_of(index), gap, (RIGHT, LEFT), margin)
            ):
                self.reserve(dot)
                placed.append((index, box))
        return placed

    def _cells(self, box: LabelBox, margin: float) -> tuple[slice, int]:
        left, top, width, height = box
        first, last = max(int(left - margin), 0) // _CELL, max(int(left + width + margin), 0) // _CELL
        rows = slice(max(int(top - margin), 0) // _CELL, max(int(top + height + margin), 0) // _CELL + 1)
        return rows, (2 << last) - (1 << first)


def first_in_each_cell(x: np.ndarray, y: np.ndarray, width: float, height: float) -> np.ndarray:
    """Rising indices of the first point in each cell of a grid: the few that are worth trying to label."""
    if not len(x):
        return np.empty(0, np.intp)
    columns, rows = np.floor(x / width).astype(np.int32), np.floor(y / height).astype(np.int32)
    columns -= columns.min()
    cells = (rows - rows.min()) * (columns.max() + 1) + columns
    firsts = np.full(cells.max() + 1, len(x))
    np.minimum.at(firsts, cells, np.arange(len(x)))
    return np.sort(firsts[firsts < len(x)])


def nearest_point(x: np.ndarray, y: np.ndarray, to: tuple[float, float], reach: float) -> int | None:
    squares = (x - to[0]) ** 2 + (y - to[1]) ** 2
    return int(squares.argmin()) if len(x) and squares.min() <= reach**2 else None


def inside_polygon(x: np.ndarray, y: np.ndarray, corners: np.ndarray) -> np.ndarray:
    """Rising indices of the points from which a ray to the left crosses an odd number of edges."""
    order = np.argsort(y)
    x, y = x[order], y[order]
    inside = np.zeros(len(x), bool)
    for (x0, y0), (x1, y1) in zip(corners.tolist(), np.roll(corners, 1, axis=0).tolist(), strict=True):
        if y0 != y1:
            level = slice(*np.searchsorted(y, np.array(sorted((y0, y1)), y.dtype)))
            inside[level] ^= x[level] > x0 + (y[level] - y0) * (x1 - x0) / (y1 - y0)
    return np.sort(order[inside])


@dataclass(frozen=True)
class Viewport:
    """pixel = point * scale + shift. The vertical scale is negative, since pixels count downwards."""

    scale: np.ndarray  # (2,)
    shift: np.ndarray  # (2,)

    @classmethod
    def around(cls, points: np.ndarray, page: LabelBox, stretch: float = 1, largest: float = np.inf) -> Self:
        """The view in which points fill a box. One axis's scale is at most `stretch` times the other's."""
        low, high = (np.array([end(points[:, 0]), end(points[:, 1])], float) for end in (np.min, np.max))
        size = np.maximum([page.width, page.height], 1)
        scale = np.minimum(size / np.maximum(high - low, 1e-6), largest)
        scale = np.minimum(scale, scale.min() * stretch) * np.array([1, -1])
        return cls(scale, np.array([page.left, page.top]) + size / 2 - (low + high) / 2 * scale)

    def pixels(self, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        (across, down), (left, top) = self.scale.tolist(), self.shift.tolist()
        return points[:, 0] * across + left, points[:, 1] * down + top

    def moved(self, across: float, down: float) -> Self:
        return replace(self, shift=self.shift + np.array([across, down]))

    def zoomed(self, factor: float, x: float, y: float) -> Self:
        """Magnified, with what is at this pixel staying there."""
        pixel = np.array([x, y])
        return replace(self, scale=self.scale * factor, shift=pixel + (self.shift - pixel) * factor)

    def towards(self, other: Self, share: float) -> Self:
        scale, shift = between(self.scale, other.scale, share), between(self.shift, other.shift, share)
        return replace(self, scale=scale, shift=shift)


def between(start: np.ndarray, end: np.ndarray, share: float) -> np.ndarray:
    return start + (end - start) * share
