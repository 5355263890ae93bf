"""How much more memory this process may use, and giving back what it has freed."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import suppress

import psutil

from wordlab.messages import WordlabError, describe_bytes, tr
from wordlab.runtime.cgroups import cgroup_folders

# cgroup version -> its files for the limit and the use, and its statistic for file pages that can be dropped
_CGROUP_FILES = {
    2: ("memory.max", "memory.current", "inactive_file"),
    1: ("memory.limit_in_bytes", "memory.usage_in_bytes", "total_inactive_file"),
}
_M_ARENA_MAX = -8  # from malloc.h
_COMPRESSIBLE = 0.5  # the share of pageable memory that macOS frees by compressing it 2 to 1


def available_memory() -> int:
    """Bytes: the least of the free memory and the room under any address-space, data or cgroup cap."""
    return max(0, min([_free_memory(), *_room_in_process(), *_room_in_cgroups()]))


def refuse_unless_it_fits(needed: int, refusal: str) -> None:
    """Refuse work that would not fit. `refusal` is marked by `tr_later`, and has {needed} and {available}."""
    if needed > (available := available_memory()):
        raise WordlabError(tr(refusal, needed=describe_bytes(needed), available=describe_bytes(available)))


def share_one_heap() -> None:
    """Keep glibc from giving each new thread a heap, whose free end `return_freed_memory` cannot reach."""
    _call_glibc("mallopt", _M_ARENA_MAX, 1)


def return_freed_memory() -> None:
    """glibc keeps freed memory for later use. This gives it back to the system."""
    _call_glibc("malloc_trim", 0)


def _call_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)


def _free_memory() -> int:
    memory = psutil.virtual_memory()
    if sys.platform == "darwin":
        # macOS compresses other programs' pages on demand. Only wired pages can never make room.
        return max(memory.available, int(_COMPRESSIBLE * (memory.total - memory.wired)))
    return memory.available


def _room_in_process() -> Iterator[int]:
    process = psutil.Process()
    if hasattr(process, "rlimit"):
        used = process.memory_info()
        for resource, size in ((psutil.RLIMIT_AS, used.vms), (psutil.RLIMIT_DATA, used.data)):
            limit = process.rlimit(resource)[0]
            if limit != psutil.RLIM_INFINITY:
                yield limit - size


def _room_in_cgroups() -> Iterator[int]:
    for version, folder in cgroup_folders("memory"):
        limit, use, droppable = _CGROUP_FILES[version]
        with suppress(OSError, ValueError, KeyError):  # no such file, or the limit is "max"
            room = int((folder / limit).read_text()) - int((folder / use).read_text())
            statistics = dict(map(str.split, (folder / "memory.stat").read_text().splitlines()))
            yield room + int(statistics[droppable])
