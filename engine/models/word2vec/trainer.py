"""The state of a word2vec run, and the threads that advance it."""

import math
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import numpy as np

from engine.corpus.vocabulary import END, FIRST_WORD
from engine.models.sampling import alias_table
from engine.models.word2vec.blocks import BLOCK, Objective, new_block
from engine.models.word2vec.kernel import Schedule, Worker, train_steps
from engine.models.word2vec.model import NOISE_POWER, Word2vecModel
from engine.models.word2vec.update import new_batch
from engine.models.word2vec.weights import Weights


def keep_chances(counts: np.ndarray, sample: float) -> np.ndarray:
    """word2vec.c's subsampling: a word with share f of the text is kept with chance sqrt(t/f) + t/f."""
    ratio = sample * counts.sum() / counts
    return np.minimum(np.sqrt(ratio) + ratio, 1.0) if sample else np.ones(len(counts))


class Trainer:
    def __init__(self, start: Word2vecModel, ids: np.ndarray, seed: int) -> None:
        settings, counts = start.settings, start.counts
        self._ids = ids
        self.schedule = _schedule(ids, settings.epochs, settings.lr, seed)

        chances = keep_chances(counts, settings.sample)
        keep = np.zeros(FIRST_WORD + len(counts) + 1, np.uint32)
        keep[END], keep[FIRST_WORD:-1] = 2**31, chances * 2**31
        kept = counts * chances * (BLOCK / len(ids))  # of each word, in a block
        if settings.loss == "hs":
            starts, nodes, codes = start.tree.paths
            noise, labels = alias_table(counts[:1]), _path_labels(starts, codes)
            output_rates = start.tree.weights[: len(counts) - 1] * (kept.sum() / counts.sum())
            targets = float(np.average(np.diff(starts), weights=kept))
        else:
            starts, nodes = np.zeros(0, np.int64), np.zeros(0, np.int32)
            weights = counts**NOISE_POWER
            noise, labels = alias_table(weights), starts
            output_rates = kept + settings.negative * kept.sum() * weights / weights.sum()
            targets = 1 + settings.negative * (1 - float(np.average(weights / weights.sum(), weights=kept)))
        self.untrained_loss = targets * math.log(2)  # every σ starts at 1/2
        cbow, mean = start.kind == "cbow", getattr(settings, "combine", "") == "mean"
        negative = settings.negative if settings.loss == "ns" else 0
        self._objective = Objective(keep, settings.window, cbow, mean, negative, noise, starts, nodes, labels)

        threads = min(settings.threads, self.schedule.blocks)
        self.pool = ThreadPoolExecutor(threads)
        self.weights = Weights(start.vectors, start.arrays["outputs"], [kept, output_rates], threads)
        self._workers = [
            Worker(*view, new_block(settings.window), new_batch(self.weights.width), np.zeros(32))
            for view in self.weights.views
        ]

    def train(self, first: int, stop: int, measure_every: int) -> float | None:
        """Take steps first..stop-1, and give their mean loss, if they made any prediction."""
        return self._run(self._ids, self.schedule._replace(measure_every=measure_every), first, stop)

    def loss_on(self, ids: np.ndarray, positions: int) -> float | None:
        """The mean loss at about this many positions of a text: always the same ones, with the same draws."""
        schedule = _schedule(ids, 1, 0.0, 0)._replace(measure_every=max(len(ids) // positions, 1))
        return self._run(ids, schedule, 0, schedule.steps)

    def _run(self, ids: np.ndarray, schedule: Schedule, first: int, stop: int) -> float | None:
        memory, next_step = self.weights.memory, np.array([first], np.int64)

        def work(worker: Worker) -> np.ndarray:
            worker.tally[:] = 0
            train_steps(memory, self._objective, schedule, worker, ids, next_step, stop)
            return worker.tally

        summed, predictions = np.sum(list(self.pool.map(work, self._workers)), axis=0)[:2]
        return float(summed / predictions) if predictions else None


def _schedule(ids: np.ndarray, epochs: int, lr: float, seed: int) -> Schedule:
    blocks = -(-len(ids) // BLOCK)
    stride = next(n for n in count(round(0.382 * blocks)) if math.gcd(n, blocks) == 1)  # the golden section
    return Schedule(blocks, stride, blocks * epochs, float(lr), seed, 1)


def _path_labels(starts: np.ndarray, codes: np.ndarray) -> np.ndarray:
    digits = np.arange(len(codes)) - np.repeat(starts[:-1], np.diff(starts))
    return np.add.reduceat((1 - codes.astype(np.int64)) << digits, starts[:-1])
