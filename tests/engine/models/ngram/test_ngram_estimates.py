import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.corpus.vocabulary import END, START, UNKNOWN
from engine.models.ngram import model as ngram_model
from engine.models.ngram import sorted_text
from engine.models.ngram.settings import MAX_ORDER
from tests.engine.models.ngram.textbook import Textbook, zipf_text
from tests.support import trained

SMOOTHINGS = ["kneser-ney", "witten-bell", "add-k", "mle"]
sentences = st.lists(st.sampled_from([*"aaabbcdefg", "<unk>"]), min_size=1, max_size=8).map(" ".join)
texts = st.lists(sentences, min_size=1, max_size=20).map(lambda lines: "\n".join(["a a", *lines]))
choices = st.fixed_dictionaries(
    {
        "order": st.integers(1, MAX_ORDER),
        "k": st.sampled_from([0.01, 1]),
        "prune": st.integers(0, 2),
        "prune_from": st.integers(2, 4),
        "min_count": st.integers(1, 2),
        "max_words": st.sampled_from([0, 3]),
    }
)


def ids_of(model, text):
    return model.vocabulary.encode(line.split() for line in text.splitlines())


def assert_follows_the_textbook(model, text, test):
    ids = ids_of(model, test)
    textbook = Textbook(ids_of(model, text), model.vocabulary, model.settings)
    assert np.exp(model.score_text(ids)) == pytest.approx(textbook.probabilities(ids), rel=1e-5, abs=0)


@pytest.mark.parametrize("smoothing", SMOOTHINGS)
@given(texts, texts, choices)
def test_scores_follow_the_formulas(smoothing, text, test, settings):
    assert_follows_the_textbook(
        trained("ngram", text, smoothing=smoothing, **settings), text, f"{text}\n{test} z"
    )


@pytest.mark.parametrize("smoothing", SMOOTHINGS)
@pytest.mark.parametrize("prune", [0, 1])
def test_chunks_and_threads_change_nothing(smoothing, prune, monkeypatch):
    text, settings = zipf_text(), {"smoothing": smoothing, "prune": prune}
    whole = trained("ngram", text, threads=1, **settings)
    monkeypatch.setattr(sorted_text, "_CHUNK", 50)
    monkeypatch.setattr(ngram_model, "_BLOCK", 37)
    chunked = trained("ngram", text, threads=3, **settings)
    assert all(np.array_equal(array, chunked.arrays[name]) for name, array in whole.arrays.items())
    assert_follows_the_textbook(chunked, text, zipf_text(40, 70, seed=1))


@pytest.mark.parametrize("smoothing", SMOOTHINGS)
@given(texts, texts, choices)
def test_every_way_of_asking_gives_one_distribution(smoothing, text, test, settings):
    model = trained("ngram", text, smoothing=smoothing, **settings)
    ids, everything = ids_of(model, f"z {test}")[:20], np.arange(len(model.vocabulary))
    state = model.start()
    for word, score in zip(ids.tolist(), model.score_text(ids), strict=True):
        distribution, explanation = model.distribution(state), model.explain(state, word)
        assert distribution.sum() == pytest.approx(1) and distribution[START] == 0
        assert np.exp(model.score_pairs([state] * len(everything), everything)) == pytest.approx(distribution)
        assert math.exp(score) == pytest.approx(distribution[word], rel=1e-9, abs=0)
        assert explanation.probability == pytest.approx(distribution[word], rel=1e-5, abs=0)
        assert sum(explanation.contributions) == pytest.approx(explanation.probability)
        state = model.advance(state, word)


def test_a_bigram_table_by_hand():
    text = "i like tea\ni like cats\ni drink tea"
    expected = {"mle": 2 / 3, "add-k": 3 / 10, "witten-bell": (2 + 2 * (2 + 6 / 7) / 18) / 5}
    for smoothing, probability in expected.items():
        model = trained("ngram", text, order=2, smoothing=smoothing)
        word = model.vocabulary.id
        assert model.distribution(model.state_after([word("i")]))[word("like")] == pytest.approx(probability)


def test_an_explanation_gives_the_counts():
    text = zipf_text(1500)
    model = trained("ngram", text, order=3)
    textbook, common = Textbook(ids_of(model, text), model.vocabulary, model.settings), 3
    steps = model.explain(model.state_after([common, common]), common).steps
    assert [step.context for step in steps] == [(common, common), (common,), ()]
    assert steps[1].counts.ngram > 255  # beyond what a byte holds
    for step in steps:
        ngram, family = (*step.context, common), textbook.after[step.context]
        assert step.counts.ngram == textbook.counts[ngram]
        assert step.counts.context == sum(textbook.counts[member] for member in family)
        assert step.counts.used == textbook.used(ngram)
        assert step.counts.total == sum(map(textbook.used, family))
        assert step.counts.discount == pytest.approx(textbook.discounts[len(ngram)][2])
        assert step.counts.continuation == (len(ngram) < 3)


@pytest.mark.parametrize(
    ("text", "settings"),
    [
        ("a b\nb c\nc a b\na", {"order": 3}),
        (zipf_text(2000), {"max_words": 5}),
        (zipf_text(2000), {"tokens": "chars"}),
    ],
    ids=["tiny", "capped", "characters"],
)
def test_discounts_fall_back(text, settings):
    model = trained("ngram", text, **settings)
    assert model.arrays["discounts"][0].tolist() == [0, 0.5, 1, 1.5]
    assert "0.5, 1 and 1.5" in model.record.notes[0]


def test_markers_in_prepared_text():
    marked, plain = trained("ngram", "the <unk> sat\n<s> a b </s>"), trained("ngram", "the <unk> sat\na b")
    assert all(np.array_equal(array, marked.arrays[name]) for name, array in plain.arrays.items())
    assert marked.distribution(marked.state_after([marked.vocabulary.id("the")])).argmax() == UNKNOWN


@pytest.mark.parametrize("smoothing", SMOOTHINGS[:3])
@pytest.mark.parametrize("min_count", [1, 3])
def test_an_unseen_word_is_possible_in_a_text_with_no_singleton(smoothing, min_count):
    model = trained("ngram", "a b a\na b a", smoothing=smoothing, min_count=min_count)
    assert np.isfinite(model.score_text(ids_of(model, "a new b"))).all()


def test_a_smaller_vocabulary_does_not_win():
    text, test = zipf_text(2000, 500), zipf_text(200, 500, seed=1)
    losses = []
    for cap in (0, 2):
        model = trained("ngram", f"{text}\n" + "x y z\n" * 300, order=2, max_words=cap)
        ids = ids_of(model, f"{test}\n" + "x y z\n" * 30)
        losses.append(-model.score_text(ids)[ids != UNKNOWN].mean())
    assert losses[0] < losses[1]


def test_a_sentence_starts_afresh_and_empty_input_is_fine():
    model = trained("ngram", zipf_text())
    assert model.state_after([5, 4, END]) == model.start()
    assert len(model.score_text(np.empty(0, np.int32))) == len(model.score_pairs([], np.empty(0, int))) == 0
