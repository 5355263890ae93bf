"""The kernel against the reference, and that against finite differences."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.models.word2vec.support import one_block
from tests.support import TOPICS, corpus_of, topic_text
from wordlab.corpus.dataset import whole
from wordlab.models.kinds import KINDS
from wordlab.models.word2vec import reference
from wordlab.models.word2vec.train import untrained

# Fibonacci counts make the deepest tree, so paths have many lengths.
DATASET = whole(
    corpus_of(" ".join(f"w{count} " * count for count in (1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144)))
)
PLAIN = {"lr": 0.1, "weight_decay": 0, "sample": 0, "epochs": 1, "threads": 1}
VARIANTS = [("skipgram", {}), ("cbow", {"combine": "mean"}), ("cbow", {"combine": "sum"})]


def random_model(kind, options, loss, dim, seed):
    settings = (
        KINDS[kind]
        .settings_class(loss=loss, dim=dim, **PLAIN | options)
        .with_defaults_for(DATASET.vocabulary)
    )
    model, random = untrained(DATASET, settings), np.random.default_rng(seed)
    arrays = {
        name: random.normal(0, dim**-0.25, a.shape).astype(np.float32) for name, a in model.arrays.items()
    }
    return replace(model, arrays=arrays)


def reference_batch(model, v, theta, batch):
    """Train on a batch in place, and give its losses. Every step is found before any is taken."""
    paths, mean = (
        reference.huffman_paths(model.counts.tolist()),
        getattr(model.settings, "combine", "") == "mean",
    )
    found, losses = [], []
    for context, centre, negatives in batch:
        targets = (
            paths[centre] if model.settings.loss == "hs" else reference.sampled_targets(centre, negatives)
        )
        groups = [context] if model.kind == "cbow" else [[word] for word in context]
        xs = np.array([reference.project(v, inputs, mean) for inputs in groups])
        losses += [-reference.log_likelihood(x, theta, targets) for x in xs]
        steps = [
            [reference.update(v.copy(), theta.copy(), inputs, [each], 0.1, mean).g[0] for inputs in groups]
            for each in targets
        ]
        found.append((groups, xs, targets, np.array(steps)))
    for groups, xs, targets, steps in found:
        changes = np.zeros_like(xs)
        seen = theta.copy() if model.kind == "skipgram" else theta  # CBOW sees a word drawn twice change
        for (row, _), step in zip(targets, steps, strict=True):
            changes += np.outer(step, seen[row])
            theta[row] += step @ xs
        for inputs, change in zip(groups, changes, strict=True):
            np.add.at(v, inputs, change)
    return losses


@pytest.mark.parametrize("loss", ["hs", "ns"])
@pytest.mark.parametrize(("kind", "options"), VARIANTS)
@given(
    dim=st.sampled_from([1, 7, 16, 33, 64, 90, 100, 128, 300]),  # every length of strip, with 8 lanes or 16
    sentence=st.lists(st.integers(0, 10), min_size=2, max_size=9),
    window=st.integers(1, 6),
    negative=st.sampled_from([1, 5, 17]),
    seed=st.integers(0, 99),
)
def test_the_kernel_takes_the_references_steps(kind, options, loss, dim, sentence, window, negative, seed):
    model = random_model(kind, options | {"window": window, "negative": negative}, loss, dim, seed)
    v, theta = model.vectors.astype(float), model.arrays["outputs"].astype(float)
    new_vectors, new_outputs, measured, batches = one_block(model, sentence, seed)
    losses = [each for batch in batches for each in reference_batch(model, v, theta, batch)]
    assert len(losses) >= len(sentence)
    assert measured == pytest.approx(np.mean(losses), rel=1e-4, abs=1e-5)
    np.testing.assert_allclose(new_vectors, v, atol=1e-4)
    np.testing.assert_allclose(new_outputs, theta, atol=1e-4)
    untouched = (theta == model.arrays["outputs"]).all(axis=1)
    assert np.array_equal(new_outputs[untouched], theta[untouched])


@pytest.mark.parametrize("loss", ["hs", "ns"])
@pytest.mark.parametrize(("kind", "options"), VARIANTS)
def test_a_batch_of_one_window_is_exactly_the_references_update(kind, options, loss):
    model = random_model(kind, options | {"window": 1, "negative": 1}, loss, 1000, 0)
    v, theta = model.vectors.astype(float), model.arrays["outputs"].astype(float)
    new_vectors, new_outputs, _, batches = one_block(model, [3, 9, 5] if options else [3, 9], 0)
    paths = reference.huffman_paths(model.counts.tolist())
    for ((context, centre, negatives),) in batches:
        targets = paths[centre] if loss == "hs" else reference.sampled_targets(centre, negatives)
        reference.update(v, theta, context, targets, 0.1, options.get("combine") == "mean")
    assert not np.allclose(v, model.vectors, atol=1e-3)
    np.testing.assert_allclose(new_vectors, v, atol=1e-5)
    np.testing.assert_allclose(new_outputs, theta, atol=1e-5)


def test_negatives_follow_the_noise_and_are_never_the_word_itself():
    model = random_model("cbow", {"negative": 50, "lr": 1e-6}, "ns", 1, 0)
    drawn = [
        row for batch in one_block(model, [2] * 500, 0)[3] for *_, negatives in batch for row in negatives
    ]
    expected = reference.noise(model.counts.tolist()) * (np.arange(11) != 2)
    assert 2 not in drawn
    assert np.bincount(drawn, minlength=11) / (500 * 50) == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize("loss", ["hs", "ns"])
@pytest.mark.parametrize(("inputs", "mean"), [([4], False), ([1, 4, 4], False), ([1, 4, 4], True)])
def test_the_references_step_agrees_with_finite_differences(inputs, mean, loss):
    path = reference.huffman_paths(DATASET.vocabulary.counts[3:].tolist())[9]
    targets = path if loss == "hs" else reference.sampled_targets(9, [2, 9, 5])
    v, theta = tables = np.random.default_rng(0).normal(0, 0.8, (2, 11, 3))
    stepped = tables.copy()
    reference.update(*stepped, inputs, targets, 0.1, mean)
    gradients = (stepped - tables) / 0.1
    gradients[0] /= len(inputs) if mean else 1  # with the mean, each context word gets the whole error

    def likelihood():
        return reference.log_likelihood(reference.project(v, inputs, mean), theta, targets)

    before = likelihood()
    for index in np.ndindex(tables.shape):
        tables[index] += 1e-7
        assert (likelihood() - before) / 1e-7 == pytest.approx(gradients[index], abs=1e-5)
        tables[index] -= 1e-7


@pytest.mark.parametrize("k", [0, 3], ids=["hs", "ns"])
@pytest.mark.parametrize("cbow", [True, False], ids=["cbow", "skipgram"])
def test_the_reference_learns_which_words_share_a_topic(cbow, k):
    sentences = [["hello"], *(line.split() for line in topic_text(200).splitlines())]
    words, v, _ = reference.train(sentences, cbow, k)
    members = [word for topic in TOPICS.values() for word in topic]
    vectors = v[[words.index(word) for word in members]]
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    for word, similarities in zip(members, vectors @ vectors.T, strict=True):
        nearest = {members[at] for at in np.argsort(-similarities)[:4]}
        assert word in nearest and nearest in map(set, TOPICS.values())


@pytest.mark.parametrize("loss", ["hs", "ns"])
@pytest.mark.parametrize(("kind", "options"), VARIANTS)
def test_every_variant_says_which_words_fit_a_context(kind, options, loss):
    model = random_model(kind, options, loss, 8, 1)
    probabilities, mean = model.word_probabilities([0, 3]), options.get("combine") == "mean"
    xs = [reference.project(model.vectors, inputs, mean) for inputs in ([[0, 3]] if options else [[0], [3]])]
    expected = [reference.distribution(x, model.arrays["outputs"], model.counts.tolist()) for x in xs]
    assert probabilities == pytest.approx(np.mean(expected, axis=0), rel=1e-4)
    assert probabilities.shape == (11,) and probabilities.min() > 0
    assert probabilities.sum() == pytest.approx(1)


def test_the_loss_is_not_clipped():
    model = random_model("skipgram", {"lr": 1e-6}, "ns", 1, 0)
    model.vectors[:], model.arrays["outputs"][:] = 100, -100
    assert one_block(model, [0, 1], 0)[2] == pytest.approx(10_000)
