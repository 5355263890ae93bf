"""Files, folders, archives and samples as one stream of documents."""

import io
import os
import re
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain
from pathlib import Path, PurePath
from typing import TypeVar

from wordlab.corpus.readers.decoding import detect, joined
from wordlab.corpus.readers.document import Document, FileReport
from wordlab.corpus.readers.formats import BY_SUFFIX, TEXT, format_of, suffix_of, unsupported
from wordlab.corpus.readers.limits import check_unpacked_size
from wordlab.corpus.readers.open_file import OpenFile
from wordlab.corpus.readers.patterns import cleaner
from wordlab.corpus.readers.samples import SAMPLES, sample_text
from wordlab.corpus.readers.unpacking import (
    COMPRESSED_SUFFIXES,
    ZIP_SIGNATURE,
    is_hidden,
    is_tar,
    members_of,
    open_archive,
    open_member,
    tar_members,
    unpacked,
)
from wordlab.corpus.settings import FileSettings, TokeniserSettings
from wordlab.corpus.text.blocks import BLOCK
from wordlab.corpus.text.languages import check_script
from wordlab.messages import WordlabError, describe_error, tr, tr_later
from wordlab.runtime.jobs import Job

Item = TypeVar("Item")

_TARS = (".tar", ".tgz", ".tbz2", ".txz")
_DOCUMENT_PARTS = ("[Content_Types].xml", "mimetype")  # a zip with one of these is a document
_DEEPEST_ARCHIVE = 2  # a zip of zips
_HELD_BACK = 1 << 23  # characters; a file that fails within them is left out altogether
_DOCUMENT_WEIGHT = 200  # characters that take as much memory as a document does
_OPENING = 4000  # characters by which a file's script is judged
_USUAL_PACKING = 3
_LARGEST_TAR_LISTED = 20 * 10**6  # bytes; a tar has no index, so listing it means unpacking it
_UTF8_NAME = 0x800  # a zip's flag
# The word lists and indexes that lie beside the sentences of a Leipzig corpus.
_LEIPZIG_TABLE = re.compile(
    r"(?:(?:^|[/\\])([^/\\]+)[/\\]\1|_\d+[KM])-(?:words\w*|co_[ns]|inv_(?:w|so)|sources|meta|import"
    r"|sentences_tagged|sim_w_co)\.(?:txt|sql)$"
)


