"""The four estimators, as one formula. With h' the context h less its oldest word,

    P(w | h) = (c(hw) - D(c(hw))) / T(h) + γ(h) P(w | h')

where γ(h) is whatever the first terms leave over, and the uniform distribution lies below the unigrams.

                         c                          D            T(h)
    maximum likelihood   count                      0            Σ c
    add-k                count, top order only      0            Σ c + k V
    Witten-Bell          count                      0            Σ c + number of different words after h
    Kneser-Ney           continuation count below   D1, D2, D3+  Σ c
                         the top order

A pruned n-gram still counts towards T(h), but has no first term: its share goes to γ(h), as in KenLM.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordlab.models.ngram.settings import NgramSettings
from wordlab.runtime.kernels import kernel

FALLBACK_DISCOUNTS = (0.5, 1.0, 1.5)


class Smoothed(NamedTuple):
    probabilities: np.ndarray  # float32: P(w | h) of each n-gram
    backoffs: np.ndarray  # float32: γ(h) of each context
    totals: np.ndarray  # uint32: T(h), less add-k's k V


def kneser_ney_discounts(tally: Sequence[int]) -> tuple[float, ...] | None:
    """D1, D2, D3+ from how many n-grams have each count from 1 to 4 (Chen and Goodman 1998, equation 26).

    D_j = j - (j + 1) Y n_(j+1) / n_j, with Y = n_1 / (n_1 + 2 n_2). None if that gives no usable discounts.
    """
    if not all(tally[:3]):
        return None
    y = tally[0] / (tally[0] + 2 * tally[1])
    discounts = tuple(j - (j + 1) * y * tally[j] / tally[j - 1] for j in (1, 2, 3))
    return discounts if min(discounts) > 0 else None


def added_mass(settings: NgramSettings, size: int) -> float:
    """Add-k's k V, for a model of `size` ids. <s> is never predicted, so it is not among the V."""
    return float(settings.k * (size - 1)) if settings.smoothing == "add-k" else 0.0


def smooth(
    settings: NgramSettings,
    size: int,
    discounts: np.ndarray,
    families: np.ndarray,
    counts: np.ndarray,
    kept: np.ndarray,
    lower: np.ndarray,
) -> Smoothed:
    """The formula for some n-grams of one order. `lower` is their P(w | h'); discounts[min(c, 3)] is D(c)."""
    contexts = len(families) - 1
    result = Smoothed(np.empty_like(lower), np.empty(contexts, np.float32), np.empty(contexts, np.uint32))
    per_word = int(settings.smoothing == "witten-bell")
    _smooth(discounts, per_word, added_mass(settings, size), families, counts, kept, lower, *result)
    return result


@kernel
def _smooth(
    discounts: np.ndarray,
    per_word: int,
    added: float,
    families: np.ndarray,
    counts: np.ndarray,
    kept: np.ndarray,
    lower: np.ndarray,
    probabilities: np.ndarray,
    backoffs: np.ndarray,
    totals: np.ndarray,
) -> None:
    for context in range(len(totals)):
        first, stop = families[context], families[context + 1]
        total, claimed = 0, 0.0
        for ngram in range(first, stop):
            count = counts[np.uint32(ngram)]
            total += count + per_word
            claimed += (count - discounts[count if count < 3 else 3]) * kept[np.uint32(ngram)]
        scale = 1 / (total + added)
        backoff = (total + added - claimed) * scale if stop > first else 1.0
        for ngram in range(first, stop):
            count = counts[np.uint32(ngram)]
            own = (count - discounts[count if count < 3 else 3]) * scale
            probabilities[np.uint32(ngram)] = own + backoff * lower[np.uint32(ngram)]
        backoffs[context], totals[context] = backoff, total
