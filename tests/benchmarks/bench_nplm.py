"""The NPLM on the Penn Treebank, on 2 threads. valid.txt steers training, and test.txt is scored exactly.

The peer is peer_torch.py. PyTorch is not a declared dependency: install it to get the ratios.
With WORDLAB_RELEASED naming a checkout of Wordlab 0.1.0, times are compared with that too.
"""

import os
import sys
import time
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from types import SimpleNamespace
from typing import NamedTuple

import numpy as np

from tests.benchmarks.harness import Row, median_runs, run, sooner, wordlab
from wordlab.corpus.vocabulary import FIRST_WORD
from wordlab.storage.model_file import load_model

NO_PEER = "PyTorch is not installed"


class _Scored(NamedTuple):
    seconds: float  # from text to saved model
    perplexity: float  # on the test set


def _train(bench, name, *arguments):
    """The whole process, and the model's path."""
    path = bench.scratch / f"{name}.wordlab"
    return wordlab("train", "nplm", *arguments, "--threads", 2, "-o", path), path


def _compile_kernels(bench):
    arguments = bench.text("ptb/valid.txt"), "--tokens", "spaces", "--epochs", 1
    _train(bench, "nplm-warm-up", *arguments)
    _train_released(bench, *arguments)


def _train_released(bench, *arguments):
    """The whole process of 0.1.0, or None."""
    if root := os.environ.get("WORDLAB_RELEASED"):
        output = "--threads", 2, "-o", bench.scratch / "released.wordlab"
        return run(sys.executable, Path(root, "main.py"), "train", "nplm", *arguments, *output)
    return None


def _ptb(bench):
    return bench.text("ptb/train.txt"), "--valid", bench.text("ptb/valid.txt"), "--tokens", "spaces"


def _preset(bench, preset):
    _compile_kernels(bench)
    training, path = _train(bench, f"ptb-nplm-{preset}", *_ptb(bench), "--preset", preset)
    scores = wordlab("eval", path, "--text", bench.text("ptb/test.txt"), "--json").json()
    return _Scored(training.seconds, scores["perplexity"])


def _peer(*arguments):
    if find_spec("torch"):
        return SimpleNamespace(**run(sys.executable, "-m", "tests.benchmarks.peer_torch", *arguments).json())
    return None


def bench_quick(bench):
    seconds, perplexity = _preset(bench, "quick")
    yield Row("`quick`, test perplexity", f"{perplexity:.1f}", target="under 150", met=perplexity < 150)
    yield Row("`quick`, whole process", f"{seconds:.1f} s", target="at most 20 s", met=seconds <= 20)


def bench_balanced(bench):
    """Our whole process against the peer's training loop alone: the median of three rounds."""
    texts = bench.text("ptb/train.txt"), bench.text("ptb/test.txt")
    ours, released, peer = median_runs(
        lambda: _preset(bench, "balanced"),
        lambda: _train_released(bench, *_ptb(bench)),
        lambda: _peer("sampled", *texts),
    )
    seconds, perplexity = ours.seconds, ours.perplexity
    yield sooner("`balanced`, against 0.1.0", seconds, released and released.seconds, 1)
    yield Row(
        "`balanced`, test perplexity",
        f"{perplexity:.1f}",
        f"{peer.perplexity:.1f}" if peer else NO_PEER,
        target="at most 125",
        met=perplexity <= 125,
    )
    ratio = peer and peer.seconds / seconds
    peer_time = f"{peer.seconds:.1f} s" if peer else NO_PEER
    yield Row(
        "`balanced`, whole process", f"{seconds:.1f} s", peer_time, ratio, "2.5x", peer and ratio >= 2.5
    )


def bench_best(bench):
    """It leaves ptb-nplm-best.wordlab in the scratch folder, for the mixture's suite."""
    seconds, perplexity = _preset(bench, "best")
    published = "140.2 (published)"
    yield Row(
        "`best`, test perplexity", f"{perplexity:.1f}", published, None, "at most 110", perplexity <= 110
    )
    yield Row("`best`, whole process", f"{seconds:.0f} s", target="at most 600 s", met=seconds <= 600)


def bench_full(bench):
    """The textbook model, for an epoch of every third line. Our time includes set-up and the loss curve."""
    _compile_kernels(bench)
    text = bench.scratch / "ptb-third.txt"
    text.write_bytes(b"\n".join(bench.text("ptb/train.txt").read_bytes().splitlines()[::3]))
    shape = "--order", 5, "--dim", 100, "--hidden", 200, "--batch", 512, "--dropout", 0, "--min-count", 1
    _, path = _train(
        bench, "nplm-full", text, "--tokens", "spaces", "--softmax", "full", "--epochs", 1, *shape
    )
    model, peer = load_model(path), _peer("full", text)
    speed = model.vocabulary.counts.sum() / model.log.seconds
    peer_speed = peer and peer.tokens / peer.seconds
    yield Row(
        "Full softmax, tokens a second",
        f"{speed:,.0f}",
        f"{peer_speed:,.0f}" if peer else NO_PEER,
        peer and speed / peer_speed,
        "1.6x",
        peer and speed >= 1.6 * peer_speed,
    )


def bench_samples(bench):
    """Default settings with 5% held out, as Train all has them."""
    _compile_kernels(bench)
    for sample in ("sample:en", "sample:zh"):
        seconds = load_model(_train(bench, "nplm-sample", sample, "--holdout", 0.05)[1]).log.seconds
        yield Row(f"Training on `{sample}`", f"{seconds:.1f} s", target="at most 20 s", met=seconds <= 20)


def bench_against_ngram(bench):
    """Default settings on wiki-en. About 100,000 tokens are held out, as in the window."""
    _compile_kernels(bench)
    text = bench.text("wiki-en.txt"), "--holdout", 0.0057
    ngram = wordlab("train", "ngram", *text, "--json", "-o", bench.scratch / "wiki-4gram.wordlab")
    training, _ = _train(bench, "wiki-default-nplm", *text, "--json")
    ours, counted = (each.json()["validation"]["perplexity_known"] for each in (training, ngram))
    name, share = "`wiki-en`, perplexity on known words", ours / counted
    yield Row(name, f"{ours:.1f}, {share:.2f}", f"4-gram {counted:.1f}", None, "at most 0.90", share <= 0.9)
    released = _train_released(bench, *text)
    yield sooner("`wiki-en`, against 0.1.0", training.seconds, released and released.seconds, 0.67)


def bench_large(bench):
    """Every word of wiki-en, otherwise at default settings. Answers are medians over 200 fresh contexts."""
    _compile_kernels(bench)
    training, path = _train(
        bench, "wiki-nplm", bench.text("wiki-en.txt"), "--tokens", "spaces", "--min-count", 1
    )
    model = load_model(path)
    words = f"{model.size - FIRST_WORD:,} words"
    yield Row(f"Training on `wiki-en`, {words}", f"{training.seconds:.0f} s, {training.peak_mb:,.0f} MB peak")
    times = []
    for context in np.random.default_rng(0).integers(FIRST_WORD, model.size, (200, 5)):
        state, began = model.state_after(context), time.perf_counter()
        model.distribution(state)
        times.append(1000 * (time.perf_counter() - began))
    usual = median(times)
    yield Row(f"One distribution over {words}", f"{usual:.1f} ms", target="under 5 ms", met=usual < 5)
