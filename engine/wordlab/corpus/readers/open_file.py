"""What the reader of each format is given."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from zipfile import ZipFile

from wordlab.corpus.readers.decoding import DecodedFile
from wordlab.corpus.readers.limits import LARGEST_DOCUMENT, check_unpacked_size, too_large
from wordlab.corpus.readers.unpacking import ZIP_SIGNATURE
from wordlab.corpus.settings import FileSettings
from wordlab.messages import WordlabError, tr
from wordlab.runtime.jobs import Cancelled


class OpenFile:
    """One file's unpacked bytes, and what has been learned about it so far."""

    def __init__(self, stream: io.BufferedReader, name: str, settings: FileSettings) -> None:
        self._stream, self.name, self.settings = stream, name, settings
        self.text = DecodedFile(stream, name, settings.encoding)
        self.is_binary = False
        self.columns: list[str] = []
        self.column: str | None = None

    def lines(self) -> Iterator[str]:
        """The lines, without their ends."""
        unfinished: list[str] = []
        for piece in self.text:
            *lines, rest = piece.split("\n")
            if lines:
                lines[0], unfinished = "".join([*unfinished, lines[0]]), []
            unfinished.append(rest)
            if sum(map(len, unfinished)) > LARGEST_DOCUMENT:
                raise too_large(self.name, LARGEST_DOCUMENT)
            yield from lines
        yield "".join(unfinished)

    def data(self) -> bytes:
        """All the bytes, for a format that cannot be read in pieces. Office files are zips inside."""
        self.is_binary = True
        whole = io.BytesIO()
        while piece := self._stream.read(1 << 20):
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
        except (WordlabError, Cancelled, MemoryError):
            raise
        except Exception as error:
            message = tr(
                "{name} is damaged, locked with a password, or not what its name says. Save it again.",
                name=self.name,
            )
            raise WordlabError(message) from error
