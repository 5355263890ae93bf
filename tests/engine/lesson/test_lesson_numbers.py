import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.models.word2vec.support import one_window
from tests.support import SIX_WORDS
from wordlab.corpus.dataset import whole
from wordlab.corpus.loading import corpus_from_text
from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.vocabulary import MARKERS, Vocabulary
from wordlab.lesson.counting import ESTIMATORS
from wordlab.lesson.sentences import Choices
from wordlab.lesson.tree import Tree
from wordlab.lesson.word2vec import DIM, joint_likelihood
from wordlab.lesson.worked import Worked
from wordlab.messages import WordlabError
from wordlab.models.kinds import KINDS
from wordlab.models.ngram.settings import NgramSettings
from wordlab.models.training import train_model
from wordlab.models.word2vec.huffman import HuffmanTree
from wordlab.runtime.jobs import Job

TEXT = "I like tea\nI like coffee\nyou like tea"
variants = pytest.mark.parametrize("variant", ["cbow_hs", "cbow_ns", "skipgram_hs", "skipgram_ns"])
places = pytest.mark.parametrize("place", range(6))


def six_words(**choices):
    return Worked(Choices(TEXT, six_words=True, **choices)).window


def real_model(variant, v, theta):
    name, loss = variant.split("_")
    kind, words = KINDS[name], [*MARKERS, *SIX_WORDS]
    return kind.model_class(
        Vocabulary(words, words, np.array([0, 0, 1, *SIX_WORDS.values()])),
        TokeniserSettings(),
        kind.settings_class.from_dict({"loss": loss, "dim": DIM, "min_count": 1, "combine": "sum"}),
        {"vectors": v.astype(np.float32), "outputs": theta[: 6 - (loss == "hs")].astype(np.float32)},
    )


def test_the_six_word_tree_merge_by_merge():
    tree = six_words().tree
    assert [tree.code(w) for w in range(6)] == ["0", "111", "110", "101", "1001", "1000"]
    assert [[node.weight for node in tree.forest(merges)] for merges in range(6)] == [
        [15, 8, 6, 5, 3, 1],
        [15, 8, 6, 5, 4],
        [15, 9, 8, 6],
        [15, 14, 9],
        [23, 15],
        [38],
    ]


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.integers(1, 9), min_size=2, max_size=20))
def test_any_tree_merges_its_two_lightest_and_has_the_trainers_codes(counts):
    counts.sort(reverse=True)
    tree, real = Tree({str(w): c for w, c in enumerate(counts)}), HuffmanTree.from_counts(np.array(counts))
    assert [tree.code(w) for w in range(len(counts))] == [real.code(w) for w in range(len(counts))]
    for merges, node in enumerate(reversed(tree.inner)):
        weights = [root.weight for root in tree.forest(merges)]
        assert weights == sorted(weights, reverse=True) and sum(weights) == sum(counts)
        assert tree.forest(merges)[-2:] == [node.children[1], node.children[0]]


def test_the_worked_probability_of_football():
    window = six_words()
    (update,) = window.cbow_hs.updates
    s1, s2, s3, s4 = 1 / (1 + np.exp(-window.theta[update.rows] @ window.v[[2, 3, 5]].sum(axis=0)))
    assert update.likelihood == pytest.approx((1 - s1) * s2 * s3 * (1 - s4))
    assert update.likelihood == pytest.approx(window.every_word()[0][4])


@variants
@places
def test_each_update_is_the_training_kernels(variant, place):
    window = six_words(place=place)
    for update in getattr(window, variant).updates:
        model = real_model(variant, update.v, update.theta)
        v, theta, loss = one_window(model, update.inputs, update.word, update.rows[1:], window.rate)
        np.testing.assert_allclose(update.v_after, v, atol=1e-5)
        np.testing.assert_allclose(update.theta_after[: len(theta)], theta, atol=1e-5)
        assert -update.terms.sum() == pytest.approx(loss, rel=1e-5)


