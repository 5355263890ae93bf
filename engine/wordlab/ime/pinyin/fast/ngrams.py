"""Back-off n-grams, queried a word at a time.

A model is a row of int64 columns. Its state is the trie's nodes of the last 1, 2... words, and lies in an
int32 array that it shares with other models.
"""

import numpy as np

from wordlab.corpus.vocabulary import END, START
from wordlab.ime.pinyin.fast.pointers import float32s, int32s
from wordlab.models.ngram.fast.trie import ABSENT, LN_10
from wordlab.runtime.kernels import inline_kernel

# The addresses of a `Trie` and of its `WordSet`, then numbers. A row of zeros is no model.
WORDS, LOG_PROBABILITIES, CHILDREN, LOG_BACKOFFS, SLOTS, MASK, STATE_START, STATE_STOP = range(8)
COLUMNS = 8
_LEAST_LOG = -14.0  # maximum likelihood gives unseen n-grams probability 0


@inline_kernel
def restart(model: np.ndarray, state: np.ndarray) -> None:
    for place in range(model[STATE_START], model[STATE_STOP]):
        state[place] = START if place == model[STATE_START] else ABSENT


@inline_kernel
def advance(model: np.ndarray, state: np.ndarray, word: int) -> float:
    """ln P(word | state). The state moves past the word."""
    words, children = int32s(model[WORDS]), int32s(model[CHILDREN])
    node, score = word, float32s(model[LOG_PROBABILITIES])[word]
    for place in range(model[STATE_START], model[STATE_STOP]):
        context = state[place]
        state[place], node = node, ABSENT
        if context == ABSENT:
            continue
        child, span = children[context], children[context + 1] - children[context]
        while span > 1:
            half = span >> 1
            child += half * (words[child + half] <= word)
            span -= half
        if span and words[child] == word:
            node, score = child, float32s(model[LOG_PROBABILITIES])[child]
        else:
            score += float32s(model[LOG_BACKOFFS])[context]
    if word == END:
        restart(model, state)
    return max(score, _LEAST_LOG) * LN_10


@inline_kernel
def log_backoff(model: np.ndarray, state: np.ndarray) -> float:
    """ln of the weight of backing off all the way from the state."""
    total = 0.0
    for place in range(model[STATE_START], model[STATE_STOP]):
        if state[place] != ABSENT:
            total += float32s(model[LOG_BACKOFFS])[state[place]]
    return total * LN_10
