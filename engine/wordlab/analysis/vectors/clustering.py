"""Clustering word vectors by cosine similarity."""

import numpy as np

from wordlab.analysis.vectors.word_space import unit

_ROUNDS = 20
_SEED_WORDS = 1000


def cluster_centres(directions: np.ndarray, count: int, start: np.ndarray | None = None) -> np.ndarray:
    """Spherical k-means: unit centres, (at most count, dim).

    From the centres of an earlier frame, each cluster keeps its number while a model trains.
    """
    count = min(count, len(directions))
    centred = directions - directions.mean(axis=0)  # or the direction that all words share decides
    if start is None or start.shape != (count, directions.shape[1]):
        start = _far_apart(unit(centred[:_SEED_WORDS]), count)
    centres, members = unit(start), None
    for _ in range(_ROUNDS):
        nearest = (centred @ centres.T).argmax(axis=1)
        if members is not None and (nearest == members).all():
            break
        members = nearest
        belongs = members == np.arange(count)[:, None]  # (count, n)
        sums = belongs.astype(np.float32) @ centred
        empty = np.flatnonzero(~belongs.any(axis=1))
        sums[empty] = centred[empty]
        centres = unit(sums)
    return centres


def _far_apart(directions: np.ndarray, count: int) -> np.ndarray:
    """Farthest-first initialisation: each new centre is the word least similar to those chosen."""
    chosen = [0]
    while len(chosen) < count:
        chosen.append(int((directions @ directions[chosen].T).max(axis=1).argmin()))
    return directions[chosen]


def similar_together(directions: np.ndarray) -> np.ndarray:
    """An order of a few words that keeps alike ones adjacent: the leaves of an average-linkage tree."""
    cosines = (directions @ directions.T).astype(np.float64)
    linkage = cosines.copy()
    np.fill_diagonal(linkage, -np.inf)
    chains = {word: [word] for word in range(len(directions))}
    while len(chains) > 1:
        i, j = sorted(divmod(int(linkage.argmax()), len(linkage)))
        left, right = chains[i], chains.pop(j)
        joins = [(x, y) for x in (left, left[::-1]) for y in (right, right[::-1])]
        head, tail = max(joins, key=lambda join: cosines[join[0][-1], join[1][0]])
        chains[i] = head + tail
        linkage[i] = linkage[:, i] = (len(left) * linkage[i] + len(right) * linkage[j]) / len(chains[i])
        linkage[j] = linkage[:, j] = -np.inf
    return np.array(chains.get(0, []), np.intp)
