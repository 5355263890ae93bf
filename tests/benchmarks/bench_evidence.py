"""The concordance, collocates and terms, and what keeping the text costs."""

import html
import re
import shutil
import sys
import time

from tests.benchmarks.harness import Row, at_most, run
from wordlab.analysis.evidence.collocates import collocates
from wordlab.analysis.evidence.hits import find
from wordlab.analysis.evidence.settings import CollocateSettings
from wordlab.analysis.evidence.terms import terms
from wordlab.corpus.loading import load_corpus
from wordlab.corpus.settings import FileSettings, TokeniserSettings
from wordlab.runtime.jobs import Job

ENGLISH = [
    "the",
    "zebra",
    "social security",
    "the first official",
    "*ing",
    "a*",
    "*e*",
    "of * people",
    "*q*z*",
]
CHINESE = ["大床房", "不错", "好好", "的", "了我", "性价比"]
# What the window does with a text, then what it does on the next start, with a search.
KEEPING = """
import sys, pathlib, wordlab
from wordlab.analysis.evidence.hits import find
from wordlab.storage.workspace.folder import Workspace
workspace = Workspace(pathlib.Path(sys.argv[1]))
if sys.argv[2:]:
    text = workspace.split(wordlab.read(sys.argv[2]).core)
    workspace.save_corpus(text)
else:
    text = workspace.load_corpus(workspace.corpora()[0][0].id)
find(text.corpus, "social security")
"""


def _read(path):
    return load_corpus([str(path)], TokeniserSettings(), FileSettings(), Job())


def _milliseconds(work, *arguments):
    """The middle of three."""
    times = []
    for _ in range(3):
        began = time.perf_counter()
        work(*arguments)
        times.append(1000 * (time.perf_counter() - began))
    return sorted(times)[1]


def bench_searching(bench):
    """In this process, on wiki-en. The first page is 100 lines."""
    corpus = _read(bench.text("wiki-en.txt"))

    def first_page(query):
        hits = find(corpus, query, limit=100)
        return [hits.line(number) for number in range(min(len(hits), 100))]

    slowest, query = max((_milliseconds(first_page, query), query) for query in ENGLISH)
    yield at_most(f"First page of a concordance, slowest of {len(ENGLISH)} (`{query}`)", slowest, 100, "ms")
    yield Row("All the hits of `the`", f"{_milliseconds(find, corpus, 'the'):.0f} ms")
    slowest, node = max(
        (_milliseconds(collocates, corpus, node, CollocateSettings(), 500), node)
        for node in ("the", "of the", "zebra")
    )
    yield at_most(f"Collocates, slowest of 3 (`{node}`)", slowest, 100, "ms")
    began = time.perf_counter()
    terms(corpus, Job())
    yield Row("Terms", f"{time.perf_counter() - began:.1f} s")


def bench_hits(bench):
    """The number of hits, beside that of Python's re on the file, with its character references resolved."""
    for name, queries in (("wiki-en.txt", ENGLISH[:5]), ("zh-reviews.txt", CHINESE)):
        corpus, text = _read(bench.text(name)), html.unescape(bench.text(name).read_text("utf-8"))
        patterns = [rf"\b{query}\b".replace("*", r"\w*") if query.isascii() else query for query in queries]
        ours, theirs = (
            [len(find(corpus, query)) for query in queries],
            [len(re.findall(each, text)) for each in patterns],
        )
        yield Row(f"Hits in {name}", str(ours), str(theirs), target="equal", met=ours == theirs)


def bench_keeping(bench):
    """Ten copies of wiki-en. Resident memory includes the pages of mapped files."""
    large, folder = bench.scratch / "wiki-en-10.txt", bench.scratch / "gigabyte"
    with large.open("wb") as file:
        for _ in range(10):
            with bench.text("wiki-en.txt").open("rb") as copy:
                shutil.copyfileobj(copy, file)
    for name, source in (("read, split, saved and searched", [large]), ("reopened and searched", [])):
        yield at_most(f"1 GB {name}", run(sys.executable, "-c", KEEPING, folder, *source).peak_mb, 2500, "MB")
    large.unlink()
    shutil.rmtree(folder)
