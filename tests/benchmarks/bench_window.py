"""The window: starting, staying smooth while it trains, reopening, closing, and being killed.

Each figure comes from a process of its own that plays a scene of window_driver.py. It draws offscreen, at
1280x690, unless QT_QPA_PLATFORM says otherwise. A pause is the longest gap between ticks of a 5 ms timer.
"""

import os
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.harness import Row, at_most, run, wordlab
from tests.engine.storage.killed_writer import check_nothing_is_lost, kill_a_writer

DRIVER = "tests.benchmarks.window_driver"


def play(scene, home, *arguments, **environment):
    environment = {**os.environ, "BENCH_BEGAN": str(time.time()), **environment}
    return run(sys.executable, "-m", DRIVER, scene, home, *arguments, env=environment).json()


def wiki_workspace(bench):
    home = bench.scratch / "window-wiki"
    if not home.exists():
        play("open_text", home, bench.text("wiki-en.txt"))
    return home


def bench_first_start(bench):
    """From starting the process, with no workspace and no compiled kernel."""
    for name, locale in (("English", "en_GB"), ("Chinese", "zh_CN")):
        with tempfile.TemporaryDirectory(dir=bench.scratch) as home:
            first = play("start", home, NUMBA_CACHE_DIR=f"{home}/kernels", LANGUAGE=locale)
        yield at_most(f"Very first start, {name}: first suggestion", first["suggestion"], 15)
        yield Row(f"Very first start, {name}: longest pause", f"{first['pause']:.0f} ms")


def bench_start(bench):
    """The median of three starts, on a workspace that holds the sample and its n-gram."""
    with tempfile.TemporaryDirectory(dir=bench.scratch) as home:
        starts = [play("start", home) for _ in range(4)][1:]
    yield at_most("Start: window painted", statistics.median(start["window"] for start in starts), 1.5)
    yield Row(
        "Start: first suggestion", f"{statistics.median(start['suggestion'] for start in starts):.2f} s"
    )
    yield at_most("wordlab --help", wordlab("--help").seconds, 0.3)


def bench_train_all_en(bench):
    yield from _train_all(bench, "sample:en", "monday")


def bench_train_all_zh(bench):
    yield from _train_all(bench, "sample:zh", "咖啡")


def _train_all(bench, sample, word):
    """All six models, with the kernels compiled, while someone types and pans the map."""
    with tempfile.TemporaryDirectory(dir=bench.scratch) as home:
        measured = play("train_all", home, sample, word)
    yield at_most(f"Train all on {sample}", measured["seconds"], 60)
    yield at_most("Longest pause meanwhile", measured["pause"], 100, "ms")
    for name, near in measured["neighbours"].items():
        yield Row(f"Nearest to {word} in {name}", ", ".join(near))


def bench_live_views(bench):
    """CBOW HS on wiki-en with minimum count 1, against the same run with no live view."""
    measured = play("live_views", wiki_workspace(bench))
    alone = measured.pop("corpus")["seconds"]
    for tab, each in measured.items():
        kept = alone / each["seconds"]
        yield Row(
            f"Training speed with {tab.capitalize()} open", f"{kept:.0%}", target="85%", met=kept >= 0.85
        )
        yield at_most("Longest pause meanwhile", each["pause"], 100, "ms")


def bench_reopen(bench):
    """From choosing the corpus in the sidebar to its being open, every check included."""
    yield at_most("Reopen wiki-en", play("reopen", wiki_workspace(bench))["seconds"], 0.3)


def bench_close(bench):
    """From closing the window to the end of the process, a checkpoint included."""
    with tempfile.TemporaryDirectory(dir=bench.scratch) as home:
        play("open_text", home, bench.text("wiki-en.txt"))
        closed = play("close_in_mid_training", home)["closed"]
        yield Row("Close while Skip-gram trains on wiki-en", f"{time.time() - closed:.2f} s")


def bench_kills(bench):
    """Kill the window as it trains and saves. After each kill, load every file of the workspace."""
    chance, saved, kills = random.Random(0), set(), 50
    with tempfile.TemporaryDirectory(dir=bench.scratch) as home:
        for _ in range(kills):
            saved |= kill_a_writer(home, chance.uniform(0, 0.4), (DRIVER, "train_until_killed"))
            check_nothing_is_lost(Path(home), saved)
    name = f"Models still whole after the window was killed {kills} times"
    yield Row(name, f"all {len(saved)}", target="all", met=True)
