"""Words in a trie of their syllables, held in flat arrays so that many branches are followed at once."""

import numpy as np

from wordlab.ime.pinyin.syllables import FIRST_CODE, SYLLABLES, Reading

ROOT = 0


class SyllableTrie:
    """A row for each reading of each word.

    `weights` is log P(reading | word). `probabilities` is the word's probability without the language
    model, and `priors` a rough log probability with it, by which hopeless words are dropped unscored.
    """

    def __init__(
        self,
        texts: list[str],
        readings: list[Reading],
        weights: np.ndarray,
        probabilities: np.ndarray,
        priors: np.ndarray,
    ) -> None:
        self.texts, self.readings = texts, readings
        self.weights, self.probabilities, self.priors = weights, probabilities, priors
        lengths = np.fromiter(map(len, readings), np.int64, len(readings))
        syllables = np.frombuffer("".join(readings).encode("utf-16-le"), "<u2").astype(np.int64) - FIRST_CODE
        first_syllables = np.cumsum(lengths) - lengths

        # Node n + 1 has the key _keys[n] = parent * len(SYLLABLES) + syllable, in rising order.
        nodes = np.full(len(texts), ROOT)
        self._keys = np.empty(0, np.int64)
        for depth in range(lengths.max(initial=0)):
            rows = np.flatnonzero(lengths > depth)
            keys = nodes[rows] * len(SYLLABLES) + syllables[first_syllables[rows] + depth]
            level, places = np.unique(keys, return_inverse=True)
            nodes[rows] = len(self._keys) + 1 + places
            self._keys = np.concatenate([self._keys, level])
        self._rows = np.argsort(nodes, kind="stable")
        self._bounds = np.searchsorted(nodes[self._rows], np.arange(len(self._keys) + 2))

    def children(self, nodes: np.ndarray, syllables: range) -> tuple[np.ndarray, np.ndarray]:
        """The nodes that any of these syllables lead to, and for each, the index of its parent in `nodes`."""
        keys = nodes * len(SYLLABLES)
        firsts, stops = (self._keys.searchsorted(keys + edge) for edge in (syllables.start, syllables.stop))
        return expand(firsts + 1, stops - firsts)

    def words_at(self, nodes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The rows whose readings end at these nodes, and for each, the index of its node in `nodes`."""
        firsts = self._bounds[nodes]
        places, owners = expand(firsts, self._bounds[nodes + 1] - firsts)
        return self._rows[places], owners


def expand(firsts: np.ndarray, counts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """All the ranges firsts[i] to firsts[i] + counts[i], end to end, and for each number its i."""
    owners = np.arange(len(firsts)).repeat(counts)
    return np.arange(len(owners)) + (firsts - counts.cumsum() + counts)[owners], owners
