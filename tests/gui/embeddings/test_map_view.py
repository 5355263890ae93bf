"""The map in the window, driven as a user would."""

import threading
from itertools import combinations

import numpy as np
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from tests.vector_support import grouped
from wordlab.models.kinds import KINDS
from wordlab_gui.state.word_lists import word_lists
from wordlab_gui.tabs.embeddings import map_work

LEFT = Qt.MouseButton.LeftButton


def assert_apart(boxes):
    assert not any(one.intersects(other) for one, other in combinations(boxes.values(), 2))


def choose(box, value):
    box.setCurrentIndex(box.findData(value))


def drag(qtbot, widget, points, modifier=Qt.KeyboardModifier.NoModifier):
    qtbot.mousePress(widget, LEFT, modifier, points[0])
    for point in points[1:]:
        qtbot.mouseMove(widget, point)
    qtbot.mouseRelease(widget, LEFT, modifier, points[-1])


def test_labels_never_overlap_and_multiply_on_zoom(qtbot, open_view, drawn):
    _, view = open_view("map", grouped(3000))
    before = drawn(view)
    assert_apart(before)
    word, box = next(iter(before.items()))
    wheel = (QPoint(), QPoint(0, 720), Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(
        view.figure, QWheelEvent(box.center(), QPointF(), *wheel, Qt.ScrollPhase.NoScrollPhase, False)
    )
    after = drawn(view)
    assert_apart(after)
    x, y = view.figure.viewport.pixels(view.figure.points)
    in_sight = {
        f"w{n}"
        for n in np.flatnonzero((x > 0) & (x < view.figure.width()) & (y > 0) & (y < view.figure.height()))
    }
    assert len(after) > 2 * len(in_sight & set(before)) > 0
    point = view.figure.pixel_of(int(word[1:]))
    drag(qtbot, view.figure, [QPoint(100, 100), QPoint(140, 70)])
    assert (view.figure.pixel_of(int(word[1:])) - point).toPoint() == QPoint(40, -30)
    qtbot.keyClick(view.figure, Qt.Key.Key_Home)
    assert drawn(view) == before


def test_search_finds_and_places_a_word_that_is_not_shown(state, open_view, drawn, enter):
    tab, view = open_view("map", grouped(1200, first=["NASA"]))
    choose(view.controls.amount, 1000)
    drawn(view)
    assert "1,000 of 1,200 shown" in view.status.text()
    enter(tab.search, "W1199")
    assert "w1199" in drawn(view) and state.word == "w1199"
    assert_apart(drawn(view))
    enter(tab.search, "nasa")
    assert "NASA" in drawn(view) and state.word == "NASA"
    view.controls.amount.setCurrentIndex(view.controls.amount.count() - 1)
    view.controls.colouring.setCurrentIndex(1)
    assert drawn(view) and "1,200 of 1,200 shown" in view.status.text()


def test_hover_click_and_isolate(qtbot, state, open_view, drawn):
    _, view = open_view("map", grouped(1000))
    word, box = next(iter(drawn(view).items()))
    qtbot.mouseMove(view.figure, box.center().toPoint())
    assert view.figure.hovered == int(word[1:]) and drawn(view)
    qtbot.mouseClick(view.figure, LEFT, pos=box.center().toPoint())
    assert word in drawn(view) and state.word == word
    view.isolate.click()
    assert {int(each[1:]) % 8 for each in drawn(view)} == {int(word[1:]) % 8}
    assert "101 of 1,000 shown" in view.status.text()
    view.show_all.click()
    qtbot.keyClick(view.figure, Qt.Key.Key_Escape)
    assert drawn(view) and "1,000 of 1,000" in view.status.text() and not view.figure.lit


def test_a_lasso_feeds_the_table_and_the_heat_map(qtbot, open_view, drawn, save):
    tab, view = open_view("map", grouped(40))
    drawn(view)
    middle, bottom = view.figure.width() // 2, view.figure.height() - 1
    corners = [QPoint(1, 1), QPoint(middle, 1), QPoint(middle, bottom), QPoint(1, bottom)]
    expected = [f"w{n}" for n in range(40) if view.figure.pixel_of(n).x() < middle]
    drag(qtbot, view.figure, corners, Qt.KeyboardModifier.ShiftModifier)
    assert [line[0] for line in save(view, "lasso.csv")[1:]] == expected
    view.chosen.compare.click()
    assert set(drawn(tab.views["heat"])) == set(expected)


def test_the_table_of_pca_holds_principal_component_scores(open_view, save, settle):
    model = grouped(40)
    _, view = open_view("map", model)
    view.controls.method.set_value("pca")
    settle()
    units = model.vectors / np.linalg.norm(model.vectors, axis=1, keepdims=True)
    left, sizes, _ = np.linalg.svd(units - units.mean(axis=0))
    saved = np.array([line[2:4] for line in save(view, "pca.csv")[1:]], float)
    np.testing.assert_allclose(abs(saved), abs(left[:, :2] * sizes[:2]), atol=1e-3)


def test_the_map_follows_a_model_in_training(qtbot, state, open_text, show_tab, settle):
    open_text()
    run = state.train("cbow", KINDS["cbow"].settings_class(epochs=5000, threads=1, dim=100))
    qtbot.waitUntil(lambda: run.job is not None, timeout=60_000)
    run.job.pause()
    figure = show_tab("embeddings").views["map"].figure
    qtbot.waitUntil(lambda: not figure.message, timeout=180_000)
    first = figure.map
    assert run.active
    run.job.resume()
    qtbot.waitUntil(lambda: (figure.map.space.vectors != first.space.vectors).any(), timeout=60_000)
    if run.job:
        run.job.stop()
    settle()
    assert figure.map.space.vectors is run.model.vectors


def test_a_name_opens_its_region_as_a_table_and_zooming_splits_it(qtbot, state, open_view, drawn, save):
    _, view = open_view("map", grouped(600))
    figure = view.figure
    assert drawn(view) and len(figure.names) == 8 and not view.chosen.isVisible()
    qtbot.mouseClick(figure, LEFT, pos=QRectF(*figure.names[0][0]).center().toPoint())
    words = [word for word, _ in view.chosen.table.rows]
    assert len(words) == 75 and len({int(word[1:]) % 8 for word in words}) == 1
    lines = save(view, "region.csv")[1:]
    assert [line[0] for line in lines] == words and {line[4] for line in lines} == {view.chosen.title.text()}
    view.chosen.table.selectRow(3)
    assert state.word == words[3]
    view.chosen.dismiss.click()
    figure.zoom(2)
    assert len(figure.level.names) == 32 and not view.chosen.isVisible()


def test_the_map_is_the_same_after_isolating_and_is_read_back_from_the_workspace(
    open_view, drawn, monkeypatch
):
    _, view = open_view("map", grouped(300))
    before, first = drawn(view), view.figure.map
    view.figure.catch(np.arange(40))
    view.chosen.isolate.click()
    assert drawn(view) and len(view.figure.map.rows) == 40
    monkeypatch.setattr(map_work, "tsne_map", None)
    view.show_all.click()
    assert drawn(view) == before
    view.explain("Everything in memory is forgotten.")
    view.invalidate()
    assert drawn(view) == before and view.figure.map is not first
    assert view.figure.map.region_names(1) == first.region_names(1)


def test_hiding_leaves_out_function_words_and_numbers_and_moves_nothing(open_view, drawn, save):
    _, view = open_view("map", grouped(20, first=("the", "1999", "，", "的", "tea")))
    before = save(view, "all.csv")
    view.controls.hiding.click()
    assert "tea" in drawn(view) and not {"the", "1999", "，", "的"} & set(drawn(view))
    assert save(view, "some.csv")[1:] == before[5:] and "16 of 20" in view.status.text()


def test_colouring_by_list_labels_the_lists_words(state, open_view, drawn):
    _, view = open_view("map", grouped(400))
    choose(view.controls.colouring, "list")
    assert drawn(view) and "no word lists" in view.status.text()
    word_lists(state).create("Mine", ["w390", "w391", "zebra"])
    assert set(drawn(view)) == {"w390", "w391"} and view.figure.colouring.names == ["Mine"]
    assert np.flatnonzero(view.figure.colouring.of_row == 0).tolist() == [390, 391]
    choose(view.controls.colouring, "group")
    assert drawn(view) and "no groups" in view.status.text()


def test_the_first_frame_shows_at_once_and_a_stopped_map_can_start_again(
    qtbot, state, show_tab, drawn, monkeypatch
):
    real, go_on = map_work.tsne_map, threading.Event()

    def held_up(space, rows, job, earlier):
        checkpoint = job.checkpoint
        job.checkpoint = lambda: (go_on.wait(60), checkpoint())
        return real(space, rows, job, earlier)

    state.add_model(grouped(60))
    view = show_tab("embeddings").views["map"]
    monkeypatch.setattr(map_work, "tsne_map", held_up)
    state.select_run(state.add_model(grouped(70)))
    qtbot.waitUntil(lambda: not view.figure.message and len(view.figure.map.rows) == 70, timeout=60_000)
    task = view.kept["map"].task
    task.stop()
    go_on.set()
    drawn(view)
    assert view.figure.map.kept is None and "Stopped" in view.status.text()
    task.again()
    assert drawn(view) and "of nearest neighbours" in view.status.text()


def test_nothing_of_a_deleted_model_is_applied_to_a_smaller_one(state, open_view, drawn):
    _, view = open_view("map", grouped(400), grouped(30))
    state.select_run(state.runs[0])
    state.select_word("w399")
    choose(view.controls.colouring, "list")
    assert "w399" in drawn(view)
    view.isolate.click()
    drawn(view)
    state.delete(state.runs[0])
    assert len(drawn(view)) > 10 and "30 of 30" in view.status.text()
