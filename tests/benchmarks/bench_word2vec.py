"""word2vec against gensim's corpus_file mode: whole processes, from text to saved vectors, on two threads.

A race is three runs of each side, in turn. It gives the median of their ratios and of each side's times, and
each side's highest peak of memory. Each side uses its own default learning rate. Quality is by gensim's
evaluators on both sides' vectors: Google analogies over the 30,000 commonest words, then WordSim-353.
"""

import compileall
import json
import sys
from itertools import islice, product
from statistics import mean, median

from gensim.models import KeyedVectors

from tests.benchmarks.harness import ROOT, Row, at_most, run, wordlab
from wordlab import read, train
from wordlab.corpus.loading import load_corpus
from wordlab.corpus.settings import FileSettings, TokeniserSettings
from wordlab.corpus.vocabulary import FIRST_WORD
from wordlab.runtime.jobs import Job
from wordlab.storage.model_file import load_model

TARGETS = {("skipgram", "ns"): 22, ("skipgram", "hs"): 13, ("cbow", "ns"): 11, ("cbow", "hs"): 9}
ELSEWHERE = 6  # the target at other settings and on other texts
MOST_MB = 300  # on wiki-en
STANDARD = {
    "dim": 100,
    "window": 5,
    "negative": 5,
    "sample": 0.001,
    "min_count": 5,
    "epochs": 5,
    "threads": 2,
}


def label(kind, loss):
    return f"{'CBOW' if kind == 'cbow' else 'Skip-gram'} {loss.upper()}"


def ours(bench, text, kind, loss, **settings):
    flags = [part for name, value in settings.items() for part in ("--" + name.replace("_", "-"), value)]
    output = bench.scratch / "word2vec.wordlab"
    return wordlab("train", kind, text, "--tokens", "spaces", "--loss", loss, *flags, "-o", output)


def theirs(bench, text, kind, loss, output="gensim.kv", **settings):
    names = {"dim": "vector_size", "threads": "workers"}
    options = {names.get(name, name): value for name, value in settings.items()} | {"sg": kind == "skipgram"}
    if loss == "hs":
        options |= {"hs": 1, "negative": 0}
    script = ROOT / "tests/benchmarks/peer_gensim.py"
    return run(sys.executable, script, text, bench.scratch / output, json.dumps(options))


def keyed(model):
    vectors = KeyedVectors(model.vectors.shape[1])
    vectors.add_vectors(model.vocabulary.words[FIRST_WORD:][: len(model.vectors)], model.vectors)
    return vectors


def quality(bench, side):
    """(analogies, WordSim-353) of the vectors that a side saved last."""
    if side is theirs:
        vectors = KeyedVectors.load(str(bench.scratch / "gensim.kv"))
    else:
        vectors = keyed(load_model(bench.scratch / "word2vec.wordlab"))
    analogies = vectors.evaluate_word_analogies(bench.data / "eval/en-analogies.txt", restrict_vocab=30_000)
    return analogies[0], vectors.evaluate_word_pairs(bench.data / "eval/en-wordsim353.tsv")[1][0]


def shown(scores):
    return "{:.3f}, {:.3f}".format(*scores)


def race(bench, name, text, variant, target, **settings):
    """Its row, and our peak memory."""
    pairs = [
        [side(bench, text, *variant, **STANDARD | settings) for side in (ours, theirs)] for _ in range(3)
    ]
    ratio = median(peer.seconds / mine.seconds for mine, peer in pairs)
    sides = [
        (median(r.seconds for r in runs), max(r.peak_mb for r in runs)) for runs in zip(*pairs, strict=True)
    ]
    cells = (f"{seconds:.1f} s, {peak:.0f} MB" for seconds, peak in sides)
    return Row(f"{label(*variant)}, {name}", *cells, ratio, f"{target}x", ratio >= target), sides[0][1]


