"""Next-word prediction and word completion."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from wordlab.corpus.text.chinese import WIDE, has_chinese
from wordlab.corpus.vocabulary import FIRST_WORD
from wordlab.ime.context import SENTENCE_END, read_context, state_as_read
from wordlab.ime.spacing import capitalised, wants_capital
from wordlab.ime.user_dictionary import UserDictionary
from wordlab.ime.word_index import index_of
from wordlab.models.base import LanguageModel, ModelState

_LETTER = f"[^\\W{WIDE}]|[\u0300-\u036f]"
_PROSE_WORD = re.compile(f"(?:{_LETTER})(?:{_LETTER}|['’-](?![-'’]))*\\Z")
_PREPARED_WORD = re.compile(f"[^\\s{WIDE}]+\\Z")
_ALWAYS_CAPITAL = re.compile(
    "i('(m|d|ll|ve))?|(mon|tues|wednes|thurs|fri|satur|sun)days?"
)  # whatever the corpus
_LONGEST_PREFIX = 64
_SPARE = 5  # words fetched beyond those wanted, since two may be written alike or change places


class Suggestion(NamedTuple):
    text: str  # as it would be written
    word: str  # as the vocabulary spells it
    probability: float
    replaces: int  # characters before the caret
    context: Sequence[str]  # the tokens before it
    corrected: bool = False  # whether it mends a slip, an apostrophe or a capital in what was typed


class _Forecast(NamedTuple):
    """What the model alone expects after a text."""

    typed: str
    prefix: str  # `typed`, as the vocabulary would spell it
    context: Sequence[str]
    distribution: np.ndarray
    ids: list[int]  # the likeliest words
    slips: dict[int, float]  # P(typed | word) of those among them that correct a slip
    completions: list[Suggestion]  # longer Chinese words
    finished: float  # P(none of those is meant)
    opening: bool  # whether a capital is due


def typed_word(model: LanguageModel, before: str) -> str:
    """The unfinished word that a text ends with. Chinese has none, since nothing shows where a word ends."""
    if model.tokeniser.tokens == "chars":
        return ""
    pattern = _PREPARED_WORD if model.tokeniser.tokens == "spaces" else _PROSE_WORD
    return found[0] if (found := pattern.search(before[-_LONGEST_PREFIX:])) else ""


def last_token(context: Sequence[str]) -> str:
    return context[-1].lower() if context else SENTENCE_END


class Suggester:
    """Suggests words from one model. The first one for a vocabulary is slow to build.

    With `exact`, it lists the model's own tokens: punctuation too, and no capital that the corpus would lack.
    """

    def __init__(self, model: LanguageModel, exact: bool = False) -> None:
        self.model, self._exact = model, exact
        self._index = index_of(model.vocabulary)
        self._capitals = not exact or model.vocabulary.forms != model.vocabulary.words
        self._is_english = not exact and "the" in model.vocabulary.index
        self._read = lru_cache(2)(partial(_read, model))  # the letters of a word all share one context
        self._latest: tuple[tuple[str, int, bool], _Forecast] | None = None

    def suggest(
        self, before: str, count: int, user_dictionary: UserDictionary | None = None, correct: bool = True
    ) -> list[Suggestion]:
        """The likeliest ways to go on from a text, by P(word | context) P(what was typed of it | word)."""
        typed, prefix, context, distribution, ids, slips, completions, finished, opening = self.forecast(
            before, count, correct
        )
        vocabulary, previous = self.model.vocabulary, last_token(context)
        words = [vocabulary.words[word] for word in ids]
        if user_dictionary:
            in_chinese = has_chinese("".join(words[:3]))
            proposals = user_dictionary.proposals(previous, prefix)  # typed with any corpus, in any language
            proposals = [word for word in proposals if self._is_meant(word, user_dictionary)]
            words += [word for word in proposals if prefix or has_chinese(word) == in_chinese]
            ids = [vocabulary.id(word) for word in words]
        probabilities = distribution[ids] * (np.array(ids) >= FIRST_WORD)
        forms = [vocabulary.forms[id] if id else word for id, word in zip(ids, words, strict=True)]
        if user_dictionary:
            probabilities = user_dictionary.blend(previous, words, probabilities)
            forms = [form if id else user_dictionary.form(form) for id, form in zip(ids, forms, strict=True)]

        probabilities *= finished
        scored = [(each.probability, each) for each in completions]
        for id, form, word, probability in zip(ids, forms, words, probabilities.tolist(), strict=True):
            form = capitalised(form) if self._is_english and _ALWAYS_CAPITAL.fullmatch(form) else form
            corrected = id in slips or (form.lower() == prefix and typed.islower() and not form.islower())
            suggestion = Suggestion(
                _cased(form, typed, opening), word, probability, len(typed), context, corrected
            )
            scored.append((probability * slips.get(id, 1), suggestion))
        distinct: dict[str, Suggestion] = {}  # by the text that results
        for _, suggestion in sorted(scored, key=lambda pair: -pair[0]):
            kept = before[-_LONGEST_PREFIX:]
            distinct.setdefault(kept[: len(kept) - suggestion.replaces] + suggestion.text, suggestion)
        return list(distinct.values())[:count]

    def forecast(self, before: str, count: int, correct: bool) -> _Forecast:
        """The slow part of `suggest`. The latest is kept, so it can be worked out in advance."""
        if (latest := self._latest) and latest[0] == (before, count, correct):
            return latest[1]
        typed = typed_word(self.model, before)
        earlier = before[: len(before) - len(typed)]
        context, distribution = self._read(earlier)
        prefix = unicodedata.normalize("NFKC", typed).replace("’", "'").lower()
        ids = self._index.likeliest(distribution, prefix, count + _SPARE, self._exact).tolist()
        slips = self._index.corrected(distribution, prefix, count) if correct else {}
        completions: list[Suggestion] = []
        finished = 1.0
        in_chinese_word = has_chinese(before[-1:]) and before.endswith(last_token(context))
        if in_chinese_word and self.model.tokeniser.tokens != "chars":
            completions, finished = self._chinese_completions(before, context, count)
        opening = self._capitals and wants_capital(earlier, self.model.tokeniser)
        forecast = _Forecast(
            typed, prefix, context, distribution, [*ids, *slips], slips, completions, finished, opening
        )
        self._latest = (before, count, correct), forecast
        return forecast

    def _is_meant(self, word: str, user_dictionary: UserDictionary) -> bool:
        """A new word that was typed only once, and is one slip from a known word, was probably that word."""
        known = self.model.vocabulary.find(word) or user_dictionary.is_habit(word)
        return bool(known) or not self._index.is_near_a_word(word)

    def context(self, before: str) -> Sequence[str]:
        return self._read(before)[0]

    def _chinese_completions(
        self, before: str, context: Sequence[str], count: int
    ) -> tuple[list[Suggestion], float]:
        """The last token or two may be the start of a longer word: 世界 of 世界杯.

        Each way to read them gets its share of their total probability. Returns the longer words, and the
        share of the reading in which the last token is finished.
        """
        model, vocabulary = self.model, self.model.vocabulary
        first = len(context) - (2 if before.endswith("".join(context[-2:])) and len(context) > 1 else 1)
        options: list[tuple[int, int]] = []  # where the word begins, and its id
        states: list[ModelState] = []
        tokens: list[int] = []
        before_tokens: list[ModelState] = []
        state = state_as_read(model, context[:first])
        for start in range(first, len(context)):
            stem = "".join(context[start:])
            ids = np.sort(self._index.beginning_with(stem))[: 20 * count].tolist()  # the commonest
            longer = [word for word in ids if vocabulary.words[word] != stem]
            options += [(start, word) for word in longer]
            states += [state] * len(longer)
            tokens.append(vocabulary.id(context[start]))
            before_tokens.append(state)
            state = model.advance(state, tokens[-1])
        if not options:
            return [], 1.0
        starts, ids = zip(*options, strict=True)
        scored = np.exp(model.score_pairs(before_tokens + states, np.array([*tokens, *ids], np.int32)))
        shares = [1 if word else 1 / len(vocabulary) for word in tokens]  # many words have no id
        leads = np.cumprod([1, *(np.maximum(scored[: len(tokens)], 1e-30) * shares)])  # P(the tokens so far)
        joint, as_read = scored[len(tokens) :] * leads[np.array(starts) - first], leads.item(-1)
        total = as_read + joint.sum()
        likeliest = sorted(zip(starts, ids, (joint / total).tolist(), strict=True), key=lambda each: -each[2])
        return [
            Suggestion(
                vocabulary.forms[id], vocabulary.words[id], p, len("".join(context[at:])), context[:at]
            )
            for at, id, p in likeliest[: count + _SPARE]
            if p > 0
        ], as_read / total


def _read(model: LanguageModel, before: str) -> tuple[Sequence[str], np.ndarray]:
    """Not a method, whose cache would make a cycle that holds the model."""
    context = read_context(model, before)
    return context, model.distribution(state_as_read(model, context))


def _cased(form: str, typed: str, opening: bool) -> str:
    """A word's usual form, with any capitals that were typed or that its place calls for."""
    if len(typed) > 1 and typed.isupper() and typed[1].isalpha():
        return form.upper()
    return capitalised(form) if opening or typed[:1].isupper() else form
