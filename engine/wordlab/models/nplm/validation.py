"""Estimating the training and validation loss on a sample, at a small part of training's cost."""

import numpy as np

from wordlab.corpus.vocabulary import UNKNOWN
from wordlab.models.cutoff import Cutoff
from wordlab.models.nplm.fast.batches import examples_at
from wordlab.models.nplm.fast.network import Network, Weights
from wordlab.models.nplm.fast.sharing import unfolded
from wordlab.models.nplm.settings import NplmSettings

_POOL = 200_000  # positions that a sample is chosen from


class LossEstimator:
    """The loss by the exact softmax, on a fixed sample of a text's known words.

    The sample is spread evenly over the words in order of frequency, which keeps its mean near the text's.
    """

    def __init__(self, ids: np.ndarray, count: int, cutoff: Cutoff, settings: NplmSettings) -> None:
        positions = np.linspace(0, len(ids) - 1, min(len(ids), _POOL)).round().astype(np.int64)
        positions = positions[ids[positions] != UNKNOWN]
        positions = positions[np.argsort(ids[positions], kind="stable")]
        if count < len(positions):
            positions = positions[((np.arange(count) + 0.5) * len(positions) / count).astype(np.int64)]
        self._examples = examples_at(ids, positions, cutoff.size, settings.order)
        self._log_shares = cutoff.log_shares[ids[positions]]
        self._threads = settings.threads

    def loss(self, weights: Weights) -> float | None:
        """Of the weights in training. None if the text is empty."""
        network = Network(unfolded(weights))
        scores = network.log_probabilities(*self._examples, self._threads) + self._log_shares
        return -float(scores.mean()) if len(scores) else None
