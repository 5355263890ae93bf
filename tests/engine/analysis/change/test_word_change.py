"""The shuffle test, the stability of neighbours, and methods whose commands give the result again."""

import json
import math
import re
import shlex

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordlab as api
from tests.change_support import QUICK, SWAPPED, TOPICS, documents, write_periods
from wordlab.analysis.change import comparison
from wordlab.analysis.change.comparison import compare
from wordlab.analysis.change.settings import ChangeSettings
from wordlab.analysis.change.shuffle_test import align, deal, judge
from wordlab.runtime.jobs import Cancelled, Job


@pytest.fixture(scope="module")
def planted():
    later = documents(12, 2, SWAPPED)
    later[0] += " novel novel." * 30
    return api.changes(documents(12, 1), later, **QUICK)


def commands_in(methods, folder):
    """The arguments of each command, once the files that they need are in the folder."""
    _, commands, *files = methods.strip().split("\n\n")
    for heading, *lines in map(str.splitlines, files):
        (folder / heading.split()[2]).write_text("\n".join(lines))
    return [shlex.split(line)[1:] for line in commands.splitlines()[1:]]


def test_the_swapped_words_are_found_and_no_others(planted):
    assert {row["word"] for row in planted.words if row["significant"]} == set(SWAPPED)
    assert {row["word"] for row in planted.words} == {word for topic in TOPICS for word in topic}
    before, after = ({word for word, _ in side} for side in planted.neighbors("kaa", 5))
    assert (before, after) == (set(TOPICS[0][1:]), set(TOPICS[1][1:]))
    assert all(line["match"] == "kaa" for side in planted.lines("kaa", 3) for line in side)


@pytest.mark.parametrize("count", [3, 100])
@pytest.mark.parametrize("side", [0, 1])
def test_a_tables_neighbours_are_those_of_each_word(planted, monkeypatch, side, count):
    monkeypatch.setattr(comparison, "_BLOCK", 7)
    changes, rows = planted.core, planted.core.by_keyness
    expected = [[each.form for each in changes.neighbours(row, side, count)] for row in rows.tolist()]
    assert list(changes.neighbour_forms(rows, side, count)) == expected
    assert any(expected) and len(rows) > 7


def test_counts_and_keyness_follow_the_text(planted):
    texts = [text.replace(".", "").split() for text in documents(12, 1)]
    assert planted["mia"]["first_uses"] == sum(text.count("mia") for text in texts)
    assert planted["mia"]["first_documents"] == sum("mia" in text for text in texts)
    novel = planted.keywords[0]
    assert (novel["word"], novel["change"], novel["second_uses"], novel["second_documents"]) == (
        "novel",
        None,
        60,
        1,
    )
    assert novel["keyness"] == pytest.approx(2 * 60 * math.log(2), rel=0.05)
    assert planted.neighbors("novel")[0] == []


def test_a_change_of_frequency_alone_is_not_a_change_of_use():
    random = np.random.default_rng(0)
    thinned = [
        re.sub("mia", lambda word: word[0] * (random.random() < 0.2), text)
        for text in documents(12, 4, sentences=100)
    ]
    result = api.changes(documents(12, 3, sentences=100), thinned, **QUICK)
    assert result.keywords[0]["word"] == "mia" and result["mia"]["change"] is not None
    assert not any(row["significant"] for row in result.words)


def test_threads_do_not_alter_the_result():
    one, three = (api.changes(documents(6, 1), documents(6, 2), threads=n, **QUICK).words for n in (1, 3))
    assert one == three


def test_any_false_finding_has_a_chance_of_five_percent():
    random, uses = np.random.default_rng(0), np.full((20, 2, 60), 50)
    noise = random.uniform(0.01, 0.1, 60)  # some words are far noisier than others
    verdicts = [
        judge(0.3 + noise * random.gamma(2, size=(20, 60)), uses, uses[:, 0] > 0) for _ in range(1000)
    ]
    assert 30 <= sum(each.scores.max() > each.threshold for each in verdicts) <= 70
    assert all(np.array_equal(each.p_values <= 0.05, each.scores > each.threshold) for each in verdicts)


@given(st.lists(st.integers(1, 1000), min_size=10, max_size=30), st.integers(0, 99))
def test_shuffles_are_distinct_and_keep_the_sizes(lengths, seed):
    lengths = np.array(lengths)
    real = np.arange(len(lengths)) < 5
    splits = deal(lengths, real, 19, seed)
    assert len({tuple(split ^ split[0]) for split in [real, *splits]}) == len(splits) + 1
    for split in splits:
        assert 0 < split.sum() < len(split)
        assert abs(lengths[split].sum() - lengths[real].sum()) <= lengths.max()


def test_alignment_undoes_a_rotation():
    random = np.random.default_rng(0)
    vectors, (turn, _) = random.normal(size=(2000, 8)), np.linalg.qr(random.normal(size=(8, 8)))
    assert np.allclose(*align(vectors, vectors @ turn, np.ones(2000, bool)), atol=0.02)


@pytest.mark.parametrize(
    ("second", "settings", "message"),
    [
        (documents(4, 2), {}, "has 4, and each side needs at least 5"),
        ([*documents(4, 2), "", " "], {}, "has 4, and each side needs at least 5"),
        (documents(5, 2), {"min_uses": 500}, "Too few words occur 500 times"),
        (documents(5, 2), {"shuffles": 200}, "cannot be shuffled in 200 ways"),
        (documents(5, 2), {"shuffles": 10}, "must be from 19"),
    ],
)
def test_what_cannot_be_tested_is_refused(second, settings, message):
    with pytest.raises(api.WordlabError, match=message):
        api.changes(documents(5, 1), second, **settings)


