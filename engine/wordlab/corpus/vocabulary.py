"""The id space that every model of a corpus shares."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from wordlab.messages import WordlabError, tr

MARKERS = ("<unk>", "<s>", "</s>")
UNKNOWN, START, END = 0, 1, 2
FIRST_WORD = len(MARKERS)


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """The three markers, then words by falling count, ties in code-point order.

    counts[UNKNOWN] counts literal <unk>s, counts[START] is 0 and counts[END] counts sentences. An imported
    vocabulary keeps its file's order, and all its counts are 0.
    """

    words: list[str]  # as the tokeniser gives them: "london"
    forms: list[str]  # as they are usually written: "London"
    counts: np.ndarray  # int64 (V,)

    @classmethod
    def without_counts(cls, words: Sequence[str]) -> Self:
        """For an import. `words` are distinct and hold no marker."""
        everything = [*MARKERS, *words]
        return cls(everything, everything, np.zeros(len(everything), np.int64))

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def index(self) -> dict[str, int]:
        return {word: number for number, word in enumerate(self.words)}  # dict(zip()) would hold the GIL

    @property
    def has_counts(self) -> bool:
        return bool(self.counts[END])

    @property
    def tokens(self) -> int:
        """The length of the text, markers not counted."""
        return int(self.counts[FIRST_WORD:].sum())

    def id(self, word: str) -> int:
        return self.index.get(word, UNKNOWN)

    def find(self, typed: str) -> int | None:
        """The id of a word that someone searched for, in whatever case. Never a marker."""
        typed = typed.strip()
        found = self.id(typed) or self.id(typed.lower()) or self.id(typed.capitalize())
        return found if found >= FIRST_WORD else None

    def encode(self, sentences: Iterable[Sequence[str]]) -> np.ndarray:
        """int32 ids, with END after each sentence."""
        find = self.index.get
        ids: list[int] = []
        for sentence in sentences:
            ids += [find(word, UNKNOWN) for word in sentence]
            ids.append(END)
        return np.array(ids, np.int32)

    def decode(self, ids: np.ndarray) -> list[list[str]]:
        """The sentences of an id stream that ends with END."""
        words = [self.words[word] for word in ids.tolist()]
        ends = np.flatnonzero(ids == END).tolist()
        return [words[before + 1 : end] for before, end in zip([-1, *ends], ends, strict=False)]

    def prefix_size(self, min_count: int, max_words: int = 0) -> int:
        """How many ids, markers included, survive a minimum count and a cap (0: no cap)."""
        words = int(np.count_nonzero(self.counts[FIRST_WORD:] >= min_count))
        return FIRST_WORD + (min(words, max_words) if max_words else words)

    def require_words(self, min_count: int, max_words: int = 0, needed: int = 1) -> int:
        """`prefix_size`, or an error that says how to keep `needed` words."""
        size = self.prefix_size(min_count, max_words)
        if size - FIRST_WORD >= needed:
            return size
        if len(self) - FIRST_WORD < needed:
            raise WordlabError(tr("This needs a text with at least {count} different words.", count=needed))
        if 0 < max_words < needed:
            raise WordlabError(tr("Vocabulary cap (--max-words) must be at least {count}.", count=needed))
        message = tr(
            "Too few words occur {count} times or more. Set Minimum count (--min-count) to {works} or less.",
            count=min_count,
            works=int(self.counts[FIRST_WORD + needed - 1]),
        )
        raise WordlabError(message)

    def coverage(self, size: int) -> float:
        """The share of the text's words that the first `size` ids cover."""
        return int(self.counts[FIRST_WORD:size].sum()) / max(self.tokens, 1)

    def reordered(self, order: np.ndarray) -> "Vocabulary":
        """The vocabulary whose id i is this one's order[i]."""
        words = np.array(self.words, object)[order].tolist()
        forms = words if self.forms is self.words else np.array(self.forms, object)[order].tolist()
        return Vocabulary(words, forms, self.counts[order])

    def to_arrays(self) -> dict[str, np.ndarray]:
        forms = [] if self.forms is self.words else self.forms
        return {"words": pack_words(self.words), "forms": pack_words(forms), "counts": self.counts}

    @classmethod
    def from_arrays(cls, arrays: dict[str, np.ndarray]) -> Self:
        """Raises ValueError if the arrays disagree."""
        words, counts = unpack_words(arrays["words"]), arrays["counts"]
        forms = unpack_words(arrays["forms"]) if arrays["forms"].size else words
        if tuple(words[:FIRST_WORD]) != MARKERS or len(forms) != len(words) or counts.shape != (len(words),):
            raise ValueError("inconsistent vocabulary")
        if counts.dtype != np.int64 or counts.min() < 0 or (np.diff(counts[FIRST_WORD:]) > 0).any():
            raise ValueError("word counts out of order")
        return cls(words, forms, counts)


def ranking(words: list[str], counts: np.ndarray) -> np.ndarray:
    """The markers' ids, then those of the words that occur, by falling count, ties in code-point order."""
    order = np.flatnonzero(counts[FIRST_WORD:]) + FIRST_WORD
    # NumPy sorts by the first eight bytes without the GIL, which leaves little for Python's sort to do.
    text = np.concatenate([pack_words(words), np.zeros(8, np.uint8)])
    starts = np.flatnonzero(text == ord("\n"))[order - 1] + 1
    heads = np.ndarray(len(text) - 7, ">u8", text, strides=(1,))[starts].astype(np.uint64)
    order = np.array(sorted(order[np.argsort(heads)].tolist(), key=words.__getitem__), np.int64)
    return np.concatenate([np.arange(FIRST_WORD), order[np.argsort(-counts[order], kind="stable")]])


def pack_words(words: list[str]) -> np.ndarray:
    return np.frombuffer("\n".join(words).encode(), np.uint8)  # no token holds a line feed


def unpack_words(packed: np.ndarray) -> list[str]:
    return packed.tobytes().decode().split("\n")
