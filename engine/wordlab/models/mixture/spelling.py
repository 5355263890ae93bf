"""Mixing models whose vocabularies differ: words are matched by their spelling."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from wordlab.corpus.vocabulary import FIRST_WORD, MARKERS, UNKNOWN, Vocabulary
from wordlab.models.base import LanguageModel, ModelState
from wordlab.models.cutoff import unknown_shares


def united(vocabularies: Sequence[Vocabulary]) -> Vocabulary:
    """The union of the vocabularies. Each word has its highest count, and the form that goes with it."""
    first = vocabularies[0]
    if all(other.words == first.words for other in vocabularies[1:]):
        return max(vocabularies, key=lambda vocabulary: vocabulary.tokens)
    best: dict[str, tuple[int, str]] = {}
    for vocabulary in vocabularies:
        for word, form, count in zip(
            vocabulary.words, vocabulary.forms, vocabulary.counts.tolist(), strict=True
        ):
            if word not in best or count > best[word][0]:
                best[word] = count, form
    words = [*MARKERS, *sorted(list(best)[FIRST_WORD:], key=lambda word: (-best[word][0], word))]
    counts = np.array([best[word][0] for word in words], np.int64)
    return Vocabulary(words, [best[word][1] for word in words], counts)


class Respelled:
    """Adapts a language model to the ids of a vocabulary that is a superset of its own.

    It shares P(UNKNOWN) among the words that it lacks, as it would past a cut-off. So it still sums to 1.
    """

    def __init__(self, model: LanguageModel, vocabulary: Vocabulary) -> None:
        self.model = model
        self._vocabulary = vocabulary
        self.is_respelled = model.vocabulary is not vocabulary and model.vocabulary.words != vocabulary.words

    @cached_property
    def _own_ids(self) -> np.ndarray | None:
        """int32 (V,); None where the ids are the same."""
        if not self.is_respelled:
            return None
        own = self.model.vocabulary
        own_ids = np.full(len(self._vocabulary), UNKNOWN, np.int32)
        own_ids[np.fromiter(map(self._vocabulary.index.get, own.words), np.int32, len(own))] = np.arange(
            len(own)
        )
        return own_ids

    @cached_property
    def _shares(self) -> np.ndarray:
        return unknown_shares(self._vocabulary, np.asarray(self._own_ids == UNKNOWN))

    def own(self, ids: np.ndarray) -> np.ndarray:
        """The model's own ids for these words."""
        return ids if self._own_ids is None else self._own_ids[ids]

    def shared_out(self, own_scores: np.ndarray, ids: np.ndarray) -> np.ndarray:
        """log P of `ids`, from the model's log P of `own(ids)`."""
        return own_scores if self._own_ids is None else own_scores + np.log(self._shares[ids])

    def advance(self, state: ModelState, word: int) -> ModelState:
        return self.model.advance(state, word if self._own_ids is None else int(self._own_ids[word]))

    def spread(self, own: np.ndarray) -> np.ndarray:
        """One of the model's own distributions, over the larger vocabulary."""
        return own if self._own_ids is None else own[self._own_ids] * self._shares

    def score_pairs(self, states: Sequence[ModelState], words: np.ndarray) -> np.ndarray:
        return self.shared_out(self.model.score_pairs(states, self.own(words)), words)
