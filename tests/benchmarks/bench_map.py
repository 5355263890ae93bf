"""The map beside openTSNE and umap-learn at their defaults, on 2 threads; and the map in the window.

The vectors are Skip-gram NS at 100 dimensions with minimum count 1. Each size is a part of its own, such as
map.5000. Each time is the median of three runs, and a peer's run takes up to minutes.
"""

import sys
from functools import partial
from importlib.util import find_spec
from operator import itemgetter

from tests.benchmarks.harness import Row, at_most, median_runs, run, sooner, wordlab

TEXTS = {"wiki-en": ("--tokens", "spaces"), "zh-reviews": ()}
PEERS = {"opentsne": "openTSNE", "umap": "umap"}


def bench_5000(bench):
    yield from _beside_peers(bench, 5000)


def bench_20000(bench):
    yield from _beside_peers(bench, 20_000)


def bench_72000(bench):
    yield from _beside_peers(bench, 72_000)


def bench_whole(bench):
    """All 234,000 words of wiki-en in a 1280x720 window, painted in software, from showing the tab."""
    wordlab("map", _model(bench, "wiki-en"), "--words", 7000, "-o", bench.scratch / "map.csv")  # compiles
    process = _in_window("map", _model(bench, "wiki-en"))
    figures = process.json()
    yield at_most("234k words: first frame", figures["first"], 1)
    yield at_most("234k words: settled, named and saved", figures["ends"], 30)
    yield at_most("234k words: peak memory of the window", process.peak_mb, 1000, "MB")
    yield at_most("Longest pause of the window meanwhile", 1000 * figures["pause"], 100, "ms")
    yield at_most("Frame while panning and zooming", 1000 * figures["frame"], 1000 / 30, "ms")
    yield Row("234k words: neighbours kept", f"{figures['kept']:.3f}")


def bench_live(bench):
    """CBOW in the window, with the map showing and with it hidden: the best of two each.

    A large model's snapshots are slow to copy, and a small model's come more often.
    """
    for name, min_count, epochs in (("wiki-en.txt", 1, 4), ("en-everyday/train.txt", 2, 80)):
        figures = _in_window("live", bench.text(name), min_count, epochs).json()
        kept = figures["hidden"] / figures["shown"]
        yield Row(f"Training speed under a live map, {name}", f"{kept:.0%}", target="85%", met=kept >= 0.85)
        yield Row("Maps drawn for each second of training", f"{figures['maps'] / figures['shown']:.1f}")
        yield at_most("Longest pause of the window meanwhile", 1000 * figures["pause"], 100, "ms")


def _beside_peers(bench, words):
    """Times run from unit vectors to points, the search for neighbours included, and compiling left out."""
    for text in TEXTS:
        works = (partial(_layout, bench, method, text, words) for method in ("ours", *PEERS))
        ours, tsne, umap = median_runs(*works, seconds=itemgetter("seconds"))
        name = f"{text}, {words:,} words"
        yield sooner(name, ours["seconds"], tsne and tsne["seconds"], 12, "openTSNE")
        if tsne:
            kept, least = ours["kept"], tsne["kept"] - 0.01
            yield Row(
                "Neighbours kept", f"{kept:.3f}", f"{tsne['kept']:.3f}", None, f"{least:.3f}", kept >= least
            )
        if umap:
            theirs = f"umap-learn {umap['seconds']:.3g} s, {umap['kept']:.3f}"
            mine = f"{ours['seconds']:.3g} s, {ours['kept']:.3f}"
            yield Row("Time and neighbours kept", mine, theirs, umap["seconds"] / ours["seconds"])


def _layout(bench, method, text, words):
    if method in PEERS and not find_spec(PEERS[method]):
        return None
    return run(sys.executable, "-m", "tests.benchmarks.probe_map", method, _model(bench, text), words).json()


def _in_window(*arguments):
    return run(sys.executable, "-m", "tests.benchmarks.probe_embeddings", *arguments)


def _model(bench, text):
    path = bench.scratch / f"{text}-skipgram.wordlab"
    if not path.exists():
        settings = (*TEXTS[text], "--min-count", 1, "--dim", 100)
        wordlab("train", "skipgram", bench.text(f"{text}.txt"), *settings, "-o", path)
    return path
