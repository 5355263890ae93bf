"""The kernels against plain float64 NumPy, and the gradients against finite differences."""

import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import logsumexp

from engine.corpus.vocabulary import END, START, UNKNOWN
from engine.models.nplm import network
from engine.models.nplm.backprop import Backprop, Batch
from engine.models.nplm.batches import (
    MASK_STARTS,
    WordSampler,
    dropout_masks,
    examples_at,
    shuffled_positions,
)
from engine.models.nplm.network import Network, weight_shapes
from engine.models.nplm.settings import NplmSettings
from engine.models.nplm.tables import MEMORY, Table, begin_gradient, descend, tables_around

SIZE, BATCH = 37, 12  # like the widths below, not a whole number of vectors
PREDICTED = np.delete(np.arange(SIZE, dtype=np.int32), START)


def random_weights(random, tied=False, direct=False):
    settings = NplmSettings(order=3, dim=19, hidden=19 if tied else 35, tied=tied, direct=direct)
    shapes = weight_shapes(settings, SIZE)
    return {name: random.normal(0, 0.4, shape).astype(np.float32) for name, shape in shapes.items()}


def plain_layers(weights, context, input_mask=1.0, hidden_mask=1.0):
    x = weights["vectors"][context].ravel().astype(np.float64) * input_mask
    z = np.tanh(weights["hidden_weights"] @ x + weights["hidden_bias"]) * hidden_mask
    y = weights.get("output_weights", weights["vectors"]) @ z + weights["output_bias"]
    if "direct_weights" in weights:
        y += weights["direct_weights"] @ x
    y[START] = -np.inf
    return x, z, y


def plain_loss(weights, batch, log_chances, masks):
    hidden, dim = len(weights["hidden_bias"]), weights["vectors"].shape[1]
    loss = 0.0
    for context, target, input_starts, hidden_start in zip(
        batch.contexts, batch.targets, batch.input_starts.reshape(BATCH, -1), batch.hidden_starts, strict=True
    ):
        input_mask = np.concatenate([masks[start:][:dim] for start in input_starts])
        scores = plain_layers(weights, context, input_mask, masks[hidden_start:][:hidden])[2] - log_chances
        loss += logsumexp(scores[list({*batch.candidates, target})]) - scores[target]
    return loss


def dense(table, thread=0):
    gradient, used = np.zeros(table.weights.shape), table.used[thread, 0]
    gradient[table.rows[thread, :used]] = table.values[thread, :used]
    return gradient


@pytest.mark.parametrize(("tied", "direct"), list(itertools.product([False, True], repeat=2)))
@pytest.mark.parametrize("loudness", [1, 40])
def test_the_forward_pass_is_the_textbooks(tied, direct, loudness, monkeypatch):
    monkeypatch.setattr(network, "_TILE", 1)
    random = np.random.default_rng(0)
    weights = random_weights(random, tied, direct)
    weights["output_bias"] *= loudness**2  # far past what exp can hold
    contexts, words = random.integers(SIZE, size=(300, 2)), random.choice(PREDICTED, 300)
    scores = np.array([plain_layers(weights, context)[2] for context in contexts])
    expected = scores - logsumexp(scores, axis=1, keepdims=True)

    found = Network(weights).log_probabilities(contexts, words)
    assert found == pytest.approx(expected[np.arange(300), words], abs=2e-5 * loudness, rel=1e-6)
    layers = (*plain_layers(weights, contexts[0]), np.exp(expected[0]))
    for ours, plain in zip(Network(weights).forward(contexts[0]), layers, strict=True):
        assert ours == pytest.approx(plain, abs=2e-5, rel=1e-6)


@pytest.mark.parametrize(
    ("tied", "direct", "dropout", "samples"),
    list(itertools.product([False, True], [False, True], [0, 0.3], [18, SIZE])),
)
def test_gradients_match_finite_differences(tied, direct, dropout, samples):
    random = np.random.default_rng(1)
    weights = random_weights(random, tied, direct)
    sampler, masks = WordSampler(1000 / np.arange(1, SIZE + 1), samples), dropout_masks(dropout, 35, random)
    tables = tables_around(weights, 1, SIZE)
    backprop = Backprop(tables, 0, BATCH, samples, sampler.log_chances, masks)
    for candidates in sampler.draw(np.arange(2)):  # the first step must leave nothing behind
        batch = Batch(
            random.integers(SIZE, size=(BATCH, 2), dtype=np.int32),
            random.choice(PREDICTED, BATCH),
            candidates,
            *(random.integers(MASK_STARTS, size=n, dtype=np.uint16) for n in (2 * BATCH, BATCH)),
        )
        backprop.run(batch)

    for name, array in weights.items():
        for _ in range(3):
            nudge = random.normal(0, 1e-6, array.shape)
            up, down = (
                plain_loss({**weights, name: array + sign * nudge}, batch, sampler.log_chances, masks)
                for sign in (1, -1)
            )
            change = dense(tables[name]).ravel() @ nudge.ravel()
            assert change == pytest.approx((up - down) / 2, rel=1e-3, abs=1e-9), name


def test_sparse_steps_on_three_threads_equal_the_dense_rule():
    random = np.random.default_rng(2)
    table = Table.around(random.normal(size=(70, 5)).astype(np.float32), 3, 20)
    expected, squares = table.weights.astype(np.float64), np.zeros((70, 1))
    for step in range(1, 30):
        for thread in range(3):
            begin_gradient(table.gradient(thread), random.permutation(70)[:20].astype(np.int32))
            table.values[thread] = random.normal(size=(20, 5))
        gradient = sum(dense(table, thread) for thread in range(3))
        squares = MEMORY * squares + (1 - MEMORY) * (gradient**2).mean(axis=1, keepdims=True)
        expected -= 0.01 * gradient / np.sqrt(squares / (1 - MEMORY**step) + 1e-12)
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
