import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QFileOpenEvent, QFontDatabase

from tests.support import topic_text, trained
from wordlab.cli.app import names_files
from wordlab.storage.model_file import save_model
from wordlab_gui.app import theme
from wordlab_gui.app.desktop import FileRequests

PATIENCE_MS = 180_000


def test_files_go_to_the_window_and_a_command_wins_over_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("novel.txt", "corpus"):
        (tmp_path / name).touch()
    assert names_files(["novel.txt"]) and names_files([".", "corpus"])
    assert not any(map(names_files, (["corpus", "novel.txt"], ["--help"], ["trian", "novel.txt"])))


@pytest.mark.parametrize(
    ("names", "corpus"), [(["v.wordlab", "topics.txt"], "topics.txt"), (["v.wordlab"], "last")]
)
def test_the_window_opens_with_its_files(state, open_text, start_app, tmp_path, qtbot, names, corpus):
    open_text(name="last")
    state.preferences.set("welcomed", True)
    state.close()
    (tmp_path / "topics.txt").write_text(topic_text())
    save_model(trained("ngram", "a b c"), tmp_path / "v.wordlab")
    opened = start_app("train", [str(tmp_path / name) for name in names]).state
    qtbot.waitUntil(lambda: bool(opened.runs), timeout=PATIENCE_MS)
    assert (opened.corpus.name, [run.name for run in opened.runs]) == (corpus, ["v"])


def test_files_that_macos_sends_together_are_opened_together(qapp, qtbot):
    opened = []
    requests = FileRequests(qapp, opened.append)
    for name in ("/a.txt", "/b.txt"):
        qapp.sendEvent(qapp, QFileOpenEvent(QUrl.fromLocalFile(name)))
    qapp.removeEventFilter(requests)
    qtbot.waitUntil(lambda: opened == [["/a.txt", "/b.txt"]])


def test_one_icon_font_is_loaded_and_none_is_installed(qapp, monkeypatch):
    import qtawesome

    monkeypatch.delattr(qtawesome.IconicFont, "_install_fonts")
    theme._icon_font.cache_clear()
    assert not theme.icon("play").pixmap(16, 16).isNull()
    assert not [family for family in QFontDatabase.families() if "Awesome" in family]
