"""What the reader of each format is given."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import chain
from zipfile import ZipFile

from wordlab.corpus.readers.decoding import DecodedFile, joined
from wordlab.corpus.readers.document import FileReport
from wordlab.corpus.readers.limits import LARGEST_DOCUMENT, check_unpacked_size, too_large
from wordlab.corpus.readers.unpacking import ZIP_SIGNATURE
from wordlab.corpus.settings import FileSettings
from wordlab.messages import WordlabError, tr
from wordlab.runtime.jobs import Cancelled

_HEAD = 1 << 15


class OpenFile:
    """One file's unpacked bytes. A reader takes them once: as pieces, lines, text or data."""

    def __init__(
        self, stream: io.BufferedReader, name: str, settings: FileSettings, checkpoint: Callable[[], None]
    ) -> None:
        self.stream, self.name, self.settings, self.checkpoint = stream, name, settings, checkpoint
        self.report = FileReport(name)

    @cached_property
    def head(self) -> str:
        """The first lines, by which a format is recognised."""
        first = next(self._pieces)
        self._pieces = chain([first], self._pieces)
        return first[: first.rfind("\n", 0, _HEAD) + 1 or _HEAD] if len(first) > _HEAD else first

    def pieces(self) -> Iterator[str]:
        return self._pieces

    def text(self) -> str:
        return joined(self._pieces, self.name)

    def lines(self) -> Iterator[str]:
        """The lines, without their ends."""
        unfinished: list[str] = []
        for piece in self._pieces:
            *lines, rest = piece.split("\n")
            if lines:
                lines[0], unfinished = "".join([*unfinished, lines[0]]), []
            unfinished.append(rest)
            if sum(map(len, unfinished)) > LARGEST_DOCUMENT:
                raise too_large(self.name, LARGEST_DOCUMENT)
            yield from lines
        yield "".join(unfinished)

    def data(self) -> bytes:
        """All the bytes, for a format that cannot be read in pieces. Office files and EPUB are zips."""
        whole = io.BytesIO()
        while piece := self.stream.read(1 << 20):
            if whole.tell() + whole.write(piece) > LARGEST_DOCUMENT:
                raise too_large(self.name, LARGEST_DOCUMENT)
        data = whole.getvalue()
        if data.startswith(ZIP_SIGNATURE):
            with self.damage_reported(), ZipFile(whole) as archive:
                unpacked = sum(member.file_size for member in archive.infolist())
            check_unpacked_size(self.name, len(data), unpacked)
            if unpacked > 2 * LARGEST_DOCUMENT:
                raise too_large(self.name, 2 * LARGEST_DOCUMENT)
        return data

    @contextmanager
    def damage_reported(self) -> Iterator[None]:
        """Turn the errors that a format's library raises for an unreadable file into a WordlabError."""
        try:
            yield
        except (WordlabError, Cancelled, MemoryError, KeyboardInterrupt, SystemExit, GeneratorExit):
            raise
        except BaseException as error:  # a panic in a Rust library is not an Exception
            message = tr(
                "{name} is damaged, locked with a password, or not what its name says. Save it again.",
                name=self.name,
            )
            raise WordlabError(message) from error

    @cached_property
    def _pieces(self) -> Iterator[str]:
        encoding = self._named_encoding()
        decoded = DecodedFile(self.stream, self.name, encoding, self.report)
        self.report.encoding = encoding or "utf-8"
        for piece in decoded:
            self.report.encoding = decoded.encoding or "utf-8"
            self.checkpoint()
            yield piece

    def _named_encoding(self) -> str | None:
        path = "/" + self.name.replace("\\", "/")
        for choice in reversed(self.settings.file_encodings):
            file, _, encoding = choice.rpartition("=")
            if path.endswith("/" + file.replace("\\", "/").removeprefix("./")):
                return encoding
        return self.settings.encoding
