"""The neural probabilistic language model (Bengio et al. 2003), written to be read.

    input    x = v(w₁), …, v(w_{n−1}), end to end    (n−1)m
    hidden   z = tanh(W x + p)                       n_h
    output   y = U z + q                             N, the vocabulary
             p(w | Context(w)) = softmax(y)[w]

Training climbs 𝓛 = Σ log p(w | Context(w)), one word at a time. The tests hold the fast code's forward and
backward passes to these. It trains with batches, dropout, a sampled softmax and RMSProp, which are not here.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

MARKERS = ("<unk>", "<s>", "</s>")
UNKNOWN, START, END = range(3)


@dataclass(eq=False)
class Parameters:
    """θ, or a gradient of the same shapes."""

    vectors: np.ndarray  # (N, m): v
    W: np.ndarray  # (n_h, (n−1)m)
    p: np.ndarray  # (n_h,)
    U: np.ndarray  # (N, n_h)
    q: np.ndarray  # (N,)
    D: np.ndarray | None = None  # (N, (n−1)m): optional direct connections, which add D x to y


class Layers(NamedTuple):
    x: np.ndarray  # ((n−1)m,)
    z: np.ndarray  # (n_h,)
    y: np.ndarray  # (N,): the logits
    log_probabilities: np.ndarray  # (N,)

    @property
    def probabilities(self) -> np.ndarray:
        return np.exp(self.log_probabilities)


def vocabulary(sentences: Sequence[Sequence[str]]) -> list[str]:
    """The markers, then the words by falling count. A word's id is its place in this list."""
    counts = Counter(word for sentence in sentences for word in sentence if word not in MARKERS)
    return [*MARKERS, *sorted(counts, key=lambda word: (-counts[word], word))]


def examples(sentences: Sequence[Sequence[str]], words: list[str], n: int) -> Iterator[tuple[list[int], int]]:
    """(Context(w), w) as ids, for each word and each sentence's end. <s> fills up a short context."""
    index = {word: at for at, word in enumerate(words)}
    for sentence in sentences:
        ids = [START] * (n - 1) + [index.get(word, UNKNOWN) for word in sentence] + [END]
        for at in range(n - 1, len(ids)):
            yield ids[at - n + 1 : at], ids[at]


def forward(theta: Parameters, context: Sequence[int]) -> Layers:
    x = theta.vectors[list(context)].ravel()
    z = np.tanh(theta.W @ x + theta.p)
    y = theta.U @ z + theta.q
    if theta.D is not None:
        y += theta.D @ x
    shifted = y - y.max()  # the same softmax, and exp cannot overflow
    return Layers(x, z, y, shifted - np.log(np.exp(shifted).sum()))


def backward(theta: Parameters, context: Sequence[int], w: int, layers: Layers) -> Parameters:
    """The gradient of log p(w | context), by the chain rule from the output down. `da` is short for ∂𝓛/∂a."""
    dy = -layers.probabilities  # (N,): 𝓛 = y[w] − log Σ exp(y), so dy = onehot(w) − softmax(y)
    dy[w] += 1
    dz = theta.U.T @ dy  # (n_h,)
    da = dz * (1 - layers.z**2)  # (n_h,): a = W x + p, and tanh′ = 1 − tanh²
    dx = theta.W.T @ da  # ((n−1)m,)
    dD = None
    if theta.D is not None:
        dx += theta.D.T @ dy
        dD = np.outer(dy, layers.x)
    dv = np.zeros_like(theta.vectors)  # (N, m): only the context's rows are not zero
    for word, piece in zip(context, dx.reshape(len(context), -1), strict=True):
        dv[word] += piece
    return Parameters(vectors=dv, W=np.outer(da, layers.x), p=da, U=np.outer(dy, layers.z), q=dy, D=dD)


def train(
    sentences: Sequence[Sequence[str]],
    n: int = 3,
    m: int = 8,
    n_h: int = 16,
    epochs: int = 10,
    eta: float = 0.1,
    seed: int = 0,
) -> tuple[list[str], Parameters]:
    """Stochastic gradient ascent, θ += η ∂𝓛/∂θ, with η falling steadily to zero."""
    random, words = np.random.default_rng(seed), vocabulary(sentences)
    data, N, inputs = list(examples(sentences, words, n)), len(words), (n - 1) * m
    theta = Parameters(
        vectors=random.normal(0, 0.5, (N, m)),
        W=random.normal(0, inputs**-0.5, (n_h, inputs)),
        p=np.zeros(n_h),
        U=random.normal(0, n_h**-0.5, (N, n_h)),
        q=np.zeros(N),
    )
    theta.q[START] = -np.inf  # <s> is never predicted
    for rate in np.linspace(eta, 0, epochs, endpoint=False):
        for at in random.permutation(len(data)):
            context, w = data[at]
            gradient = backward(theta, context, w, forward(theta, context))
            theta.vectors += rate * gradient.vectors
            theta.W += rate * gradient.W
            theta.p += rate * gradient.p
            theta.U += rate * gradient.U
            theta.q += rate * gradient.q
    return words, theta
