"""What someone types to search for, as patterns.

* is any letters within a word, ? is one letter, | parts alternatives, and \\ makes the next character plain.
"""

import re
import unicodedata
from collections import defaultdict
from functools import cache, reduce
from itertools import groupby
from operator import or_

import numpy as np

from wordlab.analysis.evidence import scanning
from wordlab.analysis.evidence.scanning import (
    ANY_LETTER,
    ANY_LETTERS,
    CHARACTER,
    GAP,
    OPTIONAL_GAP,
    BytePattern,
)
from wordlab.corpus.corpus import Corpus
from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.text.chinese import WIDE_CHARACTER, has_chinese, simplify
from wordlab.messages import WordlabError, tr

LONGEST_QUERY = 500  # characters
_ALIKE = ("'’‘ʼ＇", '"“”', "-\u2010\u2011")  # the first of each finds the others
_LIGATURES = {"ffi": "ﬃ", "ffl": "ﬄ", "ff": "ﬀ", "fi": "ﬁ", "fl": "ﬂ"}
_FULL_WIDTH = {code: code + 0xFEE0 for code in range(128) if chr(code).isalnum()}

Element = tuple[int, str]  # its kind, and the characters that it may be


def alternatives_of(query: str) -> list[str]:
    if len(query) > LONGEST_QUERY:
        raise WordlabError(tr("A search may be at most {count} characters long.", count=LONGEST_QUERY))
    if not query.strip():
        raise WordlabError(tr("Give a word or a phrase to find."))
    return [each.strip() for each in re.findall(r"(?:\\.|[^|])+", query) if each.strip()] or [query.strip()]


def patterns(query: str, corpus: Corpus) -> list[BytePattern]:
    phrases = alternatives_of(query)
    spellings = dict.fromkeys(spelling for phrase in phrases for spelling in _spellings(phrase, corpus))
    return [_pattern(_elements(spelling, corpus.tokeniser)) for spelling in spellings]


def _spellings(phrase: str, corpus: Corpus) -> list[str]:
    """The phrase, and the other ways to write it that the tokeniser reads alike."""
    spellings = [phrase, unicodedata.normalize("NFC", phrase), unicodedata.normalize("NFD", phrase)]
    spellings.append(re.sub("|".join(_LIGATURES), lambda found: _LIGATURES[found[0]], phrase))
    spellings.append(phrase.replace("...", "…"))
    if has_chinese("".join(corpus.vocabulary.words[:200])):
        spellings.append(phrase.translate(_FULL_WIDTH))
    return spellings


def _elements(phrase: str, tokeniser: TokeniserSettings) -> list[Element]:
    if not phrase.strip("*? "):  # wildcards alone would find everything
        phrase = re.sub(r"\S", r"\\\g<0>", phrase)
    phrase = re.sub(r"(?<!\S)\*+(?!\S)", "?*", phrase)  # by itself, it stands for a whole word
    written = re.findall(r"\\.|\s+|.", phrase)
    wide = [False, *(bool(WIDE_CHARACTER.match(each[-1])) and not each.isspace() for each in written), False]
    elements: list[Element] = []
    for place, each in enumerate(written, 1):
        if each.isspace():
            elements.append((OPTIONAL_GAP if wide[place - 1] or wide[place + 1] else GAP, ""))
        elif each in "*?":
            elements.append((ANY_LETTERS if each == "*" else ANY_LETTER, ""))
        else:
            if elements and elements[-1][0] == CHARACTER and (wide[place - 1] or wide[place]):
                elements.append((OPTIONAL_GAP, ""))
            elements.append((CHARACTER, _variants(each[-1], tokeniser)))
    return elements


def _variants(character: str, tokeniser: TokeniserSettings) -> str:
    variants = {character, *next((alike for alike in _ALIKE if character in alike[:2]), "")}
    if not tokeniser.keep_case:
        variants |= {each for each in (character.lower(), character.upper()) if len(each) == 1}
    if tokeniser.simplify and has_chinese(character):
        variants |= {*simplify(character), *_traditional().get(simplify(character), "")}
    return "".join(sorted(variants))


@cache
def _traditional() -> dict[str, str]:
    """The characters that become each Simplified one."""
    characters, found = list(map(chr, range(0x4E00, 0xA000))), defaultdict[str, str](str)
    for character, simple in zip(characters, simplify("\n".join(characters)).split("\n"), strict=True):
        found[simple] += character
    return found


def _pattern(elements: list[Element]) -> BytePattern:
    def has_one_length(place: int) -> bool:
        return len({len(each.encode(errors="replace")) for each in elements[place][1]}) == 1

    runs = [list(run) for plain, run in groupby(range(len(elements)), has_one_length) if plain]
    anchor = max(runs, key=len, default=[])
    first = anchor[0] if anchor else next(place for place, each in enumerate(elements) if each[1])
    probes = [(0, 0, 0)] * (not anchor)
    for place in anchor:
        for choices in zip(*(each.encode(errors="replace") for each in elements[place][1]), strict=True):
            mask = 0xFF & ~reduce(or_, (byte ^ choices[0] for byte in choices))  # the bits that they share
            probes.append((len(probes), mask, choices[0] & mask))
    rows = np.full((len(elements), 1 + max(len(options) for _, options in elements)), -1, np.int32)
    for row, (kind, options) in zip(rows, elements, strict=True):
        row[: 1 + len(options)] = kind, *map(ord, options)
    is_letter = scanning.character_classes().take(rows[first, 1], mode="clip") == scanning.LETTER
    opens_word = is_letter and (first == 0 or elements[first - 1][0] == GAP)
    chosen = np.array([probes[0], probes[len(probes) // 2], probes[-1]], np.int64)
    return BytePattern(rows[:first][::-1].copy(), rows[first:].copy(), chosen, bool(opens_word))
