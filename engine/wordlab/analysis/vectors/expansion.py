"""Growing a word list from seeds, by relevance feedback (Rocchio 1971)."""

from collections.abc import Sequence

import numpy as np

from wordlab.analysis.vectors.word_space import WordSpace, unit
from wordlab.corpus.text.tokeniser import is_word
from wordlab.corpus.vocabulary import FIRST_WORD

_REJECTION = 0.3  # the weight of the rejected words' direction, against 1 for the list's


def candidates(
    space: WordSpace, accepted: Sequence[int], rejected: Sequence[int], count: int, min_count: int = 0
) -> list[tuple[int, float]]:
    """(row, cosine with the query), best first. Punctuation and words already judged are left out.

    query = unit(mean of the accepted) - 0.3 unit(mean of the rejected), over unit vectors.
    """
    query = _direction(space, accepted)
    if rejected:
        query -= _REJECTION * _direction(space, rejected)
    cosines = np.clip(space.cosines(query), -1, 1)
    if space.vocabulary.has_counts:
        cosines = cosines[: space.vocabulary.prefix_size(min_count) - FIRST_WORD]
    judged = {*accepted, *rejected}
    found: list[tuple[int, float]] = []
    for row in map(int, np.argsort(-cosines, kind="stable")):
        if len(found) >= count:
            break
        if row not in judged and is_word(space.word(row)):
            found.append((row, float(cosines[row])))
    return found


def _direction(space: WordSpace, rows: Sequence[int]) -> np.ndarray:
    return unit(space.directions(rows).mean(axis=0, keepdims=True))[0]
