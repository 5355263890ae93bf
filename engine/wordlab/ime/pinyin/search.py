"""Beam search through the lattice. A keystroke recomputes only the columns that it changes."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from math import exp, log1p

import numpy as np

from wordlab.ime.pinyin.lattice import PENALTIES, Lattice, Word
from wordlab.ime.pinyin.parser import Edge, Match
from wordlab.ime.pinyin.scoring import Path, Scorer
from wordlab.ime.pinyin.syllable_trie import SyllableTrie
from wordlab.runtime.jobs import Job

_WORDS = 40  # tried at each position
_SHORTLIST = 48  # paths whose characters are scored
_BEAM = 12  # paths kept
_ALIKE = 4  # of them with the same last characters, which will fare alike from here on
_FIRST_WORDS = 300  # offered for the same letters


@dataclass
class _Column:
    end: int
    edges: list[Edge]
    spelled: str  # the letters up to here
    paths: list[Path]  # best first
    first_words: list[Path] | None = None


class Search:
    """The conversions of changing letters after one fixed context."""

    def __init__(self, scorer: Scorer, tables: Sequence[SyllableTrie], context: Sequence[str]) -> None:
        self._scorer = scorer
        self._lattices = [Lattice(table) for table in tables if table.texts]
        self._columns = [_Column(0, [], "", scorer.beginnings(context))]

    def run(self, letters: str, edges: Sequence[Edge], job: Job | None) -> list[Path]:
        """The best paths through all the letters."""
        number = 0
        for number, (end, group) in enumerate(groupby(edges, lambda edge: edge.end), 1):
            arriving = list(group)
            old = self._columns[number] if number < len(self._columns) else None
            if not (old and old.edges == arriving and old.spelled == letters[:end]):
                if job:
                    job.checkpoint()
                del self._columns[number:]
                self._columns.append(_Column(end, arriving, letters[:end], self._arrive(letters, arriving)))
        del self._columns[number + 1 :]
        return self._columns[-1].paths

    def first_words(self) -> list[Path]:
        """Every word that the letters of the last run may begin with, as paths of one word."""
        origin = self._columns[0].paths[:1]
        for column in self._columns[1:]:
            if column.first_words is None:
                only_from_origin = np.where(np.arange(column.end + 1) == 0, 0.0, -np.inf)
                words = self._words(column.end, only_from_origin, _FIRST_WORDS)
                column.first_words = self._scorer.extend([(origin, words)], len(words))
        return [path for column in self._columns[1:] for path in column.first_words or ()]

    def _words(self, end: int, head_starts: np.ndarray, limit: int) -> list[Word]:
        return [word for lattice in self._lattices for word in lattice.words(end, head_starts, limit)]

    def _arrive(self, letters: str, edges: list[Edge]) -> list[Path]:
        end = edges[0].end
        paths_to = {column.end: column.paths for column in self._columns if column.paths}
        head_starts = np.full(end + 1, -np.inf)
        head_starts[list(paths_to)] = [paths[0].score for paths in paths_to.values()]
        for lattice in self._lattices:
            lattice.add(end, edges)
        words = self._words(end, head_starts, _WORDS) or [
            Word(
                letters[edge.start : end].strip("'"), "", edge.start, end, PENALTIES[Match.LETTER], 0.0, False
            )
            for edge in edges
        ]
        words_from: dict[int, list[Word]] = {}
        for word in words:
            words_from.setdefault(word.start, []).append(word)
        paths = _varied(self._scorer.extend([(paths_to[s], w) for s, w in words_from.items()], _SHORTLIST))
        self._scorer.settle(paths)
        return paths


def _varied(paths: list[Path]) -> list[Path]:
    """The best path for each text, with the probability of all its segmentations. Not too many end alike."""
    kept: dict[str, Path] = {}
    endings: Counter[str] = Counter()
    for path in paths:
        if same := kept.get(path.text):
            same.score += log1p(exp(path.score - same.score))
        elif len(kept) < _BEAM and endings[path.text[-3:]] < _ALIKE:
            kept[path.text] = path
            endings[path.text[-3:]] += 1
    return sorted(kept.values(), key=lambda path: -path.score)
