"""Dividing a map into named regions, each of which splits into finer ones.

The map is cut into small cells by k-means on the plane. Adjacent cells are then merged by Ward's criterion on
their words' vectors, so a region is in one piece on the map and its borders fall where the meaning changes.
"""

from collections.abc import Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from wordlab.analysis.vectors.neighbour_graph import group_sums
from wordlab.analysis.vectors.tsne import hilbert_order
from wordlab.analysis.vectors.word_space import WordSpace, unit
from wordlab.corpus.text.function_words import is_function_word, is_number
from wordlab.corpus.vocabulary import Vocabulary
from wordlab.runtime.kernels import fast_kernel

COLOURS = 10
SPLIT = 4  # each level has this many times the regions of the last, so it suits twice the zoom
_MOST_COARSE, _MOST_CELLS, _WORDS_A_CELL = 24, 1536, 6
_NAME_WORDS, _SHORTLIST, _NAME_CANDIDATES = 2, 24, 80
_FLAT_RANKS = 150.0  # added to a rank, so that the very commonest words do not decide everything
_BLOCK = 1024

_plain: WeakKeyDictionary[Vocabulary, np.ndarray] = WeakKeyDictionary()


class Regions(NamedTuple):
    """One level of k regions. Region 0 has the most weight."""

    members: np.ndarray  # (n,) the region of each word on the map
    names: np.ndarray  # (k, 2) rows of typical words; -1 where there is no second
    anchors: np.ndarray  # (k,) the row of a word in its middle, where its name goes
    colours: np.ndarray  # (k,) below COLOURS; adjacent regions differ

    def name(self, space: WordSpace, region: int) -> str:
        return " · ".join(space.form(row) for row in self.names[region].tolist() if row >= 0)


def is_plain(word: str) -> bool:
    """Whether it is a function word, a number or punctuation, and so says nothing of a topic."""
    return is_function_word(word) or is_number(word) or not any(map(str.isalpha, word))


def plain_rows(space: WordSpace, count: int) -> np.ndarray:
    """`is_plain` for the first `count` rows."""
    known = _plain.get(space.vocabulary, np.empty(0, bool))
    if len(known) < count:
        more = np.fromiter((is_plain(space.word(row)) for row in range(len(known), count)), bool)
        known = _plain[space.vocabulary] = np.concatenate([known, more])
    return known[:count]


