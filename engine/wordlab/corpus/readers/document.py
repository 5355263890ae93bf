"""What the readers give: documents, and a report on each file."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from wordlab.messages import tr


@dataclass(slots=True)
class FileReport:
    """How one file was read. It is complete once the next file has begun. Its labels are untranslated."""

    name: str  # the path; a member of an archive is named as in "books.zip/one.txt"
    format: str = ""
    encoding: str | None = None  # None for a format that leaves no choice
    columns: list[str] = field(default_factory=list)  # of a table
    column: str | None = None  # that holds its text
    documents: int = 0
    tokens: int = 0  # filled in by whoever counts them
    removed: dict[str, int] = field(default_factory=dict)  # what was taken out or mended -> how many
    problem: str = ""  # why the file, or a part of it, was skipped

    def count(self, label: str, times: int = 1) -> None:
        if times:
            self.removed[label] = self.removed.get(label, 0) + times

    def describe_removed(self) -> str:
        return ", ".join(f"{tr(label)} ({times:,})" for label, times in self.removed.items())


@dataclass(slots=True)
class Document:
    """A file, a table row, a chat message or an article."""

    file: FileReport
    pieces: Iterable[str]  # a tuple, or for a long text an iterator to use up before the next document
    place: str = ""  # in the file: a row's number or an article's title; empty for a whole file
    fields: Mapping[str, str] = field(default_factory=dict)  # other columns, speaker, time
    segmented: bool = False  # a sentence a line, with spaces between the tokens that the file itself gives
