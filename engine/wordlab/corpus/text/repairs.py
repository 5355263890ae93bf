"""The user's lists: stop words, words and phrases to keep whole, forced splits and aliases."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.text.chinese import HAN_RUN, has_chinese, segment, simplify
from wordlab.corpus.text.normalising import plain_characters
from wordlab.corpus.text.prose import split_prose
from wordlab.corpus.vocabulary import MARKERS


class Repairs(NamedTuple):
    stop_words: frozenset[str]
    chinese: tuple[str, ...]  # words for the segmenter
    unbroken: str  # a pattern for the words that the rules would cut, such as C++
    phrases: re.Pattern[str] | None  # matches their tokens in prepared text
    splits: dict[str, list[int]]  # lower-case token -> the lengths of its parts
    split_tokens: re.Pattern[str] | None
    aliases: dict[str, str]  # lower-case token -> token

    def apply(self, prepared: str) -> str:
        """Prepared text with the forced splits made, and the tokens of each phrase joined."""
        if self.split_tokens:
            prepared = self.split_tokens.sub(self._split, prepared)
        if self.phrases:
            prepared = self.phrases.sub(lambda found: phrase_token(found[0]), prepared)
        return prepared

    def _split(self, found: re.Match[str]) -> str:
        rest, parts = found[0], []
        for length in self.splits.get(rest.lower(), ()):
            parts.append(rest[:length])
            rest = rest[length:]
        return " ".join([*parts, rest])


def phrase_token(phrase: str) -> str:
    """New York to New_York. Chinese words are joined with nothing between them."""
    return re.sub("(?<=[^\0-\u2fff])_(?=[^\0-\u2fff])", "", "_".join(phrase.split()))


@lru_cache(8)
def repairs_of(settings: TokeniserSettings) -> Repairs:
    def as_in_text(items: Iterable[str]) -> list[str]:
        text = "\n".join(items) if settings.tokens == "spaces" else plain_characters("\n".join(items))
        lines = (simplify(text) if settings.simplify else text).split("\n")
        return [" ".join(line.split()) for line in lines if line.strip()]

    aliases: dict[str, str] = {}
    names = []
    for line in as_in_text(settings.aliases):
        *others, kept = (name.strip() for name in line.split("="))
        aliases |= {phrase_token(other).lower(): phrase_token(kept) for other in others}
        names += [*others, kept]
    for name in aliases:  # a = b and b = c
        for _ in aliases:
            if (further := aliases.get(aliases[name].lower(), aliases[name])) == aliases[name]:
                break
            aliases[name] = further
    stop_words = frozenset(phrase_token(word).lower() for word in as_in_text(settings.stop_words))
    if settings.tokens == "chars":
        return Repairs(stop_words - set(MARKERS), (), "", None, {}, None, aliases)

    entries = list(dict.fromkeys(filter(None, [*as_in_text(settings.user_words), *names])))
    words = [entry for entry in entries if " " not in entry]
    chinese = [word for word in words if HAN_RUN.fullmatch(word)]
    chinese = list(dict.fromkeys([*chinese, *simplify("\n".join(chinese)).split()]))
    unbroken = [word for word in words if not HAN_RUN.fullmatch(word) and not _is_plain(word)]
    phrases = [entry for entry in entries if " " in entry]
    if phrases and settings.tokens == "words":  # as they will be in prepared text
        phrases = [" ".join(split_prose(segment(p) if has_chinese(p) else p).split()) for p in phrases]
    splits = {
        line.replace(" ", "").lower(): list(map(len, line.split()[:-1]))
        for line in as_in_text(settings.splits)
    }
    return Repairs(
        stop_words - set(MARKERS),
        tuple(chinese),
        _any_of(unbroken, "[0-9A-Za-z]", always=False),
        re.compile(_any_of(phrases, r"\S", ending="(?:'s)?")) if phrases else None,
        splits,
        re.compile(_any_of(splits, r"\S")) if splits else None,
        aliases,
    )


def written_as(word: str, settings: TokeniserSettings) -> list[str]:
    """The ways in which a word may stand in the text: itself and its aliases, with spaces in phrases."""
    repairs = repairs_of(settings)
    tokens = [word, *(name for name, kept in repairs.aliases.items() if kept.lower() == word.lower())]
    spaced = (token.replace("_", " ") for token in tokens)
    phrases = [phrase for phrase in spaced if repairs.phrases and repairs.phrases.fullmatch(phrase)]
    return list(dict.fromkeys([*tokens, *phrases]))


def _any_of(entries: Iterable[str], neighbour: str, always: bool = True, ending: str = "") -> str:
    """A pattern for the entries in any case, but not beside a `neighbour`.

    Unless `always`, that holds only at an end that is a letter or digit. Each alternative begins with one
    character, because `re` skips quickly to a known first character.
    """
    by_first: dict[str, list[str]] = {}
    for entry in sorted(entries, key=len, reverse=True):
        rest = re.escape(entry[1:]).replace("\\ ", "[ \\t]+") + ending
        rest += f"(?!{neighbour})" * (always or _is_plain(entry[-1]))
        for first in dict.fromkeys((entry[0], entry[0].swapcase()[0])):
            by_first.setdefault(first, []).append(rest)
    return "|".join(
        re.escape(first) + f"(?<!{neighbour}.)" * (always or _is_plain(first)) + f"(?i:{'|'.join(rests)})"
        for first, rests in by_first.items()
    )


def _is_plain(word: str) -> bool:
    return word.isascii() and word.isalnum()
