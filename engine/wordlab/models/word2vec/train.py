"""Training word2vec as a job: chunks of steps, the loss curve, snapshots and divergence."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial

import numpy as np

from wordlab.corpus.dataset import Dataset
from wordlab.corpus.id_buffer import pieces
from wordlab.corpus.vocabulary import END, FIRST_WORD
from wordlab.messages import WordlabError, tr, tr_later
from wordlab.models.base import TrainingLog
from wordlab.models.monitor import Monitor
from wordlab.models.word2vec.fast.blocks import BLOCK
from wordlab.models.word2vec.fast.packing import pack
from wordlab.models.word2vec.fast.trainer import Word2vecTrainer
from wordlab.models.word2vec.model import CbowModel, SkipgramModel, Word2vecModel
from wordlab.models.word2vec.settings import CbowSettings, Word2vecSettings
from wordlab.runtime.jobs import Job
from wordlab.runtime.memory import refuse_unless_it_fits, return_freed_memory

_POINTS = 50  # on the curve, at least, if the run has that many steps
_MEASURED = 3000  # positions behind each point
_CHUNK_WORK = 4e9  # multiply-adds of one thread between checkpoints: about 0.1 s
_SECONDS_TO_FIRST_COPY = 5.0
_COPIES = 3  # of the weights: those in training, the last good ones, and a snapshot


def train(
    dataset: Dataset, settings: Word2vecSettings, job: Job, resume: Word2vecModel | None
) -> Word2vecModel:
    size = _vocabulary_size(dataset, settings)
    _require_a_context(dataset, size)
    return_freed_memory()  # of the reading
    ids, valid = pack(dataset.train, size), pack(dataset.valid, size)
    dataset.let_go_of_train()

    def starting_model() -> Word2vecModel:
        return replace(resume, settings=settings) if resume else untrained(dataset, settings)

    good: Word2vecModel | None = None  # the last good weights, once they are not those of the start
    with ThreadPoolExecutor(settings.threads) as pool:
        start = starting_model()
        seed = settings.seed + (len(start.log.losses) << 31)  # a resumed run draws afresh
        trainer = Word2vecTrainer(start, ids, seed, pool)
        monitor = Monitor(job, settings.epochs, settings.lr, trainer.untrained_loss, start.log)
        model_of = partial(type(start), start.vocabulary, start.tokeniser, settings)
        began, wait = start.log.seconds, _SECONDS_TO_FIRST_COPY
        del start
        return_freed_memory()
        steps = trainer.schedule.steps
        step = first_step = round(monitor.log.completed * steps)

        def snapshot() -> Word2vecModel:
            nonlocal good  # one copy serves a view and as the last good weights
            good = model_of(trainer.copy_weights(), monitor.log)
            return good

        def add_point(tokens: int, loss: float | None) -> None:
            monitor.advance(step / steps, tokens)
            monitor.add_point(tokens, loss, trainer.loss_on(valid, _MEASURED) if valid.length else None)

        # Read in order, a chunk's loss says more about its passage than about the model. So the curve
        # comes from fixed positions all over the text.
        in_order = settings.reads_in_order(dataset.vocabulary)
        measured = _MEASURED // 3 if in_order else _MEASURED
        add_point(0, trainer.loss_on(ids, measured))
        longest = _longest_chunk(settings, steps)
        while step < steps and not job.stopping:
            job.checkpoint(snapshot)
            # Short chunks come first, when the loss moves fastest and too high a rate shows.
            stop = min(step + min(max(step - first_step, _MEASURED // BLOCK), longest), steps)
            loss, step = trainer.train(step, stop, measured), stop
            if in_order and (overall := trainer.loss_on(ids, measured)):
                # An odd passage can raise either loss for a while. Only divergence raises both.
                loss = overall if loss is None or overall < trainer.untrained_loss else min(loss, overall)
            add_point((step - first_step) * ids.length // trainer.schedule.blocks, loss)
            if monitor.log.diverged:
                good = good or starting_model()
                return replace(good, log=replace(monitor.log, completed=good.log.completed))
            if monitor.log.seconds > began + wait:  # as the rate falls, divergence gets less likely
                good, wait = model_of(trainer.set_weights_aside(), monitor.log), 2 * wait
        return model_of(trainer.finish(), monitor.log)


def untrained(dataset: Dataset, settings: Word2vecSettings) -> Word2vecModel:
    """Small random vectors, and θ = 0."""
    words = _vocabulary_size(dataset, settings) - FIRST_WORD
    refusal = tr_later(
        "These vectors need {needed} of memory, and {available} is free. "
        "Lower Dimension (--dim) or raise Minimum count (--min-count)."
    )
    refuse_unless_it_fits(_COPIES * 2 * words * settings.dim * 4, refusal)
    vectors = np.random.default_rng(settings.seed).random((words, settings.dim), np.float32)
    vectors -= 0.5
    vectors *= 2 / settings.dim
    outputs = np.zeros((words - (settings.loss == "hs"), settings.dim), np.float32)
    kind = CbowModel if isinstance(settings, CbowSettings) else SkipgramModel
    arrays = {"vectors": vectors, "outputs": outputs}
    return kind(
        dataset.vocabulary, dataset.tokeniser, settings, arrays, TrainingLog(dataset.name, completed=0.0)
    )


def _vocabulary_size(dataset: Dataset, settings: Word2vecSettings) -> int:
    return dataset.vocabulary.require_words(settings.min_count, settings.max_words, needed=2)


def _require_a_context(dataset: Dataset, size: int) -> None:
    """Some sentence must hold two words that have vectors, or nothing would be learned."""
    last = dataset.train[:0]
    for piece in pieces(0, len(dataset.train)):
        ids = dataset.train[piece]
        kept = np.concatenate([last, ids[(ids >= END) & (ids < size)]])
        if ((kept[:-1] != END) & (kept[1:] != END)).any():
            return
        last = kept[-1:]
    if dataset.vocabulary.tokens <= dataset.vocabulary.counts[END]:
        message = tr(
            "No word has a context: every sentence of this text is a single word. "
            "word2vec learns from neighbouring words, so give it running text, not a word list."
        )
    else:
        message = tr(
            "No word has a context: no sentence holds two words that are common enough to keep. "
            "Lower Minimum count (--min-count), raise Vocabulary cap (--max-words) or give more text."
        )
    raise WordlabError(message)


def _longest_chunk(settings: Word2vecSettings, steps: int) -> int:
    """The largest chunk size. It depends on the settings, not the clock, so a seed fixes the curve."""
    targets = 12 if settings.loss == "hs" else 1 + settings.negative
    inputs = 3 if isinstance(settings, CbowSettings) else 1 + settings.window
    work = 3 * BLOCK * inputs * targets * max(settings.dim, 32)
    return max(min(int(settings.threads * _CHUNK_WORK / work), steps // _POINTS), _MEASURED // BLOCK)
