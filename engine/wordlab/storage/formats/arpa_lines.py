"""Kernels for an ARPA file's n-gram lines: log10 probability, words, and perhaps a log10 back-off weight."""

from typing import NamedTuple

import numpy as np

from wordlab.models.ngram.fast.trie import LARGEST_LOG_BACKOFF
from wordlab.runtime.kernels import inline_kernel, kernel
from wordlab.runtime.simd import prefetch
from wordlab.storage.formats.decimal_text import LONGEST_FLOAT, parse_float, write_float

FINE, BAD_PROBABILITY, BAD_BACKOFF, BAD_LENGTH, UNLISTED_WORD = range(5)

_LOG_ZERO = np.float32(-99)  # what the format writes for log10 of 0
_TAB, _LINE_FEED, _RETURN, _SPACE = b"\t\n\r "
_ROUNDING = 1e-4  # a log probability this little above 0 is 0
_AHEAD = 16  # words between a prefetch and its use
_MIX = np.uint64(0x9E3779B97F4A7C15)


class Lines(NamedTuple):
    """Parsed lines. If `fault` is not FINE, the last of them has it."""

    ngrams: np.ndarray  # int32 (lines, order)
    log_probabilities: np.ndarray  # float32
    log_backoffs: np.ndarray  # float32
    numbers: np.ndarray  # uint32: of each line in its block, from 0
    fault: int


class LineWriter:
    def __init__(self, words: list[str]) -> None:
        spellings = [word.encode() for word in words]
        self._letters = np.frombuffer(b"".join(spellings), np.uint8)
        self._lengths = np.array(list(map(len, spellings)), np.int32)
        self._starts = np.cumsum([0, *self._lengths.tolist()])

    def write(
        self, ngrams: np.ndarray, log_probabilities: np.ndarray, log_backoffs: np.ndarray
    ) -> np.ndarray:
        """A line for each row of ids. `log_backoffs` is empty at the top order."""
        room = int(self._lengths.take(ngrams).sum()) + ngrams.size + len(ngrams) * 2 * (LONGEST_FLOAT + 1)
        buffer = np.empty(room, np.uint8)
        return buffer[: _write(self._letters, self._starts, ngrams, log_probabilities, log_backoffs, buffer)]


