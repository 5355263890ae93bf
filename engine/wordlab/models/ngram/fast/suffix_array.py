"""Counting n-grams with a suffix array and an LCP (longest common prefix) array.

The suffix array lists the text's positions, sorted by the words that start there; a slot is an index into it.
The LCP array holds how many words each slot shares with the one before. An n-gram of any order is then a run
of neighbouring slots, its count is the run's length, and its successors divide that run.
"""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple, TypeVar

import numpy as np

from wordlab.corpus.vocabulary import END, START, UNKNOWN
from wordlab.messages import tr
from wordlab.runtime.jobs import Job
from wordlab.runtime.kernels import kernel
from wordlab.runtime.simd import prefetch
from wordlab.runtime.threads import map_in_threads

Result = TypeVar("Result")

AHEAD = 24  # slots between a prefetch and its use
SORTING_SHARE = 0.3  # of the time that training takes
_CHUNK = 1 << 16  # slots


class Ngrams(NamedTuple):
    """The distinct n-grams of one order in a chunk of slots, sorted. All uint32."""

    slots: np.ndarray  # where each one's run starts, within the chunk
    counts: np.ndarray
    continuations: np.ndarray  # how many different words come before it; its count if it starts with <s>
    families: np.ndarray  # those that extend the j-th (n-1)-gram are families[j]:families[j+1]


