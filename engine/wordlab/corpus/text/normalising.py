"""Unicode and white-space normalisation."""

import re
import unicodedata
from functools import cache

from wordlab.corpus.text.chinese import WIDE, WIDE_CHARACTER, beyond_ascii

_LINE_ENDS = "\r\x85\u2028\u2029"
_SPACES = "\0\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000"
_INVISIBLE = "\x80-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\ufffe"
# Full-width digits and letters, ligatures such as ﬁ, and the radicals that PDFs use in place of characters.
_COMPATIBLE = "０-９Ａ-Ｚａ-ｚ\ufb00-\ufb06\u2f00-\u2fd5"
_SURROGATE = re.compile("[\ud800-\udfff\U00010000-\U0010ffff]")  # beyond_ascii joins two halves
# Hindi is often typed with a bar for its full stop.
_BAR_FOR_DANDA = re.compile(r"\|(?:(?<=[\u0900-\u0963].)|(?<=[\u0900-\u0963] .))(?!\S)")
_WESTERN = {"‘": "'", "’": "'", "ʼ": "'", "“": '"', "”": '"', "…": "...", "\u2010": "-", "\u2011": "-"}
_WESTERN |= {"．": ".", "＇": "'"}


def plain_white_space(text: str) -> str:
    """Every line end as "\\n" and every space as ASCII. Halves of surrogate pairs are dropped."""
    present = beyond_ascii(text)
    if _SURROGATE.search(present):
        text = text.encode(errors="ignore").decode()
    if "\r" in text:
        text = text.replace("\r\n", "\n")
    for odd_ones, plain in ((_LINE_ENDS, "\n"), (_SPACES, " ")):
        for odd in odd_ones:
            if odd in (text if odd.isascii() else present):
                text = text.replace(odd, plain)
    return text


def plain_characters(text: str, old_rules: bool = False) -> str:
    """Composed accents, ordinary letters and digits, and straight quotes except beside Chinese."""
    if "\x1b" in text:
        text = re.sub(r"\x1b\[[\d;]*m", "", text)  # a terminal's colours
    if not (present := beyond_ascii(text)):
        return text
    invisible, compatible, western = _patterns(old_rules)
    if invisible.search(present):
        text = invisible.sub("", text)
    if compatible.search(present):
        text = compatible.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    if "|" in text and not old_rules:
        text = _BAR_FOR_DANDA.sub("।", text)
    if len(present) > len(text) // 20 or not _is_composed(present):
        text = unicodedata.normalize("NFC", text)
    if WIDE_CHARACTER.search(present) or "……" in text:
        return western.sub(lambda found: _WESTERN[found[0]], text)
    for odd, plain in _WESTERN.items():
        if odd in present:
            text = text.replace(odd, plain)
    return text


def _is_composed(characters: str) -> bool:
    return unicodedata.is_normalized("NFC", characters) and not any(map(unicodedata.combining, characters))


@cache
def _patterns(old_rules: bool) -> tuple[re.Pattern[str], ...]:
    within_a_word = r"(?<=[0-9A-Za-z].)(?=[0-9A-Za-z])"
    away_from_chinese = f"(?<![．＇])(?<![{WIDE}].)(?![{WIDE}])(?<!…[…”’])(?!…)"
    if not old_rules:  # segmented text has spaces round its quotation marks
        away_from_chinese += f"(?<![{WIDE}] .)(?<![{WIDE}]  .)(?!  ?[{WIDE}])"
    western = f"[{''.join(_WESTERN)}](?:{within_a_word}|{away_from_chinese})"
    return tuple(map(re.compile, (f"[{_INVISIBLE}]", f"[{_COMPATIBLE}]", western)))
