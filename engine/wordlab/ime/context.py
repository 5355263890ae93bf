"""The text before the caret, as a language model reads it."""

from collections.abc import Container, Iterator, Sequence
from functools import lru_cache

from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.text.chinese import HAN_RUN
from wordlab.corpus.text.tokeniser import is_finished, tokenise
from wordlab.corpus.vocabulary import END, MARKERS, Vocabulary
from wordlab.ime.keys import LOOK_BACK
from wordlab.models.base import LanguageModel, ModelState
from wordlab.models.kinds import KINDS

SENTENCE_END = MARKERS[END]
_CHARACTERS_A_WORD = 12  # a generous mean, with the space
_FEWEST_WORDS = 25  # read for any model, so that segmenting has enough to go on


def read_context(model: LanguageModel, before: str) -> list[str]:
    """The latest tokens, with SENTENCE_END after each finished sentence."""
    text = before[-min(LOOK_BACK, _CHARACTERS_A_WORD * max(model.context_length, _FEWEST_WORDS)) :]
    return respelled(model.vocabulary, _tokens(text, model.tokeniser))


@lru_cache(8)
def _tokens(text: str, tokeniser: TokeniserSettings) -> list[str]:
    tokens: list[str] = []
    for sentence in tokenise(text, tokeniser, typed=True):
        tokens += [*sentence, SENTENCE_END]
    return tokens if is_finished(text, tokeniser) else tokens[:-1]


def state_after(model: LanguageModel, tokens: Sequence[str]) -> ModelState:
    ids = model.vocabulary.encode([respelled(model.vocabulary, tokens[-model.context_length :])])
    return model.state_after(ids[:-1])


def respelled(vocabulary: Vocabulary, tokens: Sequence[str]) -> list[str]:
    """A token with no id is tried in lower case or, if Chinese, in pieces: ways of segmenting differ."""
    known = vocabulary.index
    spelled: list[str] = []
    for token in tokens:
        if token in known:
            spelled.append(token)
        elif HAN_RUN.fullmatch(token):
            spelled += _pieces(known, token)
        else:
            spelled.append(token.lower())
    return spelled


def _pieces(known: Container[str], token: str) -> Iterator[str]:
    while token:
        length = next((n for n in range(min(len(token), 8), 1, -1) if token[:n] in known), 1)
        yield token[:length]
        token = token[length:]


def cheapest_part(model: LanguageModel) -> LanguageModel | None:
    """An n-gram that can stand in for the model where thousands of words must be scored."""
    if KINDS[model.kind].backs_off:
        return model
    parts = filter(None, map(cheapest_part, model.members))
    return max(parts, key=lambda part: part.size_in_bytes, default=None)
