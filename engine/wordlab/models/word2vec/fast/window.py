"""One window's update, for CBOW and for Skip-gram.

A window is positions left..right of a block, both included, around `centre`.
"""

from typing import NamedTuple

import numpy as np

from wordlab.models.word2vec.fast.blocks import BlockBuffers
from wordlab.models.word2vec.fast.update import MOST_INPUTS, Targets, UpdateBuffers, learn, loss, predict
from wordlab.models.word2vec.fast.weights import MatrixView
from wordlab.runtime.kernels import inline_kernel
from wordlab.runtime.simd import LANES, broadcast, load, store


class Worker(NamedTuple):
    """One thread's buffers and views of the weights."""

    vectors: MatrixView
    outputs: MatrixView
    spare: int  # offset of two rows: one that fills up groups of targets, and CBOW's error
    block: BlockBuffers
    batch: UpdateBuffers
    tally: np.ndarray  # float64 (2,): summed loss, and the number of predictions in it


class ContextWindow(NamedTuple):
    left: int
    centre: int
    right: int
    targets: Targets  # of the centre word
    rate: float  # 0 changes nothing
    measured: bool  # whether its loss goes into the tally


@inline_kernel
def _update(memory: np.ndarray, worker: Worker, window: ContextWindow, inputs: int) -> None:
    predict(memory, worker.batch, inputs, window.targets, window.rate)
    if window.measured:
        worker.tally[0] += loss(worker.batch, inputs, window.targets)
        worker.tally[1] += inputs
    if window.rate:
        learn(memory, worker.batch, inputs, window.targets)


@inline_kernel
def _skipgram(memory: np.ndarray, worker: Worker, window: ContextWindow) -> None:
    """Each context word predicts the centre: over the whole text, the same pairs as the other way round."""
    batch, width = worker.batch, worker.vectors.width
    for first in range(window.left, window.right, MOST_INPUTS):
        inputs = min(MOST_INPUTS, window.right - first)
        for row in range(inputs):
            source = batch.destinations[row] = worker.block.rows[np.uint64(first + row)]
            for lane in range(0, width, LANES):
                store(batch.inputs, row * width + lane, load(memory, source + lane))
        _update(memory, worker, window, inputs)


@inline_kernel
def _cbow(memory: np.ndarray, worker: Worker, window: ContextWindow, mean: bool) -> None:
    """x is the context's sum or mean. As in word2vec.c, each context word gets the whole of x's change."""
    batch, width, rows = worker.batch, worker.vectors.width, worker.block.rows
    error = batch.destinations[0] = worker.spare + width
    scale = broadcast(1 / (window.right - window.left) if mean else 1.0)
    for lane in range(0, width, LANES):
        summed = broadcast(0.0)
        for position in range(window.left, window.right):
            summed = summed + load(memory, rows[np.uint64(position)] + lane)
        store(batch.inputs, lane, scale * summed)
        store(memory, error + lane, broadcast(0.0))
    _update(memory, worker, window, 1)
    for lane in range(0, width if window.rate else 0, LANES):
        change = load(memory, error + lane)
        for position in range(window.left, window.right):
            at = rows[np.uint64(position)] + lane
            store(memory, at, load(memory, at) + change)


@inline_kernel
def train_window(memory: np.ndarray, worker: Worker, window: ContextWindow, cbow: bool, mean: bool) -> None:
    rows = worker.block.rows
    own, rows[window.centre] = rows[window.centre], rows[window.right]  # now the context is rows[left:right]
    if cbow:
        _cbow(memory, worker, window, mean)
    else:
        _skipgram(memory, worker, window)
    rows[window.centre] = own
