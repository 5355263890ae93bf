import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from wordlab_gui.tabs.corpus.open_dialog import OpenDialog


@pytest.fixture
def open_dialog(state, show_tab, settle, tmp_path):
    window = show_tab("corpus").window()

    def open_dialog(name=None, data=b""):
        if name:
            (tmp_path / name).write_bytes(data)
        state.ask_to_open([str(tmp_path / name)] if name else [])
        settle()
        return window.findChild(OpenDialog)

    return open_dialog


def test_the_preview_follows_the_options_and_so_does_the_corpus(open_dialog, state, settle):
    dialog = open_dialog("a.txt", "我们喜欢足球。".encode("gbk"))
    assert dialog.text.toPlainText() == "我们喜欢足球。"
    assert dialog.tokens.sentences == [["我们", "喜欢", "足球", "。"]]
    assert dialog.form.encoding.currentText() == "Automatic: GBK"
    assert not dialog.form.column.isVisible()
    dialog.form.tokens.set_value("chars")
    dialog.form.options.fields["drop_punctuation"].click()
    settle()
    assert dialog.tokens.sentences == [list("我们喜欢足球")]
    dialog.open_button.click()
    settle()
    assert state.corpus.vocabulary.decode(state.corpus.ids) == [list("我们喜欢足球")]


def test_an_ambiguous_table_waits_for_a_column(open_dialog, settle):
    dialog = open_dialog("a.csv", b"question,answer\nHow are you today?,I am very well indeed.\n")
    assert "more than one column" in dialog.problem.text()
    assert not dialog.open_button.isEnabled()
    dialog.form.column.setCurrentText("answer")
    settle()
    assert dialog.text.toPlainText() == "I am very well indeed."
    assert dialog.open_button.isEnabled()
    assert not dialog.problem.isVisible()


def test_a_wrong_encoding_can_be_put_right(open_dialog, settle):
    dialog = open_dialog("a.txt", "今天天气很好".encode("gbk"))
    for encoding, readable in (("utf-8", False), ("gb18030", True)):
        dialog.form.encoding.setCurrentIndex(dialog.form.encoding.findData(encoding))
        settle()
        assert dialog.open_button.isEnabled() == readable
        assert dialog.form.encoding.isVisible()


@pytest.mark.parametrize(("data", "cause"), [(b"", "empty"), (bytes(range(256)), "binary")])
def test_a_file_without_text_says_so(open_dialog, data, cause):
    dialog = open_dialog("a.txt", data)
    assert cause in dialog.problem.text()
    assert not dialog.open_button.isEnabled()


def test_pasted_text_with_stop_words_from_a_file(open_dialog, state, settle, qtbot, answer, tmp_path):
    dialog = open_dialog()
    assert not dialog.open_button.isEnabled()
    dialog.paste_button.click()
    qtbot.keyClicks(dialog.text, "The cat sat")
    qtbot.waitUntil(dialog.open_button.isEnabled)
    (tmp_path / "stop.txt").write_text("the\n", "utf-16")
    answer(tmp_path / "stop.txt")
    dialog.form.list_buttons["stop_words"].click()
    dialog.open_button.click()
    settle()
    assert state.corpus.vocabulary.decode(state.corpus.ids) == [["cat", "sat"]]


def test_a_dropped_folder(open_dialog, settle, tmp_path):
    dialog, folder, data = open_dialog(), tmp_path / "texts", QMimeData()
    folder.mkdir()
    (folder / "a.docx").write_text("not Word")
    (folder / "b.txt").write_text("some words")
    data.setUrls([QUrl.fromLocalFile(folder)])
    buttons = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    dialog.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *buttons))
    settle()
    assert "2 files" in dialog.summary.text()
    assert "a.docx is damaged" in dialog.warning.text()
    assert dialog.tokens.sentences == [["some", "words"]]
