"""One window's update, for CBOW and for Skip-gram.

A window is positions left..right of a block, both included, around `centre`.
"""

from typing import NamedTuple

import numpy as np

from engine.kernels import piece
from engine.models.word2vec.blocks import Block
from engine.models.word2vec.update import MOST_INPUTS, Batch, Targets, learn, loss, predict
from engine.models.word2vec.weights import Table
from engine.simd import LANES, broadcast, load, store


class Worker(NamedTuple):
    """What one thread owns."""

    vectors: Table
    outputs: Table
    spare: int  # offset of two rows: one that fills up groups of targets, and CBOW's error
    block: Block
    batch: Batch
    tally: np.ndarray  # float64 (2,): summed loss, and the number of predictions in it


class Window(NamedTuple):
    left: int
    centre: int
    right: int
    targets: Targets  # of the centre word
    rate: float  # 0 changes nothing
    measured: bool  # whether its loss goes into the tally


@piece
def _update(memory: np.ndarray, worker: Worker, window: Window, inputs: int) -> None:
    predict(memory, worker.batch, inputs, window.targets, window.rate)
    if window.measured:
        worker.tally[0] += loss(worker.batch, inputs, window.targets)
        worker.tally[1] += inputs
    if window.rate:
        learn(memory, worker.batch, inputs, window.targets)


@piece
def _skipgram(memory: np.ndarray, worker: Worker, window: Window) -> None:
    """Each context word predicts the centre: over the whole text, the same pairs as the other way round."""
    batch, width = worker.batch, worker.vectors.width
    for first in range(window.left, window.right, MOST_INPUTS):
        inputs = min(MOST_INPUTS, window.right - first)
        for row in range(inputs):
            source = batch.destinations[row] = worker.block.rows[np.uint64(first + row)]
            for lane in range(0, width, LANES):
                store(batch.inputs, row * width + lane, load(memory, source + lane))
        _update(memory, worker, window, inputs)


@piece
def _cbow(memory: np.ndarray, worker: Worker, window: Window, mean: bool) -> None:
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


@piece
def train_window(memory: np.ndarray, worker: Worker, window: Window, cbow: bool, mean: bool) -> None:
    rows = worker.block.rows
    own, rows[window.centre] = rows[window.centre], rows[window.right]  # now the context is rows[left:right]
    if cbow:
        _cbow(memory, worker, window, mean)
    else:
        _skipgram(memory, worker, window)
    rows[window.centre] = own
