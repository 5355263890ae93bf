"""The memory layout of the weights, and how threads share them.

Threads update rare rows in place, with no locks (Hogwild). They would fight over the cache lines of common
rows, so each thread has its own copy of those, and merges its changes to a row after every few dozen updates.
"""

from concurrent.futures import Executor
from typing import NamedTuple, cast

import numpy as np

from wordlab.runtime.kernels import inline_kernel, kernel
from wordlab.runtime.simd import LANES, aligned_zeros, broadcast, load, multiply_add, padded, store

_LEVELS = 10  # rows are merged every 1, 2, 4, ... blocks
_UPDATES_BETWEEN_MERGES = 32
_CLOSE_UPDATES = 2  # between merges, for each thread, where the threads must keep close together
_OVER_RELAXATION = 1.5  # of the vectors' shares there; the merges are stable below 2
_UPDATES_TO_SETTLE = 20  # along a row's steepest direction
_UPDATES_TO_LEARN = 4000  # along all of them
_PRIVATE_BYTES = 1 << 20  # of each table, for each thread
_SMALLEST_WEIGHT = 1e-6  # decay stops here, so that a word with no context keeps a direction


class MatrixView(NamedTuple):
    """One thread's view of a matrix whose rows fall in frequency. Offsets are into the flat memory."""

    shared: int  # offset of row 0
    private: int  # offset of the thread's copy of row 0
    merged: int  # offset of those copies as they were at their last merge
    width: int
    hot: int  # rows below this are private
    due: np.ndarray  # int64 (_LEVELS,): rows below due[k] are merged every 2^k blocks
    shares: np.ndarray  # float32 (hot,): how much of a thread's change a merge passes on


@inline_kernel
def place(table: MatrixView, row: int) -> int:
    """The offset at which this thread reads and writes a row."""
    return table.shared + (table.private - table.shared) * (row < table.hot) + row * table.width


@inline_kernel
def merge(memory: np.ndarray, table: MatrixView, blocks_done: int) -> None:
    """For the rows that are due (at 0, all): shared += share · (private - merged), then copy it back."""
    level = 0
    while level < _LEVELS - 1 and blocks_done >> level & 1 == 0:
        level += 1
    for row in range(table.due[level]):
        share = broadcast(table.shares[row])
        for at in range(row * table.width, (row + 1) * table.width, LANES):
            change = load(memory, table.private + at) - load(memory, table.merged + at)
            value = multiply_add(share, change, load(memory, table.shared + at))
            store(memory, table.shared + at, value)
            store(memory, table.private + at, value)
            store(memory, table.merged + at, value)


@kernel
def _shrink(memory: np.ndarray, factors: np.ndarray) -> None:
    for row in range(len(memory)):
        weights, factor = memory[row], factors[row]
        for at in range(len(weights)):
            weights[at] *= factor if abs(weights[at]) > np.float32(_SMALLEST_WEIGHT) else np.float32(1)


class WeightMemory:
    """The flat memory: both shared tables, then for each thread its copies."""

    def __init__(
        self,
        vectors: np.ndarray,
        outputs: np.ndarray,
        updates: list[np.ndarray],
        steps: int,
        threads: int,
        close: bool,
    ) -> None:
        """`updates` holds, for each table, how many each row can expect in a run of so many `steps`.

        With `close`, the threads merge more often and pass on more of their changes, which takes longer.
        """
        dim = vectors.shape[1]
        self.width = width = padded(dim)
        between = min(_CLOSE_UPDATES * threads if close else np.inf, _UPDATES_BETWEEN_MERGES)
        schedules = [
            _merge_schedule(table[: _PRIVATE_BYTES // (4 * width)], steps, threads, between, relaxation)
            for table, relaxation in zip(updates, (_OVER_RELAXATION if close else 1, 1), strict=True)
        ]
        rows_each = 2 * sum(len(shares) for _, shares in schedules)
        row = len(vectors) + len(outputs)
        self.memory = aligned_zeros(row + threads * rows_each, width)
        self.vectors, self.outputs = self.memory[: len(vectors), :dim], self.memory[len(vectors) : row, :dim]
        self.vectors[:] = vectors
        if outputs.any():  # zeros take no memory until they are written, and by then `vectors` is freed
            self.outputs[:] = outputs
        self._shares = np.ones(len(self.memory), np.float32)  # of its updates that each row keeps

        self.views: list[tuple[MatrixView, MatrixView]] = []  # for each thread, its two tables
        for _ in range(threads):
            tables = []
            for first, (due, shares) in zip((0, len(vectors)), schedules, strict=True):
                hot = len(shares)
                tables.append(
                    MatrixView(first * width, row * width, (row + hot) * width, width, hot, due, shares)
                )
                for _ in range(2):
                    self.memory[row : row + hot] = self.memory[first : first + hot]
                    self._shares[row : row + hot] = self._shares[first : first + hot] = shares
                    row += hot
            self.views.append((tables[0], tables[1]))

    def decay(self, amount: float, pool: Executor) -> None:
        """weights *= e^-amount. A row that keeps only a share of its updates gets that share of the decay.

        A row's copies shrink alike, so the next merge sees no change.
        """
        factors, threads = np.exp(np.float32(-amount) * self._shares), len(self.views)
        list(pool.map(_shrink, np.array_split(self.memory, threads), np.array_split(factors, threads)))

    def take_tables(self) -> tuple[np.ndarray, np.ndarray]:
        """Close up the two shared tables in place, and free the rest. The memory is then gone."""
        words, dim = self.vectors.shape
        rows = words + len(self.outputs)
        whole = cast(np.ndarray, self.memory.base)
        _close_up(self.memory[:rows], dim, whole)
        del self.memory, self.vectors, self.outputs
        whole.resize((rows, dim), refcheck=False)
        return whole[:words], whole[words:]


@kernel
def _close_up(rows: np.ndarray, dim: int, flat: np.ndarray) -> None:
    """Copy the rows without their padding to the start of `flat`, which they lie in."""
    for row in range(len(rows)):
        for column in range(dim):
            flat[np.uint64(row * dim + column)] = rows[row, column]


def _merge_schedule(
    updates: np.ndarray, steps: int, threads: int, between: float, relaxation: float
) -> tuple[np.ndarray, np.ndarray]:
    """A table's `due` and `shares`, from each row's updates over the whole run, and those between its merges.

    After n updates a row has gone 1 - e^(-n/settle) of the way to where they lead. T threads that each went
    so far should together go 1 - e^(-Tn/settle) of it: adding up their changes would overshoot. Passing on
    only a share slows a row's learning, so it is private only if it has updates to spare.
    """
    rates = updates[updates >= _UPDATES_TO_LEARN * (threads - 1)] / steps if threads > 1 else updates[:0]
    periods = 2.0 ** np.arange(_LEVELS)
    due = np.searchsorted(-rates, -between / periods, "right")
    due[-1] = len(rates)
    progress = rates * periods[np.searchsorted(due, np.arange(len(rates)), "right")] / _UPDATES_TO_SETTLE
    shares = np.expm1(-threads * progress) / (threads * np.expm1(-progress))
    return due.astype(np.int64), np.minimum(relaxation * shares, 1).astype(np.float32)