def test_texts_that_were_read_differently_are_refused():
    with pytest.raises(api.WordlabError, match="different settings"):
        api.changes(api.read(documents(5, 1)), api.read(documents(5, 2), keep_case=True))


def test_a_comparison_can_be_cancelled():
    job = Job()
    job.cancel()
    with pytest.raises(Cancelled):
        compare(api.read(documents(5, 1)).core, api.read(documents(5, 2)).core, ChangeSettings(), job)


def test_the_changes_command_and_its_methods(wordlab, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    texts, table = write_periods(tmp_path)
    (tmp_path / "stop").write_text("raf\npef")
    flags = "--dim", 16, "--epochs", 3, "--seed", 7, "--stop-words", "stop", "--remove", r"\bnuf\b", "--json"
    groups = "--metadata", table.name, "--where", "year=1800..1899"
    code, output, errors = wordlab("changes", texts.name, *groups, *flags, "--methods", "methods.txt")
    rows = json.loads(output)
    assert code == 0 and "2 of 33 words changed" in errors
    assert list(rows[0]) == ["word", "change", "significant"] and {row["word"] for row in rows[:2]} == set(
        SWAPPED
    )

    methods = (tmp_path / "methods.txt").read_text()
    assert "12 documents" in methods and "Seed: 7" in methods
    (elsewhere := tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(elsewhere)
    (command,) = commands_in(methods, elsewhere)
    again = json.loads(wordlab(*command, "--json")[1])
    assert [row["change"] for row in again] == [row["change"] for row in rows]
    assert "exists" in wordlab(*command, "--methods", tmp_path / "methods.txt")[2]

    old, new = (texts / f"{age}-*.txt" for age in ("old", "new"))
    monkeypatch.chdir(tmp_path)
    assert json.loads(wordlab("changes", old, "--against", new, *flags)[1]) == rows
    assert "--against" in wordlab("changes", texts)[2]


def test_methods_keep_the_file_settings_of_two_corpora_apart(wordlab, tmp_path):
    texts, table = write_periods(tmp_path)
    first = api.read(texts, metadata=str(table), where="year=..1899", remove="nuf")
    result = api.changes(first, api.read(sorted(texts.glob("new*")), encoding="cp1252"), **QUICK)
    (command,) = commands_in(result.methods(), tmp_path)
    assert json.loads(wordlab(*command, "--json")[1]) == result.words


@pytest.mark.parametrize(("kind", "split"), [("skipgram", "window"), ("cbow", "share"), ("ngram", "none")])
def test_a_models_methods_train_it_again(wordlab, tmp_path, monkeypatch, kind, split):
    monkeypatch.chdir(tmp_path)
    texts, _ = write_periods(tmp_path)
    for number, text in enumerate(documents(12, 5)):
        (texts / f"more-{number}.txt").write_text(text)
    corpus = api.read(texts, drop_punctuation=True, aliases=["kab = kac"], user_words=["mia mib"])
    held = {"holdout": 0.1} if split == "share" else {}
    settings = {} if kind == "ngram" else QUICK
    model = api.train(
        kind, corpus.with_split() if split == "window" else corpus, threads=1, **held, **settings
    )
    methods = api.methods(model, texts, **held)
    assert ("held out" in methods) == (split != "none")
    (command,) = commands_in(methods, tmp_path)
    assert wordlab(*command)[0] == 0
    again = api.load("model.wordlab")
    assert again.settings == model.settings
    assert all(np.array_equal(again.core.arrays[name], array) for name, array in model.core.arrays.items())
    assert "not trained on" in wordlab("methods", "model.wordlab", texts / "old-a.txt")[2]


def test_methods_say_when_training_went_on():
    corpus = api.read(documents(3, 1))
    model = api.train("skipgram", corpus, **QUICK)
    assert "continued" not in api.methods(model, corpus)
    assert "continued" in api.methods(api.train("skipgram", corpus, resume=model), corpus)


def test_a_name_from_one_document_is_seen_for_what_it_is():
    texts = documents(20, 1)
    texts[0] = texts[0].replace("kab", "smith")
    model = api.train("skipgram", texts, sample=0.0, threads=1, dim=16, epochs=10)
    rows = {row["word"]: row for row in api.stability(model, texts, "kaa", 6, runs=20)}
    smith = rows.pop("smith")
    assert (smith["count"], smith["documents"]) == (texts[0].count("smith"), 1) and smith["runs"] < 18
    assert {word: row["runs"] for word, row in rows.items()} == dict.fromkeys(TOPICS[0][1:], 20)
    assert "smith" not in dict(model.neighbors("kaa", 6, min_count=smith["count"] + 1))
    assert model.neighbors("kaa", min_count=10**6) == []


def test_one_file_is_resampled_by_passages(wordlab, tmp_path):
    (text := tmp_path / "one.txt").write_text("\n".join(documents(10, 1)))
    (other := tmp_path / "other.txt").write_text("quite another text")
    api.train("skipgram", text, sample=0.0, dim=16, epochs=10).save(model := tmp_path / "model")
    rows = json.loads(wordlab("stability", model, text, "--find", "KAA", "-k", 5, "--runs", 3, "--json")[1])
    assert {row["word"]: row["runs"] for row in rows} == dict.fromkeys(TOPICS[0][1:], 3)
    assert "not trained on" in wordlab("stability", model, other, "--find", "kaa")[2]


def test_an_nplm_can_be_resampled_and_described():
    corpus = api.read(documents(10, 1, sentences=20))
    model = api.train("nplm", corpus, epochs=1, dim=8, hidden=8)
    rows = api.stability(model, corpus, "kaa", len(model.words), runs=2)
    assert len(rows) == len(model.words) - 1 and {row["runs"] for row in rows} == {2}
    assert "--hidden=8" in api.methods(model, corpus) and "continued" not in api.methods(model, corpus)
