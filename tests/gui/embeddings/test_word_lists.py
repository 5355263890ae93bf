"""Word lists, and the views that use them."""

import pytest
from PySide6.QtCore import Qt

from tests.vector_support import grouped, royals
from wordlab.storage.word_lists import ListFolder
from wordlab_gui.state.word_lists import word_lists


def offered(view):
    return [line[2] for line in view.table.rows]


def test_seeds_grow_into_a_list_that_is_kept(qtbot, state, open_view, enter, settle):
    tab, view = open_view("grow", grouped())
    assert "seed words" in view.figure.message and not view.accept.isEnabled()
    enter(tab.list_card.field, "w1, W9 w17")
    first, second = offered(view)[:2]
    cell = view.table.visualRect(view.table.model().index(1, 1))
    qtbot.mouseClick(view.table.viewport(), Qt.LeftButton, pos=cell.center())
    settle()
    assert second not in offered(view)
    view.table.selectRow(offered(view).index(first))
    view.accept.click()
    settle()
    saved = ListFolder(state.folder).read()[0]["w1"]
    assert (saved.words, saved.rejected) == (("w1", "w9", "w17", first), (second,))
    tab.list_card.undo.click()
    settle()
    assert first in offered(view) and len(tab.list_card.table.rows) == 3


def test_a_candidate_has_a_count_and_an_example(state, add_run, open_view):
    add_run("skipgram", epochs=5, dim=16, sample=0.0)
    word_lists(state).create("drinks", ["tea"])
    tab, view = open_view("grow")
    _, _, word, _, count, example = view.table.rows[0]
    assert word in ("coffee", "milk", "juice") and count > 5 and word in example
    vocabulary = state.corpus.vocabulary
    assert count == vocabulary.counts[vocabulary.id(word)]
    assert tab.list_card.table.rows == [("tea", vocabulary.counts[vocabulary.id("tea")])]


@pytest.mark.parametrize("name", ["out.csv", "out.txt"])
def test_a_list_goes_out_and_comes_back(state, open_view, answer, settle, tmp_path, name):
    lists, words = word_lists(state), ("king", "=1+1", "足球")
    lists.create("out", words)
    tab, _ = open_view("grow", royals())
    answer(tmp_path / name)
    tab.list_card.export.click()
    settle()
    next(each for each in tab.list_card.more.menu().actions() if each.text() == "Import…").trigger()
    settle()
    assert (lists.current.name, lists.current.words) == ("out (2)", words)
    lists.rename("out", "new")
    assert list(ListFolder(state.folder).read()[0]) == ["new", "out (2)"]


def test_a_list_feeds_the_axes_and_the_heat_map(state, open_view, drawn, enter, save):
    word_lists(state).create("left", ["w0", "w8", "zebra"])
    word_lists(state).create("mine", ["w17", "w16", "zebra"])
    tab, view = open_view("axes", grouped())
    view.take_list(view.poles[0], "left")
    enter(view.poles[1], "w1 w9")
    boxes = drawn(view)
    assert boxes["w16"].x() < view.figure.width() / 2 < boxes["w17"].x() and "zebra" in view.note.text()
    heading, first, _ = save(view, "a.csv")
    assert heading == ["Word", "w0, w8 (−1) → w1, w9 (+1)", "Count", "Word list", "Model", "Query"]
    assert first[0] == "w16" and first[3:] == ["mine", "Model 0", "w0 w8 → w1 w9"]
    view.second.click()
    enter(view.poles[2], "w9")
    enter(view.poles[3], "w8")
    boxes = drawn(view)
    assert boxes["w16"].y() < boxes["w17"].y()
    assert set(drawn(tab.show_view("heat"))) == {"w16", "w17"}


def test_hits_for_each_document(state, open_text, open_view, save):
    open_text("The king met the queen and the king.")
    word_lists(state).create("royals", ["king", "queen", "zebra"])
    _, view = open_view("hits", royals())
    assert "3 hits" in view.summary.text() and "zebra" in view.summary.text()
    assert "king 2, queen 1" in save(view, "a.csv")[1]


def test_search_offers_what_was_meant(qtbot, state, open_view, enter):
    tab, _ = open_view("neighbours", royals())
    tab.search.setFocus()
    enter(tab.search, "qeuen")
    qtbot.keyClick(tab.search, Qt.Key.Key_Down)
    qtbot.keyClick(tab.search, Qt.Key.Key_Return)
    qtbot.waitUntil(lambda: state.word == "queen")
