"""Growing lists, axes, sums of words, hints for missing words, and a list's hits."""

import pickle
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordlab
from tests.vector_support import grouped, royals, vectors_of
from wordlab.analysis.vectors.arithmetic import nearest_to_sum, parse_sum
from wordlab.analysis.vectors.missing_words import hints_for
from wordlab.analysis.vectors.word_space import space_of, unit
from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.vocabulary import Vocabulary
from wordlab.messages import WordlabError
from wordlab.storage.list_files import read_list_file
from wordlab.storage.word_lists import ListFolder, NamedList

quick = settings(max_examples=150, deadline=None, derandomize=True)
SPACE = space_of(vectors_of(["a", "b", "c", "a-b", "2", "国王", "+"], np.eye(7)))


def test_a_list_grows_within_its_group_by_cosine_with_its_mean():
    model = wordlab.TrainedModel(grouped(first=["。"]))
    found = model.expand(["w8", "w16", "W8"], 47)
    assert {word for word, _ in found} == {f"w{n}" for n in range(24, 400, 8)}  # without 。
    mean = unit(model.vectors[[8, 16]]).mean(axis=0)
    word, similarity = found[0]
    assert similarity == pytest.approx(unit(np.stack([model[word], mean])).prod(axis=0).sum(), abs=1e-5)


def test_rejecting_a_word_ranks_its_like_lower():
    vectors = {"apple": [1, 0, 0], "phone": [2, 1, 0], "tablet": [2, 1.1, 0], "pear": [2, 0, 1.2]}
    model = wordlab.TrainedModel(vectors_of(vectors, list(vectors.values())))
    assert [word for word, _ in model.expand("apple")] == ["phone", "tablet", "pear"]
    assert [word for word, _ in model.expand("apple", reject="phone")] == ["pear", "tablet"]


def test_an_axis_puts_its_poles_at_one_and_names_a_reversed_pair():
    model = wordlab.TrainedModel(grouped())
    low, high = ["w0", "w8", "w16", "w24"], ["w1", "w9", "w17", "w25"]
    result = model.axis(low, high, [*low, *high, "zebra"])
    assert np.mean([result["positions"][word] for word in low]) == pytest.approx(-1, abs=1e-5)
    assert np.mean([result["positions"][word] for word in high]) == pytest.approx(1, abs=1e-5)
    assert (result["missing"], result["misplaced"]) == (["zebra"], [])
    result = model.axis([*low, "w33"], [*high, "w32"])
    assert [pair["agreement"] > 0 for pair in result["pairs"]] == [True] * 4 + [False]
    assert result["misplaced"] == ["w33", "w32"]
    assert model.axis("w0", high) == {"positions": {}, "missing": [], "pairs": [], "misplaced": None}
    for ends, cause in [((low, []), "at least one"), ((low, ["w8"]), "both ends")]:
        with pytest.raises(WordlabError, match=cause):
            model.axis(*ends)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("a b c", {"b": 1, "a": -1, "c": 1}),
        ("a:b :: c:?", {"b": 1, "a": -1, "c": 1}),
        ("a-b - c =", {"a-b": 1, "c": -1}),
        ("国王－a＋（b−c）", {"国王": 1, "a": -1, "b": 1, "c": -1}),
        ("-(a - 2*b) / 4 + c * .5", {"a": -0.25, "b": 0.5, "c": 0.5}),
        ('2 + "+"', {"2": 1, "+": 1}),
    ],
)
def test_sums_as_people_write_them(text, expected):
    assert {SPACE.word(row): weight for weight, row in parse_sum(SPACE, text)} == expected


@pytest.mark.parametrize(
    "text", ["", "a b", "a +", "(a", "a * b", "a / 0", "a - a", "(" * 999, "9" * 400 + "*a"]
)
def test_a_bad_sum_is_refused(text):
    with pytest.raises(WordlabError):
        nearest_to_sum(SPACE, parse_sum(SPACE, text), 3)


@quick
@given(st.text('abc2 0.+-*/():"', max_size=12))
def test_any_text_is_answered_or_refused(text):
    try:
        found = nearest_to_sum(SPACE, parse_sum(SPACE, text), 3)
    except WordlabError:
        return
    assert found and all(-1 <= cosine <= 1 for _, cosine in found)


def test_a_missing_word_gets_hints():
    with pytest.raises(KeyError, match="Did you mean queen") as raised:
        wordlab.TrainedModel(royals())["qeuen"]
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)
    hints = hints_for(
        "酒店服务", Vocabulary.without_counts(["酒店", "服务员", "咖啡"]), TokeniserSettings(), 3
    )
    assert hints.describe() == "It is segmented as 酒店 + 服务. Did you mean 服务员?"


@settings(quick, max_examples=20)
@given(
    st.lists(st.lists(st.sampled_from(["tea", "Tea", "green", "cat"]), min_size=1), min_size=1, max_size=4)
)
def test_hits_equal_a_plain_count(tmp_path_factory, documents):
    folder = tmp_path_factory.mktemp("texts")
    for number, words in enumerate(documents):
        (folder / f"{number}.txt").write_text(" ".join(words))
    rows = wordlab.list_hits(folder, ["tea", "TEA", "green tea", "zebra"])
    for row, words in zip(rows, documents, strict=True):
        text = " ".join(words).lower()
        expected = +Counter({entry: text.count(entry) for entry in ("tea", "green tea")})
        assert (row["words"], row["hits"], row["tokens"]) == (expected, expected.total(), len(words))


@pytest.mark.parametrize(
    ("name", "text", "encoding"),
    [
        ("a.txt", "差\r\n\r\n糟糕\r\nbad\r\n", "utf-16"),
        ("a.txt", "差，糟糕、bad", "utf-8-sig"),
        ("a.csv", "My list\n\nCount;WORD\n3;差\n;\n4;糟糕\n5;bad\n", "utf-8"),
        ("a.csv", "Word\n差\n糟糕\nbad\n", "utf-8"),
    ],
)
def test_list_files(tmp_path, name, text, encoding):
    (tmp_path / name).write_bytes(text.encode(encoding))
    assert wordlab.read_list(tmp_path / name) == ["差", "糟糕", "bad"]


def test_a_damaged_list_is_named_and_spoils_no_other(tmp_path):
    folder, named = ListFolder(tmp_path), NamedList("../a/b", ("x",), ("y",))
    folder.save(named)
    (tmp_path / "lists" / "bad.json").write_text("[1")
    lists, (problem,) = folder.read()
    assert lists == {named.name: named} and "bad.json" in problem


@pytest.mark.parametrize(
    ("last", "words"), [('Total,"1,203"', ("tea", "milk")), ("total,2", ("tea", "milk", "total"))]
)
def test_a_row_of_totals_is_no_word(tmp_path, last, words):
    (path := tmp_path / "list.csv").write_text(f"Word,Count\ntea,1200\nmilk,3\n{last}\n,\n")
    assert read_list_file(path) == words
