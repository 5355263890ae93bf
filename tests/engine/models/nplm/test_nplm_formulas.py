"""The kernels against the reference, and the gradients of both against finite differences."""

import itertools
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import TOPICS, corpus_of, topic_text
from wordlab.corpus.vocabulary import END, START, UNKNOWN
from wordlab.models.nplm import reference
from wordlab.models.nplm.fast import network
from wordlab.models.nplm.fast.backprop import Backprop, Batch
from wordlab.models.nplm.fast.batches import (
    MASK_STARTS,
    WordSampler,
    dropout_masks,
    examples_at,
    shuffled_positions,
)
from wordlab.models.nplm.fast.network import Network, weight_shapes
from wordlab.models.nplm.fast.optimizer import BETA, Parameter, begin_gradient, descend, tables_around
from wordlab.models.nplm.fast.sharing import folded, unfolded
from wordlab.models.nplm.settings import NplmSettings

SIZE, BATCH = 37, 12  # like the widths below, not a whole number of vectors
PREDICTED = np.delete(np.arange(SIZE, dtype=np.int32), START)
NAMES = {
    "vectors": "vectors",
    "W": "hidden_weights",
    "p": "hidden_bias",
    "U": "output_weights",
    "q": "output_bias",
    "D": "direct_weights",
}


def random_weights(random, tied=False, direct=False):
    settings = NplmSettings(order=3, dim=19, hidden=19 if tied else 35, tied=tied, direct=direct)
    shapes = weight_shapes(settings, SIZE)
    return {name: random.normal(0, 0.4, shape).astype(np.float32) for name, shape in shapes.items()}


def in_training(random, gated, tied=False, direct=False):
    """Folded weights: two blocks of x, and this many words before them."""
    gates = random.normal(0, 0.6, (gated, 19)).astype(np.float32)
    return {**random_weights(random, tied, direct), "hidden_gates": gates}


def parameters(weights):
    """A network's weights as the reference's θ, in float64. Tied, U is the vectors."""
    arrays = {name: array.astype(np.float64) for name, array in weights.items()}
    arrays["output_bias"][START] = -np.inf
    arrays.setdefault("output_weights", arrays["vectors"])
    return reference.Parameters(**{symbol: arrays.get(name) for symbol, name in NAMES.items()})


def reference_loss(weights, batch, log_chances, masks):
    """A batch's loss, and its gradient by each of the folded arrays.

    Dropping an input or a hidden unit scales the columns that read it. The sampled softmax shifts q.
    """
    gates, theta, loss = weights["hidden_gates"], parameters(unfolded(weights)), 0.0
    gradients = {name: np.zeros(array.shape) for name, array in unfolded(weights).items()}
    for context, target, input_starts, hidden_start in zip(
        batch.contexts, batch.targets, batch.input_starts, batch.hidden_starts, strict=True
    ):
        input_starts = [*[input_starts[0]] * len(gates), *input_starts]
        input_mask = np.concatenate([masks[start:][: theta.vectors.shape[1]] for start in input_starts])
        scales = {"W": input_mask, "U": masks[hidden_start:][: len(theta.p)]}
        if theta.D is not None:
            scales["D"] = input_mask
        q = np.where(np.isin(np.arange(SIZE), [*batch.candidates, target]), theta.q - log_chances, -np.inf)
        seen = replace(theta, q=q, **{symbol: getattr(theta, symbol) * s for symbol, s in scales.items()})
        layers = reference.forward(seen, context)
        loss -= layers.log_probabilities[target]
        for symbol, gradient in vars(reference.backward(seen, context, target, layers)).items():
            if gradient is not None:
                name = NAMES[symbol] if NAMES[symbol] in weights else "vectors"
                gradients[name] -= gradient * scales.get(symbol, 1)
    gradients["hidden_gates"] = np.zeros(gates.shape)
    for name in gradients.keys() & {"hidden_weights", "direct_weights"}:  # the chain rule
        gated, own = np.split(gradients[name], [gates.size], axis=1)
        gated = gated.reshape(len(gated), *gates.shape)
        gradients["hidden_gates"] += (gated * weights[name][:, None, :19]).sum(axis=0)
        own[:, :19] += (gated * gates).sum(axis=1)
        gradients[name] = own
    return loss, gradients


