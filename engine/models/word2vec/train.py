"""Training word2vec as a job: chunks of steps, the loss curve, snapshots and divergence."""

from dataclasses import replace

import numpy as np

from engine.corpus.dataset import Dataset
from engine.corpus.vocabulary import FIRST_WORD
from engine.jobs import Job
from engine.messages import WordlabError, tr
from engine.models.base import Record
from engine.models.monitor import Monitor
from engine.models.word2vec.blocks import BLOCK
from engine.models.word2vec.model import CbowModel, SkipgramModel, Word2vecModel
from engine.models.word2vec.settings import CbowSettings, Word2vecSettings
from engine.models.word2vec.trainer import Trainer

_POINTS = 50  # on the curve, at least, if the run has that many steps
_CHUNK_WORK = 2e9  # multiply-adds of one thread between checkpoints, about 0.1 s
_MEASURED = 4000  # positions behind each point
_SECONDS_BETWEEN_COPIES = 5.0


def train(
    dataset: Dataset, settings: Word2vecSettings, job: Job, resume: Word2vecModel | None
) -> Word2vecModel:
    good = replace(resume, settings=settings) if resume else untrained(dataset, settings)
    earlier = resume.record if resume else Record()
    trainer = Trainer(good, dataset.train, settings.seed + (len(earlier.losses) << 31))
    monitor = Monitor(job, settings.epochs, settings.lr, trainer.untrained_loss, earlier)
    steps = trainer.schedule.steps
    step = first_step = round(monitor.record.completed * steps)

    def snapshot() -> Word2vecModel:
        arrays = {"vectors": trainer.weights.vectors.copy(), "outputs": trainer.weights.outputs.copy()}
        return replace(good, arrays=arrays, record=monitor.record)

    def held_out_loss() -> float | None:
        return trainer.loss_on(dataset.valid, _MEASURED) if len(dataset.valid) else None

    monitor.log(0, trainer.loss_on(dataset.train[: _MEASURED * 4], _MEASURED), held_out_loss())
    monitor.advance(step / steps, 0)
    longest = _longest_chunk(settings, steps)
    while step < steps and not job.stopping:
        job.checkpoint(snapshot)
        # Short chunks come first, when the loss moves fastest and too high a rate shows.
        stop = min(step + min(max(step - first_step, _MEASURED // BLOCK), longest), steps)
        loss = trainer.train(step, stop, max((stop - step) * BLOCK // _MEASURED, 1))
        step, tokens = stop, (stop - first_step) * len(dataset.train) // trainer.schedule.blocks
        monitor.advance(step / steps, tokens)
        monitor.log(tokens, loss, held_out_loss())
        if monitor.record.diverged:
            return replace(good, record=replace(monitor.record, completed=good.record.completed))
        if monitor.record.seconds > good.record.seconds + _SECONDS_BETWEEN_COPIES:
            good = snapshot()
    return snapshot()


def untrained(dataset: Dataset, settings: Word2vecSettings) -> Word2vecModel:
    """Small random vectors, and θ = 0."""
    words = dataset.vocabulary.require_words(settings.min_count, settings.max_words, needed=2) - FIRST_WORD
    vectors = np.random.default_rng(settings.seed).random((words, settings.dim), np.float32)
    vectors -= 0.5
    vectors *= 2 / settings.dim
    arrays = {
        "vectors": vectors,
        "outputs": np.zeros((words - (settings.loss == "hs"), settings.dim), np.float32),
    }
    kind = CbowModel if isinstance(settings, CbowSettings) else SkipgramModel
    return kind(dataset.vocabulary, dataset.tokeniser, settings, arrays, Record(dataset.name, completed=0.0))


def _longest_chunk(settings: Word2vecSettings, steps: int) -> int:
    """It follows from the settings and not from the clock, so that a seed gives the same curve every time."""
    targets = 12 if settings.loss == "hs" else 1 + settings.negative
    inputs = 2 if isinstance(settings, CbowSettings) else 1 + settings.window
    work = 3 * BLOCK * inputs * targets * max(settings.dim, 32)
    return max(min(int(settings.threads * _CHUNK_WORK / work), steps // _POINTS), _MEASURED // BLOCK)
