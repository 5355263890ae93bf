"""A text that has been read."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wordlab.corpus.documents import Documents
from wordlab.corpus.id_buffer import pieces
from wordlab.corpus.readers.document import FileReport
from wordlab.corpus.settings import FileSettings, TokeniserSettings
from wordlab.corpus.vocabulary import END, Vocabulary
from wordlab.messages import WordlabError, tr


@dataclass(frozen=True, eq=False)
class Corpus:
    name: str
    tokeniser: TokeniserSettings
    vocabulary: Vocabulary  # of the whole text
    ids: np.ndarray  # int32, with END after each sentence and no START
    documents: Documents | None = None  # None for a bare id stream, and in workspace format 1
    files: tuple[FileReport, ...] = ()  # read or skipped
    sources: tuple[str, ...] = ()  # absolute paths and samples; none for pasted text
    file_settings: FileSettings | None = None

    @property
    def skipped(self) -> tuple[tuple[str, str], ...]:
        """(file, reason)."""
        return tuple((file.name, file.problem) for file in self.files if file.problem)

    def require_documents(self) -> Documents:
        if self.documents is None:
            raise WordlabError(
                tr("{name} was saved without its documents. Read its files again.", name=self.name)
            )
        return self.documents

    @cached_property
    def document_tokens(self) -> np.ndarray:
        """int64 (D,): each document's length, without its sentence ends."""
        return np.diff(self.require_documents().id_bounds) - self.count_by_document([END])

    def count_by_document(self, words: list[int]) -> np.ndarray:
        """int64 (D,): how many of each document's ids are among these."""
        bounds = self.require_documents().id_bounds
        before = np.zeros(len(bounds), np.int64)  # how many lie before each bound
        wanted, total = np.zeros(len(self.vocabulary), bool), 0
        wanted[words] = True
        for piece in pieces(0, len(self.ids)):
            ids = self.ids[piece]
            places = np.flatnonzero(ids == words[0] if len(words) == 1 else wanted.take(ids))
            inside = slice(*np.searchsorted(bounds, [piece.start, piece.stop], "right"))
            before[inside] = total + np.searchsorted(places, bounds[inside] - piece.start)
            total += len(places)
        return np.diff(before)
