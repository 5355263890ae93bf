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


def start(session):
    """With an empty workspace, this is the first launch."""
    yield session.window.windowHandle().isExposed
    session.window.repaint()
    shown = time.time() - BEGAN
    pauses = Pauses()
    yield suggests(session.window)
    return {"window": shown, "suggestion": time.time() - BEGAN, "pause": max(pauses.gaps)}


def train_all(session, sample, word):
    """Type ten keys a second throughout."""
    from PySide6.QtTest import QTest

    from engine.analysis.vectors.neighbours import neighbours
    from engine.models.base import EmbeddingModel

    state = session.state
    yield idle(state)
    state.open_corpus([sample])
    yield idle(state)
    for run in state.runs:
        state.delete(run)
    began, pauses = time.perf_counter(), Pauses()
    state.train_all()
    yield suggests(session.window)
    keys = cycle("i would like to go home. " if sample == "sample:en" else "woxihuan kanzuqiu ")
    while not idle(state)():
        QTest.keyClick(session.window.show_tab("type").editor, next(keys))
        yield 0.1
    seconds = time.perf_counter() - began
    near = {r.name: [n.form for n in neighbours(r.model, word, 4)] for r in state.ready_runs(EmbeddingModel)}
    return {"seconds": seconds, "pause": max(pauses.gaps), "neighbours": near}


def open_text(session, path):
    from engine.corpus.settings import TokeniserSettings

    session.state.preferences.set("welcomed", True)
    session.state.open_corpus([path], TokeniserSettings(tokens="spaces"))
    yield idle(session.state)


def live_views(session):
    """Seconds to train one model while each tab is open. Corpus has no live view: its better run counts."""
    from engine.models.kinds import KINDS

    state, measured = session.state, {}
    yield idle(state)
    for tab in ("corpus", "train", "embeddings", "tree", "corpus"):
        page = session.window.show_tab(tab)
        if tab == "tree":
            page.mode.set_value("model")
            page.context.setText("the capital of")
        yield 1.5
        pauses = Pauses()
        run = state.train("cbow", KINDS["cbow"].settings_class(loss="hs", min_count=1, dim=100, epochs=3))
        yield idle(state)
        seconds = min(run.record.seconds, measured.get(tab, {}).get("seconds", float("inf")))
        measured[tab] = {"seconds": seconds, "pause": max(pauses.gaps)}
        state.delete(run)
    return measured


def reopen(session):
    state = session.state
    yield idle(state)
    corpus_id = state.corpus_id
    state.open_text("a b c", "other")
    yield idle(state)
    began = time.perf_counter()
    state.switch_corpus(corpus_id)
    yield lambda: state.corpus_id == corpus_id
    return {"seconds": time.perf_counter() - began}


def close_in_mid_training(session):
    state = session.state
    yield idle(state)
    run = state.train("skipgram")
    yield lambda: len(run.record.losses) > 3
    return {"closed": time.time()}


def train_until_killed(session):
    """Short runs, checkpointed as often as can be. Prints each run's ids once it is safe."""
    from engine.models.kinds import KINDS
    from gui import trainer
    from tests.support import topic_text

    trainer.CHECKPOINT_SECONDS, state = 0, session.state
    state.preferences.set("welcomed", True)
    state.open_text(topic_text(3000), "topics")
    yield lambda: not state.opening.running
    while True:
        run = state.train("cbow", KINDS["cbow"].settings_class(dim=2048, epochs=10, sample=0), "kept")
        yield lambda run=run: not run.active and not run.unsaved
        print(state.corpus_id, run.id, flush=True)


def play():
    from PySide6.QtCore import QTimer

    from gui import launch, session, warm_up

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

    class PlayedSession(session.Session):
        def __init__(self, tab):
            super().__init__(tab)
            self.window.resize(1280, 690)
            QTimer.singleShot(0, lambda: step(self, globals()[SCENE](self, *ARGUMENTS), lambda: True))

    session.Session = PlayedSession
    if "NUMBA_CACHE_DIR" not in os.environ:
        warm_up.WarmUp.start = lambda self: None  # a new workspace, but the kernels are compiled already
    return launch.run_window()


sys.exit(play())
