"""The training loop of all four word2vec models. The formulas are in update.py."""

import os
from typing import NamedTuple

import numpy as np

from engine.kernels import kernel, piece
from engine.models.sampling import below, random_bits
from engine.models.word2vec.blocks import BLOCK, BOUNDARY, Block, Objective, choose_targets, subsample
from engine.models.word2vec.update import GROUP, MOST_INPUTS, Batch, Targets, learn, loss, predict
from engine.models.word2vec.weights import LEVELS, Table, merge, place
from engine.simd import CACHE_LINE, LANES, broadcast, load, prefetch, store, take_ticket

_AHEAD = int(os.environ.get("AHEAD", 2))  # positions between fetching a row and using it
_FINAL_RATE = 1e-4  # of the first
_RUNAWAY = 1e6  # nats for one window; past this the weights are about to overflow


class Schedule(NamedTuple):
    """A run is a row of steps, each a block of the text. Each epoch takes every block once, scattered."""

    blocks: int
    stride: int  # blocks from one step to the next; shares no factor with `blocks`
    steps: int
    lr: float  # 0 measures the loss and changes nothing
    seed: int
    measure_every: int  # positions


class Worker(NamedTuple):
    """What one thread owns."""

    vectors: Table
    outputs: Table
    spare: int  # offset of two rows: one that fills up groups of targets, and CBOW's error
    block: Block
    batch: Batch
    tally: np.ndarray  # float64 (2,): summed loss, and the number of predictions in it


@piece
def _fetch(memory: np.ndarray, row: int, width: int) -> None:
    for at in range(row, row + width, CACHE_LINE):
        prefetch(memory, at)


@piece
def _update(
    memory: np.ndarray, worker: Worker, inputs: int, targets: Targets, rate: float, measured: bool
) -> None:
    predict(memory, worker.batch, inputs, targets, rate)
    if measured:
        worker.tally[0] += loss(worker.batch, inputs, targets)
        worker.tally[1] += inputs
    if rate:
        learn(memory, worker.batch, inputs, targets)


@piece
def _skipgram(
    memory: np.ndarray,
    worker: Worker,
    left: int,
    centre: int,
    right: int,
    targets: Targets,
    rate: float,
    measured: bool,
) -> None:
    """Each context word predicts the centre: over the whole text, the same pairs as the other way round."""
    batch, width = worker.batch, worker.vectors.width
    for first in range(left, right, MOST_INPUTS):
        inputs = min(MOST_INPUTS, right - first)
        for row in range(inputs):
            source = worker.block.rows[first + row + (first + row >= centre)]
            batch.destinations[row] = source
            for lane in range(0, width, LANES):
                store(batch.inputs, row * width + lane, load(memory, source + lane))
        _update(memory, worker, inputs, targets, rate, measured)


@piece
def _cbow(
    memory: np.ndarray,
    worker: Worker,
    left: int,
    centre: int,
    right: int,
    targets: Targets,
    rate: float,
    measured: bool,
    mean: bool,
) -> None:
    """x is the context's sum or mean. As in word2vec.c, each context word gets the whole of x's change."""
    batch, width, rows = worker.batch, worker.vectors.width, worker.block.rows
    error = batch.destinations[0] = worker.spare + width
    scale = broadcast(1 / (right - left) if mean else 1.0)
    own, rows[centre] = rows[centre], rows[right]  # now the context is rows[left:right]
    for lane in range(0, width, LANES):
        summed = broadcast(0.0)
        for other in range(left, right):
            summed = summed + load(memory, rows[np.uint64(other)] + lane)
        store(batch.inputs, lane, scale * summed)
        store(memory, error + lane, broadcast(0.0))
    _update(memory, worker, 1, targets, rate, measured)
    for lane in range(0, width, LANES):
        change = load(memory, error + lane)
        for other in range(left, right):
            at = rows[np.uint64(other)] + lane
            store(memory, at, load(memory, at) + change)
    rows[centre] = own


@piece
def train_window(memory, worker, left, centre, right, targets, rate, measured, cbow, mean):
    if cbow:
        _cbow(memory, worker, left, centre, right, targets, rate, measured, mean)
    else:
        _skipgram(memory, worker, left, centre, right, targets, rate, measured)


@piece
def _train_block(
    memory: np.ndarray, objective: Objective, schedule: Schedule, worker: Worker, ids: np.ndarray, step: int
) -> None:
    block, words = worker.block, worker.block.words
    epoch_seed = random_bits(schedule.seed, step // schedule.blocks)
    first = (
        (step % schedule.blocks * schedule.stride + below(epoch_seed, schedule.blocks))
        % schedule.blocks
        * BLOCK
    )
    begin, end = subsample(objective, ids, first, epoch_seed, words)
    for position in range(end + objective.window):
        block.rows[position] = place(worker.vectors, words[position])
    seed = random_bits(epoch_seed, -1 - step)
    choose_targets(objective, block, begin, end, worker.outputs, worker.spare, seed)
    rate = schedule.lr * max(1 - step / schedule.steps, _FINAL_RATE)
    next_measured = begin + below(seed, schedule.measure_every)

    opening = begin  # the sentence, so far as it is in reach, is words[opening:closing]
    while end > begin and words[opening - 1] != BOUNDARY:
        opening -= 1
    closing = 0
    for centre in range(begin, end):
        measured = centre == next_measured
        next_measured += measured * schedule.measure_every
        if words[centre] == BOUNDARY:
            opening = centre + 1
            continue
        while closing <= centre or words[closing] != BOUNDARY:
            closing += 1
        if not (rate or measured):
            continue
        _fetch(memory, block.rows[centre + objective.window + _AHEAD], worker.vectors.width)
        reach = 1 + below(random_bits(seed, -centre), objective.window)
        left, right = max(centre - reach, opening), min(centre + reach, closing - 1)
        if left == right:
            continue
        start = block.starts[centre]
        positive = 1 if objective.negative else objective.path_labels[words[centre]]
        targets = Targets(
            block.targets, start, block.starts[centre + 1] - start, positive, block.active[centre]
        )
        train_window(memory, worker, left, centre, right, targets, rate, measured, objective.cbow, objective.mean)
        if measured and worker.tally[0] > _RUNAWAY * worker.tally[1]:
            return


@kernel
def train_steps(
    memory: np.ndarray,
    objective: Objective,
    schedule: Schedule,
    worker: Worker,
    ids: np.ndarray,
    next_step: np.ndarray,
    stop: int,
) -> None:
    """Take steps from the counter that all threads share until it reaches `stop`."""
    taken, step = 0, -1
    while step < stop:
        step = take_ticket(next_step)
        level = 0
        if step >= stop or worker.tally[0] > _RUNAWAY * worker.tally[1]:
            step, level = stop, LEVELS - 1
        elif taken == 0:
            level = LEVELS - 1
        while level < LEVELS - 1 and taken >> level & 1 == 0:
            level += 1
        for table in (worker.vectors, worker.outputs):
            merge(memory, table, table.due[level])
        if step < stop:
            _train_block(memory, objective, schedule, worker, ids, step)
            taken += 1
