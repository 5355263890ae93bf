"""Training many models for one measurement. Each has one thread, so its seed fixes it."""

from collections.abc import Callable
from dataclasses import replace
from itertools import count
from typing import Any, TypeVar

from wordlab.corpus.dataset import Dataset
from wordlab.messages import WordlabError
from wordlab.models.base import EmbeddingModel
from wordlab.models.settings import TrainingSettings
from wordlab.models.training import train_model
from wordlab.runtime.jobs import Job
from wordlab.runtime.memory import available_memory
from wordlab.runtime.threads import map_in_threads, single_threaded_blas

Result = TypeVar("Result")


class _Part(Job):
    """Pauses and is cancelled with its parent, whose progress it leaves alone."""

    def __init__(self, parent: Job) -> None:
        super().__init__()
        self._parent = parent

    def checkpoint(self, take_snapshot: Callable[[], Any] | None = None) -> None:
        self._parent.checkpoint()


def train_quietly(
    kind: str, dataset: Dataset, settings: TrainingSettings, job: Job, start: EmbeddingModel | None = None
) -> EmbeddingModel:
    job.checkpoint()
    model = train_model(kind, dataset, replace(settings, threads=1), _Part(job), start)
    if model.log.diverged:
        raise WordlabError(" ".join(model.log.notes))
    assert isinstance(model, EmbeddingModel)
    return model


def in_parallel(
    work: Callable[[int], Result], runs: int, stage: str, threads: int, bytes_each: int, job: Job
) -> list[Result]:
    """[work(run) for run in range(runs)], on as many of these threads as memory allows."""
    done = count(1)

    def reported(run: int) -> Result:
        result = work(run)
        job.report(stage, next(done) / runs)
        return result

    job.report(stage, 0.0)
    with single_threaded_blas():
        return map_in_threads(reported, range(runs), max(min(threads, available_memory() // bytes_each), 1))
