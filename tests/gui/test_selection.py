"""There is one selected model: the sidebar marks it, the tabs show it and Ctrl+S saves it."""

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from wordlab.storage.model_file import load_model


@pytest.fixture
def click(qtbot, settle):
    def click(tab, run):
        runs = tab.window().sidebar.runs
        place = runs.visualItemRect(runs.item(runs.runs.index(run))).center()
        qtbot.mouseClick(runs.viewport(), Qt.MouseButton.LeftButton, pos=place)
        settle()

    return click


@pytest.fixture
def trees(add_run):
    return add_run("cbow", loss="hs"), add_run("skipgram", loss="hs")


@pytest.mark.parametrize("name", ["embeddings", "tree"])
def test_the_sidebar_the_tab_and_saving_agree(
    name, state, trees, show_tab, click, answer, qtbot, settle, tmp_path
):
    tab = show_tab(name)
    if name == "tree":
        tab.mode.set_value("model")
    click(tab, trees[1])
    assert tab.picker.run is trees[1]
    tab.picker.setCurrentIndex(0)
    assert tab.window().sidebar.runs.currentRow() == 0
    answer(tmp_path / "shown.wordlab")
    qtbot.keyClick(tab.window(), Qt.Key.Key_S, Qt.KeyboardModifier.ControlModifier)
    settle()
    np.testing.assert_array_equal(load_model(tmp_path / "shown.wordlab").vectors, trees[0].model.vectors)


def test_typing_follows_the_sidebar(state, add_run, show_tab, click):
    first, second = add_run("ngram", order=2), add_run("ngram", order=3)
    tab = show_tab("type")
    assert state.selected_run is first
    click(tab, second)
    assert tab.picker.currentText() == "3-gram" and tab._typing.model is second.model
    tab.picker.choose(first.id)
    assert state.selected_run is first


def test_a_tab_opens_on_the_last_model_that_it_can_show(state, add_run, trees, show_tab):
    _, trigram = add_run("ngram", order=2), add_run("ngram", order=3)
    state.select_run(trees[1])
    state.select_run(trigram)
    assert show_tab("embeddings").picker.run is state.selected_run is trees[1]
    show_tab("type")
    assert state.selected_run is trigram


def test_a_tab_never_shows_another_model_than_the_one_clicked(state, add_run, trees, show_tab, click, settle):
    ngram, tab = add_run("ngram"), show_tab("embeddings")
    click(tab, ngram)
    assert state.selected_run is ngram and not tab.content.isVisible()
    next(each for each in tab.findChildren(QPushButton) if each.isVisible()).click()
    settle()
    assert tab.content.isVisible() and state.selected_run is tab.picker.run is trees[0]


def test_training_and_deleting_leave_a_model_on_show(state, add_run, trees, show_tab, settle):
    ngram, tab = add_run("ngram"), show_tab("type")
    newer = state.train("ngram")
    settle()
    assert state.selected_run is ngram
    state.delete(newer)
    other = add_run("ngram", order=2)
    state.select_run(other)
    state.delete(ngram)
    add_run("cbow")
    last = add_run("ngram", order=3)
    state.delete(other)
    settle()
    assert state.selected_run is last and tab.content.isVisible()


def test_the_live_mixture_leaves_no_other_model_selected(state, add_run, trees, show_tab):
    add_run("ngram"), add_run("nplm", epochs=1)
    tab = show_tab("type")
    tab.picker.choose("live")
    assert state.selected_run is None
    show_tab("embeddings")
    assert show_tab("type").picker.currentText() == "Live mixture" and state.selected_run is None


def test_each_corpus_keeps_its_selection(state, trees, add_run, open_text, settle):
    add_run("ngram")
    corpus = state.corpus_id
    state.select_run(trees[1])
    open_text(name="another")
    assert state.selected_run is None
    state.switch_corpus(corpus)
    settle()
    assert state.selected_run.id == trees[1].id
