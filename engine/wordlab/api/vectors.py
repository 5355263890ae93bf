"""What a model with word vectors can do."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from wordlab.analysis.vectors.arithmetic import Summand, analogy_terms, nearest_to_sum, parse_sum
from wordlab.analysis.vectors.axes import axis_between
from wordlab.analysis.vectors.expansion import candidates
from wordlab.analysis.vectors.neighbours import neighbours
from wordlab.analysis.vectors.word_space import SCORED_WORDS, space_of
from wordlab.api.base import ModelHandle
from wordlab.api.console import run_job
from wordlab.messages import WordlabError

Words = str | Iterable[str]  # a string holds words between spaces or commas


class MissingWord(WordlabError, KeyError):
    """A word that has no vector."""

    explain: Callable[[], str] | None = None  # slow, so a loop that catches the error does not pay for it

    def __str__(self) -> str:
        return self.explain() if self.explain else Exception.__str__(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (str(self),)


class VectorMethods(ModelHandle):
    __iter__ = None  # or Python would iterate by calling __getitem__ with numbers

    def __getitem__(self, word: str) -> np.ndarray:
        """A word's vector, float32 (dim,)."""
        space = space_of(self.core)
        if (row := space.find(word)) is None:
            error = MissingWord(word)
            error.explain = partial(space.explain_missing, word)
            raise error
        return space.vectors[row].copy()

    @property
    def vectors(self) -> np.ndarray:
        """Read-only float32 (n, dim). Row i belongs to `words[i]`."""
        view = space_of(self.core).vectors.view()
        view.flags.writeable = False
        return view

    def similarity(self, first: str, second: str) -> float:
        """The cosine between two words' vectors."""
        space = space_of(self.core)
        one, other = space.directions([space.require(first), space.require(second)])
        return float(np.clip(one @ other, -1, 1))

    def neighbors(self, word: str, k: int = 10, min_count: int = 0) -> list[tuple[str, float]]:
        """(word, cosine), nearest first, among the words that were used `min_count` times or more."""
        return [(each.word, each.similarity) for each in neighbours(self.core, word, k, min_count)]

    def analogy(self, a: str, b: str, c: str, k: int = 10) -> list[tuple[str, float]]:
        """a is to b as c is to what? (word, cosine with b - a + c), nearest first."""
        return self._nearest_to(analogy_terms(space_of(self.core), a, b, c), k)

    def arithmetic(self, expression: str, k: int = 10) -> list[tuple[str, float]]:
        """(word, cosine), nearest first, for a sum such as "king - man + woman" or "(tea + milk) / 2"."""
        return self._nearest_to(parse_sum(space_of(self.core), expression), k)

    def expand(
        self, seeds: Words, k: int = 10, *, reject: Words = (), min_count: int = 1
    ) -> list[tuple[str, float]]:
        """(word, similarity) for the words most like the seeds and unlike the rejected, best first."""
        space = space_of(self.core)
        accepted, rejected = (
            list(dict.fromkeys(map(space.require, self._listed(words)))) for words in (seeds, reject)
        )
        if not accepted:
            raise WordlabError("Give at least one seed word.")
        return [
            (space.word(row), value) for row, value in candidates(space, accepted, rejected, k, min_count)
        ]

    def axis(self, low: Words, high: Words, words: Words = ()) -> dict[str, Any]:
        """Place words on the axis that runs from the mean of `low`, at -1, to the mean of `high`, at +1.

        "positions" maps words to places, lowest first, and "missing" lists those with no vector. "pairs" has
        each pair's cosine with the others. "misplaced" has the ends' words that cross over when left out.
        """
        space, low, high = space_of(self.core), self._listed(low), self._listed(high)
        axis, (rows, missing) = axis_between(space, low, high), space.rows_of(self._listed(words))
        agreement, misplaced = axis.pair_agreement(), axis.misplaced()
        pairs = () if agreement is None else zip(low, high, agreement.tolist(), strict=True)
        return {
            "positions": {
                space.word(row): x for x, row in sorted(zip(axis.positions(rows).tolist(), rows, strict=True))
            },
            "missing": missing,
            "pairs": [{"low": a, "high": b, "agreement": cosine} for a, b, cosine in pairs],
            "misplaced": None if misplaced is None else list(map(space.word, misplaced)),
        }

    def _listed(self, words: Words) -> list[str]:
        return space_of(self.core).split(words) if isinstance(words, str) else list(words)

    def _nearest_to(self, terms: list[Summand], k: int) -> list[tuple[str, float]]:
        space = space_of(self.core)
        return [(space.word(row), cosine) for row, cosine in nearest_to_sum(space, terms, k)]

    def _analogy_accuracy(self, path: Path, limit: int | None, encoding: str | None) -> dict[str, Any]:
        from wordlab.analysis.vectors.analogies import score_analogies

        score = run_job(lambda job: score_analogies(self.core, path, job, limit or SCORED_WORDS, encoding))
        return {"analogy_accuracy": score.accuracy, "analogy_coverage": score.coverage}

    def _correlation(self, path: Path, limit: int | None, encoding: str | None) -> dict[str, Any]:
        from wordlab.analysis.vectors.similarity import score_similarity

        score = score_similarity(self.core, path, limit or SCORED_WORDS, encoding)
        return {"spearman": score.spearman, "pearson": score.pearson, "similarity_coverage": score.coverage}
