"""What all the views share. They read it, call its actions and follow its signals, on the window's thread."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from engine.corpus.corpus import Corpus
from engine.corpus.dataset import Dataset
from engine.corpus.settings import FileSettings, TokeniserSettings
from engine.jobs import Job
from engine.messages import WordlabError, describe_error, tr
from engine.models.base import Model
from engine.models.kinds import KINDS
from engine.storage.workspace import CorpusEntry, Workspace, default_folder
from engine.storage.workspace_corpus import SplitCorpus
from engine.storage.workspace_run import StoredRun
from gui.keeper import Keeper
from gui.preferences import Preferences
from gui.run import NO_CORPUS, SIX_MODELS, Run, RunStatus, default_name, unused_colour, unused_name
from gui.tasks import Backlog, Task, cancel_jobs
from gui.trainer import Trainer


class State(QObject):
    corpus_changed = Signal()  # `corpus`, `split` or `dataset` was replaced
    corpora_changed = Signal()
    runs_changed = Signal()  # a run came, went, was renamed or changed status
    model_changed = Signal(object)  # this Run's `model` was replaced, by a snapshot or the finished model
    run_progressed = Signal(object)  # this Run's `record` or `job.progress` moved on
    run_selected = Signal()
    word_selected = Signal(str)
    tab_requested = Signal(str)
    open_requested = Signal(list)  # the user wants the Open dialog, with these sources
    error_reported = Signal(str)
    notified = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.folder = default_folder()  # the workspace; views may keep files of their own here
        with suppress(OSError):  # the first save will say so
            self.folder.mkdir(parents=True, exist_ok=True)
        self.preferences = Preferences(self.folder / "preferences.ini")
        self.corpora: list[CorpusEntry] = []  # all that the workspace holds
        self.hold_out: bool = self.preferences.get("hold_out", True)
        self.selected_run: Run | None = None  # in the sidebar
        self.word = ""  # the selected word
        self.kept: dict[str, dict[str, Any]] = {}  # what views carry over when the window is rebuilt
        self.opening = self.task(self)
        self.transfers = Backlog(self, self.report_error)  # imports and exports
        self._workspace = Workspace(self.folder)
        self._text: SplitCorpus | None = None
        self._runs: list[Run] = []  # the open corpus's, and any other's that are in training or unsaved
        self._keeper = Keeper(self, self._workspace, self.report_error)
        self._keeper.run_changed.connect(self.runs_changed)
        self._keeper.loaded.connect(self.model_changed)
        self.trainer = Trainer(self, self._keeper, self.report_error)
        self.trainer.status_changed.connect(self.runs_changed)
        self.trainer.model_changed.connect(self.model_changed)
        self.trainer.progressed.connect(self.run_progressed)
        self.trainer.began.connect(self._follow_training)

    # The open corpus.

    @property
    def corpus(self) -> Corpus | None:
        return self._text.corpus if self._text else None

    @property
    def corpus_id(self) -> str:
        """The same in every session."""
        return self._text.id if self._text else NO_CORPUS

    @property
    def split(self) -> Dataset | None:
        """The default split. Its `test` scores the models."""
        return self._text.split if self._text else None

    @property
    def dataset(self) -> Dataset | None:
        """What the next run will train on."""
        return self._text.dataset(self.hold_out) if self._text else None

    def set_hold_out(self, hold_out: bool) -> None:
        self.hold_out = hold_out
        self.preferences.set("hold_out", hold_out)
        self.corpus_changed.emit()

    def open_corpus(
        self,
        sources: Sequence[str],
        tokeniser: TokeniserSettings | None = None,
        files: FileSettings | None = None,
    ) -> None:
        """Read files, folders or samples in the background, and make them the open corpus."""

        def read(job: Job) -> SplitCorpus:
            from engine.corpus.loading import load_corpus

            job.report(tr("Reading the text"))
            return SplitCorpus.of(
                load_corpus(sources, tokeniser or TokeniserSettings(), files or FileSettings(), job)
            )

        self._open(read, fresh=True)
        if len(sources) == 1 and Path(sources[0]).exists():
            self.preferences.remember_file(Path(sources[0]))

    def open_text(self, text: str, name: str, tokeniser: TokeniserSettings | None = None) -> None:
        """Like `open_corpus`, for pasted text."""

        def read(job: Job) -> SplitCorpus:
            from engine.corpus.loading import corpus_from_text

            return SplitCorpus.of(corpus_from_text(text, tokeniser or TokeniserSettings(), job, name))

        self._open(read, fresh=True)

    def switch_corpus(self, corpus_id: str) -> None:
        """Open a corpus of the workspace. Any run of the last one goes on training."""
        in_memory = next((run.text for run in self._runs if run.corpus_id == corpus_id), None)

        def read(job: Job) -> SplitCorpus | None:
            return None if corpus_id == NO_CORPUS else in_memory or self._workspace.load_corpus(corpus_id)

        self._open(read, fresh=False)

    def delete_corpus(self) -> None:
        """Delete the open corpus and its runs from the workspace, and open another."""
        corpus_id = self.corpus_id
        for run in self.runs:
            self.trainer.abandon(run)
            self._runs.remove(run)
        self._keeper.writes.add(lambda job: self._workspace.delete_corpus(corpus_id))
        self.corpora = [entry for entry in self.corpora if entry.id != corpus_id]
        self._show(None, [])
        self.switch_corpus(self.corpora[0].id if self.corpora else NO_CORPUS)

    def restore(self) -> bool:
        """Reopen the last session's corpus. False if there was no last session."""
        last = self.preferences.get("corpus", "")
        if last:
            self.switch_corpus(last if self._workspace.has_corpus(last) else NO_CORPUS)
        self._keeper.writes.add(lambda job: self._workspace.corpora(), self._listed)
        self._keeper.writes.add(lambda job: self._workspace.sweep())
        return bool(last)

    # Its runs.

    @property
    def runs(self) -> list[Run]:
        """Oldest first."""
        return [run for run in self._runs if run.corpus_id == self.corpus_id]

    def ready_runs(self, protocol: type = Model) -> list[Run]:
        """The runs with a finished model that is a LanguageModel, an EmbeddingModel or any Model."""
        return [run for run in self.runs if run.status is RunStatus.READY and run.is_a(protocol)]

    def unsaved_runs(self) -> list[Run]:
        """The finished runs, of any corpus, that the workspace could not take."""
        return [run for run in self._runs if run.unsaved and run.problem and not run.saved_elsewhere]

    def dataset_of(self, run: Run) -> Dataset | None:
        """What a run was trained on. None for a model from elsewhere."""
        return run.dataset

    def train(self, kind: str, settings: Any = None, name: str = "") -> Run:
        """Queue a run on `dataset`."""
        run = self._new_run(kind, settings or KINDS[kind].settings_class(), name, self.hold_out)
        self.trainer.add(run)
        return run

    def train_all(self) -> None:
        """Queue each of the six models, with its defaults, that `dataset` lacks. A stopped one continues."""
        if not (dataset := self.dataset):
            return
        for kind, values in SIX_MODELS:
            settings = KINDS[kind].settings_class(**values)
            alike = [run for run in self.runs if run.was_set_up_as(settings, dataset)]
            if any(run.active or run.record.completed >= 1 for run in alike):
                continue
            stopped = next((run for run in alike if run.can_train_further), None)
            self.train_further(stopped) if stopped else self.train(kind, settings)
        if not any(run.active for run in self.runs):
            self.notify(tr("All six models are here already. The Train tab trains others."))

    def add_model(self, model: Model, name: str = "", held_out: bool | None = None) -> Run:
        """Add a finished model, such as a mixture or an import. For `held_out`, see Run."""
        run = self._new_run(model.kind, model.settings, name, held_out)
        run.model, run.record = model, model.record
        self._keeper.save(run, model)
        self.runs_changed.emit()
        self.model_changed.emit(run)
        return run

    def train_further(self, run: Run) -> Run:
        """Finish a stopped run's plan. A finished model is left as it is, and a copy trains once more."""
        if run.record.completed >= 1:
            earlier, run = run, self._new_run(run.kind, run.settings, run.name, run.held_out)
            run.model, run.record = earlier.model, earlier.record
        self.trainer.add(run)
        return run

    def rename(self, run: Run, name: str) -> None:
        if name.strip():
            run.name = unused_name(name.strip(), [other for other in self.runs if other is not run])
            self._keeper.save_label(run)
            self.runs_changed.emit()

    def stop(self, run: Run) -> None:
        """End a run early and keep its model, or take it off the queue."""
        if run is self.trainer.current:
            self.trainer.stop()
        elif run.model is None or run.record.completed >= 1:
            self.delete(run)
        else:
            self.trainer.abandon(run)
            run.status = RunStatus.READY
            self.runs_changed.emit()

    def delete(self, run: Run) -> None:
        if run in self._runs:
            self.trainer.abandon(run)
            self._runs.remove(run)
            self._keeper.delete(run)
            if run is self.selected_run:
                self.select_run(self.runs[-1] if self.runs else None)
            self.runs_changed.emit()

    def watch(self, view: QWidget, runs: Iterable[Run]) -> None:
        """While `view` is visible and these runs train, keep their `model` fresh. Replaces its last wish."""
        self.trainer.watch(view, runs)

    # The window.

    def select_run(self, run: Run | None) -> None:
        if run is not self.selected_run:
            self.selected_run = run
            self.run_selected.emit()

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

    def notify(self, message: str) -> None:
        """A passing message in the status bar."""
        self.notified.emit(message)

    # Background work.

    def task(self, parent: QObject) -> Task:
        """A slot for background work, whose errors are reported and whose progress the status bar shows."""
        return Task(parent, self.report_error)

    def write_file(self, path: Path, write: Callable[[Job], object]) -> None:
        """Run `write` in the background, and say how it went. Closing the window waits for it."""

        def work(job: Job) -> None:
            job.report(tr("Saving {name}", name=path.name))
            write(job)

        self.transfers.add(work, lambda _: self.notify(tr("Saved {path}", path=path)))

    def close(self, seconds: float = 10) -> bool:
        """Finish saving, and cancel all other work. Says whether that ended within this time."""
        self.opening.cancel()
        self._keeper.reads.cancel()
        self.trainer.close()
        self.transfers.finish()
        self._keeper.writes.finish()
        self.preferences.flush()
        return cancel_jobs(seconds)

    def _follow_training(self, run: Run) -> None:
        if run in self.runs:
            self.select_run(run)

    def _new_run(self, kind: str, settings: Any, name: str, held_out: bool | None) -> Run:
        name = unused_name(name or default_name(kind, settings), self.runs)
        run = Run(
            name,
            kind,
            settings,
            RunStatus.READY,
            self._text,
            unused_colour(kind, settings, self.runs),
            held_out,
        )
        self._runs.append(run)
        return run

    def _open(self, read: Callable[[Job], SplitCorpus | None], fresh: bool) -> None:
        def work(job: Job) -> tuple[SplitCorpus | None, list[StoredRun], list[str]]:
            text = read(job)
            return text, *self._workspace.runs(text.id if text else NO_CORPUS)

        def opened(result: tuple[SplitCorpus | None, list[StoredRun], list[str]]) -> None:
            text, stored, problems = result
            if text:
                text = next((run.text for run in self._runs if run.corpus_id == text.id), text)
            if text and fresh:
                self._keeper.save_corpus(text)
            self._show(text, stored)
            for problem in problems:
                self.report_error(problem)

        self.opening.start(work, opened)

    def _show(self, text: SplitCorpus | None, stored: list[StoredRun]) -> None:
        self._keeper.reads.cancel()
        self._text = text
        self.preferences.set("corpus", self.corpus_id)
        self._runs = [
            run for run in self._runs if run.active or run.unsaved or run.corpus_id == self.corpus_id
        ]
        known = {run.id for run in self.runs}
        self._runs += [Run.from_stored(run, text) for run in stored if run.id not in known]
        self._runs.sort(key=lambda run: run.created)
        for run in self.runs:
            if run.status is RunStatus.LOADING:
                self._keeper.load(run)
        self.selected_run, self.word = self.runs[-1] if self.runs else None, ""
        self._listed(([CorpusEntry.of(text)] if text else [], []))
        self.corpus_changed.emit()
        self.runs_changed.emit()
        self.run_selected.emit()
        self.word_selected.emit("")

    def _listed(self, result: tuple[list[CorpusEntry], list[str]]) -> None:
        entries, problems = result
        self.corpora = sorted({*self.corpora, *entries}, key=lambda entry: (entry.name.casefold(), entry.id))
        self.corpora_changed.emit()
        for problem in problems:
            self.report_error(problem)
