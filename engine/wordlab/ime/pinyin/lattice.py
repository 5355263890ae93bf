"""The word lattice: which words the letters that end at each position may stand for."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordlab.ime.pinyin.parser import Edge, Match
from wordlab.ime.pinyin.syllable_trie import ROOT, SyllableTrie
from wordlab.ime.pinyin.syllables import Reading

# log P(typed like this | syllable)
PENALTIES = {
    Match.EXACT: 0.0,
    Match.UNFINISHED: 0.0,
    Match.INITIAL: -1.0,
    Match.FUZZY: -3.0,
    Match.EXTENDED: -6.0,
    Match.LETTER: -25.0,
}


class Word(NamedTuple):
    """A word that letters[start:end] may stand for. A letter that stands for itself has no reading."""

    text: str
    reading: Reading
    start: int
    end: int
    spelling: float  # log P(these letters | word)
    probability: float  # P(word) by the lexicon, or by what has been learned
    fuzzy: bool  # whether a fuzzy pair matched one of its syllables


# The walks through a trie that have reached a position, one in each column: float (4, walks).
_NODE, _START, _PENALTY, _FUZZY = range(4)


class Lattice:
    """One table's words. Positions are added from left to right, and may be added again."""

    def __init__(self, table: SyllableTrie) -> None:
        self._table = table
        self._walks = {0: _new_walk(0)}

    def add(self, end: int, edges: Sequence[Edge]) -> None:
        """Extend the walks along the edges that end here."""
        parts = [_new_walk(end)]
        for edge in edges:
            walks = self._walks[edge.start]
            nodes, parents = self._table.children(walks[_NODE].astype(np.int64), edge.syllables)
            if len(nodes):
                longer = walks[:, parents]
                longer[_NODE] = nodes
                longer[_PENALTY] += PENALTIES[edge.match]
                longer[_FUZZY] += edge.match is Match.FUZZY
                if edge.match is Match.EXTENDED:  # jinti may be 今天, but ha is hardly ever 好
                    longer[_PENALTY, walks[_NODE, parents] == ROOT] += PENALTIES[Match.EXTENDED]
                parts.append(longer)
        self._walks[end] = np.concatenate(parts, axis=1)

    def words(self, end: int, head_starts: np.ndarray, limit: int) -> list[Word]:
        """The most promising words that end here, given the best score up to each position."""
        table, walks = self._table, self._walks[end]
        if walks.shape[1] == 1:
            return []
        rows, owners = table.words_at(walks[_NODE].astype(np.int64))
        _, starts, penalties, fuzzy = walks[:, owners]
        starts, spellings = starts.astype(np.int64), penalties + table.weights[rows]
        promise = head_starts[starts] + spellings + table.priors[rows]
        best = np.argsort(-promise, kind="stable")[: min(limit, np.count_nonzero(promise > -np.inf))]
        columns = (rows, starts, spellings, table.probabilities[rows], fuzzy)
        return [
            Word(table.texts[row], table.readings[row], start, end, spelling, probability, guessed > 0)
            for row, start, spelling, probability, guessed in zip(
                *(c[best].tolist() for c in columns), strict=True
            )
        ]


def _new_walk(position: int) -> np.ndarray:
    return np.array([[ROOT], [position], [0.0], [0.0]])
