"""Scenes played in the real window, started as main.py starts it: python -m ... SCENE WORKSPACE [TEXT].

A scene is a generator. It yields a condition to wait for, or seconds to wait, while the event loop runs, and
returns its measurements, which are printed as JSON.
"""

import json
import os
import sys
import time
from itertools import cycle

SCENE, HOME, *ARGUMENTS = sys.argv[1:]
BEGAN = float(os.environ.get("BENCH_BEGAN", time.time()))
os.environ["WORDLAB_HOME"] = HOME
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")


class Pauses:
    """The gaps between the ticks of a 5 ms timer."""

    def __init__(self):
        from PySide6.QtCore import Qt, QTimer

        self.gaps, self._last = [], time.perf_counter()
        self._timer = QTimer(interval=5, timerType=Qt.PreciseTimer, timeout=self._tick)
        self._timer.start()

    def _tick(self):
        last, self._last = self._last, time.perf_counter()
        self.gaps.append(1000 * (self._last - last))


def idle(state):
    return lambda: state.corpus and not state.opening.running and state.ready_runs() == state.runs


def suggests(window):
    tab = window.show_tab("type")
    return lambda: tab.content and tab.editor.bar.isVisible()


def start(application):
    """With an empty workspace, this is the first launch."""
    yield application.window.windowHandle().isExposed
    application.window.repaint()
    shown = time.time() - BEGAN
    pauses = Pauses()
    yield suggests(application.window)
    return {"window": shown, "suggestion": time.time() - BEGAN, "pause": max(pauses.gaps)}


def train_all(application, sample, word):
    """Throughout, by turns: type ten keys a second for two seconds, and pan the map for as long."""
    from PySide6.QtCore import Qt
    from PySide6.QtTest import QTest

    from wordlab.analysis.vectors.neighbours import neighbours
    from wordlab.models.base import EmbeddingModel
    from wordlab_gui.tabs.base import TABS

    state = application.state
    yield idle(state)
    state.open_corpus([sample])
    yield idle(state)
    for run in state.runs:
        state.delete(run)
    began, pauses = time.perf_counter(), Pauses()
    state.train_all()
    yield suggests(application.window)
    keys = cycle("i would like to go home. " if sample == "sample:en" else "woxihuan kanzuqiu ")
    arrows, turns = cycle([Qt.Key_Left, Qt.Key_Right]), cycle(["type"] * 20 + ["embeddings"] * 20)
    while not idle(state)():
        application.window.pages.setCurrentIndex(list(TABS).index(name := next(turns)))
        yield 0.1
        tab = application.window.show_tab(name)
        if name == "type":
            QTest.keyClick(tab.editor, next(keys))
        elif tab.content:
            QTest.keyClick(tab.show_view("map").figure, next(arrows))
    seconds = time.perf_counter() - began
    near = {r.name: [n.form for n in neighbours(r.model, word, 4)] for r in state.ready_runs(EmbeddingModel)}
    return {"seconds": seconds, "pause": max(pauses.gaps), "neighbours": near}


def open_text(application, path):
    from wordlab.corpus.settings import TokeniserSettings

    application.state.preferences.set("welcomed", True)
    application.state.open_corpus([path], TokeniserSettings(tokens="spaces"))
    yield idle(application.state)


def open_with_model(application, text, model):
    state = application.state
    state.preferences.set("welcomed", True)
    state.open_corpus([text])
    yield idle(state)
    application.window.open_paths([model])
    yield from until(lambda: state.runs and settled(application))


def live_views(application):
    """Seconds to train one model while each tab is open. Corpus has no live view: its better run counts."""
    from wordlab.models.kinds import KINDS

    state, measured = application.state, {}
    yield idle(state)
    for tab in ("corpus", "train", "embeddings", "tree", "corpus"):
        page = application.window.show_tab(tab)
        if tab == "tree":
            page.mode.set_value("model")
            page.context.setText("the capital of")
        yield 1.5
        pauses = Pauses()
        run = state.train("cbow", KINDS["cbow"].settings_class(loss="hs", min_count=1, dim=100, epochs=3))
        yield idle(state)
        seconds = min(run.log.seconds, measured.get(tab, {}).get("seconds", float("inf")))
        measured[tab] = {"seconds": seconds, "pause": max(pauses.gaps)}
        state.delete(run)
    return measured


