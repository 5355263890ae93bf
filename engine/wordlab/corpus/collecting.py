"""Gathering the readers' documents into passages to tokenise, while keeping their text and fields."""

import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count, groupby
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from wordlab.corpus.documents import Documents
from wordlab.corpus.fields import Field
from wordlab.corpus.readers.document import Document, FileReport
from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.text.blocks import BLOCK, blocks_of

_LONGEST_VALUE = 200  # characters of a field


class Passage(NamedTuple):
    """Text of one file that is tokenised in one go. A document ends between any two parts."""

    parts: list[str]
    segmented: bool


class _GrowingField:
    def __init__(self) -> None:
        self._numbers: dict[str, int] = defaultdict(count(1).__next__, {"": 0})
        self._runs: list[tuple[int, np.ndarray]] = []  # the first document, and the codes from there on

    def add(self, first: int, values: list[str]) -> None:
        self._runs.append((first, np.fromiter(map(self._numbers.__getitem__, values), np.int32, len(values))))

    def finish(self, documents: int) -> Field:
        codes = np.zeros(documents, np.int32)
        for first, run in self._runs:
            codes[first : first + len(run)] = run
        cleaned = Field.of(" ".join(value[:_LONGEST_VALUE].split()) for value in self._numbers)
        return Field(cleaned.values, cleaned.codes[codes])


class Collector:
    def __init__(self, tokeniser: TokeniserSettings) -> None:
        self._tokeniser = tokeniser
        self.files: list[FileReport] = []  # those that have documents
        self.firsts: list[int] = []  # each file's first document
        self._count = 0
        self._places = _GrowingField()
        self._fields: dict[str, _GrowingField] = defaultdict(_GrowingField)

    def passages(self, documents: Iterable[Document]) -> Iterator[Passage]:
        for _, of_file in groupby(documents, lambda document: id(document.file)):
            first = self._count
            yield from self._of_file(of_file)
            self.firsts.append(first)

    def finish(self, id_bounds: np.ndarray, text_bounds: np.ndarray, text: np.ndarray) -> Documents:
        names = Field.of(short_names([file.name for file in self.files]))
        files = Field(names.values, np.repeat(names.codes, np.diff([*self.firsts, self._count])))
        fields = {name: field.finish(self._count) for name, field in self._fields.items()}
        fields = {name: field for name, field in fields.items() if field.values[1:]}
        return Documents(id_bounds, text_bounds, text, files, self._places.finish(self._count), fields)

    def _of_file(self, documents: Iterable[Document]) -> Iterator[Passage]:
        """Short documents go together: tokenising a row by itself costs several times as much."""
        short: list[Document] = []
        length = 0
        for document in documents:
            pieces = document.pieces
            if type(pieces) is tuple and len(pieces) == 1 and len(pieces[0]) <= BLOCK // 2:
                short.append(document)
                if (length := length + len(pieces[0])) < BLOCK // 2:
                    continue
                yield self._together(short)
            else:
                if short:
                    yield self._together(short)
                for block in blocks_of(pieces, self._tokeniser):
                    yield Passage([block], document.segmented)
                self._note([document])
                yield Passage(["", ""], document.segmented)
            short, length = [], 0
        if short:
            yield self._together(short)
        self.files.append(document.file)

    def _together(self, documents: list[Document]) -> Passage:
        self._note(documents)
        texts = [text for document in documents for text in document.pieces]
        return Passage([*texts, ""], documents[0].segmented)

    def _note(self, documents: list[Document]) -> None:
        self._places.add(self._count, list(map(attrgetter("place"), documents)))
        rows = list(map(attrgetter("fields"), documents))
        for name in dict.fromkeys(name for row in rows for name in row):
            self._fields[name].add(self._count, [row.get(name, "") for row in rows])
        self._count += len(documents)


def short_names(paths: list[str]) -> list[str]:
    """The paths with "/" between their parts, less the folders that all of them share."""
    paths = [path.replace(os.sep, "/") for path in paths]
    shared = min(paths, default="")
    while shared and not max(paths).startswith(shared):
        shared = shared[:-1]
    return [path[shared.rfind("/") + 1 :] for path in paths]
