"""Keystroke savings, for a simulated user who takes every correct suggestion.

Unaided, a word costs its length plus one. Five suggestions show before each letter, and taking one costs one
key, the space included. A word that was passed over is not offered again within that word. Corrections take
places among the five, though this user makes no slip.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from wordlab.corpus.text.tokeniser import is_word
from wordlab.corpus.vocabulary import END, MARKERS
from wordlab.ime.prediction import SUGGESTIONS
from wordlab.ime.word_index import WordIndex, index_of
from wordlab.messages import tr
from wordlab.models.base import LanguageModel, ModelState
from wordlab.runtime.jobs import Job
from wordlab.runtime.threads import single_threaded_blas, stream_in_threads


class Keystrokes(NamedTuple):
    unaided: int
    pressed: int

    @property
    def saved(self) -> float:
        return 1 - self.pressed / self.unaided if self.unaided else 0.0


def count_keystrokes(model: LanguageModel, sentences: Sequence[Sequence[str]], job: Job) -> Keystrokes:
    """Punctuation and <unk> are context: they are neither offered nor counted."""
    index, unaided, pressed = index_of(model.vocabulary), 0, 0

    def predict(typed: tuple[ModelState, str]) -> tuple[np.ndarray | None, str]:
        state, token = typed
        return model.distribution(state) if model.vocabulary.id(token) else None, token

    with single_threaded_blas():
        for distribution, token in stream_in_threads(predict, _words_typed(model, sentences, job)):
            word = model.vocabulary.id(token)
            unaided += len(token) + 1
            pressed += 1 + (
                len(token) if distribution is None else _letters(index, distribution, token, word)
            )
    return Keystrokes(unaided, pressed)


def _words_typed(
    model: LanguageModel, sentences: Sequence[Sequence[str]], job: Job
) -> Iterator[tuple[ModelState, str]]:
    """Each word, and the state before it."""
    state = model.start()
    for done, sentence in enumerate(sentences):
        job.report(tr("Counting keystrokes"), done / len(sentences))
        for token in sentence:
            job.checkpoint()
            if is_word(token) and token not in MARKERS:
                yield state, token
            state = model.advance(state, model.vocabulary.id(token))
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
