"""Running a job from the window: workers publish, and a timer on the interface thread delivers."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from shiboken6 import isValid

from wordlab.runtime.jobs import Job, Status

_FIRST_POLL_MS, _SLOWEST_POLL_MS = 2, 40
_jobs: list[Job] = []  # started, and perhaps not yet finished
_stoppable: list["Task"] = []  # perhaps deleted since


def start_job(work: Callable[[Job], Any]) -> Job:
    """Start a job that `cancel_jobs` will reach."""
    _jobs[:] = [*running_jobs(), Job().start(work)]
    return _jobs[-1]


def running_jobs() -> list[Job]:
    _jobs[:] = [job for job in _jobs if not job.finished]
    return list(_jobs)


def stoppable_tasks() -> list["Task"]:
    _stoppable[:] = filter(isValid, _stoppable)
    return list(_stoppable)


def cancel_jobs(seconds: float) -> bool:
    """Cancel every job. Returns whether they all ended within this time."""
    deadline, jobs = time.monotonic() + seconds, running_jobs()
    for job in jobs:
        job.cancel()
    return all(job.wait(max(0, deadline - time.monotonic())) for job in jobs)


@dataclass(frozen=True)
class _Request:
    work: Callable[[Job], Any]
    on_result: Callable[[Any], object] | None
    on_partial: Callable[[Any], object] | None
    on_error: Callable[[Any], object] | None


class Task(QObject):
    """Runs one piece of background work at a time. Make one with `state.task(parent)`.

    A newer request supersedes the older: that is cancelled, delivers nothing more, and gives up its thread
    before the newer begins. Deleting the parent cancels the work. Work must not touch widgets.
    If `again` is given, the status bar lets the user stop the work, and then offers to call `again`.
    """

    progressed = Signal(object)  # wordlab.runtime.jobs.Progress
    running_changed = Signal(bool)
    stopped = Signal()  # by the user

    def __init__(
        self,
        parent: QObject,
        report_error: Callable[[Any], object],
        again: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(parent)
        self._report_error, self.again = report_error, again
        self.was_stopped = False  # and nothing has been asked for since
        self._request: _Request | None = None
        self._begun = False  # whether the worker belongs to the request
        self._delivered: tuple[object, object] = (None, None)  # progress, partial result
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.poll)
        self._worker: list[Job] = []  # at most one; a list, so that it can be reached once Qt's side is gone
        worker = self._worker
        self.destroyed.connect(lambda: worker[0].cancel() if worker else None)
        if again:
            _stoppable.append(self)

    @property
    def running(self) -> bool:
        return self._request is not None

    @property
    def job(self) -> Job | None:
        """The running request's job, to pause or stop."""
        return self._worker[0] if self._request and self._begun else None

    def start(
        self,
        work: Callable[[Job], Any],
        on_result: Callable[[Any], object] | None = None,
        *,
        on_partial: Callable[[Any], object] | None = None,
        on_error: Callable[[Any], object] | None = None,
    ) -> None:
        """Run work(job). The callbacks run on the interface thread; an error is reported by default."""
        was_running, self.was_stopped = self.running, False
        for job in self._worker:
            job.cancel()
        self._request, self._begun = _Request(work, on_result, on_partial, on_error), False
        self._begin_if_free(self._request)
        self._timer.start(_FIRST_POLL_MS)
        if not was_running:
            self.running_changed.emit(True)

    def cancel(self) -> None:
        for job in self._worker:
            job.cancel()
        self.was_stopped = False
        self._end()

    def stop(self) -> None:
        """Cancel because the user pressed Stop."""
        if self.running:
            self.cancel()
            self.stopped.emit()
            self.was_stopped = True

    def _begin_if_free(self, request: _Request) -> None:
        if all(job.finished for job in self._worker):
            self._worker[:] = [start_job(request.work)]
            self._begun, self._delivered = True, (None, None)

    def _end(self) -> None:
        self._timer.stop()
        if self._request:
            self._request = None
            self.running_changed.emit(False)

    def poll(self) -> None:
        """Deliver whatever is new. The timer calls this."""
        request, job = self._request, self.job
        self._timer.setInterval(min(self._timer.interval() + 1, _SLOWEST_POLL_MS))
        if request is None:
            return
        if job is None:
            self._begin_if_free(request)
        elif not job.finished:
            (progress, partial), self._delivered = self._delivered, (job.progress, job.partial)
            if self._delivered[0] is not progress:
                self.progressed.emit(job.progress)
            if request.on_partial and self._delivered[1] is not partial:
                request.on_partial(self._delivered[1])
        else:
            self._worker.clear()
            self._end()
            if job.error:
                (request.on_error or self._report_error)(job.error)
            elif job.status is Status.DONE and request.on_result:
                request.on_result(job.result)


class Backlog(QObject):
    """Background work done in order, with none superseded: for reading and writing files."""

    def __init__(self, parent: QObject, report_error: Callable[[Any], object]) -> None:
        super().__init__(parent)
        self.task = Task(self, report_error)
        self._waiting: deque[_Request] = deque()
        self.task.running_changed.connect(self._begin_next)

    def add(
        self,
        work: Callable[[Job], Any],
        on_result: Callable[[Any], object] | None = None,
        on_error: Callable[[Any], object] | None = None,
    ) -> None:
        self._waiting.append(_Request(work, on_result, None, on_error))
        self._begin_next()

    def cancel(self) -> None:
        self._waiting.clear()
        self.task.cancel()

    def finish(self) -> None:
        """Block until all of it is done and delivered."""
        while self.task.running:
            time.sleep(0.002)
            self.task.poll()

    def _begin_next(self) -> None:
        if self._waiting and not self.task.running:
            request = self._waiting.popleft()
            self.task.start(request.work, request.on_result, on_error=request.on_error)
