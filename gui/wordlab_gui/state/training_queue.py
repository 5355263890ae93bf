"""The training queue: one run at a time, with snapshots for live views and checkpoints against a crash."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Protocol

from PySide6.QtCore import QObject, QTimer, Signal
from shiboken6 import isValid

from wordlab.messages import describe_error, tr
from wordlab.models.base import Model
from wordlab.models.training import train_model
from wordlab.runtime.jobs import Job
from wordlab_gui.state.run import Run, RunStatus
from wordlab_gui.state.run_store import RunStore
from wordlab_gui.state.tasks import start_job

# Copying or saving a model takes time in proportion to its size, so a big one is asked for less often.
SNAPSHOT_SECONDS, _SNAPSHOT_BYTES_A_SECOND = 0.5, 30e6
CHECKPOINT_SECONDS, _CHECKPOINT_BYTES_A_SECOND = 30.0, 3e6


class Watcher(Protocol):
    """A view that shows runs while they train."""

    def isVisible(self) -> bool: ...


class TrainingQueue(QObject):
    status_changed = Signal()
    model_changed = Signal(object)  # a Run
    progressed = Signal(object)  # a Run
    began = Signal(object)  # a Run
    finished = Signal(object)  # a Run that now has its finished model

    def __init__(
        self, parent: QObject, store: RunStore, report: Callable[[BaseException | str], None]
    ) -> None:
        super().__init__(parent)
        self.current: Run | None = None
        self.waiting: list[Run] = []
        self._store, self._report = store, report
        self._watchers: dict[Watcher, list[Run]] = {}
        self._abandoned: Job | None = None
        self._snapshot_at = self._checkpoint_at = 0.0  # in job time, which excludes pauses
        self._checkpoint_wanted = False
        self._held: Job | None = None
        self._timer = QTimer(self, interval=50)
        self._timer.timeout.connect(self._poll)

    def add(self, run: Run) -> None:
        """Queue a run. One that has a model already is trained further."""
        run.status, run.problem = RunStatus.QUEUED, ""
        self.waiting.append(run)
        self._timer.start()
        self._begin_next()
        self.status_changed.emit()

    def set_paused(self, paused: bool) -> None:
        run = self.current
        if run and run.job and not run.job.stopping:
            run.job.pause() if paused else run.job.resume()
            if paused and run.declared.resumes:
                run.job.request_snapshot()  # so that views show exactly where it stands
            run.status = RunStatus.PAUSED if paused else RunStatus.TRAINING
            self.status_changed.emit()

    def stop(self) -> None:
        """End the current run early, and keep its model."""
        self.set_paused(False)
        if self.current and self.current.job:
            self.current.job.stop()

    def abandon(self, run: Run) -> None:
        """Take a run off the queue, or cancel it if it has begun."""
        if run in self.waiting:
            self.waiting.remove(run)
        elif run is self.current and run.job:
            run.job.cancel()
            self._abandoned, self._held, self.current, run.job = run.job, None, None, None

    def watch(self, view: Watcher, runs: Iterable[Run]) -> None:
        self._watchers = {view: runs for view, runs in self._watchers.items() if isValid(view)}
        self._watchers[view] = list(runs)

    def hold(self) -> None:
        """Pause the current run and save it as it stands, however long that takes. The process may end."""
        run = self.current
        if not (run and (job := run.job)) or job is self._held:
            return
        before, self._held = job.snapshot, job
        if job.stopping:
            job.wait()
        elif run.declared.resumes and job.partial:  # before that, it has learned nothing
            job.request_snapshot()
            job.pause()
            while job.snapshot is before and not job.wait(0.005):
                pass
        if job.finished:
            self._end(run, job)
            self.hold()  # the next has begun
        elif job.snapshot and run.declared.resumes:
            run.model = job.snapshot
            self._save_checkpoint(run, job.snapshot)
            self.model_changed.emit(run)

    def resume_after_hold(self) -> None:
        """After `hold`, if the process goes on after all."""
        if self.current and self._held and self.current.status is RunStatus.TRAINING:
            self._held.resume()
        self._held = None

    def unfinished(self) -> list[Run]:
        """What the next start should train.

        The current run counts only while it is held, since one that crashed the process would do so again.
        """
        run = self.current
        if run and run.job is self._held:
            paused = run.status is RunStatus.PAUSED
            done = run.job and run.job.snapshot and run.job.snapshot.log.completed >= 1
            if not (run.model and (paused or done)):
                return [run, *self.waiting]
        return list(self.waiting)

    def close(self) -> None:
        self._timer.stop()
        self.waiting.clear()
        if self.current:
            self.abandon(self.current)

    def _begin_next(self) -> None:
        if self._abandoned and self._abandoned.finished:
            self._abandoned = None  # it holds a snapshot
        if self.current or self._abandoned or not self.waiting:
            return
        run = self.current = self.waiting.pop(0)
        dataset, resume = run.dataset, run.model
        assert dataset
        settings = run.settings_in_use
        run.job = start_job(lambda job: train_model(run.kind, dataset, settings, job, resume))
        run.status = RunStatus.TRAINING
        self._snapshot_at, self._checkpoint_at, self._checkpoint_wanted = 0.0, 0.0, False
        self.status_changed.emit()
        self.began.emit(run)

    def _poll(self) -> None:
        run = self.current
        if run is None or run.job is None:
            self._begin_next()
            if not (self.current or self.waiting or self._abandoned):
                self._timer.stop()
        elif run.job.finished:
            self._end(run, run.job)
        else:
            run.log = run.job.partial or run.log
            self._take_snapshot(run, run.job)
            self.progressed.emit(run)

    def _take_snapshot(self, run: Run, job: Job) -> None:
        if (snapshot := job.snapshot) and snapshot is not run.model:
            run.model = snapshot
            if self._checkpoint_wanted:
                self._checkpoint_wanted = False
                self._save_checkpoint(run, snapshot)
            self.model_changed.emit(run)
        if run.status is RunStatus.PAUSED or not run.declared.resumes:
            return
        now, size = job.seconds, run.model.size_in_bytes if run.model else 0
        if now > self._checkpoint_at + max(CHECKPOINT_SECONDS, size / _CHECKPOINT_BYTES_A_SECOND):
            self._checkpoint_at, self._checkpoint_wanted = now, True
            job.request_snapshot()
        elif now > self._snapshot_at + max(SNAPSHOT_SECONDS, size / _SNAPSHOT_BYTES_A_SECOND) and any(
            run in runs and isValid(view) and view.isVisible() for view, runs in self._watchers.items()
        ):
            self._snapshot_at = now
            job.request_snapshot()

    def _save_checkpoint(self, run: Run, snapshot: Model) -> None:
        if run.text:
            snapshot.log = replace(snapshot.log, corpus=run.text.corpus.name)
        self._store.save(run, snapshot)

    def _end(self, run: Run, job: Job) -> None:
        self.current, self._held, run.job = None, None, None
        run.model = job.result or run.model
        if run.model is None:
            run.status = RunStatus.FAILED
            run.problem = (
                describe_error(job.error) if job.error else tr("It was stopped too soon to be of use.")
            )
        else:
            run.status, run.log = RunStatus.READY, run.model.log
            if run.name == run.declared.title(run.settings):  # a stopped 5-gram may be a 3-gram
                run.name = run.declared.title(run.model.settings)
            self._store.save(run, run.model)
            self.model_changed.emit(run)
        if job.error:
            self._report(job.error)
        self.status_changed.emit()
        if job.result:
            self.finished.emit(run)
        self._begin_next()
