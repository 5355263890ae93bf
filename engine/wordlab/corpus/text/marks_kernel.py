"""The rules for punctuation, compiled for long texts."""

from typing import Any

import numpy as np

from wordlab.corpus.text import marks
from wordlab.corpus.text.marks import LINE_BREAK, MARK, SPACE_GAP
from wordlab.runtime.kernels import kernel

_find_gaps = kernel(marks.find_gaps)


def find_gaps(codes: np.ndarray, kinds: np.ndarray, *others: Any) -> int:
    places = np.empty(len(codes), np.int32)
    return _find_gaps(codes, places[: _find_places(codes, kinds, places)], kinds, *others)


def with_gaps(codes: np.ndarray, gaps: np.ndarray) -> np.ndarray:
    spaced = np.empty(2 * len(codes), codes.dtype)
    return spaced[: _insert_gaps(codes, gaps, spaced)]


@kernel
def _find_places(codes: np.ndarray, kinds: np.ndarray, places: np.ndarray) -> int:
    """Like the next kernel, it writes at every character and has no branch to mispredict."""
    count = np.uint64(0)
    for at in range(len(codes)):
        places[count] = at
        count += np.uint64(kinds[codes[at]] & (MARK | LINE_BREAK) != 0)
    return np.int64(count)  # type: ignore[return-value]


@kernel
def _insert_gaps(codes: np.ndarray, gaps: np.ndarray, spaced: np.ndarray) -> int:
    count = np.uint64(0)
    for at in range(len(codes)):
        spaced[count] = 32 if gaps[at] == SPACE_GAP else 10
        count += np.uint64(gaps[at] != 0)
        spaced[count] = codes[at]
        count += np.uint64(1)
    return np.int64(count)  # type: ignore[return-value]
