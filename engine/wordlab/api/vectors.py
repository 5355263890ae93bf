"""What a model with word vectors can do."""

from pathlib import Path
from typing import Any

import numpy as np

from wordlab.analysis.vectors.neighbours import complete_analogy, neighbours
from wordlab.analysis.vectors.word_space import SCORED_WORDS, space_of
from wordlab.api.base import ModelHandle
from wordlab.api.console import run_job
from wordlab.messages import WordlabError


class MissingWord(WordlabError, KeyError):
    """A word that has no vector."""

    __str__ = Exception.__str__  # KeyError would put the message in quotes


class VectorMethods(ModelHandle):
    __iter__ = None  # or Python would iterate by calling __getitem__ with numbers

    def __getitem__(self, word: str) -> np.ndarray:
        """A word's vector, float32 (dim,)."""
        space = space_of(self.core)
        try:
            return space.vectors[space.require(word)].copy()
        except WordlabError as error:
            raise MissingWord(str(error)) from None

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

    def neighbors(self, word: str, k: int = 10) -> list[tuple[str, float]]:
        """(word, cosine), nearest first."""
        return [(each.word, each.similarity) for each in neighbours(self.core, word, k)]

    def analogy(self, a: str, b: str, c: str, k: int = 10) -> list[tuple[str, float]]:
        """a is to b as c is to what? (word, cosine with b - a + c), nearest first."""
        return [(each.word, each.similarity) for each in complete_analogy(self.core, a, b, c, k)]

    def _analogy_accuracy(self, path: Path, limit: int | None, encoding: str | None) -> dict[str, Any]:
        from wordlab.analysis.vectors.analogies import score_analogies

        score = run_job(lambda job: score_analogies(self.core, path, job, limit or SCORED_WORDS, encoding))
        return {"analogy_accuracy": score.accuracy, "analogy_coverage": score.coverage}

    def _correlation(self, path: Path, limit: int | None, encoding: str | None) -> dict[str, Any]:
        from wordlab.analysis.vectors.similarity import score_similarity

        score = score_similarity(self.core, path, limit or SCORED_WORDS, encoding)
        return {"spearman": score.spearman, "pearson": score.pearson, "similarity_coverage": score.coverage}
