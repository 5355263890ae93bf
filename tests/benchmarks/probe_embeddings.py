"""The measurements of bench_embeddings.py and bench_map.py, each in a fresh process: PROBE ARGUMENT..."""

import json
import os
import sys
import tempfile
from itertools import pairwise
from pathlib import Path
from statistics import median
from time import perf_counter

from wordlab.corpus.settings import TokeniserSettings
from wordlab.models.kinds import KINDS
from wordlab.runtime.jobs import Job
from wordlab.storage.model_file import load_model
from wordlab_gui.state.tasks import running_jobs


def timed(work, *arguments):
    began = perf_counter()
    work(*arguments)
    return perf_counter() - began


def probe_neighbours(path):
    from wordlab.analysis.vectors.neighbours import neighbours

    model = load_model(Path(path))
    return median(timed(neighbours, model, word) for word in model.vocabulary.words[3:200_003:1000])


def probe_scores(path, analogies, pairs, limit):
    model, began = load_model(Path(path)), perf_counter()
    from wordlab.analysis.vectors.analogies import score_analogies
    from wordlab.analysis.vectors.similarity import score_similarity

    accuracy = score_analogies(model, Path(analogies), Job(), int(limit)).accuracy
    return perf_counter() - began, accuracy, score_similarity(model, Path(pairs), int(limit)).spearman


def probe_load(path):
    from wordlab.storage.formats.exchange import import_model

    return timed(import_model, Path(path), TokeniserSettings(), Job())


def probe_map(path):
    state, window = open_window()
    state.add_model(load_model(Path(path)))
    wait_until(lambda: not running_jobs())  # the model is being saved
    began = perf_counter()
    figure = window.show_tab("embeddings").views["map"].figure
    wait_until(lambda: not figure.message)
    figures = {"first": perf_counter() - began, "pause": wait_until(lambda: figure.map.kept is not None)}
    figures |= {"ends": perf_counter() - began, "kept": figure.map.kept, "frame": frame_time(figure)}
    state.close()
    return figures


def probe_live(text, min_count, epochs):
    state, window = open_window()
    state.open_corpus([text], TokeniserSettings(tokens="spaces"))
    wait_until(lambda: state.corpus)
    settings = KINDS["cbow"].settings_class(min_count=int(min_count), dim=100, epochs=int(epochs))
    seconds, pauses = {"hidden": [], "shown": []}, []
    maps = []  # one for each that the last run drew
    for case in ("hidden", "shown") * 2:
        run = state.train("cbow", settings)
        tab = window.show_tab("embeddings" if case == "shown" else "compare")
        if case == "shown":
            wait_until(lambda tab=tab, run=run: tab.content and run in tab.picker.runs)
            tab.picker.choose(run)
            maps = []
            tab.kept["map"].moved.connect(lambda maps=maps, run=run: run.active and maps.append(run))
        pause = wait_until(lambda run=run: not run.active)
        pauses += [pause] * (case == "shown")
        seconds[case].append(run.log.seconds)
        window.show_tab("compare")
        if case == "shown":
            tab.kept["map"].forget()  # or the finished model's whole map would slow the next run
        wait_until(lambda: not running_jobs())  # the model is being saved
    state.close()
    return {case: min(times) for case, times in seconds.items()} | {"pause": max(pauses), "maps": len(maps)}


def open_window():
    from PySide6.QtWidgets import QApplication

    from wordlab_gui.app import theme
    from wordlab_gui.app.gc_policy import share_the_interpreter
    from wordlab_gui.shell.window import Window
    from wordlab_gui.state.state import State

    share_the_interpreter(QApplication([]))  # as the program does
    theme.apply("light")
    state = State()
    window = Window(state, "compare")
    window.resize(1280, 720)
    window.show()
    QApplication.processEvents()
    return state, window


def wait_until(condition):
    """Run the event loop. Returns the longest gap between the ticks of a 5 ms timer."""
    from PySide6.QtCore import QEventLoop, QTimer

    loop, timer, ticks = QEventLoop(), QTimer(interval=5), [perf_counter()]
    timer.timeout.connect(lambda: (ticks.append(perf_counter()), condition() and loop.quit()))
    timer.start()
    loop.exec()
    timer.stop()
    return max(later - earlier for earlier, later in pairwise(ticks))


def frame_time(figure):
    """The median time to paint, in the slowest of three moves."""
    wait_until(lambda: not figure.gliding)

    def frame(factor, across):
        figure.pan(across, 0)
        figure.zoom(factor)
        return timed(figure.repaint)

    return max(median(frame(*move) for _ in range(20)) for move in ((1, 2), (1.1, 0), (1 / 1.1, 0)))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(QT_QPA_PLATFORM="offscreen", WORDLAB_HOME=home)
        print(json.dumps(globals()[f"probe_{sys.argv[1]}"](*sys.argv[2:])))
