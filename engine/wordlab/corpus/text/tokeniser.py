"""Text to sentences of tokens. A whole corpus and one typed line go through the same three steps:

prepare   any text to prepared text: a sentence a line, with spaces between its tokens
split     prepared text to tokens, as they were written
fold      each token to the word that it counts as
"""

import re
import string
from itertools import groupby

from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.text.blocks import blocks_of
from wordlab.corpus.text.chinese import HAN_RUN, has_chinese, segment, simplify
from wordlab.corpus.text.function_words import is_function_word, is_number
from wordlab.corpus.text.languages import language_of
from wordlab.corpus.text.normalising import plain_characters, plain_white_space
from wordlab.corpus.text.prose import ADDRESS, has_address, split_prose
from wordlab.corpus.text.repairs import repairs_of
from wordlab.corpus.text.unwrapping import unwrap
from wordlab.corpus.vocabulary import END, MARKERS, START

_BOUNDARIES = (MARKERS[START], MARKERS[END])
_CONTROLS_TO_SPACES = bytes(32 if byte < 32 and byte != 10 else byte for byte in range(256))
_UNPUNCTUATED = (string.ascii_letters + string.digits + " \n\0").encode()
_HOLE = "\0"  # stands in for a token that is kept whole; plain_white_space leaves none in a text


def tokenise(
    text: str, settings: TokeniserSettings, typed: bool = False, segmented: bool = False
) -> list[list[str]]:
    """The sentences of a text.

    Text that is `typed` is never unwrapped, and its Chinese is segmented in `spaces` mode too.
    """
    blocks = blocks_of([text], settings)
    tokens = [token for block in blocks for token in split(prepare(block, settings, typed, segmented))]
    runs = groupby(filter(None, fold(tokens, settings)), _BOUNDARIES.__contains__)
    return [list(run) for is_boundary, run in runs if not is_boundary]


def is_finished(text: str, settings: TokeniserSettings) -> bool:
    """Whether the next token would begin a new sentence."""
    tokens = split(prepare(text[-200:], settings, typed=True))
    return not tokens or tokens[-1] in _BOUNDARIES


def prepare(text: str, settings: TokeniserSettings, typed: bool = False, segmented: bool = False) -> str:
    """Text that is `segmented` has its file's own sentences and tokens, which stand."""
    text = plain_white_space(text)
    if settings.tokens != "spaces":
        text = plain_characters(text, settings.old_word_rules)
    if settings.simplify:
        text = simplify(text)
    repairs = repairs_of(settings)
    if settings.tokens == "spaces":
        is_cut = not (typed and has_chinese(text))
    else:
        is_cut = segmented and settings.tokens == "words"
        if not (typed or segmented or settings.keep_lines):
            text = unwrap(text, settings.old_word_rules)
    if not is_cut:
        kept_whole = [*MARKERS] if "<" in text else []
        if settings.tokens == "words" and not settings.old_word_rules and has_address(text):
            kept_whole.append(ADDRESS)
        if repairs.unbroken:
            kept_whole.append(repairs.unbroken)
        parts = re.split(f"({'|'.join(kept_whole)})", text) if kept_whole else [text]
        parts[::2] = _cut(f" {_HOLE} ".join(parts[::2]), settings, segmented).split(_HOLE)
        text = "".join(parts)
    return repairs.apply(text)


def _cut(text: str, settings: TokeniserSettings, segmented: bool) -> str:
    chinese, old_rules = repairs_of(settings).chinese, settings.old_word_rules
    if settings.tokens == "spaces":
        return segment(text, chinese, old_rules)
    if settings.tokens == "words" and text.isascii() and not text.encode().translate(None, _UNPUNCTUATED):
        return text
    language = "en" if old_rules else language_of(text)
    if settings.tokens == "words":
        return split_prose(segment(text, chinese, old_rules), language, old_rules)
    if not segmented:
        spaced = " ".join(HAN_RUN.split(text)) if has_chinese(text) else text
        text = split_prose(spaced, language, old_rules)
    return " ".join(text)


def split(prepared: str) -> list[str]:
    """The tokens, with </s> for each line break. Control characters count as white space."""
    return prepared.encode().translate(_CONTROLS_TO_SPACES).replace(b"\n", b" </s> ").decode().split()


def fold(tokens: list[str], settings: TokeniserSettings) -> list[str]:
    """The word that each token counts as, or "" for one that is left out."""
    repairs = repairs_of(settings)
    if repairs.aliases:
        tokens = [
            token if token in MARKERS else repairs.aliases.get(token.lower(), token) for token in tokens
        ]
    if settings.tokens != "spaces" and not settings.keep_case:
        tokens = list(map(str.lower, tokens))
    if settings.drop_punctuation:
        tokens = [token if is_word(token) else "" for token in tokens]
    if settings.drop_function_words:
        tokens = ["" if is_function_word(token) else token for token in tokens]
    if settings.drop_numbers:
        tokens = ["" if is_number(token) else token for token in tokens]
    if settings.stop_words:
        tokens = ["" if token.lower() in repairs.stop_words else token for token in tokens]
    return tokens


def is_word(token: str) -> bool:
    """Whether a token is more than punctuation."""
    return token.isalnum() or any(map(str.isalnum, token))
