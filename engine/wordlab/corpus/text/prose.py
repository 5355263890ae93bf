"""Prose to a sentence a line, with punctuation apart from words. Chinese words have spaces round them."""

import re

import numpy as np

from wordlab.corpus.text.characters import ALNUM, DIGIT, WHITE, Characters
from wordlab.corpus.text.sentences import find_sentences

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
_EMOJI_MODIFIERS = "\ufe0f\u20e3\u200d\U0001f3fb\U0001f3fc\U0001f3fd\U0001f3fe\U0001f3ff"
_FLAG_LETTERS = "".join(map(chr, range(0x1F1E6, 0x1F200)))


def split_sentences(text: str, language: str = "en", old_rules: bool = False) -> str:
    """The text with a line break after each sentence."""
    characters = Characters(text)
    ends = find_sentences(characters, language, old_rules).ends
    return characters.with_gaps(ends[:0], ends)


def split_prose(text: str, language: str = "en", old_rules: bool = False) -> str:
    """`split_sentences`, with spaces round each mark that is not part of a word or a number."""
    characters = Characters(text)
    ends, abbreviations = find_sentences(characters, language, old_rules)
    spaces = np.concatenate([_round_marks(characters, abbreviations), abbreviations + 1])
    text = characters.with_gaps(spaces, ends)
    return text if old_rules else _ELISION.sub("' ", text)


def _round_marks(text: Characters, abbreviations: np.ndarray) -> np.ndarray:
    """The places that need a space."""
    marks = text.marks
    in_word = text.are(marks - 1, ALNUM) | text.among(marks - 1, "_")
    in_word &= text.among(marks, "'-.&@_·") & text.are(marks + 1, ALNUM)  # don't, well-known, 3.14, AT&T
    in_word |= text.among(marks, ",:") & text.are(marks - 1, DIGIT) & text.are(marks + 1, DIGIT)
    in_word[np.searchsorted(marks, abbreviations)] = True
    marks = marks[~in_word]
    gaps = np.concatenate([marks[~text.are(marks - 1, WHITE)], marks[~text.are(marks + 1, WHITE)] + 1])

    ellipsis = text.among(gaps, ".") & (text.among(gaps - 2, ".") | text.among(gaps + 1, "."))
    repeated = (text.codes[gaps] == text.codes[gaps - 1]) & (ellipsis | text.among(gaps, "-"))
    gaps = gaps[~(repeated | text.among(gaps, _EMOJI_MODIFIERS) | text.among(gaps - 1, "\u200d"))]
    for pair in ("…", "—", _FLAG_LETTERS):  # two of these make one token
        if len(halves := text.find(pair)):
            starts = np.maximum.accumulate(halves * ~text.among(halves - 1, pair))
            gaps = gaps[~np.isin(gaps, halves[(halves - starts) % 2 == 1])]
    return gaps
