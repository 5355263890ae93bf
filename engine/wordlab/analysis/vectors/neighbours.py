"""The words nearest to a word, by cosine."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordlab.analysis.vectors.word_space import WordSpace, fold, space_of
from wordlab.corpus.vocabulary import FIRST_WORD
from wordlab.messages import WordlabError, tr
from wordlab.models.base import Model
from wordlab.models.ranking import top_k


class Neighbour(NamedTuple):
    word: str  # the token: "london"
    form: str  # as it is usually written: "London"
    similarity: float
    row: int


class Comparison(NamedTuple):
    """One word's neighbours in two models."""

    first: list[Neighbour]
    second: list[Neighbour]
    links: list[tuple[int, int]]  # the places, in each list, of the words that are in both

    @property
    def overlap(self) -> float:
        return len(self.links) / max(len(self.first), len(self.second), 1)


def neighbours(model: Model, word: str, count: int = 10, min_count: int = 0) -> list[Neighbour]:
    """The nearest words that occur `min_count` times or more. A word with no vector is an error."""
    space = space_of(model)
    row = space.require(word)
    return nearest(space, space.vectors[row], count, [row], rows_used(space, min_count))


def compare_neighbours(first: Model, second: Model, word: str, count: int = 10) -> Comparison:
    return side_by_side(neighbours(first, word, count), neighbours(second, word, count))


def side_by_side(left: list[Neighbour], right: list[Neighbour]) -> Comparison:
    places: dict[str, list[int]] = {}
    for place, neighbour in enumerate(right):
        places.setdefault(fold(neighbour.word), []).append(place)
    links = [(i, unused.pop(0)) for i, near in enumerate(left) if (unused := places.get(fold(near.word)))]
    return Comparison(left, right, links)


def rows_used(space: WordSpace, min_count: int) -> int:
    """How many of the first rows are words that were used this often."""
    if min_count <= 1:
        return len(space)
    if not space.vocabulary.has_counts:
        raise WordlabError(tr("Imported vectors have no counts to filter by."))
    return min(space.vocabulary.prefix_size(min_count) - FIRST_WORD, len(space))


def nearest(
    space: WordSpace, vector: np.ndarray, count: int, without: Sequence[int], rows_at_most: int | None = None
) -> list[Neighbour]:
    """Nearest first, among all the rows or among the first few."""
    cosines = space.cosines(vector)
    cosines[without] = -np.inf
    cosines = cosines[:rows_at_most]
    rows = top_k(cosines, min(count, len(cosines) - sum(row < len(cosines) for row in set(without))))
    cosines = np.clip(cosines[rows], -1, 1)
    return [
        Neighbour(space.word(row), space.form(row), cosine, row)
        for row, cosine in zip(rows.tolist(), cosines.tolist(), strict=True)
    ]
