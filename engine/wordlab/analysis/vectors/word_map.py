"""A map of words: where each lies, and which cluster it belongs to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from wordlab.analysis.vectors.clustering import cluster_centres
from wordlab.analysis.vectors.projection import Axis, Plane, aligned, principal_plane, word_plane
from wordlab.analysis.vectors.word_space import WordSpace

MOST_CLUSTERS = 8
_FITTED_WORDS = 10_000  # axes and clusters come from this many of the commonest words on the map
_ANCHORS = 5


@dataclass(frozen=True, eq=False)
class WordMap:
    space: WordSpace
    rows: np.ndarray  # (n,) the words that it shows, commonest first
    points: np.ndarray  # (n, 2), about 1 from the origin
    plane: Plane | None  # None for t-SNE, which has no formula for a point
    variance: float | None  # PCA's share of it
    clusters: np.ndarray  # (n,)
    centres: np.ndarray  # (clusters, dim)
    cluster_rows: list[list[int]]  # a few typical words of each cluster, to name it by

    @property
    def coordinates(self) -> np.ndarray:
        """(n, 2) `points` in their true units: differences of cosines, or principal component scores."""
        return self.points * self.plane.units if self.plane else self.points

    def position(self, row: int) -> int | None:
        """Where a word comes in `rows`, if it is shown."""
        place = int(np.searchsorted(self.rows, row))
        return place if place < len(self.rows) and self.rows[place] == row else None

    def including(self, wanted: Sequence[int]) -> Self:
        """The map with these words on it too. Nothing else moves."""
        rows = np.array(sorted({row for row in wanted if self.position(row) is None}), np.intp)
        if not len(rows):
            return self
        cosines = self.space.products(self.rows[:_FITTED_WORDS], self.space.directions(rows).T).T
        anchors = np.argsort(-cosines, axis=1)[:, :_ANCHORS]
        points = self.plane.place(self.space, rows) if self.plane else self._among(anchors, cosines)
        places = np.searchsorted(self.rows, rows)
        return replace(
            self,
            rows=np.insert(self.rows, places, rows),
            points=np.insert(self.points, places, points, axis=0),
            clusters=np.insert(self.clusters, places, self.clusters[anchors[:, 0]]),
        )

    def starting_points(self, earlier: Self, points: np.ndarray) -> np.ndarray:
        """For an animation: where each word was among an earlier map's `points`, or else where it is now."""
        start = self.points.copy()
        if earlier.space.vocabulary is self.space.vocabulary:
            _, here, there = np.intersect1d(self.rows, earlier.rows, True, return_indices=True)
            start[here] = points[there]
        return start

    def rarities(self) -> np.ndarray:
        """From 0 for the commonest word shown to 1 for the rarest, by the logarithm of rank."""
        ranks = np.log(self.rows + 10.0)  # the offset keeps the first few words from taking half the scale
        return (ranks - ranks[0]) / (np.ptp(ranks) or 1)

    def _among(self, anchors: np.ndarray, cosines: np.ndarray) -> np.ndarray:
        """Interpolate a point from the nearest words' points, down-weighting outliers on the map."""
        points = self.points[anchors]  # (words, anchors, 2)
        apart = np.linalg.norm(points - points[:, :1], axis=2)
        weights = np.exp(5 * np.take_along_axis(cosines, anchors, axis=1)) / (1 + (apart / 0.1) ** 2)
        return (points * weights[..., None]).sum(axis=1) / weights.sum(axis=1, keepdims=True)


def linear_map(
    space: WordSpace,
    rows: np.ndarray,
    across: Axis | None = None,
    up: Axis | None = None,
    earlier: WordMap | None = None,
) -> WordMap:
    """Project these rows, given in ascending order, by PCA or along axes that words define.

    Given the `earlier` frame of a model in training, the picture neither flips nor changes its colours.
    """
    fitted = rows[:_FITTED_WORDS]
    directions = space.directions(fitted)
    if earlier and earlier.space.vocabulary is not space.vocabulary:
        earlier = None
    variance = None
    if across:
        plane = word_plane(space, directions, across, up)
    else:
        plane, variance = principal_plane(directions)
    if earlier and not up:
        _, here, there = np.intersect1d(fitted, earlier.rows[:_FITTED_WORDS], True, return_indices=True)
        if len(here) > 2:
            plane = aligned(plane, plane.place(space, fitted[here]), earlier.points[there], not across)
    count = int(np.clip(len(rows) // 8, 1, MOST_CLUSTERS))
    centres = cluster_centres(directions, count, earlier.centres if earlier else None)
    fits = space.products(rows, centres.T) - directions.mean(axis=0) @ centres.T  # (n, clusters)
    clusters = fits.argmax(axis=1)
    names = [_typical(space, rows, fits[:, c], np.flatnonzero(clusters == c)) for c in range(len(centres))]
    return WordMap(space, rows, plane.place(space, rows), plane, variance, clusters, centres, names)


def _typical(space: WordSpace, rows: np.ndarray, fits: np.ndarray, members: np.ndarray) -> list[int]:
    """Of a cluster's commoner words, the two nearest its centre. Numbers and punctuation come last."""
    common = members[:60]
    ranked = rows[common[np.argsort(-fits[common])]].tolist()
    return sorted(ranked, key=lambda row: not space.word(row).isalpha())[:2]
