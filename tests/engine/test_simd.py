import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from wordlab.models.sampling import alias_table, draw, random_bits
from wordlab.runtime.kernels import kernel
from wordlab.runtime.simd import (
    LANES,
    aligned_zeros,
    exp,
    interleave,
    interleaved_sums,
    load,
    maximum,
    row_sums,
    store,
    total,
)


@kernel
def evaluate(rows, out):
    a, b, c = load(rows, 0), load(rows, LANES), load(rows, 2 * LANES)
    store(out, 0, row_sums(rows, 0))
    store(out, LANES, exp(a))
    store(out, 2 * LANES, maximum(b, b - b - b) / c)
    for row in range(0, LANES, 2):
        store(out, (4 + row // 2) * LANES, interleave(load(rows, row * LANES), load(rows, (row + 1) * LANES)))
    store(out, 3 * LANES, interleaved_sums(out, 4 * LANES))
    return total(a)


@kernel
def tally(table, counts, draws):
    for counter in range(draws):
        counts[draw(table, random_bits(7, counter))] += 1


@given(st.integers(0, 1000))
def test_vector_operations_agree_with_numpy(seed):
    a, b, c, *_ = rows = np.random.default_rng(seed).uniform(-30, 30, (LANES, LANES)).astype(np.float32)
    out = aligned_zeros(4 + LANES // 2, LANES)
    assert np.isclose(evaluate(rows, out), a.sum(), atol=1e-3)
    np.testing.assert_allclose(out[0], rows.sum(axis=1), atol=1e-3)
    np.testing.assert_allclose(out[1], np.exp(a), rtol=1e-5)
    np.testing.assert_allclose(out[2], abs(b) / c, rtol=1e-6)
    np.testing.assert_allclose(out[3], rows.sum(axis=1), atol=1e-3)
    assert out.ctypes.data % 64 == 0


@given(st.lists(st.integers(0, 1000), min_size=1, max_size=30).filter(any))
def test_an_alias_table_holds_exactly_the_weights(weights):
    weights = np.array(weights)
    table = alias_table(weights)
    own = table[:, 0] / 2**32
    held = own + np.bincount(table[:, 1], 1 - own, len(weights))
    np.testing.assert_allclose(held / len(weights), weights / weights.sum(), atol=1e-8)


def test_draws_follow_the_weights():
    weights, counts = np.array([50, 30, 15, 5, 0]), np.zeros(5, np.int64)
    tally(alias_table(weights), counts, 200_000)
    np.testing.assert_allclose(counts / 2000, weights, atol=0.4)
