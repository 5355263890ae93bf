"""How well cosines agree with people's judgements of similarity, and cosines among chosen words."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from wordlab.analysis.vectors.word_space import SCORED_WORDS, space_of
from wordlab.analysis.vectors.word_tests import JudgedPair, read_judged_pairs
from wordlab.messages import WordlabError, tr
from wordlab.models.base import Model


@dataclass(frozen=True)
class SimilarityScore:
    spearman: float
    pearson: float
    pairs: int  # in the file
    scored: list[JudgedPair]  # those whose two words have vectors
    cosines: np.ndarray  # one for each of those

    @property
    def coverage(self) -> float:
        return len(self.scored) / self.pairs


def score_similarity(
    model: Model, path: Path, limit: int = SCORED_WORDS, encoding: str | None = None
) -> SimilarityScore:
    """Score as gensim does: ignoring case, over the `limit` commonest words, skipping other pairs."""
    space = space_of(model)
    pairs = read_judged_pairs(path, encoding)
    rows = [[space.find_ignoring_case(word, limit) for word in pair[:2]] for pair in pairs]
    scored = [pair for pair, both in zip(pairs, rows, strict=True) if None not in both]
    if len(scored) < 2:
        raise WordlabError(
            tr("Fewer than two pairs in {path} are in this model. Is it the same language?", path=path)
        )
    firsts, seconds = np.array([both for both in rows if None not in both]).T
    cosines = np.einsum("ij,ij->i", space.directions(firsts), space.directions(seconds))
    judged = np.array([pair.score for pair in scored])
    if not (np.ptp(judged) and np.ptp(cosines)):
        raise WordlabError(tr("The pairs in {path} all score alike, so they cannot be ranked.", path=path))
    spearman = np.corrcoef(_ranks(judged), _ranks(cosines))[0, 1]
    pearson = np.corrcoef(judged, cosines)[0, 1]
    return SimilarityScore(float(spearman), float(pearson), len(pairs), scored, cosines)


def similarity_matrix(model: Model, rows: Sequence[int]) -> np.ndarray:
    """The cosine between each two of these rows."""
    directions = space_of(model).directions(rows)
    return np.clip(directions @ directions.T, -1, 1)


def _ranks(values: np.ndarray) -> np.ndarray:
    """Equal values share the mean of their ranks."""
    _, places, counts = np.unique(values, return_inverse=True, return_counts=True)
    return (np.cumsum(counts) - (counts - 1) / 2)[places]
