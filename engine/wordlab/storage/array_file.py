"""Wordlab's container: a safetensors file with a format version, a JSON description and a checksum."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import xxhash
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save_file

from wordlab.messages import WordlabError, tr
from wordlab.storage.atomic import replacing

FORMAT_VERSION = 1  # of a model
WORKSPACE_FORMAT = 2  # of a corpus and its fields
_MAPPED_FROM = 64 << 20  # bytes
_LONGEST_HEADER = 100_000_000  # bytes: safetensors' own limit
_DTYPE_CODES = {"F": "f", "I": "i", "U": "u"}
_SIGNS_OF_DAMAGE = (
    WordlabError,  # from an impossible setting
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    ArithmeticError,
    RecursionError,
)


class _Damage(ValueError):
    """A damaged file, with a reason that is shown to the user."""


def write_arrays(
    path: Path, description: dict[str, Any], arrays: dict[str, np.ndarray], version: int | None = None
) -> None:
    # safetensors silently scrambles an array that is not contiguous.
    arrays = {name: np.ascontiguousarray(array) for name, array in arrays.items()}
    text = json.dumps(description, ensure_ascii=True)
    metadata = {
        "wordlab_format": str(version or FORMAT_VERSION),
        "description": text,
        "checksum": _checksum(text, arrays),
    }
    with replacing(path) as temporary:
        try:
            save_file(arrays, temporary, metadata)
        except SafetensorError as error:
            raise OSError(str(error).rpartition(": ")[2].partition(" (os error")[0]) from error


def read_description(path: Path) -> dict[str, Any]:
    """The description alone, without reading or checking the arrays."""
    metadata = _metadata(path)
    with damage_reported(path):
        return json.loads(metadata["description"])


def read_arrays(path: Path, mapped: bool = False) -> tuple[dict[str, Any], dict[str, np.ndarray]]:
    """The description and the arrays, checked against the checksum.

    With `mapped`, a large file is mapped instead of read. Writing to it in place then changes the arrays,
    and truncating it crashes the process, so that is only for the workspace's files and for short commands.
    """
    metadata = _metadata(path)
    with damage_reported(path):
        arrays = _views(path, mapped)
        if _checksum(metadata["description"], arrays) != metadata["checksum"]:
            raise _Damage(tr("its checksum is wrong"))
        return json.loads(metadata["description"]), arrays


@contextmanager
def damage_reported(path: Path) -> Iterator[None]:
    """Turn any error in parsing a file into a WordlabError."""
    try:
        yield
    except _SIGNS_OF_DAMAGE as error:
        reason = error if isinstance(error, _Damage) else tr("its parts do not fit together")
        message = tr("{path} is damaged ({reason}). Use another copy of it.", path=path, reason=reason)
        raise WordlabError(message) from error


def is_wordlab_file(path: Path) -> bool:
    """By its header alone: it may yet be damaged."""
    with path.open("rb") as file:
        length = int.from_bytes(file.read(8), "little")
        header = file.read(min(length, _LONGEST_HEADER)) if file.peek().startswith(b"{") else b""
    cut_short = header.startswith(b'{"__metadata__"') and len(header) < length
    return b'"wordlab_format"' in header or cut_short


def _metadata(path: Path) -> dict[str, str]:
    if not is_wordlab_file(path):
        message = tr(
            "{path} is not a Wordlab file. If it holds vectors or an ARPA model, import it.", path=path
        )
        raise WordlabError(message)
    with damage_reported(path):
        try:
            with safe_open(path, "np") as opened:
                metadata = opened.metadata()
        except SafetensorError as error:
            raise _Damage(tr("it is cut short, or its header is broken")) from error
        version = int(metadata["wordlab_format"])
    if version > max(FORMAT_VERSION, WORKSPACE_FORMAT):
        raise WordlabError(tr("{path} was saved by a newer Wordlab. Upgrade to open it.", path=path))
    return metadata


def _views(path: Path, mapped: bool) -> dict[str, np.ndarray]:
    """The arrays of a file whose header safetensors has accepted. Its own loader copies under the GIL."""
    # Windows cannot replace or delete a file while it is mapped.
    mapped = mapped and os.name != "nt" and path.stat().st_size >= _MAPPED_FROM
    data = np.asarray(np.memmap(path, np.uint8, mode="c")) if mapped else np.fromfile(path, np.uint8)
    start = 8 + int.from_bytes(data[:8].tobytes(), "little")
    header = json.loads(data[8:start].tobytes())
    del header["__metadata__"]
    arrays = {}
    for name, entry in header.items():
        dtype = f"<{_DTYPE_CODES[entry['dtype'][0]]}{int(entry['dtype'][1:]) // 8}"
        begin, end = entry["data_offsets"]
        view = data[start + begin : start + end].view(dtype).reshape(entry["shape"])
        arrays[name] = np.require(view, requirements="A")
    return arrays


def _checksum(description: str, arrays: dict[str, np.ndarray]) -> str:
    digest = xxhash.xxh3_64(description.encode())
    for name, array in sorted(arrays.items()):
        digest.update(f"{name} {array.dtype} {array.shape}".encode())
        digest.update(array.reshape(-1).view(np.uint8).data)
    return digest.hexdigest()