class Sources:
    """Finds the files at once, and reads them as `documents` is consumed."""

    def __init__(
        self, sources: Sequence[str], tokeniser: TokeniserSettings, settings: FileSettings, job: Job
    ) -> None:
        self._tokeniser, self._settings, self._job = tokeniser, settings, job
        self._keep_markup = settings.keep_markup or tokeniser.tokens == "spaces"
        self._alone = len(sources) == 1 and not Path(sources[0]).is_dir()
        self._only: str | None = None
        self._progress: Callable[[], None] = lambda: None
        self.reports: list[FileReport] = []  # of each file met so far, read or skipped
        self.files: list[tuple[str, int]] = []  # path, bytes; a sample's size is 0
        job.report(tr("Finding files"))
        for source in sources:
            self._find(source)

    @property
    def size(self) -> int:
        return sum(size for _, size in self.files)

    @property
    def text_size(self) -> int:
        """Roughly how many bytes there are once unpacked."""
        packed = (*COMPRESSED_SUFFIXES, *_TARS[1:], ".zip", ".epub")
        return sum(size * (_USUAL_PACKING if path.endswith(packed) else 1) for path, size in self.files)

    @property
    def skipped(self) -> list[tuple[str, str]]:
        """Each file that was skipped in whole or in part, and why."""
        return [(report.name, report.problem) for report in self.reports if report.problem]

    def names(self) -> list[str]:
        """Every file, with the members of an archive in its place unless they are slow to list."""
        names, reported = [], len(self.reports)
        for path, size in self.files:
            suffix, members = suffix_of(path), []
            if size and (suffix == ".zip" or (suffix in _TARS and size <= _LARGEST_TAR_LISTED)):
                with self._skipping(path), Path(path).open("rb") as packed:
                    members = [file.name for file, _ in self._opened(packed, path, size, False)]
            names += members or [path]
        del self.reports[reported:]
        return names

    def documents(self, only: str | None = None) -> Generator[Document, None, None]:
        """Of all the files, or only of the one with that name."""
        self._only, done, total = only, 0, max(self.size, 1)
        for path, size in self.files:
            if self._is_wanted(path):
                self._job.checkpoint()
                stage = tr("Reading {name}", name=PurePath(path).name)
                self._job.report(stage, done / total if self.files[1:] else None)
                with self._skipping(path, self._alone), _open(path) as packed:
                    if size:  # a pipe has no size, and no position
                        self._progress = partial(self._report_progress, stage, packed, done, total)
                    for file, alone in self._opened(packed, path, size, self._alone):
                        yield from self._read(file, alone or file.name == only)
                self._progress = lambda: None
            done += size

    def _report_progress(self, stage: str, packed: io.BufferedReader, done: int, total: int) -> None:
        self._job.report(stage, (done + packed.tell()) / total)

    def _checkpoint(self) -> None:
        self._job.checkpoint()
        self._progress()

    def _is_wanted(self, name: str) -> bool:
        return not self._only or f"{self._only}/".startswith(f"{name}/") or name.startswith(f"{self._only}/")

    def _find(self, source: str) -> None:
        if source in SAMPLES:
            self.files.append((source, 0))
        elif not source or not Path(source).exists():
            raise WordlabError(tr("There is no such file or folder as {name}. Check the path.", name=source))
        elif Path(source).is_dir():
            self._find_in(source, set())
        else:
            self.files.append((source, Path(source).stat().st_size))

    def _find_in(self, folder: str, seen: set[Path]) -> None:
        if (real := Path(folder).resolve()) in seen:  # links can make a loop
            return
        seen.add(real)
        with self._skipping(folder), os.scandir(folder) as entries:
            for entry in sorted(entries, key=lambda entry: entry.name):
                self._job.checkpoint()
                if is_hidden(entry.name):
                    continue
                with self._skipping(entry.path):
                    if entry.is_dir():
                        self._find_in(entry.path, seen)
                    elif entry.is_file():
                        self.files.append((entry.path, entry.stat().st_size))
                    else:
                        raise WordlabError(tr("{name} is a broken link, or not a file.", name=entry.path))

    def _opened(
        self, packed: io.BufferedReader, name: str, size: int, alone: bool, depth: int = 0
    ) -> Iterator[tuple[OpenFile, bool]]:
        """The file, or each file in it if it is an archive; and whether there is no other."""
        stream, suffix = unpacked(packed, name, size), suffix_of(name)
        settings = FileSettings(encoding="utf-8") if name in SAMPLES else self._settings
        file = OpenFile(stream, name, settings, self._checkpoint)
        is_zip = suffix not in BY_SUFFIX and stream.peek().startswith(ZIP_SIGNATURE)
        if not (is_zip or suffix in _TARS or is_tar(stream)):
            yield file, alone
        elif depth == _DEEPEST_ARCHIVE:
            raise WordlabError(tr("{name} lies too deep in other archives. Unpack it first.", name=name))
        elif is_zip:
            yield from self._in_zip(file, size, alone, depth)
        else:
            for member, opened in tar_members(stream, name, size):
                self._job.checkpoint()
                stored = member.name.removeprefix("./").encode(errors="surrogateescape")
                inner = f"{name}/{_decoded_names([stored])[0]}"
                if self._is_wanted(inner):
                    with self._skipping(inner):
                        yield from self._opened(opened, inner, member.size, False, depth + 1)

    def _in_zip(self, file: OpenFile, size: int, alone: bool, depth: int) -> Iterator[tuple[OpenFile, bool]]:
        seekable = file.stream if file.stream.seekable() else io.BytesIO(file.data())
        with open_archive(seekable, file.name) as archive:
            if any(part in _DOCUMENT_PARTS for part in archive.namelist()):
                raise unsupported(file.name)
            members = members_of(archive)
            check_unpacked_size(file.name, size, sum(member.file_size for member in members))
            unflagged = [m for m in members if not m.flag_bits & _UTF8_NAME and m.filename == m.orig_filename]
            decoded = _decoded_names([member.filename.encode("cp437") for member in unflagged])
            for member, name in zip(unflagged, decoded, strict=True):
                member.filename = name
            alone = alone and len(members) == 1
            for member in sorted(members, key=lambda member: member.filename):
                self._job.checkpoint()
                if self._is_wanted(inner := f"{file.name}/{member.filename}"):
                    with self._skipping(inner, alone), open_member(archive, member, inner) as opened:
                        yield from self._opened(opened, inner, member.file_size, alone, depth + 1)

    def _read(self, file: OpenFile, alone: bool) -> Iterator[Document]:
        self.reports.append(report := file.report)
        with self._skipping(file.name, alone, report):
            if not alone and _LEIPZIG_TABLE.search(file.name):
                raise WordlabError(tr("{name} is an index of a Leipzig corpus, not text.", name=file.name))
            opening, documents = _held_back(self._cleaned(file), report, alone)
            check_script(opening, self._tokeniser)
            for document in documents:
                report.documents += 1
                yield document

    def _cleaned(self, file: OpenFile) -> Iterator[Document]:
        report, own = file.report, self._settings.remove
        format_ = TEXT if file.name in SAMPLES else format_of(file, self._keep_markup)
        report.format = format_.name
        clean = cleaner(report, own, self._keep_markup or file.name in SAMPLES)
        for document in format_.read(file):
            if own or isinstance(document.pieces, tuple):  # the user's patterns may span pieces
                text = clean(joined(document.pieces, file.name))
                if not text or text.isspace():
                    report.count(tr_later("Entries without text"), bool(document.place))
                    continue
                document.pieces = (text,)
            else:
                document.pieces = map(clean, document.pieces)
            yield document

    @contextmanager
    def _skipping(self, name: str, alone: bool = False, report: FileReport | None = None) -> Iterator[None]:
        """List a file that cannot be read and go on, unless there is no other."""
        try:
            yield
        except (WordlabError, OSError) as error:
            if alone:
                raise
            if not report:
                self.reports.append(report := FileReport(name))
            report.problem = describe_error(error)


