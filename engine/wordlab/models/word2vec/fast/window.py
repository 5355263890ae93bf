"""The windows of a block.

Skip-gram takes a wide window in parts, since too many steps at once overshoot.
"""

from typing import NamedTuple

import numpy as np

from wordlab.models.sampling import below, random_bits
from wordlab.models.word2vec.fast.blocks import BLOCK, BOUNDARY, BlockBuffers, Objective
from wordlab.runtime.kernels import inline_kernel
from wordlab.runtime.strips import Strip, prefetch_strip

MOST_INPUTS = 10  # context words of such a part
MOST_AHEAD = 5  # windows between fetching a row and using it


class ContextWindow(NamedTuple):
    """A window, or a part of one. A block's windows lie end to end in an int64 array."""

    centre: int  # a position in the block
    left: int  # the context is left..right-1, counted as if the centre were not there
    right: int
    first: int  # of the centre's targets in the block
    targets: int  # how many
    cold: int  # how many of the last ones may be out of the cache
    entering: int  # the offset of the vector that has just come within reach
    measured: int  # 1 if its loss goes into the tally


_FIELDS = len(ContextWindow._fields)


def new_windows(objective: Objective) -> np.ndarray:
    parts = 1 if objective.cbow else -(-2 * objective.window // MOST_INPUTS)
    return np.zeros(_FIELDS * (BLOCK * parts + MOST_AHEAD), np.int64)


@inline_kernel
def window_at(windows: np.ndarray, number: int) -> ContextWindow:
    def field(nth: int) -> int:
        return windows[np.uint64(_FIELDS * number + nth)]

    return ContextWindow(field(0), field(1), field(2), field(3), field(4), field(5), field(6), field(7))


@inline_kernel
def context_row(block: BlockBuffers, window: ContextWindow, at: int) -> int:
    """The offset of a context word's vector."""
    return block.rows[np.uint64(at + (at >= window.centre))]


@inline_kernel
def target_row(block: BlockBuffers, window: ContextWindow, target: int) -> int:
    """The offset of a target's θ."""
    return block.targets[np.uint64(window.first + target)]


@inline_kernel
def fetch_target(
    memory: np.ndarray, block: BlockBuffers, coming: ContextWindow, nth: int, column: int, like: Strip
) -> None:
    """Start fetching a coming window's nth cold target. With one at a time, the arithmetic hides the wait."""
    if nth < coming.cold:
        prefetch_strip(memory, target_row(block, coming, coming.targets - 1 - nth) + column, like)


@inline_kernel
def list_windows(
    objective: Objective,
    block: BlockBuffers,
    begin: int,
    end: int,
    seed: np.uint64,
    measure_every: int,
    only_measured: bool,
    windows: np.ndarray,
) -> int:
    """Draw a window around each word, within its sentence. Gives how many windows, or parts, there are."""
    words, count = block.words, 0
    most = 2 * objective.window if objective.cbow else MOST_INPUTS
    next_measured = begin + below(seed, measure_every)
    for centre in range(begin, end):  # in a loop of its own, this is vectorised
        block.reaches[np.uint64(centre)] = 1 + below(random_bits(seed, -centre), objective.window)
    opening, closing = begin, 0  # the sentence, so far as it is in reach, is words[opening:closing]
    while words[opening - 1] != BOUNDARY:
        opening -= 1
    for centre in range(begin, end):
        measured = centre == next_measured
        next_measured += measured * measure_every
        if words[np.uint64(centre)] == BOUNDARY:
            opening = centre + 1
            continue
        while closing <= centre or words[np.uint64(closing)] != BOUNDARY:
            closing += 1
        reach = block.reaches[np.uint64(centre)]
        left, right = max(centre - reach, opening), min(centre + reach, closing - 1)
        first, stop = block.starts[np.uint64(centre)], block.starts[np.uint64(centre + 1)]
        cold, entering = min(objective.cold, stop - first), block.rows[np.uint64(centre + objective.window)]
        while left < right and (measured or not only_measured):
            part = ContextWindow(
                centre, left, min(left + most, right), first, stop - first, cold, entering, 1 * measured
            )
            for field in range(_FIELDS):
                windows[np.uint64(_FIELDS * count + field)] = part[field]
            left, count, cold = left + most, count + 1, 0
    return count
