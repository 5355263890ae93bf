"""Files, folders, archives and samples as one stream of blocks of text."""

import io
import os
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path, PurePath

from wordlab.corpus.readers import rich_text, tables
from wordlab.corpus.readers.document import Document, FileReport
from wordlab.corpus.readers.limits import check_unpacked_size
from wordlab.corpus.readers.open_file import OpenFile
from wordlab.corpus.readers.samples import SAMPLES, sample_text
from wordlab.corpus.readers.unpacking import (
    COMPRESSED_SUFFIXES,
    ZIP_SIGNATURE,
    is_hidden,
    members_of,
    open_archive,
    open_member,
    unpacked,
)
from wordlab.corpus.settings import FileSettings, TokeniserSettings
from wordlab.corpus.text.blocks import blocks_of
from wordlab.messages import WordlabError, describe_error, tr
from wordlab.runtime.jobs import Job

# Any other file is read as plain text.
READERS: dict[str, Callable[[OpenFile], Iterable[str]]] = {
    **dict.fromkeys((".txt", ".text"), lambda file: file.text),
    **dict.fromkeys((".md", ".markdown"), rich_text.read_markdown),
    **dict.fromkeys((".html", ".htm", ".xhtml"), rich_text.read_html),
    **dict.fromkeys((".csv", ".tsv"), tables.read_delimited),
    **dict.fromkeys((".jsonl", ".ndjson", ".json"), tables.read_json),
    **dict.fromkeys((".xlsx", ".xlsm", ".xls", ".ods"), tables.read_spreadsheet),
    **dict.fromkeys((".srt", ".vtt"), rich_text.read_subtitles),
    ".docx": rich_text.read_word,
    ".pdf": rich_text.read_pdf,
}
_UNSUPPORTED = (
    ".doc",
    ".rtf",
    ".odt",
    ".pages",
    ".epub",
    ".mobi",
    ".ppt",
    ".pptx",
    ".tar",
    ".tgz",
    ".rar",
    ".7z",
    ".wordlab",
)
_DOCUMENT_PARTS = ("[Content_Types].xml", "mimetype")  # a zip with one of these is a document
_DEEPEST_ARCHIVE = 2  # a zip of zips
_HELD_BACK = 32  # blocks; a file that fails within them is left out altogether
_USUAL_PACKING = 3


class Sources:
    """Finds the files at once, and reads them as `blocks` is consumed."""

    def __init__(
        self, sources: Sequence[str], tokeniser: TokeniserSettings, settings: FileSettings, job: Job
    ) -> None:
        self._tokeniser, self._settings, self._job = tokeniser, settings, job
        self.skipped: list[tuple[str, str]] = []  # (file, reason)
        self.reports: list[FileReport] = []  # of each file met so far, read or skipped
        self.columns_read: dict[str, None] = {}  # of tables that have several
        self.encodings_read: dict[str, None] = {}  # other than Unicode's
        self.current: OpenFile | None = None
        self._columns: list[str] = []
        self._alone = len(sources) == 1 and not Path(sources[0]).is_dir()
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
        packed = (*COMPRESSED_SUFFIXES, ".zip")
        return sum(size * (_USUAL_PACKING if path.endswith(packed) else 1) for path, size in self.files)

    @property
    def columns(self) -> list[str]:
        """Of the latest table, even if it could not be read."""
        return (self.current.columns if self.current else []) or self._columns

    def documents(self) -> Generator[Document, None, None]:
        for file, blocks in groupby(self.blocks(), lambda _: self.current):
            report = FileReport(file.name if file else self.files[0][0], "Text", documents=1)
            self.reports.append(report)
            yield Document(report, blocks)

    def blocks(self) -> Generator[str, None, None]:
        done, total = 0, max(self.size, 1)
        for path, size in self.files:
            self._job.checkpoint()
            stage = tr("Reading {name}", name=PurePath(path).name)
            self._job.report(stage, done / total if self.files[1:] else None)
            if path in SAMPLES:
                self.current = None
                yield from blocks_of([sample_text(path)], self._tokeniser)
                continue
            with self._skipping(path, self._alone), Path(path).open("rb") as file:
                for number, block in enumerate(self._blocks(file, path, size, self._alone)):
                    if number and size:  # a pipe has no size, and no position
                        self._job.report(stage, (done + file.tell()) / total)
                    yield block
            done += size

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

    def _blocks(
        self, packed: io.BufferedReader, name: str, size: int, alone: bool, depth: int = 0
    ) -> Iterator[str]:
        suffixes = [suffix for suffix in PurePath(name.lower()).suffixes if suffix not in COMPRESSED_SUFFIXES]
        suffix = suffixes[-1] if suffixes else ""
        if suffix in _UNSUPPORTED:
            raise _unsupported(name)
        stream = unpacked(packed, name, size)
        self._columns = self.columns
        file = self.current = OpenFile(stream, name, self._settings)
        if suffix not in READERS and stream.peek().startswith(ZIP_SIGNATURE):
            if depth == _DEEPEST_ARCHIVE:
                raise WordlabError(tr("{name} lies too deep in other archives. Unpack it first.", name=name))
            seekable = stream if stream.seekable() else io.BytesIO(file.data())
            with open_archive(seekable, name) as archive:
                if any(part in _DOCUMENT_PARTS for part in archive.namelist()):
                    raise _unsupported(name)
                members = sorted(members_of(archive), key=lambda member: member.filename)
                check_unpacked_size(name, size, sum(member.file_size for member in members))
                for member in members:
                    self._job.checkpoint()
                    inner, only = f"{name}/{member.filename}", alone and len(members) == 1
                    with self._skipping(inner, only), open_member(archive, member, inner) as opened:
                        yield from self._blocks(opened, inner, member.file_size, only, depth + 1)
            return
        read = READERS.get(suffix, READERS[".txt"])
        blocks = blocks_of(read(file), self._tokeniser)
        yield from blocks if alone else self._all_or_nothing(blocks, name)
        if len(file.columns) > 1 and file.column:
            self.columns_read[file.column] = None
        if file.text.encoding and not file.text.encoding.startswith("utf"):
            self.encodings_read[file.text.encoding] = None

    def _all_or_nothing(self, blocks: Iterator[str], name: str) -> Iterator[str]:
        held: list[str] = []
        for block in blocks:
            self._job.checkpoint()
            held.append(block)
            if len(held) == _HELD_BACK:
                break
        if len(held) == 1 and held[0].isspace():
            raise WordlabError(tr("{name} holds no text.", name=name))
        yield from held
        try:
            yield from blocks
        except (WordlabError, OSError) as error:
            yield "\n"
            reason = tr("Only its first part was read. {reason}", reason=describe_error(error))
            raise WordlabError(reason) from error

    @contextmanager
    def _skipping(self, name: str, alone: bool = False) -> Iterator[None]:
        """List a file that cannot be read and go on, unless there is no other."""
        try:
            yield
        except (WordlabError, OSError) as error:
            if alone:
                raise
            self.skipped.append((name, describe_error(error)))
            self.reports.append(FileReport(name, problem=describe_error(error)))


def _unsupported(name: str) -> WordlabError:
    message = tr("{name} is in a format that cannot be read. Save it as .txt, .docx or .zip.", name=name)
    return WordlabError(message)


def without_path(path: str, message: str) -> str:
    """A message about a file, with its name in place of its whole path."""
    return message.replace(path, PurePath(path).name)
