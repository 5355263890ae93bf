"""The decorators that compile Wordlab's kernels, with a cache that is never stale.

numba keys its cache on a kernel's own file, so it misses a change to a callee or a constant elsewhere.
Here the key covers every engine module that the kernel's module imports, directly or not.
"""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import xxhash
from numba.core import caching
from numba.core.runtime import rtsys

Function = TypeVar("Function", bound=Callable[..., Any])

_ROOT = Path(__file__).parent.parent
_IMPORT = re.compile(rb"^from (engine[\w.]*) import (\w*)", re.MULTILINE)


def kernel(function: Function) -> Function:
    """Compile a function over arrays. It releases the GIL, and divides by zero as NumPy does."""
    return _cached(function, fastmath=False)


def fast_kernel(function: Function) -> Function:
    """A `kernel` whose float arithmetic may be reordered and fused, so that its sums vectorise."""
    return _cached(function, fastmath={"reassoc", "contract", "arcp", "nsz"})


def piece(function: Function) -> Function:
    """A part of a kernel, called only by other kernels. It cannot allocate, and so counts no references."""
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "forceinline": True, "_nrt": False}
    return cast(Function, numba.njit(error_model="numpy", **options)(function))  # type: ignore[call-overload]


def _cached(function: Function, fastmath: Any) -> Function:
    options = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True, "fastmath": fastmath}
    dispatcher = numba.njit(**options)(function)
    dispatcher._cache = _QuickCache(function)
    return cast(Function, dispatcher)


class _QuickCache(caching.FunctionCache):
    """cache=True, less the 0.2 s that numba spends loading its compiler even when nothing needs compiling."""

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        rtsys.initialize(target_context)
        with self._guard_against_spurious_io_errors():
            return self._load_overload(sig, target_context)


@cache
def _read(path: Path) -> tuple[int, tuple[Path, ...]]:
    """A source file's hash, and the engine files that it imports."""
    source = path.read_bytes()
    stems = [(package.decode().replace(".", "/"), name.decode()) for package, name in _IMPORT.findall(source)]
    files = [_ROOT / f"{file}.py" for stem, name in stems for file in (stem, f"{stem}/{name}")]
    return xxhash.xxh3_64_intdigest(source), tuple(file for file in files if file.is_file())


@cache
def source_stamp(path: Path) -> tuple[int, ...]:
    files = [path]
    for file in files:
        files += [imported for imported in dict.fromkeys(_read(file)[1]) if imported not in files]
    return tuple(_read(file)[0] for file in files)


class _StampedByImports:
    _py_file: str

    def get_source_stamp(self) -> tuple[int, ...]:
        return source_stamp(Path(self._py_file))


class ChosenFolder(_StampedByImports, caching.UserProvidedCacheLocator):
    """NUMBA_CACHE_DIR, if it is set."""


class BesideSource(_StampedByImports, caching.InTreeCacheLocator):
    """__pycache__, if it is writable."""


class UserFolder(_StampedByImports, caching.UserWideCacheLocator):
    """The user's cache folder."""


vars(numba.config)["CACHE_LOCATOR_CLASSES"] = ",".join(
    f"{__name__}.{locator.__name__}" for locator in (ChosenFolder, BesideSource, UserFolder)
)
