"""Maps, their regions, and geometry on the page."""

from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordlab
from tests.vector_support import grouped, royals, vectors_of
from wordlab.analysis.curves import round_values
from wordlab.analysis.vectors.clustering import similar_together
from wordlab.analysis.vectors.map_file import load_map, save_map
from wordlab.analysis.vectors.neighbour_graph import neighbour_graph
from wordlab.analysis.vectors.projection import analogy_points
from wordlab.analysis.vectors.tsne import Forces, Phase, affinities_of, hilbert_order
from wordlab.analysis.vectors.word_categories import by_keyness
from wordlab.analysis.vectors.word_map import following_map, pca_map, tsne_map, tsne_points
from wordlab.analysis.vectors.word_space import space_of
from wordlab.runtime.jobs import Job
from wordlab_gui.widgets.page_geometry import (
    LabelBox,
    LabelSheet,
    Viewport,
    first_in_each_cell,
    inside_polygon,
)


def map_of(model, count=None, **options):
    return pca_map(space_of(model), np.arange(count or len(model.vectors)), **options)


def tsne_of(model, count=None):
    return tsne_map(space_of(model), np.arange(count or len(model.vectors)), Job())


def ten_nearest(points):
    return np.argsort(np.linalg.norm(points[:, None] - points, axis=2), axis=1)[:, 1:11]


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


@pytest.mark.parametrize("seed", range(4))
def test_a_later_frame_does_not_flip(seed):
    model = grouped()
    turn = np.linalg.qr(np.random.default_rng(seed).normal(size=(16, 16)))[0]
    earlier = map_of(model)
    later = map_of(vectors_of(model.vocabulary, model.vectors @ turn), earlier=earlier)
    assert later.points == pytest.approx(earlier.points, abs=1e-3)


def test_regions_find_the_groups_nest_and_are_named_by_their_own_words():
    result = tsne_of(grouped(600))
    coarse, fine = result.levels
    assert len(set(zip(coarse.members, np.arange(600) % 8, strict=True))) == len(coarse.names) == 8
    assert len(set(zip(coarse.members, fine.members, strict=True))) == len(fine.names) == 32
    for level in result.levels:
        regions = np.arange(len(level.names))
        assert (level.members[level.names[:, 0]] == regions).all()
        assert (level.members[level.anchors] == regions).all()


def test_function_words_and_numbers_do_not_name_a_region():
    result = tsne_of(grouped(8, groups=1, first=["the", "of", "1999", "的", "x", "teapot", "teapots", "cup"]))
    first, second = sorted(result.region_names()[0].split(" · "))
    assert first == "cup" and second in ("teapot", "teapots")


def test_a_map_follows_drifting_vectors_and_keeps_its_places_and_colours():
    model = grouped(600)
    earlier = following_map(space_of(model), np.arange(600), Job(), tsne_of(model))
    drifted = vectors_of(
        model.vocabulary, model.vectors + np.random.default_rng(0).normal(0, 0.03, (600, 16))
    )
    later = following_map(space_of(drifted), np.arange(600), Job(), earlier)
    assert np.median(np.linalg.norm(later.points - earlier.points, axis=1)) < 0.3
    before, after = (each.levels[0].colours[each.levels[0].members] for each in (earlier, later))
    assert (before == after).mean() > 0.85


@pytest.mark.parametrize("vectors", [[[1]], [[1], [-1]], np.zeros((30, 3)), np.ones((300, 3)), np.eye(5)])
def test_degenerate_vectors_still_map(vectors):
    model = vectors_of(map(str, range(len(vectors))), vectors)
    for result in (map_of(model), tsne_of(model)):
        assert np.isfinite(result.points).all() and np.isfinite(result.rarities()).all()
        assert all(result.region_names())


def test_a_word_beyond_the_map_is_placed_and_nothing_else_moves():
    shown = map_of(grouped(), 100)
    more = shown.including([399, 5, 250])
    assert more.rows.tolist() == [*range(100), 250, 399]
    assert (more.points[:100] == shown.points).all()
    assert more.points[-1] == pytest.approx(shown.plane.place(shown.space, np.array([399]))[0])


def test_tsne_keeps_neighbours_together_and_places_other_words_among_them():
    result = tsne_of(grouped(), 120).including([300, 301])
    assert (result.rows[nearest_on(result.points)] % 8 == result.rows % 8).all()


def test_the_share_kept_is_counted_as_defined_and_tsne_keeps_more_than_pca():
    model = grouped(500)
    results = map_of(model), tsne_of(model)
    true = ten_nearest(space_of(model).directions(slice(None)))
    for result in results:
        both = [
            len(set(one) & set(other)) for one, other in zip(true, ten_nearest(result.points), strict=True)
        ]
        assert result.kept == pytest.approx(np.mean(both) / 10, abs=1e-3)
    assert results[1].kept > results[0].kept + 0.2


