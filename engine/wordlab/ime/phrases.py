"""Continuations of several words, as a search box offers them."""

from math import log
from typing import NamedTuple

from wordlab.ime.context import state_after
from wordlab.ime.spacing import write_ids
from wordlab.ime.suggestions import Suggester, Suggestion
from wordlab.ime.word_index import index_of
from wordlab.models.base import ModelState
from wordlab.runtime.jobs import Job

_LONGEST = 5  # words
_BEAM = 5
_WORTH_A_WORD = -log(0.2)  # a phrase gains by a word that is likelier than this


class _Phrase(NamedTuple):
    first: Suggestion
    rest: tuple[int, ...]
    state: ModelState
    probability: float


def suggest_phrases(
    suggester: Suggester, before: str, count: int, job: Job, correct: bool = True
) -> list[Suggestion]:
    """The likeliest continuations of two words or more, by beam search. No two begin alike."""
    model = suggester.model
    index = index_of(model.vocabulary)
    beam = [
        _Phrase(first, (), state_after(model, [*first.context, first.word]), first.probability)
        for first in suggester.suggest(before, _BEAM, correct=correct)
    ]
    found: list[_Phrase] = []
    for _ in range(_LONGEST - 1):
        longer = []
        for first, rest, state, probability in beam:
            job.checkpoint()
            distribution = model.distribution(state)
            longer += [
                _Phrase(first, (*rest, word), model.advance(state, word), probability * distribution[word])
                for word in index.likeliest(distribution, "", count, punctuation=False).tolist()
            ]
        beam = sorted(longer, key=lambda phrase: -phrase.probability)[:_BEAM]
        found += beam

    phrases: dict[str, Suggestion] = {}  # by their first two words
    for phrase in sorted(found, key=lambda p: -log(p.probability + 1e-300) - _WORTH_A_WORD * len(p.rest)):
        first = phrase.first
        opening, text = (
            first.text + write_ids(model, ids, first.text) for ids in (phrase.rest[:1], phrase.rest)
        )
        phrases.setdefault(opening, first._replace(text=text, probability=float(phrase.probability)))
    return list(phrases.values())[:count]
