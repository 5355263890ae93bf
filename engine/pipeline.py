"""Working through a stream on several threads, in bounded memory."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

from engine.threads import Item, Result, available_threads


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
