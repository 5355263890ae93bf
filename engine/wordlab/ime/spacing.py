"""Adding tokens to written text: the usual capitals, and spaces where a writer would put them."""

import re
from collections.abc import Iterable

from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.text.spacing import needs_space
from wordlab.corpus.text.tokeniser import is_finished
from wordlab.corpus.vocabulary import END, START
from wordlab.models.base import Model

_OPENERS = re.compile(r"(?<!\S)[\"'“‘(]+\Z")


def capitalised(word: str) -> str:
    """With a capital first letter, unless it has capitals of its own, as iPhone does."""
    return word[:1].upper() + word[1:] if word.islower() else word


def wants_capital(before: str, tokeniser: TokeniserSettings) -> bool:
    """Whether a word after this text opens a sentence of prose."""
    return tokeniser.tokens == "words" and is_finished(_OPENERS.sub("", before[-80:]), tokeniser)


def space_between(before: str, token: str) -> str:
    """What belongs between the text so far and the next token: a space or nothing."""
    if not before or before[-1].isspace():
        return ""
    quoting = before.rpartition("\n")[2].count('"') % 2  # straight marks open and close by turns
    last = "”“"[quoting] if before[-1] == '"' else before[-1]
    return " " if needs_space(last, "“”"[quoting] if token == '"' else token) else ""


def write_tokens(forms: Iterable[str], tokeniser: TokeniserSettings, before: str = "") -> str:
    """The text that these tokens add to `before`, any space between the two included."""
    text = before
    for form in forms:
        if tokeniser.tokens != "chars":
            text += space_between(text, form)
        text += capitalised(form) if wants_capital(text, tokeniser) else form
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
