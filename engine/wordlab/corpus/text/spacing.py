"""Detokenisation: joining tokens into text."""

from collections.abc import Iterable

from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.text.chinese import WIDE_CHARACTER
from wordlab.corpus.text.prose import ELIDED

_CLINGS_LEFT = {*".,;:!?%)]}”’»", "...", "……", "——", "n't", "'s", "'re", "'ve", "'ll", "'d", "'m"}
_CLINGS_RIGHT = {*"([{“‘«$£¿¡", "——", *(word + "'" for word in ELIDED)}


def needs_space(before: str, after: str) -> bool:
    """Whether a space is written between two tokens. Chinese takes none, nor does a comma before it."""
    if not before or not after or after in _CLINGS_LEFT or before.lower() in _CLINGS_RIGHT:
        return False
    return not (WIDE_CHARACTER.match(before[-1]) or WIDE_CHARACTER.match(after))


def join_tokens(tokens: Iterable[str], settings: TokeniserSettings) -> str:
    """["well", ",", "yes"] to "well, yes", and ["我", "喜欢"] to "我喜欢"."""
    if settings.tokens == "chars":
        return "".join(tokens)
    pieces, before, quoting = [], "", False
    for token in tokens:
        shape = token
        if token == '"':  # straight quotation marks open and close by turns
            shape, quoting = "”" if quoting else "“", not quoting
        pieces.append(" " + token if needs_space(before, shape) else token)
        before = shape
    return "".join(pieces)
