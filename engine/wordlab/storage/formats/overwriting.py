"""Which files an output may replace: only one of the kind being written, as judged by its contents."""

import re
from collections.abc import Callable
from pathlib import Path

import numpy as np

from wordlab.corpus.readers.unpacking import open_binary
from wordlab.messages import WordlabError
from wordlab.storage.array_file import is_wordlab_file, read_description

DICTIONARY_FORMATS = {"rime": ".dict.yaml", "fcitx5": ".txt"}  # each with its suffix
_HEAD = 1 << 20  # bytes; holds a vector of any size that can be trained
_VECTORS_HEADER = re.compile(rb"\d+ (\d{1,6}) *\r?\n")
_NUMBER = re.compile(rb"-?\d+(\.\d*)?(e[-+]?\d+)?", re.IGNORECASE)
_LARGEST_WEIGHT = 1e6  # letters, read as float32, are mostly far larger


def holds_data(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0


def is_model(path: Path) -> bool:
    if not is_wordlab_file(path):
        return False
    try:
        return "kind" in read_description(path)  # a workspace's corpus has none
    except WordlabError:  # damaged
        return True


def check_replaceable(path: Path, format_name: str, output: str = "the output") -> None:
    if other := in_the_way(path, format_name):
        kind = "a model" if format_name == "model" else f"in the {format_name} format"
        raise WordlabError(f"{other} exists, and is not {kind}. Give {output} another name.")


def in_the_way(path: Path, format_name: str) -> Path | None:
    """A file of another kind that writing this format would replace. "model" is Wordlab's own format."""
    if format_name == "projector":
        return _in_the_way_of_projector(path)
    if not holds_data(path):
        return None
    same_kind = is_model(path) if format_name == "model" else _RECOGNISERS[format_name](_head(path))
    return None if same_kind else path


def projector_files(path: Path) -> tuple[Path, Path]:
    """The vectors and the words: NAME.tsv and NAME-metadata.tsv, or two files in a folder."""
    if path.suffix.lower() == ".tsv":
        return path, path.with_stem(f"{path.stem}-metadata")
    return path / "vectors.tsv", path / "metadata.tsv"


def _in_the_way_of_projector(path: Path) -> Path | None:
    """Any list could pass for the words, so they must match the vectors beside them, line for line."""
    vectors, words = projector_files(path)
    if holds_data(vectors):
        rows = [line.split(b"\t") for line in _first_lines(_head(vectors))]
        if not (rows and all(_are_numbers(row, len(rows[0])) for row in rows)):
            return vectors
    if holds_data(words) and not (holds_data(vectors) and _line_count(words) == _line_count(vectors)):
        return words
    return None


def _is_arpa(head: bytes) -> bool:
    return bool(re.match(rb"\s*\\data\\\s+ngram +1 *=", head))


def _is_rime(head: bytes) -> bool:
    return head.startswith(b"# Rime dictionary\n---\n")


def _is_fcitx5(head: bytes) -> bool:
    lines = _first_lines(head)
    return bool(lines) and all(re.fullmatch(rb"\S+\t[a-z']+\t-?\d\.\d{3}", line) for line in lines)


def _is_word2vec_text(head: bytes) -> bool:
    if not (header := _VECTORS_HEADER.match(head)):
        return False
    rows = [line.rstrip().split(b" ")[1:] for line in _first_lines(head[header.end() :])]
    return bool(rows) and all(_are_numbers(row, int(header[1])) for row in rows)


def _is_word2vec_binary(head: bytes) -> bool:
    if not (header := _VECTORS_HEADER.match(head)):
        return False
    body, size = head[header.end() :].partition(b" ")[2], 4 * int(header[1])
    if len(body) < size or body.decode(errors="ignore").encode() == body:  # all UTF-8: a text
        return False
    return bool((np.abs(np.frombuffer(body[:size], "<f4")) < _LARGEST_WEIGHT).all())


def _are_numbers(fields: list[bytes], count: int) -> bool:
    return len(fields) == count and all(map(_NUMBER.fullmatch, fields))


def _first_lines(head: bytes) -> list[bytes]:
    """Those that are whole."""
    return [line.rstrip(b"\r") for line in head.split(b"\n", 20)[:-1]]


def _line_count(path: Path) -> int:
    with path.open("rb") as file:
        return sum(1 for _ in file)


def _head(path: Path) -> bytes:
    try:
        with open_binary(path) as file:
            return file.read(_HEAD)
    except WordlabError:  # an archive of several files, or a damaged one
        return b""


_RECOGNISERS: dict[str, Callable[[bytes], bool]] = {
    "arpa": _is_arpa,
    "rime": _is_rime,
    "fcitx5": _is_fcitx5,
    "word2vec": _is_word2vec_text,
    "word2vec-binary": _is_word2vec_binary,
}
