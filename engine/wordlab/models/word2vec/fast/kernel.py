"""The training loop of all four word2vec models. The formulas are in update.py."""

from typing import NamedTuple

import numpy as np

from wordlab.models.sampling import below, random_bits
from wordlab.models.word2vec.fast.blocks import BLOCK, BlockBuffers, Objective, choose_targets, subsample
from wordlab.models.word2vec.fast.cbow import train_cbow
from wordlab.models.word2vec.fast.packing import PackedIds
from wordlab.models.word2vec.fast.skipgram import train_skipgram
from wordlab.models.word2vec.fast.update import BatchBuffers, has_run_away
from wordlab.models.word2vec.fast.weights import MatrixView, merge, place
from wordlab.models.word2vec.fast.window import list_windows, window_at
from wordlab.runtime.kernels import inline_kernel, kernel
from wordlab.runtime.simd import take_ticket

_FINAL_RATE = 1e-4  # of the first


class Schedule(NamedTuple):
    """A run is a row of steps, each a block of the text. Each epoch takes every block once."""

    blocks: int
    stride: int  # blocks from one step to the next; 1, or a scatter that shares no factor with `blocks`
    steps: int
    lr: float  # 0 measures the loss and changes nothing
    seed: int
    measure_every: int  # positions


class Worker(NamedTuple):
    """One thread's buffers and views of the weights."""

    vectors: MatrixView
    outputs: MatrixView
    block: BlockBuffers
    windows: np.ndarray  # see ContextWindow
    batch: BatchBuffers


@kernel
def train_steps(
    memory: np.ndarray,
    objective: Objective,
    schedule: Schedule,
    worker: Worker,
    ids: PackedIds,
    next_step: np.ndarray,
    stop: int,
) -> None:
    """Take steps from the counter that all threads share, until it reaches `stop`."""
    taken = 1  # not 0: every row was merged when the last call ended
    while True:
        step = take_ticket(next_step)
        finished = step >= stop or has_run_away(worker.batch)
        for table in (worker.vectors, worker.outputs):
            merge(memory, table, 0 if finished else taken)
        if finished:
            return
        train_block(memory, objective, schedule, worker, ids, step)
        taken += 1


@inline_kernel
def train_block(
    memory: np.ndarray, objective: Objective, schedule: Schedule, worker: Worker, ids: PackedIds, step: int
) -> None:
    """Train on each window whose centre lies in this step's block. The learning rate decays linearly."""
    block, words = worker.block, worker.block.words
    epoch_seed = random_bits(schedule.seed, step // schedule.blocks)
    number = (step % schedule.blocks * schedule.stride + below(epoch_seed, schedule.blocks)) % schedule.blocks
    begin, end = subsample(objective, ids, number * BLOCK, epoch_seed, words)
    if begin == end:
        return
    for position in range(end + objective.window):
        block.rows[position] = place(worker.vectors, words[position])
    seed = random_bits(epoch_seed, -1 - step)
    rate = schedule.lr * max(1 - step / schedule.steps, _FINAL_RATE)
    choose_targets(objective, block, begin, end, worker.outputs, seed, rate)
    windows, batch = worker.windows, worker.batch
    count = list_windows(objective, block, begin, end, seed, schedule.measure_every, rate == 0, windows)
    for first in range(0, count, batch.size):
        if objective.cbow:
            train_cbow(
                memory, block, windows, first, min(first + batch.size, count), batch, rate, objective.mean
            )
        else:
            coming = window_at(windows, first + batch.ahead)
            train_skipgram(memory, block, window_at(windows, first), coming, batch, rate)
        if has_run_away(batch):
            return
