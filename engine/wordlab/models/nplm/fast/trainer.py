"""Gradient descent on the network, with each batch shared among threads."""

import threading
from dataclasses import replace

import numpy as np

from wordlab.corpus.vocabulary import FIRST_WORD, UNKNOWN, Vocabulary
from wordlab.models.nplm.costs import candidates, share_out
from wordlab.models.nplm.fast.backprop import Backprop, Batch
from wordlab.models.nplm.fast.batches import (
    MASK_STARTS,
    WordSampler,
    dropout_masks,
    examples_at,
    shuffled_positions,
)
from wordlab.models.nplm.fast.network import Weights, weight_shapes
from wordlab.models.nplm.fast.optimizer import descend, tables_around
from wordlab.models.nplm.fast.sharing import READERS_OF_X, initial_gates
from wordlab.models.nplm.settings import NplmSettings
from wordlab.runtime.threads import map_in_threads

_WARM_UP = 0.02  # of the plan
_HIDDEN_RATE = 0.5  # the share of the learning rate for W and the gates: each sums many inputs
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


def initial_weights(settings: NplmSettings, counts: np.ndarray) -> Weights:
    """Small random weights, folded, and q at the log unigram: training starts from word frequencies."""
    random = np.random.default_rng(settings.seed)
    shapes = weight_shapes(replace(settings, order=settings.blocks + 1), len(counts))
    weights = {name: np.zeros(shape, np.float32) for name, shape in shapes.items()}
    weights["hidden_gates"] = initial_gates(settings)
    spreads = {
        "vectors": 0.1,
        "output_weights": 0.1,
        "hidden_weights": weights["hidden_weights"].shape[1] ** -0.5,
    }
    for name, spread in spreads.items():
        if name in weights:
            random.standard_normal(dtype=np.float32, out=weights[name])
            weights[name] *= spread
    weights["output_bias"][:] = np.log(np.maximum(counts, 0.1) / counts.sum())
    return weights


class NplmTrainer:
    """Trains folded `weights` in place. In a step each thread finds the gradient of its share of the batch,
    against its own sampled words; then each applies the summed gradients to its share of the rows."""

    def __init__(
        self, weights: Weights, ids: np.ndarray, vocabulary: Vocabulary, settings: NplmSettings
    ) -> None:
        self.weights, self._ids, self._settings = weights, ids, settings
        self._size = size = len(weights["vectors"])
        self._first_singleton = vocabulary.prefix_size(2)
        self._random = np.random.default_rng([settings.seed, 0, 1])
        self._threads, self._share = share_out(settings, len(ids))
        self.batch = self._share * self._threads
        self.planned_steps = -(-settings.epochs * len(ids) // self.batch)
        self._steps_taken, self._rates_since_decay = 0, 0.0

        self._sampler = WordSampler(class_counts(vocabulary, size), candidates(settings, size))
        touched = self._sampler.samples + self._share * settings.order
        self._tables = tables_around(weights, self._threads, touched)
        masks = dropout_masks(settings.dropout, max(settings.dim, settings.hidden), self._random)
        self._backprops = [
            Backprop(
                self._tables, thread, self._share, self._sampler.samples, self._sampler.log_chances, masks
            )
            for thread in range(self._threads)
        ]

    def learn(self, first: int, steps: int) -> None:
        """Take the plan's steps from `first` on."""
        self._decay(self._rates_since_decay)
        rates = self._rates(first, steps)
        barrier = threading.Barrier(self._threads)
        randoms = self._random.spawn(self._threads)

        def work(thread: int) -> None:
            try:
                batches = self._batches(first, steps, thread, randoms[thread])
                for step, (batch, rate) in enumerate(zip(batches, rates, strict=True), self._steps_taken + 1):
                    self._backprops[thread].run(batch)
                    barrier.wait()
                    for name, table in self._tables.items():
                        is_slow = name in ("hidden_weights", "hidden_gates")
                        descend(table, thread, step, rate * _HIDDEN_RATE if is_slow else rate)
                    barrier.wait()
            except threading.BrokenBarrierError:
                pass  # another thread has failed, and says why
            except BaseException:
                barrier.abort()
                raise

        map_in_threads(work, range(self._threads), self._threads)
        self._steps_taken += steps
        self._rates_since_decay = sum(rates)

    def _rates(self, first: int, steps: int) -> list[float]:
        """The learning rate: a warm-up over this run's first steps, then linear decay to zero."""
        ahead = np.arange(steps)
        rising = (self._steps_taken + ahead + 1) / (_WARM_UP * self.planned_steps)
        return (
            self._settings.lr * np.minimum(rising, 1) * (1 - (first + ahead) / self.planned_steps)
        ).tolist()

    def _decay(self, summed_rates: float) -> None:
        """Decoupled weight decay for several steps at once: weights *= exp(-λ Σ rate), touched or not.

        For the columns of W and D that read the dth block of x from its end, λ is weight_decay · d^1.5 / 5.
        A distant word then keeps only the influence that the text bears out.
        """
        settings = self._settings
        strength = settings.weight_decay * summed_rates
        distances = np.repeat(np.arange(settings.blocks, 0, -1), settings.dim)
        for name, array in self.weights.items():
            if name in READERS_OF_X:
                array *= np.exp(-strength * distances**1.5 / 5).astype(np.float32)
            elif name in ("vectors", "output_weights"):
                array *= np.float32(np.exp(-strength))

    def _batches(self, first: int, steps: int, thread: int, random: np.random.Generator) -> list[Batch]:
        """One thread's share of each step."""
        start = first * self.batch + thread * steps * self._share
        positions = shuffled_positions(len(self._ids), self._settings.seed, start, steps * self._share)
        contexts, targets = examples_at(self._ids, positions, self._size, self._settings.order)
        if self._first_singleton < self._size:
            for words in (contexts.ravel(), targets):
                singletons = np.flatnonzero(words >= self._first_singleton)
                words[singletons[random.random(len(singletons)) < _SINGLETON_AS_UNKNOWN]] = UNKNOWN
        columns = (
            contexts.reshape(steps, self._share, -1),
            targets.reshape(steps, -1),
            self._sampler.draw(np.arange(first, first + steps) * self._threads + thread),
            random.integers(MASK_STARTS, size=(steps, self._share, self._settings.blocks), dtype=np.uint16),
            random.integers(MASK_STARTS, size=(steps, self._share), dtype=np.uint16),
        )
        return [Batch(*row) for row in zip(*columns, strict=True)]
