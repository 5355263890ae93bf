"""Fixtures that drive the real window offscreen. A leaked thread or an unread error fails a test."""

import gc
import threading
from functools import cache

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from tests.support import topic_text
from wordlab.models.kinds import KINDS
from wordlab.models.training import train_model
from wordlab.runtime.jobs import Job
from wordlab_gui.app import language, theme
from wordlab_gui.app.application import Application
from wordlab_gui.app.gc_policy import GarbageCollector
from wordlab_gui.app.warm_up import WarmUp
from wordlab_gui.shell.window import Window
from wordlab_gui.state.state import State
from wordlab_gui.state.tasks import Task, running_jobs
from wordlab_gui.widgets import dialogs
from wordlab_gui.widgets.figure_dialog import FigureDialog

PATIENCE_MS = 180_000  # a kernel may have to compile
_models = {}


@pytest.fixture(autouse=True)
def no_collection_on_workers():
    """As in the running program. A worker that destroys a Qt object can deadlock with the GUI thread."""
    gc.disable()
    yield
    gc.enable()


@pytest.fixture
def errors():
    """The messages that the state has reported. A test that expects one takes it: errors.pop()."""
    return []


@pytest.fixture
def state(qapp, private_workspace, errors):
    """A state with an empty workspace and no corpus."""
    theme.apply("light")
    state = State()
    state.error_reported.connect(errors.append)
    yield state
    assert state.close(PATIENCE_MS / 1000)
    state.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    for thread in threading.enumerate():
        if thread.name.startswith("wordlab"):
            thread.join(5)
            assert not thread.is_alive(), "a job outlived the window"
    assert not errors


@pytest.fixture
def settle(qtbot, state):
    """settle() waits until no work is queued, running or undelivered."""

    def idle():
        QApplication.processEvents()
        owners = [state, *QApplication.topLevelWidgets()]
        tasks = [task for owner in owners for task in owner.findChildren(Task)]
        return not (running_jobs() or any(t.running for t in tasks) or any(r.active for r in state.runs))

    return lambda: qtbot.waitUntil(lambda: idle() and idle(), timeout=PATIENCE_MS)


@pytest.fixture
def open_text(state, settle):
    """open_text() opens tests.support.topic_text, long enough to be split; or pass a text."""

    def open_text(text=None, tokeniser=None, name="topics"):
        state.open_text(text or _topics(), name, tokeniser)
        settle()
        return state.corpus

    return open_text


@pytest.fixture
def add_run(state, open_text, settle):
    """add_run("cbow", loss="hs") adds a finished Run to the open corpus. Each model is trained only once."""

    def add_run(kind, name="", **settings):
        dataset = state.dataset or (open_text() and state.dataset)
        key = (
            kind,
            str(settings),
            dataset.tokeniser,
            tuple(dataset.vocabulary.words),
            dataset.train.tobytes(),
        )
        if key not in _models:
            _models[key] = train_model(kind, dataset, KINDS[kind].settings_class(**settings), Job())
        run = state.add_model(_models[key], name, held_out=state.hold_out)
        settle()
        return run

    return add_run


@pytest.fixture
def long_run(state, open_text, qtbot):
    """A run that has begun to learn, and will go on for longer than the test."""
    open_text()
    run = state.train(
        "skipgram", KINDS["skipgram"].settings_class(epochs=10_000, dim=256, sample=0, threads=1)
    )
    qtbot.waitUntil(lambda: bool(run.log.losses), timeout=PATIENCE_MS)
    return run


@pytest.fixture
def show_tab(state, settle):
    """show_tab("tree") opens the window on that tab and returns the Tab. Its window is tab.window()."""
    windows = []

    def show_tab(name):
        if not windows:
            windows.append(Window(state, name))
            windows[0].resize(1280, 690)
            windows[0].show()
            windows[0].activateWindow()
        tab = windows[0].show_tab(name)
        QApplication.processEvents()
        if not any(run.active for run in state.runs):
            settle()
        return tab

    yield show_tab
    for window in windows:
        window.keep()
        window.hide()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def collector(qapp):
    """Garbage is collected as in the running program."""
    owner = QObject()
    yield GarbageCollector(owner)
    owner.deleteLater()
    QApplication.sendPostedEvents(owner, QEvent.Type.DeferredDelete)
    gc.unfreeze()


@pytest.fixture
def start_app(qapp, private_workspace, monkeypatch, collector):
    """start_app() starts Wordlab as `main.py` does, after closing the previous one."""
    monkeypatch.setattr(WarmUp, "start", lambda self: None)
    monkeypatch.setattr(WarmUp, "start_pinyin", lambda self: None)
    apps = []

    def close():
        for app in apps:
            app.window.close()
            assert app.close(PATIENCE_MS / 1000)
            app.state.deleteLater()
            app.deleteLater()
        apps.clear()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def start_app(tab="", files=()):
        close()
        apps.append(Application(tab, files))
        apps[0].state.released.connect(collector.review_soon)
        return apps[0]

    yield start_app
    close()
    language.apply("en")


@pytest.fixture
def answer(monkeypatch):
    """answer(path) or answer(True) is what the user says to the next file dialogs and questions."""

    def answer(reply):
        monkeypatch.setattr(FigureDialog, "exec", FigureDialog.save)
        for name in ("ask_save_path", "ask_open_path", "ask_text", "confirm"):
            monkeypatch.setattr(dialogs, name, lambda *arguments: reply)

    return answer


@cache
def _topics():
    return topic_text(3000)
