import os
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction

from wordlab_gui.app import application, language, startup_errors, theme
from wordlab_gui.state.state import State

PATIENCE_MS = 180_000
ROOT = Path(__file__).parents[2]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can lack a display or a library")


@pytest.fixture
def returning_user(state, open_text):
    open_text()
    state.preferences.set("welcomed", True)
    state.preferences.flush()


def python(*arguments, **environment):
    inherited = {
        k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    }
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, cwd=ROOT, env=inherited | environment, capture_output=True, text=True, timeout=180
    )


@pytest.mark.parametrize(("system", "sample"), [("en", "sample:en"), ("zh_CN", "sample:zh")])
def test_the_first_launch_trains_an_ngram_on_the_systems_sample(
    start_app, qtbot, monkeypatch, system, sample
):
    monkeypatch.setattr(language, "system_language", lambda: system)
    monkeypatch.setattr(State, "open_corpus", lambda state, sources: state.open_text("a b c", sources[0]))
    for _ in range(2):  # the second finds it, and trains nothing more
        started = start_app()
        state = started.state
        qtbot.waitUntil(partial(has_a_model, state), timeout=PATIENCE_MS)
        assert (state.corpus.name, [run.kind for run in state.runs]) == (sample, ["ngram"])
        assert started.window.tab_name == "type"


def has_a_model(state):
    return bool(state.ready_runs())


def test_a_change_of_theme_keeps_what_was_typed_and_the_layout_is_remembered(
    returning_user, start_app, qtbot
):
    started = start_app("train")
    qtbot.waitUntil(lambda: started.window.show_tab("train").content is not None, timeout=PATIENCE_MS)
    started.window.show_tab("train").new_run.form.fields["order"].setText("six")
    started.window.panel_toggles[1].toggle()
    started.state.preferences.set("theme", "dark")
    frame = started.window.winId()
    started.window.look_changed.emit()
    qtbot.waitUntil(lambda: theme.colours().dark)
    assert started.window.winId() == frame
    shortcuts = [action.shortcut().toString() for action in started.window.findChildren(QAction)]
    assert shortcuts.count("Ctrl+O") == shortcuts.count("Ctrl+B") == 1
    assert started.window.show_tab("train").new_run.form.fields["order"].text() == "six"
    window = start_app().window
    assert (window.tab_name, window.inspector.isVisible(), theme.colours().dark) == ("train", False, True)


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_is_shown_and_logged(returning_user, start_app, qtbot):
    started = start_app("train")
    QTimer.singleShot(0, lambda: 1 / 0)
    qtbot.waitUntil(started.window.banner.isVisible)
    assert "ZeroDivisionError" in started.window.banner.text.text()
    assert "Traceback" in (started.state.folder / "wordlab.log").read_text()


def test_chinese_without_a_font_gets_advice(returning_user, start_app, qtbot, monkeypatch):
    monkeypatch.setattr(application, "_has_chinese_font", lambda: False)
    started = start_app("train")
    qtbot.waitUntil(lambda: started.state.corpus is not None, timeout=PATIENCE_MS)
    started.state.open_text("我 喜欢 足球", "zh")
    qtbot.waitUntil(lambda: "Chinese font" in started.window.banner.text.text(), timeout=PATIENCE_MS)


@linux_only
def test_without_a_display_it_says_what_to_do():
    done = python("main.py")
    assert done.returncode == 1 and "no display" in done.stderr and done.stderr.count("\n") == 1


def test_where_qt_would_abort_it_says_why():
    done = python("main.py", QT_QPA_PLATFORM="nonesuch")
    assert done.returncode == 1 and "cannot open its window" in done.stderr and done.stderr.count("\n") == 1


@linux_only
def test_a_missing_library_is_named_with_its_package(monkeypatch):
    monkeypatch.setattr(startup_errors, "_loads", lambda library: "cursor" not in library)
    assert startup_errors.cannot_start("it failed").endswith("sudo apt install libxcb-cursor0")


def test_the_window_opens_without_the_slow_imports():
    program = """
import os, sys
from wordlab_gui.app.launch import start_qt
application = start_qt()
from wordlab_gui.app.application import Application
app = Application()
print(*{"numba", "pyqtgraph", "scipy", "rjieba", "pypinyin"} & set(sys.modules), end="", flush=True)
os._exit(0)
"""
    done = python("-c", program, QT_QPA_PLATFORM="offscreen")
    assert (done.returncode, done.stdout) == (0, "")


def test_quitting_does_not_wait_for_work_that_cannot_be_cancelled(returning_user):
    program = """
import sys, time
from PySide6.QtWidgets import QApplication
from wordlab.runtime.threads import map_in_threads
from wordlab_gui.app import launch, warm_up
from wordlab_gui.state import tasks
def quit_while_stuck(self):
    tasks.start_job(lambda job: map_in_threads(time.sleep, [1000, 1000]))
    QApplication.quit()
warm_up.WarmUp.start = quit_while_stuck
sys.exit(launch.run_window())
"""
    done = python("-c", program, QT_QPA_PLATFORM="offscreen")
    assert done.returncode == 0 and "Traceback" not in done.stderr


@pytest.mark.parametrize("broken", ["library.Library.__init__", "window.Window._build_frame"])
def test_a_failure_before_the_window_exists_is_shown_and_logged(state, broken):
    program = f"""
import sys
from PySide6.QtWidgets import QMessageBox
from wordlab_gui.app import launch
from wordlab_gui.shell import window
from wordlab_gui.state import library
{broken} = lambda *arguments: 1 / 0
QMessageBox.exec = lambda box: print(box.text(), flush=True)
sys.exit(launch.run_window())
"""
    done = python("-c", program, QT_QPA_PLATFORM="offscreen")
    assert done.returncode == 1 and "ZeroDivisionError" in done.stderr
    assert "ZeroDivisionError" in done.stdout and "wordlab.log" in done.stdout
    assert (state.folder / "wordlab.log").read_text().count("Traceback") == 1


def test_a_problem_from_before_the_window_exists_is_shown_in_it(returning_user, start_app, monkeypatch):
    monkeypatch.setattr(
        application.Application, "_apply_appearance", lambda self: self.state.report_error("Too soon.")
    )
    assert start_app("train").window.banner.messages == ["Too soon."]
