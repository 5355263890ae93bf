"""A stream of ids that grows in memory, and in a mapped file once it is large."""

import tempfile
from collections.abc import Iterator
from typing import IO

import numpy as np

IN_MEMORY = 1 << 25  # ids; pages that are never written cost nothing
_PIECE = 1 << 18


class IdBuffer:
    def __init__(self) -> None:
        self._memory = np.empty(IN_MEMORY, np.int32)
        self._file: IO[bytes] | None = None
        self.length = 0

    def append(self, ids: np.ndarray) -> None:
        if not self._file and self.length + len(ids) > len(self._memory):
            self._file = tempfile.TemporaryFile()  # noqa: SIM115 (it goes when its mapping does)
            self._file.write(self._memory[: self.length].data)
            self._memory = np.empty(0, np.int32)
        if self._file:
            self._file.write(ids.data)
        else:
            self._memory[self.length : self.length + len(ids)] = ids
        self.length += len(ids)

    def finish(self) -> np.ndarray:
        """All the ids, as a writable array."""
        if not self._file:
            self._memory.resize(self.length, refcheck=False)
            return self._memory
        with self._file:
            self._file.flush()
            return np.asarray(np.memmap(self._file, np.int32, "r+"))


def pieces(start: int, stop: int) -> Iterator[slice]:
    """Slices small enough for the cache. NumPy copies an array of indices as int64 before it uses it."""
    return (slice(first, min(first + _PIECE, stop)) for first in range(start, stop, _PIECE))
