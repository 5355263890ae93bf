"""The arithmetic that all four word2vec models share.

One update has a few inputs x and a few targets θ, each with a label: 1 for the positive class, else 0.

    loss = -Σ [label · log σ(x·θ) + (1 - label) · log(1 - σ(x·θ))]     over every input and target
    step = rate · (label - σ(x·θ))
    θ += Σ step · x   over the inputs            x += Σ step · θ   over the targets

HS's targets are the inner nodes on a word's path, positive where the code is 0. NS's are the word itself,
positive, and k random words. Skip-gram's inputs are the context's vectors; CBOW's one input is their sum or
mean. Targets are taken six at a time, which is as many as fit in the registers.

Vectors are rows of one flat array, `memory`, and are named by the offset of their first float.
"""

import math
from typing import NamedTuple

import numpy as np

from wordlab.runtime.kernels import inline_kernel
from wordlab.runtime.simd import (
    LANES,
    aligned_zeros,
    broadcast,
    exp,
    from_bits,
    load,
    multiply_add,
    prefetch,
    six_sums,
    spread,
    store,
)

GROUP = 6  # targets
GROUPS_AHEAD = 3  # between fetching a group's rows and using them
MOST_INPUTS = 10  # a wider window is taken in parts, since too many steps at once overshoot
MOST_TARGETS = 60  # labels are the bits of an int64


class Targets(NamedTuple):
    rows: np.ndarray  # int64 (any, GROUP) offsets; the last group is filled up with a spare row
    first: int  # group
    groups: int
    positive: int  # bit t: target t has label 1
    active: int  # bit t: target t counts


class UpdateBuffers(NamedTuple):
    """A thread's scratch space for one update."""

    inputs: np.ndarray  # float32 (MOST_INPUTS, width): x, copied out of memory
    destinations: np.ndarray  # int64 (MOST_INPUTS,): the row that gets each x's change
    # The rest have a float32 for each pair of an input and a target: by group, then input, then target.
    signs: np.ndarray  # 1 for label 1, -1 for label 0, and 0 for a target that does not count
    margins: np.ndarray  # sign · x·θ
    steps: np.ndarray


def new_batch(width: int) -> UpdateBuffers:
    pairs = (aligned_zeros(MOST_INPUTS * MOST_TARGETS + LANES) for _ in range(3))
    return UpdateBuffers(aligned_zeros(MOST_INPUTS, width), np.zeros(MOST_INPUTS, np.int64), *pairs)


@inline_kernel
def _six_rows(targets: Targets, group: int) -> tuple[int, int, int, int, int, int]:
    at, rows = targets.first + group, targets.rows
    return rows[at, 0], rows[at, 1], rows[at, 2], rows[at, 3], rows[at, 4], rows[at, 5]


@inline_kernel
def predict(memory: np.ndarray, batch: UpdateBuffers, inputs: int, targets: Targets, rate: float) -> None:
    """Fill in the batch's pairs. With signs for labels, step = rate · sign · σ(-margin)."""
    width, at = batch.inputs.shape[1], 0
    for group in range(targets.groups):
        t0, t1, t2, t3, t4, t5 = _six_rows(targets, group)
        labels = from_bits(targets.positive >> (GROUP * group))
        signs = from_bits(targets.active >> (GROUP * group)) * (labels + labels - broadcast(1.0))
        for row in range(inputs):
            s0 = s1 = s2 = s3 = s4 = s5 = broadcast(0.0)
            for lane in range(0, width, LANES):
                x = load(batch.inputs, row * width + lane)
                s0 = multiply_add(x, load(memory, t0 + lane), s0)
                s1 = multiply_add(x, load(memory, t1 + lane), s1)
                s2 = multiply_add(x, load(memory, t2 + lane), s2)
                s3 = multiply_add(x, load(memory, t3 + lane), s3)
                s4 = multiply_add(x, load(memory, t4 + lane), s4)
                s5 = multiply_add(x, load(memory, t5 + lane), s5)
            store(batch.signs, at, signs)  # the next six overwrite the spare lanes
            store(batch.margins, at, signs * six_sums(s0, s1, s2, s3, s4, s5))
            at += GROUP
    for pair in range(0, at, LANES):
        odds = exp(load(batch.margins, pair))
        store(batch.steps, pair, broadcast(rate) * load(batch.signs, pair) / (broadcast(1.0) + odds))


@inline_kernel
def learn(memory: np.ndarray, batch: UpdateBuffers, inputs: int, targets: Targets) -> None:
    """Apply the batch's steps. Six targets' slices and their changes stay in registers across the inputs."""
    width, steps = batch.inputs.shape[1], batch.steps
    for group in range(targets.groups):
        t0, t1, t2, t3, t4, t5 = _six_rows(targets, group)
        coming = _six_rows(targets, group + GROUPS_AHEAD)
        for lane in range(0, width, LANES):
            # Fetched a little at a time, so that the arithmetic hides the memory latency.
            prefetch(memory, coming[0] + lane), prefetch(memory, coming[1] + lane)
            prefetch(memory, coming[2] + lane), prefetch(memory, coming[3] + lane)
            prefetch(memory, coming[4] + lane), prefetch(memory, coming[5] + lane)
            v0, v1, v2 = load(memory, t0 + lane), load(memory, t1 + lane), load(memory, t2 + lane)
            v3, v4, v5 = load(memory, t3 + lane), load(memory, t4 + lane), load(memory, t5 + lane)
            d0 = d1 = d2 = d3 = d4 = d5 = broadcast(0.0)
            for row in range(inputs):
                at = GROUP * (group * inputs + row)
                g0, g1, g2 = spread(steps, at), spread(steps, at + 1), spread(steps, at + 2)
                g3, g4, g5 = spread(steps, at + 3), spread(steps, at + 4), spread(steps, at + 5)
                x = load(batch.inputs, row * width + lane)
                destination = batch.destinations[row] + lane
                moved = load(memory, destination)
                d0, moved = multiply_add(g0, x, d0), multiply_add(g0, v0, moved)
                d1, moved = multiply_add(g1, x, d1), multiply_add(g1, v1, moved)
                d2, moved = multiply_add(g2, x, d2), multiply_add(g2, v2, moved)
                d3, moved = multiply_add(g3, x, d3), multiply_add(g3, v3, moved)
                d4, moved = multiply_add(g4, x, d4), multiply_add(g4, v4, moved)
                d5, moved = multiply_add(g5, x, d5), multiply_add(g5, v5, moved)
                store(memory, destination, moved)
            # Loaded afresh, since one word may be drawn twice.
            store(memory, t0 + lane, load(memory, t0 + lane) + d0)
            store(memory, t1 + lane, load(memory, t1 + lane) + d1)
            store(memory, t2 + lane, load(memory, t2 + lane) + d2)
            store(memory, t3 + lane, load(memory, t3 + lane) + d3)
            store(memory, t4 + lane, load(memory, t4 + lane) + d4)
            store(memory, t5 + lane, load(memory, t5 + lane) + d5)


@inline_kernel
def loss(batch: UpdateBuffers, inputs: int, targets: Targets) -> float:
    """Σ log(1 + e^-margin), in float64 and unclipped."""
    summed, product = 0.0, 1.0  # at most 600 factors of at most 2, so one logarithm serves them all
    for pair in range(GROUP * targets.groups * inputs):
        if batch.signs[pair]:
            wrong = -1.0 * batch.margins[pair]
            summed += max(wrong, 0.0)
            product *= 1 + math.exp(-abs(wrong))
    return summed + math.log(product)