class LineReader:
    """A word is known by a 64-bit hash of its bytes, as in KenLM."""

    def __init__(self, ids: dict[bytes, int]) -> None:
        listing = np.frombuffer(b"".join(b"%b\n" % word for word in ids), np.uint8)
        self._table = np.zeros((4 << len(ids).bit_length(), 2), np.uint64)  # (hash, id + 1), or zeros
        _fill_table(listing, np.array(list(ids.values()), np.int64), self._table)

    def read(self, block: bytes, lines: int, order: int) -> Lines:
        """Parse a block that has this many line feeds, and ends with one. Blank lines are passed over."""
        if block[-1:] not in b"\n":
            raise ValueError("the kernel would read past an unfinished line")
        room = min(lines, len(block) // (2 * order + 2) + 1)
        hashes, ngrams = np.empty((room, order), np.uint64), np.empty((room, order), np.int32)
        logs, numbers = np.empty((2, room), np.float32), np.empty(room, np.uint32)
        count, fault = _parse(np.frombuffer(block, np.uint8), hashes, logs, numbers)
        whole = count - (fault != FINE)
        found = _look_up(self._table, hashes[:whole].reshape(-1), ngrams.reshape(-1)) // order
        if found < whole:
            count, fault = found + 1, UNLISTED_WORD
        return Lines(ngrams[:count], logs[0, :count], logs[1, :count], numbers[:count], fault)


@kernel
def _write(
    letters: np.ndarray,
    starts: np.ndarray,
    ngrams: np.ndarray,
    log_probabilities: np.ndarray,
    log_backoffs: np.ndarray,
    buffer: np.ndarray,
) -> int:
    at = 0
    for row in range(len(ngrams)):
        at = _write_logarithm(buffer, at, log_probabilities[row])
        for place in range(ngrams.shape[1]):
            buffer[at] = _SPACE if place else _TAB
            at += 1
            word = ngrams[row, place]
            for letter in range(starts[word], starts[word + 1]):
                buffer[np.uint64(at)] = letters[np.uint64(letter)]
                at += 1
        if len(log_backoffs):
            buffer[at] = _TAB
            at = _write_logarithm(buffer, at + 1, log_backoffs[row])
        buffer[at] = _LINE_FEED
        at += 1
    return at


@inline_kernel
def _write_logarithm(buffer: np.ndarray, at: int, value: np.float32) -> int:
    return write_float(buffer, at, value if value > -np.inf else _LOG_ZERO)


@inline_kernel
def _ends_field(byte: int) -> bool:
    return byte <= _SPACE and ((byte == _SPACE) | (byte == _TAB) | (byte == _LINE_FEED) | (byte == _RETURN))


@inline_kernel
def _next_field(data: np.ndarray, at: int) -> int:
    """Past any blanks, to a field or the line feed."""
    while _ends_field(data[np.uint64(at)]) and data[np.uint64(at)] != _LINE_FEED:
        at += 1
    return at


@inline_kernel
def _hash_word(data: np.ndarray, at: int) -> tuple[np.uint64, int]:
    """The hash of the field at `at`, and the position after it."""
    value = _MIX
    while not _ends_field(data[np.uint64(at)]):
        value = (value ^ data[np.uint64(at)]) * _MIX
        value ^= value >> np.uint64(32)
        at += 1
    return value, at


@inline_kernel
def _find_row(table: np.ndarray, value: np.uint64) -> np.uint64:
    """The row with this hash, or the empty one where it belongs."""
    mask = np.uint64(len(table) - 1)
    row = value & mask
    while table[row, 0] != value and table[row, 1]:
        row = (row + np.uint64(1)) & mask
    return row


@kernel
def _fill_table(listing: np.ndarray, ids: np.ndarray, table: np.ndarray) -> None:
    end = -1
    for word in range(len(ids)):
        value, end = _hash_word(listing, end + 1)
        row = _find_row(table, value)
        table[row, 0], table[row, 1] = value, ids[word] + 1


@kernel
def _look_up(table: np.ndarray, hashes: np.ndarray, ids: np.ndarray) -> int:
    """Gives how many were found before the first that is not listed."""
    for word in range(len(hashes)):
        if word + _AHEAD < len(hashes):
            prefetch(table, 2 * np.int64(hashes[word + _AHEAD] & np.uint64(len(table) - 1)))
        ids[word] = np.int64(table[_find_row(table, hashes[word]), 1]) - 1
        if ids[word] < 0:
            return word
    return len(hashes)


@kernel
def _parse(data: np.ndarray, hashes: np.ndarray, logs: np.ndarray, numbers: np.ndarray) -> tuple[int, int]:
    """Gives the number of lines read, and the fault of the last."""
    at = line = count = 0
    while at < len(data):
        at = _next_field(data, at)
        if data[at] != _LINE_FEED:
            numbers[count] = line
            value, at = parse_float(data, at)
            if not (value <= _ROUNDING and _ends_field(data[at])):
                return count + 1, BAD_PROBABILITY
            logs[0, count], logs[1, count] = value if value < 0 else 0.0, 0
            for place in range(hashes.shape[1]):
                at = _next_field(data, at)
                if data[at] == _LINE_FEED:
                    return count + 1, BAD_LENGTH
                hashes[count, place], at = _hash_word(data, at)
            at = _next_field(data, at)
            if data[at] != _LINE_FEED:
                value, end = parse_float(data, at)
                at = _next_field(data, end)
                if data[at] != _LINE_FEED:
                    return count + 1, BAD_LENGTH
                if not value <= LARGEST_LOG_BACKOFF:
                    return count + 1, BAD_BACKOFF
                logs[1, count] = value
            count += 1
        at += 1
        line += 1
    return count, FINE
