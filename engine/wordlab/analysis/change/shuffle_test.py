"""The permutation test, over plain arrays. Split 0 is the real one, and the others are shuffles.

False findings are controlled over all words at once by the maximum statistic (Westfall and Young): a word
must score more than the top word of nearly every shuffle.
"""

from typing import NamedTuple

import numpy as np

from wordlab.analysis.vectors.word_space import unit

LEVEL = 0.05  # the chance that any word is called changed when the sides differ only by chance
_FEWEST_USES = 5  # on each side, for a distance to count towards a word's baseline
# Without these two, in very uniform text, vectors with a cosine of 0.98 would be a finding.
_LEAST_SPREAD, _LEAST_TOP_SCORE = 0.01, 3.0
_DRAWS = 50  # for each shuffle that is wanted


class Verdict(NamedTuple):
    """Arrays are (words,), and mean something only where `tested`."""

    tested: np.ndarray
    expected: np.ndarray  # the distance that shuffles give a word with these counts
    scores: np.ndarray  # (distance - expected) / the shuffles' standard deviation
    p_values: np.ndarray  # the share of splits whose top score is at least the word's
    threshold: float  # the score that a changed word exceeds


def deal(lengths: np.ndarray, real: np.ndarray, count: int, seed: int) -> list[np.ndarray]:
    """Up to `count` distinct shuffles of the split `real`, which is True for the first side's documents.

    Each gives the first side about as many tokens as it really has, since size decides how noisy vectors are.
    """
    random, wanted = np.random.default_rng(seed), lengths[real].sum()
    splits = {np.packbits(real ^ real[0]).tobytes(): real}  # a split and its mirror image share a key
    for _ in range(_DRAWS * count):
        order = random.permutation(len(lengths))
        taken = np.abs(np.cumsum(lengths[order[:-1]]) - wanted).argmin() + 1
        split = np.zeros(len(lengths), bool)
        split[order[:taken]] = True
        splits.setdefault(np.packbits(split ^ split[0]).tobytes(), split)
        if len(splits) > count:
            break
    return list(splits.values())[1:]


def align(first: np.ndarray, second: np.ndarray, anchors: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Both tables centred and of unit length, the first turned onto the second by orthogonal Procrustes."""
    first, second = (unit(each - each[anchors].mean(axis=0)) for each in map(unit, (first, second)))
    # The tables began alike. Adding I keeps a few anchors from turning a real change away.
    u, _, vt = np.linalg.svd(first[anchors].T @ second[anchors] + np.eye(first.shape[1], dtype=np.float32))
    return first @ (u @ vt), second


def judge(distances: np.ndarray, uses: np.ndarray, tested: np.ndarray) -> Verdict:
    """`distances` and `tested` are (splits, words), and `uses` is (splits, 2, words).

    Every split is scored against all the others in the same way, so the real one has no advantage.
    """
    usable = uses.min(axis=1) >= _FEWEST_USES
    rarity = np.log((1 / np.maximum(uses, 1)).sum(axis=1))
    adjusted = distances - _slope(rarity[1:], distances[1:], usable[1:]) * rarity

    # Each word's mean and variance over the other splits.
    values = np.where(usable, adjusted, 0)
    others = usable.sum(axis=0) - usable
    means = (values.sum(axis=0) - values) / np.maximum(others, 1)
    variances = ((values**2).sum(axis=0) - values**2 - others * means**2) / np.maximum(others - 1, 1)
    tested = tested & (others >= 2)
    # A variance from so few values is rough, so it is averaged with the median word's.
    typical = [np.median(own[ok]) if ok.any() else 1 for own, ok in zip(variances, tested, strict=True)]
    spreads = np.sqrt(np.maximum((variances + np.array(typical)[:, None]) / 2, _LEAST_SPREAD**2))
    scores = (adjusted - means) / spreads

    tops = np.sort(np.where(tested, scores, -np.inf)[1:].max(axis=1, initial=_LEAST_TOP_SCORE))
    p_values = (1 + len(tops) - np.searchsorted(tops, scores[0])) / len(scores)
    threshold = float(tops[-int(LEVEL * len(scores) + 1e-9)])
    expected = distances[0] - scores[0] * spreads[0]
    return Verdict(tested[0], expected, scores[0], p_values, threshold)


def _slope(rarity: np.ndarray, distances: np.ndarray, usable: np.ndarray) -> float:
    """How distance grows with rarity. It is taken out, so that a word is not changed for being rarer.

    This is the steeper of two least-squares fits: within each word, and over all the words. Shuffling many
    short documents hardly moves a word's counts, and then only the second is of use.
    """
    slopes = []
    for axis in (0, None):
        centred = usable * (rarity - (usable * rarity).sum(axis) / np.maximum(usable.sum(axis), 1))
        slopes.append(float((centred * distances).sum() / max((centred**2).sum(), 1e-9)))
    return max(slopes)
