"""Each view of the Embeddings tab, driven as a user would."""

import threading
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QFontDatabase, QWheelEvent
from PySide6.QtWidgets import QApplication, QPushButton

from tests.vector_support import grouped, royals, vectors_of
from wordlab.models.kinds import KINDS
from wordlab_gui.tabs.embeddings import map_work

LEFT = Qt.MouseButton.LeftButton
AWKWARD = ("<b>x</b>", "a&b", "=1+1", "足球", "NASA")


def texts_of(svg):
    return {element.text for element in svg.iter("{http://www.w3.org/2000/svg}text")}


def assert_apart(boxes):
    assert not any(one.intersects(other) for one, other in combinations(boxes.values(), 2))


def drag(qtbot, widget, points, modifier=Qt.KeyboardModifier.NoModifier):
    qtbot.mousePress(widget, LEFT, modifier, points[0])
    for point in points[1:]:
        qtbot.mouseMove(widget, point)
    qtbot.mouseRelease(widget, LEFT, modifier, points[-1])


def test_an_empty_tab_trains_a_model(open_text, show_tab, drawn, settle):
    open_text()
    tab = show_tab("embeddings")
    tab.findChild(QPushButton).click()
    settle()
    assert {"tea", "monday"} <= set(drawn(tab.views["map"]))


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
    assert len(after) > 3 * len(in_sight & set(before)) > 0
    point = view.figure.pixel_of(int(word[1:]))
    drag(qtbot, view.figure, [QPoint(100, 100), QPoint(140, 70)])
    assert (view.figure.pixel_of(int(word[1:])) - point).toPoint() == QPoint(40, -30)
    qtbot.keyClick(view.figure, Qt.Key.Key_Home)
    assert drawn(view) == before


def test_search_finds_and_places_a_word_that_is_not_shown(state, open_view, drawn, enter):
    tab, view = open_view("map", grouped(6000, first=AWKWARD))
    assert "5,000 of 6,000 shown" in view.status.text()
    enter(tab.search, "W5999")
    assert "w5999" in drawn(view) and state.word == "w5999"
    assert_apart(drawn(view))
    enter(tab.search, "nasa")
    assert "NASA" in drawn(view) and state.word == "NASA"
    view.controls.amount.setCurrentIndex(view.controls.amount.count() - 1)
    view.controls.colouring.setCurrentIndex(1)
    assert drawn(view) and "6,000 of 6,000 shown" in view.status.text()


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
    drag(qtbot, view.figure, corners, Qt.KeyboardModifier.ShiftModifier)
    expected = [f"w{n}" for n in range(40) if view.figure.pixel_of(n).x() < middle]
    assert [line[0] for line in save(view, "lasso.csv")[1:]] == expected
    view.compare.click()
    assert set(drawn(tab.views["heat"])) == set(expected)


def test_word_axes(open_view, drawn, enter):
    _, view = open_view("map", royals())
    view.controls.method.set_value("axes")
    boxes = drawn(view)
    assert view.controls.axes == (("man", "woman"), None) and boxes["king"].x() < boxes["queen"].x()
    enter(view.controls.ends.fields[2], "king")
    enter(view.controls.ends.fields[3], "zebra")
    assert not drawn(view) and "zebra" in view.figure.message
    enter(view.controls.ends.fields[3], "rocket")
    boxes = drawn(view)
    assert boxes["NASA"].y() < boxes["king"].y()


def test_the_table_of_word_axes_holds_differences_of_cosines(open_view, drawn, enter, save):
    model = royals()
    _, view = open_view("map", model)
    view.controls.method.set_value("axes")
    enter(view.controls.ends.fields[2], "king")
    enter(view.controls.ends.fields[3], "rocket")
    units = model.vectors / np.linalg.norm(model.vectors, axis=1, keepdims=True)
    of = dict(zip(model.vocabulary.words[3:], units, strict=True))
    lines = save(view, "axes.csv")[1:]
    assert len(lines) == len(of)
    for word, _, x, y, _ in lines:
        expected = of[word] @ (of["woman"] - of["man"]), of[word] @ (of["rocket"] - of["king"])
        assert (float(x), float(y)) == pytest.approx(expected, abs=1e-5)


def test_the_table_of_pca_holds_principal_component_scores(open_view, save):
    model = grouped(40)
    _, view = open_view("map", model)
    units = model.vectors / np.linalg.norm(model.vectors, axis=1, keepdims=True)
    left, sizes, _ = np.linalg.svd(units - units.mean(axis=0))
    saved = np.array([line[2:4] for line in save(view, "pca.csv")[1:]], float)
    np.testing.assert_allclose(abs(saved), abs(left[:, :2] * sizes[:2]), atol=1e-3)


def test_tsne_moves_and_stops(qtbot, open_view, drawn, monkeypatch):
    real, stopped = map_work.tsne_map, threading.Event()

    def slow(start, perplexity, job):
        checkpoint = job.checkpoint
        job.checkpoint = lambda: (job.partial and stopped.wait(0.1), checkpoint())
        return real(start, perplexity, job)

    monkeypatch.setattr(map_work, "tsne_map", slow)
    _, view = open_view("map", grouped(60))
    view.controls.method.set_value("tsne")
    qtbot.waitUntil(lambda: view.figure.map.plane is None, timeout=120_000)
    first = view.figure.map
    qtbot.waitUntil(lambda: view.figure.map is not first, timeout=60_000)
    view.controls.stop.click()
    last = view.figure.map
    stopped.set()
    assert drawn(view) and view.figure.map is last and view.controls.again.isVisible()
    view.controls.again.click()
    assert drawn(view) and view.figure.map is not last and view.figure.map.plane is None


