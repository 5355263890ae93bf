"""The mixture: P(w | h) = sum of weight[i] P_i(w | h), then the cache's votes if it has one."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import copy
from typing import NamedTuple, Self, TypeAlias

import numpy as np

from wordlab.messages import WordlabError, tr
from wordlab.models.base import LanguageModel, ModelState
from wordlab.models.mixture.fast import cache
from wordlab.models.mixture.settings import MixtureSettings
from wordlab.models.mixture.spelling import Respelled

Scorer: TypeAlias = Callable[[LanguageModel, np.ndarray], np.ndarray]  # as model.score_text(ids)

_BLOCK = 4096  # positions whose voters are counted at once


class MixtureState(NamedTuple):
    members: tuple[ModelState, ...]
    history: bytes  # see wordlab.models.mixture.fast.cache; empty without a cache


class Shares(NamedTuple):
    """What each source adds to a word's probability. Together they make it up exactly."""

    members: tuple[float, ...]
    recent_words: float
    recent_pairs: float


class MixtureModel(LanguageModel):
    """Its parts "0", "1"... are the members.

    Arrays: `weights`; with a cache, its `strengths`; and `fitted_on`, the validation set's fingerprints.
    """

    kind = "mixture"
    settings: MixtureSettings

    def check(self) -> None:
        members = [self.parts[str(number)] for number in range(len(self.parts))]
        weights = self.require("weights", np.float64, (len(members),))
        if not ((weights >= 0).all() and abs(weights.sum() - 1) < 1e-9):
            raise ValueError("the weights do not sum to 1")
        if self.settings.cache:
            strengths = self.require("strengths", np.float64, cache.SHAPE)
            if not ((strengths >= 0) & (strengths < 1e9)).all():
                raise ValueError("the cache's strengths are out of range")
        self.require("fitted_on", np.uint64, (None,))
        self._respelled = []
        for member in members:
            if not isinstance(member, LanguageModel) or member.tokeniser != self.tokeniser:
                raise ValueError("a part does not belong in the mixture")
            self._respelled.append(Respelled(member, self.vocabulary))
        others = [each.model.vocabulary.words for each in self._respelled if each.is_respelled]
        if others and not all(map(set(self.vocabulary.words).issuperset, others)):
            raise ValueError("a part's words are not the mixture's")

    @property
    def members(self) -> list[LanguageModel]:
        return [member.model for member in self._respelled]

    @property
    def weights(self) -> np.ndarray:
        return self.arrays["weights"]

    @property
    def characters(self) -> LanguageModel | None:
        return next((member.characters for member in self.members if member.characters), None)

    @property
    def context_length(self) -> int:
        own = cache.WINDOW + 1 if self.settings.cache else 1
        return max(own, *(member.context_length for member in self.members))

    def reweighted(self, weights: Sequence[float] | np.ndarray) -> Self:
        """The same members and cache under other weights. Nothing is copied, and states stay valid."""
        other = copy(self)
        other.arrays = {**self.arrays, "weights": normalised(weights, len(self.parts))}
        return other

    def start(self) -> MixtureState:
        return MixtureState(tuple(member.start() for member in self.members), b"")

    def advance(self, state: MixtureState, word: int) -> MixtureState:
        members = [m.advance(own, word) for m, own in zip(self._respelled, state.members, strict=True)]
        history = cache.extended(state.history, word) if self.settings.cache else b""
        return MixtureState(tuple(members), history)

    def state_after(self, words: Iterable[int]) -> MixtureState:
        """As advancing word by word, but only the end of a long text is looked at."""
        ids = words if isinstance(words, np.ndarray) else np.fromiter(words, np.int32)
        members = [m.model.state_after(m.own(ids[-m.model.context_length :])) for m in self._respelled]
        return MixtureState(tuple(members), cache.history_of(ids) if self.settings.cache else b"")

    def distribution(self, state: MixtureState) -> np.ndarray:
        return self._mixed(state, lambda number: self.members[number].distribution(state.members[number]))

    def distributions(self, states: Sequence[MixtureState]) -> Iterator[np.ndarray]:
        coming = {
            number: member.distributions([state.members[number] for state in states])
            for number, member in enumerate(self.members)
            if self.weights[number]
        }
        return (self._mixed(state, lambda number: next(coming[number])) for state in states)

    def score_pairs(self, states: Sequence[MixtureState], words: np.ndarray) -> np.ndarray:
        return _log(self._contributions(states, words).sum(axis=0))

    def shares(self, state: MixtureState, word: int) -> Shares:
        *members, words, pairs = self._contributions([state], np.array([word], np.int32))[:, 0].tolist()
        return Shares(tuple(members), words, pairs)

    def score_text(self, ids: np.ndarray) -> np.ndarray:
        return self.combine(ids, self.member_probabilities(ids, lambda model, own: model.score_text(own)))

    def member_probabilities(self, ids: np.ndarray, score: Scorer) -> np.ndarray:
        """(members, len(ids)), given a way to score a text in a member's own ids."""
        return np.exp([m.shared_out(score(m.model, m.own(ids)), ids) for m in self._respelled])

    def combine(self, ids: np.ndarray, member_probabilities: np.ndarray) -> np.ndarray:
        """log P of each id of a text, from the members' probabilities of it."""
        mixed = self.weights @ member_probabilities
        if self.settings.cache:
            strengths = self.arrays["strengths"].ravel().astype(np.float32)
            for start in range(0, len(ids), _BLOCK):
                right, voters = cache.count_voters(ids, start, start + _BLOCK)
                block = mixed[start : start + _BLOCK]
                block += right @ strengths
                block /= 1 + voters @ strengths
        return _log(mixed)

    def _mixed(self, state: MixtureState, distribution_of: Callable[[int], np.ndarray]) -> np.ndarray:
        """The distribution, given a way to get each member's from its number."""
        mixed = np.zeros(len(self.vocabulary))
        for number, (weight, member) in enumerate(zip(self.weights, self._respelled, strict=True)):
            if weight:
                probabilities = member.spread(distribution_of(number))
                probabilities *= weight
                mixed += probabilities
        if state.history:
            ids, votes, total = self._votes(state.history)
            np.add.at(mixed, ids, votes.sum(axis=0))
            mixed /= 1 + total
        return mixed

    def _votes(self, history: bytes) -> tuple[np.ndarray, np.ndarray, float]:
        """The history's ids (n,), their votes (2, n) as words and as pairs, and the sum of the votes."""
        ids = cache.ids_of(history)
        votes = np.zeros((2, len(ids)))
        return ids, votes, cache.cast_votes(ids, self.arrays["strengths"], votes)

    def _contributions(self, states: Sequence[MixtureState], words: np.ndarray) -> np.ndarray:
        """(members + 2, pairs): what each member, recent words and recent pairs add to P(word | state)."""
        words = np.asarray(words, np.int32)
        added = np.zeros((len(self.parts) + 2, len(words)))
        for number, (weight, member) in enumerate(zip(self.weights, self._respelled, strict=True)):
            if weight:
                own_states = [state.members[number] for state in states]
                added[number] = weight * np.exp(member.score_pairs(own_states, words))
        asked: dict[bytes, list[int]] = {}
        for pair, state in enumerate(states):
            if state.history:
                asked.setdefault(state.history, []).append(pair)
        for history, pairs in asked.items():
            ids, votes, total = self._votes(history)
            sums = np.zeros((2, len(pairs)))
            cache.sum_votes(ids, votes, words[pairs], sums)
            added[-2:, pairs] = sums
            added[:, pairs] /= 1 + total
        return added


def normalised(weights: Sequence[float] | np.ndarray, count: int) -> np.ndarray:
    """Weights in these proportions that sum to 1."""
    given = np.array(weights, np.float64)
    if given.shape != (count,):
        raise WordlabError(tr("Give one weight for each of the {count} models.", count=count))
    if not (np.isfinite(given).all() and given.min() >= 0 and given.max() > 0):
        raise WordlabError(tr("Each weight must be a number from 0 up, and at least one must be above 0."))
    given /= given.max()
    return given / given.sum()


def _log(probabilities: np.ndarray) -> np.ndarray:
    with np.errstate(divide="ignore"):  # maximum likelihood gives the unseen a probability of 0
        return np.log(probabilities)
