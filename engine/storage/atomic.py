"""Writing a file so that a crash leaves either the old one or the new one."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from engine.messages import WordlabError, tr

PARTIAL_SUFFIX = ".partial"


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a temporary path to write. It takes the place of `path` once it is whole and on disk."""
    target = path.resolve()  # through a link, so that the link survives
    temporary = target.parent / f".{secrets.token_hex(6)}{PARTIAL_SUFFIX}"
    try:
        if target.exists() and not target.is_file():
            raise WordlabError(tr("Cannot write {path}: it is not a file. Give a file's name.", path=path))
        temporary.touch()
        mode = (target if target.exists() else temporary).stat().st_mode
        yield temporary
        with temporary.open("rb+") as file:
            os.fsync(file.fileno())
        temporary.chmod(mode)
        temporary.replace(target)
    except OSError as error:
        raise WordlabError(
            tr(
                "Cannot write {path}: {reason}. Choose another place.",
                path=path,
                reason=error.strerror or error,
            )
        ) from error
    finally:
        with suppress(OSError):
            temporary.unlink()
