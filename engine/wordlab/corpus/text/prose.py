"""Sentence splitting, and separating punctuation from words.

Each pattern begins with the mark that it is about and only then looks round it, because `re` skips quickly
to a known first character. Chinese words already have spaces round them.
"""

import re
import unicodedata
from functools import cache
from itertools import chain, groupby

SENTENCE_MARKS = ".!?。！？．"
CLOSERS = "\"')\\]”’»」』）】》"
_ABBREVIATIONS = (
    "mr mrs ms dr prof st mt jr sr rev hon gen col capt lt sgt gov sen vs etc inc ltd co corp dept ave "
    "cf al ph.d jan feb apr aug sept oct nov dec"
)
_BEFORE_NUMBERS = "no nos vol fig p pp ch sec art ca mar jun jul sep"  # abbreviations only there
# After an abbreviation a capital proves nothing, so it takes one of these to begin a sentence.
_OPENERS = (
    "The|A|An|He|She|It|They|We|I|You|This|That|These|Those|There|Then|But|And|So|Yet|In|On|At|As|If|When|"
    "What|Why|How|Who|Where|His|Her|Its|Their|Our|My|However|After"
)


def split_sentences(text: str) -> str:
    """The text with a line break after each sentence."""
    parts = _sentence_end().split(text)
    parts[1::2] = [end + "\n" for end in parts[1::2]]
    return "".join(parts)


def space_punctuation(text: str) -> str:
    """The text with spaces round each mark that is not part of a word, a number or an abbreviation."""
    return " ".join(_separate_mark().split(text))


@cache
def _sentence_end() -> re.Pattern[str]:
    closers, opening = f"[{CLOSERS}]*+", r""" +["'(]*"""
    chinese = r'(?<=[。！？．])[。！？．!?]*+(?:[”’」』）】》]|"(?= *\n))*'
    # A quotation may be followed by "he asked", and an ellipsis by the rest of its sentence.
    spoken = rf"(?<=[!?])(?:(?!\S)|{closers}(?! +[a-z])(?!\S))"
    trailing_off = rf"(?<=\.\.\.){closers}(?={opening}[A-ZÀ-ÞΑ-ΩА-Я])"
    full_stop = (
        rf"(?<=\.)(?<!\.\.)(?<!\. \.)(?! \.)(?={closers}(?!\S))"
        rf"(?:(?!{_abbreviation()}){closers}|{closers}(?={opening}(?:{_OPENERS})\b(?!\.)))"
    )
    return re.compile(f"([{SENTENCE_MARKS}](?:{full_stop}|{chinese}|{spoken}|{trailing_off}))")


@cache
def _separate_mark() -> re.Pattern[str]:
    joining = r"(?<=\w['\-.&@_·])[^\W_]|(?<=\d[,:])\d"  # don't, well-known, 3.14, AT&T, 1,000, 12:30
    repeats = r"(?<=\.)\.\.+|(?<=-)-+|(?<=…)…|(?<=—)—"
    emoji = "[\ufe0f\U0001f3fb-\U0001f3ff]|\u200d[^\\s\\w]"
    flag = "(?<=[\U0001f1e6-\U0001f1ff])[\U0001f1e6-\U0001f1ff]"
    return re.compile(
        rf"([{_marks()}](?!{joining}|(?<=\.)(?![.\w]){_abbreviation()})(?:{repeats}|{flag}|(?:{emoji})*))"
    )


def _abbreviation() -> str:
    """A pattern that holds just after the full stop of an abbreviation."""
    dotted = r"(?<=\b[^\W\d_]\.[^\W\d_]\.)"  # U.S., e.g.
    initial = rf"(?<=(?<![\w'])[A-ZÀ-ÞА-Я]\.)(?= +(?!(?:{_OPENERS})\b(?!\.))[A-ZÀ-ÞА-Я])(?<!I\.)"
    numbered = rf"(?= \d)(?:{_just_after(_BEFORE_NUMBERS)})"
    return rf"(?<![a-z]{{5}}\.)(?:{_just_after(_ABBREVIATIONS)}|{dotted}|{initial}|{numbered})"


def _just_after(abbreviations: str) -> str:
    by_length = groupby(sorted(abbreviations.split(), key=len), len)  # a look-behind has one width
    return "|".join(rf"(?<=\b(?ai:{'|'.join(map(re.escape, words))})\.)" for _, words in by_length)


def _marks() -> str:
    """Unicode's punctuation and symbols, as the inside of a character class."""
    characters = map(chr, chain(range(0x3400), range(0xFE10, 0x10000)))
    marks = "".join(mark for mark in characters if unicodedata.category(mark)[0] in "PS")
    return re.escape(marks) + "\U0001f000-\U0001faff"
