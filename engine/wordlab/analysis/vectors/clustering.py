"""Ordering a few words so that alike ones are adjacent."""

import numpy as np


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
