"""Vectors as lines of text: a word, then its numbers, between spaces or tabs."""

import re
from collections.abc import Iterator
from itertools import chain

import numpy as np

from wordlab.messages import WordlabError, tr
from wordlab.runtime.kernels import inline_kernel, kernel
from wordlab.storage.formats.decimal_text import LONGEST_FLOAT, parse_float, write_float
from wordlab.storage.formats.vector_rows import VectorRows

_LONGEST_LINE = 1 << 20  # bytes
_TAB, _LINE_FEED, _RETURN, _SPACE = b"\t\n\r "
_NUMBER = re.compile(rb"[-+]?((\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?|nan|inf)", re.IGNORECASE)
_MEASUREMENT = re.compile(rb"-\d+\.\d+|\d+\.\d{3,}|0\.\d+")  # unlike the number in "web 2.0"


def read_lines(chunks: Iterator[bytes], rows: VectorRows, first_line: int) -> None:
    rest, line = b"", first_line
    for chunk in chain(chunks, [b"\n"]):
        text = rest + chunk
        end = text.rfind(b"\n") + 1
        text, rest = text[:end], text[end:]
        if not rows.dim and text.strip():
            rows.expect(None, _dimension(text, rows))
        if len(rest) > _LONGEST_LINE:
            raise _not_vectors(rows)
        if rows.dim and rows.add(*_parse(text, rows, line)):
            return
        line += text.count(b"\n")
    if text.strip() and len(rows) < (rows.expected or 0):  # it stops in mid-line, perhaps in mid-number
        raise rows.not_as_promised()


def format_lines(words: list[str], vectors: np.ndarray, separator: str) -> bytes:
    """A line for each row, after its word if there are words. Each number reads back exactly."""
    buffer = np.empty(vectors.size * (LONGEST_FLOAT + 1), np.uint8)
    text = buffer[: _write_rows(vectors, ord(separator), buffer)].tobytes()
    if not words:
        return text
    lines = text.splitlines(keepends=True)
    return b"".join(f"{word}{separator}".encode() + line for word, line in zip(words, lines, strict=True))


def _dimension(text: bytes, rows: VectorRows) -> int:
    """For a file with no size line, such as GloVe's: the commonest count of numbers in its first lines."""
    lines = [line.split() for line in text.strip().split(b"\n", 20)[:20] if line.strip()]
    counts = [sum(1 for field in fields[1:] if _NUMBER.fullmatch(field)) for fields in lines]
    dim = max(counts, key=counts.count)
    if not dim or all(_MEASUREMENT.fullmatch(fields[0]) for fields in lines):  # numbers without their words
        raise _not_vectors(rows)
    return dim


def _parse(text: bytes, rows: VectorRows, first_line: int) -> tuple[bytes, np.ndarray]:
    """The words and numbers of whole lines. The kernel takes plain lines and leaves odd ones to Python."""
    data = np.frombuffer(text, np.uint8)
    vectors = np.empty((len(text) // (2 * rows.dim) + 1, rows.dim), np.float32)
    words = np.empty(len(text) + 1, np.uint8)
    at = row = length = 0
    while True:
        at, row, length = _parse_plain_lines(data, at, vectors, row, words, length)
        if at == len(text):
            return words[:length].tobytes(), vectors[:row]
        line = text[at : text.index(b"\n", at)]
        word, numbers = _split_odd_line(line, rows.dim)
        if word is None:
            message = tr(
                "Line {line:,} of {path} should be a word and {dim:,} numbers, but is “{text}”. "
                "Mend the file, or use another copy of it.",
                line=first_line + text.count(b"\n", 0, at),
                path=rows.path,
                dim=rows.dim,
                text=_excerpt(line),
            )
            raise WordlabError(message)
        with np.errstate(over="ignore"):
            vectors[row] = numbers
        words[length : length + len(word) + 1] = np.frombuffer(word + b"\n", np.uint8)
        at, row, length = at + len(line) + 1, row + 1, length + len(word) + 1


def _split_odd_line(line: bytes, dim: int) -> tuple[bytes | None, list[float]]:
    """The last `dim` fields are numbers, and the word before them may hold spaces or be empty."""
    fields = line.rsplit(None, dim) or [b""]
    if len(fields) == dim and line[:1].isspace():
        fields.insert(0, b"")
    word, numbers = fields[0].strip(), fields[1:]
    surplus = any(map(_MEASUREMENT.fullmatch, word.split()[1:][-1:]))
    if len(numbers) < dim or surplus or not all(map(_NUMBER.fullmatch, numbers)):
        return None, []
    return word, list(map(float, numbers))


def _excerpt(line: bytes) -> str:
    text = "".join(c if c.isprintable() else " " for c in line.strip().decode(errors="replace"))
    return text if len(text) <= 50 else f"{text[:28]} … {text[-18:]}"


def _not_vectors(rows: VectorRows) -> WordlabError:
    message = tr(
        "{path} is not a file that can be imported. "
        "Give an ARPA model, or word2vec, GloVe or fastText vectors: a word and its numbers on each line.",
        path=rows.path,
    )
    return WordlabError(message)


@inline_kernel
def _is_blank(byte: int) -> bool:
    return byte in (_SPACE, _TAB, _RETURN)


@kernel
def _parse_plain_lines(
    data: np.ndarray, at: int, vectors: np.ndarray, row: int, words: np.ndarray, length: int
) -> tuple[int, int, int]:
    """Read lines until one is not plain. `data` ends in a line feed. Returns the new at, row and length."""
    while at < len(data):
        start = at
        while _is_blank(data[start]):
            start += 1
        if data[start] == _LINE_FEED:
            at = start + 1
            continue
        end = start
        while not _is_blank(data[end]) and data[end] != _LINE_FEED:
            end += 1
        here = end
        for column in range(vectors.shape[1]):
            if not _is_blank(data[here]):
                return at, row, length
            while _is_blank(data[here]):
                here += 1
            vectors[row, column], after = parse_float(data, here)
            if after == here:
                return at, row, length
            here = after
        while _is_blank(data[here]):
            here += 1
        if data[here] != _LINE_FEED:
            break
        for index in range(start, end):
            words[length + index - start] = data[index]
        words[length + end - start] = _LINE_FEED
        at, row, length = here + 1, row + 1, length + end - start + 1
    return at, row, length


@kernel
def _write_rows(vectors: np.ndarray, separator: int, buffer: np.ndarray) -> int:
    at = 0
    for row in range(len(vectors)):
        for column in range(vectors.shape[1]):
            at = write_float(buffer, at, vectors[row, column])
            buffer[at] = separator
            at += 1
        buffer[at - 1] = _LINE_FEED
    return at
