"""Keystroke savings, for a simulated user who takes every correct suggestion.

Unaided, a word costs its length plus one. Five suggestions show before each letter, and taking one costs one
key, the space included. A word that was passed over is not offered again within that word. Corrections take
places among the five, though this user makes no slip.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from wordlab.analysis.language.guessing import judge_predictions
from wordlab.corpus.text.tokeniser import is_word
from wordlab.corpus.vocabulary import END, MARKERS, UNKNOWN
from wordlab.ime.prediction import SUGGESTIONS
from wordlab.ime.word_index import WordIndex, index_of
from wordlab.messages import tr
from wordlab.models.base import LanguageModel, ModelState
from wordlab.runtime.jobs import Job


class Keystrokes(NamedTuple):
    unaided: int
    pressed: int

    @property
    def saved(self) -> float:
        return 1 - self.pressed / self.unaided if self.unaided else 0.0


def count_keystrokes(model: LanguageModel, sentences: Sequence[Sequence[str]], job: Job) -> Keystrokes:
    """Punctuation and <unk> are context: they are neither offered nor counted."""
    index, words = index_of(model.vocabulary), model.vocabulary.words

    def keys_saved(distribution: np.ndarray, word: int) -> int:
        return len(words[word]) - _letters(index, distribution, words[word], word)

    unaided = sum(len(token) + 1 for sentence in sentences for token in sentence if _is_typed(token))
    saved = sum(judge_predictions(model, _known_words(model, sentences, job), keys_saved))
    return Keystrokes(unaided, unaided - int(saved))


def _is_typed(token: str) -> bool:
    return is_word(token) and token not in MARKERS


def _known_words(
    model: LanguageModel, sentences: Sequence[Sequence[str]], job: Job
) -> Iterator[tuple[ModelState, int]]:
    """The state before each word that could be suggested, and its id."""
    state = model.start()
    for done, sentence in enumerate(sentences):
        job.report(tr("Counting keystrokes"), done / len(sentences))
        for token in sentence:
            job.checkpoint()
            word = model.vocabulary.id(token)
            if word != UNKNOWN and _is_typed(token):
                yield state, word
            state = model.advance(state, word)
        state = model.advance(state, END)


def _letters(index: WordIndex, distribution: np.ndarray, token: str, word: int) -> int:
    """How many letters are typed before the word is suggested. It ranks, then filters, as the window does."""
    passed_over: set[int] = set()
    for typed in range(len(token)):
        prefix, count = token[:typed].lower(), SUGGESTIONS + len(passed_over)
        ranked = index.likeliest(distribution, prefix, count, punctuation=False).tolist()
        if slips := index.corrected(distribution, prefix, count):
            ranked = sorted([*ranked, *slips], key=lambda id: -distribution[id] * slips.get(id, 1))
        offered = [id for id in ranked if id not in passed_over][:SUGGESTIONS]
        if word in offered:
            return typed
        passed_over.update(offered)
    return len(token)
