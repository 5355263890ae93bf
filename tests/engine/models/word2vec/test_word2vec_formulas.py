"""The kernel against the reference, and that against finite differences."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.engine.models.word2vec.support import one_window
from tests.support import TOPICS, corpus_of, topic_text
from wordlab.corpus.dataset import whole
from wordlab.models.kinds import KINDS
from wordlab.models.word2vec import reference
from wordlab.models.word2vec.train import untrained

# Fibonacci counts make the deepest tree, so paths reach past one group of six targets.
DATASET = whole(
    corpus_of(" ".join(f"w{count} " * count for count in (1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144)))
)
VARIANTS = [("skipgram", {}), ("cbow", {"combine": "mean"}), ("cbow", {"combine": "sum"})]


def random_model(kind, options, loss, dim, seed):
    settings = KINDS[kind].settings_class(loss=loss, dim=dim, **options).with_defaults_for(DATASET.vocabulary)
    model, random = untrained(DATASET, settings), np.random.default_rng(seed)
    arrays = {
        name: random.normal(0, dim**-0.25, a.shape).astype(np.float32) for name, a in model.arrays.items()
    }
    return replace(model, arrays=arrays)


def reference_window(model, vectors, outputs, context, target, negatives, rate):
    """(new vectors, new outputs, loss). The kernel takes a window as a batch: all steps start together."""
    if model.settings.loss == "hs":
        targets = reference.huffman_paths(model.counts.tolist())[target]
    else:
        targets = reference.sampled_targets(target, negatives)
    mean = getattr(model.settings, "combine", "") == "mean"
    new_vectors, new_outputs, loss = vectors.astype(float), outputs.astype(float), 0.0
    for inputs in [context] if model.kind == "cbow" else [[word] for word in context]:
        for each in targets:
            v, theta = vectors.astype(float), outputs.astype(float)
            loss -= reference.log_likelihood(reference.project(v, inputs, mean), theta, [each])
            reference.update(v, theta, inputs, [each], rate, mean)
            new_vectors += v - vectors
            new_outputs += theta - outputs
    return new_vectors, new_outputs, loss


rows = st.integers(0, 10)


@pytest.mark.parametrize("loss", ["hs", "ns"])
@pytest.mark.parametrize(("kind", "options"), VARIANTS)
@given(
    dim=st.sampled_from([1, 7, 16, 33, 100]),
    context=st.lists(rows, min_size=1, max_size=10),
    target=rows,
    negatives=st.lists(rows, min_size=1, max_size=5) | st.lists(rows, min_size=6, unique=True),
)
def test_the_kernel_takes_the_references_step(kind, options, loss, dim, context, target, negatives):
    negatives = [row for row in negatives if row != target]
    model = random_model(kind, options, loss, dim, target)
    vectors, outputs = model.vectors, model.arrays["outputs"]
    expected_vectors, expected_outputs, expected = reference_window(
        model, vectors, outputs, context, target, negatives, 0.1
    )
    new_vectors, new_outputs, measured = one_window(model, context, target, negatives, 0.1)
    assert measured == pytest.approx(expected, rel=1e-4, abs=1e-5)
    np.testing.assert_allclose(new_vectors, expected_vectors, atol=1e-4)
    np.testing.assert_allclose(new_outputs, expected_outputs, atol=1e-4)
    untouched = (expected_outputs == outputs).all(axis=1)
    assert np.array_equal(new_outputs[untouched], outputs[untouched])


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
    model = random_model("skipgram", {}, "ns", 1, 0)
    model.vectors[:], model.arrays["outputs"][:] = 100, -100
    assert one_window(model, [0], 1, [], 0.0)[2] == pytest.approx(10_000)
