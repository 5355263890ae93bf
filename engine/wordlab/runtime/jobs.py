"""The one protocol for long work: progress, partial results, snapshots, pause, stop, cancel and failure.

Work is a function that takes a `Job`. It reports to the job and calls `checkpoint` between chunks. The
owner calls `start`, then polls. To run work in the caller's own thread, pass it a fresh `Job()`.
"""

import logging
import threading
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Self

from wordlab.messages import WordlabError

logger = logging.getLogger(__name__)


class Cancelled(Exception):
    """Raised at a checkpoint to end a cancelled job."""


class Status(Enum):
    WAITING = auto()
    RUNNING = auto()
    PAUSED = auto()
    DONE = auto()
    FAILED = auto()
    CANCELLED = auto()


@dataclass(frozen=True)
class Progress:
    stage: str = ""  # translated: "Epoch 3 of 5"
    fraction: float | None = None  # of the whole job; None while unknown
    words_per_second: float | None = None
    seconds_left: float | None = None


class Job:
    def __init__(self) -> None:
        self.progress = Progress()
        self.partial: Any = None  # the latest partial result; the worker replaces it, never alters it
        self.snapshot: Any = None  # the latest answer to `request_snapshot`
        self.result: Any = None
        self.error: BaseException | None = None  # its traceback is in a note, as text
        self.stopping = False  # asked to finish early with a usable result
        self.cancelled = False
        self._status = Status.WAITING
        self._paused = False
        self._snapshot_wanted = False
        self._changed = threading.Condition()
        self._ended = threading.Event()  # not Thread.join, which Ctrl-C leaves broken on Python 3.11
        self._origin = time.perf_counter()
        self._first_report: tuple[float, float, int] | None = None  # seconds, fraction, words

    # The owner's side.

    def start(self, work: Callable[[Self], Any]) -> Self:
        self._status = Status.RUNNING
        self._origin = time.perf_counter()
        threading.Thread(target=self._run, args=([work],), name="wordlab-job", daemon=True).start()
        return self

    @property
    def status(self) -> Status:
        return Status.PAUSED if self._paused and self._status is Status.RUNNING else self._status

    @property
    def finished(self) -> bool:
        return self._status in (Status.DONE, Status.FAILED, Status.CANCELLED)

    def pause(self) -> None:
        self._signal(_paused=True)

    def resume(self) -> None:
        self._signal(_paused=False)

    def stop(self) -> None:
        """Finish early and keep the result so far."""
        self._signal(stopping=True, _paused=False)

    def cancel(self) -> None:
        """Finish early and keep nothing."""
        self._signal(cancelled=True, _paused=False)

    def request_snapshot(self) -> None:
        """Have `snapshot` replaced at the next checkpoint, even while paused."""
        self._signal(_snapshot_wanted=True)

    def wait(self, seconds: float | None = None) -> bool:
        """Whether the job has finished, after waiting at most this long."""
        if self._status is not Status.WAITING:
            self._ended.wait(seconds)
        return self.finished

    # The worker's side.

    @property
    def seconds(self) -> float:
        """Time since the start, pauses left out."""
        return time.perf_counter() - self._origin

    def report(self, stage: str, fraction: float | None = None, words: int = 0) -> None:
        """Publish progress. Speed and time left are measured from the first report of a fraction."""
        now, speed, seconds_left = self.seconds, None, None
        if fraction is None:
            self._first_report = None
        elif self._first_report is None or fraction <= self._first_report[1]:
            self._first_report = (now, fraction, words)
        else:
            then, first_fraction, first_words = self._first_report
            seconds_left = (now - then) * (1 - fraction) / (fraction - first_fraction)
            speed = (words - first_words) / (now - then) if words and now > then else None
        self.progress = Progress(stage, fraction, speed, seconds_left)

    def checkpoint(self, take_snapshot: Callable[[], Any] | None = None) -> None:
        """Between chunks, from one thread: serve a wanted snapshot, wait out a pause, or raise Cancelled."""
        while True:
            if self.cancelled:
                raise Cancelled
            if take_snapshot and self._snapshot_wanted:
                self._snapshot_wanted = False
                self.snapshot = take_snapshot()
            with self._changed:
                if not self._paused and not self.cancelled:
                    return
                if self._paused and not (take_snapshot and self._snapshot_wanted):
                    began = time.perf_counter()
                    self._changed.wait()
                    self._origin += time.perf_counter() - began

    def _signal(self, **flags: bool) -> None:
        with self._changed:
            vars(self).update(flags)
            self._changed.notify_all()

    def _run(self, work: list[Callable[[Self], Any]]) -> None:
        """Run the work. It is passed in a list, so that no reference to it remains when the job ends."""
        status = Status.FAILED
        try:
            self.result = work.pop()(self)
            status = Status.CANCELLED if self.cancelled else Status.DONE
        except Cancelled as error:
            status = Status.CANCELLED
            _drop_frames(error)
        except BaseException as error:
            self.error = error
            error.add_note("In a job:\n" + "".join(traceback.format_exception(error)))
            _drop_frames(error)
            if not isinstance(error, WordlabError | OSError | MemoryError):
                logger.error("A job failed. %s", error.__notes__[-1])
        finally:
            self._status = status
            self._ended.set()


def _drop_frames(error: BaseException) -> None:
    """A traceback holds the work's arrays and the job, in a cycle that only the collector could free."""
    chain = [error]
    for each in chain:
        each.__traceback__ = None
        linked = (each.__cause__, each.__context__)
        chain += [other for other in linked if other is not None and other not in chain]
