"""`mix`, `eval`, `score` and `generate`."""

import json
import math

import pytest

from tests.support import TOPICS, topic_text, trained
from wordlab.storage.model_file import save_model


@pytest.fixture(scope="module")
def prepared(tmp_path_factory):
    folder = tmp_path_factory.mktemp("commands")
    models = {
        "unigram": trained("ngram", topic_text(), order=1),
        "trigram": trained("ngram", topic_text(), order=3),
        "mle": trained("ngram", topic_text(), smoothing="mle"),
        "nplm": trained("nplm", topic_text(), threads=1),
        "prose": trained("ngram", topic_text(), tokens="words"),
        "chinese": trained("ngram", "我 喜欢 足球\n我 观看 世界杯"),
        "cbow": trained("cbow", topic_text(), threads=1, epochs=1),
    }
    for name, model in models.items():
        save_model(model, folder / name)
    texts = {
        "train": topic_text(),
        "valid": topic_text(100, seed=1),
        "test": "i drink tea\nshe feeds the zebra\n",
        "empty": "",
        "analogies": ": pets\ncat dog tea coffee\ncat dog zebra lion\n",
        "ratings": "cat\tdog\t9\ntea\tdog\t1\ntea\tmilk\t8\n",
        "pinyin": "wo xi huan zu qiu\t我喜欢足球\n",
    }
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text, "utf-8")
    return folder


@pytest.fixture
def run(prepared, wordlab, monkeypatch):
    """Run a command among the prepared files, and read its output as strict JSON."""
    monkeypatch.chdir(prepared)

    def run(*arguments):
        code, output, run.said = wordlab(*arguments, "--json")
        assert code == 0, run.said
        return json.loads(output, parse_constant=pytest.fail)

    return run


def test_eval_and_score_agree(run):
    result = run("eval", "trigram", "--text", "test.txt")
    assert (result["tokens"], result["oov"], result["oov_rate"]) == (9, 1, 1 / 9)
    assert 1 < result["perplexity_known"] < result["perplexity"]
    rows = run("score", "trigram", "i drink tea", "she feeds the zebra")
    assert [list(row) for row in rows] == [["sentence", "log10_probability", "perplexity"]] * 2
    assert rows[0]["perplexity"] == pytest.approx(10 ** (-rows[0]["log10_probability"] / 4))
    assert sum(row["log10_probability"] for row in rows) == pytest.approx(
        -9 * math.log10(result["perplexity"])
    )


def test_text_is_read_as_the_model_read_its_corpus(run, tmp_path):
    (tmp_path / "notepad.txt").write_text("I drink TEA\r\n", "utf-16")
    assert run("eval", "prose", "--text", tmp_path / "notepad.txt")["oov"] == 0
    assert run("eval", "trigram", "--text", tmp_path / "notepad.txt")["oov"] == 2


def test_infinite_perplexity_is_null_and_explained(run, wordlab):
    result = run("eval", "mle", "--text", "test.txt")
    assert result["perplexity"] is None and result["impossible"] == 1 and "infinite" in run.said
    assert run("score", "mle", "tea drink")[0]["log10_probability"] is None and "infinite" in run.said
    assert "perplexity\tinf" in wordlab("eval", "mle", "--text", "test.txt")[1]


def test_measures_combine(run):
    flags = ["--text", "test.txt", "--analogies", "analogies.txt", "--similarity", "ratings.txt"]
    result = run("eval", "nplm", *flags, "--keystrokes", "test.txt")
    assert result["analogy_accuracy"] in (0, 1) and result["analogy_coverage"] == 0.5
    assert result["spearman"] > 0 and 0.3 < result["keystrokes_saved"] < 1 and result["tokens"] == 9
    assert run("eval", "chinese", "--pinyin", "pinyin.txt")["pinyin_clause_accuracy"] == 1


def test_a_mixture_is_saved_and_used_like_any_model(run, tmp_path):
    weights = run("mix", "unigram", "trigram", "--valid", "valid.txt", "--cache", "-o", tmp_path / "mixed")
    assert weights[1]["model"] == "trigram" and weights[1]["weight"] > 0.9 and "seems" not in run.said
    mixed, unigram = (run("eval", model, "--text", "test.txt") for model in (tmp_path / "mixed", "unigram"))
    assert mixed["perplexity"] < unigram["perplexity"]
    written = run(
        "generate", tmp_path / "mixed", "--opening", "we meet", "--temperature", 0.3, "--sentences", 3
    )
    assert len(written) == 3
    assert {row["sentence"] for row in written} <= {f"we meet on {day}" for day in TOPICS["we meet on"]}


def test_weights_may_be_given(run, tmp_path):
    rows = run("mix", "unigram", "trigram", "--weights", 1, 4, "-o", tmp_path / "mixed")
    assert [row["weight"] for row in rows] == pytest.approx([0.2, 0.8])


def test_fitting_on_the_training_text_gets_a_warning(run, tmp_path):
    run("mix", "unigram", "trigram", "--valid", "train.txt", "-o", tmp_path / "mixed")
    assert "seems to have been trained on" in run.said


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("eval trigram", "--text"),
        ("eval trigram --text missing.txt", "missing.txt"),
        ("eval trigram --text empty.txt", "empty.txt"),
        ("eval test.txt --text test.txt", "not a Wordlab file"),
        ("eval trigram --analogies analogies.txt", "vectors"),
        ("eval cbow --text test.txt", "not a language model"),
        ("eval cbow --pinyin pinyin.txt", "not a language model"),
        ("score cbow tea", "not a language model"),
        ("generate trigram --temperature -1", "--temperature"),
        ("mix trigram cbow --valid valid.txt -o out", "not a language model"),
        ("mix trigram prose --valid valid.txt -o out", "--tokens"),
        ("mix trigram unigram --valid valid.txt -o trigram", "also an input"),
        ("mix trigram --valid valid.txt -o out", "--cache"),
        ("mix trigram unigram --weights 1 -o out", "one weight for each"),
    ],
)
def test_bad_input_gets_one_line(run, wordlab, prepared, command, cause):
    code, output, said = wordlab(*command.split())
    assert code == 1 and not output and cause in said and said.count("\n") == 1
    assert not (prepared / "out").exists()
