"""Text to sentences of tokens. A whole corpus and one typed line go through the same three steps:

prepare   any text to prepared text: a sentence a line, with spaces between its tokens
split     prepared text to tokens, as they were written
fold      each token to the word that it counts as
"""

import re
import string
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.text.blocks import blocks_of
from wordlab.corpus.text.chinese import HAN_RUN, has_chinese, segment, simplify
from wordlab.corpus.text.function_words import is_function_word, is_number
from wordlab.corpus.text.normalising import plain_characters, plain_white_space
from wordlab.corpus.text.prose import space_punctuation, split_sentences
from wordlab.corpus.text.unwrapping import unwrap
from wordlab.corpus.vocabulary import END, MARKERS, START

_BOUNDARIES = (MARKERS[START], MARKERS[END])
_CONTROLS_TO_SPACES = bytes(32 if byte < 32 and byte != 10 else byte for byte in range(256))
_UNPUNCTUATED = (string.ascii_letters + string.digits + " \n").encode()
_HOLE = "\0"  # stands in for a token that is kept whole; plain_white_space leaves none in a text


def tokenise(text: str, settings: TokeniserSettings, typed: bool = False) -> list[list[str]]:
    """The sentences of a text.

    Text that is `typed` is never unwrapped, and its Chinese is segmented in `spaces` mode too.
    """
    blocks = blocks_of([text], settings)
    tokens = [token for block in blocks for token in split(prepare(block, settings, typed))]
    runs = groupby(filter(None, fold(tokens, settings)), _BOUNDARIES.__contains__)
    return [list(run) for is_boundary, run in runs if not is_boundary]


def is_finished(text: str, settings: TokeniserSettings) -> bool:
    """Whether the next token would begin a new sentence."""
    tokens = split(prepare(text[-200:], settings, typed=True))
    return not tokens or tokens[-1] in _BOUNDARIES


def prepare(text: str, settings: TokeniserSettings, typed: bool = False, segmented: bool = False) -> str:
    text = plain_white_space(text)
    if settings.tokens != "spaces":
        text = plain_characters(text)
    if settings.simplify:
        text = simplify(text)
    if (segmented and settings.tokens == "words") or (
        settings.tokens == "spaces" and not (typed and has_chinese(text))
    ):
        return text
    lists = _word_lists(settings)
    if settings.tokens != "spaces" and not (typed or settings.keep_lines):
        text = unwrap(text)

    parts = lists.kept_whole.split(text) if lists.kept_whole is not _MARKER or "<" in text else [text]
    text = f" {_HOLE} ".join(parts[::2])
    if settings.tokens == "spaces":
        text = segment(text, lists.chinese)
    elif settings.tokens == "chars":
        text = " ".join(split_sentences(" ".join(HAN_RUN.split(text)) if has_chinese(text) else text))
    elif not text.isascii() or text.encode().translate(None, _UNPUNCTUATED):
        text = space_punctuation(split_sentences(segment(text, lists.chinese)))
    parts[::2] = text.split(_HOLE)
    return "".join(parts)


def split(prepared: str) -> list[str]:
    """The tokens, with </s> for each line break. Control characters count as white space."""
    return prepared.encode().translate(_CONTROLS_TO_SPACES).replace(b"\n", b" </s> ").decode().split()


def fold(tokens: list[str], settings: TokeniserSettings) -> list[str]:
    """The word that each token counts as, or "" for one that is left out."""
    if settings.tokens != "spaces" and not settings.keep_case:
        tokens = list(map(str.lower, tokens))
    if settings.drop_punctuation:
        tokens = [token if is_word(token) else "" for token in tokens]
    if settings.drop_function_words:
        tokens = ["" if is_function_word(token) else token for token in tokens]
    if settings.drop_numbers:
        tokens = ["" if is_number(token) else token for token in tokens]
    if settings.stop_words:
        stop_words = _word_lists(settings).stop_words
        tokens = ["" if token.lower() in stop_words else token for token in tokens]
    return tokens


def is_word(token: str) -> bool:
    """Whether a token is more than punctuation."""
    return token.isalnum() or any(map(str.isalnum, token))


class _WordLists(NamedTuple):
    stop_words: frozenset[str]
    chinese: tuple[str, ...]  # user words for the segmenter
    kept_whole: re.Pattern[str]  # the markers, and user words that the segmenter would never see whole


_MARKER = re.compile(f"({'|'.join(MARKERS)})")


@lru_cache(8)
def _word_lists(settings: TokeniserSettings) -> _WordLists:
    def as_in_text(words: tuple[str, ...]) -> list[str]:
        text = "\n".join(words) if settings.tokens == "spaces" else plain_characters("\n".join(words))
        return (simplify(text) if settings.simplify else text).split()

    stop_words = frozenset(word.lower() for word in as_in_text(settings.stop_words)) - set(MARKERS)
    user_words = [] if settings.tokens == "chars" else as_in_text(settings.user_words)
    chinese = tuple(filter(HAN_RUN.fullmatch, user_words))
    others = [word for word in user_words if not HAN_RUN.fullmatch(word) and not _is_plain(word)]
    kept_whole = re.compile(f"({'|'.join([*MARKERS, *_whole_words(others)])})") if others else _MARKER
    return _WordLists(stop_words, chinese, kept_whole)


def _whole_words(words: list[str]) -> Iterator[str]:
    """Patterns for the words in any case, but not for parts of longer ones: one for each first character."""
    by_first: dict[str, list[str]] = {}
    for word in sorted(words, key=len, reverse=True):
        rest = re.escape(word[1:]) + r"(?![0-9A-Za-z])" * _is_plain(word[-1])
        for first in dict.fromkeys((word[0], word[0].swapcase())):
            by_first.setdefault(first, []).append(rest)
    for first, rests in by_first.items():
        yield re.escape(first) + r"(?<![0-9A-Za-z].)" * _is_plain(first) + f"(?i:{'|'.join(rests)})"


def _is_plain(word: str) -> bool:
    return word.isascii() and word.isalnum()
