"""Typing in the real window, with real key events."""

import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent, QInputMethodQueryEvent, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from tests.download_support import serving
from tests.support import trained
from tests.typing_support import CHINESE, ENGLISH
from wordlab.corpus.settings import TokeniserSettings
from wordlab.downloads.catalogue import BASE_MODEL, DOWNLOADS
from wordlab.ime.user_dictionary import UserDictionary
from wordlab.storage.model_file import save_model
from wordlab_gui.state.downloader import Downloader
from wordlab_gui.tabs.type.replay_dialog import ReplayDialog
from wordlab_gui.tabs.type.user_dictionary_dialog import UserDictionaryDialog
from wordlab_gui.widgets.dictionary_dialog import DictionaryDialog
from wordlab_gui.widgets.downloads_dialog import DownloadsDialog

Key, Modifier = Qt.Key, Qt.KeyboardModifier


@pytest.fixture
def open_tab(open_text, add_run, show_tab, settle):
    def open_tab(text, tokeniser=None):
        open_text(text, tokeniser)
        add_run("ngram")
        tab = show_tab("type")
        settle()
        return tab

    return open_tab


@pytest.fixture
def english(open_tab):
    return open_tab(ENGLISH)


@pytest.fixture
def chinese(open_tab):
    return open_tab(CHINESE)


def press(tab, *keys):
    """Text, keys and (key, modifier) pairs, to whichever widget has the focus. Returns the document."""
    for key in keys:
        if isinstance(key, str):
            QTest.keyClicks(tab.window().focusWidget(), key)
        else:
            QTest.keyClick(tab.window().focusWidget(), *(key if isinstance(key, tuple) else [key]))
    return tab.editor.toPlainText()


def offered(tab):
    return list(tab.editor.bar.texts) if tab.editor.bar.isVisible() else []


def click(tab, text):
    bar = tab.editor.bar
    while text not in bar.texts:
        assert tab.editor.session.can_turn[1]
        press(tab, Key.Key_PageDown)
    QTest.mouseClick(bar, Qt.MouseButton.LeftButton, pos=bar.cells[bar.texts.index(text)].center())


def test_a_newcomer_can_type_at_once(english):
    assert offered(english)[0] == "I"
    assert press(english, "We live in lo", Key.Key_Tab, ". y", Key.Key_Tab) == "We live in London. Yes "
    assert "Keys saved: 6" in english.count.text()


@pytest.mark.parametrize(("text", "typed"), [(ENGLISH, " .1"), (CHINESE, " 。1")], ids=["en", "zh"])
def test_space_digits_and_full_stops_type_themselves_beside_predictions(open_tab, text, typed):
    tab = open_tab(text)
    for key in " .1":
        assert offered(tab)
        press(tab, key)
    assert tab.editor.toPlainText() == typed
    press(tab, " ")
    prediction = offered(tab)[0]
    assert prediction in press(tab, Key.Key_Tab)


def test_a_click_or_alt_and_a_digit_takes_a_word(english):
    press(english, "I like green ")
    click(english, "apples")
    second = offered(english)[1]
    assert press(english, (Key.Key_2, Modifier.AltModifier)) == f"I like green apples {second} "


def test_undo_paste_and_editing_in_mid_text(english):
    editor = english.editor
    assert press(english, "I like gr", Key.Key_Tab, (Key.Key_Z, Modifier.ControlModifier)) == "I like gr"
    assert offered(english) == ["green"]
    QApplication.clipboard().setText("𠮷 We live in Lxx now")
    press(english, (Key.Key_A, Modifier.ControlModifier))
    assert offered(english) == []
    press(english, (Key.Key_V, Modifier.ControlModifier), *[Key.Key_Left] * 6)
    assert offered(english)[0] == "London"
    assert editor.bar.y() > editor.cursorRect().bottom()
    assert press(english, Key.Key_Tab) == "𠮷 We live in London now"


def test_tab_leaves_the_editor_only_after_escape(english):
    press(english, "qqq", Key.Key_Tab)
    assert english.window().focusWidget() is english.editor
    press(english, Key.Key_Escape, Key.Key_Tab)
    assert english.window().focusWidget() is not english.editor


def test_pinyin_has_an_underlined_preedit_outside_the_document(chinese):
    assert press(chinese, "woxihuankanzuqiu") == ""
    layout = chinese.editor.textCursor().block().layout()
    assert layout.preeditAreaText() == "wo xi huan kan zu qiu"
    assert layout.formats()[0].format.fontUnderline()
    assert press(chinese, " ", "nihao.") == "我喜欢看足球你好。"
    assert press(chinese, (Key.Key_Z, Modifier.ControlModifier)) == "我喜欢看足球"
    assert press(chinese, "abc", Key.Key_Escape, "ok", Key.Key_Return) == "我喜欢看足球ok"
    assert layout.preeditAreaText() == ""


