import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QDropEvent
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QMenu

from wordlab.corpus.settings import TokeniserSettings
from wordlab_gui.shell.about import show_about
from wordlab_gui.tabs.base import TABS
from wordlab_gui.widgets import model_files, run_actions
from wordlab_gui.widgets.word_links import WordLinks
from wordlab_gui.widgets.word_list import WordList


@pytest.fixture
def window(show_tab, open_text):
    open_text()
    return show_tab("train").window()


def trigger(owner, text):
    [action] = [action for action in owner.findChildren(QAction) if action.text() == text]
    action.trigger()


def drop(window, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    window.dropEvent(QDropEvent(QPointF(), Qt.CopyAction, data, Qt.LeftButton, Qt.NoModifier))


def visible(owner, kind):
    return [widget for widget in owner.findChildren(kind) if widget.isVisible()]


@pytest.mark.parametrize("name", TABS)
def test_every_tab_opens_empty_and_fits_a_small_screen_when_full(show_tab, add_run, name):
    window = show_tab(name).window()
    add_run("ngram"), add_run("cbow", loss="hs")
    assert show_tab(name).content.isVisible()
    assert window.minimumSizeHint().width() <= 1280 and window.minimumSizeHint().height() <= 690


def test_shortcuts_reach_the_tabs_and_the_panels(window, qtbot):
    qtbot.waitUntil(window.isActiveWindow)
    qtbot.keyClick(window, "1", Qt.ControlModifier)
    qtbot.keyClick(window, "j", Qt.ControlModifier)
    assert window.tab_name == "corpus" and not window.inspector.isVisible()
    qtbot.keyClick(window, "k", Qt.ControlModifier)
    assert window.inspector.search.hasFocus()


def test_tab_moves_in_reading_order(window, qtbot):
    qtbot.waitUntil(window.isActiveWindow)
    new_run, visited = window.show_tab("train").new_run, []
    window.sidebar.corpora.setFocus()
    for _ in range(50):
        qtbot.keyClick(window.focusWidget(), Qt.Key_Tab)
        visited.append(window.focusWidget())
    stops = [window.sidebar.train_all, window.pages.tabBar(), new_run.form.fields["order"], new_run.train]
    places = [visited.index(widget) for widget in [*stops, window.inspector.search, window.sidebar.corpora]]
    assert places == sorted(places)


def test_the_inspector_shows_a_word_through_every_model(state, window, add_run, settle, qtbot):
    add_run("ngram"), add_run("skipgram", sample=0)
    qtbot.keyClicks(window.inspector.search, "Drink\r")
    settle()
    vocabulary = state.corpus.vocabulary
    texts = [label.text() for label in visible(window.inspector, QLabel)]
    assert {f"{vocabulary.counts[vocabulary.id('drink')]:,}", "Huffman code", "In the text"} <= set(texts)
    [following] = visible(window.inspector, WordList)
    assert {bar.word for bar in following.bars[:4]} == {"tea", "coffee", "milk", "juice"}
    following.clicked.emit("tea")
    settle()
    [near] = visible(window.inspector, WordLinks)
    assert state.word == "tea" and set(near.words[:3]) == {"coffee", "milk", "juice"}


def test_markup_in_a_word_stays_text_in_the_inspector(state, window, open_text, add_run, settle):
    open_text("<b>x</b> a&b\na&b <b>x</b> c", TokeniserSettings(tokens="spaces"))
    add_run("cbow")
    state.select_word("a&b")
    settle()
    rich = [label.text() for label in visible(window.inspector, QLabel) if label.textFormat() != Qt.PlainText]
    assert len(rich) == 3 and all("&lt;b&gt;x&lt;/b&gt;" in text for text in rich)


def test_deleting_asks_first_and_renaming_keeps_names_apart(state, window, add_run, answer, qtbot):
    first, second = add_run("ngram"), add_run("ngram", order=2)
    window.sidebar.runs.setCurrentRow(1)
    answer("4-gram")
    qtbot.keyClick(window.sidebar.runs, Qt.Key_F2)
    answer(False)
    qtbot.keyClick(window.sidebar.runs, Qt.Key_Delete)
    assert second.name == "4-gram (2)" and state.runs == [first, second]
    answer(True)
    qtbot.keyClick(window.sidebar.runs, Qt.Key_Delete)
    assert state.runs == [first] and state.selected_run is first


def test_the_sidebar_switches_between_corpora(state, window, add_run, open_text, settle):
    run = add_run("ngram")
    open_text("a b c", name="letters")
    assert window.sidebar.runs.count() == 0
    window.sidebar.corpora.activated.emit(window.sidebar.corpora.findText("topics"))
    settle()
    assert [each.id for each in state.ready_runs()] == [run.id] and "topics" in window.windowTitle()


@pytest.mark.parametrize(
    ("kind", "item", "name"),
    [
        ("cbow", "Save model as…", "a.wordlab"),
        ("cbow", "word2vec binary…", "a.bin"),
        ("cbow", "word2vec text…", "a.txt"),
        ("ngram", "ARPA language model…", "a.arpa"),
    ],
)
def test_a_model_goes_out_and_comes_back(state, window, add_run, answer, settle, tmp_path, kind, item, name):
    run, menu = add_run(kind), QMenu(window)
    run_actions.fill_run_menu(menu, state, window, run)
    answer(tmp_path / name)
    trigger(menu, item)
    settle()
    model_files.ask_to_import(state, window) if name == "a.txt" else drop(window, tmp_path / name)
    settle()
    back = state.runs[1]
    assert (back.name, back.held_out) == ("a", None)
    assert set(back.model.vocabulary.words) == set(run.model.vocabulary.words)
    if kind == "cbow":
        np.testing.assert_allclose(back.model.vectors, run.model.vectors, atol=1e-5)


def test_a_bad_model_file_gets_a_banner(window, settle, errors, tmp_path, qtbot):
    (tmp_path / "a.wordlab").write_text("hello")
    drop(window, tmp_path / "a.wordlab")
    settle()
    assert window.banner.isVisible() and window.banner.text.text() == errors.pop()
    qtbot.keyClick(window, Qt.Key_Escape)
    assert not window.banner.isVisible()


def test_dropped_text_goes_to_the_open_dialog(window, settle, tmp_path):
    (tmp_path / "a.txt").write_text("Some text.")
    drop(window, tmp_path / "a.txt")
    settle()
    assert [type(dialog).__name__ for dialog in visible(window, QDialog)] == ["OpenDialog"]
    QApplication.activeModalWidget().close()


def test_the_status_bar_shows_and_controls_training(long_run, show_tab, settle, qtbot):
    status = show_tab("train").window().status.training
    qtbot.waitUntil(lambda: "words/s" in status.text.text(), timeout=60_000)
    status.pause.click()
    assert "Paused" in status.text.text()
    status.stop.click()
    settle()
    assert long_run.model and not status.stop.isVisible()


def test_about_credits_the_data(window):
    dialog = show_about(window)
    text = " ".join(label.text() for label in dialog.findChildren(QLabel))
    assert all(name in text for name in ("Tatoeba", "CC-CEDICT", "SUBTLEX-CH"))
    dialog.close()


def test_the_inspector_never_shows_one_word_under_a_search_for_another(window, state, qtbot):
    window.find_word()
    qtbot.keyClicks(window.inspector.search, "Mond")
    qtbot.waitUntil(window.inspector.search.completions.isVisible)
    assert window.inspector.search.completions.item(0).text() == "monday"
    qtbot.keyClicks(window.inspector.search, "ay\r")
    assert (state.word, window.inspector.search.text()) == ("monday", "Monday")
    state.select_word("tea")
    assert not window.inspector.search.text()


def test_a_tabs_shortcut_takes_the_focus_there(window, add_run, qtbot):
    add_run("ngram")
    for _ in range(2):  # the second time, each tab is built already
        for key, name in (("5", "embeddings"), ("3", "type"), ("3", "type")):
            window.find_word()
            qtbot.keyClick(window, key, Qt.ControlModifier)
            assert window.show_tab(name).isAncestorOf(window.focusWidget())
        assert window.focusWidget() is window.show_tab("type").editor
