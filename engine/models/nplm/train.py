"""Training an NPLM: the plan, its loss curve, and which weights to keep."""

import math

import numpy as np

from engine.corpus.dataset import Dataset
from engine.corpus.vocabulary import UNKNOWN
from engine.jobs import Job
from engine.models.base import Model
from engine.models.cutoff import Cutoff
from engine.models.monitor import Monitor
from engine.models.nplm.batches import examples_at
from engine.models.nplm.blas import single_threaded_blas
from engine.models.nplm.learner import Learner, class_counts, initial_weights
from engine.models.nplm.model import NplmModel
from engine.models.nplm.network import Network
from engine.models.nplm.settings import NplmSettings

Weights = dict[str, np.ndarray]


class Probe:
    """The exact loss on a fixed sample of a text's known words.

    The sample is spread evenly over the words in order of frequency, which keeps its mean near the text's.
    """

    def __init__(self, ids: np.ndarray, count: int, cutoff: Cutoff, settings: NplmSettings) -> None:
        positions = np.arange(0, len(ids), len(ids) // 200_000 + 1)
        positions = positions[ids[positions] != UNKNOWN]
        positions = positions[np.argsort(ids[positions], kind="stable")]
        count = min(count, len(positions))
        positions = positions[((np.arange(count) + 0.5) * len(positions) / max(count, 1)).astype(np.int64)]
        self._examples = examples_at(ids, positions, cutoff.size, settings.order)
        self._log_shares = cutoff.log_shares[ids[positions]]
        self._threads = settings.threads

    def loss(self, weights: Weights) -> float | None:
        scores = Network(weights).log_probabilities(*self._examples, self._threads) + self._log_shares
        return -float(scores.mean()) if len(scores) else None


def train(dataset: Dataset, settings: NplmSettings, job: Job, resume: Model | None = None) -> NplmModel:
    vocabulary = dataset.vocabulary
    size = vocabulary.require_words(settings.min_count, settings.max_words)
    weights = _copy(resume.arrays) if resume else initial_weights(settings, class_counts(vocabulary, size))
    learner = Learner(weights, dataset.train, vocabulary, settings)
    cutoff = Cutoff(vocabulary, size)
    seen, held_out = Probe(dataset.train, 512, cutoff, settings), Probe(dataset.valid, 2048, cutoff, settings)
    monitor = Monitor(job, settings.epochs, settings.lr, math.log(len(vocabulary)), resume and resume.record)

    def model_of(arrays: Weights) -> NplmModel:
        return NplmModel(vocabulary, dataset.tokeniser, settings, arrays, monitor.record)

    planned = learner.planned_steps
    step = first = round(monitor.record.completed * planned)
    best, best_loss, next_point = _copy(weights), math.inf, first
    with single_threaded_blas():
        while step < planned and not job.stopping:
            steps = min(16, planned - step)
            learner.learn(step, steps)
            step += steps
            tokens = (step - first) * learner.batch
            monitor.advance(step / planned, tokens)
            job.checkpoint(lambda: model_of(_copy(weights)))
            if step >= next_point or step == planned or job.stopping:
                next_point = step + min(planned // 20, 32 + (step - first) // 4)
                loss = held_out.loss(weights)
                monitor.log(tokens, seen.loss(weights), loss)
                if monitor.record.diverged:
                    break
                if loss is None or loss < best_loss:
                    best, best_loss = _copy(weights), loss or math.inf
    return model_of(best)


def _copy(weights: Weights) -> Weights:
    return {name: array.copy() for name, array in weights.items()}
