"""Opening files that may be compressed."""

import bz2
import gzip
import io
import lzma
import tarfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path, PurePath
from typing import IO, Any
from zipfile import BadZipFile, ZipFile, ZipInfo

from wordlab.corpus.readers.limits import check_unpacked_size
from wordlab.messages import WordlabError, tr

COMPRESSED_SUFFIXES = (".gz", ".bz2", ".xz")
ZIP_SIGNATURE = b"PK\x03\x04"
_TAR_SIGNATURE_AT, _TAR_SIGNATURES = 257, (b"ustar\0", b"ustar  \0")
_DAMAGE = (
    EOFError,
    OSError,
    ValueError,
    RuntimeError,
    BadZipFile,
    zlib.error,
    lzma.LZMAError,
    tarfile.TarError,
)
_OPENERS: dict[tuple[bytes, ...], Callable[[IO[bytes]], Any]] = {
    (b"\x1f\x8b",): gzip.open,
    tuple(b"BZh%d" % level + then for level in range(1, 10) for then in (b"1AY&SY", b"\x17rE8P")): bz2.open,
    (b"\xfd7zXZ\0",): lzma.open,
}


@contextmanager
def open_binary(path: Path) -> Iterator[io.BufferedReader]:
    """A file's bytes, unpacked as they are read if it is gzip, bzip2, xz, or a zip or tar of one file."""
    with ExitStack() as stack:
        file = stack.enter_context(path.open("rb"))
        size = path.stat().st_size
        if file.peek().startswith(ZIP_SIGNATURE):
            archive = stack.enter_context(open_archive(file, str(path)))
            if len(members := members_of(archive)) != 1:
                raise _not_one_file(str(path))
            file = stack.enter_context(open_member(archive, members[0], str(path)))
        file = stack.enter_context(unpacked(file, str(path), size))
        if is_tar(file):
            file = io.BufferedReader(_OnlyTarMember(file, str(path), size), 1 << 16)
        yield file


def unpacked(file: io.BufferedReader, name: str, size: int) -> io.BufferedReader:
    """The file itself, unless it starts as gzip, bzip2 or xz data does."""
    for signatures, opener in _OPENERS.items():
        if file.peek().startswith(signatures):
            return io.BufferedReader(_Unpacking(opener(file), name, size), 1 << 16)
    return file


def is_tar(file: io.BufferedReader) -> bool:
    return file.peek()[_TAR_SIGNATURE_AT:].startswith(_TAR_SIGNATURES)


def tar_members(file: IO[bytes], name: str, size: int) -> Iterator[tuple[tarfile.TarInfo, io.BufferedReader]]:
    """The files in the order in which they were packed. Each can be read until the next is taken."""
    unpacked_size = 0
    with (
        _damage_reported(name),
        tarfile.open(fileobj=file, mode="r|", bufsize=1 << 16, encoding="utf-8") as archive,
    ):
        for member in archive:
            if member.isfile() and not _lies_hidden(member.name):
                check_unpacked_size(name, size, unpacked_size := unpacked_size + member.size)
                yield member, io.BufferedReader(_Unpacking(archive.extractfile(member), name, size), 1 << 16)


def open_archive(file: IO[bytes], name: str) -> ZipFile:
    with _damage_reported(name):
        return ZipFile(file)


def members_of(archive: ZipFile) -> list[ZipInfo]:
    members = (member for member in archive.infolist() if not member.is_dir())
    return [member for member in members if not _lies_hidden(member.filename)]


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


def _lies_hidden(path: str) -> bool:
    return any(map(is_hidden, PurePath(path).parts))


def _not_one_file(name: str) -> WordlabError:
    return WordlabError(tr("{name} must hold just one file. Unpack it first.", name=name))


@contextmanager
def _damage_reported(name: str) -> Iterator[None]:
    try:
        yield
    except _DAMAGE as error:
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


class _OnlyTarMember(io.RawIOBase):
    """A tar has no index, so a second file shows, and is refused, only when the first has been read."""

    def __init__(self, file: IO[bytes], name: str, size: int) -> None:
        self._name, self._members = name, tar_members(file, name, size)
        if not (first := next(self._members, None)):
            raise _not_one_file(name)
        self._stream = first[1]

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if not (count := self._stream.readinto(buffer)) and next(self._members, None):
            raise _not_one_file(self._name)
        return count
