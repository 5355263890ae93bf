"""A derivative, checked by nudging one weight."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

EPSILON = 0.001


class Nudge(NamedTuple):
    weight: float
    derivative: float  # by the formula
    before: float  # 𝓛
    after: float  # 𝓛 with the weight raised by EPSILON

    @property
    def nudged(self) -> float:
        return self.weight + EPSILON

    @property
    def slope(self) -> float:
        return (self.after - self.before) / EPSILON


def nudge(
    weights: np.ndarray, cell: tuple[int, ...], derivative: float, objective: Callable[[], float]
) -> Nudge:
    """`objective` reads `weights`, which are left as they were."""
    weight, before = float(weights[cell]), objective()
    weights[cell] = weight + EPSILON
    after = objective()
    weights[cell] = weight
    return Nudge(weight, float(derivative), before, after)
