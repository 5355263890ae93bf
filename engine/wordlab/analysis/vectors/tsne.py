"""t-SNE (van der Maaten and Hinton 2008) on a graph of nearest neighbours.

It minimises KL(P ‖ Q), where q_ij = w_ij / Z, w_ij = 1 / (1 + |y_i - y_j|²) and Z = Σ w_ij. A quarter of
the gradient by y_i is attraction less repulsion: Σ_j p_ij w_ij (y_i - y_j) - Σ_j w_ij² (y_i - y_j) / Z.

Repulsion is by Barnes-Hut. The points are sorted along a Hilbert curve; each 16 make a leaf, and each 4 nodes
a parent. A leaf walks the tree once for all its points, which then meet each source as one SIMD vector.
"""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from wordlab.runtime.kernels import fast_kernel
from wordlab.runtime.simd import LANES, broadcast, load, multiply_add, spread, store

NEIGHBOURS = 15
_LEAF, _FANOUT = 16, 4
_OPENING = 1.3  # a node is one source from this many of its radii away
_SOFTENING = 0.25  # w is nearly flat at short range, so a node much smaller than 1 is never opened
_SORT_EVERY = 4  # steps
_LONGEST_MOVE = 5.0
_WORDS_A_THREAD = 2000


class Phase(NamedTuple):
    steps: int
    exaggeration: float  # of attraction; above 1 it gathers clusters, and lets them pass through each other
    momentum: float
    rate: float  # as a multiple of n / exaggeration, the rate of Belkina et al. (2019)


# Clusters gather, spread out quickly, and come to rest.
FROM_SCRATCH = (Phase(90, 4, 0.8, 1), Phase(200, 1, 0.93, 4), Phase(40, 1, 0.8, 3))
FOLLOWING = (
    Phase(25, 3, 0.8, 1),
    Phase(40, 1, 0.9, 3),
    Phase(15, 1, 0.7, 2),
)  # from the map of similar vectors


class Affinities(NamedTuple):
    """n · P, as compressed sparse rows."""

    starts: np.ndarray  # (n + 1,)
    columns: np.ndarray
    weights: np.ndarray


def affinities_of(graph: np.ndarray) -> Affinities:
    """A neighbour weighs 1 / (rank + 4), and the weights are made symmetric."""
    weights = 1 / (np.arange(graph.shape[1], dtype=np.float32) + 4)
    return Affinities(*_symmetric(graph, weights / (2 * weights.sum())))


def descend(
    points: np.ndarray, affinities: Affinities, phases: Sequence[Phase], threads: int
) -> Iterator[int]:
    """Move float32 (n, 2) points in place, yielding each step's number. Threads do not alter the result."""
    forces = Forces(affinities, threads)
    velocity, gains, step = np.zeros_like(points), np.ones_like(points), 0
    with ThreadPoolExecutor(forces.shares) as pool:
        for steps, exaggeration, momentum, rate in phases:
            for _ in range(steps):
                if step % _SORT_EVERY == 0:
                    forces.order = hilbert_order(points)
                pull, push, z = forces.at(points, pool)
                factors = np.array([len(points) / (exaggeration * z), momentum, rate], np.float32)
                _move(points.ravel(), pull.ravel(), push.ravel(), velocity.ravel(), gains.ravel(), *factors)
                step += 1
                yield step


