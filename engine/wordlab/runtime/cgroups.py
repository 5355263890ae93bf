"""Linux's control groups, by which a container or a service caps a process's memory and processors."""

from collections.abc import Iterator
from pathlib import Path

_MEMBERSHIP = Path("/proc/self/cgroup")
_CGROUPS = Path("/sys/fs/cgroup")


def cgroup_folders(controller: str) -> Iterator[tuple[int, Path]]:
    """(cgroup version, folder) for this process's group and each group that encloses it."""
    for line in _MEMBERSHIP.read_text().splitlines() if _MEMBERSHIP.exists() else []:
        _, controllers, name = line.split(":", 2)  # version 2 names no controller
        if not controllers or controller in controllers.split(","):
            group = Path(name.lstrip("/"))
            for ancestor in (group, *group.parents):
                yield 1 if controllers else 2, _CGROUPS / controllers / ancestor
