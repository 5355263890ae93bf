"""The n-gram against KenLM. Its programs are used if they are on the PATH, and its module if it is installed.

Training, export and import are whole processes with kernels already compiled. KenLM gets text that is already
tokenised, and 1 GB to sort in. Both sides write to the scratch folder; only Wordlab waits for the disk.
"""

import re
import shutil
import threading
import time
import timeit
from importlib.util import find_spec

import numpy as np

from tests.benchmarks.harness import Row, at_most, median_runs, run, sooner, wordlab
from wordlab.corpus.dataset import ids_in
from wordlab.corpus.loading import load_corpus
from wordlab.corpus.settings import FileSettings, TokeniserSettings
from wordlab.models.ranking import top_k
from wordlab.runtime.jobs import Job
from wordlab.storage.model_file import load_model

KENLM_ON_PTB = {2: 185.705, 3: 148.281, 5: 141.186}
HAS_PROGRAMS = all(map(shutil.which, ("lmplz", "build_binary", "query")))


def bench_ptb(bench):
    """KenLM refuses a literal <unk>, so its figures are for the text with that token renamed."""
    model, test = bench.scratch / "ptb.wordlab", bench.text("ptb/test.txt")
    for order, theirs in KENLM_ON_PTB.items():
        _train(bench.text("ptb/train.txt"), order, model)
        ours = _perplexity(model, test)
        close = abs(ours - theirs) <= 0.05
        yield Row(f"PTB perplexity, order {order}", f"{ours:.3f}", f"{theirs}", None, "within 0.05", close)
    if find_spec("kenlm"):
        arpa = bench.scratch / "ptb.arpa"
        wordlab("export", model, "--format", "arpa", "-o", arpa)
        peer, lines = _kenlm(arpa), test.read_text().splitlines()
        theirs = 10 ** (-sum(map(peer.score, lines)) / sum(len(line.split()) + 1 for line in lines))
        close = abs(ours - theirs) <= 0.001
        yield Row("PTB perplexity of our ARPA in KenLM", f"{ours:.3f}", f"{theirs:.3f}", None, "equal", close)
        yield _scoring("PTB", load_model(model), peer, bench.text("ptb/train.txt"), test)


def bench_wiki(bench):
    """The 5-gram. Perplexities are on PTB's test text, which neither side has seen."""
    text, test, model = bench.text("wiki-en.txt"), bench.text("ptb/test.txt"), bench.scratch / "wiki5.wordlab"
    _warm_up(bench)
    ours, peer = median_runs(
        lambda: _train(text, 5, model),
        lambda: _Peer(text, 5, bench.scratch / "wiki5"),
        seconds=lambda result: result.seconds or 0,
    )
    yield sooner("wiki-en 5-gram, text to saved model", ours.seconds, peer.seconds, 5)
    yield at_most("Peak memory", ours.peak_mb, 1500, "MB", peer.peak_mb)
    yield at_most("File, with counts", model.stat().st_size / 1e6, 800, "MB", peer.file_mb)

    began = time.perf_counter()
    loaded = load_model(model)
    yield at_most("Open and check", (time.perf_counter() - began) * 1e3, 500, "ms")
    yield at_most("Ten best next words, 99th percentile", _ten_best_microseconds(loaded, test), 2000, "µs")

    exported, imported = bench.scratch / "exported.arpa", bench.scratch / "imported.wordlab"
    export = wordlab("export", model, "--format", "arpa", "-o", exported)
    exported.unlink()
    yield sooner("ARPA export, against lmplz's writing stage", export.seconds, peer.writing_seconds, 1)
    if HAS_PROGRAMS:
        counts, same = loaded.ngram_counts, loaded.ngram_counts == peer.counts
        yield Row(
            "n-grams, compared by order", f"{sum(counts):,}", f"{sum(peer.counts):,}", None, "equal", same
        )
        seconds = wordlab("import", peer.arpa, "--tokens", "spaces", "-o", imported).seconds
        yield sooner("ARPA import, against build_binary", seconds, peer.building_seconds, 1)
        with test.open() as file:
            report = run("query", "-v", "summary", peer.binary, stdin=file).output
        theirs = float(re.search(r"including OOVs:\s+(\S+)", report)[1])
        for name, path in {"Perplexity": model, "Perplexity of lmplz's model, imported": imported}.items():
            measured = _perplexity(path, test)
            yield Row(
                name, f"{measured:.2f}", f"{theirs:.2f}", None, "equal", abs(measured / theirs - 1) < 1e-4
            )
        if find_spec("kenlm"):
            yield _scoring("wiki-en", loaded, _kenlm(peer.binary), bench.text("ptb/train.txt"))