def test_the_map_follows_a_model_in_training(qtbot, state, open_text, show_tab, settle):
    open_text()
    run = state.train("cbow", KINDS["cbow"].settings_class(epochs=1000, threads=1, dim=512))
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


@pytest.mark.parametrize("name", ["map", "neighbours", "heat", "pair"])
def test_users_words_stay_text_in_what_is_saved(state, open_view, drawn, save, name):
    model = grouped(7, first=AWKWARD)
    state.select_word("w6")
    _, view = open_view(name, model, replace(model))
    assert set(AWKWARD) <= set(drawn(view)) and set(AWKWARD) <= texts_of(save(view, "a.svg"))
    assert {"'=1+1", "<b>x</b>", "足球"} <= {cell for line in save(view, "a.csv") for cell in line}
    assert save(view, "a.png").width() == round(16 / 2.54 * 300)


def test_chinese_is_saved_as_glyphs_not_boxes(qapp, open_view, drawn, save):
    if not QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese):
        pytest.skip("no Chinese font")
    tab, view = open_view("map", vectors_of(["足球"], [[1, 0]]), vectors_of(["咖啡"], [[1, 0]]))
    boxes, football = drawn(view), save(view, "a.png")
    tab.picker.setCurrentIndex(1)
    assert drawn(view)["咖啡"] == boxes["足球"] and save(view, "b.png") != football  # boxes would look alike


def test_every_neighbour_is_labelled_and_leads_on(qtbot, state, open_view, drawn, enter):
    tab, view = open_view("neighbours", grouped())
    enter(tab.search, "w3")
    view.count.setValue(49)
    boxes = drawn(view)
    assert set(boxes) == {f"w{n}" for n in range(11, 400, 8)} == {bar.word for bar in view.list.bars}
    assert_apart(boxes)
    qtbot.mouseClick(view.figure, LEFT, pos=boxes["w11"].center().toPoint())
    assert "w3" in drawn(view) and state.word == "w11"
    state.select_word("zebra")
    assert not drawn(view) and "zebra" in view.figure.message and not view.list.bars


def test_analogies(open_view, drawn, enter, save):
    _, view = open_view("analogies", royals())
    assert not drawn(view) and "three words" in view.figure.message
    enter(view.field, "King - man + woman")
    assert_apart(drawn(view))
    assert "man is to king as woman is to queen" in texts_of(save(view, "a.svg"))
    enter(view.field, "(man+queen)/2")
    assert "king" in drawn(view)
    assert save(view, "a.csv")[1][2:] == ["0.5 × man + 0.5 × queen", "Model 0"]
    enter(view.field, "kingg + woman")
    assert not drawn(view) and "Did you mean king?" in view.figure.message


def test_the_heat_map_groups_words_and_names_the_missing(open_view, drawn, enter, save):
    _, view = open_view("heat", royals())
    enter(view.field, "man, nasa, zebra, king, rocket")
    order = list(drawn(view))
    assert abs(order.index("NASA") - order.index("rocket")) == 1 and "zebra" in view.note.text()
    view.grouped.setChecked(False)
    assert list(drawn(view)) == ["man", "NASA", "king", "rocket"]
    assert float(save(view, "a.csv")[2][4]) == pytest.approx(0.995, abs=1e-3)


def test_two_seeds_side_by_side(state, add_run, open_view, drawn, save):
    first = add_run("skipgram", epochs=5, dim=16, sample=0.0)
    state.select_word("tea")
    _, view = open_view("pair")
    assert "second model" in view.figure.message
    view.count.setValue(3)
    view.reseed.click()
    assert set(drawn(view)) == {"coffee", "milk", "juice"}
    assert view.other.run.settings.seed != first.settings.seed
    assert any(text.startswith("3 of 3 neighbours") for text in texts_of(save(view, "a.svg")))


def test_scores(open_view, answer, drawn, save, tmp_path):
    _, view = open_view("scores", royals())
    for text, expected in [
        (
            ": royals\nman king woman queen\nman king woman nasa\nman king boy prince",
            "50.0% of analogies right",
        ),
        ("nasa,rocket,9\nman,king,5\nman,woman,1\nman,boy,7", "Spearman 1.000"),
    ]:
        (tmp_path / "test").write_text(text)
        answer(tmp_path / "test")
        view.choose.click()
        drawn(view)
        assert any(each.startswith(expected) for each in texts_of(save(view, "a.svg")))
    assert len(save(view, "a.csv")) == 4 and view.figure.shown.coverage == 0.75
    answer(tmp_path / "missing")
    view.choose.click()
    assert not drawn(view) and "missing" in view.figure.message


def test_every_view_copes_with_a_change_to_a_model_of_one_word(state, open_view, drawn):
    tab, view = open_view("map", grouped(), vectors_of(["only"], [[1.0]]))
    state.select_word("w1")
    drawn(view)
    view.isolate.click()
    drawn(view)
    tab.picker.setCurrentIndex(1)
    assert list(drawn(view)) == ["only"]
    state.select_word("only")
    for name in ("neighbours", "analogies", "grow", "axes", "hits", "heat", "pair", "scores"):
        assert not drawn(tab.show_view(name)) and tab.views[name].figure.message.strip()
