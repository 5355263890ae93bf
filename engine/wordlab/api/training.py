"""Training a model, and mixing several."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from wordlab.api.console import run_job, tell
from wordlab.api.corpus import READING, Source, TextCorpus, as_corpus
from wordlab.api.keywords import check_keywords, keywords_for, settings_from
from wordlab.api.model import TrainedModel
from wordlab.corpus.dataset import Dataset, hold_out, ids_in, whole
from wordlab.corpus.settings import FileSettings
from wordlab.messages import WordlabError
from wordlab.models.kinds import Kind, trainable_kinds
from wordlab.models.mixture.settings import MixtureSettings
from wordlab.models.training import train_model
from wordlab.runtime.jobs import Job


class TrainingInterrupted(KeyboardInterrupt):
    """Ctrl-C stopped the training. `model` is the model as it stood, which `resume` can finish."""

    def __init__(self, model: TrainedModel) -> None:
        super().__init__(f"Stopped at {model.core.log.completed:.0%}. This exception's .model has the model.")
        self.model = model


class TrainingDiverged(WordlabError):
    """The loss rose instead of falling. `model` has the last good weights."""

    def __init__(self, model: TrainedModel) -> None:
        super().__init__(" ".join(model.core.log.notes))
        self.model = model


def train(
    kind: str,
    corpus: Source,
    *,
    valid: "Source | None" = None,
    holdout: float | None = None,
    resume: TrainedModel | None = None,
    progress: bool = True,
    job: Job | None = None,
    **settings: Any,
) -> TrainedModel:
    """Train an "ngram", "nplm", "cbow" or "skipgram". The keywords are the `train` command's flags.

    `corpus` and the validation set `valid` are anything that `read` takes. `holdout` is a share of the
    corpus to use as the validation set instead. Another thread can pause or stop the training through `job`.
    """
    declared = kind_named(kind)
    check_keywords(settings, declared.settings_class, *READING)
    if resume and not declared.resumes:
        raise WordlabError(f"A model of the kind {kind} cannot be trained further.")
    if resume and resume.kind != kind:
        raise WordlabError(f"{resume.name} holds a model of another kind: {resume.kind}.")
    earlier = resume.core if resume else None
    chosen = settings_from((resume.settings if resume else {}) | settings, declared.settings_class)
    reading = keywords_for(settings, *READING)
    text = as_corpus(corpus, reading, earlier.tokeniser if earlier else None, keep_text=False)
    dataset = replace(dataset_for(text, valid, holdout, reading), single_use=True)
    del text
    running = job or Job()
    model = TrainedModel(
        run_job(lambda job: train_model(kind, dataset, chosen, job, earlier), running, progress, job is None)
    )
    model.dataset = replace(dataset, train=dataset.train[:0].copy(), test=[])
    if model.core.log.diverged:
        raise TrainingDiverged(model)
    for note in model.core.log.notes:
        tell(note)
    if running.stopping and job is None:
        raise TrainingInterrupted(model)
    return model


def kind_named(name: str) -> Kind[Any]:
    kinds = trainable_kinds()
    if name not in kinds:
        raise WordlabError(f"There is no kind of model called {name!r}. Choose from: {', '.join(kinds)}.")
    return kinds[name]


def dataset_for(
    text: TextCorpus, valid: "Source | None", holdout: float | None, reading: dict[str, Any]
) -> Dataset:
    if valid is not None and holdout:
        raise WordlabError("Give a validation set (valid) or a share to hold out (holdout), not both.")
    if valid is not None:
        reading = reading | {"where": (), "metadata": None}  # those are about the corpus
        return whole(text.core, as_corpus(valid, reading, text.core.tokeniser).core)
    return text.split if text.split and holdout is None else hold_out(text.core, holdout or 0.0)


def mix(
    models: Sequence[TrainedModel],
    *,
    valid: "Source | None" = None,
    weights: Sequence[float] | None = None,
    **settings: Any,
) -> TrainedModel:
    """One language model out of several, with weights given, fitted on a validation set, or by size."""
    from wordlab.analysis.language.contamination import fitting_warning
    from wordlab.models.mixture import train as mixing

    check_keywords(settings, MixtureSettings, FileSettings)
    members = [model.language_model for model in models]
    mixture = mixing.mix(members, settings_from(settings, MixtureSettings), weights)
    if valid is None:
        return TrainedModel(mixture)
    text = as_corpus(valid, keywords_for(settings, FileSettings), mixture.tokeniser).core
    if warning := fitting_warning(mixture, text):
        tell(warning)
    ids = ids_in(mixture.vocabulary, text)
    return TrainedModel(run_job(lambda job: mixing.fit(mixture, ids, job, keep_weights=weights is not None)))
