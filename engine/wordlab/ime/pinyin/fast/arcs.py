"""The word lattice: the words that the letters from each position may stand for.

Positions are visited from the last to the first. `ahead[p]` is the best score from p to the end by the words'
priors alone, so a word's promise, spelling + prior + ahead[its end], says whether to score it in full.
"""

from typing import Any, NamedTuple

import numpy as np

from wordlab.ime.pinyin.fast.edges import EXACT, EXTENDED, LETTER, SLIP
from wordlab.ime.pinyin.fast.pointers import ZERO, float32s, int32s
from wordlab.runtime.kernels import inline_kernel, kernel

# The columns of a table's row of addresses. See `SyllableTrie`.
CHILDREN, SYLLABLE, WORDS, ROWS, WEIGHTS, PRIORS, PROBABILITIES, WRITTEN, FORMALITY, CODES, BOUNDS = range(11)
READINGS = 11
NO_ROW = -1
_LONE_LETTER = -45.0  # the score of a letter that is no part of a word
_NEUTRAL, _UNUSUAL_TONE = 5, -6.0  # a lone character's score for a tone that is not its usual one

# `matches` has a bit for each kind of edge, and `breaks` one for each count of letters that ends a syllable.
_SPAN = [("end", np.int32), ("matches", np.int32), ("breaks", np.int64), ("spelling", np.float32)]
WALK = np.dtype([*_SPAN, ("node", np.int32)])
# A word is a row of a table. A name is two or three rows of the first table, and a lone letter is none.
ARC = np.dtype(
    _SPAN
    + [(name, np.int32) for name in ("start", "table", "row", "second", "third")]
    + [(name, np.float32) for name in ("probability", "written", "formality", "promise")],
    align=True,
)


class Names(NamedTuple):
    """The likeliest characters of each syllable as a surname, [0], and in a given name, [1]."""

    rows: np.ndarray  # int32 (2, syllables, choices), the likeliest first; NO_ROW where there are no more
    priors: np.ndarray  # float32, likewise: log P
    short: float  # log P(a word is a name of two characters)
    long: float  # of three


class Tones(NamedTuple):
    typed: np.ndarray  # int32 (letters + 1,): the tone that ends there, or 0; empty if no tone was typed
    of_characters: np.ndarray  # int32 (code points, ways): 8 * a reading's code + its tone, usual ways first


class Margins(NamedTuple):
    """How far below the best promise a word is still tried."""

    plain: float
    slip: float
    path: float  # how far below the best at its position a path is kept
    history: float  # the share of a word's spare margin that lets it follow worse paths


@kernel
def find_arcs(
    edges: np.ndarray,
    bounds: np.ndarray,
    tables: np.ndarray,
    names: Names,
    tones: Tones,
    margins: Margins,
    starts: int,
    ahead: np.ndarray,
    arcs: np.ndarray,
    counts: np.ndarray,
    walks: np.ndarray,
) -> None:
    """For each position p below `starts`, fill arcs[p, : counts[p]] and ahead[p].

    A row of `arcs` is a heap with the least promising word on top. Its last place is scratch.
    """
    for start in range(starts - 1, -1, -1):
        heap, count = arcs[start], ZERO
        ahead[start] = -np.inf
        for table in range(len(tables)):
            count = _add_words(
                edges, bounds, tables[table], table, tones, margins, start, ahead, heap, count, walks
            )
        for index in range(bounds[start], bounds[start + 1]):
            edge = edges[index]
            if edge.match == EXACT:
                count = _add_names(
                    edges, bounds, tables[0], names, tones, margins.plain, index, ahead, heap, count
                )
            elif edge.match == LETTER:
                arc = _new_arc(heap, start, edge.end, 0, NO_ROW, _LONE_LETTER + ahead[edge.end])
                arc.matches, arc.spelling, arc.probability = 1 << LETTER, _LONE_LETTER, 0
                count = _push(heap, count, ahead)
        counts[start] = count


