"""Gathering the rows of a vector file, within limits, and making a model of them."""

import io
from pathlib import Path

import numpy as np

from wordlab.corpus.readers.decoding import DecodedFile
from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.vocabulary import MARKERS, Vocabulary
from wordlab.messages import WordlabError, tr
from wordlab.models.base import TrainingLog
from wordlab.models.vectors import LARGEST_NUMBER, ImportedVectors, VectorsSettings, is_in_range
from wordlab.runtime.jobs import Job
from wordlab.runtime.memory import available_memory, describe_bytes

MOST_DIMENSIONS = 4096
_BYTES_A_WORD = 200  # its string, and its place in the index
_BLOCK = 4096  # rows


class VectorRows:
    def __init__(self, path: Path, job: Job, max_words: int) -> None:
        self.path = path
        self.dim = 0
        self.expected: int | None = None  # what the size line says
        self._job, self._max_words = job, max_words
        self._words = bytearray()
        self._numbers = np.empty(0, np.float32)  # with room to spare
        self._filled = 0
        self._memory = available_memory()

    def __len__(self) -> int:
        return self._filled // (self.dim or 1)

    def expect(self, count: int | None, dim: int) -> None:
        if not 1 <= dim <= MOST_DIMENSIONS:
            message = tr(
                "{path} has vectors of {dim:,} numbers. They must have from 1 to {limit:,}.",
                path=self.path,
                dim=dim,
                limit=MOST_DIMENSIONS,
            )
            raise WordlabError(message)
        self.expected, self.dim = count, dim
        self._check_room(count or 0)
        self._numbers = np.empty(self._capped(count or 0) * dim, np.float32)

    def add(self, words: bytes, numbers: np.ndarray) -> bool:
        """Add words, each with a line feed after it, and their numbers. Says whether that is enough."""
        self._words += words
        start, self._filled = self._filled, self._filled + numbers.size
        self._check_room(len(self))
        if self._filled > len(self._numbers):
            self._numbers.resize(self._filled + self._filled // 8, refcheck=False)
        self._numbers[start : self._filled] = numbers.ravel()
        wanted = self._capped(self.expected or 0)
        stage = tr("Reading vectors: {count:,} words", count=len(self))
        self._job.report(stage, min(len(self) / wanted, 1) if wanted else None)
        self._job.checkpoint()
        return 0 < self._max_words <= len(self)

    def to_model(self, tokeniser: TokeniserSettings, encoding: str | None) -> ImportedVectors:
        count, notes = self._capped(len(self)), []
        if self.expected is not None and self._capped(self.expected) != count:
            text = tr("The file's first line promises {count:,} words, but it holds {found:,}.",
                      count=self.expected, found=len(self))  # fmt: skip
            notes.append(text)
        words = self._decoded(bytes(self._words), encoding, notes).split("\n")[:count]
        firsts = {words[row]: row for row in reversed(range(len(words)))}
        if len(firsts) < count:
            notes.append(tr("Repeated words left out: {count:,}.", count=count - len(firsts)))
        if markers := [word for word in (*MARKERS, "") if firsts.pop(word, None) is not None]:
            names = ", ".join(f"“{word}”" for word in markers)
            notes.append(tr("Left out, as they are not words: {names}.", names=names))
        if not firsts:
            raise WordlabError(tr("{path} holds no word vectors.", path=self.path))
        kept = np.sort(np.fromiter(firsts.values(), np.intp))
        words = [words[row] for row in kept.tolist()]
        arrays = {"vectors": self._vectors(kept, words)}
        log = TrainingLog(corpus=self.path.name, notes=tuple(notes))
        return ImportedVectors(Vocabulary.without_counts(words), tokeniser, VectorsSettings(), arrays, log)

    def not_as_promised(self) -> WordlabError:
        message = tr(
            "{path} is cut short or damaged: it does not hold the {count:,} vectors of {dim:,} numbers "
            "that its first line promises. Use another copy of it.",
            path=self.path,
            count=self.expected,
            dim=self.dim,
        )
        return WordlabError(message)

    def _capped(self, count: int) -> int:
        return min(count, self._max_words or count)

    def _check_room(self, count: int) -> None:
        each = 4 * self.dim + _BYTES_A_WORD
        if self._capped(count) * each > self._memory:
            message = tr(
                "{path} needs more than the {free} of memory that is free. "
                "Import only its first {count:,} words (--max-words).",
                path=self.path,
                free=describe_bytes(self._memory),
                count=int(round(self._memory / each / 2, -3)),
            )
            raise WordlabError(message)

    def _decoded(self, words: bytes, encoding: str | None, notes: list[str]) -> str:
        """word2vec.c cuts long words at a byte count, so a few broken characters do not rule out UTF-8."""
        text = words.decode(errors="replace")
        if encoding in (None, "utf-8"):
            if "\ufffd" not in text:
                return text
            foreign = [word for word in words.split(b"\n") if not word.isascii()]
            broken = [word.decode(errors="replace") for word in foreign if not _is_utf8(word)]
            garbled = sum("\ufffd" in word[:-1] for word in broken)  # and not merely cut short
            if not broken:
                return text
            if encoding or 10 * garbled <= len(foreign) - len(broken):
                note = tr(
                    "Mended words that were cut in mid-character: {count:,}, such as “{word}”.",
                    count=len(broken),
                    word=broken[0][:30],
                )
                notes.append(note)
                return text
        file = DecodedFile(io.BytesIO(words), str(self.path), encoding)
        text = file.read()
        if text.count("\n") != words.count(b"\n"):
            message = tr("The words in {path} are not text. Use another copy of it.", path=self.path)
            raise WordlabError(message)
        if not encoding:
            notes.append(tr("The words were read as {encoding}.", encoding=file.encoding))
        return text

    def _vectors(self, kept: np.ndarray, words: list[str]) -> np.ndarray:
        """The rows to keep, moved up in place so that a large file is never held twice."""
        vectors = self._numbers[: self._filled].reshape(-1, self.dim)
        for start in range(0, len(kept), _BLOCK):
            rows = kept[start : start + _BLOCK]
            block = vectors[start : start + len(rows)]
            if rows[-1] != start + len(rows) - 1:
                block[:] = vectors[rows]
            if not is_in_range(block):
                word = words[start + int((np.abs(block) < LARGEST_NUMBER).all(axis=1).argmin())]
                message = tr(
                    "In {path}, the vector of “{word}” holds NaN or a huge number. Use another copy of it.",
                    path=self.path,
                    word=word[:30],
                )
                raise WordlabError(message)
        return vectors[: len(kept)]


def _is_utf8(word: bytes) -> bool:
    return word.decode(errors="ignore").encode() == word
