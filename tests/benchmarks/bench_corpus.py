"""Reading, counting and encoding text, and looking into the result.

Loading is timed as a whole `wordlab corpus` process with its kernels already compiled, best of three.
"""

import shutil
import sys
import textwrap
import time

from tests.benchmarks.harness import Row, run, wordlab
from wordlab.corpus.dataset import default_split
from wordlab.corpus.loading import load_corpus
from wordlab.corpus.readers.samples import sample_text
from wordlab.corpus.settings import FileSettings, TokeniserSettings
from wordlab.corpus.statistics import commonest_ngrams, matching_words
from wordlab.corpus.text.tokeniser import tokenise
from wordlab.runtime.jobs import Job

GENSIM_COUNTING = (
    "import sys, gensim; gensim.models.Word2Vec(min_count=1).build_vocab(corpus_file=sys.argv[1])"
)


def _load(path, tokens, repeats=3):
    runs = [wordlab("corpus", path, "--tokens", tokens, "--json") for _ in range(repeats)]
    return min(runs, key=lambda each: each.seconds)


def _row(name, loaded, most_seconds=None):
    ours = f"{loaded.seconds:.2f} s, {loaded.peak_mb:,.0f} MB"
    if most_seconds is None:
        return Row(name, ours)
    return Row(name, ours, target=f"{most_seconds} s", met=loaded.seconds <= most_seconds)


def _milliseconds(work):
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def bench_loading(bench):
    """wiki-en has no capitals or punctuation, so the English sample is timed too, wrapped and repeated."""
    wiki, reviews = bench.text("wiki-en.txt"), bench.text("zh-reviews.txt")
    yield _row("wiki-en as prepared text", _load(wiki, "spaces"), 2)
    yield _row("wiki-en as prose", _load(wiki, "words"), 5)
    yield _row("zh-reviews, segmented", _load(reviews, "words"), 2)
    yield _row("zh-reviews by characters", _load(reviews, "chars"))
    made = bench.scratch / "made.txt"
    prose = textwrap.fill(sample_text("sample:en"), 72) + "\n\n"
    made.write_text(prose * (10**8 // len(prose)), "utf-8")
    yield _row("100 MB of punctuated, hard-wrapped prose", _load(made, "words"), 3)
    made.write_bytes(wiki.read_bytes().replace(b"\n", b" "))
    yield _row("wiki-en with no line break", _load(made, "words"))
    made.unlink()


def bench_gensim(bench):
    """gensim's build_vocab, as a whole process. It counts words and sets up vectors, but encodes nothing."""
    wiki = bench.text("wiki-en.txt")
    ours, peer = _load(wiki, "spaces").seconds, run(sys.executable, "-c", GENSIM_COUNTING, wiki).seconds
    yield Row("Counting wiki-en", f"{ours:.2f} s", f"{peer:.2f} s", peer / ours)


def bench_gigabyte(bench):
    """Ten copies of wiki-en. Resident memory includes the pages of the mapped file."""
    wiki, large = bench.text("wiki-en.txt"), bench.scratch / "wiki-en-10.txt"
    with large.open("wb") as file:
        for _ in range(10):
            with wiki.open("rb") as copy:
                shutil.copyfileobj(copy, file)
    one, ten = _load(wiki, "spaces"), _load(large, "spaces", 1)
    large.unlink()
    growth = ten.seconds / one.seconds
    yield Row(
        "1 GB: time",
        f"{ten.seconds:.1f} s, {growth:.1f} times wiki-en's",
        target="10 times",
        met=growth <= 10,
    )
    yield Row("1 GB: peak memory", f"{ten.peak_mb:,.0f} MB", target="2,500 MB", met=ten.peak_mb < 2500)


def bench_views(bench):
    """In this process, on wiki-en."""
    settings = TokeniserSettings()
    corpus = load_corpus([str(bench.text("wiki-en.txt"))], settings, FileSettings(), Job())
    for name, work in {
        "Searching the vocabulary": lambda: matching_words(corpus.vocabulary, "an"),
        "Commonest trigrams": lambda: commonest_ngrams(corpus, 3, Job()),
        "The default split": lambda: default_split(corpus),
    }.items():
        yield Row(name, f"{_milliseconds(work):.0f} ms")
    line = "Mr. Smith didn't say that 我今天想去看足球，but he bought two tickets for the"
    typing = sorted(_milliseconds(lambda: tokenise(line, settings, typed=True)) for _ in range(1000))
    yield Row("Tokenising a typed line, 99th percentile", f"{typing[990]:.3f} ms")
