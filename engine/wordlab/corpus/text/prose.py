"""Prose to a sentence a line, with punctuation apart from words. Chinese words have spaces round them."""

import re
from functools import cache

import numpy as np

from wordlab.corpus.text import abbreviations, old_abbreviations
from wordlab.corpus.text.marks import (
    LINE_BREAK,
    MARGIN,
    MARK,
    SENTENCE_GAP,
    SPACE_GAP,
    character_kinds,
    find_gaps,
)

# French and Italian words that lose their vowel before another: l'eau, qu'il, dell'arte.
_ELIDED = "c d j l m n s t qu un all dall dell nell sull quest quell jusqu lorsqu puisqu quoiqu"
ELIDED = _ELIDED.split()
_ELISION = re.compile(
    "'(?=[aeiouhAEIOUHÀ-ÆÈ-ÏÒ-ÖÙ-Üà-æè-ïò-öù-üŒœ]|[yY]\\b|yeux)(?:"
    + "|".join(rf"(?<=(?<![\w'])(?i:{word})')" for word in ELIDED)
    + ")"
)
# An address ends before the punctuation of its sentence, and before a bracket that it did not open.
_IN_ADDRESS = r"(?:[-\w.~:/?#@!$&*+,;=%]|\([-\w.,%]*\))"
ADDRESS = rf"(?a:(?:https?://|ftp://|www\.){_IN_ADDRESS}{{1,2000}}(?<![.:?!,;*]))"
_CONTEXT = 24  # characters on each side of a doubtful full stop
_SHORT_TEXT = 2000  # characters; typing never waits for the kernels to load
_WORTH_COMPILING = 1_000_000  # characters; interpreting so many takes as long as loading the kernels
_interpreted = 0  # characters so far


def split_prose(text: str, language: str = "en", old_rules: bool = False) -> str:
    """A line break after each sentence, and spaces round each mark that is not part of a word or number."""
    text = "\n" * MARGIN + text + "\n" * MARGIN
    encoding, dtype = ("ascii", "u1") if text.isascii() else ("utf-32-le", "<u4")
    codes, kinds = np.frombuffer(text.encode(encoding), dtype), character_kinds()
    gaps, doubts = np.zeros(len(codes), np.uint8), np.empty(2 * len(codes), np.int64)
    plain, rules = _plain_words(language, old_rules), (old_rules, language == "fr")
    if compiled := _is_worth_compiling(len(text)):
        from wordlab.corpus.text import marks_kernel

        count = marks_kernel.find_gaps(codes, kinds, plain, *rules, gaps, doubts)
    else:  # a memoryview gives Python's own integers, which are far quicker here
        places = np.flatnonzero(kinds.take(codes) & (MARK | LINE_BREAK)).tolist()
        count = find_gaps(codes.data, places, kinds.data, plain.data, *rules, gaps.data, doubts.data)

    for start, stop, end, mixed in doubts[:count].reshape(-1, 4).tolist():
        word = text[start:stop].lstrip(".'")
        if not (
            old_abbreviations.may_be_short(word) if old_rules else abbreviations.may_be_short(word, language)
        ):
            plain[mixed & (len(plain) - 1)] = mixed
            continue
        before = text[max(stop - _CONTEXT, 0) : stop + 1].rpartition("\n")[2]
        after = text[stop + 1 : stop + _CONTEXT].partition("\n")[0]
        is_short, is_end = (
            old_abbreviations.judge(before, after)
            if old_rules
            else abbreviations.judge(word, before, after, language)
        )
        if is_short:
            gaps[stop] = 0
        if end and not is_end:
            gaps[end] &= ~np.uint8(SENTENCE_GAP)

    if compiled:
        spaced = marks_kernel.with_gaps(codes, gaps)
    else:
        filled = np.flatnonzero(gaps)
        spaced = np.insert(codes, filled, np.where(gaps[filled] == SPACE_GAP, ord(" "), ord("\n")))
    text = str(spaced[MARGIN:-MARGIN].data, encoding)
    return text if old_rules else _ELISION.sub("' ", text)


def has_address(text: str) -> bool:
    """Searching for one character is many times as fast as searching for several."""
    return ("/" in text and "://" in text) or "www." in text


def _is_worth_compiling(length: int) -> bool:
    global _interpreted
    if length < _SHORT_TEXT:
        return False
    _interpreted += length
    return _interpreted > _WORTH_COMPILING


@cache
def _plain_words(language: str, old_rules: bool) -> np.ndarray:
    """The hashes of words that have proved to be no abbreviation. It only saves asking again."""
    return np.zeros(1 << 18, np.int64)


def load_kernels() -> None:
    """Run the kernels once for each width of character."""
    for word in ("a ", "é "):
        split_prose(word * _WORTH_COMPILING)
