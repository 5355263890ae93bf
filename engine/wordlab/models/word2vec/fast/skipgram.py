"""Skip-gram's update.

Each context word predicts the centre, which over the whole text gives the same pairs as the other way round.
A window is then three small matrix products. Each takes two rows at a time, so that a load serves twice.
"""

from functools import partial

import numpy as np

from wordlab.models.word2vec.fast.blocks import BlockBuffers
from wordlab.models.word2vec.fast.update import BatchBuffers, add_product, find_chances, measure, step_of
from wordlab.models.word2vec.fast.window import ContextWindow, context_row, fetch_target, target_row
from wordlab.runtime.kernels import inline_kernel
from wordlab.runtime.simd import LANES, interleave, keep_rolled
from wordlab.runtime.strips import (
    Strip,
    add_strip,
    load_strip,
    plus_multiple,
    prefetch_strip,
    products,
    store_strip,
    strip_by_strip,
)

_LONGEST = 7 if LANES == 16 else 5  # vectors of a strip; with 8 lanes there are half as many registers


@inline_kernel
def train_skipgram(
    memory: np.ndarray,
    block: BlockBuffers,
    window: ContextWindow,
    coming: ContextWindow,
    batch: BatchBuffers,
    rate: float,
) -> None:
    """Train on a window, and fetch the rows of a coming one. A rate of 0 only measures."""
    inputs = window.right - window.left
    _predict(batch.width, memory, block, window, batch)
    find_chances(batch, (inputs + inputs % 2) * window.targets, rate, True)
    for nth in range(inputs if window.measured else 0):
        measure(block, window, batch.logits[_pair(window, nth, 0) :: 2], batch.tally)
    if rate:
        _learn(batch.width, memory, block, window, coming, batch)


@inline_kernel
def _pair(window: ContextWindow, nth: int, target: int) -> int:
    """Where the nth input meets a target, among the batch's pairs. Two inputs lie side by side."""
    return (nth & ~1) * window.targets + 2 * target + (nth & 1)


@partial(strip_by_strip, longest=_LONGEST)
def _predict(
    zeros: Strip,
    column: int,
    memory: np.ndarray,
    block: BlockBuffers,
    window: ContextWindow,
    batch: BatchBuffers,
) -> None:
    """Copy the inputs, and work out each one's product with each target."""
    for at in range(window.left, window.right, 2):
        nth = at - window.left
        x = load_strip(memory, context_row(block, window, at) + column, zeros)
        y = load_strip(memory, context_row(block, window, min(at + 1, window.right - 1)) + column, zeros)
        store_strip(batch.inputs, nth * batch.width + column, x)
        store_strip(batch.inputs, (nth + 1) * batch.width + column, y)
        for target in range(window.targets):
            keep_rolled()
            theta = load_strip(memory, target_row(block, window, target) + column, zeros)
            both = interleave(products(x, theta), products(y, theta))
            add_product(batch.products, (nth >> 1) * window.targets + target, column, both)


@partial(strip_by_strip, longest=_LONGEST)
def _learn(
    zeros: Strip,
    column: int,
    memory: np.ndarray,
    block: BlockBuffers,
    window: ContextWindow,
    coming: ContextWindow,
    batch: BatchBuffers,
) -> None:
    """Change the inputs, and then the targets. If the last of either has no partner, `other` is dropped."""
    inputs = window.right - window.left
    prefetch_strip(memory, coming.entering + column, zeros)  # the processor is still waiting for the steps
    fetch_target(memory, block, coming, 0, column, zeros)
    fetch_target(memory, block, coming, 1, column, zeros)
    for nth in range(0, inputs, 2):
        one = other = zeros
        for target in range(window.targets):
            keep_rolled()
            theta = load_strip(memory, target_row(block, window, target) + column, zeros)
            pair = _pair(window, nth, target)
            one = plus_multiple(one, step_of(block, window, target, batch, pair), theta)
            other = plus_multiple(other, step_of(block, window, target, batch, pair + 1), theta)
        add_strip(memory, context_row(block, window, window.left + nth) + column, one)
        if nth + 1 < inputs:
            add_strip(memory, context_row(block, window, window.left + nth + 1) + column, other)
    for target in range(0, window.targets, 2):
        one = other = zeros
        fetch_target(memory, block, coming, target + 2, column, zeros)
        for nth in range(inputs):
            keep_rolled()
            x, pair = load_strip(batch.inputs, nth * batch.width + column, zeros), _pair(window, nth, target)
            one = plus_multiple(one, step_of(block, window, target, batch, pair), x)
            other = plus_multiple(other, step_of(block, window, target + 1, batch, pair + 2), x)
        fetch_target(memory, block, coming, target + 3, column, zeros)
        add_strip(memory, target_row(block, window, target) + column, one)
        if target + 1 < window.targets:
            add_strip(memory, target_row(block, window, target + 1) + column, other)
