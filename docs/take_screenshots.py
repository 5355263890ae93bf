"""Retake the manual's pictures from the real window: uv run python -m docs.take_screenshots"""

import os
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from PySide6.QtTest import QTest

from wordlab_gui.app.application import Application
from wordlab_gui.app.launch import start_qt
from wordlab_gui.app.preferences import Preferences
from wordlab_gui.state.tasks import running_jobs

PICTURES = Path(__file__).parent / "pictures"


def settle(app: Application) -> None:
    """Wait until nothing has run for a second, so that animations have ended too."""
    busy = time.monotonic()
    while time.monotonic() < busy + 1:
        QTest.qWait(1)
        time.sleep(0.02)
        if running_jobs() or any(run.active for run in app.state.runs):
            busy = time.monotonic()


def prepare(app: Application, sample: str, language: str, theme: str) -> None:
    settle(app)
    app.state.preferences.set("language", language)
    app.state.preferences.set("theme", theme)
    app.state.open_corpus([sample])
    app.rebuild()
    app.window.resize(1280, 720)
    settle(app)
    app.state.train_all()
    settle(app)


def scenes(app: Application) -> Iterator[str]:
    """Set up each view in turn, and yield its picture's name."""

    def show(name: str) -> Any:
        tab = app.window.show_tab(name)
        settle(app)
        return tab

    def select(kind: str) -> None:
        app.state.select_run(next(run for run in app.state.runs if run.kind == kind))

    def type_keys(keys: str) -> None:
        editor = show("type").editor
        editor.clear()
        editor.setFocus()
        QTest.keyClicks(editor, keys)

    prepare(app, "sample:en", "en", "light")
    app.state.select_word("coffee")
    select("ngram")
    type_keys("I would like a cup of ")
    yield "type"
    for name, kind in (("corpus", "ngram"), ("train", "nplm"), ("tree", "cbow")):
        select(kind)
        show(name)
        yield name
    select("skipgram")
    app.state.select_word("")
    show("embeddings")
    yield "embeddings"
    show("compare").switch.set_value("sentences")
    yield "compare"
    lesson = show("lesson")
    lesson.go_to("cbow")
    for _ in range(3):
        lesson.advance(1)
    yield "lesson"

    prepare(app, "sample:zh", "zh_CN", "dark")
    app.state.select_word("咖啡")
    select("ngram")
    type_keys("jintiantianqihenhao ,woxihuankanzuqiu")
    yield "pinyin"


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as workspace:
        os.environ.update(WORDLAB_HOME=workspace, QT_QPA_PLATFORM="offscreen")
        application = start_qt()
        preferences = Preferences(Path(workspace) / "preferences.ini")
        preferences.set("first_steps", False)
        preferences.flush()
        app = Application()
        for name in scenes(app):
            settle(app)
            app.state.notify("")
            app.window.grab().save(str(PICTURES / f"{name}.png"))
        app.close(10)
