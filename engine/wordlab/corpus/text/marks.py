"""The rules for punctuation: where a space goes, and where a sentence ends.

`find_gaps` runs as plain Python on a short text, and compiled by marks_kernel.py on a long one. So it calls
nothing, and this module does not import numba.
"""

import string
import unicodedata
from functools import cache
from itertools import chain
from typing import Any

import numpy as np

# The kinds of character, as bits.
SPACE, LINE_BREAK, MARK, ALNUM, DIGIT, CAPITAL, SMALL, CLOSER = (1 << bit for bit in range(8))
OPENER, JOINER, PAIRED, MODIFIER, CHINESE_END, CHINESE_CLOSER, OTHER_END = (1 << bit for bit in range(8, 15))
WHITE = SPACE | LINE_BREAK
SPACE_GAP, SENTENCE_GAP = 1, 2
MARGIN = 8  # line breaks at both ends of the text; also the length of a word too long to be an abbreviation

CLOSERS = "\"')]”’»」』）】》"
_CHINESE_MARKS, _OTHER_MARKS = "。！？．", "।॥؟۔։።။"  # Devanagari, Arabic, Armenian, Ethiopic and Burmese
SENTENCE_MARKS = ".!?" + _CHINESE_MARKS + _OTHER_MARKS
_STOP, _COMMA, _COLON, _WIDE_COLON, _HYPHEN, _UNDERSCORE, _APOSTROPHE, _QUOTE = map(ord, ".,:：-_'\"")
_EXCLAMATION, _QUESTION, _GUILLEMET, _EMOJI_JOINER = map(ord, "!?»\u200d")
_FIRST_FLAG_LETTER = 0x1F1E6


