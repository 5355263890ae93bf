"""RMSProp with sparse gradients and one mean squared gradient for each row."""

from typing import NamedTuple, Self

import numpy as np

from wordlab.runtime.kernels import fast_kernel, inline_kernel, kernel

BETA = 0.999  # β: the decay rate of RMSProp's mean squared gradient
_TINY = 1e-12


class Gradient(NamedTuple):
    """One thread's gradient of a matrix. Only the rows that its batch touched have a slot."""

    values: np.ndarray  # float32 (slots, width)
    rows: np.ndarray  # int32 (slots,): the row that each slot holds
    slots: np.ndarray  # int32 (rows,): each row's slot, or -1
    used: np.ndarray  # int32: its first number counts the slots in use


class Parameter(NamedTuple):
    """A weight matrix, RMSProp's state for each row, and the threads' `Gradient`s, stacked."""

    weights: np.ndarray  # float32 (rows, width)
    squares: np.ndarray  # float32 (rows,): v
    last_step: np.ndarray  # int64 (rows,)
    values: np.ndarray
    rows: np.ndarray
    slots: np.ndarray
    used: np.ndarray

    @classmethod
    def around(cls, weights: np.ndarray, threads: int, slots: int) -> Self:
        """Train these weights in place. A thread may touch `slots` rows in a step."""
        rows, width = weights.shape
        slots = min(slots, rows)
        return cls(
            weights,
            np.zeros(rows, np.float32),
            np.zeros(rows, np.int64),
            np.zeros((threads, slots, width), np.float32),
            np.zeros((threads, slots), np.int32),
            np.full((threads, rows), -1, np.int32),
            np.zeros((threads, 32), np.int32),  # wide, so that threads share no cache line
        )

    def gradient(self, thread: int) -> Gradient:
        return Gradient(self.values[thread], self.rows[thread], self.slots[thread], self.used[thread])


def tables_around(weights: dict[str, np.ndarray], threads: int, words: int) -> dict[str, Parameter]:
    """A Parameter for each array. A thread's step touches all of the hidden layer, and `words` rows."""
    matrices = {
        **weights,
        "hidden_bias": weights["hidden_bias"][None],
        "output_bias": weights["output_bias"][:, None],
    }
    return {
        name: Parameter.around(matrix, threads, len(matrix) if name.startswith("hidden") else words)
        for name, matrix in matrices.items()
    }


@kernel
def begin_gradient(gradient: Gradient, rows: np.ndarray) -> None:
    """Clear the gradient, and give the first slots to these distinct rows. The caller fills them."""
    for slot in range(gradient.used[0]):
        gradient.slots[gradient.rows[slot]] = -1
    for slot in range(len(rows)):
        gradient.rows[slot] = rows[slot]
        gradient.slots[rows[slot]] = slot
    gradient.used[0] = len(rows)


@inline_kernel
def slot_of(gradient: Gradient, row: int) -> int:
    """Where to add to a row's gradient. It starts at zero."""
    slot = gradient.slots[row]
    if slot < 0:
        slot = gradient.slots[row] = gradient.used[0]
        gradient.used[0] += 1
        gradient.rows[slot] = row
        for j in range(gradient.values.shape[1]):
            gradient.values[slot, j] = 0
    return slot


@fast_kernel
def descend(table: Parameter, thread: int, step: int, rate: float) -> None:
    """Apply RMSProp step number 1, 2, ... to this thread's share of the touched rows.

    Adam with no momentum and one v for each row. With g the row's gradient, summed over the threads:

        v = β v + (1 - β) mean(g²)
        row -= rate · g / sqrt(v / (1 - β^step))

    An untouched row has g = 0, so it stays put, and its v catches up when it is next touched.
    """
    threads, _, width = table.values.shape
    log_beta = np.log(BETA)
    corrected_rate = rate * np.sqrt(1 - np.exp(log_beta * step))
    for source in range(threads):
        for slot in range(table.used[source, 0]):
            row = table.rows[source, slot]
            if (row >> 4) % threads != thread or table.last_step[row] == step:
                continue
            total = table.values[source, slot]
            for other in range(source + 1, threads):
                if table.slots[other, row] >= 0:
                    more = table.values[other, table.slots[other, row]]
                    for j in range(width):
                        total[j] += more[j]
            square = np.float32(0)
            for j in range(width):
                square += total[j] * total[j]
            gap = step - table.last_step[row]
            kept = BETA if gap == 1 else np.exp(log_beta * gap)
            table.squares[row] = kept * table.squares[row] + (1 - BETA) * square / width
            table.last_step[row] = step
            scale = np.float32(corrected_rate / np.sqrt(table.squares[row] + _TINY))
            weights = table.weights[row]
            for j in range(width):
                weights[j] -= scale * total[j]
