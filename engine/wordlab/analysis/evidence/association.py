"""Measures of association. Each takes numbers or arrays.

Of `total` trials, `first` have one property, `second` have another, and `both` have the two.
"""

from typing import Any

import numpy as np


def log_dice(both: Any, first: Any, second: Any) -> Any:
    """14 + log2 of the Dice coefficient."""
    return 14 + np.log2(2 * both / (first + second))


def mutual_information(both: Any, first: Any, second: Any, total: Any) -> Any:
    """Pointwise, in bits: log2(observed / expected)."""
    return np.log2(both / first * total / second)


def log_likelihood(both: Any, first: Any, second: Any, total: Any) -> Any:
    """G² = 2 Σ O ln(O / E) over the four cells. It is negative where `both` is less than expected."""
    both, first, second = (np.asarray(each, np.float64) for each in (both, first, second))
    cells = (
        (both, first * second),
        (first - both, first * (total - second)),
        (second - both, (total - first) * second),
        (total - first - second + both, (total - first) * (total - second)),
    )
    with np.errstate(divide="ignore", invalid="ignore"):
        terms = [
            np.where((seen > 0) & (margins > 0), seen * np.log(seen * total / margins), 0)
            for seen, margins in cells
        ]
    return np.copysign(2 * sum(terms), both * total - first * second)
