"""Where sentences end.

Most marks leave no doubt. A full stop after a possible abbreviation, initial or ordinal does, and sentencex
judges it by the words round it. Given the whole text, sentencex would run on through line breaks and
quotations, and take longer than all the rest of loading.
"""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import sentencex

from wordlab.corpus.text import old_abbreviations
from wordlab.corpus.text.characters import ALNUM, CAPITAL, CLOSER, MARGIN, OPENER, SPACE, WHITE, Characters

_CHINESE_MARKS, _CHINESE_CLOSERS = "。！？．", "”’」』）】》"
_OTHER_MARKS = "।॥؟۔։።။"  # Devanagari, Arabic, Armenian, Ethiopic and Burmese
SENTENCE_MARKS = ".!?" + _CHINESE_MARKS + _OTHER_MARKS
_CONTEXT = 24  # characters on each side of a full stop
_WEIGHTS = np.uint64(0x9E3779B97F4A7C15) ** np.arange(1, MARGIN + 1, dtype=np.uint64)  # of a hash
_QUOTES = str.maketrans("-", " ", '"()[]“”„«»')
_TITLES = "mrs?|ms|dr|prof"
_TITLE = re.compile(f"(?i){_TITLES}")
# These keep their full stop even where they end a sentence or a line.
_ALWAYS_SHORT = re.compile(rf"(?i){_TITLES}|st|[js]r|etc|inc|ltd|co|corp|ph\.d|(?:[^\W\d]\.)+[^\W\d]")
# In English these are words far more often than the abbreviations that sentencex takes them for.
_USUALLY_WORDS = re.compile(r"(?i)no|i|me|ok|ill|may")


class Sentences(NamedTuple):
    ends: np.ndarray  # the place just after each
    abbreviations: np.ndarray  # the places of the full stops that belong to words


def find_sentences(text: Characters, language: str = "en", old_rules: bool = False) -> Sentences:
    by_stops = _at_full_stops(text, None if old_rules else language)
    ends = [by_stops.ends, _at_exclamations(text), _at_chinese_marks(text, old_rules)]
    if not old_rules:
        ends.append(text.skip(text.skip(text.find(_OTHER_MARKS), _OTHER_MARKS), CLOSER))
    places = np.concatenate(ends)
    if language == "fr":  # « Viens. »
        places += 2 * (text.are(places, SPACE) & text.among(places + 1, "»"))
    return Sentences(places, by_stops.abbreviations)


def _at_exclamations(text: Characters) -> np.ndarray:
    """A quotation may be followed by "he asked"."""
    marks = text.find("!?")
    ends = text.skip(marks + 1, CLOSER)
    goes_on = (ends > marks + 1) & text.among(text.skip(ends, SPACE), "abcdefghijklmnopqrstuvwxyz")
    return ends[text.are(ends, WHITE) & ~goes_on]


def _at_chinese_marks(text: Characters, old_rules: bool) -> np.ndarray:
    if not len(marks := text.find(_CHINESE_MARKS)):
        return marks
    last = marks[~text.among(marks + 1, _CHINESE_MARKS)]
    ends = text.skip(text.skip(last + 1, _CHINESE_MARKS + "!?"), _CHINESE_CLOSERS)
    quoted = np.flatnonzero(text.among(ends, '"'))
    closes = text.among(text.skip(ends[quoted] + 1, SPACE), "\n")
    if len(quoted) and not old_rules:
        closes |= _are_closing(text, ends[quoted])
    ends[quoted] += closes
    return text.skip(ends, _CHINESE_CLOSERS)


def _are_closing(text: Characters, places: np.ndarray) -> np.ndarray:
    """A straight quotation mark closes if it is the second of a pair, or the last on its line."""
    quotes, breaks = text.find('"'), np.flatnonzero(text.codes == ord("\n"))
    line, number = np.searchsorted(breaks, places), np.searchsorted(quotes, places)
    first, stop = np.searchsorted(quotes, breaks[line - 1]), np.searchsorted(quotes, breaks[line])
    after_speaker = (number > first) & text.among(quotes[number - 1] - 1, "：:")
    return ((number - first) % 2 == 1) | (number == stop - 1) | after_speaker


