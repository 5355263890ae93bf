"""Writing a file so that a crash leaves either the old one or the new one."""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from wordlab.messages import WordlabError, system_reason, tr

PARTIAL_SUFFIX = ".partial"
_IN_USE = (5, 32, 33)  # Windows error codes: access denied, sharing violation, lock violation
_PAUSES = (0.01, 0.03, 0.1, 0.3, 0.6, 1.0, 0.0)  # seconds after each try


class FileInUse(WordlabError):
    """The file could not be replaced, but another name in its folder would do."""


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a temporary path to write. It takes the place of `path` once it is whole and on disk."""
    with _temporary_beside(path) as (temporary, target):
        mode = (target if target.exists() else temporary).stat().st_mode
        yield temporary
        with temporary.open("rb+") as file:
            _flush_to_disk(file.fileno())
        with suppress(OSError):  # memory sticks and network shares may have no permissions
            temporary.chmod(mode)
        _rename(temporary, target)


def _flush_to_disk(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # there, fsync leaves the data in the drive's own cache
        import fcntl

        with suppress(OSError):  # network shares do not have it
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _rename(temporary: Path, target: Path) -> None:
    """Windows refuses while either file is open elsewhere. A virus scanner soon lets go."""
    for pause in _PAUSES:
        try:
            temporary.replace(target)
            return
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _IN_USE:
                raise
            time.sleep(pause)
    message = tr(
        "Cannot replace {path}: another program, such as Excel or a virus scanner, has it open. "
        "Close it there, or choose another name.",
        path=target,
    )
    raise FileInUse(message)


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
