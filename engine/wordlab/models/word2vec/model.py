"""A trained word2vec model."""

from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar

import numpy as np

from wordlab.corpus.vocabulary import FIRST_WORD
from wordlab.models.base import EmbeddingModel
from wordlab.models.word2vec.huffman import HuffmanTree
from wordlab.models.word2vec.reference import NOISE_POWER
from wordlab.models.word2vec.settings import CbowSettings, Word2vecSettings


class Word2vecModel(EmbeddingModel):
    """Arrays: "vectors" (n, dim), and "outputs": θ of each inner node (n-1, dim) or of each word (n, dim).

    Rows count from the first word: row = id - FIRST_WORD.
    """

    settings: Word2vecSettings
    reads_whole_context: ClassVar[bool] = False  # or else it predicts from one word

    def check(self) -> None:
        words = self.vocabulary.prefix_size(self.settings.min_count, self.settings.max_words) - FIRST_WORD
        if words < 2:
            raise ValueError("fewer than two words")
        self.require("vectors", np.float32, (words, self.settings.dim))
        self.require("outputs", np.float32, (words - (self.settings.loss == "hs"), self.settings.dim))

    @property
    def vectors(self) -> np.ndarray:
        return self.arrays["vectors"]

    @property
    def counts(self) -> np.ndarray:
        return self.vocabulary.counts[FIRST_WORD : FIRST_WORD + len(self.vectors)]

    @cached_property
    def tree(self) -> HuffmanTree:
        return HuffmanTree.from_counts(self.counts)

    def inputs(self, context: Sequence[int]) -> np.ndarray:
        """The vectors x, (k, dim), that some context rows send to the output layer."""
        return self.vectors[list(context)]

    def scores(self, context: Sequence[int]) -> np.ndarray:
        """The logits x·θ, (k, outputs)."""
        return (self.inputs(context) @ self.arrays["outputs"].T).astype(np.float64)

    def word_probabilities(self, context: Sequence[int]) -> np.ndarray:
        """Which words fit a context of one or more rows: float64 (n,), summing to 1.

        HS gives the product along each word's path. NS learns x·θ = log P(word | x) - log k·noise(word), so
        its answer is noise · exp(x·θ), normalised. Skip-gram averages the answers of the context's words.
        """
        scores = self.scores(context)
        if self.settings.loss == "hs":
            return np.mean([self.tree.node_probabilities(row)[len(row) :] for row in scores], axis=0)
        weights = np.exp(scores - scores.max(axis=1, keepdims=True)) * self.counts**NOISE_POWER
        return (weights / weights.sum(axis=1, keepdims=True)).mean(axis=0)


class SkipgramModel(Word2vecModel):
    kind = "skipgram"


class CbowModel(Word2vecModel):
    kind = "cbow"
    settings: CbowSettings
    reads_whole_context = True

    def inputs(self, context: Sequence[int]) -> np.ndarray:
        total = super().inputs(context).sum(axis=0, keepdims=True)
        return total / len(context) if self.settings.combine == "mean" else total
