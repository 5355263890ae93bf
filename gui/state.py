"""What all the views share. They read it, call its actions and follow its signals, on the interface thread."""

import os
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from engine.corpus.corpus import Corpus
from engine.corpus.dataset import Dataset, default_split, whole
from engine.corpus.settings import FileSettings, TokeniserSettings
from engine.jobs import Job
from engine.messages import WordlabError, describe_error, tr
from engine.models.base import Model
from engine.models.kinds import KINDS
from engine.models.training import train_model
from gui.preferences import Preferences
from gui.run import SIX_MODELS, Run, RunStatus, default_name
from gui.tasks import Task, cancel_jobs


class State(QObject):
    corpus_changed = Signal()  # `corpus`, `split` or `dataset` was replaced
    runs_changed = Signal()  # a run came, went, was renamed or changed status
    model_changed = Signal(object)  # this Run's `model` was replaced, by a snapshot or the finished model
    run_progressed = Signal(object)  # this Run's `record` or `job.progress` moved on
    word_selected = Signal(str)
    tab_requested = Signal(str)
    open_requested = Signal(list)  # the user wants the Open dialog, with these sources
    error_reported = Signal(str)
    notified = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.folder = Path(
            os.environ["WORDLAB_HOME"]
        )  # the workspace; views may keep files of their own here
        self.folder.mkdir(parents=True, exist_ok=True)
        self.preferences = Preferences(self.folder / "preferences.ini")
        self.corpus: Corpus | None = None
        self.corpus_id = ""  # the same in every session
        self.split: Dataset | None = None  # the default split; its `test` scores the models
        self.hold_out = True
        self.runs: list[Run] = []  # of the open corpus, oldest first
        self.word = ""  # the selected word
        self.kept: dict[str, dict[str, Any]] = {}  # what views carry over when the window is rebuilt
        self.opening = self.task(self)
        self._whole: Dataset | None = None
        self._training = self.task(self)
        self._watchers: dict[QWidget, list[Run]] = {}
        self._asked = 0.0
        self._timer = QTimer(self, interval=100, timeout=self._poll)

    @property
    def dataset(self) -> Dataset | None:
        """What the next run will train on."""
        return self.split if self.hold_out else self._whole

    def dataset_of(self, run: Run) -> Dataset | None:
        """What a run was trained on. None for a model from elsewhere."""
        return None if run.held_out is None else self.split if run.held_out else self._whole

    def ready_runs(self, protocol: type = Model) -> list[Run]:
        """The runs with a finished model that is a LanguageModel, an EmbeddingModel or any Model."""
        return [run for run in self.runs if run.status is RunStatus.READY and run.is_a(protocol)]

    def task(self, parent: QObject) -> Task:
        """A slot for background work, whose errors are reported and whose progress the status bar shows."""
        return Task(parent, self.report_error)

    def select_word(self, word: str) -> None:
        """Make a word the selected one everywhere. Spell it as in `vocabulary.words`."""
        if word != self.word:
            self.word = word
            self.word_selected.emit(word)

    def show_tab(self, name: str) -> None:
        """corpus, train, type, tree, embeddings, compare or lesson."""
        self.tab_requested.emit(name)

    def ask_to_open(self, sources: Sequence[str] = ()) -> None:
        """Show the Open dialog."""
        self.open_requested.emit(list(sources))

    def report_error(self, error: BaseException | str) -> None:
        self.error_reported.emit(error if isinstance(error, str) else describe_error(error))

    @contextmanager
    def errors_reported(self) -> Iterator[None]:
        """Show an error that the user can put right, instead of raising it."""
        try:
            yield
        except (WordlabError, OSError) as error:
            self.report_error(error)

    def write_file(self, path: Path, write: Callable[[Job], object]) -> None:
        """Run `write` in the background, and say how it went."""
        task = self.task(self)
        task.start(write, lambda _: self.notify(tr("Saved {path}", path=path)))
        task.running_changed.connect(task.deleteLater)

    def notify(self, message: str) -> None:
        """A passing message in the status bar."""
        self.notified.emit(message)

    def open_corpus(
        self,
        sources: Sequence[str],
        tokeniser: TokeniserSettings | None = None,
        files: FileSettings | None = None,
    ) -> None:
        """Read files, folders or samples in the background, and make them the open corpus."""

        def read(job: Job) -> Corpus:
            from engine.corpus.loading import load_corpus

            return load_corpus(sources, tokeniser or TokeniserSettings(), files or FileSettings(), job)

        self._open(read)

    def open_text(self, text: str, name: str, tokeniser: TokeniserSettings | None = None) -> None:
        """Like `open_corpus`, for pasted text."""

        def read(job: Job) -> Corpus:
            from engine.corpus.loading import corpus_from_text

            return corpus_from_text(text, tokeniser or TokeniserSettings(), job, name)

        self._open(read)

    def train(self, kind: str, settings: Any = None, name: str = "") -> Run:
        """Queue a run on `dataset`."""
        settings = settings or KINDS[kind].settings_class()
        name = name or default_name(kind, settings)
        run = Run(name, kind, settings, RunStatus.QUEUED, len(self.runs), self.hold_out)
        self.runs.append(run)
        self.runs_changed.emit()
        self._train_next()
        return run

    def train_all(self) -> None:
        for kind, values in SIX_MODELS:
            self.train(kind, KINDS[kind].settings_class(**values))

    def add_model(self, model: Model, name: str = "", held_out: bool | None = None) -> Run:
        """Add a finished model, such as a mixture or an import. For `held_out`, see Run."""
        name = name or default_name(model.kind, model.settings)
        run = Run(name, model.kind, model.settings, RunStatus.READY, len(self.runs), held_out, model)
        run.record = model.record
        self.runs.append(run)
        self.runs_changed.emit()
        self.model_changed.emit(run)
        return run

    def watch(self, view: QWidget, runs: Iterable[Run]) -> None:
        """While `view` is visible and these runs train, keep their `model` fresh. Replaces its last wish."""
        self._watchers[view] = list(runs)

    def close(self, seconds: float = 10) -> bool:
        """End all work. Says whether it ended within this time."""
        self._timer.stop()
        self._training.cancel()
        self.opening.cancel()
        self.preferences.flush()
        return cancel_jobs(seconds)

    def _open(self, read: Callable[[Job], Corpus]) -> None:
        def work(job: Job) -> tuple[Corpus, Dataset]:
            corpus = read(job)
            return corpus, default_split(corpus)

        def opened(result: tuple[Corpus, Dataset]) -> None:
            self._training.cancel()
            self.corpus, self.split = result
            self._whole, self.runs, self.word, self.corpus_id = whole(self.corpus), [], "", self.corpus.name
            self.corpus_changed.emit()
            self.runs_changed.emit()

        self.opening.start(work, opened)

    def _train_next(self) -> None:
        run = next((run for run in self.runs if run.status is RunStatus.QUEUED), None)
        if run is None or self._training.running:
            return
        dataset = self.dataset_of(run)

        def ended(result: Any) -> None:
            run.job = None
            if isinstance(result, Exception):
                run.status, run.problem = RunStatus.FAILED, describe_error(result)
                self.report_error(result)
            else:
                run.status, run.model, run.record = RunStatus.READY, result, result.record
                self.model_changed.emit(run)
            self.runs_changed.emit()
            self._train_next()

        self._training.start(
            lambda job: train_model(run.kind, dataset, run.settings, job), ended, on_error=ended
        )
        run.status, run.job = RunStatus.TRAINING, self._training.job
        self._timer.start()
        self.runs_changed.emit()

    def _poll(self) -> None:
        self._watchers = {view: runs for view, runs in self._watchers.items() if isValid(view)}
        for run in [run for run in self.runs if run.job]:
            run.record = run.job.partial or run.record
            self.run_progressed.emit(run)
            if run.job.snapshot and run.job.snapshot is not run.model:
                run.model = run.job.snapshot
                self.model_changed.emit(run)
            watched = any(view.isVisible() and run in runs for view, runs in self._watchers.items())
            if watched and time.monotonic() > self._asked + 0.5:
                self._asked = time.monotonic()
                run.job.request_snapshot()