class Forces:
    """The two sums of the gradient, and the arrays that they are computed in."""

    def __init__(self, affinities: Affinities, threads: int) -> None:
        self.affinities = affinities
        words = len(affinities.starts) - 1
        self.order = np.arange(words, dtype=np.uint32)  # any order is right; a Hilbert curve's is quick
        self.shares = max(min(threads, words // _WORDS_A_THREAD), 1)
        sizes = [-(-words // _LEAF)]
        while sizes[-1] > 1:
            sizes.append(-(-sizes[-1] // _FANOUT))
        self._levels = np.cumsum([0, *sizes])  # where each level's nodes start, leaves first
        self._nodes = np.zeros((self._levels[-1], 4), np.float32)  # x, y, mass, radius
        self._children = np.zeros((self._levels[-1], 2), np.int32)  # first, last + 1
        self._sorted = np.zeros((2, sizes[0] * _LEAF), np.float32)
        self._pull, self._push = np.zeros((2, words, 2), np.float32)
        self._z = np.zeros(sizes[0])
        self._bounds = list(pairwise(share * sizes[0] // self.shares for share in range(self.shares + 1)))

    def at(self, points: np.ndarray, pool: ThreadPoolExecutor) -> tuple[np.ndarray, np.ndarray, float]:
        """n Σ p w (y_i - y_j) and Σ w² (y_i - y_j), both (n, 2), and Z."""
        x, y = self._sorted
        _build_tree(points, self.order, x, y, self._levels, self._nodes, self._children)

        def work(first: int, last: int) -> None:
            _repel(x, y, self.order, self._nodes, self._children, first, last, self._push, self._z)
            _attract(points, *self.affinities, first * _LEAF, min(last * _LEAF, len(points)), self._pull)

        others = [pool.submit(work, *bounds) for bounds in self._bounds[1:]]
        work(*self._bounds[0])
        for other in others:
            other.result()
        return self._pull, self._push, max(float(self._z.sum()), 1e-9)


def hilbert_order(points: np.ndarray) -> np.ndarray:
    """An order of the points in which those that are close in the order are close on the plane."""
    keys = _hilbert_keys(points, points.min(), points.max())
    keys.sort()
    return keys.astype(np.uint32)


@fast_kernel
def _hilbert_keys(points: np.ndarray, low: float, high: float) -> np.ndarray:
    """The distance along the curve in the high 32 bits, and the point's index in the low."""
    keys, scale = np.empty(len(points), np.int64), 16383 / max(high - low, 1e-20)
    flat = points.ravel()
    for i in range(len(points)):
        x, y, key = int((flat[2 * i] - low) * scale), int((flat[2 * i + 1] - low) * scale), 0
        for bit in range(13, -1, -1):
            right, up = x >> bit & 1, y >> bit & 1
            key = key << 2 | (3 * right) ^ up
            mirror, swap = -(right & (up ^ 1)), (x ^ y) & (up - 1)  # masks that turn the lower quadrants
            x, y = x ^ swap ^ mirror, y ^ swap ^ mirror
        keys[i] = key << 32 | i
    return keys


@fast_kernel
def _symmetric(graph: np.ndarray, by_rank: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """W + Wᵀ. A row has the word's own neighbours, then the other words that have it as a neighbour."""
    words, count = graph.shape
    back = np.full(graph.shape, -1, np.int8)  # the word's rank in its neighbour's list
    starts = np.full(words + 1, count, np.int64)
    starts[0] = 0
    for i in range(words):
        for rank in range(count):
            j = graph[i, rank]
            for other in range(count):
                if graph[j, other] == i:
                    back[i, rank] = other
            starts[j + 1] += back[i, rank] < 0
    for i in range(words):
        starts[i + 1] += starts[i]
    columns, weights = np.empty(starts[-1], np.uint32), np.empty(starts[-1], np.float32)
    filled = np.full(words, count, np.int64)
    for i in range(words):
        for rank in range(count):
            j = graph[i, rank]
            columns[starts[i] + rank], weights[starts[i] + rank] = j, by_rank[rank]
            if back[i, rank] >= 0:
                weights[starts[i] + rank] += by_rank[back[i, rank]]
            else:
                columns[starts[j] + filled[j]], weights[starts[j] + filled[j]] = i, by_rank[rank]
                filled[j] += 1
    return starts, columns, weights


@fast_kernel
def _build_tree(
    points: np.ndarray,
    order: np.ndarray,
    x: np.ndarray,
    y: np.ndarray,
    levels: np.ndarray,
    nodes: np.ndarray,
    children: np.ndarray,
) -> None:
    """Each node's centre of mass, mass and radius. A parent's radius is estimated from its variance."""
    for place in range(len(order)):
        x[place], y[place] = points[order[place], 0], points[order[place], 1]
    for leaf in range(levels[1]):
        first, last = np.uint64(leaf * _LEAF), np.uint64(min((leaf + 1) * _LEAF, len(order)))
        mass = np.float32(last - first)
        cx = cy = farthest = np.float32(0)
        for place in range(first, last):
            cx, cy = cx + x[place], cy + y[place]
        cx, cy = cx / mass, cy / mass
        for place in range(first, last):
            farthest = max(farthest, (x[place] - cx) ** 2 + (y[place] - cy) ** 2)
        nodes[leaf, 0], nodes[leaf, 1], nodes[leaf, 2], nodes[leaf, 3] = cx, cy, mass, np.sqrt(farthest)
    for level in range(1, len(levels) - 1):
        for node in range(levels[level], levels[level + 1]):
            begin = levels[level - 1] + (node - levels[level]) * _FANOUT
            end = min(begin + _FANOUT, levels[level])
            cx = cy = mass = square = np.float32(0)
            for child in range(begin, end):
                weight = nodes[child, 2]
                cx, cy, mass = cx + weight * nodes[child, 0], cy + weight * nodes[child, 1], mass + weight
            cx, cy = cx / mass, cy / mass
            for child in range(begin, end):  # a uniform disc's radius² is twice its variance
                apart = (nodes[child, 0] - cx) ** 2 + (nodes[child, 1] - cy) ** 2
                square += nodes[child, 2] * (nodes[child, 3] ** 2 + np.float32(2) * apart)
            nodes[node, 0], nodes[node, 1], nodes[node, 2] = cx, cy, mass
            nodes[node, 3] = np.sqrt(square / mass)
            children[node, 0], children[node, 1] = begin, end


@fast_kernel
def _repel(
    x: np.ndarray,
    y: np.ndarray,
    order: np.ndarray,
    nodes: np.ndarray,
    children: np.ndarray,
    first: int,
    last: int,
    push: np.ndarray,
    z: np.ndarray,
) -> None:
    """For the leaves from first to last: each point's Σ w² (y_i - y_j), and each leaf's part of Z."""
    words, leaves = len(order), len(z)
    queue, far, near = np.empty((3, len(nodes) + 1), np.uint32)
    sums, one = np.empty((3, LANES), np.float32), broadcast(1.0)
    for leaf in range(first, last):
        cx, cy, reach = nodes[leaf, 0], nodes[leaf, 1], nodes[leaf, 3]
        queue[0], head, queued, fars, nears = len(nodes) - 1, 0, 1, 0, 0
        if leaves == 1:
            near[0], queued, nears = 0, 0, 1
        while head < queued:
            parent = queue[head]
            head += 1
            for node in range(np.uint32(children[parent, 0]), np.uint32(children[parent, 1])):
                apart = np.sqrt((nodes[node, 0] - cx) ** 2 + (nodes[node, 1] - cy) ** 2)
                gap = max(apart - reach, np.float32(0))
                whole = gap * gap + np.float32(_SOFTENING) > (np.float32(_OPENING) * nodes[node, 3]) ** 2
                # The node is written to all three lists and counted in one, which saves a branch.
                far[np.uint64(fars)] = near[np.uint64(nears)] = queue[np.uint64(queued)] = node
                fars += whole
                nears += (not whole) & (node < leaves)
                queued += (not whole) & (node >= leaves)
        z[leaf] = 0
        for start in range(leaf * _LEAF, (leaf + 1) * _LEAF, LANES):
            px, py = load(x, start), load(y, start)
            fx = fy = total = broadcast(0.0)
            for index in range(fars):
                at = 4 * int(far[index])
                dx, dy = px - spread(nodes, at), py - spread(nodes, at + 1)
                w = one / multiply_add(dx, dx, multiply_add(dy, dy, one))
                weighted = w * spread(nodes, at + 2)
                force = weighted * w
                fx, fy, total = multiply_add(force, dx, fx), multiply_add(force, dy, fy), total + weighted
            for index in range(nears):
                begin = int(near[index]) * _LEAF
                for at in range(begin, min(begin + _LEAF, words)):
                    dx, dy = px - spread(x, at), py - spread(y, at)
                    w = one / multiply_add(dx, dx, multiply_add(dy, dy, one))
                    force = w * w
                    fx, fy, total = multiply_add(force, dx, fx), multiply_add(force, dy, fy), total + w
            store(sums, 0, fx)
            store(sums, LANES, fy)
            store(sums, 2 * LANES, total)
            for lane in range(min(LANES, words - start)):
                word = order[start + lane]
                push[word, 0], push[word, 1] = sums[0, lane], sums[1, lane]
                z[leaf] += sums[2, lane] - 1  # less w_ii


@fast_kernel
def _attract(
    points: np.ndarray,
    starts: np.ndarray,
    columns: np.ndarray,
    weights: np.ndarray,
    first: int,
    last: int,
    pull: np.ndarray,
) -> None:
    for i in range(first, last):
        x, y = points[i, 0], points[i, 1]
        fx = fy = np.float32(0)
        for edge in range(np.uint64(starts[i]), np.uint64(starts[i + 1])):
            dx, dy = x - points[columns[edge], 0], y - points[columns[edge], 1]
            force = weights[edge] / (np.float32(1) + dx * dx + dy * dy)
            fx, fy = fx + force * dx, fy + force * dy
        pull[i, 0], pull[i, 1] = fx, fy


@fast_kernel
def _move(
    points: np.ndarray,
    pull: np.ndarray,
    push: np.ndarray,
    velocity: np.ndarray,
    gains: np.ndarray,
    push_scale: float,
    momentum: float,
    rate: float,
) -> None:
    """Gradient descent with momentum. A coordinate's gain grows while it keeps going downhill."""
    limit = np.float32(_LONGEST_MOVE)
    for i in range(len(points)):
        gradient = pull[i] - push_scale * push[i]
        downhill = gradient * velocity[i] < 0
        gain = gains[i] + np.float32(0.2) if downhill else gains[i] * np.float32(0.8) + np.float32(0.01)
        move = min(max(momentum * velocity[i] - rate * gain * gradient, -limit), limit)
        points[i], velocity[i], gains[i] = points[i] + move, move, gain
