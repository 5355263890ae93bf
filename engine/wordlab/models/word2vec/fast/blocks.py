"""From a block of text to its windows' words and targets.

A word's fate under subsampling is a hash of its position, so a window can reach into the next block and
find there the same words as that block does.
"""

from typing import NamedTuple

import numpy as np

from wordlab.corpus.vocabulary import END, FIRST_WORD
from wordlab.models.sampling import draw, random_bits
from wordlab.models.word2vec.fast.packing import PackedIds, id_at
from wordlab.models.word2vec.fast.weights import MatrixView, place
from wordlab.runtime.kernels import inline_kernel
from wordlab.runtime.simd import LANES, load, prefetch_to_read, store

BLOCK = 512  # tokens
BOUNDARY = END - FIRST_WORD  # the end of a sentence, among rows
COPIED = 32  # targets of a path at once, which is nearly always all of it
_SHARING, _APART = 2, 16  # 2² windows of CBOW, 16 positions apart, have the same negatives


class Objective(NamedTuple):
    """What is predicted from what. Rows count from the first word."""

    keep: np.ndarray  # uint32, by id: kept if 31 random bits fall below this. The last serves later ids too
    window: int
    cbow: bool
    mean: bool
    negative: int  # 0 for HS
    most_targets: int  # of a word
    cold: int  # how many of a word's last targets may be out of the cache
    noise: np.ndarray  # NS: the alias table of count^0.75
    paths: np.ndarray  # HS: int32, every word's targets end to end, each written as 2 · row + label
    path_starts: np.ndarray  # HS: int32, where each word's begin


class BlockBuffers(NamedTuple):
    """A thread's scratch space for one block."""

    # By position among the kept words:
    words: np.ndarray  # int32 rows, and BOUNDARY
    rows: np.ndarray  # int64: the offset of each word's vector
    reaches: np.ndarray  # int64: the width of each window, on either side
    starts: np.ndarray  # int64: each position's first target
    # By target:
    drawn: np.ndarray  # int32: NS's random words
    listed: np.ndarray  # int32, written as in Objective.paths
    targets: np.ndarray  # int64: the offset of each θ
    rated_labels: np.ndarray  # float32: rate · label


def new_block(objective: Objective) -> BlockBuffers:
    size = BLOCK + 2 * objective.window + 2  # with the context on both sides, and a BOUNDARY at each end
    targets = BLOCK * objective.most_targets + COPIED
    return BlockBuffers(
        *(np.zeros(size, dtype) for dtype in (np.int32, np.int64, np.int64, np.int64)),
        *(np.zeros(targets, dtype) for dtype in (np.int32, np.int32, np.int64, np.float32)),
    )


@inline_kernel
def _is_kept(objective: Objective, word: int, seed: np.uint64, position: int) -> bool:
    chance = objective.keep[np.uint64(min(word, len(objective.keep) - 1))]
    return random_bits(seed, position) >> np.uint64(33) < chance


@inline_kernel
def _reach(
    objective: Objective,
    ids: PackedIds,
    position: int,
    seed: np.uint64,
    words: np.ndarray,
    at: int,
    way: int,
) -> None:
    """Copy up to a window of kept words from beyond one edge of the block, then a BOUNDARY."""
    last = at + way * objective.window
    while at != last and 0 <= position < ids.length and id_at(ids, position) != END:
        word = id_at(ids, position)
        if _is_kept(objective, word, seed, position):
            words[at] = word - FIRST_WORD
            at += way
        position += way
    words[at] = BOUNDARY


@inline_kernel
def subsample(
    objective: Objective, ids: PackedIds, first: int, seed: np.uint64, words: np.ndarray
) -> tuple[int, int]:
    """Put the block's kept words in words[begin:end], with their outer context around them."""
    begin = end = objective.window + 1
    stop = min(first + BLOCK, ids.length)
    for position in range(first, stop):
        word = id_at(ids, position)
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
    seed: np.uint64,
    rate: float,
) -> None:
    """List every position's targets in advance, so that their rows can be fetched before they are needed."""
    if objective.negative:
        count = _list_negatives(objective, block, begin, end, seed)
    else:
        count = _list_paths(objective, block, begin, end)
    block.starts[end] = count
    for at in range(count):
        block.targets[at] = place(outputs, block.listed[at] >> 1)
        block.rated_labels[at] = np.float32(rate) * np.float32(np.int32(block.listed[at] & 1))


@inline_kernel
def _list_paths(objective: Objective, block: BlockBuffers, begin: int, end: int) -> int:
    for position in range(begin, end):  # a loop with no branch waits for many paths at once
        first = objective.path_starts[np.uint64(max(block.words[np.uint64(position)], 0))]
        prefetch_to_read(objective.paths, first)
        prefetch_to_read(objective.paths, first + COPIED // 2)
        prefetch_to_read(objective.paths, first + COPIED - 1)
    count = 0
    for position in range(begin, end):
        block.starts[np.uint64(position)] = count
        word = block.words[np.uint64(position)]
        if word != BOUNDARY:
            first, stop = objective.path_starts[np.uint64(word)], objective.path_starts[np.uint64(word + 1)]
            for at in range(0, max(stop - first, COPIED), LANES):  # the next path overwrites the excess
                store(block.listed, count + at, load(objective.paths, first + at))
            count += stop - first
    return count


@inline_kernel
def _list_negatives(objective: Objective, block: BlockBuffers, begin: int, end: int, seed: np.uint64) -> int:
    """In CBOW a draw serves a few windows that are far apart in the text, while its rows are in the cache."""
    negative, count = objective.negative, 0
    sharing = _SHARING if objective.cbow else 0
    draws = min(((end - begin) >> sharing) + _APART, end - begin)
    for at in range(negative * draws):  # a loop with no branch waits for many draws at once
        block.drawn[at] = draw(objective.noise, random_bits(seed, at))
    for position in range(begin, end):
        block.starts[np.uint64(position)] = count
        word, nth = block.words[np.uint64(position)], position - begin
        at = negative * ((nth >> sharing) & -_APART | nth & (_APART - 1))
        if word != BOUNDARY:
            for other in block.drawn[at : at + negative]:
                block.listed[np.uint64(count)] = 2 * other
                count += other != word  # as in word2vec.c, a draw of the word itself is passed over
            block.listed[np.uint64(count)] = 2 * word + 1
            count += 1
    return count
