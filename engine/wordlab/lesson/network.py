"""An NPLM small enough to print: one forward pass and one training step, by the reference."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from wordlab.lesson.nudge import nudge
from wordlab.lesson.sentences import Words
from wordlab.models.nplm import reference

PARAMETERS = ("vectors", "W", "p", "U", "q")
_MOST_EPOCHS, _MOST_STEPS = 12, 3000
_SHOWN_OUTPUTS = 4


class Sizes(NamedTuple):
    N: int
    n: int = 3
    m: int = 2
    n_h: int = 3

    @property
    def shapes(self) -> dict[str, tuple[int, ...]]:
        N, n, m, n_h = self
        return dict(zip(PARAMETERS, [(N, m), (n_h, (n - 1) * m), (n_h,), (N, n_h), (N,)], strict=True))

    @property
    def counts(self) -> dict[str, int]:
        return {name: int(np.prod(shape)) for name, shape in self.shapes.items()}


REALISTIC = Sizes(N=100_000, n=5, m=100, n_h=200)


@lru_cache(maxsize=2)
def _trained(sentences: tuple[Words, ...]) -> tuple[list[str], reference.Parameters]:
    epochs = min(_MOST_EPOCHS, _MOST_STEPS // sum(len(sentence) + 1 for sentence in sentences))
    _, n, m, n_h = Sizes(0)
    return reference.train(sentences, n, m, n_h, epochs)


class LessonNetwork:
    def __init__(self, sentences: tuple[Words, ...], sentence: Words, place: int, rate: float) -> None:
        self.words, trained = _trained(sentences)
        self.sizes = Sizes(len(self.words))
        # Rounded, so that the weights on the screen are the very ones that are used.
        self.theta = reference.Parameters(*(getattr(trained, name).round(2) for name in PARAMETERS))
        self.context, self.w = list(reference.examples([sentence], self.words, self.sizes.n))[place]
        self.layers = reference.forward(self.theta, self.context)
        self.exponentials = np.exp(self.layers.y)  # (N,)
        likeliest = np.argsort(-self.layers.y, kind="stable")[:_SHOWN_OUTPUTS].tolist()
        self.shown = [u for u in dict.fromkeys([self.w, *likeliest]) if u != reference.START][:_SHOWN_OUTPUTS]
        self.rest = [u for u in range(len(self.words)) if u not in self.shown]

        gradient = reference.backward(self.theta, self.context, self.w, self.layers)
        self.gradients = {name: getattr(gradient, name) for name in PARAMETERS}
        self.carried = gradient.q[:, None] * self.theta.U  # (N, n_h): each word's share of ∂𝓛/∂z
        self.after = reference.Parameters(
            *(getattr(self.theta, p) + rate * g for p, g in self.gradients.items())
        )
        self.layers_after = reference.forward(self.after, self.context)
        self.moved = {name: int(np.count_nonzero(values)) for name, values in self.gradients.items()}
        # One weight of each kind to follow, in the hidden unit that moves most.
        self.unit = unit = int(np.abs(gradient.p).argmax())
        cells = [(self.context[-1], 0), (unit, 0), (unit,), (self.w, 0), (self.w,)]
        self.cells: dict[str, tuple[int, ...]] = dict(zip(PARAMETERS, cells, strict=True))
        self.nudges = {
            name: nudge(getattr(self.theta, name), cell, self.gradients[name][cell], self._log_likelihood)
            for name, cell in self.cells.items()
        }

    def _log_likelihood(self) -> float:
        return float(reference.forward(self.theta, self.context).log_probabilities[self.w])
