"""The training loop of all four word2vec models. The formulas are in update.py."""

from typing import NamedTuple

import numpy as np

from wordlab.models.sampling import below, random_bits
from wordlab.models.word2vec.fast.blocks import BLOCK, BOUNDARY, Objective, choose_targets, subsample
from wordlab.models.word2vec.fast.update import Targets
from wordlab.models.word2vec.fast.weights import merge, place
from wordlab.models.word2vec.fast.window import ContextWindow, Worker, train_window
from wordlab.runtime.kernels import inline_kernel, kernel
from wordlab.runtime.simd import CACHE_LINE, prefetch, take_ticket

_WORDS_AHEAD = 2  # between fetching a word's vector and its entering a window
_FINAL_RATE = 1e-4  # of the first
_RUNAWAY = 1e3  # nats for each prediction; stop here, while the loss is still a number


class Schedule(NamedTuple):
    """A run is a row of steps, each a block of the text. Each epoch takes every block once."""

    blocks: int
    stride: int  # blocks from one step to the next; 1, or a scatter that shares no factor with `blocks`
    steps: int
    lr: float  # 0 measures the loss and changes nothing
    seed: int
    measure_every: int  # positions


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
    """Take steps from the counter that all threads share, until it reaches `stop`."""
    taken = 1  # not 0: every row was merged when the last call ended
    while True:
        step = take_ticket(next_step)
        finished = step >= stop or _has_run_away(worker)
        for table in (worker.vectors, worker.outputs):
            merge(memory, table, 0 if finished else taken)
        if finished:
            return
        train_block(memory, objective, schedule, worker, ids, step)
        taken += 1


@inline_kernel
def _has_run_away(worker: Worker) -> bool:
    return worker.tally[0] > _RUNAWAY * worker.tally[1]


@inline_kernel
def train_block(
    memory: np.ndarray, objective: Objective, schedule: Schedule, worker: Worker, ids: np.ndarray, step: int
) -> None:
    """Train on each window whose centre lies in this step's block. The learning rate decays linearly."""
    block, words = worker.block, worker.block.words
    epoch_seed = random_bits(schedule.seed, step // schedule.blocks)
    number = (step % schedule.blocks * schedule.stride + below(epoch_seed, schedule.blocks)) % schedule.blocks
    begin, end = subsample(objective, ids, number * BLOCK, epoch_seed, words)
    if begin == end:
        return
    for position in range(end + objective.window + _WORDS_AHEAD):
        block.rows[position] = place(worker.vectors, words[position])
    seed = random_bits(epoch_seed, -1 - step)
    choose_targets(objective, block, begin, end, worker.outputs, worker.spare, seed)
    rate = schedule.lr * max(1 - step / schedule.steps, _FINAL_RATE)
    next_measured = begin + below(seed, schedule.measure_every)

    opening, closing = begin, 0  # the sentence, so far as it is in reach, is words[opening:closing]
    while words[opening - 1] != BOUNDARY:
        opening -= 1
    for centre in range(begin, end):
        measured = centre == next_measured
        next_measured += measured * schedule.measure_every
        coming = block.rows[centre + objective.window + _WORDS_AHEAD]
        for at in range(coming, coming + worker.vectors.width, CACHE_LINE):
            prefetch(memory, at)
        if words[centre] == BOUNDARY:
            opening = centre + 1
            continue
        while closing <= centre or words[closing] != BOUNDARY:
            closing += 1
        reach = 1 + below(random_bits(seed, -centre), objective.window)
        left, right = max(centre - reach, opening), min(centre + reach, closing - 1)
        if left == right or not (rate or measured):
            continue
        first, groups = block.starts[centre], block.starts[centre + 1] - block.starts[centre]
        targets = Targets(block.targets, first, groups, block.positive[centre], block.active[centre])
        window = ContextWindow(left, centre, right, targets, rate, measured)
        train_window(memory, worker, window, objective.cbow, objective.mean)
        if measured and _has_run_away(worker):
            return
