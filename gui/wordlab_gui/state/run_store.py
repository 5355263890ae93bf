"""Keeping the runs in memory and the workspace in step, in the background."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from wordlab.messages import describe_error, tr
from wordlab.models.base import Model
from wordlab.models.training import same_vocabulary
from wordlab.runtime.jobs import Job
from wordlab.storage.model_file import load_model
from wordlab.storage.workspace.corpus_file import SplitCorpus
from wordlab.storage.workspace.folder import Workspace
from wordlab_gui.state.run import Run, RunStatus
from wordlab_gui.state.tasks import Backlog


class RunStore(QObject):
    """Writes happen in the order in which they were asked for, so a deletion is never undone by a save."""

    run_changed = Signal()
    loaded = Signal(object)  # a Run
    deleted = Signal()

    def __init__(
        self, parent: QObject, workspace: Workspace, report: Callable[[BaseException | str], None]
    ) -> None:
        super().__init__(parent)
        self._workspace, self._report = workspace, report
        self.writes = Backlog(self, report)
        self.reads = Backlog(self, report)

    def save_corpus(self, text: SplitCorpus) -> None:
        def failed(error: BaseException) -> None:
            message = tr(
                "The text is open, but could not be kept for next time. {reason}",
                reason=describe_error(error),
            )
            self._report(message)

        self.writes.add(lambda job: self._workspace.save_corpus(text), on_error=failed)

    def save(self, run: Run, model: Model) -> None:
        """Save a run's finished model, or a checkpoint."""
        label = run.label
        run.unsaved = True

        def write(job: Job) -> None:
            if run.text and not self._workspace.has_corpus(run.corpus_id):  # another instance deleted it
                self._workspace.save_corpus(run.text)
            self._workspace.save_run(run.corpus_id, run.id, label, model)

        def saved(_: None) -> None:
            run.unsaved = model is not run.model
            if run.problem:
                run.problem = ""
                self.run_changed.emit()

        def failed(error: BaseException) -> None:
            said = run.problem
            run.problem = tr(
                "“{name}” could not be saved in the workspace. It stays in memory: use File > Save model as. "
                "{reason}",
                name=run.name,
                reason=describe_error(error),
            )
            if not said:
                self._report(run.problem)
            self.run_changed.emit()

        self.writes.add(write, saved, failed)

    def save_label(self, run: Run) -> None:
        label = run.label
        self.writes.add(lambda job: self._workspace.save_label(run.corpus_id, run.id, label))

    def delete(self, run: Run) -> None:
        run.status = RunStatus.DELETED
        self.writes.add(lambda job: self._workspace.delete_run(run.corpus_id, run.id))
        self.deleted.emit()

    def load(self, run: Run) -> None:
        def read(job: Job) -> Model:
            job.report(tr("Loading {name}", name=run.name))
            path = self._workspace.model_path(run.corpus_id, run.id)
            model, own = load_model(path, mapped=True), run.dataset.vocabulary if run.dataset else None
            if own and run.declared.trainer and same_vocabulary(own, model.vocabulary):
                model.vocabulary = own  # one copy, and one index, for all the runs
            return model

        def loaded(model: Model) -> None:
            if run.status is not RunStatus.LOADING:
                return
            run.status, run.model, run.log = RunStatus.READY, model, model.log
            run.kind, run.settings = model.kind, model.settings  # in case it could not be read when listed
            self.loaded.emit(run)
            self.run_changed.emit()

        def failed(error: BaseException) -> None:
            if run.status is not RunStatus.LOADING:
                return
            run.status, run.problem = RunStatus.FAILED, describe_error(error)
            self._report(error)
            self.run_changed.emit()

        self.reads.add(read, loaded, failed)
