"""Projections, clusters and geometry on the page."""

from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.vector_support import grouped, royals, vectors_of
from wordlab.analysis.vectors.clustering import similar_together
from wordlab.analysis.vectors.projection import analogy_points
from wordlab.analysis.vectors.tsne import tsne_map
from wordlab.analysis.vectors.word_map import linear_map
from wordlab.analysis.vectors.word_space import space_of
from wordlab.messages import WordlabError
from wordlab.runtime.jobs import Job
from wordlab_gui.widgets.page_geometry import (
    Box,
    LabelSheet,
    Viewport,
    first_in_each_cell,
    inside_polygon,
    round_values,
)


def map_of(model, count=None, **options):
    return linear_map(space_of(model), np.arange(count or len(model.vectors)), **options)


def nearest_on(points):
    distances = np.linalg.norm(points[:, None] - points, axis=2)
    np.fill_diagonal(distances, np.inf)
    return distances.argmin(axis=1)


def test_pca_agrees_with_the_singular_value_decomposition():
    model = grouped()
    directions = model.vectors / np.linalg.norm(model.vectors, axis=1, keepdims=True)
    left, values, _ = np.linalg.svd(directions - directions.mean(axis=0), full_matrices=False)
    expected = left[:, :2] * values[:2] / np.sqrt((values[:2] ** 2).sum() / 400)
    result = map_of(model)
    assert np.abs(result.points) == pytest.approx(np.abs(expected), abs=1e-3)
    assert result.variance == pytest.approx((values[:2] ** 2).sum() / (values**2).sum(), abs=1e-5)


@pytest.mark.parametrize("across", [None, ("w0", "w1")])
@pytest.mark.parametrize("seed", range(4))
def test_a_later_frame_does_not_flip(seed, across):
    model = grouped()
    turn = np.linalg.qr(np.random.default_rng(seed).normal(size=(16, 16)))[0]
    earlier = map_of(model, across=across)
    later = map_of(vectors_of(model.vocabulary, model.vectors @ turn), across=across, earlier=earlier)
    assert later.points == pytest.approx(earlier.points, abs=1e-3)


def test_clusters_find_the_groups_and_keep_their_numbers():
    model = grouped()
    earlier = map_of(model)
    assert len(set(zip(earlier.clusters, np.arange(400) % 8, strict=True))) == len(set(earlier.clusters)) == 8
    assert [earlier.clusters[rows].tolist() for rows in earlier.cluster_rows] == [[c, c] for c in range(8)]
    drifted = model.vectors + np.random.default_rng(0).normal(0, 0.1, (400, 16))
    assert (map_of(vectors_of(model.vocabulary, drifted), earlier=earlier).clusters == earlier.clusters).all()


def test_word_axes_run_from_one_word_to_the_other():
    man, woman, king, queen, nasa, _ = map_of(royals(), across=("man", "woman"), up=("man", "king")).points
    assert max(man[0], king[0]) < 0 < min(woman[0], queen[0])
    assert nasa[0] == pytest.approx(0, abs=1e-6)
    assert king[1] > man[1] and queen[1] > woman[1]
    with pytest.raises(WordlabError, match="two different words"):
        map_of(royals(), across=("man", "MAN"))


@pytest.mark.parametrize("vectors", [[[1]], [[1], [-1]], np.zeros((30, 3)), np.ones((30, 3))])
def test_degenerate_vectors_still_map(vectors):
    result = map_of(vectors_of(map(str, range(len(vectors))), vectors))
    assert np.isfinite(result.points).all() and np.isfinite(result.rarities()).all()


def test_a_word_beyond_the_map_is_placed_and_nothing_else_moves():
    shown = map_of(grouped(), 100)
    more = shown.including([399, 5, 250])
    assert more.rows.tolist() == [*range(100), 250, 399]
    assert (more.points[:100] == shown.points).all()
    assert more.points[-1] == pytest.approx(shown.plane.place(shown.space, np.array([399]))[0])
    assert more.clusters[-1] == shown.clusters[399 % 8]


def test_tsne_keeps_neighbours_together_and_places_other_words_among_them():
    job = Job()
    result = tsne_map(map_of(grouped(), 120), 10, job).including([300, 301])
    assert (result.rows[nearest_on(result.points)] % 8 == result.rows % 8).all()
    assert job.partial.points.shape == (120, 2) and job.progress.fraction > 0.99


def test_tsne_refuses_too_few_words_and_survives_equal_vectors():
    with pytest.raises(WordlabError, match="t-SNE needs"):
        tsne_map(map_of(royals(), 3), 30, Job())
    assert np.isfinite(tsne_map(map_of(vectors_of("abcdef", np.ones((6, 3)))), 30, Job()).points).all()


def test_alike_words_come_together():
    order = similar_together(space_of(grouped()).directions(range(32)))
    assert sorted(order) == list(range(32))
    assert np.count_nonzero(np.diff(order % 8)) == 7


def test_an_analogy_is_drawn_as_a_parallelogram():
    (a, b, c, aim, answer), parallel = analogy_points(space_of(royals()), [0, 2, 1], [3])
    assert aim - c == pytest.approx(b - a, abs=1e-6)
    assert b[0] > a[0] and answer[0] > c[0] and c[1] < a[1]
    assert 0.8 < parallel < 0.9


@given(st.lists(st.tuples(st.floats(0, 300), st.floats(0, 200), st.floats(5, 90)), min_size=1, max_size=80))
def test_labels_never_overlap_or_leave_the_page(words):
    labels = LabelSheet(300, 200).fill(np.array(words)[:, :2], lambda i: (words[i][2], 15), 5, 0)
    boxes = [(x, y, x + width, y + height) for _, (x, y, width, height) in labels]
    assert all(
        left >= 0 and top >= 0 and right <= 300 and bottom <= 200 for left, top, right, bottom in boxes
    )
    for one, other in combinations(boxes, 2):
        assert one[2] <= other[0] or other[2] <= one[0] or one[3] <= other[1] or other[3] <= one[1]


def test_each_cell_offers_its_first_point():
    x, y = np.array([-1.0, 3, 4, -2, 15]), np.array([0.0, 0, 9, 1, 0])
    assert first_in_each_cell(x, y, 10, 10).tolist() == [0, 1, 4]


def test_a_lasso_may_be_concave():
    x, y = np.random.default_rng(0).uniform(-1, 3, (2, 500))
    corner = np.array([(0, 0), (2, 0), (2, 1), (1, 1), (1, 2), (0, 2)], float)
    expected = (np.minimum(x, y) > 0) & (np.maximum(x, y) < 2) & (np.minimum(x, y) < 1)
    assert inside_polygon(x, y, corner).tolist() == np.flatnonzero(expected).tolist()


def test_a_viewport_fits_its_points_and_zooms_about_a_pixel():
    points = np.array([[-1.0, 0], [1, 1]])
    viewport = Viewport.around(points, Box(0, 0, 200, 200))
    assert np.array(viewport.pixels(points)).tolist() == [[0, 200], [150, 50]]
    assert np.array(viewport.zoomed(2, 0, 150).pixels(points)).tolist() == [[0, 400], [150, -50]]
    assert round_values(0.58, 0.74, 5) == [0.6, 0.65, 0.7]
    assert round_values(0.1, 1.0, 6)[-1] == 1
