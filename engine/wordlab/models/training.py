"""The entry point for training any kind of model."""

from dataclasses import replace

from wordlab.corpus.dataset import Dataset
from wordlab.corpus.vocabulary import Vocabulary
from wordlab.messages import WordlabError, tr
from wordlab.models.base import LanguageModel, Model
from wordlab.models.kinds import KINDS
from wordlab.models.settings import TrainingSettings
from wordlab.runtime.jobs import Job

CHANGEABLE_ON_RESUME = ("epochs", "lr", "seed", "threads")


def train_model(
    kind: str, dataset: Dataset, settings: TrainingSettings, job: Job, resume: Model | None = None
) -> Model:
    """Train a model of this kind, or train `resume` further.

    A kind's trainer gets settings with nothing left at None. It publishes its log as the job's partial
    result, offers a whole `Model` at each checkpoint, and returns a usable model when the job is stopped.
    Given `resume`, it finishes that model's plan if any is left, and otherwise runs the plan once more.
    """
    job.report(tr("Preparing"))
    began = job.seconds
    settings = settings.with_defaults_for(dataset.vocabulary)
    if resume:
        _check_resumable(resume, dataset, settings)
    model = KINDS[kind].train(dataset, settings, job, resume)
    if isinstance(model, LanguageModel):
        from wordlab.models.ngram.characters import character_model  # it loads numba

        if characters := character_model(dataset, settings.threads):
            model.parts = {**model.parts, "characters": characters}
    seconds = job.seconds - began + (resume.log.seconds if resume else 0.0)
    model.log = replace(model.log, corpus=dataset.name, seconds=seconds)
    return model


def same_vocabulary(first: Vocabulary, second: Vocabulary) -> bool:
    """Whether words and counts are equal. The counts decide the cut-off and the Huffman tree."""
    return first.words == second.words and bool((first.counts == second.counts).all())


def _check_resumable(model: Model, dataset: Dataset, settings: TrainingSettings) -> None:
    if not same_vocabulary(model.vocabulary, dataset.vocabulary):
        raise WordlabError(
            tr("This model was trained on another text or split, so it cannot go on with this one.")
        )
    for declared in settings.declared():
        changed = getattr(settings, declared.name) != getattr(model.settings, declared.name)
        if changed and declared.name not in CHANGEABLE_ON_RESUME:
            message = tr(
                "{label} ({flag}) cannot change when a model is trained further.",
                label=tr(declared.label),
                flag=declared.flag,
            )
            raise WordlabError(message)
