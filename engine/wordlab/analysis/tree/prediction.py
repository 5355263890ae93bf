"""Hierarchical softmax's probability for each branch of the tree, given a context."""

from dataclasses import dataclass

import numpy as np

from wordlab.corpus.text.tokeniser import tokenise
from wordlab.corpus.vocabulary import FIRST_WORD
from wordlab.models.word2vec.huffman import HuffmanTree
from wordlab.models.word2vec.model import Word2vecModel
from wordlab.models.word2vec.reference import sigmoid


@dataclass(frozen=True)
class Context:
    rows: list[int]  # of the words that make x
    unknown: list[str]  # the typed words that have no vector

    @classmethod
    def read(cls, model: Word2vecModel, typed: str) -> "Context":
        """CBOW takes every word that it knows. Skip-gram predicts from one word, so it takes the last."""
        words = [word for sentence in tokenise(typed, model.tokeniser, typed=True) for word in sentence]
        rows = [(model.vocabulary.find(word) or 0) - FIRST_WORD for word in words]
        known = [row for row in rows if 0 <= row < len(model.vectors)]
        unknown = [word for word, row in zip(words, rows, strict=True) if not 0 <= row < len(model.vectors)]
        return cls(known if model.reads_whole_context else known[-1:], list(dict.fromkeys(unknown)))


@dataclass(frozen=True, eq=False)
class TreePrediction:
    tree: HuffmanTree
    scores: np.ndarray  # (n-1,): x·θ at each inner node
    reached: np.ndarray  # (2n-1,): the product of the branches from the root down to each node

    @classmethod
    def of(cls, tree: HuffmanTree, scores: np.ndarray) -> "TreePrediction":
        return cls(tree, scores, tree.node_probabilities(scores))

    @property
    def word_probabilities(self) -> np.ndarray:
        return self.reached[self.tree.node_of(0) :]

    def branch(self, node: int) -> float:
        """The probability of the branch that leads to a node: σ(x·θ) for code 0, 1 - σ(x·θ) for code 1."""
        score = self.scores[self.tree.parents[node]]
        return float(sigmoid(-score if self.tree.bits[node] else score))
