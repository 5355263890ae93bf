"""The Tree tab on wiki-en with minimum count 1, in the real window, drawn offscreen with no GPU."""

import json
import os
import sys
import time

import numpy as np

from tests.benchmarks.harness import Row, run

TARGET_SECONDS, TARGET_FRAMES = 1, 30


def bench_view(bench):
    """A fresh process opens the text, then the tab. A first run, not counted, compiles the kernels."""
    for attempt in range(2):
        home = bench.scratch / f"tree-{attempt}"
        environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "WORDLAB_HOME": str(home)}
        found = run(sys.executable, "-m", __name__, bench.text("wiki-en.txt"), env=environment).json()
    reopened = run(sys.executable, "-m", __name__, env=environment).json()
    for name, seconds in [
        (f"From opening the tab to the tree of {found['words']:,} words", found["appears"]),
        ("The same just after a restart, with numba not yet imported", reopened["appears"]),
    ]:
        yield Row(name, f"{seconds:.2f} s", target=f"{TARGET_SECONDS} s", met=seconds <= TARGET_SECONDS)
    for name, frames in found["frames"].items():
        usual, slow = 1 / np.percentile(frames, [50, 99])
        rates = f"{usual:.0f} frames/s; slowest 1%: {slow:.0f}"
        yield Row(name, rates, target=f"{TARGET_FRAMES} frames/s", met=bool(slow >= TARGET_FRAMES))
    yield Row("From a new context to its probabilities, drawn", f"{1000 * found['context']:.0f} ms")


def _frames(view, words):
    """Seconds for each frame of: zoom in on a word, pan two views' widths, zoom out. Its path is lit."""
    camera, layout, seconds = view.camera, view.scene.layout, []
    for word in words:
        view.light(word)
        node = layout.tree.node_of(view.scene.leaf_of(word))
        centre, spans = layout.centre(node), np.geomspace(1, 5 * layout.widths[node], 30)
        route = [(centre, span) for span in spans]
        route += [(centre + views * spans[20], spans[20]) for views in np.linspace(0, 2, 20)]
        for stop in [*route, *route[29::-1]]:
            began = time.perf_counter()
            camera.jump(camera.centred(*stop))
            view.repaint()
            seconds.append(time.perf_counter() - began)
    return seconds


def _measure(text=None):
    """With no text, it reopens the workspace and times only the tree's appearance."""
    from PySide6.QtWidgets import QApplication

    from wordlab.corpus.settings import TokeniserSettings
    from wordlab.models.kinds import KINDS
    from wordlab_gui.app import theme
    from wordlab_gui.shell.window import Window
    from wordlab_gui.state.state import State
    from wordlab_gui.state.tasks import running_jobs

    def until(done):
        while not done():
            application.processEvents()
            time.sleep(0.001)

    application = QApplication([])
    theme.apply("light")
    state = State()
    state.error_reported.connect(sys.exit)
    window = Window(state, "train")
    window.resize(1280, 720)
    window.show()
    if text:
        state.open_corpus([text], TokeniserSettings(tokens="spaces"))
    else:
        state.restore()
    until(lambda: state.corpus)

    began = time.perf_counter()
    tab = window.show_tab("tree")
    until(lambda: tab.content and tab.view.scene and tab.view.sketch)
    found = {"appears": time.perf_counter() - began, "words": tab.view.scene.lengths.words}
    if not text:
        state.close()
        return found
    until(lambda: not running_jobs())
    words = [tab.view.scene.word(rank) for rank in (50, 2_000, 30_000, 150_000)]
    found["frames"] = {"Pan and zoom": _frames(tab.view, words)}

    model = state.train("cbow", KINDS["cbow"].settings_class(loss="hs", min_count=1, dim=100, epochs=1))
    until(lambda: not model.active and not running_jobs())
    tab.mode.set_value("model")
    for context in ("the of", "united of america"):
        before, began = tab.view.scene.prediction, time.perf_counter()
        tab.context.setText(context)
        until(lambda before=before: tab.view.scene.prediction is not before)
        tab.view.repaint()
        found["context"] = time.perf_counter() - began
    words = [tab.view.scene.word(rank) for rank in (50, 2_000, 30_000, 150_000)]
    found["frames"]["Pan and zoom with a model's probabilities"] = _frames(tab.view, words)
    state.close()
    return found


if __name__ == "__main__":
    print(json.dumps(_measure(*sys.argv[1:])))
