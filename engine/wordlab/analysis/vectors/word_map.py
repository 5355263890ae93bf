"""A map of words: where each lies, and the regions that it belongs to."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from wordlab.analysis.vectors.neighbour_graph import neighbour_graph, share_kept
from wordlab.analysis.vectors.projection import Plane, best_turn, principal_plane, spread
from wordlab.analysis.vectors.regions import Regions, find_regions
from wordlab.analysis.vectors.tsne import FOLLOWING, FROM_SCRATCH, NEIGHBOURS, Phase, affinities_of, descend
from wordlab.analysis.vectors.word_space import WordSpace
from wordlab.messages import tr
from wordlab.runtime.jobs import Job
from wordlab.runtime.threads import available_threads, single_threaded_blas

_FITTED_WORDS = 10_000  # PCA is fitted to, and new words are placed among, this many of the commonest
_FRAME_SECONDS, _DRAWN_WORDS_A_SECOND = 0.04, 1.5e6  # a large map gives fewer frames
_FIRST_SPREAD, _FOLLOWING_SPREAD = 0.1, 3.0  # of the points that t-SNE starts from, in its own units
_FEWEST_MOVED = 5  # t-SNE adds nothing to PCA for fewer words


@dataclass(frozen=True, eq=False)
class WordMap:
    space: WordSpace
    rows: np.ndarray  # (n,) the words that it shows, commonest first
    points: np.ndarray  # float32 (n, 2), about 1 from the origin
    levels: Sequence[Regions] = ()  # coarsest first; none in t-SNE's first frames
    kept: float | None = None  # the share of neighbours that it keeps; None until it has settled
    plane: Plane | None = None  # PCA's. t-SNE has no formula for a point
    variance: float | None = None  # PCA's share of it

    @property
    def coordinates(self) -> np.ndarray:
        """(n, 2) `points`, for PCA as principal component scores."""
        return self.points * self.plane.units if self.plane else self.points

    def position(self, row: int) -> int | None:
        """Where a word comes in `rows`, if it is shown."""
        place = int(np.searchsorted(self.rows, row))
        return place if place < len(self.rows) and self.rows[place] == row else None

    def region_names(self, depth: int = 0) -> list[str]:
        """The name of each word's region at this level, or at the finest if there are fewer levels."""
        if not self.levels:
            return [""] * len(self.rows)
        level = self.levels[min(depth, len(self.levels) - 1)]
        names = [level.name(self.space, region) for region in range(len(level.names))]
        return [names[region] for region in level.members.tolist()]

    def including(self, wanted: Sequence[int] | np.ndarray) -> Self:
        """The map with these words on it too, each beside the word most like it. Nothing else moves."""
        rows = np.unique(np.asarray(wanted, np.intp))
        places = np.searchsorted(self.rows, rows)
        absent = self.rows.take(places, mode="clip") != rows
        rows, places = rows[absent], places[absent]
        if not len(rows):
            return self
        shown = self.space.directions(self.rows[:_FITTED_WORDS]).T
        blocks = np.split(rows, range(256, len(rows), 256))
        nearest = np.concatenate([(self.space.directions(block) @ shown).argmax(axis=1) for block in blocks])
        beside = self.points[nearest] + 0.01 * np.stack([np.cos(rows), np.sin(rows)], axis=1)
        points = self.plane.place(self.space, rows) if self.plane else beside
        return replace(
            self,
            rows=np.insert(self.rows, places, rows),
            points=np.insert(self.points, places, points, axis=0),
            levels=[
                level._replace(members=np.insert(level.members, places, level.members[nearest]))
                for level in self.levels
            ],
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


def pca_map(space: WordSpace, rows: np.ndarray, earlier: WordMap | None = None, threads: int = 0) -> WordMap:
    """Project these rows, given in ascending order, on their first two principal components.

    Given the `earlier` map of a model in training, the picture neither flips nor changes its colours.
    """
    with single_threaded_blas():
        directions = space.directions(rows)
        plane, variance = principal_plane(directions[:_FITTED_WORDS])
        start = _carried_over(earlier, space, rows)
        if start:
            turn = best_turn(plane.place(space, rows), start.points)
            plane = Plane(plane.axes @ turn, plane.origin @ turn, plane.units)
        drawn = WordMap(space, rows, plane.place(space, rows), plane=plane, variance=variance)
        return _settled(drawn, directions, start, threads or available_threads())


def tsne_map(space: WordSpace, rows: np.ndarray, job: Job, earlier: WordMap | None = None) -> WordMap:
    """Lay out these rows, given in ascending order, so that words stay beside their neighbours.

    Each frame becomes the job's partial result. It starts from the `earlier` map, or else from PCA.
    """
    job.report(tr("Finding each word's neighbours"))
    threads = available_threads()
    with single_threaded_blas():
        directions, start = space.directions(rows), _carried_over(earlier, space, rows)
        frame = job.partial = start or WordMap(space, rows, _principal_points(directions))
        shown_at, steps = time.monotonic(), sum(phase.steps for phase in FROM_SCRATCH)

        def publish(step: int, points: np.ndarray) -> None:
            nonlocal frame, shown_at
            gathered = step == FROM_SCRATCH[0].steps + 30
            if gathered or time.monotonic() > shown_at + max(
                _FRAME_SECONDS, len(rows) / _DRAWN_WORDS_A_SECOND
            ):
                frame = replace(frame, points=_standardised(points))
                if gathered:
                    levels = find_regions(space, rows, directions, frame.points, _colours(start), 1)
                    frame = replace(frame, levels=levels)
                job.partial, shown_at = frame, time.monotonic()
                job.report(tr("Laying out the map"), step / steps)

        points = tsne_points(directions, job, threads, frame.points * _FIRST_SPREAD, on_step=publish)
        job.partial = frame = replace(frame, points=points)
        job.report(tr("Naming the regions"))
        return _settled(frame, directions, frame, threads)


def following_map(space: WordSpace, rows: np.ndarray, job: Job, earlier: WordMap | None) -> WordMap:
    """The next map of a model in training: a few steps of t-SNE from the last, on one thread."""
    with single_threaded_blas():
        directions, start = space.directions(rows), _carried_over(earlier, space, rows)
        if start:
            points = tsne_points(directions, job, 1, start.points * _FOLLOWING_SPREAD, FOLLOWING)
            points = points @ best_turn(points, start.points)
        else:
            job.partial = first = WordMap(space, rows, _principal_points(directions))
            points = tsne_points(directions, job, 1, first.points * _FIRST_SPREAD, FOLLOWING)
        return _settled(WordMap(space, rows, points), directions, start, 1, most_levels=2)


def tsne_points(
    directions: np.ndarray,
    job: Job,
    threads: int,
    start: np.ndarray | None = None,
    phases: Sequence[Phase] = FROM_SCRATCH,
    on_step: Callable[[int, np.ndarray], None] | None = None,
) -> np.ndarray:
    """From unit vectors to float32 (n, 2) points, about 1 from the origin. It starts from PCA by default."""
    with single_threaded_blas():
        if start is None:
            start = _principal_points(directions) * _FIRST_SPREAD
        if len(start) < _FEWEST_MOVED:
            return _standardised(start)
        graph = neighbour_graph(directions, min(NEIGHBOURS, len(start) // 3), job, threads)
    jitter = np.random.default_rng(0).normal(0, 1e-4, start.shape)  # equal points would never part
    points = np.ascontiguousarray(start + jitter, np.float32)
    for step in descend(points, affinities_of(graph), phases, threads):
        job.checkpoint()
        if on_step:
            on_step(step, points)
    return _standardised(points)


def _principal_points(directions: np.ndarray) -> np.ndarray:
    return _standardised(directions @ principal_plane(directions[:_FITTED_WORDS])[0].axes)


def _standardised(points: np.ndarray) -> np.ndarray:
    columns = np.ascontiguousarray(points.T).T  # NumPy sums these ten times as fast
    return np.ascontiguousarray((columns - columns.mean(axis=0)) / (spread(columns) or 1), np.float32)


def _carried_over(earlier: WordMap | None, space: WordSpace, rows: np.ndarray) -> WordMap | None:
    """These words, with their new vectors, where an earlier map has them or the words most like them."""
    if not earlier or earlier.space.vocabulary is not space.vocabulary:
        return None
    start = WordMap(space, earlier.rows, earlier.points, earlier.levels[:1]).including(rows)
    places = np.searchsorted(start.rows, rows)
    levels = [level._replace(members=level.members[places]) for level in start.levels]
    return WordMap(space, rows, start.points[places], levels)


def _colours(word_map: WordMap | None) -> np.ndarray | None:
    return word_map.levels[0].colours[word_map.levels[0].members] if word_map and word_map.levels else None


def _settled(
    drawn: WordMap, directions: np.ndarray, earlier: WordMap | None, threads: int, most_levels: int = 4
) -> WordMap:
    levels = find_regions(drawn.space, drawn.rows, directions, drawn.points, _colours(earlier), most_levels)
    return replace(drawn, levels=levels, kept=share_kept(directions, drawn.points, threads))
