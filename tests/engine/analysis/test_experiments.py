import json
import math
import statistics
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordlab as api
from tests.support import corpus_of, topic_text, zipf_text
from wordlab.analysis.experiments.chart import Chart, ChartLine
from wordlab.analysis.experiments.measures import Measurement, measures_for
from wordlab.analysis.experiments.report import write_report
from wordlab.analysis.experiments.sweeps import find_sweeps, summarise
from wordlab.corpus.dataset import corpus_of_validation_set, hold_out
from wordlab.models.kinds import KINDS
from wordlab.models.training import train_model
from wordlab.runtime.jobs import Job
from wordlab.storage.workspace.corpus_file import SplitCorpus
from wordlab.storage.workspace.run_file import RunLabel

PAIRS = "tea coffee 9\nmonday friday 8\ncat dog 7\ntea monday 1\ncat friday 2\ntea zebra 3\n"


@pytest.fixture(scope="module")
def text():
    return SplitCorpus.of(corpus_of(topic_text(3000)))


def fit(text, kind, **settings):
    quick = {} if kind == "ngram" else {"epochs": 1, "threads": 1}
    return train_model(kind, text.split, KINDS[kind].settings_class(**quick, **settings), Job())


def test_train_gives_the_keys_and_figures_of_eval_with_unseen_words_spelt(wordlab, tmp_path):
    source, held, model = tmp_path / "text.txt", tmp_path / "held.txt", tmp_path / "a.wordlab"
    lines = [f"{line} only{n}" for n, line in enumerate(zipf_text(400).split("\n"))]
    source.write_text("\n".join(lines))
    split = hold_out(corpus_of(source.read_text()), 0.2)
    validation = corpus_of_validation_set(split)
    sentences = [" ".join(words) for words in validation.vocabulary.decode(validation.ids)]
    assert sentences and set(sentences) <= set(lines)
    held.write_text("\n".join(sentences))
    train = ("train", "ngram", source, "--tokens", "spaces", "-o", model)
    result = json.loads(wordlab(*train, "--holdout", 0.2, "--json")[1])
    assert list(result) == ["validation", "seconds"] and result["validation"]["oov"] >= len(sentences)
    assert result["validation"] == pytest.approx(
        json.loads(wordlab("eval", model, "--text", held, "--json")[1])
    )
    _, output, messages = wordlab(*train, "--holdout", 0.2)
    assert not output and f"perplexity: {result['validation']['perplexity']:.5g}" in messages
    assert list(json.loads(wordlab(*train, "--json")[1])) == ["seconds"]
    held.write_text("w1 novel w2")
    result = json.loads(wordlab(*train, "--valid", held, "--json")[1])
    assert result["validation"] == json.loads(wordlab("eval", model, "--text", held, "--json")[1])


def test_sweeps_are_found_among_models_although_automatic_settings_follow(text):
    by_dim = [fit(text, "cbow", dim=dim, seed=seed) for seed in (1, 2) for dim in (4, 8)]
    tree, apart = fit(text, "cbow", dim=4, loss="hs"), fit(text, "cbow", dim=16, window=2)
    stopped = replace(by_dim[0], settings=replace(by_dim[0].settings, seed=9))
    stopped.log = replace(stopped.log, completed=0.5)
    assert tree.settings.lr != by_dim[0].settings.lr
    found = find_sweeps((model, text.split) for model in [*by_dim, tree, apart, stopped, replace(by_dim[0])])
    sweeps = {sweep.setting.name: sweep for sweep in found}
    assert {name: set(sweep.models) for name, sweep in sweeps.items()} == {
        "dim": set(by_dim),
        "loss": {by_dim[0], by_dim[2], tree},
    }
    assert [measures_for(sweeps[name].models, text.split)[0].key for name in ("dim", "loss")] == [
        "loss",
        "seconds",
    ]


