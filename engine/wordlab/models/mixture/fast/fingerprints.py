"""A hash of each sentence, by which a text is recognised later without being stored."""

import numpy as np

from wordlab.corpus.vocabulary import END
from wordlab.runtime.kernels import kernel

_OFFSET, _PRIME = np.uint64(0xCBF29CE484222325), np.uint64(0x100000001B3)  # FNV-1a


def fingerprints(ids: np.ndarray) -> np.ndarray:
    """uint64, one for each END."""
    found = np.empty(np.count_nonzero(ids == END), np.uint64)
    _hash_sentences(ids, found)
    return found


@kernel
def _hash_sentences(ids: np.ndarray, found: np.ndarray) -> None:
    sentence, value = 0, _OFFSET
    for word in ids:
        value = (value ^ np.uint64(word)) * _PRIME
        if word == END:
            found[sentence] = value
            sentence, value = sentence + 1, _OFFSET
