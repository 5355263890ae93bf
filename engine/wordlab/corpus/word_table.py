"""Numbering the tokens of a large text without making a Python string of each.

Tokens are read eight bytes at a time, as one integer, so a short word is found with one multiplication and
one comparison. The table is open-addressed. A slot holds a word's first eight bytes, then its number and its
place in `spellings`, where all the words lie end to end.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import intrinsic

from wordlab.corpus.vocabulary import END
from wordlab.runtime.kernels import inline_kernel, kernel

_PADDING = 8  # bytes past the text, so that its last token can be read as a whole integer
_ONE, _SEVEN, _EIGHT = np.uint64(1), np.uint64(7), np.uint64(8)
_PAST_WHITE_SPACE = np.uint64(0x2121212121212121)
_HIGH_BITS = np.uint64(0x8080808080808080)
_FULL = np.uint64(1 << 56)  # a chunk this large has all eight bytes, so its token may go on
_MIXER = np.uint64(0x9E3779B97F4A7C15)
_NUMBER_BITS, _NUMBER_MASK = np.uint64(24), np.uint64((1 << 24) - 1)  # more than limits.MOST_WORDS


class WordTable:
    """Numbers tokens in the order in which they first appear. The markers must be the first."""

    def __init__(self) -> None:
        self._slots = np.zeros((1 << 19, 2), np.uint64)
        self._spellings = np.zeros(1 << 22, np.uint8)
        self._used = np.zeros(2, np.uint64)  # words, bytes of their spellings

    def __len__(self) -> int:
        return int(self._used[0])

    @staticmethod
    def split(prepared: str) -> tuple[np.ndarray, np.ndarray]:
        """The bytes, and where each token or line break starts. Any thread may call this."""
        text = np.frombuffer(prepared.encode() + b" " * _PADDING, np.uint8)
        starts = np.empty(len(text), np.uint32)
        return text, starts[: _find_starts(text, starts)]

    def number(self, tokens: tuple[np.ndarray, np.ndarray]) -> np.ndarray:
        text, starts = tokens
        while len(self) + len(starts) > 0.8 * len(self._slots):
            self._double_slots()
        if self._used[1] + len(text) + _PADDING > len(self._spellings):
            self._spellings = np.pad(self._spellings, (0, len(self._spellings) + len(text)))
        numbers = np.empty(len(starts), np.int32)
        shift = np.uint64(65 - len(self._slots).bit_length())
        _look_up(text, starts, self._slots, shift, self._spellings, self._used, numbers)
        return numbers

    def words(self) -> list[str]:
        return self._joined().split(" ")[:-1]

    def _joined(self) -> str:
        return self._spellings[: self._used[1]].tobytes().decode()

    def _double_slots(self) -> None:
        known = self.split(self._joined())
        self._slots = np.zeros((2 * len(self._slots), 2), np.uint64)
        self._used[:] = 0
        self.number(known)


@kernel
def _find_starts(text: np.ndarray, starts: np.ndarray) -> int:
    """Writes at every byte and moves on only at a start: a branch here would be mispredicted once a word."""
    count = np.uint64(0)
    after_space = True
    for at in range(len(text)):
        byte = text[at]
        is_space = byte <= 32
        starts[count] = at
        count += np.uint64((after_space > is_space) | (byte == 10))
        after_space = is_space
    return np.int64(count)  # type: ignore[return-value]


@kernel
def _look_up(
    text: np.ndarray,
    starts: np.ndarray,
    slots: np.ndarray,
    shift: np.uint64,
    spellings: np.ndarray,
    used: np.ndarray,
    numbers: np.ndarray,
) -> None:
    """numbers[i] = the number of the token at starts[i]. A new word takes the next number."""
    last_slot = np.uint64(len(slots) - 1)
    for token in range(len(starts)):
        start = at = np.uint64(starts[token])
        head = chunk = _chunk(text, at)
        if not head:
            numbers[token] = END
            continue
        mixed = head * _MIXER
        while chunk >= _FULL:
            at += _EIGHT
            chunk = _chunk(text, at)
            mixed = (mixed ^ (mixed >> _NUMBER_BITS) ^ chunk) * _MIXER

        slot = mixed >> shift
        while slots[slot, 0] != head or (
            head >= _FULL and not _same_tail(text, start, spellings, slots[slot, 1] >> _NUMBER_BITS)
        ):
            if not slots[slot, 0]:
                slots[slot, 0] = head
                slots[slot, 1] = (used[1] << _NUMBER_BITS) | used[0]
                used[0] += _ONE
                used[1] = _copy_token(text, start, spellings, used[1])
                break
            slot = (slot + _ONE) & last_slot
        numbers[token] = slots[slot, 1] & _NUMBER_MASK


@inline_kernel
def _chunk(text: np.ndarray, at: np.uint64) -> np.uint64:
    """Eight bytes as an integer, with zeros from the first white space on."""
    eight: np.uint64 = _read_eight(text, at)  # type: ignore[call-arg]
    spaces = (eight - _PAST_WHITE_SPACE) & ~eight & _HIGH_BITS  # its lowest set bit marks the first
    return eight & (((spaces & (~spaces + _ONE)) >> _SEVEN) - _ONE)


@inline_kernel
def _same_tail(text: np.ndarray, at: np.uint64, spellings: np.ndarray, place: np.uint64) -> bool:
    chunk = _FULL
    while chunk >= _FULL:
        at += _EIGHT
        place += _EIGHT
        chunk = _chunk(text, at)
        if chunk != _chunk(spellings, place):
            return False
    return True


@inline_kernel
def _copy_token(text: np.ndarray, at: np.uint64, spellings: np.ndarray, place: np.uint64) -> np.uint64:
    while text[at] > 32:
        spellings[place] = text[at]
        at += _ONE
        place += _ONE
    spellings[place] = 32
    return place + _ONE


@intrinsic
def _read_eight(_: Any, text: Any, at: Any) -> Any:
    """text[at : at + 8] as one little-endian integer, wherever it lies."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        array = context.make_array(signature.args[0])(context, builder, arguments[0])
        address = builder.bitcast(builder.gep(array.data, [arguments[1]]), ir.IntType(64).as_pointer())
        return builder.load(address, align=1)

    return types.uint64(text, at), generate
