"""A text as an array of code points.

Rules that look at every punctuation mark run on arrays: that is several times as fast as a regular
expression, and lets other threads work meanwhile.
"""

import unicodedata
from functools import cache
from itertools import chain

import numpy as np

SPACE, LINE_BREAK, MARK, ALNUM, DIGIT, CAPITAL, CLOSER, OPENER = (1 << bit for bit in range(8))
WHITE = SPACE | LINE_BREAK
CLOSERS = "\"')]”’»」』）】》"
MARGIN = 8  # line breaks at both ends, so that a rule can look round any character
_TABLE = 0x20000


class Characters:
    """Places count from the start of the margin."""

    def __init__(self, text: str) -> None:
        self.text = "\n" * MARGIN + text + "\n" * MARGIN
        self._encoding, dtype = ("ascii", "u1") if text.isascii() else ("utf-32-le", "<u4")
        self.codes = codes = np.frombuffer(self.text.encode(self._encoding), dtype)
        others = np.flatnonzero(((codes | 32) - 97 > 25) & (codes != 32))  # not a to z, A to Z or a space
        self.marks = others[self.are(others, MARK)]  # the places of punctuation and symbols
        self._marks = codes[self.marks]

    def are(self, places: np.ndarray, kinds: int) -> np.ndarray:
        return _kinds().take(self.codes.take(places), mode="clip") & kinds != 0

    def among(self, places: np.ndarray, characters: str) -> np.ndarray:
        return _members(characters).take(self.codes.take(places), mode="clip")

    def find(self, marks: str) -> np.ndarray:
        return self.marks[_members(marks).take(self._marks, mode="clip")]

    def skip(self, places: np.ndarray, what: int | str) -> np.ndarray:
        """From each place, the first character that is not of these kinds, or among these characters."""
        places, moving = places.copy(), np.arange(len(places))
        while len(moving):
            at = places[moving]
            moving = moving[self.are(at, what) if isinstance(what, int) else self.among(at, what)]
            places[moving] += 1
        return places

    def words_before(self, places: np.ndarray) -> np.ndarray:
        """(MARGIN, places): the letters, digits, stops and apostrophes before each, backwards, then zeros."""
        codes = self.codes[places - np.arange(1, MARGIN + 1)[:, None]]
        inside = (_kinds().take(codes, mode="clip") & ALNUM != 0) | (codes == ord(".")) | (codes == ord("'"))
        for row in range(1, MARGIN):
            inside[row] &= inside[row - 1]
        return codes * inside

    def with_gaps(self, spaces: np.ndarray, line_breaks: np.ndarray) -> str:
        """The text with a space or a line break put before each of these places."""
        gaps = np.zeros(len(self.codes), np.uint8)
        gaps[spaces], gaps[line_breaks] = ord(" "), ord("\n")
        places = np.flatnonzero(gaps != 0)
        return str(np.insert(self.codes, places, gaps[places])[MARGIN:-MARGIN].data, self._encoding)


@cache
def _members(characters: str) -> np.ndarray:
    table = np.zeros(max(map(ord, characters)) + 2, bool)  # higher code points clip to the last entry
    table[list(map(ord, characters))] = True
    return table


@cache
def _kinds() -> np.ndarray:
    categories = {"P": MARK, "S": MARK, "L": ALNUM, "N": ALNUM, "Lu": ALNUM | CAPITAL, "Nd": ALNUM | DIGIT}
    codes = list(chain(range(0x3400), range(0xFE00, 0x10000)))
    found = map(unicodedata.category, map(chr, codes))
    table = np.full(_TABLE, ALNUM, np.uint8)
    table[codes] = [categories.get(name) or categories.get(name[0], 0) for name in found]
    table[0x1F000:0x1FB00] = table[0xFE0F] = table[0x20E3] = MARK  # emoji, and what modifies them
    table[list(b" \t\v\f")], table[ord("\n")] = SPACE, LINE_BREAK
    table[list(map(ord, CLOSERS))] |= CLOSER
    table[list(b"\"'(")] |= OPENER
    return table
