"""The text before the caret, as a language model reads it."""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import repeat
from weakref import WeakKeyDictionary

import numpy as np

from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.text.chinese import HAN, HAN_RUN
from wordlab.corpus.text.tokeniser import is_finished, tokenise
from wordlab.corpus.vocabulary import END, MARKERS, UNKNOWN, Vocabulary
from wordlab.ime.keys import LOOK_BACK
from wordlab.models.base import LanguageModel, ModelState
from wordlab.models.imported import is_import
from wordlab.models.kinds import KINDS

SENTENCE_END = MARKERS[END]
_CHARACTERS_A_WORD = 12  # a generous mean, with the space
_FEWEST_WORDS = 25  # read for any model, so that segmenting has enough to go on
_CHINESE_SENTENCE = re.compile(f"(?<=[\n。！？])(?=[{HAN}])")  # its start
_MOST_REMEMBERED = 500  # passages, for each vocabulary
_read: WeakKeyDictionary[Vocabulary, dict[TokeniserSettings, dict[str, list[str]]]] = WeakKeyDictionary()


def read_context(model: LanguageModel, before: str) -> list[str]:
    """The latest tokens, with SENTENCE_END after each finished sentence.

    Segmenting is slow, so Chinese is read a sentence at a time, and only the changed ones are read again.
    """
    text = before[-min(LOOK_BACK, _CHARACTERS_A_WORD * max(model.context_length, _FEWEST_WORDS)) :]
    known = _read.setdefault(model.vocabulary, {}).setdefault(model.tokeniser, {})
    if len(known) > _MOST_REMEMBERED:
        known.clear()
    context: list[str] = []
    for passage in _CHINESE_SENTENCE.split(text):
        if (tokens := known.get(passage)) is None:
            tokens = known[passage] = respelled(model.vocabulary, _tokens(passage, model.tokeniser))
        context += tokens
    return context


def _tokens(text: str, tokeniser: TokeniserSettings) -> list[str]:
    tokens: list[str] = []
    for sentence in tokenise(text, tokeniser, typed=True):
        tokens += [*sentence, SENTENCE_END]
    return tokens if is_finished(text, tokeniser) else tokens[:-1]


def state_after(model: LanguageModel, tokens: Sequence[str]) -> ModelState:
    return state_as_read(model, respelled(model.vocabulary, tokens[-model.context_length :]))


def state_as_read(model: LanguageModel, tokens: Sequence[str]) -> ModelState:
    """For tokens that `read_context` gave for this model."""
    ids = map(model.vocabulary.index.get, tokens[-model.context_length :], repeat(UNKNOWN))
    return model.state_after(np.fromiter(ids, np.int32))


def respelled(vocabulary: Vocabulary, tokens: Sequence[str]) -> list[str]:
    """A token with no id is tried in lower case or, if Chinese, in pieces: ways of segmenting differ."""
    known = vocabulary.index
    spelled: list[str] = []
    for token in tokens:
        if token in known:
            spelled.append(token)
        elif len(token) > 1 and HAN_RUN.fullmatch(token):
            spelled += _pieces(known, token)
        else:
            spelled.append(token.lower())
    return spelled


def _pieces(known: Container[str], token: str) -> Iterator[str]:
    while token:
        length = next((n for n in range(min(len(token), 8), 1, -1) if token[:n] in known), 1)
        yield token[:length]
        token = token[length:]


def weighted_parts(model: LanguageModel, weight: float = 1.0) -> list[tuple[float, LanguageModel]]:
    """The models that are not mixtures within a model, each with its share of the whole."""
    if not model.members:
        return [(weight, model)]
    shares = zip(model.arrays["weights"].tolist(), model.members, strict=True)
    return [part for share, member in shares for part in weighted_parts(member, weight * share)]


def ngram_part(model: LanguageModel) -> LanguageModel | None:
    """The model's n-gram or, of several, the first that has counts to show."""
    ngrams = [part for _, part in weighted_parts(model) if KINDS[part.kind].backs_off]
    return min(ngrams, key=is_import, default=None)
