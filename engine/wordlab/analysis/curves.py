"""Loss curves, made ready to draw."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, Self

import numpy as np

from wordlab.models.base import LossPoint

MOST_POINTS = 400
_WIDEST = 0.08  # the smoothing kernel's standard deviation at full strength, as a share of the curve's span


class Curve(NamedTuple):
    x: np.ndarray  # rising
    y: np.ndarray

    @classmethod
    def of(cls, losses: Sequence[LossPoint], x: str, y: Literal["train", "held_out"]) -> Self:
        """One loss against "tokens" or "seconds". A very long series is averaged into MOST_POINTS."""
        pairs = [(getattr(point, x), getattr(point, y)) for point in losses if getattr(point, y) is not None]
        points = np.array(pairs, np.float64).reshape(-1, 2)
        if len(points) > MOST_POINTS:
            edges = np.linspace(0, len(points), MOST_POINTS + 1).astype(np.intp)
            points = np.add.reduceat(points, edges[:-1]) / np.diff(edges)[:, None]
        return cls(points[:, 0], points[:, 1])

    def smoothed(self, strength: float) -> "Curve":
        """Each point moves onto a line fitted to its Gaussian-weighted neighbours. `strength` is from 0 to 1.

        The width is a share of the span, not a number of points, so a run looks the same however long it is
        and however often it logs. It narrows towards the start, where a loss falls too steeply for a line.
        """
        if strength <= 0 or len(self.x) < 3 or self.x[-1] <= self.x[0]:
            return self
        place = (self.x - self.x[0]) / (self.x[-1] - self.x[0])
        width = np.clip(place / 2, 1e-9, strength * _WIDEST)
        offsets = (place - place[:, None]) / width[:, None]  # (point, neighbour)
        weights = np.exp(-0.5 * offsets**2)
        weights /= weights.sum(axis=1, keepdims=True)
        centre = (weights * offsets).sum(axis=1)
        offsets -= centre[:, None]
        slope = (weights * offsets) @ self.y / ((weights * offsets**2).sum(axis=1) + 1e-3)
        return Curve(self.x, np.clip(weights @ self.y - slope * centre, self.y.min(), self.y.max()))

    def as_perplexity(self) -> "Curve":
        return Curve(self.x, np.exp(np.minimum(self.y, 700)))

    def at(self, x: float) -> float | None:
        """The value at x, or None beyond the curve's ends."""
        return float(np.interp(x, self.x, self.y)) if len(self.x) and self.x[0] <= x <= self.x[-1] else None


def value_range(curves: Sequence[Curve], logarithmic: bool) -> tuple[float, float]:
    """An axis that holds the curves, in log10 if `logarithmic`. A constant gets room on both sides."""
    values = np.concatenate([np.empty(0), *(curve.y for curve in curves)])
    values = np.log10(values[values > 0]) if logarithmic else values
    if not len(values):
        return 0.0, 1.0
    low, high = float(values.min()), float(values.max())
    margin = max(0.06 * (high - low), 0.02 if logarithmic else 0.02 * abs(high) or 1.0)
    return low - margin, high + margin


def round_values(low: float, high: float, most: int) -> list[float]:
    """At most `most` evenly spaced round numbers from low to high, for ticks."""
    rough = max(high - low, 1e-6) / (most - 1)
    decade = 10.0 ** np.floor(np.log10(rough))
    step = next(decade * factor for factor in (1, 2, 5, 10) if decade * factor >= rough)
    first, last = int(np.ceil(low / step - 1e-9)), int(np.floor(high / step + 1e-9))
    return [round(float(n * step), 12) for n in range(first, last + 1)]


def log_ticks(low: float, high: float) -> list[float]:
    """A handful of round numbers between two powers of ten, as log10."""
    low, high = max(low, -300), min(high, 300)
    if high - low < 0.7:
        step = 10 ** np.floor(np.log10((10**high - 10**low) / 2))
        step *= next(factor for factor in (0.5, 1, 2, 5) if (10**high - 10**low) / (step * factor) <= 7)
        ticks = np.log10(step * np.arange(np.ceil(10**low / step), 10**high / step))
    else:
        decades = np.arange(np.floor(low), high, np.ceil((high - low) / 7))
        ticks = (decades[:, None] + np.log10([1, 2, 5] if high - low < 3 else [1])).ravel()
    return [tick for tick in ticks.tolist() if low <= tick <= high]
