"""Full stops after what may be an abbreviation, an initial or an ordinal, which sentencex judges.

It is shown only the words round each. Given the whole text, it would run on through line breaks and
quotations, and take longer than all the rest of loading.
"""

import re
from functools import lru_cache

import sentencex

from wordlab.corpus.text.function_words import is_number

_QUOTES = str.maketrans("-", " ", '"()[]“”„«»')
_TITLES = "mrs?|ms|dr|prof"
_TITLE = re.compile(f"(?i){_TITLES}")
# These keep their full stop even where they end a sentence or a line.
_ALWAYS_SHORT = re.compile(rf"(?i){_TITLES}|st|[js]r|etc|inc|ltd|co|corp|ph\.d|(?:[^\W\d]\.)+[^\W\d]")
# These are words far more often than the abbreviations that sentencex takes them for.
_USUALLY_WORDS = {"en": ("no", "i", "me", "ok", "ill", "may"), "es": ("no", "bien", "extra")}


@lru_cache(1 << 16)
def may_be_short(word: str, language: str) -> bool:
    if word.isdigit():
        return language != "en"  # am 3. Mai
    return bool(_ALWAYS_SHORT.fullmatch(word)) or not all(
        _splits(f"x {word}.", after, language) for after in (" Smith", " 12")
    )


def judge(word: str, before: str, after: str, language: str) -> tuple[bool, bool]:
    """Whether the full stop that ends `before` belongs to its word, and whether it ends a sentence."""
    following, always = after.translate(_QUOTES).lstrip("' "), bool(_ALWAYS_SHORT.fullmatch(word))
    if word in ("A.M", "P.M") and not _follows_time(before):
        before = before[:-2] + "B."  # sentencex takes these two for a time even where they are initials
    if not following or _TITLE.fullmatch(word):
        is_end = not always
    elif word.lower() in _USUALLY_WORDS.get(language, ()):
        is_end = not (word.lower() == "no" and following[0].isdigit())
    else:
        is_end = _splits(before.translate(_QUOTES), " " + following, language)
    return always or (not is_end and after[:1] in " ,"), is_end


def _follows_time(before: str) -> bool:
    return any(is_number(word) or word.endswith("clock") for word in before[:-4].split()[-1:])


def _splits(before: str, after: str, language: str) -> bool:
    """Whether sentencex ends a sentence between the two."""
    length = 0
    for sentence in sentencex.segment(language, before + after):
        if (length := length + len(sentence)) >= len(before):
            return length <= len(before) + 1
    return False
