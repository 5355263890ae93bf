"""A trained neural probabilistic language model."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from functools import cached_property

import numpy as np

from wordlab.corpus.vocabulary import END, FIRST_WORD, START, UNKNOWN
from wordlab.models.base import EmbeddingModel, LanguageModel
from wordlab.models.cutoff import Cutoff
from wordlab.models.nplm.fast.batches import examples_at
from wordlab.models.nplm.fast.network import ForwardPass, Network, softmax, weight_shapes
from wordlab.models.nplm.settings import NplmSettings
from wordlab.runtime.threads import single_threaded_blas

Context = tuple[int, ...]  # the sentence's last order-1 words, oldest first, padded with START

_REMEMBERED = 20_000  # normalisers
_WORTH_THREADS = 20_000_000  # weights in U; for fewer, waiting for a busy core costs more than it saves
_PIECE = 1 << 16  # positions whose contexts are spelled out at once


class NplmModel(LanguageModel, EmbeddingModel):
    """Arrays: those of `weight_shapes`, with a row for each id before the cut-off, markers included."""

    kind = "nplm"
    settings: NplmSettings

    def check(self) -> None:
        if None in self.settings.to_dict().values():
            raise ValueError("a setting is missing")
        shapes = weight_shapes(self.settings, self.size)
        if shapes.keys() != self.arrays.keys():
            raise ValueError("the arrays are not those of the settings")
        for name, shape in shapes.items():
            array = self.require(name, np.float32, shape)
            if not np.isfinite([array.min(), array.max()]).all():
                raise ValueError(f"{name} is not finite")

    @cached_property
    def size(self) -> int:
        return self.vocabulary.prefix_size(self.settings.min_count, self.settings.max_words)

    @cached_property
    def network(self) -> Network:
        return Network(self.arrays)

    @cached_property
    def cutoff(self) -> Cutoff:
        return Cutoff(self.vocabulary, self.size)

    @cached_property
    def _normalisers(self) -> dict[Context, float]:
        return {}

    @property
    def vectors(self) -> np.ndarray:
        return self.arrays["vectors"][FIRST_WORD:]

    @property
    def context_length(self) -> int:
        return max(self.settings.order - 1, 1)

    def start(self) -> Context:
        return (START,) * (self.settings.order - 1)

    def advance(self, state: Context, word: int) -> Context:
        if word in (END, START):
            return self.start()
        return (*state[1:], word if word < self.size else UNKNOWN)

    def forward(self, state: Context) -> ForwardPass:
        """Each layer's values on the way to the next word."""
        with single_threaded_blas() if self.network.U.size < _WORTH_THREADS else nullcontext():
            return self.network.forward(np.array(state, np.int32))

    def distribution(self, state: Context) -> np.ndarray:
        return self.cutoff.spread(self.forward(state).probabilities)

    def distributions(self, states: Sequence[Context]) -> Iterator[np.ndarray]:
        contexts = np.array(states, np.int32).reshape(len(states), self.settings.order - 1)
        logits = self.network.logits(*self.network.hidden(contexts))
        return (self.cutoff.spread(softmax(y)) for y in logits)

    def score_pairs(self, states: Sequence[Context], words: np.ndarray) -> np.ndarray:
        """A normaliser costs a pass over the vocabulary, so each is remembered: typing repeats its states."""
        if not len(states):
            return np.empty(0)
        known = self._normalisers
        normalisers = {state: known.get(state) for state in states}
        new = [state for state, normaliser in normalisers.items() if normaliser is None]
        with single_threaded_blas():
            if new:
                found = self.network.log_normalisers(*self.network.hidden(np.array(new, np.int32)))
                normalisers.update(zip(new, found.tolist(), strict=True))
                if len(known) > _REMEMBERED:
                    known.clear()
                known.update(zip(new, found.tolist(), strict=True))
            scores = self.network.scores(
                *self.network.hidden(np.array(states, np.int32)), self.cutoff.fold(words)
            )
        return scores - np.array([normalisers[state] for state in states]) + self.cutoff.log_shares[words]

    def score_text(self, ids: np.ndarray) -> np.ndarray:
        scores = self.cutoff.log_shares[ids]
        for first in range(0, len(ids), _PIECE):
            positions = np.arange(first, min(first + _PIECE, len(ids)))
            scores[positions] += self.network.log_probabilities(
                *examples_at(ids, positions, self.size, self.settings.order)
            )
        return scores
