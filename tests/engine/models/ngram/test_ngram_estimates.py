import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import topic_text, trained, zipf_text
from wordlab.corpus.vocabulary import END, START, UNKNOWN
from wordlab.models.ngram import model as ngram_model
from wordlab.models.ngram import reference
from wordlab.models.ngram.fast import suffix_array
from wordlab.models.ngram.settings import MAX_ORDER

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


def folded(model, text):
    """The text's sentences, with <unk> for each word past the model's cut-off."""
    size = model.vocabulary.prefix_size(model.settings.min_count, model.settings.max_words)
    ids = ids_of(model, text)
    return model.vocabulary.decode(np.where(ids < size, ids, UNKNOWN))


def reference_of(model, text):
    s = model.settings
    return reference.Ngram(folded(model, text), s.order, s.smoothing, s.k, s.prune, s.prune_from)


def shares(model):
    """Each id's part of its class's probability: the words past the cut-off share <unk>'s."""
    size = model.vocabulary.prefix_size(model.settings.min_count, model.settings.max_words)
    counts = model.vocabulary.counts.tolist()
    unseen = max(counts[3:].count(1) + counts[UNKNOWN], 1)
    total = unseen + sum(counts[size:])
    return np.array([unseen / total, *[1] * (size - 1), *(count / total for count in counts[size:])])


def assert_follows_the_reference(model, text, test):
    ids = ids_of(model, test)
    expected = reference_of(model, text).probabilities(folded(model, test)) * shares(model)[ids]
    assert np.exp(model.score_text(ids)) == pytest.approx(expected, rel=1e-5, abs=0)


@pytest.mark.parametrize("smoothing", SMOOTHINGS)
@given(texts, texts, choices)
def test_scores_follow_the_formulas(smoothing, text, test, settings):
    assert_follows_the_reference(
        trained("ngram", text, smoothing=smoothing, **settings), text, f"{text}\n{test} z"
    )


@pytest.mark.parametrize("smoothing", SMOOTHINGS)
@pytest.mark.parametrize("prune", [0, 1])
def test_chunks_and_threads_change_nothing(smoothing, prune, monkeypatch):
    text, settings = zipf_text(), {"smoothing": smoothing, "prune": prune}
    whole = trained("ngram", text, threads=1, **settings)
    monkeypatch.setattr(suffix_array, "_CHUNK", 50)
    monkeypatch.setattr(ngram_model, "_BLOCK", 37)
    chunked = trained("ngram", text, threads=3, **settings)
    assert all(np.array_equal(array, chunked.arrays[name]) for name, array in whole.arrays.items())
    assert_follows_the_reference(chunked, text, zipf_text(40, 70, seed=1))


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
        assert reference_of(model, text).terms(("i",), "like").probability == pytest.approx(probability)


@pytest.mark.parametrize("smoothing", SMOOTHINGS)
def test_the_reference_learns_from_context(smoothing):
    text, test = ([line.split() for line in topic_text(seed=seed).splitlines()] for seed in (0, 1))
    unigram, trigram = (reference.Ngram(text, n, smoothing, k=0.01).perplexity(test) for n in (1, 3))
    assert unigram > 10
    assert trigram == pytest.approx(12 ** (3 / 14), rel=0.03)  # 12 sentences, of 14/3 tokens on average


def test_the_references_unsmoothed_perplexity_is_infinite_on_an_unseen_pair():
    assert reference.Ngram([["a", "b"]], 2, "mle").perplexity([["b", "a"]]) == math.inf


def test_an_explanation_gives_the_counts():
    text = zipf_text(1500)
    model = trained("ngram", text, order=3)
    plain, common = reference_of(model, text), 3
    steps = model.explain(model.state_after([common, common]), common).steps
    assert [step.context for step in steps] == [(common, common), (common,), ()]
    assert steps[1].counts.ngram > 255  # beyond what a byte holds
    for step in steps:
        ngram = tuple(model.vocabulary.words[word] for word in (*step.context, common))
        family = plain.after[ngram[:-1]]
        assert step.counts.ngram == plain.counts[ngram]
        assert step.counts.context == sum(plain.counts[member] for member in family)
        assert step.counts.used == plain.adjusted[ngram]
        assert step.counts.total == sum(plain.adjusted[member] for member in family)
        assert step.counts.discount == pytest.approx(plain.discounts[len(ngram)][3])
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
    assert "0.5, 1 and 1.5" in model.log.notes[0]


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
