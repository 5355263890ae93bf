"""The typist's whole job: type with a model of one's own text, and take its words to Rime and fcitx5."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from tests.download_support import serving
from tests.typing_support import chinese_model
from wordlab.downloads.catalogue import BASE_MODEL
from wordlab.runtime.jobs import Job
from wordlab.storage.formats.exchange import export_model
from wordlab_gui.tabs.type.user_dictionary_dialog import UserDictionaryDialog
from wordlab_gui.widgets.dictionary_dialog import DictionaryDialog
from wordlab_gui.widgets.downloads_dialog import DownloadsDialog

NOTES = 4 * "水泵的叶轮磨损了。我们更换叶轮。轴承也要检查。蜗壳里面有泥沙。\n"


def test_a_typist_types_with_their_own_text_and_exports_its_words(
    state, show_tab, settle, answer, monkeypatch, tmp_path
):
    def type_keys(keys):
        QTest.keyClicks(tab.editor, keys)
        return tab.editor.toPlainText()

    def from_menu(text, dialog):
        next(action for action in tab.options.actions() if action.text().startswith(text)).trigger()
        return tab.findChild(dialog)

    (notes := tmp_path / "水泵.txt").write_bytes(NOTES.encode("gbk"))
    state.open_corpus([str(notes)])
    tab = show_tab("type")
    next(each for each in tab.findChildren(QPushButton) if each.text() == "Train one").click()
    settle()
    assert tab.base.isVisible()

    export_model(chinese_model(), "arpa", arpa := tmp_path / "general.arpa", Job())
    monkeypatch.setattr("wordlab.corpus.readers.samples.sample_text", lambda name: "今天很好。")
    with serving(monkeypatch) as server:
        server.offer(BASE_MODEL, arpa.read_bytes(), b"the chat, which the typist lacks")
        tab.base.accept_button.click()
        downloads = tab.window().findChild(DownloadsDialog)
        answer(arpa)
        downloads.file_button.click()
        settle()
        downloads.accept()
        assert not server.requests
    assert tab.base_note.isVisible() and not tab.base.isVisible()
    assert type_keys("zhejianshihennan,womengenghuanyelun.") == "这件事很难，我们更换叶轮。"

    tab.editor.setPlainText("钛合泵")
    tab.editor.selectAll()
    words = from_menu("User dictionary", UserDictionaryDialog)
    words.add_button.click()
    settle()
    words.accept()
    QTest.keyClick(tab.editor, Qt.Key.Key_Delete)
    assert type_keys("taihebengdeyelun ") == "钛合泵的叶轮"

    export, entries = from_menu("Export to Rime", DictionaryDialog), {}
    for name, path in {"rime": tmp_path / "mine.dict.yaml", "fcitx5": tmp_path / "mine.txt"}.items():
        export.format.buttons[name].click()
        answer(path)
        export.export_button.click()
        settle()
        rows = (line.split("\t") for line in path.read_text("utf-8").splitlines() if "\t" in line)
        entries[name] = {word: rest for word, *rest in rows}
    assert entries["rime"]["轴承"] == ["zhou cheng", str(NOTES.count("轴承"))]
    assert entries["fcitx5"]["钛合泵"] == ["tai'he'beng", "0.000"]
    assert entries["rime"].keys() == entries["fcitx5"].keys()
    assert all(word in NOTES + "这件事很难，钛合泵" for word in entries["rime"])