def test_splits_and_fuzzy_pairs(chinese):
    def candidates(letters):
        press(chinese, Key.Key_Escape, letters)
        return offered(chinese)

    assert {"先", "西安"} <= set(candidates("xian"))
    assert {"方案", "反感"} <= set(candidates("fangan"))
    assert candidates("xi'an")[0] == "西安" and "先" not in offered(chinese)
    assert candidates("lue")[0] == candidates("lve")[0] == "略"
    exact = candidates("si")
    chinese.options.fuzzy["s/sh"].trigger()
    assert offered(chinese)[0] == exact[0] and "是" in offered(chinese)


def test_digits_pages_and_shift(chinese):
    press(chinese, "shi", "=")
    third = offered(chinese)[2]
    assert press(chinese, "3", Key.Key_Shift, "Hi there.") == f"{third}Hi there."
    assert chinese.language.value == "en"
    chinese.language.buttons["zh"].click()
    assert press(chinese, "nihao", (Key.Key_Question, Modifier.ShiftModifier)).endswith("你好？")
    assert chinese.language.value == "zh"


def test_pinyin_replaces_a_selection_and_survives_a_click(chinese):
    press(chinese, "nihao ", (Key.Key_A, Modifier.ControlModifier), "zhongguo wo")
    QTest.mouseClick(chinese.editor.viewport(), Qt.MouseButton.LeftButton)
    assert chinese.editor.toPlainText() == "中国wo"


def test_text_from_a_system_ime(chinese):
    QApplication.sendEvent(chinese.editor, QInputMethodEvent("women", []))
    assert offered(chinese) == []
    event = QInputMethodEvent()
    event.setCommitString("我们")
    QApplication.sendEvent(chinese.editor, event)
    assert press(chinese, Key.Key_Tab) in ("我们喜欢", "我们看")


def test_a_wrong_choice_is_learned_and_can_be_forgotten(chinese):
    press(chinese, "nihao")
    click(chinese, "泥")
    click(chinese, "号")
    press(chinese, "nihao")
    assert offered(chinese)[:2] == ["你好", "泥号"]
    press(chinese, "2", "nihao")
    assert offered(chinese)[0] == "泥号"
    chinese.options.learning.trigger()
    assert offered(chinese)[0] == "你好"
    chinese.options.learning.trigger()
    press(chinese, (Key.Key_Delete, Modifier.ShiftModifier))
    assert "泥号" not in offered(chinese)


def test_forgetting_from_a_candidates_menu(english):
    press(english, "Zorblax Zorb")
    english.editor.bar.menu_requested.emit(0, english.pos())
    menu = english.editor.findChild(QMenu)
    menu.actions()[0].trigger()
    menu.close()
    assert offered(english) == []


def test_the_user_dictionary_is_kept_exported_cleared_and_imported(english, state, settle, answer, tmp_path):
    press(english, "Zorblax Zorb")
    english.keep()
    settle()
    assert "Zorblax" in UserDictionary(state.folder / "learned.sqlite")
    assert (state.folder / "typed.txt").read_text() == "Zorblax Zorb"
    english.open_user_dictionary()
    dialog = english.findChild(UserDictionaryDialog)
    answer(tmp_path / "words.txt")
    dialog.export_button.click()
    settle()
    dialog.clear_button.click()
    assert offered(english) == [] and not dialog.table.rows
    dialog.import_button.click()
    settle()
    assert offered(english) == ["Zorblax"] and dialog.table.rows == [("Zorblax", "", 1)]
    dialog.table.selectRow(0)
    dialog.forget_button.click()
    assert offered(english) == []


def test_phrases_and_reasons_follow(english, qtbot):
    english.explanations.fold.toggle.click()
    press(english, "Tha")
    phrases, page = english.explanations.phrases, english.explanations.why.page
    qtbot.waitUntil(lambda: phrases.buttons[0].text() == "Thank you very much")
    qtbot.waitUntil(lambda: "5 of 50" in page.toPlainText())
    assert "thank you very much" in page.toPlainText().lower()
    english.explanations.why.arithmetic.click()
    assert "1 × (5 − " in page.toPlainText()
    assert press(english, (Key.Key_6, Modifier.AltModifier), "!") == "Thank you very much!"


