"""How much more memory this process may use."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil

from wordlab.messages import WordlabError, describe_bytes, tr

_MEMBERSHIP = Path("/proc/self/cgroup")
_CGROUPS = Path("/sys/fs/cgroup")
# controller -> its files for the limit and the use, and its statistic for file pages that can be dropped
_CGROUP_FILES = {
    "": ("memory.max", "memory.current", "inactive_file"),
    "memory": ("memory.limit_in_bytes", "memory.usage_in_bytes", "total_inactive_file"),
}


def available_memory() -> int:
    """Bytes: the least of the free memory and the room under any address-space, data or cgroup cap."""
    return max(0, min([psutil.virtual_memory().available, *_room_in_process(), *_room_in_cgroups()]))


def refuse_unless_it_fits(needed: int, refusal: str) -> None:
    """Refuse work that would not fit. `refusal` is marked by `tr_later`, and has {needed} and {available}."""
    if needed > (available := available_memory()):
        raise WordlabError(tr(refusal, needed=describe_bytes(needed), available=describe_bytes(available)))


def _room_in_process() -> Iterator[int]:
    process = psutil.Process()
    if hasattr(process, "rlimit"):
        used = process.memory_info()
        for resource, size in ((psutil.RLIMIT_AS, used.vms), (psutil.RLIMIT_DATA, used.data)):
            limit = process.rlimit(resource)[0]
            if limit != psutil.RLIM_INFINITY:
                yield limit - size


def _room_in_cgroups() -> Iterator[int]:
    for line in _MEMBERSHIP.read_text().splitlines() if _MEMBERSHIP.exists() else []:
        _, controller, name = line.split(":", 2)
        if controller not in _CGROUP_FILES:
            continue
        limit, use, droppable = _CGROUP_FILES[controller]
        group = Path(name.lstrip("/"))
        for folder in (_CGROUPS / controller / ancestor for ancestor in (group, *group.parents)):
            with suppress(OSError, ValueError, KeyError):  # no such file, or the limit is "max"
                room = int((folder / limit).read_text()) - int((folder / use).read_text())
                statistics = dict(map(str.split, (folder / "memory.stat").read_text().splitlines()))
                yield room + int(statistics[droppable])
