"""The best paths through the lattice of some letters, and the words that the letters may begin with."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordlab.ime.pinyin.fast import beam
from wordlab.ime.pinyin.fast.arcs import ARC, NO_ROW, WALK, Margins, Names, Tones, find_arcs
from wordlab.ime.pinyin.fast.edges import EXACT, FUZZY, LETTER, SLIP, Spellings
from wordlab.ime.pinyin.parser import parse
from wordlab.ime.pinyin.scoring import Scorer
from wordlab.ime.pinyin.syllable_trie import SyllableTrie
from wordlab.ime.pinyin.syllables import SEPARATOR, TONES, Reading

BEAM = 12  # paths kept at each position
_WORDS = 20  # tried from each position
_MARGINS = Margins(plain=10.0, slip=4.5, path=7.0, history=0.8)
_FIRST_WORDS = 500  # more than any syllable has characters
_GUESSED_WORDS = 60  # of them that are not spelled in full
_TONE = re.compile(f"([{TONES}])[{TONES}{SEPARATOR}]*")
_WALKS = 4096  # that can wait at once


class Word(NamedTuple):
    """A word that letters[start:end] may stand for. One with Latin letters has no reading."""

    text: str
    reading: Reading
    start: int
    end: int
    breaks: int = 0  # bit n is set if a syllable ends n letters after the start
    fuzzy: bool = False  # whether a fuzzy pair matched one of its syllables
    corrected: bool = False  # whether it takes the letters to have a slip


class Path(NamedTuple):
    words: tuple[Word, ...]
    context: Sequence[str]  # the tokens before them
    modelled: tuple[float, ...]  # P(w | h) of each word
    from_lexicon: tuple[float, ...]  # novelty(h) P_lexicon(w) of each word
    spelled: float  # log P of all its characters


class Search:
    """One search of some letters after a context. `scores` are those of the paths through all of them."""

    def __init__(
        self,
        scorer: Scorer,
        tables: Sequence[SyllableTrie],
        names: Names,
        tones: np.ndarray,
        origins: tuple[list[Sequence[str]], beam.Paths],
        letters: str,
        spellings: Spellings,
        width: int = BEAM,
    ) -> None:
        self._tables, self._names, self._letters = tables, names, letters
        self._addresses = np.array([table.addresses for table in tables], np.int64)
        self._graph, self._members = parse(letters, spellings), scorer.members()
        self._tones = Tones(_typed_tones(letters), tones)
        self._words: dict[int, Word] = {}
        last = 2 * len(letters)
        self._ahead = np.zeros(last + 1, np.float32)
        self._arcs, arc_counts = self._find_arcs(_MARGINS, last, _WORDS, self._ahead)

        self._contexts, beginnings = origins
        self._paths = paths = scorer.room_for((last + 1) * width)
        counts, behind = np.zeros(last + 1, np.int32), np.full(last + 1, -np.inf)
        counts[0], behind[0] = len(self._contexts), 0
        for own, given in zip(paths, beginnings, strict=True):
            own[: len(given)] = given
        beam.search(
            self._members,
            self._addresses,
            self._arcs,
            arc_counts,
            self._ahead,
            _MARGINS,
            paths,
            counts,
            behind,
        )
        self._first, count = last * width, counts.item(last)
        endings = scorer.endings(self._members, paths, self._first, count, len(letters))
        self.scores = paths.records["score"][self._first : self._first + count] + endings

    def path(self, number: int) -> Path:
        """The path whose score is scores[number]."""
        records, index = self._paths.records, self._first + number
        steps: list[tuple[Word, float, float]] = []
        spelled = records.item(index)[3]
        while True:
            _, modelled, from_lexicon, *_, before, arc = records.item(index)
            if before == beam.NO_PATH:
                words, modelled, from_lexicon = zip(*reversed(steps), strict=True)
                return Path(words, self._contexts[index], modelled, from_lexicon, spelled)
            if arc not in self._words:
                self._words[arc] = self.word(self._arcs.item(arc))
            steps.append((self._words[arc], modelled, from_lexicon))
            index = before

    def first_words(self, with_slips: bool) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The arcs of all the words that the letters may begin with, their scores, and their priors."""
        ahead = self._ahead.copy()
        ahead[1::2] = -np.inf  # no word can be chosen that ends between two swapped letters
        arcs, counts = self._find_arcs(
            _MARGINS._replace(plain=np.inf, slip=_MARGINS.slip if with_slips else -np.inf),
            1,
            _FIRST_WORDS,
            ahead,
        )
        arcs = arcs[0, : counts[0]]
        close = arcs["promise"] > ahead[0] - _MARGINS.slip
        arcs = arcs[
            close | ((arcs["matches"] & 1 << SLIP == 0) & (arcs["second"] == NO_ROW) & (arcs["row"] >= 0))
        ]
        beam.score_words(self._members, self._addresses, arcs, self._paths, scores := np.empty(len(arcs)))
        guessed = np.flatnonzero(arcs["matches"] & ~(1 << EXACT | 1 << FUZZY))
        kept = np.delete(
            np.arange(len(arcs)),
            guessed[np.argsort(-(scores + ahead[arcs["end"]])[guessed])[_GUESSED_WORDS:]],
        )
        return arcs[kept], scores[kept], (arcs["promise"] - ahead[arcs["end"]])[kept]

    def word(self, arc: tuple) -> Word:
        end, matches, breaks, _, start, number, row, second, third, *_ = arc
        table, start, end = self._tables[number], start // 2, end // 2
        if row == NO_ROW:
            return Word(self._letters[start:end].strip(SEPARATOR + TONES), "", start, end)
        text, reading = table.texts[row], table.reading(row)
        for given in (second, third):
            if given != NO_ROW:
                text, reading = text + table.texts[given], reading + table.reading(given)
        if matches >> LETTER & 1:
            reading, breaks = "", breaks | 1 << end - start
        return Word(text, reading, start, end, breaks, bool(matches >> FUZZY & 1), bool(matches >> SLIP & 1))

    def _find_arcs(
        self, margins: Margins, starts: int, most: int, ahead: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        arcs, counts = np.empty((starts, most + 1), ARC), np.empty(starts, np.int32)
        walks = np.empty(_WALKS, WALK)
        find_arcs(
            *self._graph,
            self._addresses,
            self._names,
            self._tones,
            margins,
            starts,
            ahead,
            arcs,
            counts,
            walks,
        )
        return arcs, counts


def _typed_tones(letters: str) -> np.ndarray:
    found = list(_TONE.finditer(letters))
    tones = np.zeros(len(letters) + 1 if found else 0, np.int32)
    for each in found:
        tones[each.end()] = int(each[1])
    return tones
