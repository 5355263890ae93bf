"""Writing a file that is compressed if its name says so."""

import bz2
import gzip
import lzma
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import IO, Any

from wordlab.storage.atomic import replacing

_PACKERS: dict[str, Callable[..., Any]] = {
    ".gz": partial(gzip.open, compresslevel=1),
    ".bz2": bz2.open,
    ".xz": partial(lzma.open, preset=0),
}


@contextmanager
def writing(path: Path) -> Iterator[IO[bytes]]:
    with replacing(path) as temporary, _PACKERS.get(path.suffix.lower(), open)(temporary, "wb") as file:
        yield file