def find_gaps(
    codes: Any, places: Any, kinds: Any, plain: Any, old_rules: bool, french: bool, gaps: Any, doubts: Any
) -> int:
    """Set gaps[i] to what goes before character i. `places` must hold every mark and line break.

    A full stop after a short word is taken to end a sentence. Unless the word's hash is in the table `plain`,
    it also joins `doubts`, as (the word's start, the stop, the sentence's end or 0, the hash). Returns the
    length that `doubts` has reached.
    """
    filled = quotes = last_quote = pair_start = 0  # `quotes` counts the straight ones on this line
    for at in places:
        code = codes[at]
        kind = kinds[code]
        if not kind & MARK:
            if kind & LINE_BREAK:
                quotes = 0
            continue
        previous, following = codes[at - 1], codes[at + 1]
        before, after = kinds[previous], kinds[following]
        runs_on = False  # freedom.They, but not in an address or a file's name
        if code == _STOP and before & kinds[codes[at - 2]] & SMALL and after & CAPITAL and not old_rules:
            ahead = at + 2
            while kinds[codes[ahead]] & SMALL:
                ahead += 1
            runs_on = kinds[codes[ahead]] & SPACE != 0 or codes[ahead] == _COMMA
        if not runs_on and kind & JOINER and after & ALNUM and (before & ALNUM or previous == _UNDERSCORE):
            continue  # don't, well-known, 3.14, AT&T
        if before & after & DIGIT and (code == _COMMA or code == _COLON):  # noqa: SIM109
            continue
        if code == _QUOTE:
            quotes, last_quote = quotes + 1, at

        continues = kind & MODIFIER != 0 or previous == _EMOJI_JOINER
        if kind & PAIRED:  # ……, —— and a flag's two letters
            continues = pair_start == at - 1 and (
                previous == code or min(previous, code) >= _FIRST_FLAG_LETTER
            )
            pair_start = 0 if continues else at
        elif code == previous:
            continues |= code == _HYPHEN or (code == _STOP and (following == code or codes[at - 2] == code))
        if continues:
            gaps[at] &= SENTENCE_GAP
        elif not before & WHITE:
            gaps[at] |= SPACE_GAP
        if not after & (WHITE | MODIFIER):
            gaps[at + 1] |= SPACE_GAP

        end, ends = at + 1, False
        if kind & CHINESE_END and not after & CHINESE_END:
            ends = True
            while kinds[codes[end]] & CHINESE_END or codes[end] == _EXCLAMATION or codes[end] == _QUESTION:
                end += 1
            while kinds[codes[end]] & CHINESE_CLOSER:
                end += 1
            ahead = end
            while not old_rules and kinds[codes[ahead]] & (SPACE | CHINESE_CLOSER):  # in segmented text
                ahead += 1
                end = ahead if kinds[codes[ahead - 1]] & CHINESE_CLOSER else end
            if codes[end] == _QUOTE:  # it closes if it is the second of a pair, or the last on its line
                ahead = end + 1
                while kinds[codes[ahead]] & SPACE or not (
                    old_rules or codes[ahead] == _QUOTE or kinds[codes[ahead]] & LINE_BREAK
                ):
                    ahead += 1
                spoken = codes[last_quote - 1] == _WIDE_COLON or codes[last_quote - 1] == _COLON
                is_second = quotes % 2 == 1 or (quotes > 0 and spoken)
                if kinds[codes[ahead]] & LINE_BREAK or (is_second and not old_rules):
                    end += 1
                    while kinds[codes[end]] & CHINESE_CLOSER:
                        end += 1
        elif code == _STOP or code == _EXCLAMATION or code == _QUESTION or kind & OTHER_END:  # noqa: SIM109
            while kinds[codes[end]] & CLOSER:
                end += 1
            ends, ahead = runs_on or kinds[codes[end]] & WHITE != 0, end
            while kinds[codes[ahead]] & SPACE:
                ahead += 1
            if kind & OTHER_END:
                ends = not (old_rules or after & OTHER_END)
            elif code != _STOP:  # a quotation may be followed by "he asked"
                ends &= end == at + 1 or not kinds[codes[ahead]] & SMALL
            elif previous == _STOP:  # and an ellipsis by the rest of its sentence
                while kinds[codes[ahead]] & OPENER:
                    ahead += 1
                ends &= codes[at - 2] == _STOP and kinds[codes[ahead]] & CAPITAL != 0
            elif (before & SPACE and codes[at - 2] == _STOP) or (after & SPACE and codes[at + 2] == _STOP):
                ends = False  # . . .
            if french and ends and codes[ahead] == _GUILLEMET:  # « Viens. »
                end = ahead + 1

            if code == _STOP and before & ALNUM and following != _STOP:
                start, mixed = at, 1
                while at - start < MARGIN and (
                    kinds[codes[start - 1]] & ALNUM
                    or codes[start - 1] == _STOP
                    or codes[start - 1] == _APOSTROPHE
                ):
                    start -= 1
                    mixed = (mixed * 1_000_003 + codes[start]) & 0x3FF_FFFF_FFFF
                if (old_rules or at - start < MARGIN) and plain[mixed & (len(plain) - 1)] != mixed:
                    doubts[filled], doubts[filled + 1] = start, at
                    doubts[filled + 2], doubts[filled + 3] = end if ends else 0, mixed
                    filled += 4
        if ends:
            gaps[end] |= SENTENCE_GAP
    return filled


@cache
def character_kinds() -> np.ndarray:
    """uint16, for each code point."""
    categories = {"P": MARK, "S": MARK, "L": ALNUM, "N": ALNUM, "Lu": ALNUM | CAPITAL, "Nd": ALNUM | DIGIT}
    codes = list(chain(range(0x3400), range(0xFE00, 0x10000)))
    found = map(unicodedata.category, map(chr, codes))
    table = np.full(0x110000, ALNUM, np.uint16)
    table[codes] = [categories.get(name) or categories.get(name[0], 0) for name in found]
    table[0x1F000:0x1FB00] = table[0xFE0F] = table[0x20E3] = MARK  # emoji, and what modifies them
    table[_FIRST_FLAG_LETTER : _FIRST_FLAG_LETTER + 26] |= PAIRED
    for kind, characters in {
        SPACE: " \t\v\f",
        LINE_BREAK: "\n",
        SMALL: string.ascii_lowercase,
        CLOSER: CLOSERS,
        OPENER: "\"'(",
        JOINER: "'-.&@_·",
        PAIRED: "…—",
        MODIFIER: "\ufe0f\u20e3\u200d\U0001f3fb\U0001f3fc\U0001f3fd\U0001f3fe\U0001f3ff",
        CHINESE_END: _CHINESE_MARKS,
        CHINESE_CLOSER: "”’」』）】》",
        OTHER_END: _OTHER_MARKS,
    }.items():
        table[list(map(ord, characters))] |= kind
    return table