def test_the_slider_mixes_live(english, add_run, qtbot):
    side_by_side = english.explanations.side_by_side
    assert not side_by_side.isVisible()
    english.explanations.fold.toggle.click()
    assert side_by_side.train_button.isVisible()
    add_run("nplm")
    press(english, "I like ")

    def column(number):
        return [(bar.shown, bar.figure) for bar in side_by_side.lists[number].bars]

    for value, same in ((0, 0), (100, 1)):
        side_by_side.slider.setValue(value)
        qtbot.waitUntil(lambda same=same: column(2) == column(same) != column(1 - same))
        assert english.picker.currentText() == "Live mixture"
    side_by_side.slider.setValue(40)
    qtbot.waitUntil(lambda: "Share" in english.explanations.why.page.toPlainText())


def test_a_replay_types_itself(english):
    english.open_replay()
    dialog = english.findChild(ReplayDialog)
    dialog.source.setPlainText("I like green tea, Zed.")
    dialog.play_button.click()
    while not dialog.replay.finished:
        dialog.step()
    assert dialog.view.toPlainText() == "I like green tea, Zed."
    assert dialog.replay.session.tally.saved > 8 and english.editor.toPlainText() == ""


def test_markup_stays_text(open_tab, qtbot):
    tab = open_tab("<b>x</b> a&b\n" * 3, TokeniserSettings(tokens="spaces"))
    tab.explanations.fold.toggle.click()
    qtbot.waitUntil(lambda: "<b>x</b> a&b" in tab.explanations.why.page.toPlainText())
    qtbot.waitUntil(lambda: tab.explanations.phrases.buttons[0].text().startswith("<b>x</b> a&&b"))


def test_the_model_can_change_or_go_in_mid_word(chinese, state, open_text, add_run, settle):
    press(chinese, "nihao")
    state.delete(state.runs[0])
    settle()
    open_text(ENGLISH)
    add_run("ngram")
    chinese.editor.moveCursor(QTextCursor.MoveOperation.End)
    assert press(chinese, " I like gr", Key.Key_Tab) == "nihao I like green "


def test_another_corpus_ends_the_last_ones_suggestions(open_tab, open_text, add_run, settle):
    tab = open_tab(ENGLISH)
    open_text("one two three", name="other")
    assert tab.editor.session is None and tab.editor.bar.isHidden()
    add_run("ngram")
    settle()
    assert tab.editor.hasFocus() and tab.editor.bar.texts[0].lower() == "one"


def test_a_system_ime_gets_the_keys_only_in_english(chinese):
    def enabled():
        QApplication.sendEvent(chinese.editor, query := QInputMethodQueryEvent(Qt.InputMethodQuery.ImEnabled))
        return query.value(Qt.InputMethodQuery.ImEnabled)

    assert not enabled()
    press(chinese, Key.Key_Shift)
    assert enabled()


