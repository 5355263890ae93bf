import re
import textwrap

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordlab.analysis.evidence import hits as searching
from wordlab.analysis.evidence.hits import find, find_word
from wordlab.corpus.loading import corpus_from_text
from wordlab.corpus.settings import TokeniserSettings
from wordlab.messages import WordlabError
from wordlab.runtime.jobs import Job


def read(texts, **options):
    return corpus_from_text(texts, TokeniserSettings(**options), Job())


def matches(corpus, query):
    return [line.match for line in find(corpus, query)]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.lists(st.text("abAé É,", max_size=25), max_size=4),
    st.lists(st.from_regex(r"\*?[abé][ab?*]{0,2}", fullmatch=True), min_size=1, max_size=2),
)
def test_hits_equal_a_regular_expression(texts, words):
    texts = [*texts, "a b"]
    pattern = " +".join(word.replace("?", r"\w").replace("*", r"\w*") for word in words)
    expected = [
        (number, text[: found.start()], found[0], text[found.end() :])
        for number, text in enumerate(texts)
        for found in re.finditer(rf"(?i)\b{pattern}\b", text)
    ]
    assert [(line.document, *line[2:]) for line in find(read(texts), " ".join(words))] == expected


def test_chinese_is_found_however_it_is_segmented():
    text = "订了大床房，哈哈哈。\n豪华大床房很好用iPhone看。\n太大\n床房不对，价格太大 床房也不对。"
    assert matches(read(text), "大床房") == ["大床房"] * 2
    assert matches(read(text), "哈哈") == ["哈哈"]
    assert matches(read(text), "iphone|豪*房|订?大") == ["订了大", "豪华大床房", "iPhone"]
    assert matches(read("订 了 大 床 房 。"), "大床房") == ["大 床 房"]
    assert matches(read("他發現了。我发现了。", simplify=True), "发现") == ["發現", "发现"]


def test_a_phrase_runs_over_a_wrapped_line_but_not_over_a_paragraph_or_a_list():
    assert matches(read("Our social\nsecurity. A social\n\nsecurity."), "social security") == [
        "social\nsecurity"
    ]
    assert matches(read("social\nsecurity"), "social security") == []
    assert matches(read(["It is. Social", "security."]), "social security") == []
    reviews = "\n".join("床房" + "很好，" * 55 + "好" * number + "大" for number in range(9))
    assert matches(read(reviews), "大床房") == []
    wrapped = textwrap.fill("我们这次订的是一间大床房，住得很舒服。" * 60, 25)
    assert len(find(read(wrapped), "大床房")) == 60 > wrapped.count("大床房")


def test_marks_and_other_spellings():
    corpus = read("Why? Don’t pay the beneﬁt at a cafe\u0301 * now. One of the many people.")
    assert matches(corpus, "don't|benefit|café") == ["Don’t", "beneﬁt", "cafe\u0301"]
    assert matches(corpus, "of * many") == ["of the many"]
    assert [len(find_word(corpus, mark)) for mark in "?*|'"] == [1, 1, 0, 1]
    assert matches(read("Apple apple", keep_case=True), "Apple") == ["Apple"]
    with pytest.raises(WordlabError, match="Give a word"):
        find(corpus, " ")


def test_hits_across_pieces_and_within_chosen_documents(monkeypatch):
    monkeypatch.setattr(searching, "_PIECE", 7)
    corpus = read(["green tea " * number for number in range(1, 30)])
    assert find(corpus, "green tea").by_document().tolist() == list(range(1, 30))
    assert find(corpus, "tea", np.array([1, 3])).owners.tolist() == [1, 1, 3, 3, 3, 3]
    assert not find(corpus, "tea", limit=3).complete
    assert len(set(find(corpus, "tea").spread(8).owners)) == 8
    assert len(find(corpus, "tea").sample(20)) == 20


def test_sorting_reads_outwards_from_the_hit():
    hits = find(read(["b Zoo tea Cup", "z ant tea cups", "a zoo tea bag", "tea"]), "tea")
    assert hits.sorted_by("left").owners.tolist() == [3, 1, 2, 0]
    assert hits.sorted_by("right").owners.tolist() == [3, 2, 0, 1]
