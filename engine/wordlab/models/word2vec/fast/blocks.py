"""From a block of text to its windows' words and targets.

A word's fate under subsampling is a hash of its position, so a window can reach into the next block and
find there the same words as that block does.
"""

from typing import NamedTuple

import numpy as np

from wordlab.corpus.vocabulary import END, FIRST_WORD
from wordlab.models.sampling import draw, random_bits
from wordlab.models.word2vec.fast.update import GROUP, GROUPS_AHEAD, MOST_TARGETS
from wordlab.models.word2vec.fast.weights import MatrixView, place
from wordlab.runtime.kernels import inline_kernel
from wordlab.runtime.simd import prefetch_to_read

BLOCK = 512  # tokens
BOUNDARY = END - FIRST_WORD  # the end of a sentence, among rows


class Objective(NamedTuple):
    """What is predicted from what. Rows count from the first word."""

    size: int  # ids from here on are too rare to be modelled
    keep: np.ndarray  # uint32, by id: kept if 31 random bits fall below this. The last serves later ids too
    window: int
    cbow: bool
    mean: bool
    negative: int  # 0 for HS
    noise: np.ndarray  # NS: the alias table of count^0.75
    path_starts: np.ndarray  # HS: see HuffmanTree.paths
    path_nodes: np.ndarray
    path_labels: np.ndarray  # HS: int64 for each word, with bit t set where its code's t-th digit is 0


class BlockBuffers(NamedTuple):
    """A thread's scratch space for one block, indexed by position among the kept words."""

    words: np.ndarray  # int32 rows, and BOUNDARY
    rows: np.ndarray  # int64: the offset of each word's vector
    starts: np.ndarray  # int64: each position's first group of targets
    positive: np.ndarray  # int64: see Targets
    active: np.ndarray
    targets: np.ndarray  # int64 (groups, GROUP) offsets


def new_block(window: int) -> BlockBuffers:
    size = BLOCK + 3 * window + 16  # room for the context on both sides, and for looking ahead
    targets = np.zeros((BLOCK * MOST_TARGETS // GROUP + GROUPS_AHEAD, GROUP), np.int64)
    rows, starts, positive, active = np.ones((4, size), np.int64)
    return BlockBuffers(np.zeros(size, np.int32), rows, starts, positive, active, targets)


@inline_kernel
def _is_kept(objective: Objective, word: int, seed: np.uint64, position: int) -> bool:
    chance = objective.keep[np.uint64(min(word, len(objective.keep) - 1))]
    return (random_bits(seed, position) >> np.uint64(33) < chance) & (word < objective.size)


@inline_kernel
def _reach(
    objective: Objective,
    ids: np.ndarray,
    position: int,
    seed: np.uint64,
    words: np.ndarray,
    at: int,
    way: int,
) -> None:
    """Copy up to a window of kept words from beyond one edge of the block, then a BOUNDARY."""
    last = at + way * objective.window
    while at != last and 0 <= position < len(ids) and ids[position] != END:
        if _is_kept(objective, ids[position], seed, position):
            words[at] = ids[position] - FIRST_WORD
            at += way
        position += way
    words[at] = BOUNDARY


@inline_kernel
def subsample(
    objective: Objective, ids: np.ndarray, first: int, seed: np.uint64, words: np.ndarray
) -> tuple[int, int]:
    """Put the block's kept words in words[begin:end], with their outer context around them."""
    begin = end = objective.window + 1
    stop = min(first + BLOCK, len(ids))
    for position in range(first, stop):
        word = ids[np.uint64(position)]
        words[np.uint64(end)] = word - FIRST_WORD
        end += _is_kept(objective, word, seed, position)
    if end > begin:
        _reach(objective, ids, first - 1, seed, words, begin - 1, -1)
        _reach(objective, ids, stop, seed, words, end, 1)
    return begin, end


@inline_kernel
def choose_targets(
    objective: Objective,
    block: BlockBuffers,
    begin: int,
    end: int,
    outputs: MatrixView,
    spare: int,
    seed: np.uint64,
) -> None:
    """List every position's targets in advance, so that their rows can be fetched before they are needed."""
    # A loop with no branch waits for many paths at once.
    for position in range(begin, begin if objective.negative else end):
        word = max(block.words[position], 0)
        block.positive[position] = objective.path_labels[word]
        prefetch_to_read(objective.path_nodes, objective.path_starts[word])
        prefetch_to_read(objective.path_nodes, objective.path_starts[word + 1])
    group = 0
    for position in range(begin, end):
        block.starts[position] = group
        word = block.words[position]
        if word == BOUNDARY:
            continue
        flat = block.targets.flat
        if objective.negative:
            count = 1 + objective.negative
            active = 1
            flat[GROUP * group] = place(outputs, word)
            for target in range(1, count):
                other = draw(objective.noise, random_bits(seed, position * MOST_TARGETS + target))
                flat[GROUP * group + target] = place(outputs, other)
                active |= (other != word) << target  # as in word2vec.c, the word itself is passed over
        else:
            first = objective.path_starts[word]
            count = objective.path_starts[word + 1] - first
            active = (1 << count) - 1
            for target in range(count):
                flat[GROUP * group + target] = place(outputs, objective.path_nodes[np.uint64(first + target)])
        for target in range(count, count + GROUP - 1):
            flat[GROUP * group + target] = spare
        block.active[position] = active
        group += (count + GROUP - 1) // GROUP
    block.starts[end] = group