def dense(table, thread=0):
    gradient, used = np.zeros(table.weights.shape), table.used[thread, 0]
    gradient[table.rows[thread, :used]] = table.values[thread, :used]
    return gradient


@pytest.mark.parametrize(("tied", "direct"), list(itertools.product([False, True], repeat=2)))
@pytest.mark.parametrize("loudness", [1, 40])
def test_the_forward_pass_is_the_references(tied, direct, loudness, monkeypatch):
    monkeypatch.setattr(network, "_TILE", 1)
    random = np.random.default_rng(0)
    weights = random_weights(random, tied, direct)
    weights["output_bias"] *= loudness**2  # far past what exp can hold
    contexts, words = random.integers(SIZE, size=(300, 2)), random.choice(PREDICTED, 300)
    passes = [reference.forward(parameters(weights), context) for context in contexts]
    expected = np.array([layers.log_probabilities for layers in passes])

    found = Network(weights).log_probabilities(contexts, words)
    assert found == pytest.approx(expected[np.arange(300), words], abs=2e-5 * loudness, rel=1e-6)
    layers = (*passes[0][:3], passes[0].probabilities)
    for ours, plain in zip(Network(weights).forward(contexts[0]), layers, strict=True):
        assert ours == pytest.approx(plain, abs=2e-5, rel=1e-6)


@pytest.mark.parametrize(
    ("tied", "direct", "dropout", "samples", "gated"),
    list(itertools.product([False, True], [False, True], [0, 0.3], [18, SIZE], [0, 3])),
)
def test_gradients_match_the_reference_and_finite_differences(tied, direct, dropout, samples, gated):
    random = np.random.default_rng(1)
    weights = in_training(random, gated, tied, direct)
    sampler, masks = WordSampler(1000 / np.arange(1, SIZE + 1), samples), dropout_masks(dropout, 35, random)
    tables = tables_around(weights, 1, SIZE)
    backprop = Backprop(tables, 0, BATCH, samples, sampler.log_chances, masks)
    for candidates in sampler.draw(np.arange(2)):  # the first step must leave nothing behind
        batch = Batch(
            random.integers(SIZE, size=(BATCH, gated + 2), dtype=np.int32),
            random.choice(PREDICTED, BATCH),
            candidates,
            *(random.integers(MASK_STARTS, size=n, dtype=np.uint16) for n in ((BATCH, 2), BATCH)),
        )
        backprop.run(batch)

    expected = reference_loss(weights, batch, sampler.log_chances, masks)[1]
    for name, array in weights.items():
        np.testing.assert_allclose(dense(tables[name]).reshape(array.shape), expected[name], atol=5e-5)
        for _ in range(3):
            nudge = random.normal(0, 1e-6, array.shape)
            up, down = (
                reference_loss({**weights, name: array + sign * nudge}, batch, sampler.log_chances, masks)[0]
                for sign in (1, -1)
            )
            change = dense(tables[name]).ravel() @ nudge.ravel()
            assert change == pytest.approx((up - down) / 2, rel=1e-3, abs=1e-9), name


@given(st.integers(0, 5), st.booleans(), st.integers(0, 100))
def test_folding_undoes_unfolding(gated, direct, seed):
    weights = in_training(np.random.default_rng(seed), gated, direct=direct)
    settings = NplmSettings(order=gated + 3, near=1, dim=19, hidden=35, tied=False, direct=direct)
    plain = unfolded(weights)
    assert {name: array.shape for name, array in plain.items()} == weight_shapes(settings, SIZE)
    again = folded(plain, settings)
    assert again.keys() == weights.keys()
    for name, array in weights.items():
        assert again[name] == pytest.approx(array, abs=1e-6)
        assert again[name].flags.c_contiguous and not np.shares_memory(again[name], array)


@pytest.mark.parametrize("direct", [False, True])
@pytest.mark.parametrize("context", [[4, 9], [5, 5]])
def test_the_references_backward_pass_matches_finite_differences(direct, context):
    theta = parameters(random_weights(np.random.default_rng(3), direct=direct))
    gradient = reference.backward(theta, context, 7, reference.forward(theta, context))
    for symbol, array in vars(theta).items():
        for cell in np.ndindex(array.shape) if array is not None else ():
            value, logs = array[cell], []
            for nudge in (1e-5, -1e-5):
                array[cell] = value + nudge
                logs.append(reference.forward(theta, context).log_probabilities[7])
            array[cell] = value
            assert abs(getattr(gradient, symbol)[cell] - (logs[0] - logs[1]) / 2e-5) < 1e-7, (symbol, cell)


