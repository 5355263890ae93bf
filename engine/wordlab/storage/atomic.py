"""Writing a file so that a crash leaves either the old one or the new one."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from wordlab.messages import WordlabError, system_reason, tr

PARTIAL_SUFFIX = ".partial"


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a temporary path to write. It takes the place of `path` once it is whole and on disk."""
    with _temporary_beside(path) as (temporary, target):
        mode = (target if target.exists() else temporary).stat().st_mode
        yield temporary
        with temporary.open("rb+") as file:
            os.fsync(file.fileno())
        with suppress(OSError):  # memory sticks and network shares may have no permissions
            temporary.chmod(mode)
        temporary.replace(target)


def check_writable(path: Path) -> None:
    """Fail now, before long work, if `replacing` would."""
    with _temporary_beside(path):
        pass


@contextmanager
def _temporary_beside(path: Path) -> Iterator[tuple[Path, Path]]:
    target = path.resolve()  # through a link, so that the link survives
    temporary = target.parent / f".{os.urandom(6).hex()}{PARTIAL_SUFFIX}"
    try:
        if path.exists() and not path.is_file():
            raise WordlabError(tr("Cannot write {path}: it is not a file. Give a file's name.", path=path))
        if target.exists() and not os.access(target, os.W_OK):  # renaming over it would not ask
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        temporary.touch()
        yield temporary, target
    except OSError as error:
        reason = system_reason(error)
        message = tr("Cannot write {path}: {reason}. Choose another place.", path=path, reason=reason)
        raise WordlabError(message) from error
    finally:
        with suppress(OSError):
            temporary.unlink()
