"""Running a job in the foreground, with a progress bar for a terminal or a notebook."""

import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import TextIO, TypeVar

from wordlab.runtime.jobs import Cancelled, Job, Progress, Status

Result = TypeVar("Result")

_LOG_EVERY = 5  # seconds between lines of progress, where a line cannot be redrawn
_LINE_WIDTH, _BAR_WIDTH = 78, 16  # characters


def run_job(
    work: Callable[[Job], Result], job: Job | None = None, progress: bool = True, stoppable: bool = False
) -> Result:
    """Run work and wait for it. An interrupt cancels it or, if it is `stoppable`, first asks it to stop."""
    job, bar = job or Job(), _ProgressBar()
    try:
        job.start(work)
        while True:
            try:
                if job.wait(0.2):  # Windows notices Ctrl-C only between waits
                    break
                if progress:
                    bar.show(job.progress)
            except KeyboardInterrupt:
                if job.stopping or not stoppable:
                    raise
                job.stop()
    except KeyboardInterrupt:
        job.cancel()
        job.wait(5)
        raise
    finally:
        bar.clear()
    if job.status is not Status.DONE:
        raise job.error or Cancelled()
    return job.result


def tell(message: str, end: str = "\n", stream: TextIO | None = None) -> None:
    """Write a message to standard error. The work goes on if that has been closed."""
    stream = stream or sys.stderr
    try:
        print(message, end=end, file=stream, flush=True)
    except OSError:
        discard(stream)


def discard(stream: TextIO) -> None:
    """Send the rest of a broken stream nowhere, or Python would fail in flushing it at exit."""
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


class _ProgressBar:
    def __init__(self) -> None:
        in_notebook = type(sys.stdout).__module__.startswith("ipykernel")
        self._stream = sys.stdout if in_notebook else sys.stderr  # a notebook paints standard error red
        self._redraws = in_notebook or (sys.stderr is not None and sys.stderr.isatty())
        self._drawn = False
        self._logged = time.monotonic()

    def show(self, progress: Progress) -> None:
        if self._redraws:
            done = round(_BAR_WIDTH * (progress.fraction or 0))
            bar = "" if progress.fraction is None else f"[{'#' * done:.<{_BAR_WIDTH}}] "
            tell(f"\r{bar + _describe(progress):<{_LINE_WIDTH}.{_LINE_WIDTH}}", "", self._stream)
            self._drawn = True
        elif time.monotonic() - self._logged >= _LOG_EVERY:
            self._logged = time.monotonic()
            tell(_describe(progress))

    def clear(self) -> None:
        if self._drawn:
            tell(f"\r{'':<{_LINE_WIDTH}}\r", "", self._stream)


def _describe(progress: Progress) -> str:
    parts = [progress.stage]
    if progress.fraction is not None:
        parts.append(f"{progress.fraction:.0%}")
    if progress.words_per_second:
        parts.append(f"{progress.words_per_second:,.0f} words/s")
    if progress.seconds_left is not None:
        parts.append(f"{progress.seconds_left:.0f} s left")
    return ", ".join(parts)
