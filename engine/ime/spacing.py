"""Tokens to written text: the usual capitals, and spaces where a writer would put them."""

import re
import unicodedata
from collections.abc import Iterable

from engine.corpus.settings import TokeniserSettings
from engine.corpus.vocabulary import END, START
from engine.models.base import Model

CLOSING = frozenset(".,;:!?%)]}”’»…")
_OPENING = frozenset("([{“‘«¿¡$£€#")
_JOINING = frozenset("-/—")
_CLITIC = re.compile(r"n't|'(s|re|ve|ll|d|m)", re.IGNORECASE)  # prepared text often splits these off
_SENTENCE_END = re.compile(r"(\n|[.!?。！？][\"'”’)」』]*)[\s\"'“‘(]*\Z")
_ABBREVIATION = re.compile(r"(\b(mrs?|ms|dr|prof|st|vs|etc)|\b\w\.\w|\.\.)\.\s*\Z", re.IGNORECASE)


def is_wide(character: str) -> bool:
    """Chinese characters and full-width punctuation, which take no space on either side."""
    return unicodedata.east_asian_width(character) in "WF"


def starts_sentence(before: str) -> bool:
    """Whether a word written after this text opens a sentence."""
    tail = before[-40:]
    if not tail.strip(" \t\"'“‘("):
        return True
    return bool(_SENTENCE_END.search(tail)) and (tail.endswith("\n") or not _ABBREVIATION.search(tail))


def capitalised(word: str) -> str:
    """With a capital first letter, unless it has capitals of its own, as iPhone does."""
    return word[:1].upper() + word[1:] if word.islower() else word


def needs_space(before: str, token: str) -> bool:
    """Whether a space belongs between the text so far and the next token."""
    if not before or before[-1].isspace() or is_wide(before[-1]) or is_wide(token[0]):
        return False
    last, quotation_open = before[-1], before.rpartition("\n")[2].count('"') % 2 == 1
    if last in _OPENING or last in _JOINING or (last == '"' and quotation_open):
        return False
    if token == '"':
        return not quotation_open
    return not (CLOSING.issuperset(token) or token in _JOINING or _CLITIC.fullmatch(token))


def write_tokens(forms: Iterable[str], tokeniser: TokeniserSettings, before: str = "") -> str:
    """The text that these tokens add to `before`, any space between the two included."""
    text = before
    for form in forms:
        if tokeniser.tokens != "chars" and needs_space(text, form):
            text += " "
        text += capitalised(form) if tokeniser.tokens == "words" and starts_sentence(text) else form
    return text[len(before) :]


def write_ids(model: Model, ids: Iterable[int], before: str = "") -> str:
    """`write_tokens` for a model's ids, each in its usual form. END starts a new line."""
    text = before
    for word in ids:
        if word == END:
            text += "\n"
        elif word != START:
            text += write_tokens([model.vocabulary.forms[word]], model.tokeniser, text)
    return text[len(before) :]
