"""The network of Bengio et al. (2003) with the exact softmax, over the ids before the cut-off.

x = the context's vectors, end to end
z = tanh(Wx + p)
y = Uz + q, plus Dx with direct connections
P = softmax(y)
"""

import math
from typing import NamedTuple

import numpy as np

from wordlab.corpus.vocabulary import START
from wordlab.models.nplm.fast.layers import add_log_sums
from wordlab.models.nplm.settings import NplmSettings
from wordlab.runtime.simd import LANES
from wordlab.runtime.threads import map_in_threads, single_threaded_blas

Weights = dict[str, np.ndarray]  # float32, as `weight_shapes` names them

_BLOCK = 256  # the most contexts scored at once
_TILE = 256 * 512  # logits held at once, so that they stay in the CPU cache


class ForwardPass(NamedTuple):
    x: np.ndarray  # float32 (c·dim,)
    z: np.ndarray  # float32 (hidden,)
    y: np.ndarray  # float32 (size,); -∞ for START
    probabilities: np.ndarray  # float64 (size,)


def weight_shapes(settings: NplmSettings, size: int) -> dict[str, tuple[int, ...]]:
    inputs = (settings.order - 1) * settings.dim
    shapes = {
        "vectors": (size, settings.dim),
        "hidden_weights": (settings.hidden, inputs),  # W
        "hidden_bias": (settings.hidden,),  # p
        "output_bias": (size,),  # q
    }
    if not settings.tied:
        shapes["output_weights"] = (size, settings.hidden)  # U; tied, it is the vectors
    if settings.direct:
        shapes["direct_weights"] = (size, inputs)  # D
    return shapes


def softmax(y: np.ndarray) -> np.ndarray:
    """float64, from one context's logits."""
    probabilities = np.subtract(y, y.max(), dtype=np.float64)
    np.exp(probabilities, out=probabilities)
    probabilities *= 1 / probabilities.sum()
    return probabilities


class Network:
    """Contexts are int32 (n, c), oldest word first."""

    def __init__(self, weights: Weights) -> None:
        self.vectors = weights["vectors"]
        self.W, self.p = weights["hidden_weights"], weights["hidden_bias"]
        self.U, self.q = weights.get("output_weights", self.vectors), weights["output_bias"].copy()
        self.D = weights.get("direct_weights")
        self.q[START] = -np.inf

    def hidden(self, contexts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """x and z, a row for each context."""
        x = self.vectors[contexts].reshape(len(contexts), self.W.shape[1])
        return x, np.tanh(x @ self.W.T + self.p)

    def logits(self, x: np.ndarray, z: np.ndarray) -> np.ndarray:
        """y, of one context or of a row for each."""
        y = z @ self.U.T
        y += self.q
        if self.D is not None:
            y += x @ self.D.T
        return y

    def forward(self, context: np.ndarray) -> ForwardPass:
        (x,), (z,) = self.hidden(context[None])
        y = self.logits(x, z)
        return ForwardPass(x, z, y, softmax(y))

    def scores(self, x: np.ndarray, z: np.ndarray, words: np.ndarray) -> np.ndarray:
        """The logit y(words[i]) for row i."""
        y = np.vecdot(z, self.U[words]) + self.q[words]
        return y if self.D is None else y + np.vecdot(x, self.D[words])

    def log_normalisers(self, x: np.ndarray, z: np.ndarray) -> np.ndarray:
        """log Σ exp(y) for each row, float64, a tile of the vocabulary at a time."""
        log_sums, peaks = np.full(len(z), -np.inf), np.empty(LANES, np.float32)
        width = max(_TILE // len(z) // LANES, 1) * LANES
        for first in range(0, len(self.q), width):
            tile = slice(first, first + width)
            y = z @ self.U[tile].T
            if self.D is not None:
                y += x @ self.D[tile].T
            add_log_sums(y, self.q[tile], peaks, log_sums)
        return log_sums

    def log_probabilities(
        self, contexts: np.ndarray, words: np.ndarray, threads: int | None = None
    ) -> np.ndarray:
        """log P(words[i] | contexts[i]), float64."""
        results = np.empty(len(words))
        size = _block_size(len(words))

        def score(first: int) -> None:
            block = slice(first, first + size)
            x, z = self.hidden(contexts[block])
            with np.errstate(all="ignore"):  # a diverging run's loss is what it is
                results[block] = self.scores(x, z, words[block]) - self.log_normalisers(x, z)

        with single_threaded_blas():
            map_in_threads(score, range(0, len(words), size), threads)
        return results


def _block_size(contexts: int) -> int:
    """More than one block's worth is cut into an even number, so that two threads finish together."""
    if contexts <= _BLOCK:
        return _BLOCK
    blocks = 2 * math.ceil(contexts / (2 * _BLOCK))
    return math.ceil(contexts / blocks)
