"""How an imported model reads text. Its file does not say, so the settings follow from its vocabulary."""

from dataclasses import replace
from typing import TypeVar

import numpy as np

from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.text.chinese import HAN_RUN
from wordlab.corpus.text.tokeniser import is_word, prepare, split
from wordlab.corpus.vocabulary import FIRST_WORD, MARKERS, Vocabulary
from wordlab.models.base import LanguageModel, Model

_EXAMINED = 20_000  # of the likeliest words
_MOST_UNREACHABLE = 0.002  # the share of a text that prose reading may be unable to produce
_FEWEST_CHARACTERS = 6  # fewer one-letter words are a toy vocabulary, not an alphabet
_SURE_TO_PUNCTUATE = 1000  # words; prose with so many has some punctuation
_HEAPS_FACTOR = 25  # a text of n tokens has about this many times √n different words
_PROSE = TokeniserSettings(keep_case=True, keep_lines=True)

AnyModel = TypeVar("AnyModel", bound=Model)


def is_import(model: Model) -> bool:
    """Whether it came from another tool's file."""
    mixed = isinstance(model, LanguageModel) and model.members
    return not mixed and not model.vocabulary.has_counts


def tokens_behind(model: Model) -> int:
    """The length of the training text. An import's is estimated from its vocabulary, by Heaps' law."""
    if is_import(model):
        return int((len(model.vocabulary) / _HEAPS_FACTOR) ** 2) + len(model.vocabulary)
    return model.vocabulary.tokens


def reading_for(model: Model, tokens: str | None = None) -> TokeniserSettings:
    """The settings under which a text yields the model's words. `tokens` fixes the token mode."""
    words = model.vocabulary.forms[FIRST_WORD:]
    mode = tokens or _token_mode(model, words)
    if mode == "spaces":
        return TokeniserSettings(tokens=mode)
    unpunctuated = not tokens and len(words) >= _SURE_TO_PUNCTUATE and all(map(is_word, words))
    return TokeniserSettings(tokens=mode, keep_case=_case_matters(words), drop_punctuation=unpunctuated)


def with_reading(model: AnyModel, tokeniser: TokeniserSettings) -> AnyModel:
    """An import that reads text by these settings. It shares the model's arrays."""
    vocabulary = model.vocabulary
    if (words := _words_under(model, tokeniser)) != vocabulary.words:
        vocabulary = Vocabulary(words, vocabulary.forms, vocabulary.counts)
    return replace(model, vocabulary=vocabulary, tokeniser=tokeniser)


def reads_like(model: Model, tokeniser: TokeniserSettings) -> bool:
    """Whether text read by these settings is in the model's own tokens.

    A vocabulary that suits prose does not show whether its text was prepared, or what was left out of it.
    """
    if model.tokeniser == tokeniser or not is_import(model):
        return model.tokeniser == tokeniser
    modes = model.tokeniser.tokens, tokeniser.tokens
    same_tokens = modes[0] == modes[1] or modes == ("words", "spaces")
    same_case = tokeniser.tokens == "spaces" or tokeniser.keep_case == model.tokeniser.keep_case
    return same_tokens and same_case and _words_under(model, tokeniser) == model.vocabulary.words


def _words_under(model: Model, tokeniser: TokeniserSettings) -> list[str]:
    """Where text is folded, so are a language model's words, unless the lower-case spelling is taken."""
    forms = model.vocabulary.forms
    if tokeniser.tokens == "spaces" or tokeniser.keep_case or not isinstance(model, LanguageModel):
        return forms
    words, taken = list(forms), set(forms)
    for word, lower in enumerate(map(str.lower, forms)):
        if lower not in taken:
            words[word] = lower
            taken.add(lower)
    return words


def _case_matters(words: list[str]) -> bool:
    """Whether two words differ only by case, in a vocabulary that is not written in capitals."""
    lowered = [word for word in map(str.lower, words) if word not in MARKERS]
    return len(set(lowered)) < len(lowered) and sum(map(str.isupper, words)) < 0.9 * len(words)


def _token_mode(model: Model, words: list[str]) -> str:
    if len(words) >= _FEWEST_CHARACTERS and all(len(word) == 1 for word in words):
        return "chars"
    if trie := getattr(model, "trie", None):
        weights = 10.0 ** trie.log_probabilities[FIRST_WORD : trie.size].astype(np.float64)
    else:
        weights = 1 / np.arange(1, len(words) + 1)  # vectors run from common to rare: Zipf's law
    likeliest = np.argsort(-weights, kind="stable")[:_EXAMINED]
    unreachable = [word for word in likeliest.tolist() if not _occurs_in_prose(words[word])]
    return "spaces" if weights[unreachable].sum() > _MOST_UNREACHABLE * weights[likeliest].sum() else "words"


def _occurs_in_prose(word: str) -> bool:
    """Chinese words all pass, since how they are cut depends on their neighbours."""
    if (word.isascii() and word.isalnum()) or HAN_RUN.fullmatch(word):
        return True
    # An abbreviation, or a Chinese quotation mark, is a token only beside the right neighbours.
    contexts = (f"a {word} a", f"a {word.title()} 1", f"中{word}中")
    return any(word.lower() in split(prepare(text, _PROSE).lower()) for text in contexts)
