"""Small things that span views or apps: what is remembered, and what the keyboard can reach."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog

from wordlab_gui.widgets import dialogs
from wordlab_gui.widgets.controls import Segmented
from wordlab_gui.widgets.word_links import WordLinks


def test_each_corpus_has_its_own_hold_out_switch(state, open_text, settle):
    open_text()
    first = state.corpus_id
    state.set_hold_out(False)
    open_text(name="another")
    assert state.dataset is state.split
    state.switch_corpus(first)
    settle()
    assert state.dataset is not state.split


def test_deleting_a_model_selects_the_next(state, add_run):
    first, second, _ = (add_run("ngram", order=order) for order in (1, 2, 3))
    state.select_run(first)
    state.delete(first)
    assert state.selected_run is second


def test_the_invitation_gives_way_to_the_first_pinyin(open_text, add_run, show_tab):
    open_text("我们喜欢足球。你们喜欢什么？")
    add_run("ngram")
    editor = show_tab("type").editor
    QTest.keyClicks(editor, "women")
    assert editor.preedit and not editor.placeholderText()
    QTest.keyClick(editor, Qt.Key_Escape)
    assert "pinyin" in editor.placeholderText()


def test_the_lesson_is_taken_up_where_it_was_left(state, show_tab, settle):
    tab = show_tab("lesson")
    tab.form.editor.setPlainText("my own words")
    settle()
    tab.advance(1)
    window = tab.window()
    window.rebuild(state.kept.clear)
    window.show_tab("lesson")
    settle()
    tab = window.show_tab("lesson")
    assert (tab.form.editor.toPlainText(), tab.step) == ("my own words", 1)


def test_the_arrows_choose_what_a_click_would_in_the_lesson(show_tab, settle):
    tab = show_tab("lesson")
    tab.go_to("counts")
    words = []
    for key in (Qt.Key_Down, Qt.Key_Down, Qt.Key_Up):
        QTest.keyClick(tab.figure, key)
        settle()
        words.append(tab.course.worked.counting.w)
    assert words == ["I", "like", "I"]


def test_tabbing_into_the_vocabulary_selects_no_word(state, open_text, show_tab):
    corpus = open_text()
    table = show_tab("corpus").words.table
    table.setFocus(Qt.TabFocusReason)
    assert state.word == ""
    QTest.keyClick(table, Qt.Key_Down)
    assert state.word == corpus.vocabulary.words[4]


def test_word_links_follow_the_arrows(qtbot):
    qtbot.addWidget(links := WordLinks())
    links.set_words([("a", "A"), ("b", "<b>")])
    QTest.keyClick(links, Qt.Key_Right)
    with qtbot.waitSignal(links.clicked) as clicked:
        QTest.keyClick(links, Qt.Key_Return)
    assert clicked.args == ["b"]


def test_the_focus_follows_the_choice(qtbot):
    qtbot.addWidget(choice := Segmented({"a": "A", "b": "B"}))
    choice.show()
    choice.activateWindow()
    choice.buttons["a"].setFocus()
    qtbot.waitUntil(choice.buttons["a"].hasFocus)
    choice.buttons["b"].click()
    assert choice.buttons["b"].hasFocus()


@pytest.mark.parametrize(("typed", "saved"), [("lr0.05", "lr0.05.png"), ("map.svg", "map.svg")])
def test_a_name_with_a_number_still_gets_its_suffix(qapp, monkeypatch, tmp_path, typed, saved):
    monkeypatch.setattr(QFileDialog, "exec", lambda dialog: True)
    monkeypatch.setattr(QFileDialog, "selectedFiles", lambda dialog: [str(tmp_path / typed)])
    assert dialogs.ask_save_path(None, "", "", {".png": "PNG", ".svg": "SVG"}) == tmp_path / saved
