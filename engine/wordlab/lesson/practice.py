"""A tiny word2vec model, trained repeatedly on one window of the six-word sentence."""

import numpy as np

from wordlab.lesson.six_words import COUNTS, FOOTBALL, WORDS
from wordlab.lesson.update import Questions, Update, Weights, update
from wordlab.models.word2vec import reference

DIM = 3
WINDOW = 2
NEGATIVES = 2
RATE = 0.2  # far above a real run's, so that one update shows in two decimals
_SEED = 155  # a start at which no weight rounds to zero and 足球 is unlikely


class Practice:
    """`updates` are those of the current round: one for CBOW, and one for each context word for Skip-gram."""

    def __init__(self, kind: str, loss: str, centre: int = FOOTBALL, mean: bool = False) -> None:
        self.kind, self.loss, self.centre, self.mean = kind, loss, centre, mean and kind == "cbow"
        self.context = [word for word in range(len(WORDS)) if 0 < abs(word - centre) <= WINDOW]
        self.inputs, self.targets = (self.context, [centre]) if kind == "cbow" else ([centre], self.context)
        self._random = np.random.default_rng(_SEED)
        vectors, outputs = self._random.uniform(-0.7, 0.7, (2, len(WORDS), DIM)).round(2)
        weights = Weights(vectors, outputs[:-1] if loss == "hs" else outputs)
        self.distributions = [self._distribution(weights)]  # P(word | x) at the start and after each round
        self._practise(weights)

    @property
    def rounds(self) -> int:
        return len(self.distributions) - 1

    @property
    def history(self) -> list[float]:
        """The probability of the words to predict, taken together, at the start and after each round."""
        return [float(distribution[self.targets].sum()) for distribution in self.distributions]

    def beliefs(self) -> np.ndarray:
        """σ(x·θ) for every row of the output matrix, as things stand after this round."""
        return reference.sigmoid(self.scores(self.updates[-1].after))

    def x(self, weights: Weights) -> np.ndarray:
        return reference.project(weights.vectors, self.inputs, self.mean)

    def scores(self, weights: Weights) -> np.ndarray:
        return weights.outputs @ self.x(weights)

    def repeat(self, rounds: int = 1) -> None:
        for _ in range(rounds):
            self._practise(self.updates[-1].after)

    def _practise(self, weights: Weights) -> None:
        self.updates: list[Update] = []
        for target in self.targets:
            self.updates.append(update(weights, self.inputs, self._questions(target), RATE, self.mean))
            weights = self.updates[-1].after
        self.distributions.append(self._distribution(weights))

    def _questions(self, word: int) -> Questions:
        if self.loss == "hs":
            return Questions.of(word, reference.huffman_paths(COUNTS)[word])
        others = np.delete(np.arange(len(WORDS)), word)
        chances = noise()[others] / noise()[others].sum()
        negatives = self._random.choice(others, NEGATIVES, replace=False, p=chances)
        return Questions.of(word, reference.sampled_targets(word, sorted(negatives.tolist())))

    def _distribution(self, weights: Weights) -> np.ndarray:
        return reference.distribution(self.x(weights), weights.outputs, COUNTS)


def noise() -> np.ndarray:
    """The chance of drawing each of the six words as a negative."""
    return reference.noise(COUNTS)
