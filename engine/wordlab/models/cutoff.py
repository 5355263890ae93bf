"""How a language model with a minimum count or a vocabulary cap gives every word a probability.

The model itself knows only the first `size` ids, and takes every other word for UNKNOWN. That class's
probability is then shared out: P(w | h) = P(UNKNOWN | h) weight(w) / sum of weights. A word past the cut-off
weighs its count. UNKNOWN itself, which is left to stand for unseen words, weighs the number of singletons
(Good-Turing's estimate of their count) plus the count of literal <unk>s, and at least 1.
"""

import numpy as np

from wordlab.corpus.vocabulary import FIRST_WORD, UNKNOWN, Vocabulary


def unknown_shares(vocabulary: Vocabulary, folded: np.ndarray) -> np.ndarray:
    """float64 (V,): each id's share of its class. `folded` marks UNKNOWN and the words taken for it."""
    counts = vocabulary.counts
    weights = np.maximum(counts, 1.0)  # an imported word has no count, and is treated as a singleton
    weights[UNKNOWN] = max(np.count_nonzero(counts[FIRST_WORD:] <= 1) + counts[UNKNOWN], 1)
    return np.where(folded, weights / weights[folded].sum(), 1.0)


class Cutoff:
    def __init__(self, vocabulary: Vocabulary, size: int) -> None:
        if not FIRST_WORD <= size <= len(vocabulary):
            raise ValueError("the cut-off lies outside the vocabulary")
        self.size = size
        self.shares = unknown_shares(vocabulary, self.fold(np.arange(len(vocabulary))) == UNKNOWN)
        self.log_shares = np.log(self.shares)  # log P(id) = log P(its class) + log_shares[id]

    def fold(self, ids: np.ndarray) -> np.ndarray:
        """The ids as the model knows them: a copy, with UNKNOWN for each id past the cut-off."""
        return np.where(ids < self.size, ids, UNKNOWN)

    def spread(self, probabilities: np.ndarray) -> np.ndarray:
        """A distribution over the first `size` ids, as a float64 one over the whole vocabulary."""
        if self.size == len(self.shares):
            return np.asarray(probabilities, np.float64)
        everything = self.shares * float(probabilities[UNKNOWN])
        everything[UNKNOWN + 1 : self.size] = probabilities[UNKNOWN + 1 :]
        return everything
