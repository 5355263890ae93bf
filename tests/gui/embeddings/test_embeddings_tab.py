"""Each view of the Embeddings tab, driven as a user would."""

from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QPushButton

from tests.vector_support import grouped, royals, vectors_of

LEFT = Qt.MouseButton.LeftButton
AWKWARD = ("<b>x</b>", "a&b", "=1+1", "足球", "NASA")


def texts_of(svg):
    return {element.text for element in svg.iter("{http://www.w3.org/2000/svg}text")}


def assert_apart(boxes):
    assert not any(one.intersects(other) for one, other in combinations(boxes.values(), 2))


def test_an_empty_tab_trains_a_model(open_text, show_tab, drawn, settle):
    open_text()
    tab = show_tab("embeddings")
    tab.findChild(QPushButton).click()
    settle()
    assert {"tea", "monday"} <= set(drawn(tab.views["map"]))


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
    assert set(boxes) == {f"w{n}" for n in range(11, 400, 8)} == {row[0] for row in view.table.rows}
    assert_apart(boxes)
    qtbot.mouseClick(view.figure, LEFT, pos=boxes["w11"].center().toPoint())
    assert "w3" in drawn(view) and state.word == "w11"
    state.select_word("zebra")
    assert not drawn(view) and "zebra" in view.figure.message and not view.table.rows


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


def test_every_view_copes_with_a_change_to_a_model_of_one_word(state, open_view, drawn):
    tab, view = open_view("map", grouped(), vectors_of(["only"], [[1.0]]))
    state.select_word("w1")
    drawn(view)
    view.isolate.click()
    drawn(view)
    tab.picker.setCurrentIndex(1)
    assert list(drawn(view)) == ["only"]
    state.select_word("only")
    for name in ("neighbours", "analogies", "grow", "axes", "hits", "heat", "pair"):
        assert not drawn(tab.show_view(name)) and tab.views[name].figure.message.strip()


def test_no_view_widens_a_small_window(show_tab, add_run, settle):
    add_run("skipgram")
    tab = show_tab("embeddings")
    for name in ("map", "grow", "neighbours", "axes", "analogies", "heat", "pair", "hits", "map"):
        tab.show_view(name)
        settle()
        assert tab.window().width() == 1280, name
