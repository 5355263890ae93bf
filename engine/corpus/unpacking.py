"""Opening files that may be compressed."""

import bz2
import gzip
import io
import lzma
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path, PurePath
from typing import IO, Any
from zipfile import BadZipFile, ZipFile, ZipInfo

from engine.corpus.limits import check_unpacked_size
from engine.messages import WordlabError, tr

COMPRESSED_SUFFIXES = (".gz", ".bz2", ".xz")
ZIP_SIGNATURE = b"PK\x03\x04"
_OPENERS: dict[tuple[bytes, ...], Callable[[IO[bytes]], Any]] = {
    (b"\x1f\x8b",): gzip.open,
    tuple(b"BZh%d" % level + then for level in range(1, 10) for then in (b"1AY&SY", b"\x17rE8P")): bz2.open,
    (b"\xfd7zXZ\0",): lzma.open,
}


@contextmanager
def open_binary(path: Path) -> Iterator[io.BufferedReader]:
    """A file's bytes, unpacked as they are read if it is gzip, bzip2, xz, or a zip that holds one file."""
    with ExitStack() as stack:
        file = stack.enter_context(path.open("rb"))
        size = path.stat().st_size
        if file.peek().startswith(ZIP_SIGNATURE):
            archive = stack.enter_context(open_archive(file, str(path)))
            if len(members := members_of(archive)) != 1:
                raise WordlabError(tr("{name} must hold just one file. Unpack it first.", name=path))
            file = stack.enter_context(open_member(archive, members[0], str(path)))
        yield stack.enter_context(unpacked(file, str(path), size))


def unpacked(file: io.BufferedReader, name: str, size: int) -> io.BufferedReader:
    """The file itself, unless it starts as gzip, bzip2 or xz data does."""
    for signatures, opener in _OPENERS.items():
        if file.peek().startswith(signatures):
            return io.BufferedReader(_Unpacking(opener(file), name, size), 1 << 16)
    return file


def open_archive(file: IO[bytes], name: str) -> ZipFile:
    with _damage_reported(name):
        return ZipFile(file)


def members_of(archive: ZipFile) -> list[ZipInfo]:
    members = (member for member in archive.infolist() if not member.is_dir())
    return [member for member in members if not any(map(is_hidden, PurePath(member.filename).parts))]


def open_member(archive: ZipFile, member: ZipInfo, name: str) -> io.BufferedReader:
    check_unpacked_size(name, member.compress_size, member.file_size)
    if member.flag_bits & 1:
        raise WordlabError(tr("{name} is locked with a password. Unpack it first.", name=name))
    with _damage_reported(name):
        return io.BufferedReader(_Unpacking(archive.open(member), name, member.compress_size), 1 << 16)


def is_hidden(name: str) -> bool:
    """Whether a file or folder is one that systems and editors leave behind."""
    return (name.startswith((".", "~$")) and name != "..") or name.lower() in (
        "__macosx",
        "thumbs.db",
        "desktop.ini",
    )


@contextmanager
def _damage_reported(name: str) -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError, ValueError, RuntimeError, BadZipFile, zlib.error, lzma.LZMAError) as error:
        message = tr(
            "{name} cannot be unpacked: it is damaged, or packed in an unusual way. "
            "Unpack it with another program, or use another copy.",
            name=name,
        )
        raise WordlabError(message) from error


class _Unpacking(io.RawIOBase):
    """A decompressor's output, with its failures and its growth turned into messages."""

    def __init__(self, stream: Any, name: str, packed_size: int) -> None:
        self._stream, self._name, self._packed_size, self._size = stream, name, packed_size, 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        with _damage_reported(self._name):
            count = self._stream.readinto(memoryview(buffer)[: 1 << 20])
        self._size += count
        check_unpacked_size(self._name, self._packed_size, self._size)
        return count
