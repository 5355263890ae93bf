"""An axis of meaning between two lists of words, and how far its words agree about it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordlab.analysis.vectors.word_space import WordSpace, unit
from wordlab.messages import WordlabError, tr


@dataclass(frozen=True)
class WordAxis:
    """Each pole is the mean of its words' unit vectors. The low pole lies at -1 and the high one at +1."""

    space: WordSpace
    low: list[int]  # rows; the two lists pair off in order if they are equally long
    high: list[int]

    def __post_init__(self) -> None:
        if not (self.low and self.high):
            raise WordlabError(tr("An axis needs at least one word at each end."))
        if both := [row for row in self.low if row in self.high]:
            raise WordlabError(
                tr("“{word}” cannot be at both ends of an axis.", word=self.space.form(both[0]))
            )
        low, high = self._sides()
        if np.allclose(low.mean(axis=0), high.mean(axis=0), atol=1e-6):
            raise WordlabError(tr("The two ends have the same vector, so no axis runs between them."))

    def positions(self, rows: Sequence[int] | np.ndarray) -> np.ndarray:
        low, high = self._sides()
        return _position(self.space.directions(rows), low.mean(axis=0), high.mean(axis=0))

    def pair_agreement(self) -> np.ndarray | None:
        """For each pair, the cosine between its offset and the sum of the other pairs' unit offsets."""
        if not len(self.low) == len(self.high) > 1:
            return None
        low, high = self._sides()
        offsets = unit(high - low)
        return np.einsum("ij,ij->i", offsets, unit(offsets.sum(axis=0) - offsets))

    def misplaced(self) -> list[int] | None:
        """The poles' words that land on the wrong side of an axis made without them."""
        if min(len(self.low), len(self.high)) < 2:
            return None
        low, high = self._sides()
        wrong = []
        for rows, own, other in ((self.low, low, high), (self.high, high, low)):
            rest = (own.sum(axis=0) - own) / (len(own) - 1)  # (n, dim): the pole without each word
            sides = _position(own, other.mean(axis=0), rest)
            wrong += [row for row, side in zip(rows, sides, strict=True) if side <= 0]
        return wrong

    def _sides(self) -> tuple[np.ndarray, np.ndarray]:
        return self.space.directions(self.low), self.space.directions(self.high)


def axis_between(space: WordSpace, low: Sequence[str], high: Sequence[str]) -> WordAxis:
    return WordAxis(space, list(map(space.require, low)), list(map(space.require, high)))


def _position(words: np.ndarray, low: np.ndarray, high: np.ndarray) -> np.ndarray:
    """(w - m)·h / h·h, where m = (high + low) / 2 and h = (high - low) / 2."""
    half = (high - low) / 2
    return ((words - low - half) * half).sum(axis=-1) / np.maximum((half * half).sum(axis=-1), 1e-12)
