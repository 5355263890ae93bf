"""Every word's nearest neighbours at once, and how many of them a map keeps."""

import math
from functools import partial

import numpy as np

from wordlab.analysis.vectors.word_space import unit
from wordlab.runtime.jobs import Job
from wordlab.runtime.kernels import fast_kernel, inline_kernel
from wordlab.runtime.threads import map_in_threads

KEPT_NEIGHBOURS = 10
MOST_EXACT = 6000  # words
_PROBES = 14  # cells that each word searches
_QUERIES, _COLUMNS = 512, 1024  # a block of products, which fits the CPU cache
_SHARE = 10_000  # the most words that one thread searches for at a time
_SAMPLE = 1000
_RUN = 32


def neighbour_graph(directions: np.ndarray, count: int, job: Job, threads: int) -> np.ndarray:
    """Each unit vector's `count` nearest others by cosine, nearest first: int32 (n, count), count < n.

    Past MOST_EXACT words it is approximate. It uses an inverted file: each word searches the nearest few
    of √n k-means cells. A round of NN-descent then tries the neighbours of its neighbours.
    """
    words = len(directions)
    shares = np.array_split(np.arange(words), 2 * math.ceil(words / _SHARE / 2))
    if words <= MOST_EXACT:
        return np.concatenate(map_in_threads(partial(exact_neighbours, directions, count), shares, threads))
    cells = math.isqrt(words)
    centres, mean = _cell_centres(directions, cells)

    def nearest_cells(rows: np.ndarray) -> np.ndarray:
        job.checkpoint()
        found, best = _empty_lists(len(rows), _PROBES)
        scores = (directions[rows] - mean) @ centres.T
        _merge(scores, np.arange(len(rows)), np.full(len(rows), -1), np.arange(cells), found, best)
        return found

    probes = np.concatenate(map_in_threads(nearest_cells, shares, threads))  # (n, _PROBES)
    members = _grouped(probes[:, 0], cells)
    contents = [directions[rows] for rows in members]

    def search(rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        found, best = _empty_lists(len(rows), count)
        for ranks in (probes[rows, :1], probes[rows, 1:]):  # its own cell first, so that less is inserted
            job.checkpoint()
            for cell, asked in enumerate(_grouped(ranks.ravel(), cells)):
                slots = asked // ranks.shape[1]
                _search(directions, rows, slots, contents[cell], members[cell], found, best)
        return found, best

    shares = np.array_split(np.concatenate(members), len(shares))  # alike words ask for the same cells
    lists = map_in_threads(search, shares, threads)
    graph = np.empty((words, count), np.int32)
    graph[np.concatenate(shares)] = np.concatenate([found for found, _ in lists])

    def refine(share: int) -> np.ndarray:
        job.checkpoint()
        _try_second_neighbours(directions, graph, shares[share], *lists[share])
        return lists[share][0]

    graph[np.concatenate(shares)] = np.concatenate(map_in_threads(refine, range(len(shares)), threads))
    return np.where(graph < 0, np.arange(words, dtype=np.int32)[:, None], graph)  # where cells ran out


def exact_neighbours(
    directions: np.ndarray, count: int, rows: np.ndarray, among: np.ndarray | None = None
) -> np.ndarray:
    """These rows' nearest others by cosine, (len(rows), count). A list ends in -1 if there are too few."""
    found, best = _empty_lists(len(rows), count)
    candidates, names = (
        (directions, np.arange(len(directions))) if among is None else (directions[among], among)
    )
    _search(directions, rows, np.arange(len(rows)), candidates, names, found, best)
    return found


def share_kept(directions: np.ndarray, points: np.ndarray, threads: int) -> float:
    """The share of a word's ten nearest neighbours that are among its ten nearest on a map.

    It is the mean over at most _SAMPLE words, evenly spaced in rank.
    """
    words, count = len(points), min(KEPT_NEIGHBOURS, len(points) - 1)
    if not count:
        return 1.0
    x, y = np.ascontiguousarray(points.T, np.float32)

    def hits(rows: np.ndarray) -> int:
        found, best = _empty_lists(len(rows), count)
        _nearest_on_plane(x, y, rows, np.arange(words), found, best)
        return int((exact_neighbours(directions, count, rows)[:, :, None] == found[:, None]).sum())

    sample = np.arange(min(words, _SAMPLE)) * words // min(words, _SAMPLE)
    return sum(map_in_threads(hits, np.array_split(sample, 2), threads)) / (len(sample) * count)


def _cell_centres(directions: np.ndarray, cells: int) -> tuple[np.ndarray, np.ndarray]:
    """Spherical k-means on a sample, about its mean: (cells, dim), and that mean."""
    sample = directions[:: max(len(directions) // (40 * cells), 1)]
    mean = sample.mean(axis=0)
    sample = sample - mean
    centres = unit(sample[np.arange(cells) * len(sample) // cells])
    for _ in range(4):
        nearest = (sample @ centres.T).argmax(axis=1)
        centres = unit(group_sums(sample, np.ones(len(sample), np.float32), nearest, cells))
    return centres, mean


@fast_kernel
def group_sums(vectors: np.ndarray, weights: np.ndarray, groups: np.ndarray, count: int) -> np.ndarray:
    """The weighted sum of each group's vectors, (count, dim)."""
    sums = np.zeros((count, vectors.shape[1]), np.float32)
    for row in range(len(vectors)):
        total, vector, weight = sums[groups[row]], vectors[row], weights[row]
        for d in range(len(vector)):
            total[d] += weight * vector[d]
    return sums


def _grouped(labels: np.ndarray, count: int) -> list[np.ndarray]:
    """For each label, the indices that have it."""
    order = np.argsort(labels.astype(np.uint16), kind="stable")  # 16 bits get a radix sort
    return np.split(order, np.cumsum(np.bincount(labels, minlength=count))[:-1])


def _empty_lists(rows: int, count: int) -> tuple[np.ndarray, np.ndarray]:
    """For each query, the best candidates so far and their scores, in falling order."""
    return np.full((rows, count), -1, np.int32), np.full((rows, count), -1e30, np.float32)


def _search(
    directions: np.ndarray,
    rows: np.ndarray,
    slots: np.ndarray,
    candidates: np.ndarray,
    names: np.ndarray,
    found: np.ndarray,
    best: np.ndarray,
) -> None:
    """Offer the `candidates`, whose rows are `names`, to the lists of the words rows[slots]."""
    for first in range(0, len(slots), _QUERIES):
        some = slots[first : first + _QUERIES]
        own = rows[some]
        queries = directions[own]
        for start in range(0, len(names), _COLUMNS):
            block = slice(start, start + _COLUMNS)
            _merge(queries @ candidates[block].T, some, own, names[block], found, best)


@inline_kernel
def _insert(found: np.ndarray, best: np.ndarray, slot: int, name: int, score: np.float32) -> None:
    place = best.shape[1] - 1
    while place > 0 and best[slot, place - 1] < score:
        found[slot, place], best[slot, place] = found[slot, place - 1], best[slot, place - 1]
        place -= 1
    found[slot, place], best[slot, place] = name, score


@fast_kernel
def _merge(
    scores: np.ndarray,
    slots: np.ndarray,
    own: np.ndarray,
    names: np.ndarray,
    found: np.ndarray,
    best: np.ndarray,
) -> None:
    """Offer each row of scores to its list. A run with nothing good enough is skipped in a vector test."""
    columns, last = scores.shape[1], best.shape[1] - 1
    for query in range(len(slots)):
        slot = slots[query]
        for start in range(0, columns, _RUN):
            least = best[slot, last]
            if start + _RUN <= columns:
                better = False
                for offset in range(_RUN):
                    better |= scores[query, np.uint64(start + offset)] > least
                if not better:
                    continue
            for column in range(start, min(start + _RUN, columns)):
                if scores[query, column] > least and names[column] != own[query]:
                    _insert(found, best, slot, names[column], scores[query, column])
                    least = best[slot, last]


@fast_kernel
def _try_second_neighbours(
    directions: np.ndarray, graph: np.ndarray, rows: np.ndarray, found: np.ndarray, best: np.ndarray
) -> None:
    tried_for = np.full(len(graph), -1, np.int32)
    for slot, row in enumerate(rows):
        tried_for[row] = row
        for near in graph[row]:
            if near >= 0:
                tried_for[near] = row
        for near in graph[row]:
            for rank in range(graph.shape[1] if near >= 0 else 0):
                other = graph[near, rank]
                if other >= 0 and tried_for[other] != row:
                    tried_for[other] = row
                    cosine = np.float32(0)
                    for d in range(directions.shape[1]):
                        cosine += directions[row, d] * directions[other, d]
                    if cosine > best[slot, -1]:
                        _insert(found, best, slot, other, cosine)


@fast_kernel
def _nearest_on_plane(
    x: np.ndarray, y: np.ndarray, rows: np.ndarray, names: np.ndarray, found: np.ndarray, best: np.ndarray
) -> None:
    scores, slots = np.empty((1, len(x)), np.float32), np.arange(len(rows))
    for slot, row in enumerate(rows):
        across, up = x[row], y[row]
        for other in range(len(x)):
            scores[0, other] = -((x[other] - across) ** 2 + (y[other] - up) ** 2)
        _merge(scores, slots[slot : slot + 1], rows[slot : slot + 1], names, found, best)
