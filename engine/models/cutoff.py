"""How a language model with a minimum count or a vocabulary cap still prices every word.

The model itself knows only the first `size` ids, and takes every other word for UNKNOWN. That class's
probability is then shared out: P(w | h) = P(UNKNOWN | h) weight(w) / sum of weights. A word past the cut-off
weighs its count. UNKNOWN itself, which is left to stand for unseen words, weighs the number of singletons
(Good-Turing's estimate of their count) plus the count of literal <unk>s, and at least 1.
"""

import numpy as np

from engine.corpus.vocabulary import FIRST_WORD, UNKNOWN, Vocabulary


class Cutoff:
    def __init__(self, vocabulary: Vocabulary, size: int) -> None:
        counts = vocabulary.counts
        if not FIRST_WORD <= size <= len(counts):
            raise ValueError("the cut-off lies outside the vocabulary")
        weights = np.maximum(counts[size:], 1).astype(np.float64)
        unseen = max(int(np.count_nonzero(counts[FIRST_WORD:] == 1)) + int(counts[UNKNOWN]), 1)
        self.size = size
        self.shares = np.ones(len(counts))  # (V,): each id's share of its class
        self.shares[size:] = weights / (weights.sum() + unseen)
        self.shares[UNKNOWN] = unseen / (weights.sum() + unseen)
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
