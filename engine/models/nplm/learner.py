"""Gradient descent on the network, with each batch shared among threads."""

import threading

import numpy as np

from engine.corpus.vocabulary import FIRST_WORD, UNKNOWN, Vocabulary
from engine.models.nplm.backprop import Backprop, Batch
from engine.models.nplm.batches import (
    MASK_STARTS,
    WordSampler,
    dropout_masks,
    examples_at,
    shuffled_positions,
)
from engine.models.nplm.network import weight_shapes
from engine.models.nplm.settings import NplmSettings
from engine.models.nplm.tables import Table, descend
from engine.threads import map_in_threads

_WARM_UP = 0.02  # of the plan
_LEAST_SHARE = 128  # predictions in a batch that are worth a thread
_SINGLETON_AS_UNKNOWN = 0.5


def class_counts(vocabulary: Vocabulary, size: int) -> np.ndarray:
    """How often training meets each id before the cut-off, float64.

    With no word past the cut-off, the network would never meet UNKNOWN. So the singletons that it does
    model stand in for unseen words half of the time.
    """
    counts = vocabulary.counts[:size].astype(np.float64)
    singletons = np.flatnonzero(counts[FIRST_WORD:] == 1) + FIRST_WORD
    counts[singletons] -= _SINGLETON_AS_UNKNOWN
    counts[UNKNOWN] += vocabulary.counts[size:].sum() + _SINGLETON_AS_UNKNOWN * len(singletons)
    return counts


def initial_weights(settings: NplmSettings, counts: np.ndarray) -> dict[str, np.ndarray]:
    """Small random weights, and q at the log unigram: training starts from word frequencies."""
    random = np.random.default_rng(settings.seed)
    weights = {
        name: np.zeros(shape, np.float32) for name, shape in weight_shapes(settings, len(counts)).items()
    }
    spreads = {
        "vectors": 0.05,
        "output_weights": 0.05,
        "hidden_weights": weights["hidden_weights"].shape[1] ** -0.5,
    }
    for name, spread in spreads.items():
        if name in weights:
            random.standard_normal(dtype=np.float32, out=weights[name])
            weights[name] *= spread
    weights["output_bias"][:] = np.log(np.maximum(counts, 0.1) / counts.sum())
    return weights


class Learner:
    """Trains `weights` in place. In a step each thread finds the gradient of its share of the batch, against
    its own sampled words; then each applies the summed gradients to its share of the rows."""

    def __init__(
        self, weights: dict[str, np.ndarray], ids: np.ndarray, vocabulary: Vocabulary, settings: NplmSettings
    ) -> None:
        self.weights, self._ids, self._settings = weights, ids, settings
        self._size = size = len(weights["vectors"])
        self._first_singleton = vocabulary.prefix_size(2)
        self._random = np.random.default_rng([settings.seed, 0, 1])
        batch = min(settings.batch, len(ids))
        self._threads = max(1, min(settings.threads, batch // _LEAST_SHARE))
        self._share = batch // self._threads
        self.batch = self._share * self._threads
        self.planned_steps = -(-settings.epochs * len(ids) // self.batch)
        self._steps_taken = 0

        samples = size if settings.softmax == "full" else settings.samples
        self._sampler = WordSampler(class_counts(vocabulary, size), samples)
        touched = self._sampler.samples + self._share * settings.order
        matrices = {
            **weights,
            "hidden_bias": weights["hidden_bias"][None],
            "output_bias": weights["output_bias"][:, None],
        }
        self._tables = {
            name: Table.around(
                matrix, self._threads, settings.hidden if name == "hidden_weights" else touched
            )
            for name, matrix in matrices.items()
        }
        masks = dropout_masks(settings.dropout, max(settings.dim, settings.hidden), self._random)
        self._backprops = [
            Backprop(
                self._tables, thread, self._share, self._sampler.samples, self._sampler.log_chances, masks
            )
            for thread in range(self._threads)
        ]

    def learn(self, first: int, steps: int) -> None:
        """Take the plan's steps from `first` on."""
        rates = self._rates(first, steps)
        barrier = threading.Barrier(self._threads)
        randoms = self._random.spawn(self._threads)

        def work(thread: int) -> None:
            try:
                start = first * self.batch + thread * steps * self._share
                batches = self._batches(start, steps, randoms[thread])
                for step, (batch, rate) in enumerate(zip(batches, rates, strict=True), self._steps_taken + 1):
                    self._backprops[thread].run(batch)
                    barrier.wait()
                    for table in self._tables.values():
                        descend(table, thread, step, rate)
                    barrier.wait()
            except threading.BrokenBarrierError:
                pass  # another thread has failed, and says why
            except BaseException:
                barrier.abort()
                raise

        map_in_threads(work, range(self._threads), self._threads)
        self._steps_taken += steps
        self._decay(sum(rates))

    def _rates(self, first: int, steps: int) -> list[float]:
        """The rate rises over this run's first steps, and falls in a line to zero at the plan's end."""
        ahead = np.arange(steps)
        rising = (self._steps_taken + ahead + 1) / (_WARM_UP * self.planned_steps)
        return (
            self._settings.lr * np.minimum(rising, 1) * (1 - (first + ahead) / self.planned_steps)
        ).tolist()

    def _decay(self, summed_rates: float) -> None:
        """Decoupled weight decay for several steps at once. It reaches every row, touched or not."""
        for array in self.weights.values():
            if array.ndim == 2:
                array *= np.float32(np.exp(-self._settings.weight_decay * summed_rates))

    def _batches(self, start: int, steps: int, random: np.random.Generator) -> list[Batch]:
        positions = shuffled_positions(len(self._ids), self._settings.seed, start, steps * self._share)
        contexts, targets = examples_at(self._ids, positions, self._size, self._settings.order)
        if self._first_singleton < self._size:
            for words in (contexts.ravel(), targets):
                singletons = np.flatnonzero(words >= self._first_singleton)
                words[singletons[random.random(len(singletons)) < _SINGLETON_AS_UNKNOWN]] = UNKNOWN
        columns = (
            contexts.reshape(steps, self._share, -1),
            targets.reshape(steps, -1),
            self._sampler.draw(steps, random),
            random.integers(MASK_STARTS, size=(steps, contexts.size // steps), dtype=np.uint16),
            random.integers(MASK_STARTS, size=(steps, self._share), dtype=np.uint16),
        )
        return [Batch(*row) for row in zip(*columns, strict=True)]