def _at_full_stops(text: Characters, language: str | None) -> Sentences:
    """With no language, the abbreviations are those of version 0.1."""
    stops = text.find(".")
    ends = text.skip(stops + 1, CLOSER)
    spaced = text.are(ends, WHITE)
    dots = {offset: text.among(stops + offset, ".") for offset in (-2, -1, 1, 2)}
    single = ~(dots[-1] | dots[1] | (dots[-2] & text.are(stops - 1, SPACE)))
    single &= ~(dots[2] & text.are(stops + 1, SPACE))
    finishes = single & spaced
    ellipses = np.flatnonzero(dots[-1] & dots[-2] & spaced)
    finishes[ellipses] = text.are(text.skip(text.skip(ends[ellipses], SPACE), OPENER), CAPITAL)

    after_words = np.flatnonzero(single & text.are(stops - 1, ALNUM) & ~text.are(stops + 1, ALNUM))
    doubtful, words = _after_short_forms(text, stops[after_words], language)
    abbreviations = []
    for number, word in zip(after_words[doubtful].tolist(), words, strict=True):
        stop = int(stops[number])
        before = text.text[max(stop - _CONTEXT, 0) : stop + 1].rpartition("\n")[2]
        after = text.text[stop + 1 : stop + _CONTEXT].partition("\n")[0]
        if language:
            is_short, is_end = _judge(word, before, after, language)
        else:
            is_short, is_end = old_abbreviations.judge(before, after)
        finishes[number] &= is_end
        if is_short:
            abbreviations.append(stop)
    return Sentences(ends[finishes], np.array(abbreviations, np.int64))


def _after_short_forms(
    text: Characters, stops: np.ndarray, language: str | None
) -> tuple[np.ndarray, list[str]]:
    """Which of the full stops follow a word that may be an abbreviation, and those words."""
    behind = text.words_before(stops)
    short = np.flatnonzero(behind[-1] == 0)
    _, firsts, kinds = np.unique((_WEIGHTS @ behind)[short], return_index=True, return_inverse=True)
    backwards = np.ascontiguousarray(behind[:, short[firsts]].T, "<u4").view(f"<U{MARGIN}").ravel().tolist()
    words = list(map(_short_forms(language), backwards))
    doubtful = np.fromiter(map(bool, words), bool, len(words))[kinds]
    return short[doubtful], [words[kind] for kind in kinds[doubtful].tolist()]


@cache
def _short_forms(language: str | None) -> Callable[[str], str]:
    """A function from a word written backwards to the word, or to "" if it cannot be an abbreviation."""

    @lru_cache(1 << 17)
    def short_form(backwards: str) -> str:
        word = backwards[::-1].lstrip(".'")
        return word if _may_be_short(word, language) else ""

    return short_form


def _may_be_short(word: str, language: str | None) -> bool:
    if not language:
        return old_abbreviations.may_be_short(word)
    if word.isdigit():
        return language != "en"  # am 3. Mai
    return bool(_ALWAYS_SHORT.fullmatch(word)) or not all(
        _splits(f"x {word}.", after, language) for after in (" Smith", " 12")
    )


def _judge(word: str, before: str, after: str, language: str) -> tuple[bool, bool]:
    """Whether the full stop that ends `before` belongs to its word, and whether it ends a sentence."""
    following, always = after.translate(_QUOTES).lstrip("' "), bool(_ALWAYS_SHORT.fullmatch(word))
    if not following or _TITLE.fullmatch(word):
        is_end = not always
    elif language == "en" and _USUALLY_WORDS.fullmatch(word):
        is_end = not (word.lower() == "no" and following[0].isdigit())
    else:
        is_end = _splits(before.translate(_QUOTES), " " + following, language)
    return always or (not is_end and after[:1] in " ,"), is_end


def _splits(before: str, after: str, language: str) -> bool:
    """Whether sentencex ends a sentence between the two."""
    length = 0
    for sentence in sentencex.segment(language, before + after):
        if (length := length + len(sentence)) >= len(before):
            return length <= len(before) + 1
    return False