def bench_trigram(bench):
    _warm_up(bench)
    text = bench.text("wiki-en.txt")
    ours, peer = _train(text, 3, bench.scratch / "wiki3.wordlab"), _Peer(text, 3, bench.scratch / "wiki3")
    yield sooner("wiki-en trigram, text to saved model", ours.seconds, peer.seconds, 3)


def bench_characters(bench):
    """Wordlab starts from the raw reviews, and KenLM from Wordlab's tokens."""
    _warm_up(bench)
    text, spaced = bench.text("zh-reviews.txt"), bench.scratch / "characters.txt"
    corpus = _read(text, "chars")
    spaced.write_text(
        "".join(" ".join(line) + "\n" for line in corpus.vocabulary.decode(corpus.ids)), "utf-8"
    )
    ours = _train(text, 5, bench.scratch / "characters.wordlab", "chars")
    peer = _Peer(spaced, 5, bench.scratch / "characters")
    yield sooner("zh-reviews character 5-gram, text to saved model", ours.seconds, peer.seconds, 3)


class _Peer:
    """lmplz, then build_binary. Every figure is None without them."""

    seconds = writing_seconds = building_seconds = peak_mb = file_mb = None

    def __init__(self, text, order, stem):
        if not HAS_PROGRAMS:
            return
        self.arpa, self.binary = stem.with_suffix(".arpa"), stem.with_suffix(".binary")
        self.arpa.write_bytes(b"")
        done = threading.Event()
        threading.Thread(target=self._note_first_byte, args=(done,), daemon=True).start()
        options = ["-o", order, "-S", "1G", "-T", stem, "--discount_fallback"]
        estimating = run("lmplz", *options, "--text", text, "--arpa", self.arpa)
        done.set()
        self.writing_seconds = time.perf_counter() - self._writing_began
        building = run("build_binary", self.arpa, self.binary)
        self.building_seconds, self.seconds = building.seconds, estimating.seconds + building.seconds
        self.peak_mb, self.file_mb = (
            max(estimating.peak_mb, building.peak_mb),
            self.binary.stat().st_size / 1e6,
        )
        with self.arpa.open("rb") as file:
            self.counts = [int(count) for count in re.findall(rb"ngram \d+=(\d+)", file.read(300))]

    def _note_first_byte(self, done):
        while not self.arpa.stat().st_size and not done.wait(0.02):
            self._writing_began = time.perf_counter()


def _warm_up(bench):
    model, arpa = bench.scratch / "warm.wordlab", bench.scratch / "warm.arpa"
    _train(bench.text("ptb/train.txt"), 3, model)
    wordlab("export", model, "--format", "arpa", "-o", arpa)
    wordlab("import", arpa, "-o", model)


def _train(text, order, model, tokens="spaces"):
    return wordlab("train", "ngram", text, "--tokens", tokens, "--order", order, "-o", model)


def _perplexity(model, text):
    return wordlab("eval", model, "--text", text, "--json").json()["perplexity_as_unk"]


def _read(text, tokens="spaces"):
    return load_corpus([str(text)], TokeniserSettings(tokens=tokens), FileSettings(), Job())


def _kenlm(path):
    import kenlm

    config = kenlm.Config()
    config.show_progress, config.arpa_complain = False, kenlm.ARPALoadComplain.NONE
    return kenlm.Model(str(path), config)


def _scoring(name, model, peer, *texts):
    """From files of text to their total score, with the models open. The best of three, for each side."""

    def ours():
        return sum(model.score_text(ids_in(model.vocabulary, _read(text))).sum() for text in texts)

    def theirs():
        return sum(sum(map(peer.score, text.read_text().splitlines())) for text in texts)

    seconds = [min(timeit.repeat(work, number=1, repeat=3)) for work in (ours, theirs)]
    return sooner(f"Scoring text with the {name} 5-gram, against the kenlm module", *seconds, 1)


def _ten_best_microseconds(model, text):
    state, seconds = model.start(), []
    for word in ids_in(model.vocabulary, _read(text))[:2000].tolist():
        began = time.perf_counter()
        top_k(model.distribution(state), 10)
        seconds.append(time.perf_counter() - began)
        state = model.advance(state, word)
    return np.percentile(seconds, 99) * 1e6
