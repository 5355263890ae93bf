"""One word2vec update, in plain NumPy, with every number along the way kept.

Both output layers ask a few yes-or-no questions of x. Each question is a row θ of the output matrix, and
σ(x·θ) is the model's belief in yes. They differ only in which rows they ask.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.analysis.tree.prediction import sigmoid
from engine.models.word2vec.huffman import HuffmanTree


@dataclass(frozen=True, eq=False)
class Weights:
    vectors: np.ndarray  # (words, dim): v
    outputs: np.ndarray  # (inner nodes or words, dim): θ


@dataclass(frozen=True, eq=False)
class Questions:
    word: int  # the word to predict
    rows: np.ndarray  # (q,) distinct rows of the output matrix
    labels: np.ndarray  # (q,) the right answers: 1 for yes, 0 for no

    @classmethod
    def along_path(cls, tree: HuffmanTree, word: int) -> "Questions":
        """Hierarchical softmax asks each inner node on the word's path. Code 0 is yes."""
        nodes, codes = tree.path(word)
        return cls(word, nodes, 1 - codes.astype(np.int64))

    @classmethod
    def against_noise(cls, word: int, negatives: Sequence[int]) -> "Questions":
        """Negative sampling asks the word's own row, for a yes, and each negative's row, for a no."""
        return cls(word, np.array([word, *negatives]), np.array([1] + [0] * len(negatives)))


@dataclass(frozen=True, eq=False)
class Update:
    inputs: list[int]
    questions: Questions
    before: Weights
    x: np.ndarray  # (dim,)
    scores: np.ndarray  # (q,): x·θ
    beliefs: np.ndarray  # (q,): σ(x·θ)
    gains: np.ndarray  # (q,): g = rate · (label - σ(x·θ))
    error: np.ndarray  # (dim,): e = Σ g θ
    after: Weights

    @property
    def right(self) -> np.ndarray:
        """The probability given to each right answer."""
        return np.where(self.questions.labels == 1, self.beliefs, 1 - self.beliefs)

    @property
    def likelihood(self) -> float:
        """Of answering every question rightly. Under hierarchical softmax this is P(word | x)."""
        return float(self.right.prod())


def update(
    before: Weights, inputs: list[int], questions: Questions, rate: float, mean: bool = False
) -> Update:
    """One step down the loss. `inputs` is CBOW's context, or Skip-gram's centre word alone."""
    x = before.vectors[inputs].sum(axis=0) / (len(inputs) if mean else 1)
    thetas = before.outputs[questions.rows]  # (q, dim)
    scores = thetas @ x
    beliefs = sigmoid(scores)
    gains = rate * (questions.labels - beliefs)
    error = gains @ thetas

    vectors, outputs = before.vectors.copy(), before.outputs.copy()
    outputs[questions.rows] += np.outer(gains, x)
    for word in inputs:
        vectors[word] += error  # the whole error, even with the mean, as in word2vec.c
    return Update(inputs, questions, before, x, scores, beliefs, gains, error, Weights(vectors, outputs))
