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
from wordlab_gui.state.tasks import running_jobs

PICTURES = Path(__file__).parent / "pictures"


def settle(session: Application) -> None:
    """Wait until nothing has run for a second, so that animations have ended too."""
    busy = time.monotonic()
    while time.monotonic() < busy + 1:
        QTest.qWait(1)
        time.sleep(0.02)
        if running_jobs() or any(run.active for run in session.state.runs):
            busy = time.monotonic()


def prepare(session: Application, sample: str, language: str, theme: str) -> None:
    settle(session)
    session.state.preferences.set("language", language)
    session.state.preferences.set("theme", theme)
    session.state.open_corpus([sample])
    session.rebuild()
    session.window.resize(1280, 720)
    settle(session)
    session.state.train_all()
    settle(session)


def scenes(session: Application) -> Iterator[str]:
    """Set up each view in turn, and yield its picture's name."""

    def show(name: str) -> Any:
        tab = session.window.show_tab(name)
        settle(session)
        return tab

    def type_keys(keys: str) -> None:
        editor = show("type").editor
        editor.clear()
        editor.setFocus()
        QTest.keyClicks(editor, keys)

    prepare(session, "sample:en", "en", "light")
    session.state.select_word("coffee")
    type_keys("I would like a cup of ")
    yield "type"
    for name in ("corpus", "train", "tree", "embeddings"):
        show(name)
        yield name
    show("compare").switch.set_value("sentences")
    yield "compare"
    lesson = show("lesson")
    lesson.contents.set_value(list(lesson.chapters)[2])
    for _ in range(3):
        lesson.advance(1)
    yield "lesson"

    prepare(session, "sample:zh", "zh_CN", "dark")
    session.state.select_word("咖啡")
    type_keys("jintiantianqihenhao ,woxihuankanzuqiu")
    yield "pinyin"


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as workspace:
        os.environ.update(WORDLAB_HOME=workspace, QT_QPA_PLATFORM="offscreen")
        application = start_qt()
        session = Application()
        for name in scenes(session):
            settle(session)
            session.state.notify("")
            session.window.grab().save(str(PICTURES / f"{name}.png"))
        session.close(10)
