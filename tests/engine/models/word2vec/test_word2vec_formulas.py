"""The kernel against a plain statement of word2vec, and that against finite differences."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.corpus.dataset import whole
from engine.models.kinds import KINDS
from engine.models.word2vec.train import untrained
from tests.engine.models.word2vec.support import one_window
from tests.support import corpus_of

# Fibonacci counts make the deepest tree, so paths reach past one group of six targets.
DATASET = whole(
    corpus_of(" ".join(f"w{count} " * count for count in (1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144)))
)
VARIANTS = [("skipgram", {}), ("cbow", {"combine": "mean"}), ("cbow", {"combine": "sum"})]


def random_model(kind, options, loss, dim, seed):
    settings = KINDS[kind].settings_class(loss=loss, dim=dim, **options).suited_to(DATASET.vocabulary)
    model, random = untrained(DATASET, settings), np.random.default_rng(seed)
    arrays = {
        name: random.normal(0, dim**-0.25, a.shape).astype(np.float32) for name, a in model.arrays.items()
    }
    return replace(model, arrays=arrays)


def plain_window(model, vectors, outputs, context, target, negatives):
    """The loss, and its gradients by the vectors and by the outputs."""
    if model.settings.loss == "hs":
        rows, codes = model.tree.path(target)
    else:
        rows, codes = [target, *negatives], [0] + [1] * len(negatives)
    share = 1 / len(context) if getattr(model.settings, "combine", "") == "mean" else 1
    loss, by_vectors, by_outputs = 0.0, np.zeros(vectors.shape), np.zeros(outputs.shape)
    for words in [context] if model.kind == "cbow" else [[word] for word in context]:
        x = share * sum(vectors[word].astype(float) for word in words)
        for row, code in zip(rows, codes, strict=True):
            sigma = 1 / (1 + np.exp(-x @ outputs[row]))
            loss -= np.log(1 - sigma if code else sigma)
            by_outputs[row] += (sigma - (1 - int(code))) * x
            for word in words:
                by_vectors[word] += share * (sigma - (1 - int(code))) * outputs[row]
    return loss, by_vectors, by_outputs, share


rows = st.integers(0, 10)


@pytest.mark.parametrize("loss", ["hs", "ns"])
@pytest.mark.parametrize(("kind", "options"), VARIANTS)
@given(
    dim=st.sampled_from([1, 7, 16, 33, 100]),
    context=st.lists(rows, min_size=1, max_size=10),
    target=rows,
    negatives=st.lists(rows, min_size=1, max_size=5) | st.lists(rows, min_size=6, unique=True),
)
def test_the_kernel_takes_the_plain_step(kind, options, loss, dim, context, target, negatives):
    negatives = [row for row in negatives if row != target]
    model = random_model(kind, options, loss, dim, target)
    vectors, outputs = model.vectors, model.arrays["outputs"]
    expected, by_vectors, by_outputs, share = plain_window(
        model, vectors, outputs, context, target, negatives
    )
    new_vectors, new_outputs, measured = one_window(model, context, target, negatives, 0.1)
    assert measured == pytest.approx(expected, rel=1e-4, abs=1e-5)
    # With the mean, each context word gets the whole error.
    np.testing.assert_allclose(new_vectors, vectors - 0.1 * by_vectors / share, atol=1e-4)
    np.testing.assert_allclose(new_outputs, outputs - 0.1 * by_outputs, atol=1e-4)
    untouched = ~by_outputs.any(axis=1)
    assert np.array_equal(new_outputs[untouched], outputs[untouched])


@pytest.mark.parametrize("loss", ["hs", "ns"])
@pytest.mark.parametrize(("kind", "options"), VARIANTS)
def test_the_gradients_agree_with_finite_differences(kind, options, loss):
    model = random_model(kind, options, loss, 3, 0)
    tables, window = (
        [model.vectors.astype(float), model.arrays["outputs"].astype(float)],
        ([1, 4, 4], 9, [2, 5]),
    )
    before, *gradients, _ = plain_window(model, *tables, *window)
    for table, gradient in zip(tables, gradients, strict=True):
        for index in np.ndindex(table.shape):
            table[index] += 1e-7
            assert (plain_window(model, *tables, *window)[0] - before) / 1e-7 == pytest.approx(
                gradient[index], abs=1e-4
            )
            table[index] -= 1e-7


@pytest.mark.parametrize("loss", ["hs", "ns"])
@pytest.mark.parametrize(("kind", "options"), VARIANTS)
def test_every_variant_says_which_words_fit_a_context(kind, options, loss):
    probabilities = random_model(kind, options, loss, 8, 1).word_probabilities([0, 3])
    assert probabilities.shape == (11,) and probabilities.min() > 0
    assert probabilities.sum() == pytest.approx(1)


def test_the_loss_is_not_clipped():
    model = random_model("skipgram", {}, "ns", 1, 0)
    model.vectors[:], model.arrays["outputs"][:] = 100, -100
    assert one_window(model, [0], 1, [], 0.0)[2] == pytest.approx(10_000)