@given(st.lists(st.tuples(st.integers(0, 3), st.floats(-1e6, 1e6)), min_size=1))
def test_a_point_has_the_mean_and_spread_of_its_seeds(pairs):
    points = summarise((value, Measurement(score)) for value, score in pairs)
    assert [point.value for point in points] == sorted({value for value, _ in pairs})
    for point in points:
        own = [score for value, score in pairs if value == point.value]
        assert (point.lowest, point.highest, point.seeds) == (min(own), max(own), len(own))
        assert point.mean == pytest.approx(np.mean(own), abs=1e-6)
        assert point.deviation == (pytest.approx(np.std(own, ddof=1), abs=1e-6) if own[1:] else None)


@given(st.lists(st.floats(-1e9, 1e9) | st.just(math.inf), min_size=1, max_size=6))
def test_a_chart_keeps_every_finite_point_inside_and_its_titles_as_text(scores):
    line = ChartLine("", "#000000", range(len(scores)), scores, [(y, y) for y in scores])
    drawing = ElementTree.fromstring(Chart("a & b", "<b>", [line]).svg())
    dots = drawing.findall("{*}circle")
    assert len(dots) == sum(map(math.isfinite, scores)) and {"a & b", "<b>"} <= set(drawing.itertext())
    assert all(0 < float(dot.get("cx")) < 720 and 0 < float(dot.get("cy")) < 340 for dot in dots)


def test_the_sweep_command_agrees_with_single_runs(wordlab, tmp_path):
    source, pairs, plot = tmp_path / "text.txt", tmp_path / "pairs.txt", tmp_path / "plot.svg"
    source.write_text(topic_text(3000))
    pairs.write_text(PAIRS)
    corpus = api.read(source).with_split()
    rows = json.loads(wordlab("sweep", "ngram", source, "--vary", "order=2,1", "--plot", plot, "--json")[1])
    expected = [api.train("ngram", corpus, order=n).validation["perplexity_known"] for n in (1, 2)]
    assert [row["mean"] for row in rows] == pytest.approx(expected) and plot.read_text().count("<circle") == 2
    command = ("sweep", "cbow", source, "--epochs", 1, "--threads", 1, "--vary")
    (row,) = json.loads(wordlab(*command, "dim=4", "--seeds", 2, "--test", pairs, "--json")[1])
    models = [api.train("cbow", corpus, dim=4, epochs=1, threads=1, seed=seed) for seed in (1, 2)]
    scores = [model.evaluate(similarity=pairs)["spearman"] for model in models]
    assert (row["mean"], row["deviation"]) == pytest.approx(
        (statistics.mean(scores), statistics.stdev(scores))
    )
    assert api.scoreboard(models, [pairs])[1] == {
        "model": "CBOW NS",
        "seed": 2,
        str(pairs): scores[1],
        f"{pairs} coverage": 5 / 6,
    }
    for arguments, cause in [
        (["window=1,2"], "--test"),
        (["size=3"], "no setting called size"),
        (["dim=x"], "--dim"),
        (["dim=4", "--plot", source], "another kind of file"),
    ]:
        code, _, message = wordlab(*command, *arguments)
        assert code == 1 and cause in message


def test_a_report_has_every_part_and_keeps_users_text_as_text(text, tmp_path):
    markup = "<script>alert(1)</script>"
    (pairs := tmp_path / "a&b.txt").write_text(PAIRS)
    models = [*(fit(text, "ngram", order=n) for n in (1, 2)), *(fit(text, "cbow", dim=n) for n in (4, 8))]
    runs = [(RunLabel(f"{markup}{n}", held_out=True), model) for n, model in enumerate(models)]
    named = replace(text, corpus=replace(text.corpus, name=markup))
    write_report(named, runs, [pairs, tmp_path / "gone.txt"], tmp_path / "r.html", Job())
    page = (tmp_path / "r.html").read_text("utf-8")
    assert "<script" not in page and "&lt;script&gt;" in page and "a&amp;b.txt" in page
    assert str(tmp_path) not in page and page.count("<h2>") == 6 and page.count("<svg") == 4
