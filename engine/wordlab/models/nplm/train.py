"""Training an NPLM as a job: chunks of steps, the loss curve, snapshots, and which weights to keep."""

import math
from dataclasses import replace
from typing import NamedTuple

from wordlab.corpus.dataset import Dataset
from wordlab.messages import tr
from wordlab.models.cutoff import Cutoff
from wordlab.models.monitor import Monitor
from wordlab.models.nplm import costs
from wordlab.models.nplm.fast.network import Weights
from wordlab.models.nplm.fast.sharing import folded, unfolded
from wordlab.models.nplm.fast.trainer import NplmTrainer, class_counts, initial_weights
from wordlab.models.nplm.model import NplmModel
from wordlab.models.nplm.settings import NplmSettings
from wordlab.models.nplm.validation import LossEstimator
from wordlab.runtime.jobs import Job
from wordlab.runtime.threads import single_threaded_blas

_POINTS = 25  # on the curve, at least, if the plan has that many steps
_MEASURING = 0.06  # of the arithmetic of training: what the validation curve may add
_CHUNK_WORK = 8e9  # multiply-adds between checkpoints: about 0.1 s
_LONGEST_CHUNK = 16  # steps; weight decay comes between chunks


class _Best(NamedTuple):
    loss: float
    step: int
    weights: Weights


def train(dataset: Dataset, settings: NplmSettings, job: Job, resume: NplmModel | None) -> NplmModel:
    vocabulary = dataset.vocabulary
    size = vocabulary.require_words(settings.min_count, settings.max_words)
    costs.require_memory(settings, size, len(dataset.train))
    weights = (
        folded(resume.arrays, settings)
        if resume
        else initial_weights(settings, class_counts(vocabulary, size))
    )
    trainer = NplmTrainer(weights, dataset.train, vocabulary, settings)
    earlier = resume.log if resume else None
    monitor = Monitor(job, settings.epochs, settings.lr, math.log(len(vocabulary)), earlier)

    planned, cutoff = trainer.planned_steps, Cutoff(vocabulary, size)
    step_work = 3 * trainer.batch * costs.forward_work(settings, costs.candidates(settings, size))
    chunk = max(1, min(int(_CHUNK_WORK / step_work), _LONGEST_CHUNK, planned // _POINTS))
    measured = int(_MEASURING * planned * step_work / _POINTS / costs.forward_work(settings, size))
    measured = min(max(measured, 512), 4096)
    seen = LossEstimator(dataset.train, max(measured // 4, 512), cutoff, settings)
    validation = LossEstimator(dataset.valid, measured, cutoff, settings)

    def model_of(arrays: Weights) -> NplmModel:
        return NplmModel(vocabulary, dataset.tokeniser, settings, unfolded(arrays), monitor.log)

    def measure(tokens: int) -> float:
        """Add a point to the curve. Returns the validation loss, or the training loss if there is none."""
        losses = seen.loss(weights), validation.loss(weights)
        monitor.add_point(tokens, *losses)
        return next(loss for loss in reversed(losses) if loss is not None)

    step = first = next_point = round(monitor.log.completed * planned)
    with single_threaded_blas():
        best = _Best(measure(0), step, _copy(weights))
        while step < planned and not job.stopping:
            steps = min(chunk, planned - step)
            trainer.learn(step, steps)
            step += steps
            tokens = (step - first) * trainer.batch
            monitor.advance(step / planned, tokens)
            if step >= next_point or step == planned or job.stopping:
                # Points are denser at first, when the loss changes fastest and divergence shows.
                next_point = step + min((step - first) // 3, planned // _POINTS)
                loss = measure(tokens)
                if monitor.log.diverged:
                    monitor.log = replace(monitor.log, completed=best.step / planned)
                    return model_of(best.weights)
                if loss < best.loss:
                    best = _Best(loss, step, _copy(weights))
            job.checkpoint(lambda: model_of(_copy(weights)))

        if best.step < step and len(dataset.valid):
            judge = LossEstimator(
                dataset.valid, 8 * measured, cutoff, settings
            )  # the curve's sample can mislead
            if (judge.loss(best.weights) or 0) < (judge.loss(weights) or 0):
                note = tr(
                    "The validation loss was lowest {share:.0%} of the way through. Those weights were kept.",
                    share=best.step / planned,
                )
                if best.step < 0.95 * step:  # near the end, there is nothing to tell
                    monitor.log = replace(monitor.log, notes=(note,))
                return model_of(best.weights)
    return model_of(weights)


def _copy(weights: Weights) -> Weights:
    return {name: array.copy() for name, array in weights.items()}
