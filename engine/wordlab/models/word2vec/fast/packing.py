"""A text's ids in as few bits as the model's words need: 17 in place of 32 for 100,000 words."""

from typing import NamedTuple

import numpy as np

from wordlab.corpus.id_buffer import IdBuffer, pieces
from wordlab.corpus.vocabulary import UNKNOWN
from wordlab.runtime.kernels import inline_kernel, kernel

_CELL = np.uint64(32)  # bits


class PackedIds(NamedTuple):
    cells: np.ndarray  # uint32: the ids end to end, from the low bits up, then a spare cell
    bits: int  # of an id
    length: int


def pack(ids: np.ndarray, size: int) -> PackedIds:
    """Ids from `size` on are too rare to be modelled, and become UNKNOWN."""
    cells, bits = IdBuffer(np.uint32), (size - 1).bit_length()
    for piece in pieces(0, len(ids)):  # all but the last fill whole cells
        packed = np.zeros(-(-(piece.stop - piece.start) * bits // 32) + 1, np.uint32)
        _pack(ids[piece], size, bits, packed)
        cells.append(packed[:-1])
    cells.append(np.zeros(1, np.uint32))
    return PackedIds(cells.finish(), bits, len(ids))


@kernel
def _pack(ids: np.ndarray, size: int, bits: int, cells: np.ndarray) -> None:
    waiting = filled = cell = np.uint64(0)  # the bits that belong from this cell on, and how many they are
    for at in range(len(ids)):
        waiting |= np.uint64(ids[at] if ids[at] < size else UNKNOWN) << filled
        filled += np.uint64(bits)
        cells[cell] = waiting
        whole = filled & _CELL
        waiting, filled, cell = waiting >> whole, filled - whole, cell + whole // _CELL
    cells[cell] = waiting


@inline_kernel
def id_at(ids: PackedIds, position: int) -> int:
    start = np.uint64(position * ids.bits)
    cell = start // _CELL
    both = np.uint64(ids.cells[cell]) | np.uint64(ids.cells[cell + np.uint64(1)]) << _CELL
    return np.int64(both >> start % _CELL) & (1 << ids.bits) - 1  # type: ignore[return-value]
