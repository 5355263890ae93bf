"""Letters to the edges of a graph of syllables.

Position 2n lies after n letters. So does 2n + 1, when the letters on its two sides were swapped.
"""

from typing import NamedTuple

import numpy as np

from wordlab.ime.pinyin.fast.pointers import ZERO
from wordlab.runtime.kernels import inline_kernel, kernel

EXACT = 0
FUZZY = 1  # zi for zhi
INITIAL = 2  # z for any syllable that begins so
UNFINISHED = 3  # zho at the end of the input
EXTENDED = 4  # xian at the end of the input, as the beginning of xiang
SLIP = 5  # hoa for hao
LETTER = 6  # a letter that stands for itself

LONGEST_SPELLING = 7  # zhuang with a letter doubled
_SEPARATOR, _BEFORE_A = ord("'"), ord("a") - 1

# The letters from start to end, with the separators after them, may stand for the syllables first:stop.
EDGE = np.dtype(
    [(name, np.int32) for name in ("start", "end", "first", "stop", "match")] + [("penalty", np.float32)]
)


class Spellings(NamedTuple):
    """A trie of all that may be typed for a syllable. Node 0 is its root."""

    children: np.ndarray  # int32 (nodes, 27): by letter, from 1 for a; 0 where there is none
    bounds: np.ndarray  # int32 (nodes + 1,): node n stands for meanings[bounds[n] : bounds[n + 1]]
    meanings: np.ndarray  # EDGE, with no start or end
    swapped: float  # log P of a swap across two syllables; 0 when slips are not corrected
    next_initial: float  # log P of an initial that follows another


@kernel
def find_edges(
    letters: np.ndarray, spellings: Spellings, edges: np.ndarray, bounds: np.ndarray, scratch: np.ndarray
) -> None:
    """Fill in the edges from each position p, edges[bounds[p] : bounds[p + 1]]."""
    count = ZERO
    for start in range(2 * len(letters)):
        if letters[start // 2] != _SEPARATOR:
            for swaps_last in range(1 + (start % 2 == 0 and spellings.swapped < 0)):
                count = _edges_from(letters, spellings, start, swaps_last, edges, count)
    _keep_sensible(letters, spellings, edges[:count], scratch)
    kept = position = 0
    for edge in edges[:count]:
        while position <= edge.start:
            bounds[position], position = kept, position + 1
        if edge.first < edge.stop or edge.match == LETTER:
            edges[kept], kept = edge, kept + 1
    for rest in range(position, len(bounds)):
        bounds[rest] = kept


@inline_kernel
def _edges_from(
    letters: np.ndarray, spellings: Spellings, start: int, swaps_last: int, edges: np.ndarray, count: int
) -> int:
    first, swaps_first = start // 2, start % 2
    if swaps_first and (first == 0 or spellings.swapped == 0 or letters[first - 1] == _SEPARATOR):
        return count
    node = 0
    for place in range(first, min(first + LONGEST_SPELLING, len(letters))):
        if letters[place] == _SEPARATOR:
            break
        end = place + 1
        is_last, ends_run = end == len(letters), end == len(letters) or letters[end] == _SEPARATOR
        reached = node = spellings.children[
            node, letters[place - (swaps_first and place == first)] - _BEFORE_A
        ]
        if swaps_last:
            reached = 0 if ends_run else _with_next_letter(letters, spellings, first, end)
        while end < len(letters) and letters[end] == _SEPARATOR:
            end += 1
        for index in range(spellings.bounds[reached], spellings.bounds[reached + 1]):
            match = spellings.meanings[index].match
            fits = (match != INITIAL) if is_last else (match != UNFINISHED and match != EXTENDED)
            if swaps_first or swaps_last:
                fits = match == EXACT
            if fits:
                edges[count] = spellings.meanings[index]
                edge = edges[count]
                edge.start, edge.end = start, 2 * end + swaps_last
                if swaps_first or swaps_last:
                    edge.match, edge.penalty = SLIP, spellings.swapped * swaps_last
                count += 1
        if not node:
            break
    return count


@inline_kernel
def _with_next_letter(letters: np.ndarray, spellings: Spellings, first: int, end: int) -> int:
    """The node of letters[first:end], with the letter after them in place of their last."""
    node = 0
    for place in range(first, end - 1):
        node = spellings.children[node, letters[place] - _BEFORE_A]
    return spellings.children[node, letters[end] - _BEFORE_A] if letters[end] != letters[end - 1] else 0


@inline_kernel
def _guesses(match: int) -> int:
    return 1000 if match == SLIP else 3 if match == LETTER else int(match == INITIAL)


@inline_kernel
def _keep_sensible(letters: np.ndarray, spellings: Spellings, edges: np.ndarray, scratch: np.ndarray) -> None:
    """Empty the initials of every split that needs more guesses than another: xian is never x i a n.

    Likewise the slips that begin where no sensible split has a break.
    """
    to_here, from_here, halved, after_initial = scratch[0], scratch[1], scratch[2], scratch[3]
    last = 2 * len(letters)
    for position in range(last + 1):
        to_here[position] = from_here[position] = 1 << 24
        halved[position] = after_initial[position] = 0
    to_here[0] = from_here[last] = 0
    for edge in edges:
        to_here[edge.end] = min(to_here[edge.end], to_here[edge.start] + _guesses(edge.match))
    for index in range(len(edges) - 1, -1, -1):
        edge = edges[index]
        from_here[edge.start] = min(from_here[edge.start], _guesses(edge.match) + from_here[edge.end])
    for edge in edges:  # a bare sh is one initial (是) or two (上海), and so are zh and ch
        fewest = to_here[edge.start] + _guesses(edge.match) + from_here[edge.end] == to_here[last]
        if fewest and (edge.match == INITIAL or edge.match == UNFINISHED) and edge.end - edge.start >= 4:
            second = edge.start // 2 + 1
            if letters[second] == ord("h") and (
                edge.end - edge.start == 4 or letters[second + 1] == _SEPARATOR
            ):
                halved[edge.start] = halved[edge.start + 2] = 1
    for edge in edges:
        if edge.match == SLIP and edge.start % 2 == 0:
            if to_here[edge.start] + from_here[edge.start] > to_here[last]:
                edge.stop = edge.first
        elif edge.match == INITIAL:
            if halved[edge.start] or to_here[edge.start] + 1 + from_here[edge.end] == to_here[last]:
                after_initial[edge.end] = 1
                if after_initial[edge.start]:
                    edge.penalty = spellings.next_initial
            else:
                edge.stop = edge.first
