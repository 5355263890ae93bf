"""What all the views share. They read it, call its actions and follow its signals, on the window's thread."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal

from wordlab.analysis.evidence.word_query import query_for
from wordlab.corpus.dataset import Dataset
from wordlab.corpus.fields import Group
from wordlab.corpus.subcorpus import group_corpus
from wordlab.messages import WordlabError, tr
from wordlab.models.base import Model
from wordlab.models.kinds import KINDS
from wordlab.runtime.jobs import Job
from wordlab.settings import Settings
from wordlab_gui.state.library import Library
from wordlab_gui.state.run import SIX_MODELS, Run, RunStatus, unused_colour, unused_name
from wordlab_gui.state.selection import Selection
from wordlab_gui.state.training_queue import Watcher


class State(Library):
    """`Library` has the open corpus, its runs, and the signals for those."""

    run_progressed = Signal(object)  # this Run's `log` or `job.progress` moved on
    run_selected = Signal()
    word_selected = Signal(str)
    tab_requested = Signal(str)
    open_requested = Signal(list)  # the user wants the Open dialog, with these sources
    notified = Signal(str)
    groups_changed = Signal()  # the open corpus's groups or fields
    concordance_requested = Signal(str, object)  # a query, and a Group or None

    def __init__(self) -> None:
        super().__init__()
        self.selection = Selection(self)
        self.word = ""  # the selected word
        self.kept: dict[str, dict[str, Any]] = {}  # what views carry over when the window is rebuilt
        self.training_queue.progressed.connect(self.run_progressed)
        self.selection.changed.connect(self.run_selected)
        self.corpus_changed.connect(self._make_colours_distinct)
        self.corpus_opened.connect(self._forget_word)

    # Runs.

    @property
    def dataset(self) -> Dataset | None:
        """What the next run will train on."""
        return self._text.dataset(self.hold_out) if self._text else None

    @property
    def hold_out(self) -> bool:
        """Whether new runs leave out the validation and test sets. It is saved for each corpus."""
        return self.preferences.get(f"held_out/{self.corpus_id}", True)

    def set_hold_out(self, hold_out: bool) -> None:
        self.preferences.set(f"held_out/{self.corpus_id}", hold_out)
        self.corpus_changed.emit()

    def ready_runs(self, protocol: type = Model) -> list[Run]:
        """The runs with a finished model that is a LanguageModel, an EmbeddingModel or any Model."""
        return [run for run in self.runs if run.status is RunStatus.READY and run.is_a(protocol)]

    def train(self, kind: str, settings: Settings | None = None, name: str = "") -> Run:
        """Queue a run on `dataset`."""
        run = self._new_run(kind, settings or KINDS[kind].settings_class(), name, self.hold_out)
        self.training_queue.add(run)
        return run

    def train_all(self) -> None:
        """Queue each of the six models, with its defaults, that `dataset` lacks. A stopped one continues."""
        if not (dataset := self.dataset):
            return
        for kind, values in SIX_MODELS:
            settings = KINDS[kind].settings_class(**values)
            alike = [run for run in self.runs if run.was_set_up_as(settings, dataset)]
            if any(run.active or run.log.completed >= 1 for run in alike):
                continue
            stopped = next((run for run in alike if run.can_train_further), None)
            if stopped:
                self.train_further(stopped)
            else:
                self.train(kind, settings)
        if not any(run.active for run in self.runs):
            self.notify(tr("All six models are here already. The Train tab trains others."))

    def add_model(self, model: Model, name: str = "", held_out: bool | None = None) -> Run:
        """Add a finished model, such as a mixture or an import. For `held_out`, see Run."""
        run = self._new_run(model.kind, model.settings, name, held_out)
        run.model, run.log = model, model.log
        self._store.save(run, model)
        self.runs_changed.emit()
        self.model_changed.emit(run)
        return run

    def replace_model(self, run: Run, model: Model) -> None:
        """Give a finished run another model, such as an import with other reading settings."""
        run.model = model
        self._store.save(run, model)
        self.runs_changed.emit()
        self.model_changed.emit(run)

    def train_further(self, run: Run) -> Run:
        """Finish a stopped run's plan. A finished model is left as it is, and a copy trains once more."""
        if run.log.completed >= 1:
            earlier, run = run, self._new_run(run.kind, run.settings, run.name, run.held_out)
            run.model, run.log = earlier.model, earlier.log
        self.training_queue.add(run)
        return run

    def rename(self, run: Run, name: str) -> None:
        if name.strip():
            run.name = unused_name(name.strip(), [other for other in self.runs if other is not run])
            self._store.save_label(run)
            self.runs_changed.emit()

    def stop(self, run: Run) -> None:
        """End a run early and keep its model, or take it off the queue."""
        if not run.active:  # it finished while its menu was open
            return
        if run is self.training_queue.current:
            self.training_queue.stop()
        elif run.model is None or run.log.completed >= 1:
            self.delete(run)
        else:
            self.training_queue.abandon(run)
            run.status = RunStatus.READY
            self.runs_changed.emit()

    def delete(self, run: Run) -> None:
        if run in self._runs:
            place = self.runs.index(run) if run in self.runs else 0
            self.training_queue.abandon(run)
            self._runs.remove(run)
            self._store.delete(run)
            if run is self.selected_run:
                self.selection.suggest(self.runs[min(place, len(self.runs) - 1)] if self.runs else None)
            self.runs_changed.emit()

    def watch(self, view: Watcher, runs: Iterable[Run]) -> None:
        """While `view` is visible and these runs train, keep their `model` fresh.

        A later call for the same view replaces its runs.
        """
        self.training_queue.watch(view, runs)

    # Documents.

    @property
    def groups(self) -> tuple[Group, ...]:
        return self.corpus.documents.groups if self.corpus and self.corpus.documents else ()

    @property
    def has_fields(self) -> bool:
        return bool(self.corpus and self.corpus.documents and self.corpus.documents.fields)

    def add_metadata(self, path: Path) -> None:
        """Add a table's columns to the open corpus's fields."""
        if not (text := self._text):
            return
        documents = text.corpus.require_documents()

        def work(job: Job) -> int:
            from wordlab.corpus.metadata import attach

            return attach(documents, str(path), job)

        def added(count: int) -> None:
            self._store.writes.add(lambda job: self._workspace.save_fields(text))
            self.groups_changed.emit()
            self.notify(
                tr(
                    "{name} has a row for {count:,} of {total:,} documents.",
                    name=path.name,
                    count=count,
                    total=len(documents),
                )
            )

        self.transfers.add(work, added)

    def open_group(self, group: Group) -> None:
        """Open a group of the open corpus as a corpus of its own."""
        if corpus := self.corpus:
            self._open(lambda job: self._workspace.split(group_corpus(corpus, group)), fresh=True)

    def save_group(self, group: Group | None, replaced: Group | None = None) -> None:
        """Add a group, change one, or with None delete one. It takes the place of any of its name."""
        if (text := self._text) and (documents := text.corpus.documents):
            groups = {
                each.name: each for each in (group if own == replaced else own for own in self.groups) if each
            }
            documents.groups = tuple((groups | ({group.name: group} if group else {})).values())
            self._store.writes.add(lambda job: self._workspace.save_fields(text))
            self.groups_changed.emit()

    def show_concordance(self, query: str, group: Group | None = None) -> None:
        """Show every line for a query, in a group or in all the documents."""
        self.show_tab("corpus")
        self.concordance_requested.emit(query, group)

    def show_lines(self, word: str, group: Group | None = None) -> None:
        """`show_concordance`, for a word of the vocabulary."""
        if self.corpus:
            self.show_concordance(query_for(word, self.corpus), group)

    # The window.

    @property
    def selected_run(self) -> Run | None:
        return self.selection.run

    def select_run(self, run: Run | None) -> None:
        """Make a run the selected one everywhere."""
        self.selection.choose(run)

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

    def write_file(self, path: Path, write: Callable[[Job], object]) -> None:
        """Run `write` in the background, and say how it went, with any tuple of notes that it returns."""

        def work(job: Job) -> str:
            job.report(tr("Saving {name}", name=path.name))
            notes = write(job)
            return " ".join([tr("Saved {path}.", path=path), *(notes if isinstance(notes, tuple) else ())])

        self.transfers.add(work, self.notify)

    def _make_colours_distinct(self) -> None:
        """Stored runs may share a colour, for example if two windows made them."""
        runs = self.runs
        for place, run in enumerate(runs):
            if any(run.colour_number == earlier.colour_number for earlier in runs[:place]):
                run.colour_number = unused_colour(run.kind, run.settings, runs)

    def _forget_word(self) -> None:
        self.select_word("")

    def _new_run(self, kind: str, settings: Settings, name: str, held_out: bool | None) -> Run:
        name = unused_name(name or KINDS[kind].title(settings), self.runs)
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
