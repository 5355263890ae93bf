"""CBOW's update. A window's one input is its context's sum or mean."""

import numpy as np

from wordlab.models.word2vec.fast.blocks import BlockBuffers
from wordlab.models.word2vec.fast.update import BatchBuffers, add_product, find_chances, measure, step_of
from wordlab.models.word2vec.fast.window import context_row, fetch_target, target_row, window_at
from wordlab.runtime.kernels import inline_kernel
from wordlab.runtime.simd import broadcast, keep_rolled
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


@inline_kernel
def train_cbow(
    memory: np.ndarray,
    block: BlockBuffers,
    windows: np.ndarray,
    first: int,
    stop: int,
    batch: BatchBuffers,
    rate: float,
    mean: bool,
) -> None:
    """Train on windows first..stop-1. A rate of 0 only measures."""
    _predict(batch.width, memory, block, windows, first, stop, batch, mean)
    pairs = 0
    for number in range(first, stop):
        keep_rolled()
        pairs += window_at(windows, number).targets
    find_chances(batch, pairs, rate, False)
    pair = 0
    for number in range(first, stop):
        window = window_at(windows, number)
        if window.measured:
            measure(block, window, batch.logits[pair:], batch.tally)
        pair += window.targets
    if rate:
        _learn(batch.width, memory, block, windows, first, stop, batch)


@strip_by_strip
def _predict(
    zeros: Strip,
    column: int,
    memory: np.ndarray,
    block: BlockBuffers,
    windows: np.ndarray,
    first: int,
    stop: int,
    batch: BatchBuffers,
    mean: bool,
) -> None:
    """Work out each window's x, and x·θ for each of its targets."""
    pair = 0
    for number in range(first, stop):
        window = window_at(windows, number)
        prefetch_strip(memory, window_at(windows, number + batch.ahead).entering + column, zeros)
        x, share = zeros, broadcast(np.float32(1) / np.float32(window.right - window.left if mean else 1))
        for at in range(window.left, window.right):
            keep_rolled()
            x = plus_multiple(x, share, load_strip(memory, context_row(block, window, at) + column, zeros))
        store_strip(batch.inputs, (number - first) * batch.width + column, x)
        for target in range(window.targets):
            keep_rolled()
            theta = load_strip(memory, target_row(block, window, target) + column, zeros)
            add_product(batch.products, pair + target, column, products(x, theta))
        pair += window.targets


@strip_by_strip
def _learn(
    zeros: Strip,
    column: int,
    memory: np.ndarray,
    block: BlockBuffers,
    windows: np.ndarray,
    first: int,
    stop: int,
    batch: BatchBuffers,
) -> None:
    """Apply the steps. As in word2vec.c, each context word gets the whole of x's change."""
    pair = 0
    for number in range(first, stop):
        window, coming = window_at(windows, number), window_at(windows, number + batch.ahead)
        x, change = load_strip(batch.inputs, (number - first) * batch.width + column, zeros), zeros
        for target in range(window.targets):
            keep_rolled()
            fetch_target(memory, block, coming, target, column, zeros)
            row = target_row(block, window, target) + column
            step = step_of(block, window, target, batch, pair + target)
            theta = load_strip(memory, row, zeros)
            change = plus_multiple(change, step, theta)
            store_strip(memory, row, plus_multiple(theta, step, x))
        for at in range(window.left, window.right):
            keep_rolled()
            add_strip(memory, context_row(block, window, at) + column, change)
        pair += window.targets