@inline_kernel
def _add_words(
    edges: np.ndarray,
    bounds: np.ndarray,
    table: np.ndarray,
    number: int,
    tones: Tones,
    margins: Margins,
    start: int,
    ahead: np.ndarray,
    heap: np.ndarray,
    count: int,
    walks: np.ndarray,
) -> int:
    """Walk the table's trie along the edges, depth first. A word has at most one slip."""
    children, syllables, words = int32s(table[CHILDREN]), int32s(table[SYLLABLE]), int32s(table[WORDS])
    root, waiting = walks[0], 1
    root.end, root.matches, root.breaks, root.spelling, root.node = start, 0, 0, 0, 0
    while waiting:
        waiting -= 1
        walk = walks[waiting]
        node, end, matches, breaks, spelling = walk.node, walk.end, walk.matches, walk.breaks, walk.spelling
        slipped = matches >> SLIP & 1
        for place in range(words[node], words[node + 1]):  # by falling prior
            row = int32s(table[ROWS])[place]
            promise = spelling + float32s(table[PRIORS])[row] + ahead[end]
            floor = _floor(heap, count, ahead[start] - (margins.slip if slipped else margins.plain))
            if not promise > floor:  # also if the floor is NaN
                break
            weight = float32s(table[WEIGHTS])[row]
            if len(tones.typed) and not matches >> LETTER & 1:
                weight += _tone_score(tones, table, row, start // 2, breaks)
            if promise + weight > floor:
                arc = _new_arc(heap, start, end, number, row, promise + weight)
                arc.matches, arc.breaks, arc.spelling = matches, breaks, spelling + weight
                arc.probability = float32s(table[PROBABILITIES])[row]
                arc.written, arc.formality = float32s(table[WRITTEN])[row], float32s(table[FORMALITY])[row]
                count = _push(heap, count, ahead)
        low, high = children[node], children[node + 1]
        for index in range(bounds[end], bounds[end + 1] if low < high else 0):
            edge = edges[index]
            if slipped and end % 2 == 0 and edge.match >= SLIP:
                continue
            if edge.first > syllables[high - 1] or edge.stop <= syllables[low]:
                continue
            child, span = low, high - low
            while span > 1:
                half = span >> 1
                child += half * (syllables[child + half - 1] < edge.first)
                span -= half
            child += syllables[child] < edge.first
            while child < high and syllables[child] < edge.stop and waiting < len(walks):
                longer = walks[waiting]
                longer.node, longer.end, longer.matches = child, edge.end, matches | 1 << edge.match
                longer.breaks = breaks | (edge.match != LETTER) << min(edge.end // 2 - start // 2, 62)
                # jinti may be 今天, but ha is hardly ever 好
                longer.spelling = spelling + edge.penalty * (1 + (edge.match == EXTENDED and node == 0))
                child, waiting = child + 1, waiting + 1
    return count


@inline_kernel
def _add_names(
    edges: np.ndarray,
    bounds: np.ndarray,
    table: np.ndarray,
    names: Names,
    tones: Tones,
    margin: float,
    index: int,
    ahead: np.ndarray,
    heap: np.ndarray,
    count: int,
) -> int:
    """A surname on this edge, and a given name on the next one or two. All are spelled in full."""
    first, choices = edges[index], names.rows.shape[2]
    start = first.start
    for middle in range(bounds[first.end], bounds[first.end + 1]):
        second = edges[middle]
        if second.match != EXACT or names.rows[0, first.first, 0] == NO_ROW:
            continue
        for final in range(bounds[second.end] - 1, bounds[second.end + 1]):
            is_long = final >= bounds[second.end]
            last = edges[final if is_long else middle]
            if last.match != EXACT:
                continue
            for choice in range(choices ** (2 + is_long)):
                a, b, c = choice % choices, choice // choices % choices, choice // choices**2
                prior = names.priors[0, first.first, a] + names.priors[1, second.first, b]
                prior += names.long + names.priors[1, last.first, c] if is_long else names.short
                if prior + ahead[last.end] > _floor(heap, count, ahead[start] - margin / 2):
                    arc = _new_arc(
                        heap, start, last.end, 0, names.rows[0, first.first, a], prior + ahead[last.end]
                    )
                    arc.second = names.rows[1, second.first, b]
                    arc.third = names.rows[1, last.first, c] if is_long else NO_ROW
                    arc.matches, arc.spelling, arc.probability = 1 << EXACT, 0, np.exp(prior)
                    for end in (first.end, second.end, last.end):
                        arc.breaks |= 1 << min((end - start) // 2, 62)
                    misfit = 0.0
                    for row, end in ((arc.row, first.end), (arc.second, second.end), (arc.third, last.end)):
                        if len(tones.typed) and row != NO_ROW:
                            misfit += _tone_score(tones, table, row, end // 2 - 1, ZERO + 2)
                    if misfit > -np.inf:
                        count = _push(heap, count, ahead)
                elif choice == 0:
                    break
    return count


@kernel
def _tone_score(tones: Tones, table: np.ndarray, row: int, first: int, breaks: int) -> float:
    """log P(typed tones | a word whose syllables end at first + `breaks`). Any of them may be neutral."""
    place, stop = int32s(table[BOUNDS])[row], int32s(table[BOUNDS])[row + 1]
    score, is_lone = 0.0, stop - place == 1
    for letters in range(63):
        if breaks >> letters & 1:
            tone, code = tones.typed[first + letters], int32s(table[CODES])[place]
            if tone and code < len(tones.of_characters):
                usual, listed = 0, tone == _NEUTRAL
                for way in tones.of_characters[code]:
                    if way // 8 == int32s(table[READINGS])[place]:
                        usual, listed = usual or way % 8, listed or way % 8 == tone
                if usual and usual != tone:
                    score += _UNUSUAL_TONE * is_lone if listed else -np.inf
            place += 1
    return score


@inline_kernel
def _floor(heap: np.ndarray, count: int, least: float) -> float:
    return max(least, heap[0].promise) if count == len(heap) - 1 else least


@inline_kernel
def _new_arc(heap: np.ndarray, start: int, end: int, table: int, row: int, promise: float) -> Any:
    arc = heap[len(heap) - 1]
    arc.start, arc.end, arc.table, arc.row, arc.promise = start, end, table, row, promise
    arc.second, arc.third, arc.breaks, arc.written, arc.formality = NO_ROW, NO_ROW, 0, 0, 0
    return arc


@inline_kernel
def _push(heap: np.ndarray, count: int, ahead: np.ndarray) -> int:
    """Move the new arc into the heap, in place of the worst if that is full. Returns the new count."""
    arc, place = heap[len(heap) - 1], count
    ahead[arc.start] = max(ahead[arc.start], arc.promise)
    if count < len(heap) - 1:
        while place and heap[(place - 1) // 2].promise > arc.promise:
            heap[place] = heap[(place - 1) // 2]
            place = (place - 1) // 2
        heap[place] = arc
        return count + 1
    if arc.promise > heap[0].promise:
        place, child = 0, 1
        while child < count:
            child += child + 1 < count and heap[child + 1].promise < heap[child].promise
            if heap[child].promise >= arc.promise:
                break
            heap[place] = heap[child]
            place, child = child, 2 * child + 1
        heap[place] = arc
    return count
