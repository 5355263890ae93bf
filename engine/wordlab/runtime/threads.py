"""Plain threads for kernels that release the GIL, and keeping BLAS's own threads out of their way."""

import math
import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from typing import TypeVar

from threadpoolctl import ThreadpoolController

from wordlab.runtime.cgroups import cgroup_folders

Item = TypeVar("Item")
Result = TypeVar("Result")

MOST_THREADS = 256

_blas_lock = threading.Lock()
_blas_limit = ExitStack()
_blas_holders = 0


def available_threads() -> int:
    """The processors that this process may use, within any cgroup's quota, and at most MOST_THREADS."""
    processors = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min([processors, MOST_THREADS, *_processor_quotas()])


@cache
def _processor_quotas() -> list[int]:
    quotas = []
    for version, folder in cgroup_folders("cpu"):
        files = ["cpu.max"] if version == 2 else ["cpu.cfs_quota_us", "cpu.cfs_period_us"]
        with suppress(OSError, ValueError):  # no such file, or the quota is "max"
            quota, period = (int(field) for file in files for field in (folder / file).read_text().split())
            if quota > 0:
                quotas.append(math.ceil(quota / period))
    return quotas


def map_in_threads(
    work: Callable[[Item], Result], items: Iterable[Item], threads: int | None = None
) -> list[Result]:
    """[work(item) for item in items], on several threads."""
    listed = list(items)
    if len(listed) < 2:  # not worth starting a thread
        return list(map(work, listed))
    with ThreadPoolExecutor(threads or available_threads()) as pool:
        return list(pool.map(work, listed))


def stream_in_threads(
    work: Callable[[Item], Result], items: Iterable[Item], most_threads: int = 8
) -> Iterator[Result]:
    """(work(item) for item in items), in order, with a few items in hand at a time."""
    threads = min(available_threads(), most_threads)
    waiting: deque[Future[Result]] = deque()
    pool = ThreadPoolExecutor(threads)
    try:
        for item in items:
            waiting.append(pool.submit(work, item))
            if len(waiting) > 2 * threads:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


@cache
def _libraries() -> ThreadpoolController:
    return ThreadpoolController()


@contextmanager
def single_threaded_blas() -> Iterator[None]:
    """Hold BLAS to one thread, in the whole process, until the last holder leaves."""
    global _blas_holders
    with _blas_lock:
        if not _blas_holders:
            _blas_limit.enter_context(_libraries().limit(limits=1, user_api="blas"))
        _blas_holders += 1
    try:
        yield
    finally:
        with _blas_lock:
            _blas_holders -= 1
            if not _blas_holders:
                _blas_limit.close()
