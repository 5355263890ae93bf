"""One word2vec update, by the reference, with every number along the way kept.

Both output layers ask a few yes-or-no questions of x. Each question is a row θ of the output matrix, and
σ(x·θ) is the model's belief in yes. They differ only in which rows they ask.
"""

from dataclasses import dataclass

import numpy as np

from wordlab.models.word2vec import reference


@dataclass(frozen=True, eq=False)
class Weights:
    vectors: np.ndarray  # (words, dim): v
    outputs: np.ndarray  # (inner nodes or words, dim): θ


@dataclass(frozen=True, eq=False)
class Questions:
    word: int  # the word to predict
    rows: np.ndarray  # (q,) distinct rows of the output matrix
    labels: np.ndarray  # (q,) 1 for a positive example, 0 for a negative one

    @classmethod
    def of(cls, word: int, targets: reference.Targets) -> "Questions":
        return cls(word, *np.array(targets).T)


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
        """The probability of each target's true label."""
        return np.where(self.questions.labels == 1, self.beliefs, 1 - self.beliefs)

    @property
    def likelihood(self) -> float:
        """The product of the true labels' probabilities. Under hierarchical softmax this is P(word | x)."""
        return float(self.right.prod())


def update(
    before: Weights, inputs: list[int], questions: Questions, rate: float, mean: bool = False
) -> Update:
    """One step down the loss. `inputs` is CBOW's context, or Skip-gram's centre word alone."""
    after = Weights(before.vectors.copy(), before.outputs.copy())
    targets = list(zip(questions.rows.tolist(), questions.labels.tolist(), strict=True))
    x, q, g, e = reference.update(after.vectors, after.outputs, inputs, targets, rate, mean)
    return Update(inputs, questions, before, x, before.outputs[questions.rows] @ x, q, g, e, after)
