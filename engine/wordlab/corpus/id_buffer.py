"""A stream of ids, or of other numbers, that grows in memory, and in a mapped file once it is large."""

import mmap
import tempfile
from collections.abc import Iterator
from typing import IO

import numpy as np
from numpy.typing import DTypeLike

from wordlab.runtime.threads import map_in_threads

IN_MEMORY = 1 << 25  # ids; pages that are never written cost nothing
_PIECE = 1 << 18


class IdBuffer:
    def __init__(self, dtype: DTypeLike = np.int32, most_bytes: int | None = None) -> None:
        self._memory = np.empty((most_bytes or 4 * IN_MEMORY) // np.dtype(dtype).itemsize, dtype)
        self._file: IO[bytes] | None = None
        self.length = 0

    def append(self, ids: np.ndarray) -> None:
        if not self._file and self.length + len(ids) > len(self._memory):
            self._file = tempfile.TemporaryFile()  # noqa: SIM115 (it goes when its mapping does)
            self._file.write(self._memory[: self.length].data)
            self._memory = np.empty(0, self._memory.dtype)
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
            return np.asarray(np.memmap(self._file, self._memory.dtype, "r+"))


def release(*arrays: np.ndarray) -> None:
    """Hand back the memory of those that are mapped from files. They are read in again when they are used."""
    for array in arrays:
        owner: object = array
        while isinstance(owner, np.ndarray):
            owner = owner.base
        if isinstance(owner, mmap.mmap) and hasattr(mmap, "MADV_DONTNEED"):
            owner.madvise(mmap.MADV_DONTNEED)


def pieces(start: int, stop: int) -> Iterator[slice]:
    """Slices small enough for the cache. NumPy copies an array of indices as int64 before it uses it."""
    return (slice(first, min(first + _PIECE, stop)) for first in range(start, stop, _PIECE))


def tally(ids: np.ndarray, size: int) -> np.ndarray:
    """int64 (size,): how often each id occurs."""

    def tally_part(part: np.ndarray) -> np.ndarray:
        counts = np.zeros(size, np.int64)
        for piece in pieces(0, len(part)):
            np.add.at(counts, part[piece], 1)
        return counts

    return np.add(*map_in_threads(tally_part, np.array_split(ids, 2)))
