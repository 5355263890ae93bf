"""Words in a trie of their syllables, held in flat arrays for the kernels."""

import numpy as np

from wordlab.ime.pinyin.fast.pointers import addresses
from wordlab.ime.pinyin.fast.word_set import Texts
from wordlab.ime.pinyin.syllables import FIRST_CODE

_BRANCHES = 512  # more than the syllables and the letters


class SyllableTrie:
    """A row for each reading of each word. A Latin letter in a word counts as a syllable.

    `weights` is log P(reading | word). `probabilities` is the word's probability without the language
    model, and `priors` a rough log probability with it, by which hopeless words are dropped unscored.
    `style` is two rows: its probability in written Chinese, and its formality. See `scoring.py`.
    """

    def __init__(
        self,
        texts: list[str],
        spelled: Texts,
        readings: Texts,
        weights: np.ndarray,
        probabilities: np.ndarray,
        priors: np.ndarray,
        style: np.ndarray | None = None,
    ) -> None:
        self.texts = texts
        self.weights, probabilities, self.priors = (
            a.astype(np.float32) for a in (weights, probabilities, priors)
        )
        self._readings = readings.codes.tobytes().decode("utf-32-le")
        self._reading_bounds = readings.bounds
        lengths = np.diff(readings.bounds)

        # Node 0 is the root. Node n + 1 has the key keys[n] = parent * _BRANCHES + syllable, in rising order.
        nodes, keys = np.zeros(len(texts), np.int64), np.empty(0, np.int64)
        rows = np.arange(len(texts))
        for depth in range(lengths.max(initial=0)):
            rows = rows[lengths[rows] > depth]
            syllables = readings.codes[readings.bounds[rows] + depth] - FIRST_CODE
            level, places = np.unique(nodes[rows] * _BRANCHES + syllables, return_inverse=True)
            nodes[rows] = len(keys) + 1 + places
            keys = np.concatenate([keys, level])
        by_node = np.argsort(nodes - self.priors.astype(np.float64) / 1000)  # then by falling prior
        children, words = (
            np.append(0, np.bincount(owners, minlength=len(keys) + 1).cumsum())
            for owners in (keys // _BRANCHES, nodes)
        )
        indices = (a.astype(np.int32) for a in (children + 1, np.append(0, keys % _BRANCHES), words, by_node))
        style = np.zeros((2, len(texts))) if style is None else style
        self._arrays = (
            *indices,
            self.weights,
            self.priors,
            probabilities,
            *style.astype(np.float32),
            *spelled,
            readings.codes,
        )
        self.addresses = addresses(*self._arrays)  # in the order of the columns in fast/arcs.py

    def reading(self, row: int) -> str:
        return self._readings[self._reading_bounds.item(row) : self._reading_bounds.item(row + 1)]


def expand(firsts: np.ndarray, counts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """All the ranges firsts[i] to firsts[i] + counts[i], end to end, and for each number its i."""
    owners = np.arange(len(firsts)).repeat(counts)
    return np.arange(len(owners)) + (firsts - counts.cumsum() + counts)[owners], owners
