import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordlab.corpus.fields import Condition, Field, Group
from wordlab.corpus.loading import corpus_from_text
from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.subcorpus import group_corpus, subcorpus
from wordlab.corpus.text.tokeniser import tokenise
from wordlab.messages import WordlabError
from wordlab.runtime.jobs import Job

PARTS = ["tea", "Milk", " ", " ", ". ", "\n\n", "<s>", "</s>", "<ｓ>", "我喜欢足球", "。", ","]
TEXTS = st.lists(st.lists(st.sampled_from(PARTS), max_size=8).map("".join), max_size=6)


def sentences_of(corpus, document):
    return corpus.vocabulary.decode(corpus.ids[slice(*corpus.documents.id_bounds[document : document + 2])])


@settings(max_examples=60, derandomize=True, deadline=None)
@given(TEXTS, st.sampled_from(["words", "chars", "spaces"]), st.booleans())
def test_each_document_keeps_its_text_and_its_own_tokens(texts, mode, dropping):
    texts, tokeniser = [*texts, "last"], TokeniserSettings(tokens=mode, drop_punctuation=dropping)
    corpus = corpus_from_text(texts, tokeniser, Job())
    assert len(corpus.documents) == len(texts)
    for number, text in enumerate(texts):
        assert corpus.documents.text_of(number) == text.rstrip("\n")
        assert sentences_of(corpus, number) == tokenise(text, tokeniser)
        assert corpus.document_tokens[number] == sum(map(len, sentences_of(corpus, number)))


def test_long_and_short_documents_keep_their_bounds():
    texts = ["a b", "long one\n" * 100_000, *["row row row"] * 30_000, "z"]
    corpus = corpus_from_text(texts, TokeniserSettings(), Job())
    assert corpus.document_tokens.tolist() == [2, 200_000, *[3] * 30_000, 1]
    assert corpus.count_by_document([corpus.vocabulary.id("row")]).tolist() == [0, 0, *[3] * 30_000, 0]
    assert [corpus.documents.text_of(number) for number in (0, 1, -2 % len(texts))] == [
        "a b",
        texts[1][:-1],
        texts[-2],
    ]


def test_a_subcorpus_is_what_reading_those_documents_gives():
    texts = ["tea and milk", "milk milk. more", "coffee"]
    part = subcorpus(corpus_from_text(texts, TokeniserSettings(), Job()), np.array([2, 1, 1]))
    alone = corpus_from_text([texts[2], texts[1], texts[1]], TokeniserSettings(), Job())
    assert part.vocabulary.words == alone.vocabulary.words
    assert part.ids.tolist() == alone.ids.tolist()
    assert (part.documents.text_of(1), part.documents.name(0)) == (texts[1], "3")


FIELDS = {
    "Year": Field.of(["1799", "1800", "1899", "", "900"]),
    "rating": Field.of(["1.0", "2.0", "5.0", "2.0", "10.0"]),
    "date": Field.of(["2020/1/5", "2020-12-31 10:00", "2021-01-01", "2019年3月2日", "2020-02-01"]),
    "price": Field.of(["1,200.5", "1,5", "2e3", "-3", "12"]),
    "who": Field.of(["Lee, A", "lee", "Ann", "Anna", "1"]),
}


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("year=1800..1899", [1, 2]),
        ("year=..1799", [0, 4]),
        ("rating=1,2", [0, 1, 3]),
        ("date=2020..2020", [0, 1, 4]),
        ("date=2020-02..", [1, 2, 4]),
        ("price=1..1500", [0, 1, 4]),
        ("who=ann*", [2, 3]),
        ("who=Lee\\, A,Ann", [0, 2]),
    ],
)
def test_conditions(condition, expected):
    assert np.flatnonzero(Condition.parse(condition).holds(FIELDS)).tolist() == expected
    assert str(Condition.parse(condition)) == condition


@pytest.mark.parametrize(
    ("condition", "said"),
    [
        ("year", "not a condition"),
        ("age=1", "There are: Year"),
        ("who=a..b", "not a range"),
        ("year=1", "No document"),
    ],
)
def test_a_bad_condition_is_explained(condition, said):
    corpus = corpus_from_text(list("abcde"), TokeniserSettings(), Job())
    corpus.documents.fields = FIELDS
    with pytest.raises(WordlabError, match=said):
        group_corpus(corpus, Group.parse(condition))