def find_regions(
    space: WordSpace,
    rows: np.ndarray,
    directions: np.ndarray,
    points: np.ndarray,
    earlier_colours: np.ndarray | None = None,
    most_levels: int = 4,
) -> list[Regions]:
    """The levels of a map's regions, coarsest first. Given each word's earlier colour, they keep it."""
    cell_count = int(np.clip(len(rows) // _WORDS_A_CELL, 1, _MOST_CELLS))
    cells, edges = _cells(points, cell_count)
    weights = (rows + _FLAT_RANKS).astype(np.float32) ** (-1 / 3)  # by Zipf's law, about ∛count
    mean = weights @ directions / weights.sum()
    masses = np.bincount(cells, weights).astype(np.float32)
    sums = group_sums(directions, weights, cells, len(masses)) - masses[:, None] * mean
    merges = _ward_merges(sums.copy(), masses.copy(), edges)
    coarse = int(np.clip(len(rows) ** 0.5 // 3, 1, _MOST_COARSE))
    counts = [count for depth in range(most_levels) if (count := coarse * SPLIT**depth) <= len(masses)]
    levels: list[Regions] = []
    for count in counts or [len(masses)]:
        of_cell = _cut(merges, masses, count)
        members = of_cell[cells]
        centres = unit(group_sums(sums, np.ones_like(masses), of_cell, count))
        places = np.split(np.argsort(members, kind="stable"), np.cumsum(np.bincount(members))[:-1])
        names = [
            _typical(space, rows[own], unit(directions[own] - mean) @ centre)
            for own, centre in zip((own[:_NAME_CANDIDATES] for own in places), centres, strict=True)
        ]
        anchors = rows[[own[_middle(points[own], weights[own])] for own in places]]
        before = levels[-1].colours[levels[-1].members] if levels else earlier_colours
        wishes = (
            None if before is None else [np.bincount(before[own], weights[own], COLOURS) for own in places]
        )
        colours = _colours(of_cell[edges], count, wishes)
        levels.append(Regions(members, np.array(names), anchors, colours))
    return levels


def _cells(points: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """Each point's cell, of at most `count`, and the pairs of cells that are adjacent: (edges, 2)."""
    x, y = np.ascontiguousarray(points.T, np.float32)
    cells = np.empty(len(x), np.intp)
    cells[hilbert_order(points)] = np.arange(len(x)) * count // len(x)
    for _ in range(3):
        sizes = np.bincount(cells)
        centres = np.stack([np.bincount(cells, x), np.bincount(cells, y)], axis=1)[sizes > 0]
        cells, second = _two_nearest(x, y, (centres / sizes[sizes > 0, None]).astype(np.float32))
    used = np.bincount(cells, minlength=len(centres)) > 0
    number, count = np.cumsum(used) - 1, int(used.sum())
    cells, second = number[cells], number[np.where(used[second], second, cells)]
    along_curve = np.arange(count - 1) * (count + 1) + 1  # cell i with i + 1, so that no island is left out
    pairs = np.union1d(np.minimum(cells, second) * count + np.maximum(cells, second), along_curve)
    return cells, np.stack(np.divmod(pairs, count), axis=1)


@fast_kernel
def _two_nearest(x: np.ndarray, y: np.ndarray, centres: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each point's nearest centre, and its second nearest."""
    first, second = np.zeros(len(x), np.int32), np.zeros(len(x), np.int32)
    least, next_least = np.full(len(x), 1e30, np.float32), np.full(len(x), 1e30, np.float32)
    for start in range(0, len(x), _BLOCK):
        for centre in range(len(centres)):
            cx, cy, name = centres[centre, 0], centres[centre, 1], np.int32(centre)
            for i in range(np.uint64(start), np.uint64(min(start + _BLOCK, len(x)))):
                square, best, runner_up = (x[i] - cx) ** 2 + (y[i] - cy) ** 2, least[i], next_least[i]
                holder, other = first[i], second[i]
                other = name if square < runner_up else other
                second[i] = holder if square < best else other
                first[i] = name if square < best else holder
                next_least[i], least[i] = min(max(square, best), runner_up), min(square, best)
    return first, second


@fast_kernel
def _ward_merges(sums: np.ndarray, masses: np.ndarray, edges: np.ndarray) -> np.ndarray:
    """(cells - 1, 2): each time, the adjacent pair whose union adds least variance. The first stays."""
    ends, costs = edges.copy(), np.full(len(edges), -1.0)  # -1 is not yet known
    merges = np.empty((len(masses) - 1, 2), np.intp)
    for step in range(len(merges)):
        best, least = 0, np.inf
        for edge in range(len(ends)):
            if costs[edge] < 0:
                a, b, square = ends[edge, 0], ends[edge, 1], np.float32(0)
                for d in range(sums.shape[1]):
                    square += (sums[a, d] / masses[a] - sums[b, d] / masses[b]) ** 2
                costs[edge] = np.inf if a == b else square * masses[a] * masses[b] / (masses[a] + masses[b])
            if costs[edge] < least:
                best, least = edge, costs[edge]
        kept, gone = ends[best, 0], ends[best, 1]
        merges[step, 0], merges[step, 1] = kept, gone
        masses[kept] += masses[gone]
        for d in range(sums.shape[1]):
            sums[kept, d] += sums[gone, d]
        for edge in range(len(ends)):
            for side in range(2):
                if ends[edge, side] == gone or ends[edge, side] == kept:
                    ends[edge, side], costs[edge] = kept, -1
    return merges


def _cut(merges: np.ndarray, masses: np.ndarray, count: int) -> np.ndarray:
    """Each cell's region when `count` are left, the heaviest first."""
    roots = list(range(len(masses)))
    for kept, gone in reversed(merges[: len(masses) - count].tolist()):
        roots[gone] = roots[kept]
    regions = np.unique(roots, return_inverse=True)[1]
    return np.argsort(np.argsort(-np.bincount(regions, masses), kind="stable")).astype(np.int16)[regions]


def _typical(space: WordSpace, rows: np.ndarray, cosines: np.ndarray) -> list[int]:
    """Words that are both common and near the region's centre, and are not forms of each other."""
    scores = cosines * (rows + _FLAT_RANKS) ** -0.2
    chosen: list[int] = []
    best = rows[np.argsort(-scores, kind="stable")][:_SHORTLIST].tolist()
    for row in sorted(best, key=lambda row: _vagueness(space.word(row))):
        if chosen and is_plain(space.word(row)) and not is_plain(space.word(chosen[0])):
            break
        if not any(_alike(space.word(row), space.word(other)) for other in chosen):
            chosen.append(row)
            if len(chosen) == _NAME_WORDS:
                break
    return [*chosen, -1][:_NAME_WORDS]


def _vagueness(word: str) -> int:
    return 2 if is_plain(word) else int(len(word) == 1 or not word.replace("_", "").isalpha())


def _alike(one: str, other: str) -> bool:
    return one in other or other in one or one[:4] == other[:4]


def _middle(points: np.ndarray, weights: np.ndarray) -> int:
    return int(((points - weights @ points / weights.sum()) ** 2).sum(axis=1).argmin())


def _colours(edges: np.ndarray, count: int, wishes: Sequence[np.ndarray] | None) -> np.ndarray:
    """Greedy graph colouring. A region takes the colour that it most wishes for, or else the least used."""
    adjacent: list[set[int]] = [set() for _ in range(count)]
    for one, other in edges.tolist():
        adjacent[one].add(other)
        adjacent[other].add(one)
    colours, uses = np.full(count, -1), np.zeros(COLOURS)
    for region, others in enumerate(adjacent):
        costs = uses / count - (0 if wishes is None else 2 * wishes[region] / wishes[region].sum())
        costs[[colours[other] for other in others if colours[other] >= 0]] += 10
        colours[region] = costs.argmin()
        uses[colours[region]] += 1
    return colours
