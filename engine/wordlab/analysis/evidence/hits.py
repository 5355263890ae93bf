"""The concordance: every place where a query occurs in the original text, whatever its tokens."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from wordlab.analysis.evidence import scanning
from wordlab.analysis.evidence.query import patterns
from wordlab.analysis.evidence.word_query import query_for
from wordlab.corpus.corpus import Corpus
from wordlab.corpus.documents import Documents
from wordlab.corpus.id_buffer import release
from wordlab.corpus.text.chinese import HAN_RUN
from wordlab.runtime.jobs import Job
from wordlab.runtime.threads import stream_in_threads

WIDTH = 60  # characters on each side
_PIECE = 1 << 20  # bytes
_PIECES_HELD = 256  # in memory, of a longer text
_JUDGED = 1 << 15  # bytes whose layout is judged together
_KEY = 24  # bytes of context that a sort looks at
_NARROWEST, _WIDEST = 12, 100  # characters in a wrapped line
_SEGMENTED_RUN = 2.5  # Chinese characters between spaces, on average; in prose there are about ten


class Line(NamedTuple):
    """left + match + right is exactly what the document says."""

    document: int
    source: str  # the document's name
    left: str
    match: str
    right: str


@dataclass(frozen=True, eq=False)
class Hits:
    """A sequence of Lines, which are made only when they are looked at."""

    documents: Documents
    spans: np.ndarray  # int64 (n, 2): bytes of the text
    owners: np.ndarray  # (n,): the document of each
    complete: bool = True  # False if the search stopped at a limit

    def __len__(self) -> int:
        return len(self.spans)

    def __iter__(self) -> Iterator[Line]:
        return map(self.line, range(len(self)))

    def line(self, number: int, width: int = WIDTH) -> Line:
        documents, owner = self.documents, int(self.owners[number])
        (start, stop), (first, last) = (
            self.spans[number].tolist(),
            documents.text_bounds[owner : owner + 2].tolist(),
        )
        left = documents.quote(max(start - 4 * width, first), start)
        right = documents.quote(stop, min(stop + 4 * width, last))
        left, right = left[max(len(left) - width, 0) :].lstrip("\n"), right[:width].rstrip("\n")
        return Line(owner, documents.name(owner), left, documents.quote(start, stop), right)

    def by_document(self) -> np.ndarray:
        """How many there are in each document."""
        return np.bincount(self.owners, minlength=len(self.documents))

    def take(self, rows: np.ndarray) -> "Hits":
        return replace(self, spans=self.spans[rows], owners=self.owners[rows])

    def sample(self, count: int, seed: int = 0) -> "Hits":
        """Drawn at random, and left in their order."""
        rows = np.random.default_rng(seed).choice(len(self), min(count, len(self)), replace=False)
        return self.take(np.sort(rows))

    def spread(self, count: int) -> "Hits":
        """Evenly spaced, and each from another document if that many have one."""
        rows = np.flatnonzero(np.diff(self.owners, prepend=-1))
        if len(rows) < count:
            rows = np.arange(len(self))
        count = min(count, len(rows))
        return self.take(rows[(2 * np.arange(count) + 1) * len(rows) // max(2 * count, 1)])

    def sorted_by(self, side: str) -> "Hits":
        """By the words to the "left", nearest first, by those to the "right", or by the "match" itself."""
        bounds, (starts, stops) = self.documents.text_bounds, self.spans.T
        places, limits, step = {
            "left": (starts, bounds[self.owners], -1),
            "right": (stops, bounds[self.owners + 1], 1),
            "match": (starts, bounds[self.owners + 1], 1),
        }[side]
        keys = np.zeros((len(self), _KEY), np.uint8)
        scanning.fill_keys(
            self.documents.text, places.copy(), limits, step, scanning.character_classes(), keys
        )
        return self.take(np.lexsort(keys.view(">u8").astype(np.uint64).T[::-1]))


def find(
    corpus: Corpus,
    query: str,
    chosen: np.ndarray | None = None,
    job: Job | None = None,
    limit: int | None = None,
) -> Hits:
    """The hits in all the documents, or in those of these numbers, in the order of the text.

    They do not overlap. With a `limit`, the search stops soon after it has that many.
    """
    documents, wanted = corpus.require_documents(), patterns(query, corpus)
    text, bounds = documents.text, documents.text_bounds
    allowed = np.full(len(documents), chosen is None)
    if chosen is not None:
        allowed[chosen] = True

    def search(start: int) -> np.ndarray:
        stop = min(start + _PIECE, len(text))
        first, last = np.searchsorted(bounds, [start, stop - 1], "right")
        if not allowed[first - 1 : last].any():
            return np.empty((0, 3), np.int64)
        hits = np.concatenate([scanning.scan(text, start, stop, pattern) for pattern in wanted])
        if hits[:, 2].any():
            hits = hits[hits[:, 2] & ~_passable(corpus, hits) == 0]
        hits[:, 2] = first - 1 + np.searchsorted(bounds[first:last], hits[:, 1], "right")
        return hits if chosen is None else hits[allowed[hits[:, 2]]]

    found, total, starts = [], 0, range(0, len(text), _PIECE)
    for hits in stream_in_threads(search, starts):
        if job:
            job.checkpoint()
        found.append(hits)
        if len(found) % _PIECES_HELD == 0:
            release(text)
        if limit is not None and (total := total + len(hits)) > 2 * limit:
            break
    hits = np.concatenate(found)
    if (hits[1:, 0] < hits[:-1, 1]).any():
        hits = hits[np.lexsort((-hits[:, 1], hits[:, 0]))]
        hits = hits[scanning.apart(hits)]
    return Hits(documents, hits[:, :2], hits[:, 2], len(found) == len(starts))


def find_word(corpus: Corpus, word: str, chosen: np.ndarray | None = None, limit: int | None = None) -> Hits:
    """`find`, for a word of the vocabulary."""
    return find(corpus, query_for(word, corpus), chosen, limit=limit)


def _passable(corpus: Corpus, hits: np.ndarray) -> np.ndarray:
    """The bits that each hit may have, by how the text round it is laid out.

    A phrase runs over a line break in prose, but not in a list. A Chinese word does so only in hard-wrapped
    text, and has a space inside it only in text that is segmented.
    """
    settings, stretches = corpus.tokeniser, hits[:, 0] // _JUDGED
    prepared, passable = settings.tokens == "spaces", np.zeros(len(hits), np.int64)
    for stretch in np.unique(stretches[hits[:, 2] > 0]).tolist():
        here = stretches == stretch
        asked = np.bitwise_or.reduce(hits[here, 2]) & (
            scanning.SPACE_IN_WORD if prepared or settings.keep_lines else -1
        )
        text = corpus.require_documents().quote(stretch * _JUDGED, (stretch + 1) * _JUDGED)
        if asked & scanning.LINE_IN_GAP and any(mark in text for mark in ".!?"):
            passable[here] |= scanning.LINE_IN_GAP
        if asked & scanning.LINE_IN_WORD and _is_wrapped(text):
            passable[here] |= scanning.LINE_IN_WORD
        if asked & scanning.SPACE_IN_WORD and (prepared or _is_segmented(text)):
            passable[here] |= scanning.SPACE_IN_WORD
    return passable


def _is_wrapped(text: str) -> bool:
    """Whether many lines stop at a letter, and nearly all of those have one width, as a page has."""
    lines = [line for line in map(str.strip, text.split("\n")) if line]
    lengths = np.array([len(line) for line in lines if line[-1].isalpha()])
    if len(lengths) < max(3, len(lines) / 4) or not _NARROWEST <= (width := np.median(lengths)) <= _WIDEST:
        return False
    return bool(np.mean(abs(lengths - width) <= 0.1 * width) > 0.7)


def _is_segmented(text: str) -> bool:
    runs = HAN_RUN.findall(text)
    return sum(map(len, runs)) < _SEGMENTED_RUN * len(runs)
