"""A hash table of words that kernels can search, and the cutting of any text into its words."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from wordlab.ime.pinyin.fast.pointers import int64s
from wordlab.runtime.kernels import inline_kernel, kernel

MISSING = -1
_MULTIPLIER = -0x61C8864680B583EB  # 2^64 divided by the golden ratio, as an int64


class Texts(NamedTuple):
    """Text i is codes[bounds[i] : bounds[i + 1]]."""

    codes: np.ndarray  # int32 code points
    bounds: np.ndarray  # int32

    @classmethod
    def of(cls, texts: Sequence[str], bounds: np.ndarray | None = None) -> Self:
        codes = np.frombuffer("".join(texts).encode("utf-32-le", "surrogatepass"), np.int32).copy()
        if bounds is None:
            bounds = np.zeros(len(texts) + 1, np.int32)
            np.cumsum(np.fromiter(map(len, texts), np.int32, len(texts)), out=bounds[1:])
        return cls(codes, bounds)


class WordSet:
    """Finds the first place of a word in a list, by a 64-bit hash alone. The case of a to z is ignored."""

    def __init__(self, words: Texts) -> None:
        self.mask = (1 << (2 * len(words.bounds)).bit_length()) - 1
        self.slots = np.zeros((self.mask + 1, 2), np.int64)  # the hash, and the place plus 1
        _fill(self.slots, _keys(words))

    def cut(self, texts: Texts) -> tuple[np.ndarray, np.ndarray]:
        """Each text as the longest words that make it up: their places end to end, and how many each has."""
        pieces, counts = np.empty(len(texts.codes), np.int32), np.empty(len(texts.bounds) - 1, np.int32)
        _cut_all(self.slots.ctypes.data, self.mask, *texts, pieces, counts)
        return pieces[: counts.sum()], counts

    def find(self, texts: Texts) -> np.ndarray:
        """Each text's place, or MISSING."""
        _find(self.slots, places := _keys(texts))
        return places


def _keys(texts: Texts) -> np.ndarray:
    _hash_all(*texts, keys := np.zeros(len(texts.bounds) - 1, np.int64))
    return keys


@inline_kernel
def hashed(so_far: int, code: int) -> int:
    mixed = (so_far + code + 32 * (65 <= code <= 90)) * _MULTIPLIER
    return mixed ^ ((mixed >> 32) & 0xFFFFFFFF)


@inline_kernel
def _slot(address: int, mask: int, key: int) -> int:
    """Where the key is, or else would go."""
    slots, slot = int64s(address), key & mask
    while slots[2 * slot + 1] and slots[2 * slot] != key:
        slot = (slot + 1) & mask
    return slot


@inline_kernel
def cut(address: int, mask: int, codes: np.ndarray, pieces: np.ndarray) -> int:
    """Fill `pieces` by longest match and count them. A character that begins no word is a MISSING piece."""
    start = count = 0
    while start < len(codes):
        key, pieces[count], stop = 0, MISSING, start + 1
        for place in range(start, len(codes)):
            key = hashed(key, codes[place])
            found = int64s(address)[2 * _slot(address, mask, key) + 1]
            if found:
                pieces[count], stop = found - 1, place + 1
        start, count = stop, count + 1
    return count


@kernel
def _hash_all(codes: np.ndarray, bounds: np.ndarray, keys: np.ndarray) -> None:
    for text in range(len(keys)):
        for place in range(bounds[text], bounds[text + 1]):
            keys[text] = hashed(keys[text], codes[place])


@kernel
def _fill(slots: np.ndarray, keys: np.ndarray) -> None:
    for word in range(len(keys) - 1, -1, -1):
        slot = _slot(slots.ctypes.data, len(slots) - 1, keys[word])
        slots[slot, 0], slots[slot, 1] = keys[word], word + 1


@kernel
def _find(slots: np.ndarray, keys: np.ndarray) -> None:
    """Replace each key by its word's place."""
    for text in range(len(keys)):
        keys[text] = slots[_slot(slots.ctypes.data, len(slots) - 1, keys[text]), 1] - 1


@kernel
def _cut_all(
    address: int, mask: int, codes: np.ndarray, bounds: np.ndarray, pieces: np.ndarray, counts: np.ndarray
) -> None:
    filled = 0
    for text in range(len(counts)):
        counts[text] = cut(address, mask, codes[bounds[text] : bounds[text + 1]], pieces[filled:])
        filled += counts[text]
