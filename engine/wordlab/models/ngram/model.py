"""The n-gram language model."""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from wordlab.corpus.vocabulary import END, FIRST_WORD, START, UNKNOWN
from wordlab.models.base import LanguageModel
from wordlab.models.cutoff import Cutoff
from wordlab.models.ngram.explanation import Explanation, explain
from wordlab.models.ngram.fast.trie import MOST_NODES, Trie
from wordlab.models.ngram.settings import NgramSettings
from wordlab.runtime.threads import map_in_threads

_BLOCK = 1 << 14  # tokens scored at once
_CHECKED_AT_ONCE = 1 << 21  # nodes


class NgramModel(LanguageModel):
    """A state is a tuple of the last order-1 ids. END fills the places before the sentence's start."""

    kind = "ngram"
    settings: NgramSettings

    def check(self) -> None:
        nodes, order = len(self.require("words", np.uint32, (None,))), self.settings.order
        contexts = len(self.require("log_backoffs", np.float32, (None,)))
        self.trie = trie = Trie(
            self.arrays["words"],
            self.require("log_probabilities", np.float32, (nodes,)),
            self.require("children", np.uint32, (contexts + 1,)),
            self.arrays["log_backoffs"],
        )
        if (
            not FIRST_WORD <= trie.size <= nodes <= MOST_NODES
            or trie.children[-1] != nodes
            or contexts > nodes
        ):
            raise ValueError("the n-grams do not add up")
        parts = [slice(first, first + _CHECKED_AT_ONCE) for first in range(0, nodes, _CHECKED_AT_ONCE)]
        if not all(map_in_threads(trie.is_sound, parts)):
            raise ValueError("an n-gram is out of range")
        self.edges = trie.edges(order)
        self.cutoff = Cutoff(self.vocabulary, trie.size)
        self._start = (END,) * (order - 1)
        if self.has_counts:
            discounts = self.require("discounts", np.float64, (order, 4))
            backoff = self.require("unigram_backoff", np.float32, (1,))
            if not (np.abs(discounts).max() <= 3 and 0 <= backoff[0] <= 1):
                raise ValueError("the smoothing is out of range")
            self.require("tokens", np.int64, (1,))
            continued = contexts if self.settings.smoothing == "kneser-ney" else 0
            for name, length in {"counts": nodes, "continuations": continued, "totals": contexts + 1}.items():
                self.require(name, np.uint8, (length,))
                self.require(f"large_{name}", np.uint32, (None, 2))

    @property
    def has_counts(self) -> bool:
        """False for an import: an ARPA file holds only probabilities."""
        return "counts" in self.arrays

    @property
    def ngram_counts(self) -> list[int]:
        """How many n-grams of each order it lists."""
        return np.diff(self.edges).tolist()

    @property
    def context_length(self) -> int:
        return max(self.settings.order - 1, 1)

    def start(self) -> tuple[int, ...]:
        return self._start

    def advance(self, state: tuple[int, ...], word: int) -> tuple[int, ...]:
        return self._start if word == END else (*state, word)[1:]

    def context(self, state: Sequence[int]) -> list[int]:
        """The ids that a state predicts from, as the trie knows them."""
        size, padding = self.trie.size, tuple(state).count(END)
        return [START] * bool(padding) + [
            int(word) if 0 <= word < size else UNKNOWN for word in state[padding:]
        ]

    def distribution(self, state: tuple[int, ...]) -> np.ndarray:
        return self.cutoff.spread(self.trie.distribution(self.context(state)))

    def score_pairs(self, states: Sequence[tuple[int, ...]], words: np.ndarray) -> np.ndarray:
        order = self.settings.order
        flat = np.fromiter(chain.from_iterable(states), np.int32, len(states) * (order - 1))
        rows = np.empty((len(words), order), np.int32)
        rows[:, :-1], rows[:, -1] = flat.reshape(len(states), order - 1), words
        return self.trie.score(rows.reshape(-1), order, order) + self.cutoff.log_shares[rows[:, -1]]

    def score_text(self, ids: np.ndarray) -> np.ndarray:
        order, scores = self.settings.order, np.empty(len(ids))

        def score_block(first: int) -> None:
            lead = min(first, order - 1)
            block = np.array(ids[first - lead : first + _BLOCK], np.int32)
            scored = self.trie.score(block, order) + self.cutoff.log_shares[block]
            scores[first : first + _BLOCK] = scored[lead:]

        map_in_threads(score_block, range(0, len(ids), _BLOCK))
        return scores

    def explain(self, state: tuple[int, ...], word: int) -> Explanation:
        """The steps that give P(word | state)."""
        known = int(word) if word < self.trie.size else UNKNOWN
        share = float(self.cutoff.shares[word])
        return explain(self.trie, self.arrays, self.settings, self.context(state), known, share)
