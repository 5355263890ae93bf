import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox

from wordlab.corpus.settings import FileSettings, TokeniserSettings
from wordlab.storage.workspace.folder import Workspace
from wordlab_gui.shell.sidebar import Sidebar
from wordlab_gui.tabs.corpus.open_dialog import OpenDialog
from wordlab_gui.widgets import dialogs


@pytest.fixture
def window(show_tab):
    return show_tab("corpus").window()


@pytest.fixture
def files(tmp_path):
    (tmp_path / "a.txt").write_text("The New York Times [x]")
    (tmp_path / "b.txt").write_text("Привет мир", "koi8-r")
    return [str(tmp_path / "a.txt"), str(tmp_path / "b.txt")]


def sentences(state):
    return state.corpus.vocabulary.decode(state.corpus.ids)


def choose(window, text):
    window.menuBar().actions()[0].menu().aboutToShow.emit()
    next(action for action in window.findChildren(QAction) if action.text().startswith(text)).trigger()


def test_sources_are_added_previewed_and_removed(state, window, files, settle):
    state.ask_to_open(files[:1])
    dialog = window.findChild(OpenDialog)
    dialog.add_sources(files)
    settle()
    assert dialog.sources == files
    dialog.file.activated.emit(1)
    settle()
    dialog.form.encoding.setCurrentIndex(dialog.form.encoding.findData("koi8-r"))
    settle()
    assert dialog.text.toPlainText() == "Привет мир"
    assert dialog.form.files() == FileSettings(file_encodings=(f"{files[1]}=koi8-r",))
    dialog.source_list.remove_button.click()
    assert dialog.sources == files[:1]


def test_reading_again_keeps_the_options_and_the_name(state, window, files, settle):
    state.open_corpus(files[:1], TokeniserSettings(drop_function_words=True), FileSettings(remove=(r"\[x]",)))
    settle()
    state.rename_corpus("News")
    state.ask_to_read_again(["New York"])
    window.findChild(OpenDialog).accept()
    settle()
    state.save_everything()
    assert sentences(state) == [["new_york", "times"]]
    assert [entry.name for entry in state.corpora] == ["News"]
    assert Workspace(state.folder).corpora()[0] == state.corpora


def test_a_corpus_whose_file_has_gone_is_not_replaced(state, window, files, settle, tmp_path):
    state.open_corpus(files)
    settle()
    (tmp_path / "b.txt").write_text("")
    state.ask_to_read_again()
    window.findChild(OpenDialog).accept()
    settle()
    assert len(state.corpora) == 2


def test_pasted_text_is_read_again(state, window, settle):
    state.open_text("One cat", "Pasted")
    settle()
    state.ask_to_read_again()
    dialog = window.findChild(OpenDialog)
    dialog.form.lists["aliases"].setPlainText("cat")
    dialog.accept()
    assert "not an alias" in dialog.problem.text()
    dialog.form.lists["aliases"].setPlainText("cat = dog")
    dialog.accept()
    settle()
    assert sentences(state) == [["one", "dog"]]


def test_open_recent_restores_the_options(state, window, files, settle):
    tokeniser, settings = TokeniserSettings(user_words=("Apollo 11",)), FileSettings(encoding="koi8-r")
    state.open_corpus(files, tokeniser, settings)
    settle()
    choose(window, files[0])
    dialog = window.findChild(OpenDialog)
    settle()
    assert (dialog.sources, dialog.form.tokeniser(), dialog.form.files()) == (files, tokeniser, settings)


def test_a_listed_file_gets_another_encoding(state, show_tab, files, settle):
    state.open_corpus(files, files=FileSettings(encoding="cp1252"))
    settle()
    page = show_tab("corpus").files
    page.table.selectRow(1)
    page.encoding.setCurrentIndex(page.encoding.findData("koi8-r"))
    page.encoding.activated.emit(page.encoding.currentIndex())
    settle()
    assert sentences(state)[-1] == ["привет", "мир"]


def test_renaming_and_exporting(state, window, files, settle, answer, tmp_path, monkeypatch):
    state.open_corpus(files[:1])
    settle()
    monkeypatch.setattr(dialogs, "ask_text", lambda *_: "News")
    choose(window, "Rename this corpus")
    answer(tmp_path / "out.txt")
    choose(window, "Export the segmented text")
    state.save_everything()
    assert Workspace(state.folder).load_corpus(state.corpus_id).corpus.name == "News"
    assert (tmp_path / "out.txt").read_text() == "the new york times [ x ]\n"


def test_two_readings_of_nearly_one_size_are_told_apart(state, settle, qtbot, tmp_path):
    for last in ("", " tea"):
        (tmp_path / "a.txt").write_text("green tea\n" * 6000 + last)
        state.open_corpus([str(tmp_path / "a.txt")])
        settle()
    qtbot.addWidget(sidebar := Sidebar(state))
    boxes = sidebar.findChildren(QComboBox)
    assert {"a.txt · 12,000", "a.txt · 12,001"} <= {
        box.itemText(n) for box in boxes for n in range(box.count())
    }
