"""Keystroke savings, for a simulated user who takes every correct suggestion.

Unaided, a word costs its length plus one. Five suggestions show before each letter, and taking one costs one
key, the space included. A word that was passed over is not offered again within that word. Corrections take
places among the five, though this user makes no slip.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordlab.corpus.text.tokeniser import is_word
from wordlab.corpus.vocabulary import END, MARKERS
from wordlab.ime.prediction import SUGGESTIONS
from wordlab.ime.word_index import WordIndex, index_of
from wordlab.messages import tr
from wordlab.models.base import LanguageModel
from wordlab.runtime.jobs import Job


class Keystrokes(NamedTuple):
    unaided: int
    pressed: int

    @property
    def saved(self) -> float:
        return 1 - self.pressed / self.unaided if self.unaided else 0.0


def count_keystrokes(model: LanguageModel, sentences: Sequence[Sequence[str]], job: Job) -> Keystrokes:
    """Punctuation and <unk> are context: they are neither offered nor counted."""
    index, state = index_of(model.vocabulary), model.start()
    unaided = pressed = 0
    for done, sentence in enumerate(sentences):
        job.report(tr("Counting keystrokes"), done / len(sentences))
        for token in sentence:
            job.checkpoint()
            word = model.vocabulary.id(token)
            if is_word(token) and token not in MARKERS:
                unaided += len(token) + 1
                letters = _letters(index, model.distribution(state), token, word) if word else len(token)
                pressed += letters + 1
            state = model.advance(state, word)
        state = model.advance(state, END)
    return Keystrokes(unaided, pressed)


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
