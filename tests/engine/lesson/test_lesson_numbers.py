import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.engine.models.word2vec.support import one_window
from tests.support import SIX_WORDS
from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.vocabulary import END, MARKERS, START, UNKNOWN, Vocabulary
from wordlab.lesson import sentences, six_words
from wordlab.lesson.practice import DIM, NEGATIVES, RATE, Practice
from wordlab.lesson.sentences import ESTIMATORS, BigramTable, SmallNetwork, read_sentences
from wordlab.lesson.six_words import FOOTBALL, THETAS
from wordlab.lesson.update import Weights, update
from wordlab.messages import WordlabError
from wordlab.models.kinds import KINDS
from wordlab.models.ngram.settings import NgramSettings
from wordlab.models.nplm import reference as nplm
from wordlab.models.training import train_model
from wordlab.runtime.jobs import Job

TEXT = "I like tea\nI like coffee\nyou like tea"
variants = pytest.mark.parametrize(
    ("kind", "loss", "mean"),
    [
        (kind, loss, mean)
        for kind, mean in [("cbow", False), ("cbow", True), ("skipgram", False)]
        for loss in ("hs", "ns")
    ],
)


def real_model(practice, weights):
    kind, words = KINDS[practice.kind], [*MARKERS, *SIX_WORDS]
    chosen = {
        "loss": practice.loss,
        "dim": DIM,
        "min_count": 1,
        "combine": "mean" if practice.mean else "sum",
    }
    return kind.model_class(
        Vocabulary(words, words, np.array([0, 0, 1, *SIX_WORDS.values()])),
        TokeniserSettings(),
        kind.settings_class.from_dict(chosen),
        {name: array.astype(np.float32) for name, array in vars(weights).items()},
    )


def test_the_six_word_tree_merge_by_merge():
    tree = six_words.tree()
    merges = six_words.merges(tree)
    assert dict(zip(six_words.WORDS, six_words.COUNTS, strict=True)) == SIX_WORDS
    assert [tree.code(leaf) for leaf in range(6)] == ["0", "111", "110", "101", "1001", "1000"]
    assert [tree.weights[[m.heavier, m.lighter]].tolist() for m in merges] == [
        [3, 1],
        [5, 4],
        [8, 6],
        [14, 9],
        [23, 15],
    ]
    assert tree.weights[list(merges[1].waiting)].tolist() == [15, 9, 8, 6]
    assert merges[-1].waiting == (0,)


def test_the_worked_probability_of_football():
    practice = Practice("cbow", "hs")
    (step,) = practice.updates
    s1, s2, s3, s4, _ = 1 / (1 + np.exp(-step.before.outputs[list(THETAS)] @ step.x))
    assert step.likelihood == pytest.approx((1 - s1) * s2 * s3 * (1 - s4))
    assert step.likelihood == pytest.approx(practice.distributions[0][FOOTBALL], rel=1e-5)


@variants
@pytest.mark.parametrize("centre", range(6))
def test_each_update_is_the_training_kernels(kind, loss, mean, centre):
    practice = Practice(kind, loss, centre, mean)
    for _ in range(3):
        for step in practice.updates:
            word, negatives = step.questions.word, step.questions.rows[1:].tolist()
            vectors, outputs, kernel_loss = one_window(
                real_model(practice, step.before), step.inputs, word, negatives, RATE
            )
            np.testing.assert_allclose(step.after.vectors, vectors, atol=1e-5)
            np.testing.assert_allclose(step.after.outputs, outputs, atol=1e-5)
            assert -np.log(step.likelihood) == pytest.approx(kernel_loss, rel=1e-5)
        expected = real_model(practice, step.after).word_probabilities(practice.inputs)
        assert practice.distributions[-1] == pytest.approx(expected, rel=1e-5)
        practice.repeat()


@variants
def test_an_update_follows_the_gradient_and_the_mean_gives_each_word_the_whole_error(kind, loss, mean):
    step = Practice(kind, loss, mean=mean).updates[0]
    for name, scale in [("outputs", 1), ("vectors", len(step.inputs) if mean else 1)]:
        before = getattr(step.before, name)
        gradient = np.zeros_like(before)
        for cell in np.ndindex(before.shape):
            nudged = before.copy()
            nudged[cell] += 1e-7
            again = update(
                Weights(**{**vars(step.before), name: nudged}), step.inputs, step.questions, 0, mean
            )
            gradient[cell] = np.log(again.likelihood / step.likelihood) / 1e-7
        np.testing.assert_allclose(getattr(step.after, name) - before, RATE * scale * gradient, atol=1e-6)