def test_on_a_mac_control_chooses_and_option_types(english, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        assert press(english, (Key.Key_1, Modifier.MetaModifier), (Key.Key_2, Modifier.AltModifier)) == "I 2"
        assert "Control+1" in english.hint.text()


def test_words_keys_move_by_syllable_and_options_apply(chinese, state):
    press(chinese, "nihaozhong", (Key.Key_Backspace, Modifier.ControlModifier))
    assert chinese.editor.preedit == "ni hao"
    chinese.options.scheme.actions()[2].trigger()
    chinese.options.page_size.actions()[-1].trigger()
    press(chinese, Key.Key_Escape, "ui")
    assert len(offered(chinese)) == 9 and "是" in offered(chinese)
    assert state.preferences.get("type/scheme") == "xiaohe"


def test_pinyin_that_wraps_on_the_last_line_stays_in_view(chinese):
    editor = chinese.editor
    editor.insertPlainText(80 * "\n")
    while editor.cursorRect().right() < editor.viewport().width() - 120:
        editor.insertPlainText("i ")
    press(chinese, "woxihuankanzuqiuwomenxihuanhekafei")
    assert editor.textCursor().block().layout().lineCount() == 2
    assert editor.viewport().rect().contains(editor.cursorRect()) and offered(chinese)


def test_keys_do_not_reach_the_editor_while_it_is_hidden(chinese, open_text, show_tab):
    show_tab("corpus")
    open_text(ENGLISH, name="other")
    show_tab("type")
    assert chinese.empty() and chinese.window().focusWidget() is not chinese.editor


def test_a_changed_placeholder_is_painted(english):
    def on_screen():
        QApplication.processEvents()
        return english.screen().grabWindow(english.window().winId()).toImage()

    before = on_screen()
    english.editor.set_placeholder("Something else")
    assert on_screen() != before


def test_phrases_leave_a_finished_latin_word_alone(chinese, qtbot):
    press(chinese, "zorblax", Key.Key_Return)
    assert chinese.editor.session.before == "zorblax "
    qtbot.waitUntil(lambda: bool(chinese.explanations.phrases._phrases))
    assert press(chinese, (Key.Key_6, Modifier.AltModifier)).startswith("zorblax")


def test_english_mode_adds_the_english_sample_to_a_chinese_model(open_tab, settle):
    tab = open_tab(CHINESE + "我喜欢PyTorch。")
    tab.explanations.fold.toggle.setChecked(True)
    press(tab, Key.Key_Shift)
    settle()
    assert press(tab, "I would li", Key.Key_Tab, "pyto", Key.Key_Tab) == "I would like PyTorch "
    settle()
    assert "".join(offered(tab)).isascii() and "English" in tab.base_note.text()
    assert press(tab, Key.Key_Shift, "nihao ").endswith("你好") and not tab.base_note.isVisible()
    assert not "".join(offered(tab)).isascii()


def test_corrections_are_marked_and_replace_nothing(chinese):
    press(chinese, "zhognguo")
    assert chinese.editor.bar.entries[0] == ("中国", True, "zhong guo")
    assert not chinese.editor.bar.entries[1].corrected
    assert press(chinese, Key.Key_Return) == "zhognguo"


def test_open_save_and_copy(english, answer, settle, tmp_path):
    text = "今天天气很好，我们去公园散步。\n第二行。"
    (tmp_path / "in.txt").write_bytes(text.encode("gbk"))
    press(english, "old")
    answer(tmp_path / "in.txt")
    english.files.open()
    settle()
    english.copy_button.click()
    answer(tmp_path / "out.txt")
    english.files.save()
    settle()
    assert QApplication.clipboard().text() == (tmp_path / "out.txt").read_text("utf-8") == text
    assert press(english, (Key.Key_Z, Modifier.ControlModifier)) == "old"


def test_a_word_added_by_hand_comes_first(chinese, settle):
    chinese.open_user_dictionary()
    dialog = chinese.findChild(UserDictionaryDialog)
    for pinyin, rows in (("zhong", []), ("", [("钟果", "zhong guo", 2)])):
        dialog.word.setText("钟果")
        dialog.pinyin.setText(pinyin)
        dialog.add_button.click()
        settle()
        assert dialog.table.rows == rows
    dialog.accept()
    QTest.keyClicks(chinese.editor, "zhongguo")
    assert offered(chinese)[:2] == ["钟果", "中国"]


def test_the_corpus_is_exported_with_the_user_dictionary(chinese, answer, settle, tmp_path):
    press(chinese, "pingguo ")
    chinese.open_export()
    dialog = chinese.findChild(DictionaryDialog)
    answer(path := tmp_path / "mine.dict.yaml")
    dialog.export_button.click()
    settle()
    assert {"苹果\tping guo\t1", "西安\txi an\t5"} <= set(path.read_text("utf-8").splitlines())
    assert "-i luna_pinyin mine.dict.yaml" in dialog.steps.text()


def test_the_lattice_shows_the_best_path_above_its_rivals(chinese, qtbot):
    chinese.explanations.fold.toggle.click()
    chinese.explanations.page.buttons["lattice"].click()
    press(chinese, "tashixuesheng")
    drawing = chinese.explanations.lattice.drawing
    qtbot.waitUntil(lambda: drawing.letters == "tashixuesheng")
    assert drawing.accessibleDescription().replace(" ", "") == offered(chinese)[0]
    assert drawing.rows[1] and not drawing.grab().isNull()


def test_the_base_model_is_offered_once_and_goes_under_the_chosen_one(chinese, state, settle, monkeypatch):
    def first(letters):
        QTest.keyClick(chinese.editor, Key.Key_Escape)
        QTest.keyClicks(chinese.editor, letters)
        return offered(chinese)[0]

    with serving(monkeypatch) as server:
        assert chinese.base.isVisible() and first("yuefa") != "粤伐"
        chinese.base.accept_button.click()
        chinese.window().findChild(DownloadsDialog).accept()
        chinese.refresh()
        assert not chinese.base.isVisible() and not server.requests
    (path := DOWNLOADS[BASE_MODEL].path).parent.mkdir()
    save_model(trained("ngram", "粤伐 很 好\n" * 500), path)
    Downloader.of(state).changed.emit()
    settle()
    assert first("yuefa") == "粤伐" and first("woxihuankanzuqiu") == "我喜欢看足球"
    chinese.options.on_base.trigger()
    assert first("yuefa") != "粤伐"


def test_keys_typed_before_pinyin_is_ready_are_converted(chinese, settle):
    chinese._release_models()
    assert press(chinese, "nihao,zuqiuu", Key.Key_Backspace) == "nihao,zuqiu"
    assert "Getting ready" in chinese.hint.text()
    chinese.refresh()
    settle()
    assert press(chinese, " ") == "你好，足球"
