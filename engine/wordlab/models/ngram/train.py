"""Training an n-gram model: count, make sure that it fits, then estimate each order in turn."""

from dataclasses import replace
from functools import partial

import numpy as np

from wordlab.corpus.dataset import Dataset
from wordlab.corpus.vocabulary import END, UNKNOWN
from wordlab.messages import tr
from wordlab.models.base import LossPoint, Model, TrainingLog
from wordlab.models.ngram.fast.estimation import Estimation
from wordlab.models.ngram.fast.suffix_array import SORTING_SHARE, SuffixArray
from wordlab.models.ngram.memory_check import require_room_for_model, require_room_to_count
from wordlab.models.ngram.model import NgramModel
from wordlab.models.ngram.settings import NgramSettings
from wordlab.runtime.jobs import Job


def train(dataset: Dataset, settings: NgramSettings, job: Job, resume: Model | None = None) -> NgramModel:
    """Train an n-gram model. `resume` is not used. A stopped run gives a model of a lower order."""
    began, vocabulary = job.seconds, dataset.vocabulary
    size = vocabulary.require_words(settings.min_count, settings.max_words)
    require_room_to_count(len(dataset.train) + int(vocabulary.counts[END]), size, settings.threads)
    text = SuffixArray(dataset.train, size, settings.order, settings.threads, job)
    kept = [text.number_kept(order, settings.threshold(order)) for order in range(1, settings.order + 1)]
    require_room_for_model(text, settings, [int(numbers.sum()) for numbers in kept])
    model = _estimate(dataset, text, settings, kept, job)
    known = dataset.valid != UNKNOWN
    if known.any():
        loss = -float(model.score_text(dataset.valid)[known].mean())
        point = LossPoint(len(dataset.train), job.seconds - began, None, loss if np.isfinite(loss) else None)
        model.log = replace(model.log, losses=(point,))
    job.partial = model.log
    return model


def _estimate(
    dataset: Dataset, text: SuffixArray, settings: NgramSettings, kept: list[np.ndarray], job: Job
) -> NgramModel:
    """Estimate the model. A recursive closure would keep the suffix array alive in a reference cycle."""
    estimation, order = Estimation(text, settings, kept), settings.order
    while not estimation.finished:
        done = SORTING_SHARE + (1 - SORTING_SHARE) * estimation.order / order
        stage = tr("Order {order} of {orders}", order=estimation.order + 1, orders=order)
        job.report(stage, done, int(done * len(dataset.train)))
        so_far = replace(settings, order=max(estimation.order, 1))
        job.checkpoint(partial(_estimate, dataset, text, so_far, kept, Job()))
        if job.stopping:
            estimation.stop_after_next()
        estimation.add_order()
    log = TrainingLog(dataset.name, completed=estimation.order / order, notes=_notes(estimation))
    return NgramModel(dataset.vocabulary, dataset.tokeniser, estimation.settings, estimation.arrays(), log)


def _notes(estimation: Estimation) -> tuple[str, ...]:
    if not estimation.fallback_orders:
        return ()
    note = tr(
        "This text has too few rare n-grams to estimate Kneser-Ney's discounts at order {orders}, "
        "so 0.5, 1 and 1.5 were used there.",
        orders=", ".join(map(str, estimation.fallback_orders)),
    )
    return (note,)
