"""Nothing typed or trained is lost to a full disk, a quit, a log-off or a change of look."""

import errno
import signal
import time
from contextlib import contextmanager

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.gui.test_launch import PATIENCE_MS, python
from wordlab.models.base import Model
from wordlab.models.kinds import KINDS
from wordlab.runtime.jobs import Job
from wordlab.storage.model_file import load_model, save_model
from wordlab.storage.workspace.folder import Workspace
from wordlab_gui.state import autosave
from wordlab_gui.state.run import RunStatus
from wordlab_gui.tabs.type import draft_sync
from wordlab_gui.widgets import model_files


@pytest.fixture
def full_disk(monkeypatch):
    def full(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    @contextmanager
    def full_disk():
        with monkeypatch.context() as patch:
            patch.setattr("os.fsync", full)
            yield

    return full_disk


@pytest.fixture
def typing(add_run, show_tab, monkeypatch):
    monkeypatch.setattr(draft_sync, "SAVE_MS", 200)
    add_run("ngram")
    return show_tab("type")


@pytest.fixture
def restart(state, start_app, qtbot):
    def restart(tab="corpus"):
        state.preferences.set("welcomed", True)
        assert state.close(60)
        app = start_app(tab)
        qtbot.waitUntil(lambda: bool(app.state.corpus and not app.state.last_queue), timeout=PATIENCE_MS)
        return app

    return restart


def typed(state):
    path = state.folder / "typed.txt"
    return path.read_text() if path.exists() else ""


def stored(state, run):
    return load_model(Workspace(state.folder).model_path(run.corpus_id, run.id))


@pytest.mark.parametrize("quits", [True, False])
def test_text_is_saved_after_a_failed_save(
    typing, state, errors, settle, full_disk, monkeypatch, qtbot, quits
):
    monkeypatch.setattr(autosave, "RETRY_MS", 10**6 if quits else 100)
    with full_disk():
        QTest.keyClicks(typing.editor, "my words")
        typing.keep()
        qtbot.waitUntil(lambda: bool(errors))
    assert "No space left" in errors.pop()
    if quits:
        assert typing.window().close() and typed(state) == "my words"
    qtbot.waitUntil(lambda: typed(state) == "my words")


def test_typing_with_no_pause_is_saved(typing, state, qtbot):
    qtbot.waitUntil(lambda: QTest.keyClicks(typing.editor, "a ") or bool(typed(state)), timeout=20_000)


def test_quitting_asks_before_losing_text(typing, errors, full_disk, answer):
    QTest.keyClicks(typing.editor, "my words")
    answer(False)
    with full_disk():
        assert not typing.window().close() and typing.isVisible()
    assert "No space left" in errors.pop()


def test_quitting_asks_before_losing_a_model_and_tries_again(
    state, open_text, add_run, show_tab, errors, full_disk, answer
):
    open_text()
    window = show_tab("corpus").window()
    with full_disk():
        run = add_run("ngram")
        answer(True)
        assert window.close()
        window.show()
        answer(False)
        assert not window.close() and window.isVisible()
    assert "No space left" in errors.pop()
    assert window.close() and stored(state, run).kind == "ngram"


def test_training_goes_on_if_quitting_is_called_off(long_run, show_tab, errors, full_disk, answer, qtbot):
    window = show_tab("corpus").window()
    answer(False)
    with full_disk():
        assert not window.close()
    assert "No space left" in errors.pop()
    points = len(long_run.model.log.losses)
    qtbot.waitUntil(lambda: len(long_run.log.losses) > points, timeout=PATIENCE_MS)


@pytest.mark.skipif(not hasattr(signal, "SIGHUP"), reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_a_signal_saves_what_was_typed(add_run, state, name):
    add_run("ngram")
    state.close()
    program = f"""
import os, signal, sys, time
from wordlab_gui.app import launch, warm_up
from wordlab_gui.tabs.type.tab import TypeTab
warm_up.WarmUp.start = lambda self: None
def type_and_hang_up(self):
    os.kill(os.getpid(), signal.{name})
    time.sleep(0.01)  # the handler runs here, and must let this code finish
    self.editor.setPlainText("last words")
    assert self.isVisible()
TypeTab.refresh = type_and_hang_up
signal.signal(signal.{name}, signal.SIG_DFL)
sys.exit(launch.run_window())
"""
    done = python("-c", program, QT_QPA_PLATFORM="offscreen", WORDLAB_TAB="type")
    assert (done.returncode, typed(state)) == (0, "last words")
    assert not (state.folder / "wordlab.log").read_text()


def test_a_log_off_saves_without_closing(add_run, restart, qtbot, qapp):
    add_run("ngram")
    app = restart("type")
    state, tab = app.state, app.window.show_tab("type")
    run = state.train("skipgram", KINDS["skipgram"].settings_class(epochs=10_000, threads=1))
    qtbot.waitUntil(lambda: bool(tab.content and run.log.losses), timeout=PATIENCE_MS)
    tab.editor.insertPlainText("last words")
    app.save_for_log_off()
    assert typed(state) == "last words" and stored(state, run).kind == "skipgram"
    assert app.window.isVisible() and run.status is RunStatus.TRAINING


def test_closing_keeps_a_slow_large_run_and_the_queue(state, long_run, add_run, restart, monkeypatch, qtbot):
    checkpoint = Job.checkpoint

    def slowly(job, take=None):
        checkpoint(job, take and (lambda: time.sleep(0.7) or take()))

    monkeypatch.setattr(Job, "checkpoint", slowly)
    monkeypatch.setattr(Model, "size_in_bytes", 10**9)
    waiting = state.train("ngram", KINDS["ngram"].settings_class(order=2), "mine")
    again = restart().state
    first, second = again.runs
    assert (first.id, first.status) == (long_run.id, RunStatus.TRAINING) and first.model.log.losses
    assert (second.label, second.settings, second.status) == (
        waiting.label,
        waiting.settings,
        RunStatus.QUEUED,
    )
    again.stop(first)
    qtbot.waitUntil(lambda: len(again.ready_runs()) == 2, timeout=PATIENCE_MS)
    assert not restart().state.training_queue.current


def test_a_paused_run_stays_stopped_and_another_corpus_keeps_its_queue(state, long_run, restart, qtbot):
    state.training_queue.set_paused(True)
    waiting = state.train("ngram")
    state.open_text("a b c", "other")
    qtbot.waitUntil(lambda: state.corpus.name == "other", timeout=PATIENCE_MS)
    again = restart().state
    qtbot.waitUntil(lambda: not again.training_queue.current, timeout=PATIENCE_MS)
    again.switch_corpus(waiting.corpus_id)
    qtbot.waitUntil(lambda: len(again.ready_runs()) == 2, timeout=PATIENCE_MS)
    assert again.runs[0].can_train_further and again.runs[1].id == waiting.id


def test_a_waiting_copy_keeps_the_weights_that_it_starts_from(state, add_run, restart):
    finished = add_run("cbow")
    state.train("skipgram", KINDS["skipgram"].settings_class(epochs=10_000, threads=1))
    copy = state.train_further(finished)
    [waiting] = restart().state.training_queue.waiting
    assert waiting.id == copy.id and (waiting.model.vectors == finished.model.vectors).all()


def test_a_model_opened_from_elsewhere_outlasts_its_file(state, add_run, settle, tmp_path, monkeypatch):
    monkeypatch.setattr("wordlab.storage.array_file._MAPPED_FROM", 0)
    original, path = add_run("cbow").model, tmp_path / "mine.wordlab"
    save_model(original, path)
    model_files.open_model(state, path)
    settle()
    with path.open("r+b") as file:
        file.write(bytes(path.stat().st_size))
    assert (state.runs[-1].model.vectors == original.vectors).all()


def test_a_damaged_queue_is_passed_over(state, open_text, restart, start_app, qtbot):
    open_text()
    state.last_queue = [7, {}, {"corpus": "gone", "kind": "ngram"}]
    app = restart()
    assert not app.state.runs and not app.window.banner.messages


@pytest.mark.parametrize("name", ["type", "lesson", "compare"])
def test_undo_outlasts_changes_of_theme_and_language(add_run, restart, qtbot, collector, name):
    def editor():
        tab = app.window.show_tab(name)
        qtbot.waitUntil(lambda: tab.content is not None, timeout=PATIENCE_MS)
        if name == "compare":
            tab.switch.set_value("sentences")
            tab.switch.changed.emit("sentences")
            qtbot.waitUntil(lambda: "sentences" in tab.pages, timeout=PATIENCE_MS)
            return tab.pages["sentences"].editor
        return tab.form.editor if name == "lesson" else tab.editor

    add_run("ngram")
    app = restart(name)
    first = editor().toPlainText()
    editor().appendPlainText("one")
    second = editor().toPlainText()
    editor().selectAll()
    QTest.keyClick(editor(), Qt.Key.Key_Delete)
    for key, value, away in [
        ("theme", "dark", False),
        ("language", "zh_CN", True),
        ("theme", "light", False),
    ]:
        if away:
            app.window.show_tab("corpus")
        app.state.preferences.set(key, value)
        app.rebuild()
        collector.collect()
        assert away or editor().toPlainText() == ""
    QTest.keyClick(editor(), Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert editor().toPlainText() == second
    app.rebuild()
    editor().undo()
    assert editor().toPlainText() == first
    editor().redo()
    assert editor().toPlainText() == second and not app.window.banner.messages
