"""Using word vectors: queries, test files and vector files beside gensim.

The model is CBOW at 100 dimensions on wiki-en with minimum count 1. The timing is in probe_embeddings.py.
"""

import sys

from tests.benchmarks.harness import Row, at_most, run, sooner, wordlab

GENSIM_LOAD = (
    "from gensim.models import KeyedVectors as K; import sys, time; began = time.perf_counter(); "
    "k = K.load_word2vec_format(sys.argv[1], binary=sys.argv[1].endswith('bin')); "
)


def bench_neighbours(bench):
    """The median of 200 queries."""
    seconds = _probe("neighbours", _model(bench))
    yield _within("Ten neighbours among 234k words", seconds, 0.02)


def bench_tests(bench):
    """Vectors already loaded, over the 30,000 commonest words. Our time includes importing numba.

    The gap only widens with more words, where gensim takes minutes; so those are timed on our side alone.
    """
    model, analogies, pairs = (
        _model(bench),
        *(bench.text(f"eval/en-{name}") for name in ("analogies.txt", "wordsim353.tsv")),
    )
    _probe("scores", model, analogies, pairs, 1000)  # compiles
    ours = _probe("scores", model, analogies, pairs, 30_000)
    script = GENSIM_LOAD + (
        "began = time.perf_counter(); accuracy = k.evaluate_word_analogies(sys.argv[2], 30_000)[0]; "
        "print([time.perf_counter() - began, accuracy, float(k.evaluate_word_pairs(sys.argv[3], "
        "restrict_vocab=30_000)[1][0])])"
    )
    peer = run(sys.executable, "-c", script, _exported(bench, "bin"), analogies, pairs).json()
    yield sooner("Google analogies, 30,000 words", ours[0], peer[0], 5, "gensim")
    for name, mine, theirs in zip(("Analogy accuracy", "WordSim-353"), ours[1:], peer[1:], strict=True):
        yield Row(name, f"{mine:.5f}", f"{theirs:.5f}", target="equal", met=abs(mine - theirs) < 1e-4)
    yield Row(
        "Google analogies, 234k words", f"{_probe('scores', model, analogies, pairs, 300_000)[0]:.2f} s"
    )


def bench_files(bench):
    """From a file to vectors in memory. gensim's import is left out; for text, ours includes numba's."""
    for suffix, name in (("bin", "binary"), ("txt", "text")):
        path = _exported(bench, suffix)
        _probe("load", path)
        peer = run(sys.executable, "-c", GENSIM_LOAD + "print(time.perf_counter() - began)", path).json()
        yield sooner(f"Load word2vec {name}, 234k x 100", _probe("load", path), peer, 2, "gensim")


def _model(bench):
    path = bench.scratch / "wiki-cbow-all.wordlab"
    if not path.exists():
        settings = ("--tokens", "spaces", "--min-count", 1, "--dim", 100, "--epochs", 5)
        wordlab("train", "cbow", bench.text("wiki-en.txt"), *settings, "-o", path)
    return path


def _exported(bench, suffix):
    path = bench.scratch / f"wiki-cbow-all.{suffix}"
    if not path.exists():
        wordlab("export", _model(bench), "--format", "word2vec" + "-binary" * (suffix == "bin"), "-o", path)
    return path


def _within(name, seconds, limit):
    return at_most(name, 1000 * seconds, 1000 * limit, "ms")


def _probe(name, *arguments):
    return run(sys.executable, "-m", "tests.benchmarks.probe_embeddings", name, *arguments).json()
