"""The arithmetic that all four word2vec models share.

An input x meets a few targets θ, each with a label: 1 for the positive class, else 0.

    loss = -Σ [label · log σ(x·θ) + (1 - label) · log(1 - σ(x·θ))]     over the targets
    step = rate · (label - σ(x·θ))            θ += step · x            x += Σ step · θ

HS's targets are the inner nodes on a word's path, positive where the code is 0. NS's are the word itself,
positive, and k random words.

A batch of windows goes through three passes: every x·θ, every σ, then every change. This file has the second.
The other two are in cbow.py and skipgram.py, where rows stay in the registers while other rows go by.

Vectors are rows of one flat array, `memory`, and are named by the offset of their first float.
"""

import math
from typing import NamedTuple

import numpy as np

from wordlab.models.word2vec.fast.blocks import BlockBuffers, Objective
from wordlab.models.word2vec.fast.window import MOST_AHEAD, MOST_INPUTS, ContextWindow
from wordlab.runtime.kernels import inline_kernel
from wordlab.runtime.simd import (
    CACHE_LINE,
    LANES,
    Vector,
    aligned_zeros,
    broadcast,
    exp,
    interleaved_sums,
    keep_rolled,
    load,
    row_sums,
    spread,
    store,
)

_MOST_WINDOWS = MOST_AHEAD - 1  # of one of CBOW's batches; Skip-gram's have one
_SKIPGRAM_AHEAD = 3  # at most; its windows take longer
_CACHED_BYTES = 40_000  # a batch should fit in the processor's nearest cache
_RUNAWAY = 1e3  # nats for each prediction; stop here, while the loss is still a number


class BatchBuffers(NamedTuple):
    """A thread's scratch space for one batch. Its arrays are float32, but for the tally."""

    size: int  # windows
    ahead: int  # windows between fetching a row and using it
    width: int  # of a row
    inputs: np.ndarray  # (any, width): each x, as it was before the batch
    products: np.ndarray  # (any, LANES), whose rows add up to x·θ; in Skip-gram, two inputs share a row
    # For each pair of an input and a target:
    logits: np.ndarray  # x·θ
    rated_chances: np.ndarray  # rate · σ(x·θ)
    tally: np.ndarray  # float64 (2,): summed loss, and the number of predictions in it


def new_batch(objective: Objective, width: int) -> BatchBuffers:
    rows = objective.most_targets + 10  # of a window, with a usual context
    fitting = min(max(_CACHED_BYTES // (4 * width * rows), 1), _MOST_WINDOWS)
    if objective.cbow:
        size, inputs, ahead = fitting, fitting, 1 + fitting
    else:
        size, inputs, ahead = 1, MOST_INPUTS, min(1 + fitting, _SKIPGRAM_AHEAD)
    pairs = inputs * objective.most_targets + LANES
    shapes = (inputs, width), (pairs, LANES), (pairs,), (pairs,)
    copies, products, logits, chances = (aligned_zeros(*shape) for shape in shapes)
    tally = aligned_zeros(CACHE_LINE).view(np.float64)[:2]  # on a cache line that no other thread writes
    return BatchBuffers(size, ahead, width, copies, products, logits, chances, tally)


@inline_kernel
def has_run_away(batch: BatchBuffers) -> bool:
    return batch.tally[0] > _RUNAWAY * batch.tally[1]


@inline_kernel
def add_product(products: np.ndarray, target: int, column: int, part: Vector) -> None:
    """Add one strip's part of x·θ. The first strip of a row starts the sum."""
    store(products, target * LANES, load(products, target * LANES) + part if column else part)


@inline_kernel
def find_chances(batch: BatchBuffers, pairs: int, rate: float, interleaved: bool) -> None:
    """From the products to the logits and chances."""
    for pair in range(0, pairs, LANES):
        keep_rolled()
        if interleaved:
            logits = interleaved_sums(batch.products, pair * LANES // 2)
        else:
            logits = row_sums(batch.products, pair * LANES)
        store(batch.logits, pair, logits)
        store(batch.rated_chances, pair, broadcast(rate) / (broadcast(1.0) + exp(broadcast(0.0) - logits)))


@inline_kernel
def step_of(
    block: BlockBuffers, window: ContextWindow, target: int, batch: BatchBuffers, pair: int
) -> Vector:
    """rate · (label - σ(x·θ)), in every lane."""
    return spread(block.rated_labels, window.first + target) - spread(batch.rated_chances, pair)


@inline_kernel
def measure(block: BlockBuffers, window: ContextWindow, logits: np.ndarray, tally: np.ndarray) -> None:
    """Add one input's loss to the tally, in float64 and unclipped."""
    summed, product = 0.0, 1.0  # at most 60 factors of at most 2, so one logarithm serves them all
    for target in range(window.targets):
        wrong = logits[target] * (-1.0 if block.listed[window.first + target] & 1 else 1.0)
        summed += max(wrong, 0.0)
        product *= 1 + math.exp(-abs(wrong))
    tally[0] += summed + math.log(product)
    tally[1] += 1