def wiki(bench, tokens=None):
    """wiki-en or its first tokens, with the kernels and, as an install has it, the bytecode compiled."""
    path = bench.text("wiki-en.txt")
    if tokens:
        words = (word for line in path.open(encoding="utf-8") for word in [*line.split(), "\n"])
        path = bench.scratch / f"wiki-{tokens}.txt"
        path.write_text(" ".join(islice(words, tokens)), "utf-8")
    for root in ("engine", "gui"):
        compileall.compile_dir(ROOT / root, quiet=1)
    for loss in ("hs", "ns"):
        ours(bench, path, "cbow", loss, epochs=1, dim=8)
    return path


def prepared(bench, source, name):
    """Prose as a sentence a line, so that both sides read the same tokens."""
    corpus = load_corpus([str(source)], TokeniserSettings(), FileSettings(), Job())
    path = bench.scratch / f"{name}-prepared.txt"
    path.write_text("\n".join(map(" ".join, corpus.vocabulary.decode(corpus.ids))), "utf-8")
    return path


def bench_headline(bench):
    text = wiki(bench)
    for variant, target in TARGETS.items():
        row, peak = race(bench, "wiki-en", text, variant, target)
        yield row
        yield at_most("its peak memory", peak, MOST_MB, "MB")
        mine, peer = quality(bench, ours), quality(bench, theirs)
        met = mine[0] >= peer[0] - 0.005 and mine[1] >= peer[1] - 0.015
        yield Row("its analogies, WordSim-353", shown(mine), shown(peer), None, "-0.005, -0.015", met)


def bench_shapes(bench):
    """The start of wiki-en, 5 epochs: a million tokens for Skip-gram, and three million for CBOW."""
    texts = {"skipgram": wiki(bench, 1_000_000), "cbow": wiki(bench, 3_000_000)}
    for settings in [
        {"dim": 32},
        {"dim": 50},
        {"dim": 128},
        {"dim": 300},
        {"window": 2},
        {"window": 10},
        {"negative": 2},
        {"negative": 15},
    ]:
        for variant in TARGETS:
            if variant[1] == "ns" or "negative" not in settings:
                name = "{} {}".format(*next(iter(settings.items())))
                yield race(bench, name, texts[variant[0]], variant, ELSEWHERE, **settings)[0]


def bench_texts(bench):
    """The samples at 64 dimensions and 25 epochs; zh-reviews at the standard settings."""
    wiki(bench, 1_000_000)
    small = {"dim": 64, "epochs": 25}
    for name, source, settings in [
        ("sample-en", "sample:en", small),
        ("sample-zh", "sample:zh", small),
        ("zh-reviews", bench.text("zh-reviews.txt"), {}),
    ]:
        text = prepared(bench, source, name)
        for variant in TARGETS:
            yield race(bench, name, text, variant, ELSEWHERE, **settings)[0]


def similarity(bench, vectors, tests):
    return mean(vectors.evaluate_word_pairs(bench.data / f"eval/{test}.tsv")[1][0] for test in tests)


def bench_small(bench):
    """Mean Spearman over a language's similarity tests, with dimension and epochs set by the user.

    Ours is the mean of two seeds. gensim runs once; --scratch keeps its vectors. For sotu, see bench_change.
    """
    english, chinese = ["en-wordsim353", "en-simlex999"], ["zh-wordsim297"]
    for name, text, tests, grid in [
        ("en-everyday", bench.text("en-everyday/train.txt"), english, [(200, 5), (100, 30)]),
        ("zh-news", bench.text("zh-news/train.txt"), chinese, [(200, 5), (50, 15)]),
        (
            "sotu",
            prepared(bench, bench.data / "sotu/sotu/data/speeches", "sotu"),
            english,
            [(200, 5), (50, 15)],
        ),
    ]:
        corpus = read(text, tokens="spaces")
        for (dim, epochs), (kind, loss) in product(grid, TARGETS):
            settings = STANDARD | {"loss": loss, "dim": dim, "epochs": epochs}
            kept = bench.scratch / f"gensim-{name}-{kind}-{loss}-{dim}-{epochs}.kv"
            if not kept.exists():
                theirs(bench, text, kind, output=kept.name, **settings)
            peer = similarity(bench, KeyedVectors.load(str(kept)), tests)
            models = (train(kind, corpus, seed=seed, progress=False, **settings) for seed in (1, 2))
            mine = mean(similarity(bench, keyed(model.core), tests) for model in models)
            cell = f"{label(kind, loss)}, {name}, dim {dim}, {epochs} epochs"
            yield Row(cell, f"{mine:.3f}", f"{peer:.3f}", None, "-0.01", mine >= peer - 0.01)