@pytest.mark.parametrize("centre", range(6))
def test_the_tree_changes_one_path_and_sampling_a_fixed_number_of_rows(centre):
    changed = {}
    for loss in ("hs", "ns"):
        (step,) = Practice("cbow", loss, centre).updates
        changed[loss] = np.flatnonzero((step.after.outputs != step.before.outputs).any(axis=1)).tolist()
    assert changed["hs"] == six_words.tree().path(centre)[0].tolist()
    assert len(changed["ns"]) == 1 + NEGATIVES and centre in changed["ns"]


@variants
@pytest.mark.parametrize("centre", range(6))
def test_repeating_raises_the_probability(kind, loss, mean, centre):
    practice = Practice(kind, loss, centre, mean)
    practice.repeat(40)
    assert practice.history[0] < practice.history[-1] > 0.8
    assert practice.distributions[-1].sum() == pytest.approx(1)


def test_the_bigram_table_by_hand():
    table = BigramTable.of(read_sentences(TEXT, Job()), 0.5)
    i, like, tea, you = map(table.vocabulary.id, ["i", "like", "tea", "you"])
    assert table.counts[[START, like, tea, like], [i, tea, END, you]].tolist() == [2, 2, 2, 0]
    assert table.telling_pair() == (like, tea)
    assert table.distribution("mle", like)[[tea, you]] == pytest.approx([2 / 3, 0])
    assert table.distribution("add-k", like)[[tea, UNKNOWN]] == pytest.approx([2.5 / 6.5, 0.5 / 6.5])


@settings(max_examples=15)
@given(st.lists(st.lists(st.sampled_from("abcdef"), min_size=1, max_size=5), min_size=1, max_size=5))
def test_the_tables_rows_agree_with_the_models(lines):
    dataset = read_sentences("\n".join(map(" ".join, lines)), Job())
    table = BigramTable.of(dataset, 1.0)
    models = {
        e: train_model("ngram", dataset, NgramSettings(order=2, smoothing=e), Job()) for e in ESTIMATORS
    }
    assert table.counts[START].sum() == len(lines)
    for context in table.rows:
        ratios = table.counts[context] / table.counts[context].sum()
        np.testing.assert_allclose(table.distribution("mle", context), ratios, atol=1e-6)
        for estimator, model in models.items():
            expected = model.distribution(model.state_after([] if context == START else [context]))
            assert table.distribution(estimator, context) == pytest.approx(expected, rel=1e-5)
            assert table.distribution(estimator, context)[table.columns].sum() == pytest.approx(1, abs=1e-5)


@pytest.mark.parametrize(("text", "cause"), [(" \n", "Type a sentence"), ("a " * 501, "up to 500")])
def test_unusable_sentences_name_the_cause(text, cause):
    with pytest.raises(WordlabError, match=cause):
        read_sentences(text, Job())


def test_the_small_network_learns_and_its_working_gives_the_models_score():
    dataset = read_sentences(TEXT, Job())
    model, context = SmallNetwork.of(dataset), sentences.opening_context(dataset)
    network, forward, tea = model.network, model.forward(tuple(context)), dataset.vocabulary.id("tea")
    assert [dataset.vocabulary.words[word] for word in context] == ["i", "like"]
    y = network.U @ np.tanh(network.W @ network.vectors[context].ravel() + network.p) + network.q
    probability = np.exp(y[tea]) / sentences.softmax_sum(forward)
    assert probability == pytest.approx(forward.probabilities[tea], rel=1e-4)
    assert probability > 0.25


@pytest.mark.parametrize(
    "text", ["Tea? tea, TEA!", "我喜欢观看巴西足球世界杯", "<s> a <unk> </s> b\n3.5 it's", "a"]
)
def test_the_small_network_numbers_its_words_as_the_vocabulary_does(text):
    dataset = read_sentences(text, Job())
    assert nplm.vocabulary(dataset.vocabulary.decode(dataset.train)) == dataset.vocabulary.words


def test_the_small_network_gives_words_seen_once_their_full_share():
    dataset = read_sentences("we like tea\nwe like milk", Job())
    model = SmallNetwork.of(dataset)
    chances = model.forward(sentences.opening_context(dataset)).probabilities
    assert [chances[dataset.vocabulary.id(word)] for word in ("tea", "milk")] == pytest.approx(
        [0.5] * 2, abs=0.1
    )
