"""2-D projections of word vectors: PCA, an analogy's plane, and an order around a word."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordlab.analysis.vectors.clustering import similar_together
from wordlab.analysis.vectors.word_space import WordSpace, unit


@dataclass(frozen=True)
class Plane:
    """point = direction @ axes - origin. Points are scaled for drawing; point * units is the true value."""

    axes: np.ndarray  # (dim, 2)
    origin: np.ndarray  # (2,)
    units: np.ndarray  # (2,)

    def place(self, space: WordSpace, rows: np.ndarray) -> np.ndarray:
        return space.products(rows, self.axes) - self.origin


def principal_axes(vectors: np.ndarray) -> tuple[np.ndarray, float]:
    """The two directions of greatest variance, (dim, 2), and the share of the variance that they hold."""
    centred = vectors - vectors.mean(axis=0)
    variances, directions = np.linalg.eigh((centred.T @ centred).astype(np.float64))
    axes = np.zeros((len(directions), 2), np.float32)
    axes[:, : len(directions)] = directions[:, :-3:-1]
    axes *= np.sign(axes[np.abs(axes).argmax(axis=0), [0, 1]])  # an eigenvector's sign is arbitrary
    return axes, float(variances[-2:].sum() / variances.sum()) if variances.sum() > 0 else 0.0


def principal_plane(directions: np.ndarray) -> tuple[Plane, float]:
    """The plane of PCA, scaled so that its points lie about 1 from the origin, and its share of variance."""
    axes, share = principal_axes(directions)
    points = directions @ axes
    scale = 1 / (spread(points) or 1)
    return Plane(axes * scale, points.mean(axis=0) * scale, np.full(2, 1 / scale)), share


def best_turn(points: np.ndarray, earlier: np.ndarray) -> np.ndarray:
    """The (2, 2) rotation or reflection that brings points closest to where they were (Procrustes)."""
    left, _, right = np.linalg.svd((points - points.mean(axis=0)).T @ (earlier - earlier.mean(axis=0)))
    return (left @ right).astype(np.float32)


def spread(points: np.ndarray) -> float:
    """The root mean square distance from the centre."""
    return float(np.sqrt(points.var(axis=0).sum()))


def analogy_points(
    space: WordSpace, question: Sequence[int], answers: Sequence[int]
) -> tuple[np.ndarray, float]:
    """Points for a, b, c, then b - a + c, then each answer; and the cosine of b - a with d - c.

    d is the first answer. Across runs from a and c to b and the answers, and down from one pair to the other.
    Such a plane makes any words look like a parallelogram; the cosine says whether they are one.
    """
    (a, b, c), found = space.directions(question), space.directions(answers or question)
    mean = found.mean(axis=0)
    first, second, across = unit(np.stack([b - a, found[0] - c, b - a + mean - c]))
    down = unit(_without((c + mean - a - b)[None], across))[0]
    vectors = np.vstack([a, b, c, b - a + c, found[: len(answers)]])
    return vectors @ np.stack([across, -down], axis=1), float(first @ second)


def circular_order(space: WordSpace, centre: int, rows: Sequence[int]) -> np.ndarray:
    """An order for words around a centre word in which those that are alike sit side by side."""
    own = space.directions([centre])[0]
    return similar_together(unit(_without(space.directions(rows), own)))


def _without(vectors: np.ndarray, direction: np.ndarray) -> np.ndarray:
    """The part of each vector at right angles to a unit direction."""
    return vectors - np.outer(vectors @ direction, direction)
