"""Top-k selection."""

import numpy as np

_HEAD = 2048


def top_k(probabilities: np.ndarray, k: int) -> np.ndarray:
    """The indices of the k largest values, largest first, ties by index. Any scores but NaN will do."""
    k = min(k, len(probabilities))
    if k <= 0:
        return np.empty(0, np.intp)
    # Common words come first, so the k-th best of the first few is a threshold that few others pass.
    candidates = _best(probabilities[: max(_HEAD, k)], k)
    later = np.flatnonzero(probabilities[max(_HEAD, k) :] > probabilities[candidates].min())
    candidates = np.concatenate([candidates, later + max(_HEAD, k)])
    best = candidates[_best(probabilities[candidates], k)]
    return best[np.lexsort((-best, probabilities[best]))[::-1]]


def _best(values: np.ndarray, k: int) -> np.ndarray:
    """The indices of the k largest values, in rising order of index."""
    bar = np.partition(values, -k)[-k]
    chosen = values > bar
    chosen[np.flatnonzero(values == bar)[: k - np.count_nonzero(chosen)]] = True
    return np.flatnonzero(chosen)