def without_path(path: str, message: str) -> str:
    """A message about a file, with its name in place of its whole path."""
    return message.replace(path, PurePath(path).name)


def _open(path: str) -> io.BufferedReader:
    return (
        io.BufferedReader(io.BytesIO(sample_text(path).encode()))
        if path in SAMPLES
        else Path(path).open("rb")
    )


def _decoded_names(names: list[bytes]) -> list[str]:
    """An archive need not say what encoding its names are in."""
    encoding = detect(b"\n".join(names))
    return [name.decode(encoding, "replace") for name in names]


def _held_back(
    documents: Iterator[Document], report: FileReport, alone: bool
) -> tuple[str, Iterator[Document]]:
    """The first words of a file, and its documents.

    Of several files, one that fails near its start is left out. If it fails later, its report says so.
    """

    def guarded(rest: Iterable[Item]) -> Iterator[Item]:
        try:
            yield from rest
        except (WordlabError, OSError) as error:
            if alone:
                raise
            report.problem = tr("Only its first part was read. {reason}", reason=describe_error(error))

    held: list[Document] = []
    opening, room = "", BLOCK // 2 if alone else _HELD_BACK
    for document in documents:
        pieces, start = iter(document.pieces), []
        while room > 0 and (piece := next(pieces, None)) is not None:
            start.append(piece)
            room -= len(piece) + _DOCUMENT_WEIGHT
        text = "".join(start)
        if len(opening) < _OPENING and not document.segmented:
            opening += text[:_OPENING] + "\n"
        if room <= 0:
            if not isinstance(document.pieces, tuple):
                document.pieces = chain([text], guarded(pieces))
            return opening, chain(held, [document], guarded(documents))
        if text.strip():
            document.pieces = (text,)
            held.append(document)
    if not (held or alone):
        raise WordlabError(tr("{name} holds no text.", name=report.name))
    return opening, iter(held)
