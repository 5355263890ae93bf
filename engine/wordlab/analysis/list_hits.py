"""How often a word list's entries occur in each document."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from wordlab.analysis.evidence.word_query import token_ids
from wordlab.corpus.corpus import Corpus
from wordlab.corpus.id_buffer import pieces
from wordlab.runtime.jobs import Job


class ListHits:
    """An entry is a token, or else the run of tokens that the corpus's tokeniser makes of it."""

    def __init__(self, corpus: Corpus, entries: Sequence[str], job: Job) -> None:
        self.documents, self.tokens = corpus.require_documents(), corpus.document_tokens
        runs = {entry: token_ids(corpus, entry) for entry in entries}
        named = {run: entry for entry, run in reversed(runs.items()) if run}  # Tea and tea count once
        self._entries = list(named.values())
        places, numbers = _occurrences(corpus, list(named), job)
        bounds, size = self.documents.id_bounds, len(named) + 1
        owners = np.searchsorted(bounds, places, "right") - 1
        self.hits = np.bincount(owners, minlength=len(self.documents))
        keys, self._counts = np.unique(owners * size + numbers, return_counts=True)
        self._numbers = keys % size
        self._starts = np.searchsorted(keys // size, np.arange(len(bounds)))
        present = {
            run for run, count in zip(named, np.bincount(numbers, minlength=size), strict=False) if count
        }
        self.absent = [entry for entry, run in runs.items() if run not in present]

    def found_in(self, document: int) -> dict[str, int]:
        """The entries that it holds, with their counts, commonest first."""
        own = slice(*self._starts[document : document + 2])
        pairs = sorted(
            zip(self._counts[own].tolist(), self._numbers[own].tolist(), strict=True), reverse=True
        )
        return {self._entries[number]: count for count, number in pairs}

    def row(self, document: int) -> dict[str, Any]:
        hits, tokens = int(self.hits[document]), int(self.tokens[document])
        return {
            "document": self.documents.name(document),
            "tokens": tokens,
            "hits": hits,
            "per_1000": 1000 * hits / max(tokens, 1),
            "words": self.found_in(document),
        }


def with_counts(found: dict[str, int]) -> str:
    return ", ".join(f"{word} {count}" for word, count in found.items())


def _occurrences(corpus: Corpus, runs: list[tuple[int, ...]], job: Job) -> tuple[np.ndarray, np.ndarray]:
    """Where each hit starts, and the number of its run."""
    ids, number_of = corpus.ids, np.full(len(corpus.vocabulary), -1, np.int32)
    phrases, opens_phrase = [], np.zeros(len(corpus.vocabulary), bool)
    for number, run in enumerate(runs):
        if len(run) == 1:
            number_of[run[0]] = number
        else:
            phrases.append((number, run))
            opens_phrase[run[0]] = True
    places, numbers = [np.empty(0, np.int64)], [np.empty(0, np.int64)]
    for piece in pieces(0, len(ids)):
        job.checkpoint()
        places.append(np.flatnonzero(number_of[ids[piece]] >= 0) + piece.start)
        numbers.append(number_of[ids[places[-1]]])
        openings = np.flatnonzero(opens_phrase[ids[piece]]) + piece.start
        for number, run in phrases:
            found = openings
            for offset, word in enumerate(run):  # the ids end with END, which no run holds
                found = found[ids[found + offset] == word]
            places.append(found)
            numbers.append(np.full(len(found), number))
    return np.concatenate(places), np.concatenate(numbers)
