"""The corpora and runs that are in memory, and how they come from and go to the workspace."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from wordlab.corpus.corpus import Corpus
from wordlab.corpus.dataset import Dataset
from wordlab.corpus.settings import FileSettings, TokeniserSettings
from wordlab.messages import describe_error, tr
from wordlab.runtime.jobs import Job
from wordlab.storage.workspace.corpus_file import SplitCorpus
from wordlab.storage.workspace.folder import NO_CORPUS, CorpusEntry, Workspace, default_folder
from wordlab.storage.workspace.run_file import StoredRun
from wordlab_gui.app.preferences import Preferences
from wordlab_gui.state.autosave import Autosave
from wordlab_gui.state.draft import Draft
from wordlab_gui.state.reading import Reading
from wordlab_gui.state.run import Run, RunStatus
from wordlab_gui.state.run_store import RunStore
from wordlab_gui.state.saved_queue import describe_queue, read_queue
from wordlab_gui.state.tasks import Backlog, Task, cancel_jobs
from wordlab_gui.state.training_queue import TrainingQueue


class Library(QObject):
    """The half of the state that deals with the workspace. Views use it through `State`."""

    corpus_changed = Signal()  # `corpus`, `split` or `dataset` was replaced
    corpus_opened = Signal()  # after the other signals have told of another corpus and its runs
    corpora_changed = Signal()
    runs_changed = Signal()  # a run came, went, was renamed or changed status
    model_changed = Signal(object)  # this Run's `model` was replaced, by a snapshot or the finished model
    reading_requested = Signal(object)  # the user wants the Open dialog, filled in with this Reading
    error_reported = Signal(str)
    released = Signal()  # a model or a corpus is no longer wanted in memory
    rebuilding = Signal()  # the views are about to be deleted, and made again

    def __init__(self) -> None:
        super().__init__()
        self.folder = default_folder()  # the workspace; views may keep files of their own here
        self._workspace = Workspace(self.folder)  # first, since it makes the folder
        self.preferences = Preferences(self.folder / "preferences.ini")
        self.draft = Draft(self.folder)
        self.autosave = Autosave(self, self.draft, self.report_error)
        self.corpora: list[CorpusEntry] = []  # all that the workspace holds
        self.opening = self.task(self)
        self.imports = Backlog(self, self.report_error)  # closing cancels these
        self.transfers = Backlog(self, self.report_error)  # writes to files, for which closing waits
        self._text: SplitCorpus | None = None
        self._runs: list[Run] = []  # the open corpus's, and any other's that are in training or unsaved
        self._store = RunStore(self, self._workspace, self.report_error)
        self._store.run_changed.connect(self.runs_changed)
        self._store.loaded.connect(self.model_changed)
        self._store.deleted.connect(self.released)
        self.training_queue = TrainingQueue(self, self._store, self.report_error)
        self.training_queue.status_changed.connect(self.runs_changed)
        self.training_queue.model_changed.connect(self.model_changed)
        self._queue_key = f"queue/{self.draft.number}"  # windows that are open together each have their own
        self.last_queue: list[dict] = self.preferences.get(self._queue_key, [])  # until it is taken up
        self._requeuing, self._closed = self.task(self), False
        self.runs_changed.connect(self._remember_queue)

    @property
    def text(self) -> SplitCorpus | None:
        """The open corpus, with its split."""
        return self._text

    @property
    def corpus(self) -> Corpus | None:
        return self._text.corpus if self._text else None

    @property
    def corpus_id(self) -> str:
        """An id that stays the same between launches."""
        return self._text.id if self._text else NO_CORPUS

    @property
    def split(self) -> Dataset | None:
        """The default split into training, validation and test sets."""
        return self._text.split if self._text else None

    @property
    def runs(self) -> list[Run]:
        """The open corpus's, oldest first."""
        return [run for run in self._runs if run.corpus_id == self.corpus_id]

    def open_corpus(
        self,
        sources: Sequence[str],
        tokeniser: TokeniserSettings | None = None,
        files: FileSettings | None = None,
    ) -> None:
        """Read files, folders or samples in the background, and make them the open corpus."""
        self.read(Reading(tuple(sources), tokeniser or TokeniserSettings(), files or FileSettings()))

    def open_text(self, text: str, name: str, tokeniser: TokeniserSettings | None = None) -> None:
        """Like `open_corpus`, for pasted text."""
        self.read(Reading(tokeniser=tokeniser or TokeniserSettings(), text=text), name)

    def read(self, reading: Reading, name: str = "") -> None:
        """A corpus that is read again keeps its name and groups. The earlier one stays if it has models."""
        earlier = self.corpus if reading.earlier == self.corpus_id else None

        def read(job: Job) -> SplitCorpus:
            from wordlab.corpus.loading import corpus_from_text, corpus_name, load_corpus

            job.report(tr("Reading the text"))
            if reading.sources:
                corpus = load_corpus(reading.sources, reading.tokeniser, reading.files, job)
            else:
                corpus = corpus_from_text(reading.text, reading.tokeniser, job, name)
            if earlier and not (earlier.sources and earlier.name == corpus_name(earlier.sources)):
                corpus = replace(corpus, name=earlier.name)
            text = self._workspace.split(corpus)
            if earlier and earlier.documents and (documents := text.corpus.documents):
                documents.groups = tuple(
                    group
                    for group in earlier.documents.groups
                    if all(condition.field in documents.fields for condition in group.conditions)
                )
            return text

        self._open(read, fresh=True, earlier=earlier)
        paths = [Path(source).absolute() for source in reading.sources]
        if any(path.exists() for path in paths):
            sources = [str(p) if p.exists() else s for p, s in zip(paths, reading.sources, strict=True)]
            self.preferences.remember(replace(reading, sources=tuple(sources)).to_dict())

    def ask_to_read_again(self, user_words: Sequence[str] = ()) -> None:
        """Show the Open dialog with the open corpus's sources and options, and these words added."""
        if self.corpus:
            reading = Reading.of(self.corpus, self.corpus_id)
            words = tuple(dict.fromkeys([*reading.tokeniser.user_words, *user_words]))
            self.reading_requested.emit(
                replace(reading, tokeniser=replace(reading.tokeniser, user_words=words))
            )

    def rename_corpus(self, name: str) -> None:
        if not (self._text and (name := " ".join(name.split()))):
            return
        text = self._text = replace(self._text, corpus=replace(self._text.corpus, name=name))
        for run in self.runs:
            run.text = text
        self._store.writes.add(lambda job: self._workspace.rename_corpus(text.id, name))
        self._listed(([CorpusEntry.of(text)], []))
        self.corpus_changed.emit()

    def switch_corpus(self, corpus_id: str) -> None:
        """Open a corpus of the workspace. Any run of the last one goes on training."""
        in_memory = next((run.text for run in self._runs if run.corpus_id == corpus_id), None)

        def read(job: Job) -> SplitCorpus | None:
            return None if corpus_id == NO_CORPUS else in_memory or self._workspace.load_corpus(corpus_id)

        self._open(read, fresh=False)

    def delete_corpus(self, corpus_id: str) -> None:
        """Delete a corpus and its runs from the workspace. If it is the open one, open another."""
        for run in [run for run in self._runs if run.corpus_id == corpus_id]:
            self.training_queue.abandon(run)
            self._runs.remove(run)
        self.released.emit()
        self._store.writes.add(lambda job: self._workspace.delete_corpus(corpus_id))
        self.corpora = [entry for entry in self.corpora if entry.id != corpus_id]
        if corpus_id == self.corpus_id:
            self._show(None, [])
            self.switch_corpus(self.corpora[0].id if self.corpora else NO_CORPUS)
        else:
            self.corpora_changed.emit()

    def restore(self) -> bool:
        """Reopen the corpus that was open last. Returns False if there was none."""
        last = self.preferences.get("corpus", "")
        if last:
            self.switch_corpus(last if self._workspace.has_corpus(last) else NO_CORPUS)
        self._store.writes.add(lambda job: self._workspace.corpora(), self._listed)
        self._store.writes.add(lambda job: self._workspace.sweep())
        return bool(last)

    def unsaved_runs(self) -> list[Run]:
        """The finished runs, of any corpus, that the workspace could not take. Waits for saves under way."""
        self._store.writes.finish()
        return [run for run in self._runs if run.unsaved and run.problem and not run.saved_elsewhere]

    def save_everything(self) -> None:
        """Return once all is on disk that can be. Training waits until the queue is resumed."""
        self.autosave.finish()
        self.training_queue.hold()
        self._store.writes.finish()
        for run in self._runs:  # those whose save failed, and copies that wait to be trained further
            path = self._workspace.model_path(run.corpus_id, run.id)
            if run.model and (run.unsaved or (run.active and not path.exists())):
                self._store.save(run, run.model)
        self._store.writes.finish()
        self._remember_queue()
        self.preferences.flush()
        self.transfers.finish()

    def task(self, parent: QObject, again: Callable[[], object] | None = None) -> Task:
        """Make a Task, whose errors are reported and whose progress the status bar shows."""
        return Task(parent, self.report_error, again)

    def report_error(self, error: BaseException | str) -> None:
        self.error_reported.emit(error if isinstance(error, str) else describe_error(error))

    def close(self, seconds: float = 10) -> bool:
        """Finish saving, and cancel all other work. Returns whether that ended within this time."""
        self.opening.cancel()
        self.imports.cancel()
        self._store.reads.cancel()
        self._requeuing.cancel()
        if not self._closed:
            self.save_everything()
        self._closed = True
        self.training_queue.close()
        self.autosave.close()
        self.draft.release()
        return cancel_jobs(seconds)

    def _open(
        self, read: Callable[[Job], SplitCorpus | None], fresh: bool, earlier: Corpus | None = None
    ) -> None:
        def work(job: Job) -> tuple[SplitCorpus | None, list[StoredRun]]:
            text = read(job)
            for each in (text.corpus, text.split) if text else ():
                each.vocabulary.find("")  # builds its index, which the window's thread should not
            return text, self._workspace.listed_runs(text.id if text else NO_CORPUS)

        def opened(result: tuple[SplitCorpus | None, list[StoredRun]]) -> None:
            text, stored = result
            if text and (runs := [run for run in self._runs if run.corpus_id == text.id]):
                known = runs[0].text or text
                text = replace(known, corpus=text.corpus) if fresh else known
                for run in runs:
                    run.text = text
            if text and fresh:
                self._store.save_corpus(text)
            if text and earlier and earlier is self.corpus and not self.runs:
                self._give_way(earlier, text)
            self._show(text, stored)

        self.opening.start(work, opened)

    def _give_way(self, corpus: Corpus, text: SplitCorpus) -> None:
        """Delete the open corpus, once a new reading of all its files is safely saved."""
        earlier, later = self.corpus_id, text.id
        before, after = ({file.name for file in each.files if file.tokens} for each in (corpus, text.corpus))
        if earlier == later or not corpus.documents or not before <= after:
            return

        def delete(job: Job) -> None:
            if self._workspace.has_corpus(later) and not self._workspace.listed_runs(earlier):
                self._workspace.delete_corpus(earlier)

        self._store.writes.add(delete)
        self.corpora = [entry for entry in self.corpora if entry.id != earlier]

    def _show(self, text: SplitCorpus | None, stored: list[StoredRun]) -> None:
        self._store.reads.cancel()
        if self._text:
            self.released.emit()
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
                self._store.load(run)
        self._listed(([CorpusEntry.of(text)] if text else [], []))
        self.corpus_changed.emit()
        self.runs_changed.emit()
        self.corpus_opened.emit()
        if entries := self.last_queue:
            self._requeuing.start(lambda job: read_queue(entries, self._workspace, text), self._requeue)

    def _remember_queue(self) -> None:
        if not self._closed:
            self.preferences.set(
                self._queue_key, self.last_queue + describe_queue(self.training_queue.unfinished())
            )

    def _requeue(self, runs: list[Run]) -> None:
        self.last_queue = []
        for saved in runs:
            run = next((run for run in self._runs if run.id == saved.id), saved)
            if run is saved:
                self._runs.append(run)
            elif run.active:  # the user was quicker
                continue
            run.model, run.log = saved.model, saved.log
            self.training_queue.add(run)
        self._runs.sort(key=lambda run: run.created)
        self.runs_changed.emit()

    def _listed(self, result: tuple[list[CorpusEntry], list[str]]) -> None:
        entries, problems = result
        by_id = {entry.id: entry for entry in (*self.corpora, *entries)}
        self.corpora = sorted(by_id.values(), key=lambda entry: (entry.name.casefold(), entry.id))
        self.corpora_changed.emit()
        for problem in problems:
            self.report_error(problem)
