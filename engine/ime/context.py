"""The text before the caret, as a language model reads it."""

from collections.abc import Iterator, Sequence

import numpy as np

from engine.corpus.chinese import HAN_RUN
from engine.corpus.tokeniser import is_finished, tokenise
from engine.corpus.vocabulary import END, MARKERS, UNKNOWN, Vocabulary
from engine.models.base import LanguageModel, State
from engine.models.mixture.model import MixtureModel, reach

LOOK_BACK = 1500  # characters; only a mixture's cache remembers more than the last few words
SENTENCE_END = MARKERS[END]


def read_context(model: LanguageModel, before: str) -> list[str]:
    """The latest tokens, with SENTENCE_END after each finished sentence."""
    text = before[-LOOK_BACK:] if model.kind == "mixture" else before[-LOOK_BACK // 5 :]
    tokens: list[str] = []
    for sentence in tokenise(text, model.tokeniser, typed=True):
        tokens += [*sentence, SENTENCE_END]
    return tokens if is_finished(text, model.tokeniser) else tokens[:-1]


def state_after(model: LanguageModel, tokens: Sequence[str]) -> State:
    return model.state_after(np.array(ids_of(model.vocabulary, tokens[-reach(model) :]), np.int32))


def ids_of(vocabulary: Vocabulary, tokens: Sequence[str]) -> list[int]:
    """A token with no id is tried in lower case or, if Chinese, in pieces: corpora are segmented differently."""
    find = vocabulary.index.get
    ids: list[int] = []
    for token in tokens:
        if word := find(token) or find(token.lower()):
            ids.append(word)
        else:
            ids += _pieces(vocabulary, token) if HAN_RUN.fullmatch(token) else [UNKNOWN]
    return ids


def _pieces(vocabulary: Vocabulary, token: str) -> Iterator[int]:
    while token:
        length = next((n for n in range(min(len(token), 8), 1, -1) if token[:n] in vocabulary.index), 1)
        yield vocabulary.id(token[:length])
        token = token[length:]


def cheapest_part(model: LanguageModel) -> LanguageModel | None:
    """An n-gram that can stand in for the model where thousands of words must be scored."""
    if not isinstance(model, MixtureModel):
        return model if model.kind == "ngram" else None
    parts = filter(None, map(cheapest_part, model.members))
    return max(parts, key=lambda part: part.size_in_bytes, default=None)