def bench_threads(bench):
    """Training time alone for two epochs of wiki-en; then quality after five, against one thread's."""
    text = wiki(bench)
    for variant in TARGETS:
        seconds = []
        for threads in (2, 1):
            ours(bench, text, *variant, **STANDARD | {"threads": threads, "epochs": 2})
            seconds.append(load_model(bench.scratch / "word2vec.wordlab").log.seconds)
        ratio = seconds[1] / seconds[0]
        yield Row(
            f"{label(*variant)}, two threads against one",
            *(f"{s:.1f} s" for s in seconds),
            ratio,
            "1.7x",
            ratio >= 1.7,
        )


def bench_many_threads(bench):
    """Quality with more threads than cores, beside two threads'. Small texts give noisy scores."""
    for name, text in [("first million", wiki(bench, 1_000_000)), ("wiki-en", wiki(bench))]:
        for variant in TARGETS:
            scores = []
            for threads in (2, 8, 16):
                ours(bench, text, *variant, threads=threads)
                scores.append(quality(bench, ours))
            met = all(s[0] >= scores[0][0] - 0.015 and s[1] >= scores[0][1] - 0.04 for s in scores[1:])
            many = "; ".join(map(shown, scores[1:]))
            yield Row(
                f"{label(*variant)}, {name}, 8; 16 threads",
                many,
                shown(scores[0]),
                None,
                "-0.015, -0.04",
                met,
            )


def bench_defaults(bench):
    """Nothing set on either side. gensim's default is CBOW NS."""
    for name, text in [("first million", wiki(bench, 1_000_000)), ("wiki-en", wiki(bench))]:
        peer, peer_scores = theirs(bench, text, "cbow", "ns"), quality(bench, theirs)
        for kind in ("cbow", "skipgram"):
            mine, scores = ours(bench, text, kind, "ns"), quality(bench, ours)
            met = mine.seconds < peer.seconds and scores[0] > peer_scores[0] and scores[1] > peer_scores[1]
            cells = f"{mine.seconds:.1f} s; {shown(scores)}", f"{peer.seconds:.1f} s; {shown(peer_scores)}"
            yield Row(
                f"Default {kind}, {name}", *cells, peer.seconds / mine.seconds, "better and sooner", met
            )


def bench_tenfold(bench):
    """One epoch of CBOW NS on ten copies of wiki-en, with the same vocabulary, beside one copy."""
    text, tenfold = wiki(bench), bench.scratch / "wiki-tenfold.txt"
    with tenfold.open("wb") as file:
        file.writelines([text.read_bytes()] * 10)
    small = ours(bench, text, "cbow", "ns", **STANDARD | {"epochs": 1})
    large = ours(bench, tenfold, "cbow", "ns", **STANDARD | {"epochs": 1, "min_count": 50})
    tenfold.unlink()
    met = large.peak_mb < 2500 and large.seconds < 11 * small.seconds
    cells = (f"{side.seconds:.1f} s, {side.peak_mb:.0f} MB" for side in (large, small))
    yield Row("Ten times wiki-en, beside once", *cells, None, "in proportion, under 2,500 MB", met)
