"""The abbreviations of version 0.1. Its models have them in their vocabularies, and are read by them."""

import re
from functools import lru_cache

_ANYWHERE = (
    "mrs?|ms|dr|prof|st|mt|[js]r|rev|hon|gen|col|capt|lt|sgt|gov|sen|vs|etc|inc|ltd|co|corp|dept|ave|cf|al|"
    r"ph\.d|jan|feb|apr|aug|sept|oct|nov|dec|[^\W\d_]\.[^\W\d_]"
)
_BEFORE_NUMBERS = "nos?|vol|fig|pp?|ch|sec|art|ca|mar|ju[nl]|sep"
_OPENER = (
    "(?:The|An?|He|She|Its?|They|We|I|You|This|That|These|Those|There|Then|But|And|So|Yet|In|On|At|As|If|"
    r"When|What|Why|How|Who|Where|His|Her|Their|Our|My|However|After)\b(?!\.)"
)
_LISTED = re.compile(rf"\b(?i:{_ANYWHERE})\.$")
_NUMBERED = re.compile(rf"\b(?i:{_BEFORE_NUMBERS})\.$")
_INITIAL = re.compile(r"(?<![\w'])[A-HJ-ZÀ-ÞА-Я]\.$")
_NAME = re.compile(f" +(?!{_OPENER})[A-ZÀ-ÞА-Я]")
_NEXT_SENTENCE = re.compile(rf"""[^\w\s]* +["'(]*{_OPENER}""")


@lru_cache(1 << 16)
def may_be_short(word: str) -> bool:
    return any(pattern.search(word + ".") for pattern in (_LISTED, _NUMBERED, _INITIAL))


def judge(before: str, after: str) -> tuple[bool, bool]:
    """Whether the full stop that ends `before` belongs to its word, and whether it ends a sentence."""
    is_short = bool(
        _LISTED.search(before)
        or (_NUMBERED.search(before) and re.match(r" \d", after))
        or (_INITIAL.search(before) and _NAME.match(after))
    )
    return is_short, not is_short or bool(_NEXT_SENTENCE.match(after))
