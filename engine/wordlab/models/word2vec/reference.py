"""word2vec (Mikolov et al. 2013), written to be read. The tests hold the fast code's tree and update to it.

The projection layer x is the sum of the context's vectors for CBOW, and v(w) itself for Skip-gram. The output
layer is a few logistic regressions on x, each with a row θ and a label L, 1 or 0:

    𝓛 = Σ L log σ(xᵀθ) + (1 − L) log(1 − σ(xᵀθ))      ∂𝓛/∂θ = (L − σ(xᵀθ)) x      ∂𝓛/∂x = Σ (L − σ(xᵀθ)) θ

    hierarchical softmax   the inner nodes θ_{j−1}^w on w's path, with L = 1 − d_j^w
    negative sampling      θ^u for u in {w} ∪ NEG(w), with L = L^w(u), which is 1 only for u = w

The fast code also subsamples common words, varies the window's width, and takes a window as one batch.
"""

import heapq
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

NOISE_POWER = 0.75  # negatives are drawn from count^0.75

Targets = list[tuple[int, int]]  # (a row of θ, its label L)


def sigmoid(s: np.ndarray) -> np.ndarray:
    """σ(s) = 1 / (1 + exp(−s)), with no overflow."""
    return np.exp(-np.logaddexp(0.0, -s))


def huffman_paths(counts: Sequence[int]) -> list[Targets]:
    """For each word, the inner nodes from the root (node 0) down, each with its label 1 − d."""
    paths: list[Targets] = [[] for _ in counts]
    # A tree is (weight, tie-break, its words). A tie goes to the oldest merged tree, or else the last word.
    trees = [(count, len(counts) - w, [w]) for w, count in enumerate(counts)]
    heapq.heapify(trees)
    for node in reversed(range(len(counts) - 1)):
        lighter, heavier = heapq.heappop(trees), heapq.heappop(trees)
        for d, (_, _, words) in enumerate([lighter, heavier]):  # the heavier child has code d = 1
            for w in words:
                paths[w].insert(0, (node, 1 - d))
        heapq.heappush(trees, (lighter[0] + heavier[0], -node, lighter[2] + heavier[2]))
    return paths


def noise(counts: Sequence[int]) -> np.ndarray:
    """(N,): the chance of drawing each word as a negative."""
    weights = np.array(counts) ** NOISE_POWER
    return weights / weights.sum()


def sampled_targets(w: int, negatives: Sequence[int]) -> Targets:
    return [(w, 1)] + [(u, 0) for u in negatives if u != w]


def project(v: np.ndarray, inputs: list[int], mean: bool = False) -> np.ndarray:
    """x, (m,). `inputs` is CBOW's context, or Skip-gram's centre word alone."""
    return v[inputs].sum(axis=0) / (len(inputs) if mean else 1)


def log_likelihood(x: np.ndarray, theta: np.ndarray, targets: Targets) -> float:
    """𝓛, using 1 − σ(s) = σ(−s). Along w's path it is log p(w | x)."""
    return float(sum(np.log(sigmoid(x @ theta[row] * (1 if L else -1))) for row, L in targets))


def distribution(x: np.ndarray, theta: np.ndarray, counts: Sequence[int]) -> np.ndarray:
    """p(w | x) for every word, (N,)."""
    if len(theta) < len(counts):  # a row for each inner node
        return np.exp([log_likelihood(x, theta, path) for path in huffman_paths(counts)])
    scores = theta @ x  # negative sampling learns xᵀθ^w = log p(w | x) − log k·noise(w)
    weights = noise(counts) * np.exp(scores - scores.max())
    return weights / weights.sum()


class Gradients(NamedTuple):
    x: np.ndarray  # (m,)
    q: np.ndarray  # (targets,)
    g: np.ndarray  # (targets,)
    e: np.ndarray  # (m,)


def update(
    v: np.ndarray, theta: np.ndarray, inputs: list[int], targets: Targets, eta: float, mean: bool = False
) -> Gradients:
    """One step up 𝓛. It changes v and θ in place, and returns its working."""
    x = project(v, inputs, mean)
    q, g, e = np.zeros(len(targets)), np.zeros(len(targets)), np.zeros_like(x)
    for j, (row, L) in enumerate(targets):
        q[j] = sigmoid(x @ theta[row])
        g[j] = eta * (L - q[j])
        e += g[j] * theta[row]
        theta[row] += g[j] * x
    for u in inputs:
        v[u] += e  # the whole of e, even with the mean, as in word2vec.c
    return Gradients(x, q, g, e)


def train(
    sentences: Sequence[Sequence[str]],
    cbow: bool = True,
    k: int = 0,
    m: int = 16,
    c: int = 2,
    epochs: int = 5,
    eta: float = 0.05,
    seed: int = 0,
) -> tuple[list[str], np.ndarray, np.ndarray]:
    """The words, v and θ. It draws k negatives, or with k = 0 uses hierarchical softmax."""
    random, tally = np.random.default_rng(seed), Counter(word for sentence in sentences for word in sentence)
    words = sorted(tally, key=lambda word: (-tally[word], word))
    index, counts, N = {word: w for w, word in enumerate(words)}, [tally[word] for word in words], len(words)
    paths, chances = huffman_paths(counts), noise(counts)
    v = random.uniform(-0.5, 0.5, (N, m)) / m  # (N, m): the word vectors
    theta = np.zeros((N if k else N - 1, m))  # a row for each word, or for each inner node

    def targets(w: int) -> Targets:
        return sampled_targets(w, random.choice(N, k, p=chances).tolist()) if k else paths[w]

    for rate in np.linspace(eta, 0, epochs, endpoint=False):
        for sentence in sentences:
            ids = [index[word] for word in sentence]
            for at, w in enumerate(ids):
                context = ids[max(at - c, 0) : at] + ids[at + 1 : at + 1 + c]  # up to 2c words
                if not cbow:  # p(Context(w) | w) = Π p(u | w)
                    for u in context:
                        update(v, theta, [w], targets(u), rate)
                elif context:  # p(w | Context(w))
                    update(v, theta, context, targets(w), rate)
    return words, v, theta
