"""Mandarin's syllables as they are typed: no tones, and v for ü."""

import unicodedata
from bisect import bisect_left
from collections.abc import Iterable
from functools import cache
from string import ascii_lowercase
from typing import TypeAlias

_FINALS = {
    "": "a ai an ang ao e ei en eng er o ou",
    "b": "a ai an ang ao ei en eng i ian iang iao ie in ing o u",
    "p": "a ai an ang ao ei en eng i ian iao ie in ing o ou u",
    "m": "a ai an ang ao e ei en eng i ian iao ie in ing iu o ou u",
    "f": "a an ang ei en eng iao o ou u",
    "d": "a ai an ang ao e ei en eng i ia ian iao ie ing iu ong ou u uan ui un uo",
    "t": "a ai an ang ao e ei eng i ian iao ie ing ong ou u uan ui un uo",
    "n": "a ai an ang ao e ei en eng i ian iang iao ie in ing iu ong ou u uan un uo v ve",
    "l": "a ai an ang ao e ei eng i ia ian iang iao ie in ing iu o ong ou u uan un uo v ve",
    "g": "a ai an ang ao e ei en eng ong ou u ua uai uan uang ui un uo",
    "k": "a ai an ang ao e ei en eng ong ou u ua uai uan uang ui un uo",
    "h": "a ai an ang ao e ei en eng ong ou u ua uai uan uang ui un uo",
    "j": "i ia ian iang iao ie in ing iong iu u uan ue un",
    "q": "i ia ian iang iao ie in ing iong iu u uan ue un",
    "x": "i ia ian iang iao ie in ing iong iu u uan ue un",
    "zh": "a ai an ang ao e ei en eng i ong ou u ua uai uan uang ui un uo",
    "ch": "a ai an ang ao e en eng i ong ou u ua uai uan uang ui un uo",
    "sh": "a ai an ang ao e ei en eng i ou u ua uai uan uang ui un uo",
    "r": "an ang ao e en eng i ong ou u ua uan ui un uo",
    "z": "a ai an ang ao e ei en eng i ong ou u uan ui un uo",
    "c": "a ai an ang ao e en eng i ong ou u uan ui un uo",
    "s": "a ai an ang ao e en eng i ong ou u uan ui un uo",
    "y": "a an ang ao e i in ing o ong ou u uan ue un",
    "w": "a ai an ang ei en eng o u",
}
_PARTS = {initial + final: (initial, final) for initial in _FINALS for final in _FINALS[initial].split()}

SEPARATOR, TONES = "'", "12345"  # either ends a syllable
INITIALS = frozenset(_FINALS) - {""}
SYLLABLES = sorted(_PARTS)  # so the syllables that share a beginning have consecutive numbers
FUZZY_INITIALS = ("z/zh", "c/ch", "s/sh", "n/l", "f/h", "l/r")
FUZZY_FINALS = ("an/ang", "en/eng", "in/ing", "ian/iang", "uan/uang")

# How a word is read: for each of its characters, one code point that holds the syllable's number.
Reading: TypeAlias = str
FIRST_CODE = 0x100

# Every accepted spelling, with its syllable's number: also lue for lüe, and jv for ju.
SPELLINGS = {syllable: number for number, syllable in enumerate(SYLLABLES)}
SPELLINGS |= {f"{initial}ue": SPELLINGS[f"{initial}ve"] for initial in "ln"}
SPELLINGS |= {s.replace("u", "v"): SPELLINGS[s] for s in SYLLABLES if s[0] in "jqxy" and s[1] == "u"}

_LETTER_CODES = {
    ord(letter): code for code, letter in enumerate(ascii_lowercase, FIRST_CODE + len(SYLLABLES))
}
_LETTER_CODES |= {letter - 32: code for letter, code in _LETTER_CODES.items()}
_LONGEST_SYLLABLE = 6
_LOOKS_LIKE_PINYIN = 1e-4

# Dictionaries have a few syllables with no vowel, which people type like this.
_TYPED_AS = {"r": "er", "n": "en", "ng": "en", "m": "mu", "hm": "hen", "hng": "heng"}


def beginning_with(letters: str) -> range:
    """The numbers of the syllables that begin with these letters."""
    return range(bisect_left(SYLLABLES, letters), bisect_left(SYLLABLES, letters + "~"))


def is_spelt_out(letters: str) -> bool:
    """Whether the letters can be split into whole syllables."""
    reached = {0}
    for start in range(len(letters)):
        if start in reached:
            ends = range(start + 1, start + _LONGEST_SYLLABLE + 1)
            reached.update(
                end for end in ends if letters[start:end] in SPELLINGS or letters[start:end] == SEPARATOR
            )
    return len(letters) in reached


def latin_weight(text: str) -> float:
    """P(a word with Latin letters is meant | those letters): `men` and `zg` are far more often pinyin."""
    return _LOOKS_LIKE_PINYIN if text.isascii() and (len(text) < 3 or is_spelt_out(text.lower())) else 1.0


def as_letters(text: str) -> str:
    """For a trie of syllables: each Latin letter becomes a code of its own, numbered after the syllables'."""
    return text.translate(_LETTER_CODES)


@cache
def fuzzy_spellings(pairs: frozenset[str]) -> dict[str, list[int]]:
    """For each spelling, the other syllables that it may stand for when these pairs sound alike."""
    swaps = [swap for pair in sorted(pairs) for swap in (pair.split("/"), pair.split("/")[::-1])]
    meanings: dict[str, list[int]] = {}
    for syllable, parts in _PARTS.items():
        initials, finals = ([part, *(new for old, new in swaps if old == part)] for part in parts)
        for spelling in [initial + final for initial in initials for final in finals][1:]:
            meanings.setdefault(spelling, []).append(SPELLINGS[syllable])
    return meanings


def plain_letters(written: str) -> str:
    """As typed, with no tones or spaces: "Lǜ se4" to "lvse"."""
    letters = unicodedata.normalize("NFKD", written.lower()).replace("u\u0308", "v").replace("u:", "v")
    return "".join(letter for letter in letters if letter.isalpha())


@cache
def _code(written: str) -> str:
    plain = plain_letters(written)
    number = SPELLINGS.get(_TYPED_AS.get(plain, plain))
    return "" if number is None else chr(FIRST_CODE + number)


def to_reading(syllables: Iterable[str]) -> Reading:
    """From any way of writing syllables: lǜ, lu:4, lv. Empty if one of them is not a syllable."""
    codes = [_code(syllable) for syllable in syllables]
    return "".join(codes) if all(codes) else ""


def spell(reading: Reading) -> str:
    """With spaces between the syllables: "ni hao"."""
    return " ".join(SYLLABLES[ord(code) - FIRST_CODE] for code in reading)
