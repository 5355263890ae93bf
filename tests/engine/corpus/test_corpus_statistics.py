from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import corpus_of, topic_text
from wordlab.corpus import id_buffer
from wordlab.corpus.concordance import concordance
from wordlab.corpus.statistics import commonest_ngrams, matching_words, passage, words_seen_once, zipf
from wordlab.runtime.jobs import Job

sentence_lists = st.lists(st.lists(st.sampled_from("abc,"), min_size=1, max_size=8), min_size=1, max_size=12)


def runs_of(sentences, order):
    return Counter(tuple(s[at : at + order]) for s in sentences for at in range(len(s) - order + 1))


@pytest.fixture(autouse=True)
def small_pieces(monkeypatch):
    monkeypatch.setattr(id_buffer, "_PIECE", 13)


def test_concordance_lines_stay_in_their_sentence():
    corpus = corpus_of("We saw London, and left. It is in London.\n我喜欢足球。", "words")
    assert concordance(corpus, ["london"], width=2).lines == [
        ("we saw ", "London", ", and"),
        ("is in ", "London", "."),
    ]
    assert concordance(corpus, ["喜欢", "足球"]).lines == [("我", "喜欢足球", "。")]
    assert concordance(corpus, ["paris"]).total == 0


@given(sentence_lists, st.integers(1, 3))
def test_concordance_totals(sentences, order):
    corpus = corpus_of("\n".join(map(" ".join, sentences)))
    for run, count in runs_of([["<s>", *sentence, "</s>"] for sentence in sentences], order).items():
        if run not in (("<s>",), ("</s>",)):
            found = concordance(corpus, run, limit=2)
            assert (found.total, len(found.lines)) == (count, min(count, 2))


@given(sentence_lists, st.integers(2, 5), st.booleans())
def test_commonest_ngrams_are_exact(sentences, order, punctuation):
    corpus = corpus_of("\n".join(map(" ".join, sentences)))
    found = commonest_ngrams(corpus, order, Job(), punctuation=punctuation)
    expected = {run: n for run, n in runs_of(sentences, order).items() if punctuation or "," not in run}
    assert {tuple(corpus.vocabulary.words[word] for word in ids): n for ids, n in found} == expected
    assert [n for _, n in found] == sorted(expected.values(), reverse=True)


def test_the_commonest_is_found_among_many_rare_ones():
    corpus = corpus_of(" ".join(map(str, range(500))) + "\nx y\n" * 9)
    assert commonest_ngrams(corpus, 2, Job(), limit=1) == [((3, 4), 9)]


def test_zipf_recovers_the_exponent():
    vocabulary = corpus_of(" ".join(f"w{rank} " * (600 // rank) for rank in range(1, 31))).vocabulary
    law = zipf(vocabulary)
    assert (law.exponent, law.scale) == (pytest.approx(1, abs=0.02), pytest.approx(600, rel=0.02))
    assert (law.ranks[-1], law.counts[-1]) == (30, 20)
    assert zipf(corpus_of("a").vocabulary).exponent == 0


def test_finding_words():
    vocabulary = corpus_of("cats cats cats Scatter Scatter cat dog").vocabulary
    assert [vocabulary.words[word] for word in matching_words(vocabulary, "CAT")] == [
        "cat",
        "cats",
        "Scatter",
    ]
    assert words_seen_once(vocabulary) == 2


@pytest.mark.parametrize("text", [topic_text(40), "word " * 200])
def test_passages_follow_one_another(text):
    corpus, position, tokens = corpus_of(text), 0, []
    while position < len(corpus.ids):
        _, position, sentences = passage(corpus, position, 30)
        tokens += [token for sentence in sentences for token in sentence]
    assert tokens == text.split()