def actions(application, script, *arguments):
    """The seconds and the longest pause of each action of a function in window_actions.py."""
    from tests.benchmarks import window_actions

    errors, measured = [], {}
    application.state.error_reported.connect(errors.append)
    application.state.preferences.set("welcomed", True)
    yield 1.2  # the other tabs are imported a second after the start
    yield from until(lambda: application.state.corpus and settled(application))
    pauses, began = Pauses(), time.perf_counter()
    for action in getattr(window_actions, script)(application, *arguments):
        name, done = (action, lambda: settled(application)) if isinstance(action, str) else action
        yield from until(done)
        assert not errors, (name, errors)
        figures = time.perf_counter() - began, max(pauses.gaps, default=0)
        measured[name] = list(map(max, figures, measured.get(name, figures)))
        pauses.gaps, began = [], time.perf_counter()
    return measured


def until(condition):
    """It must still hold a turn of the event loop later, by when the result has been painted."""
    yield condition
    yield condition


def settled(application):
    """Whether nothing is running, waiting to be delivered, or about to begin after a pause in typing."""
    from PySide6.QtCore import QTimer

    from wordlab_gui.state.tasks import Task, running_jobs

    if running_jobs() or any(run.active for run in application.state.runs):
        return False
    timers = [timer for timer in application.window.findChildren(QTimer) if timer.isSingleShot()]
    tasks = application.state.findChildren(Task) + application.window.findChildren(Task)
    return not any(task.running for task in tasks) and not any(
        0 <= t.remainingTime() <= t.interval() < 1000 for t in timers
    )


def reopen(application):
    state = application.state
    yield idle(state)
    corpus_id = state.corpus_id
    state.open_text("a b c", "other")
    yield idle(state)
    began = time.perf_counter()
    state.switch_corpus(corpus_id)
    yield lambda: state.corpus_id == corpus_id
    return {"seconds": time.perf_counter() - began}


def close_in_mid_training(application):
    state = application.state
    yield idle(state)
    run = state.train("skipgram")
    yield lambda: len(run.log.losses) > 3
    return {"closed": time.time()}


def train_until_killed(application):
    """Short runs, checkpointed as often as can be. Prints each run's ids once it is safe."""
    from tests.support import topic_text
    from wordlab.models.kinds import KINDS
    from wordlab_gui.state import training_queue

    training_queue.CHECKPOINT_SECONDS, state = 0, application.state
    state.preferences.set("welcomed", True)
    state.open_text(topic_text(3000), "topics")
    yield lambda: not state.opening.running
    while True:
        run = state.train("cbow", KINDS["cbow"].settings_class(dim=2048, epochs=10, sample=0), "kept")
        yield lambda run=run: not run.active and not run.unsaved
        print(state.corpus_id, run.id, flush=True)


def play():
    from PySide6.QtCore import QTimer

    from wordlab_gui.app import application, launch, warm_up

    def step(started, scene, ready):
        try:
            if ready():
                wanted, now = next(scene), time.perf_counter()
                ready = wanted if callable(wanted) else lambda: time.perf_counter() > now + wanted
            QTimer.singleShot(5, lambda: step(started, scene, ready))
        except StopIteration as end:
            print(json.dumps(end.value), flush=True)
            started.window.close()
        except BaseException:
            sys.__excepthook__(*sys.exc_info())
            os._exit(1)

    class ScriptedApplication(application.Application):
        def __init__(self, *arguments):
            super().__init__(*arguments)
            self.window.resize(1280, 690)
            QTimer.singleShot(0, lambda: step(self, globals()[SCENE](self, *ARGUMENTS), lambda: True))

    application.Application = ScriptedApplication
    if "NUMBA_CACHE_DIR" not in os.environ:
        warm_up.WarmUp.start = lambda self: None  # a new workspace, but the kernels are compiled already
    return launch.run_window()


sys.exit(play())