class SuffixArray:
    def __init__(self, ids: np.ndarray, size: int, depth: int, threads: int, job: Job) -> None:
        """Sort by the first `depth` words. Ids from `size` up become UNKNOWN."""
        self.threads, self.size = threads, size
        self.word_counts = np.zeros(size, np.int64)  # <s> is counted
        slots = len(ids) + int(np.count_nonzero(ids == END))
        self.text = np.full(slots + depth, END, np.uint32)  # with <s> put in, and padded
        _mark_sentences(np.require(ids, np.int32, ["C", "W"]), self.text[:slots], self.word_counts)

        self.positions = np.arange(slots, dtype=np.uint32)  # where in the text each slot starts
        self._sort(depth, job)
        # A chunk holds every slot of some first words, so no run crosses its edge.
        edges = np.cumsum(self.word_counts)
        cuts = edges[np.searchsorted(edges, np.arange(_CHUNK, slots, _CHUNK))]
        self.chunks = [slice(*pair) for pair in pairwise(sorted({0, *cuts.tolist(), slots}))]

        self.lengths = np.empty(slots, np.uint8)  # words up to </s>, at most `depth`
        self.lcp = np.empty(slots, np.uint8)  # the LCP array: words in common with the slot before
        self.lcp_before = np.empty(slots, np.uint8)  # `lcp` of the slot that starts one word earlier
        by_position = np.zeros(slots + 1, np.uint8)
        self.each_chunk(
            lambda c: _compare(self.text, self.positions[c], depth, self.lengths[c], self.lcp[c], by_position)
        )
        self.each_chunk(lambda c: by_position.take(self.positions[c], out=self.lcp_before[c], mode="wrap"))

    def each_chunk(self, work: Callable[[slice], Result]) -> list[Result]:
        return map_in_threads(work, self.chunks, self.threads)

    def ngrams(self, chunk: slice, order: int) -> Ngrams:
        found = np.empty((4, chunk.stop - chunk.start + 1), np.uint32)
        runs, contexts = _find_runs(
            self.lengths[chunk], self.lcp[chunk], self.lcp_before[chunk], order, found
        )
        return Ngrams(found[0, :runs], found[1, :runs], found[2, :runs], found[3, : contexts + 1])

    def number_kept(self, order: int, threshold: int) -> np.ndarray:
        """For each chunk, how many n-grams of this order occur more than `threshold` times."""
        if threshold:
            return np.array(
                self.each_chunk(lambda c: np.count_nonzero(self.ngrams(c, order).counts > threshold))
            )
        return np.array(
            [np.count_nonzero((self.lcp[c] < order) & (self.lengths[c] >= order)) for c in self.chunks]
        )

    def _sort(self, depth: int, job: Job) -> None:
        """A radix sort. Each round moves every slot back a word, then sorts on that word, stably."""
        slots = len(self.positions)
        edges = np.linspace(0, slots, min(self.threads, 8, 1 + slots // _CHUNK) + 1).astype(int)
        parts = list(enumerate(slice(*pair) for pair in pairwise(edges)))
        words, spare = np.empty(slots, np.uint32), np.empty(slots, np.uint32)
        places = np.empty((len(parts), self.size), np.uint32)  # where a part's next slot with each word goes
        first_places = np.cumsum(self.word_counts) - self.word_counts

        def step_back(part: tuple[int, slice]) -> None:
            _step_back(self.text[:slots], self.positions[part[1]], words[part[1]], places[part[0]])

        def deal(part: tuple[int, slice]) -> None:
            _deal(self.positions[part[1]], words[part[1]], places[part[0]], spare)

        for done in range(depth):
            job.report(tr("Counting n-grams"), SORTING_SHARE * done / depth)
            job.checkpoint()
            places.fill(0)
            map_in_threads(step_back, parts, self.threads)
            places[:] = first_places + np.cumsum(places, axis=0) - places
            map_in_threads(deal, parts, self.threads)
            self.positions, spare = spare, self.positions


@kernel
def _mark_sentences(ids: np.ndarray, text: np.ndarray, word_counts: np.ndarray) -> None:
    """Copy the ids with START before each sentence, and count them."""
    read = 0
    word = END
    for at in range(len(text)):
        if word == END:
            word = START
        else:
            word = ids[read] if ids[read] < len(word_counts) else UNKNOWN
            read += 1
        text[at] = word
        word_counts[word] += 1


@kernel
def _step_back(text: np.ndarray, positions: np.ndarray, words: np.ndarray, tally: np.ndarray) -> None:
    """Move each position one word back, round the start of the text, and note the word there."""
    for slot in range(len(positions)):
        if slot + AHEAD < len(positions):
            prefetch(text, positions[slot + AHEAD])
        position = (positions[slot] if positions[slot] else len(text)) - 1
        positions[slot] = position
        words[slot] = text[position]
    for slot in range(len(positions)):
        tally[words[slot]] += 1


@kernel
def _deal(positions: np.ndarray, words: np.ndarray, places: np.ndarray, dealt: np.ndarray) -> None:
    for slot in range(len(positions)):
        if slot + AHEAD < len(positions):
            prefetch(dealt, places[words[slot + AHEAD]])
        word = words[slot]
        dealt[places[word]] = positions[slot]
        places[word] += 1


@kernel
def _compare(
    text: np.ndarray,
    positions: np.ndarray,
    depth: int,
    lengths: np.ndarray,
    lcp: np.ndarray,
    by_position: np.ndarray,
) -> None:
    """Fill the LCP array for a chunk of slots. by_position[p + 1] is the LCP of position p."""
    for slot in range(len(positions)):
        if slot + AHEAD < len(positions):
            prefetch(text, positions[slot + AHEAD])
            prefetch(text, positions[slot + AHEAD] + depth - 1)
        here, before = positions[slot], positions[slot - 1]
        inside, same = True, slot > 0
        length = common = 0
        for offset in range(depth):
            word = text[np.uint32(here + offset)]
            same &= inside & (word == text[np.uint32(before + offset)])
            length += inside
            common += same
            inside &= word != END
        lengths[slot] = length
        lcp[slot] = common
        by_position[here + 1] = common


@kernel
def _find_runs(
    lengths: np.ndarray, lcp: np.ndarray, lcp_before: np.ndarray, order: int, found: np.ndarray
) -> tuple[int, int]:
    """Fill the rows of `found` with the fields of Ngrams. Gives the numbers of n-grams and of contexts.

    A slot adds to its n-gram's continuation count if the (n+1)-gram that starts a word earlier is the first
    of its own run. Entries are written at every slot and kept only where a run starts, which avoids branches.
    """
    slots, counts, continuations, families = found[0], found[1], found[2], found[3]
    runs = contexts = seen = novel = np.uint32(0)
    for slot in range(len(lengths)):
        slots[runs], counts[runs], continuations[runs] = slot, seen, novel
        families[contexts] = runs
        whole = lengths[slot] >= order
        contexts = np.uint32(contexts + ((lcp[slot] < order - 1) & (lengths[slot] >= order - 1)))
        runs = np.uint32(runs + (whole & (lcp[slot] < order)))
        seen = np.uint32(seen + whole)
        novel = np.uint32(novel + (whole & (lcp_before[slot] <= order)))
    counts[runs], continuations[runs], families[contexts] = seen, novel, runs
    for run in range(runs):  # from running totals to differences
        counts[run] = counts[run + 1] - counts[run]
        continuations[run] = continuations[run + 1] - continuations[run]
    return int(runs), int(contexts)
