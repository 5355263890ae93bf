"""A model's word vectors, normalised for cosine similarity, and the look-up of a word's row."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cached_property
from weakref import WeakKeyDictionary

import numpy as np

from wordlab.analysis.vectors.missing_words import Hints, hints_for
from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.text.normalising import plain_characters
from wordlab.corpus.vocabulary import FIRST_WORD, Vocabulary
from wordlab.messages import WordlabError, tr
from wordlab.models.base import EmbeddingModel, Model

SCORED_WORDS = 300_000  # test files are scored over this many of the commonest words, as in gensim

_spaces: WeakKeyDictionary[Model, "WordSpace"] = WeakKeyDictionary()
_folded: WeakKeyDictionary[Vocabulary, dict[int, dict[str, int]]] = WeakKeyDictionary()


class WordSpace:
    """Row i is the word with id FIRST_WORD + i, so rows run from the commonest word to the rarest."""

    def __init__(
        self, vocabulary: Vocabulary, vectors: np.ndarray, tokeniser: TokeniserSettings | None = None
    ) -> None:
        self.vocabulary, self.tokeniser = vocabulary, tokeniser
        self.vectors = vectors  # (n, dim)

    def __len__(self) -> int:
        return len(self.vectors)

    def word(self, row: int) -> str:
        return self.vocabulary.words[FIRST_WORD + row]

    def form(self, row: int) -> str:
        return self.vocabulary.forms[FIRST_WORD + row]

    def count(self, row: int) -> int | None:
        """Its occurrences in the training text. An imported model has no counts."""
        return int(self.vocabulary.counts[FIRST_WORD + row]) if self.vocabulary.has_counts else None

    @cached_property
    def scales(self) -> np.ndarray:
        """1 / length of each vector, and 0 for a vector that has no direction."""
        return _inverse_lengths(self.vectors)

    def directions(self, rows: np.ndarray | Sequence[int] | slice) -> np.ndarray:
        """These rows as unit vectors."""
        return unit(self.vectors[rows if isinstance(rows, slice) else np.asarray(rows, np.intp)])

    def products(self, rows: np.ndarray, matrix: np.ndarray) -> np.ndarray:
        """directions(rows) @ matrix, in blocks of rows that fit the CPU cache."""
        pieces = np.split(rows, range(2048, len(rows), 2048))
        return np.concatenate([self.directions(piece) @ matrix for piece in pieces])

    def cosines(self, vector: np.ndarray) -> np.ndarray:
        """The cosine between a vector and every word, (n,)."""
        cosines = self.vectors @ unit(vector[None])[0]
        cosines *= self.scales
        return cosines

    def find(self, typed: str) -> int | None:
        """The row of a word as it is spelt, or else of its commonest spelling in any case."""
        for spelling in (
            typed,
            typed.strip(),
            typed.strip().lower(),
            plain_characters(typed).strip().lower(),
        ):
            row = self.vocabulary.id(spelling) - FIRST_WORD
            if 0 <= row < len(self):
                return row
        return self.find_ignoring_case(typed.strip(), len(self))

    def find_ignoring_case(self, word: str, limit: int) -> int | None:
        """The first row that holds this word in any case, if it is among the first `limit`."""
        limit, by_limit = min(limit, len(self)), _folded.setdefault(self.vocabulary, {})
        if limit not in by_limit:
            by_limit[limit] = {fold(self.word(row)): row for row in reversed(range(limit))}
        return by_limit[limit].get(fold(word))

    def split(self, text: str) -> list[str]:
        """The words typed between spaces or commas."""
        words: list[str] = []
        for piece in text.split(" "):
            words += [piece] if self.find(piece) is not None else re.findall(r"[^\s,;，、；]+", piece)
        return words

    def rows_of(self, words: Iterable[str]) -> tuple[list[int], list[str]]:
        """The words' distinct rows, and the words that have none."""
        found = {word: self.find(word) for word in words}
        rows = dict.fromkeys(row for row in found.values() if row is not None)
        return list(rows), [word for word, row in found.items() if row is None]

    def require(self, typed: str) -> int:
        """`find`, or an error that says why the word has no vector."""
        row = self.find(typed)
        if row is None:
            raise WordlabError(self.explain_missing(typed))
        return row

    def hints(self, typed: str) -> Hints:
        return hints_for(typed, self.vocabulary, self.tokeniser, len(self))

    def explain_missing(self, typed: str) -> str:
        """Why a word has no vector, and what may have been meant. It reads the whole vocabulary."""
        if self.vocabulary.find(typed) is None:
            reason = tr("“{word}” is not in this model's vocabulary.", word=typed)
        else:
            reason = tr(
                "“{word}” is too rare to have a vector. Train with a lower minimum count.", word=typed
            )
        return f"{reason} {self.hints(typed).describe()}".strip()


def space_of(model: Model) -> WordSpace:
    """The model's WordSpace, cached for as long as the model exists."""
    if not isinstance(model, EmbeddingModel):
        raise WordlabError(tr("This model has no word vectors. Use word2vec, an NPLM or imported vectors."))
    if model not in _spaces:
        _spaces[model] = WordSpace(model.vocabulary, model.vectors, model.tokeniser)
    return _spaces[model]


def fold(word: str) -> str:
    """A key that ignores case and Unicode normal form."""
    return unicodedata.normalize("NFC", word).upper()


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors * _inverse_lengths(vectors)[:, None]


def _inverse_lengths(vectors: np.ndarray) -> np.ndarray:
    lengths = np.sqrt(np.einsum("ij,ij->i", vectors, vectors))
    return np.divide(1, lengths, out=np.zeros_like(lengths), where=lengths > 0)
