"""word2vec on one window, by the reference, with every number along the way kept."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wordlab.lesson.nudge import Nudge, nudge
from wordlab.lesson.sentences import Choices, Words
from wordlab.lesson.tree import Tree
from wordlab.models.word2vec import reference

DIM = 2  # m
ROUNDS = (0, 1, 2, 5, 10, 20)
_SEED = 155


class Update:
    """One call of the reference's `update`, on copies of the weights."""

    def __init__(
        self,
        v: np.ndarray,
        theta: np.ndarray,
        inputs: list[int],
        word: int,
        targets: reference.Targets,
        rate: float,
    ) -> None:
        self.v, self.theta, self.inputs, self.word, self.targets = v, theta, inputs, word, targets
        self.rows, self.labels = [row for row, _ in targets], [label for _, label in targets]
        self.v_after, self.theta_after = v.copy(), theta.copy()
        self.x, self.q, self.g, self.e = reference.update(
            self.v_after, self.theta_after, inputs, targets, rate
        )
        self.scores = theta[self.rows] @ self.x  # (targets,): xᵀθ
        self.factors = np.where(self.labels, self.q, 1 - self.q)  # (targets,): each label's probability
        self.terms = np.log(np.maximum(self.factors, 1e-300))  # (targets,): 𝓛(w, j)
        self.likelihood = float(self.factors.prod())

    @property
    def errors(self) -> np.ndarray:
        """The running value of e: before the first target, and after each. (targets + 1, m)"""
        return np.vstack([np.zeros(DIM), np.cumsum(self.g[:, None] * self.theta[self.rows], axis=0)])

    def derivatives(self, at: int) -> tuple[np.ndarray, np.ndarray]:
        """Of one target's term, by its θ and by x."""
        coefficient = self.labels[at] - self.q[at]
        return coefficient * self.x, coefficient * self.theta[self.rows[at]]

    def nudges(self, at: int) -> tuple[Nudge, Nudge]:
        """Both derivatives, checked at their first component."""
        x, theta, (by_theta, by_x) = self.x.copy(), self.theta.copy(), self.derivatives(at)

        def term() -> float:
            return reference.log_likelihood(x, theta, [self.targets[at]])

        return nudge(theta, (self.rows[at], 0), by_theta[0], term), nudge(x, (0,), by_x[0], term)


class LessonWindow:
    """A word in its sentence, and the starting weights, which have two decimals."""

    def __init__(self, tree: Tree, sentence: Words, place: int, choices: Choices) -> None:
        self.tree, self.sentence, self.place, self.rate = tree, sentence, place, choices.rate
        ids, N = [tree.words.index(word) for word in sentence], len(tree.words)
        self.places = [at for at in range(len(ids)) if 0 < abs(at - place) <= choices.window]
        self.w, self.context = ids[place], [ids[at] for at in self.places]
        self.k = min(choices.negatives, N - 1)
        self.noise = reference.noise(tree.counts)
        self.noise_weights = np.array(tree.counts) ** reference.NOISE_POWER
        self.v, self.theta = np.random.default_rng(_SEED).uniform(-0.9, 0.9, (2, N, DIM)).round(2)
        self.cbow_hs, self.cbow_ns, self.skipgram_hs, self.skipgram_ns = (
            Training(self, cbow, sampled) for cbow in (True, False) for sampled in (False, True)
        )

    def negatives(self, w: int) -> list[int]:
        """NEG(w). They never repeat and are the same in each round, so that the figures can be compared."""
        others = np.delete(np.arange(len(self.noise)), w)
        chances = self.noise[others] / self.noise[others].sum()
        return np.random.default_rng([_SEED, w]).choice(others, self.k, replace=False, p=chances).tolist()

    def asked(self, u: int) -> tuple[Update, Update]:
        """CBOW's x, put to the classifiers on u's path, and to u's own."""
        path, own = (
            Update(self.v, self.theta, self.context, u, each, 0) for each in (self.tree.paths[u], [(u, 1)])
        )
        return path, own

    def every_word(self) -> tuple[np.ndarray, np.ndarray]:
        """For CBOW's x: the tree's p(u | x), and negative sampling's σ(xᵀθ^u). Each is (N,)."""
        x = reference.project(self.v, self.context)
        return reference.distribution(x, self.theta[:-1], self.tree.counts), reference.sigmoid(self.theta @ x)


@dataclass(eq=False)
class Training:
    """One of the four models on the window."""

    window: LessonWindow
    cbow: bool
    sampled: bool

    @cached_property
    def tasks(self) -> list[tuple[list[int], int, reference.Targets]]:
        """The inputs, the word to predict and its targets: once for CBOW, and 2c times for Skip-gram."""
        w = self.window
        pairs = [(w.context, w.w)] if self.cbow else [([w.w], u) for u in w.context]
        return [
            (inputs, u, reference.sampled_targets(u, w.negatives(u)) if self.sampled else w.tree.paths[u])
            for inputs, u in pairs
        ]

    def predictions(self, v: np.ndarray, theta: np.ndarray) -> list[Update]:
        """Each task on the same weights."""
        return [Update(v, theta, *task, rate=0) for task in self.tasks]

    def round(self, v: np.ndarray, theta: np.ndarray) -> list[Update]:
        """Each task on the weights that the last one left."""
        updates = []
        for task in self.tasks:
            updates.append(update := Update(v, theta, *task, self.window.rate))
            v, theta = update.v_after, update.theta_after
        return updates

    @cached_property
    def updates(self) -> list[Update]:
        return self.round(self.window.v, self.window.theta)

    @cached_property
    def history(self) -> dict[int, list[Update]]:
        """The predictions after each of ROUNDS."""
        v, theta, history = self.window.v, self.window.theta, {}
        for rounds in range(ROUNDS[-1] + 1):
            if rounds in ROUNDS:
                history[rounds] = self.predictions(v, theta)
            last = self.round(v, theta)[-1]
            v, theta = last.v_after, last.theta_after
        return history


def joint_likelihood(predictions: list[Update]) -> float:
    """For Skip-gram with the tree, p(Context(w) | w) = Π p(u | w)."""
    return float(np.prod([each.likelihood for each in predictions]))