def test_the_reference_learns_what_follows_each_opening():
    words, theta = reference.train([line.split() for line in topic_text(300).splitlines()], epochs=4)
    for opening, topic in TOPICS.items():
        chances = reference.forward(theta, [words.index(word) for word in opening.split()[-2:]]).probabilities
        own = chances[[words.index(word) for word in topic]]
        assert own.sum() > 0.97 and own.min() > 0.1 and chances[START] == 0


@given(st.lists(st.lists(st.sampled_from([*"aabcd", "<unk>"]), min_size=1), max_size=6), st.integers(2, 5))
def test_the_kernel_reads_the_references_examples(lines, order):
    sentences = [["a"], *lines]
    vocabulary = corpus_of("\n".join(map(" ".join, sentences))).vocabulary
    assert reference.vocabulary(sentences) == vocabulary.words
    ids = vocabulary.encode(sentences)
    contexts, targets = examples_at(ids, np.arange(len(ids)), len(vocabulary), order)
    expected = list(reference.examples(sentences, vocabulary.words, order))
    assert list(zip(contexts.tolist(), targets.tolist(), strict=True)) == expected


def test_sparse_steps_on_three_threads_equal_the_dense_rule():
    random = np.random.default_rng(2)
    table = Parameter.around(random.normal(size=(70, 5)).astype(np.float32), 3, 20)
    expected, squares = table.weights.astype(np.float64), np.zeros((70, 1))
    for step in range(1, 30):
        for thread in range(3):
            begin_gradient(table.gradient(thread), random.permutation(70)[:20].astype(np.int32))
            table.values[thread] = random.normal(size=(20, 5))
        gradient = sum(dense(table, thread) for thread in range(3))
        squares = BETA * squares + (1 - BETA) * (gradient**2).mean(axis=1, keepdims=True)
        expected -= 0.01 * gradient / np.sqrt(squares / (1 - BETA**step) + 1e-12)
        for thread in range(3):
            descend(table, thread, step, 0.01)
    assert table.weights == pytest.approx(expected, abs=1e-5)


@given(st.lists(st.integers(0, 10**7), min_size=5, max_size=60), st.data())
def test_sampled_words_are_distinct_and_come_as_often_as_claimed(counts, data):
    sampler = WordSampler(np.array(counts, float), data.draw(st.integers(2, len(counts) - 2)))
    draws = sampler.draw(np.arange(2000))
    assert (np.diff(np.sort(draws)) > 0).all()
    shares = np.bincount(draws.ravel(), minlength=len(counts)) / len(draws)
    assert shares[START] == 0
    assert np.delete(shares, START) == pytest.approx(np.exp(np.delete(sampler.log_chances, START)), abs=0.005)


@given(st.integers(1, 500), st.integers(0, 100), st.integers(1, 499))
def test_each_epoch_visits_every_position_once_however_it_is_cut(length, seed, cut):
    positions = shuffled_positions(length, seed, 0, 2 * length + cut)
    assert (np.sort(positions[: 2 * length].reshape(2, -1)) == np.arange(length)).all()
    assert (shuffled_positions(length, seed, cut, 2 * length) == positions[cut:]).all()


def test_a_context_stays_inside_its_sentence():
    ids = np.array([3, 9, 4, END, 5, END], np.int32)
    contexts, targets = examples_at(ids, np.arange(6), size=6, order=3)
    assert targets.tolist() == [3, UNKNOWN, 4, END, 5, END]
    opening = [START, START]
    assert contexts.tolist() == [opening, [START, 3], [3, UNKNOWN], [UNKNOWN, 4], opening, [START, 5]]


def test_dropout_keeps_the_mean():
    masks = dropout_masks(0.25, 100, np.random.default_rng(0))
    assert (masks == 0).mean() == pytest.approx(0.25)
    assert masks.mean() == pytest.approx(1)
