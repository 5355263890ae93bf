"""The mixture on the Penn Treebank. It is fitted on valid.txt alone, and scored on test.txt."""

import time

import numpy as np

from tests.benchmarks.harness import Row, wordlab
from wordlab.models.mixture.settings import MixtureSettings
from wordlab.models.mixture.train import mix
from wordlab.storage.model_file import load_model


def _trained(bench, name, kind, *flags):
    """A model of the scratch folder, trained only if it is not there."""
    path = bench.scratch / f"{name}.wordlab"
    if not path.exists():
        texts = bench.text("ptb/train.txt"), "--valid", bench.text("ptb/valid.txt"), "--tokens", "spaces"
        wordlab("train", kind, *texts, *flags, "-o", path)
    return path


def _kneser_ney(bench):
    return _trained(bench, "ptb-kneser-ney-5", "ngram", "--order", 5)


def bench_perplexity(bench):
    """The `best` NPLM with the Kneser-Ney 5-gram. The peer's figures are published, in Mikolov's thesis."""
    members = _trained(bench, "ptb-nplm-best", "nplm", "--preset", "best"), _kneser_ney(bench)
    path = bench.scratch / "ptb-mixture.wordlab"
    for name, flags, published, target in [("", [], 116.7, 108), (" + cache", ["--cache"], 106.6, 98)]:
        mixing = wordlab("mix", *members, "--valid", bench.text("ptb/valid.txt"), *flags, "-o", path)
        perplexity = wordlab("eval", path, "--text", bench.text("ptb/test.txt"), "--json").json()[
            "perplexity"
        ]
        yield Row(
            f"PTB test perplexity, NPLM + 5-gram{name}",
            f"{perplexity:.1f}",
            f"{published} (published)",
            target=f"at most {target}",
            met=perplexity <= target,
        )
        yield Row(f"`wordlab mix`{name}, whole process", f"{mixing.seconds:.1f} s")


def bench_cache(bench):
    """What the cache adds to the 5-gram's time, in this process, with a full history. Best of five."""
    alone = load_model(_kneser_ney(bench))
    cached = mix([alone], MixtureSettings(cache=True))
    ids = alone.vocabulary.encode(map(str.split, bench.text("ptb/test.txt").read_text("utf-8").splitlines()))

    def seconds(work):
        times = []
        for _ in range(5):
            began = time.perf_counter()
            work()
            times.append(time.perf_counter() - began)
        return min(times)

    def typing(model):
        """For each of 1,000 words, after 20,000 earlier ones: the next-word distribution, then one step."""
        state = model.state_after(ids[:20_000])

        def work(state=state):
            for word in ids[20_000:21_000].tolist():
                np.argmax(model.distribution(state))
                state = model.advance(state, word)

        return f"{seconds(work):.3f} ms"

    def bulk(model):
        return f"{len(ids) / seconds(lambda: model.score_text(ids)) / 1e6:.1f}M tokens/s"

    yield Row("5-gram + cache, one word typed", typing(cached), f"{typing(alone)} without the cache")
    yield Row("5-gram + cache, scoring in bulk", bulk(cached), f"{bulk(alone)} without the cache")
