"""The decorators that compile kernels, with a disk cache keyed by a hash of their sources.

numba keys its cache on a kernel's own file, so it misses a change to a callee or a constant elsewhere.
Here the key covers every module of this package that the kernel's module imports, directly or not.
An entry that cannot be read is a miss, and one that cannot be written is compiled again next time.
"""

import inspect
import logging
import os
import pickle
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import xxhash
from numba.core import caching, serialize
from numba.core.runtime import rtsys

Function = TypeVar("Function", bound=Callable[..., Any])

logger = logging.getLogger(__name__)

_PACKAGE = __name__.partition(".")[0]
_ROOT = Path(__file__).parents[__name__.count(".")]  # the folder that holds the package
# Parsing the files instead would slow the start of every command.
_IMPORT = re.compile(r"\n *(?:from (\.*)([\w.]*) )?import (\([^)]*|.*)")
_COMMENT = re.compile(r"#.*")


def kernel(function: Function) -> Function:
    """Compile a function over arrays. It releases the GIL, and divides by zero as NumPy does."""
    return _cached(function, fastmath=False)


def fast_kernel(function: Function) -> Function:
    """A `kernel` whose float arithmetic may be reordered and fused, so that its sums vectorise."""
    return _cached(function, fastmath={"reassoc", "contract", "arcp", "nsz"})


def inline_kernel(function: Function) -> Function:
    """A part of a kernel, called only by other kernels. It cannot allocate, and so counts no references."""
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "forceinline": True, "_nrt": False}
    return cast(Function, numba.njit(error_model="numpy", **options)(function))  # type: ignore[call-overload]


def _cached(function: Function, fastmath: Any) -> Function:
    options = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True, "fastmath": fastmath}
    dispatcher = numba.njit(**options)(function)
    with suppress(RuntimeError, OSError):  # no folder can be written, so there is no cache
        dispatcher._cache = _Cache(function)
    return cast(Function, dispatcher)


class _Probed:
    """numba tries a folder with `tempfile`, which on Windows takes a refusal for a name clash and retries."""

    _cache_path: str

    def ensure_cache_path(self) -> None:
        probe = Path(self._cache_path, f".{os.urandom(6).hex()}")
        probe.parent.mkdir(parents=True, exist_ok=True)
        probe.touch()
        probe.unlink()


class _Folders(caching.CompileResultCacheImpl):
    """NUMBA_CACHE_DIR if it is set, else __pycache__ if it is writable, else the user's cache folder."""

    _locator_classes: Any = [  # noqa: RUF012
        type(locator.__name__, (_Probed, locator), {})
        for locator in (
            caching.UserProvidedCacheLocator,
            caching.InTreeCacheLocator,
            caching.UserWideCacheLocator,
        )
    ]


class _Cache(caching.FunctionCache):
    """cache=True, in numba's usual folders but in files of our own."""

    _impl_class = _Folders

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        stem = Path(self.cache_path) / self._impl.filename_base
        self._cache_file: Any = _Entries(stem, source_stamp(Path(inspect.getfile(function))))

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        rtsys.initialize(target_context)  # numba's own refresh takes 0.2 s, and only compiling needs it
        try:
            return self._load_overload(sig, target_context)
        except Exception as error:
            logger.info("A cached kernel cannot be read: %r", error)
            return None

    def save_overload(self, sig: Any, data: Any) -> None:
        try:
            self._save_overload(sig, data)
        except OSError as error:
            logger.info("A kernel cannot be cached: %r", error)


class _Entries:
    """A file for each of a kernel's signatures: a checksum of the sources and the code, then the code.

    numba writes an index first and the code after it, so a failure in between passes old code off as new.
    """

    def __init__(self, stem: Path, stamp: int) -> None:
        self._stem, self._stamp = stem, stamp

    def load(self, key: Any) -> Any:
        with suppress(FileNotFoundError):
            saved = self._path(key).read_bytes()
            if saved[:8] == self._checksum(saved[8:]):
                saved_key, code = pickle.loads(saved[8:])
                return code if saved_key == key else None
        return None

    def save(self, key: Any, code: Any) -> None:
        data, path = serialize.dumps((key, code)), self._path(key)
        temporary = path.with_suffix(f".{os.getpid()}")
        try:
            temporary.write_bytes(self._checksum(data) + data)
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)

    def _path(self, key: Any) -> Path:
        return Path(f"{self._stem}.{xxhash.xxh32_hexdigest(repr(key).encode())}.nbc")

    def _checksum(self, data: bytes) -> bytes:
        return xxhash.xxh3_64_digest(data, self._stamp)


@cache
def source_stamp(path: Path) -> int:
    """A hash of numba's version, a source file, and all of this package that the file imports."""
    files = [path]
    for file in files:
        files += [imported for imported in imported_files(file) if imported not in files]
    return xxhash.xxh3_64_intdigest("\0".join([numba.__version__, *map(_source, files)]).encode())


@cache
def imported_files(path: Path) -> tuple[Path, ...]:
    """The files of this package that a source file imports."""
    modules = dict.fromkeys(_imported_names(path))
    files = (file for module in modules for file in (Path(f"{module}.py"), module / "__init__.py"))
    return tuple(file for file in files if file.is_file())


def _imported_names(path: Path) -> Iterator[Path]:
    """As paths without a suffix. Some are functions or constants, and so name no file."""
    for dots, origin, listed in _IMPORT.findall("\n" + _COMMENT.sub("", _source(path))):
        folder = path.parents[len(dots) - 1] if dots else _ROOT
        names = [each.split()[0] for each in listed.lstrip("(").split(",") if each.strip()]
        for name in [origin, *(f"{origin}.{name}" for name in names)] if dots or origin else names:
            if dots or name.partition(".")[0] == _PACKAGE:
                yield folder.joinpath(*name.split("."))


@cache
def _source(path: Path) -> str:
    return path.read_text("utf-8")