def test_the_approximate_search_finds_nearly_all_neighbours_with_any_number_of_threads():
    directions = space_of(grouped(6500, groups=40)).directions(slice(None))
    graph = neighbour_graph(directions, 10, Job(), 3)
    cosines = directions[:200] @ directions.T
    true = np.argsort(-cosines, axis=1)[:, 1:11]
    assert (graph[:200] == true).mean() > 0.97
    assert (
        tsne_points(directions, Job(), 1, phases=[Phase(9, 1, 0.8, 1)])
        == tsne_points(directions, Job(), 3, phases=[Phase(9, 1, 0.8, 1)])
    ).all()


@settings(max_examples=20, deadline=None)
@given(st.integers(5, 700), st.sampled_from([0.01, 1, 30]))
def test_the_forces_agree_with_the_plain_sums(count, scale):
    random = np.random.default_rng(count)
    points = random.normal(0, scale, (count, 2)).astype(np.float32)
    graph = np.array([random.permutation(np.delete(np.arange(count), i))[:3] for i in range(count)], np.int32)
    p = np.zeros((count, count))
    np.put_along_axis(p, graph, 1 / np.array([4, 5, 6]), axis=1)
    p = count * (p + p.T) / (2 * p.sum())
    apart = points[:, None].astype(float) - points
    w = 1 / (1 + (apart**2).sum(axis=2))
    forces = Forces(affinities_of(graph), 1)
    forces.order = hilbert_order(points)
    pull, push, z = forces.at(points, None)
    exact = ((w**2)[..., None] * apart).sum(axis=1)
    assert pull == pytest.approx(((p * w)[..., None] * apart).sum(axis=1), abs=1e-5)
    assert np.linalg.norm(push - exact) < 0.05 * np.linalg.norm(exact)
    assert z == pytest.approx(w.sum() - count, rel=0.05)


def test_the_hilbert_order_steps_from_each_square_to_an_adjacent_one():
    grid = np.mgrid[:8, :8].reshape(2, -1).T.astype(np.float32)
    assert (np.abs(np.diff(grid[hilbert_order(grid)], axis=0)).sum(axis=1) == 1).all()


def test_a_saved_map_is_used_only_if_it_is_whole_and_of_the_same_vectors(tmp_path):
    made, path = tsne_of(grouped(100)), tmp_path / "a.map"
    assert load_map(made.space, 100, path) is None
    save_map(made, path)
    loaded = load_map(made.space, 100, path)
    assert (loaded.points == made.points).all() and loaded.region_names(1) == made.region_names(1)
    assert load_map(space_of(grouped(100, seed=1)), 100, path) is None
    path.write_bytes(path.read_bytes()[:-9])
    assert load_map(made.space, 100, path) is None


def test_words_go_to_the_group_that_overuses_them(tmp_path):
    for name, line in {"sea": "the fish swim\n", "land": "the goats climb\n"}.items():
        for number in range(2):
            (tmp_path / f"{name}_{number}.txt").write_text(line * 20)
    corpus = wordlab.read(tmp_path).core  # the parts of the files' names become fields
    space = space_of(vectors_of(["the", "fish", "goats", "zebra"], np.eye(4)))
    names, of_row, _ = by_keyness(space, corpus)
    assert [names[n] if n >= 0 else None for n in of_row] == [None, "sea", "land", None]


def test_dated_texts_with_no_groups_are_parted_into_two_periods(tmp_path):
    for year, lines in {1990: 10, 1991: 20, 1995: 30, 2001: 70}.items():
        (tmp_path / f"{year}.txt").write_text(
            ("the fish swim\n" if year < 2000 else "the goats climb\n") * lines
        )
    space = space_of(vectors_of(["the", "fish", "goats"], np.eye(3)))
    names, of_row, _ = by_keyness(space, wordlab.read(tmp_path).core)
    assert names == ["1990–1995", "2001"] and of_row.tolist() == [-1, 0, 1]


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
    viewport = Viewport.around(points, LabelBox(0, 0, 200, 200))
    assert np.array(viewport.pixels(points)).tolist() == [[0, 200], [150, 50]]
    assert np.array(viewport.zoomed(2, 0, 150).pixels(points)).tolist() == [[0, 400], [150, -50]]
    assert round_values(0.58, 0.74, 5) == [0.6, 0.65, 0.7]
    assert round_values(0.1, 1.0, 6)[-1] == 1