@variants
@places
def test_the_derivatives_are_the_slopes_and_repeating_raises_the_likelihood(variant, place):
    training = getattr(six_words(place=place), variant)
    for update in training.updates:
        np.testing.assert_allclose(update.errors[-1], update.e)
        for nudge in (nudge for at in range(len(update.rows)) for nudge in update.nudges(at)):
            assert nudge.slope == pytest.approx(nudge.derivative, abs=1e-3)
    assert joint_likelihood(training.history[20]) > joint_likelihood(training.history[0])


def test_skipgram_is_a_product_over_the_context():
    window = six_words()
    each = real_model("skipgram_hs", window.v, window.theta).word_probabilities([window.w])
    assert joint_likelihood(window.skipgram_hs.history[0]) == pytest.approx(
        each[window.context].prod(), rel=1e-5
    )


@places
def test_the_tree_changes_one_path_and_sampling_a_fixed_number_of_rows(place):
    window = six_words(place=place, negatives=3)
    changed = [
        (update.theta_after != update.theta).any(axis=1).sum()
        for (update,) in (window.cbow_hs.updates, window.cbow_ns.updates)
    ]
    assert changed == [[1, 3, 3, 3, 4, 4][place], 4]


def test_the_counts_by_hand():
    c = Worked(Choices(TEXT.replace("tea", "tea!"))).counting
    assert [(f.joint, f.total) for f in c.whole] == [(2, 3), (2, 2), (1, 2), (1, 1)]
    assert [(f.joint, f.total) for f in c.markov] == [(2, 3), (2, 2), (2, 3), (2, 2)]
    words, rows = c.table()
    assert words == ["I", "like", "tea", "</s>"] and rows[("like",)] == [0, 0, 2, 0, 1, 3]
    trained, tested = c.chains("mle")
    assert Worked(Choices(TEXT, test="i LIKE it")).counting.test == ("I", "like", "it")
    assert trained.perplexity == pytest.approx(1.5**0.5) and tested.perplexity == np.inf
    assert [(chain.words, chain.probability) for chain in c.completions()] == [
        (("like", "tea", "</s>"), pytest.approx(2 / 3)),
        (("like", "coffee", "</s>"), pytest.approx(1 / 3)),
    ]


@pytest.mark.parametrize("n", [1, 2, 3, 4])
@pytest.mark.parametrize("estimator", ESTIMATORS[1:])
def test_the_smoothed_figures_are_a_trained_models_and_add_up(n, estimator):
    c = Worked(Choices(TEXT, n=n, added=1.0)).counting
    data = whole(corpus_from_text(TEXT.replace("\n", "\n\n"), TokeniserSettings(), Job()))
    model = train_model("ngram", data, NgramSettings(order=n, smoothing=estimator, k=1.0), Job())
    state = model.start()
    for factor in c.chains(estimator)[1]:
        word = data.vocabulary.id(factor.w.lower())
        assert factor.probability == pytest.approx(model.distribution(state)[word], rel=1e-4)
        state = model.advance(state, word)
    assert sum(share.probability for share in c.shares(estimator, c.h)) == pytest.approx(1)


@pytest.mark.parametrize(
    ("text", "cause"), [("", "two different"), ("a a\nb", "two different"), ("a b " * 300, "500")]
)
def test_unusable_sentences_name_the_cause(text, cause):
    with pytest.raises(WordlabError, match=cause):
        Worked(Choices(text))


def test_the_networks_step_moves_the_contexts_vectors_and_all_of_u():
    net = Worked(Choices(TEXT, rate=0.05)).network
    assert [net.words[u] for u in (*net.context, net.w)] == ["I", "like", "tea"]
    assert net.sizes.counts == {name: getattr(net.theta, name).size for name in net.moved}
    assert (net.moved["vectors"], net.moved["U"]) == (2 * 2, 7 * 3)
    assert net.layers_after.probabilities[net.w] > net.layers.probabilities[net.w] > 1 / 7
    for nudge in net.nudges.values():
        assert nudge.slope == pytest.approx(nudge.derivative, abs=2e-3)
