"""N-gram counts stored in one byte each, with an overflow list for the large ones.

A model keeps `counts` of each n-gram, Kneser-Ney's `continuations` below the top order, and `totals`: T(h) of
each context and, last, of the empty one.
"""

import numpy as np

_ESCAPE = 255


class CountWriter:
    """Threads may write to different nodes at once."""

    def __init__(self, nodes: int) -> None:
        self._small = np.empty(nodes, np.uint8)
        self._large: dict[int, np.ndarray] = {-1: np.empty((0, 2), np.uint32)}

    def write(self, first_node: int, counts: np.ndarray) -> None:
        self._small[first_node : first_node + len(counts)] = counts
        large = np.flatnonzero(counts >= _ESCAPE)
        if len(large):
            self._small[first_node + large] = _ESCAPE
            self._large[first_node] = np.column_stack([first_node + large, counts[large]]).astype(np.uint32)

    def arrays(self, name: str, nodes: int) -> dict[str, np.ndarray]:
        large = np.concatenate([self._large[first] for first in sorted(self._large)])
        return {name: self._small[:nodes], f"large_{name}": large}


def read_count(arrays: dict[str, np.ndarray], name: str, node: int) -> int:
    if arrays[name][node] < _ESCAPE:
        return int(arrays[name][node])
    nodes, counts = arrays[f"large_{name}"].T
    return int(counts[nodes == node].sum())
