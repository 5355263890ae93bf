"""Ctrl-C, `kill` and a closed terminal."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from wordlab.runtime.jobs import Job, Status

_REQUESTS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


class Interrupted(KeyboardInterrupt):
    def __init__(self, number: int) -> None:
        self.number = number


def signals_interrupt() -> AbstractContextManager[None]:
    """Each signal unwinds the command, so that it leaves no half-written file."""

    def interrupt(number: int) -> None:
        raise Interrupted(number)

    return _handling(interrupt)


def signals_stop(job: Job) -> AbstractContextManager[None]:
    """Once the job has begun, each signal stops it and keeps its result. Only a second Ctrl-C interrupts.

    A shell may pass SIGHUP on twice, and `timeout` sends SIGTERM twice.
    """

    def stop(number: int) -> None:
        if job.status is Status.WAITING or (job.stopping and number == signal.SIGINT):
            raise Interrupted(number)
        job.stop()

    return _handling(stop)


@contextmanager
def _handling(handle: Callable[[int], None]) -> Iterator[None]:
    """A signal that is ignored, as under `nohup`, stays ignored."""
    requests = _REQUESTS if threading.current_thread() is threading.main_thread() else []
    before = {
        request: signal.signal(request, lambda number, _: handle(number))
        for request in requests
        if signal.getsignal(request) not in (signal.SIG_IGN, None)
    }
    try:
        yield
    finally:
        for request, handler in before.items():
            signal.signal(request, handler)
