"""t-SNE (van der Maaten and Hinton 2008) by openTSNE, published frame by frame."""

from dataclasses import replace

import numpy as np

from wordlab.analysis.vectors.projection import spread
from wordlab.analysis.vectors.word_map import WordMap
from wordlab.messages import WordlabError, tr
from wordlab.runtime.jobs import Job

FEWEST_WORDS = 5
MOST_WORDS = 20_000
_PHASES = ((100, 4.0), (400, 1.0))  # steps, and the exaggeration of attraction that first gathers clusters
_STEPS_A_FRAME = 3
_BLOCK = 256


def tsne_map(start: WordMap, perplexity: int, job: Job) -> WordMap:
    """Move a map's points until words that are near in the model are near on it.

    Each frame becomes the job's partial result.
    """
    if not FEWEST_WORDS <= len(start.rows) <= MOST_WORDS:
        message = tr("t-SNE needs from {low:,} to {high:,} words.", low=FEWEST_WORDS, high=MOST_WORDS)
        raise WordlabError(message)
    job.report(tr("Starting t-SNE"))
    count = min(3 * perplexity, len(start.rows) - 1)
    nearest, distances = _nearest_words(start.space.directions(start.rows), count, job)

    from openTSNE import TSNEEmbedding
    from openTSNE.affinity import PerplexityBasedNN
    from openTSNE.nearest_neighbors import PrecomputedNeighbors

    job.checkpoint()
    index = PrecomputedNeighbors(nearest, distances)
    affinities = PerplexityBasedNN(knn_index=index, perplexity=count / 3)
    jitter = np.random.default_rng(0).normal(0, 1e-6, start.points.shape)  # equal points would never part
    embedding = TSNEEmbedding(start.points * 1e-4 + jitter, affinities)
    done, total = 0, sum(steps for steps, _ in _PHASES)

    def frame(points: np.ndarray) -> WordMap:
        points = np.array(points, np.float32)
        return replace(start, points=points / (spread(points) or 1), plane=None, variance=None)

    def publish(step: int, _error: float, points: np.ndarray) -> None:
        job.partial = frame(points)
        job.report(tr("t-SNE, step {step} of {total}", step=done + step, total=total), (done + step) / total)
        job.checkpoint()

    for steps, exaggeration in _PHASES:
        embedding.optimize(
            steps,
            inplace=True,
            exaggeration=exaggeration,
            callbacks=publish,
            callbacks_every_iters=_STEPS_A_FRAME,
        )
        done += steps
    return frame(embedding)


def _nearest_words(directions: np.ndarray, count: int, job: Job) -> tuple[np.ndarray, np.ndarray]:
    """Each word's `count` nearest others, exactly, and their distances: both (n, count)."""
    nearest = np.empty((len(directions), count), np.int32)
    distances = np.empty(nearest.shape)
    for first in range(0, len(directions), _BLOCK):
        job.checkpoint()
        block = slice(first, first + _BLOCK)
        apart = -directions[block] @ directions.T
        np.fill_diagonal(apart[:, first:], np.inf)
        nearest[block] = np.argpartition(apart, count - 1, axis=1)[:, :count]
        distances[block] = np.take_along_axis(apart, nearest[block], axis=1)
    return nearest, np.sqrt(np.maximum(2 + 2 * distances, 0))  # |u - v|² = 2 - 2 cos for unit vectors
