import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from wordlab.models.sampling import alias_table, draw, random_bits
from wordlab.runtime.kernels import kernel
from wordlab.runtime.simd import LANES, aligned_zeros, exp, from_bits, load, maximum, six_sums, store, total


@kernel
def evaluate(rows, out):
    a, b, c = load(rows, 0), load(rows, LANES), load(rows, 2 * LANES)
    store(out, 0, six_sums(a, b, c, a * b, a - c, b + c))
    store(out, LANES, exp(a))
    store(out, 2 * LANES, maximum(b, b - b - b) / c)
    store(out, 3 * LANES, from_bits(0b1101))
    return total(a)


@kernel
def tally(table, counts, draws):
    for counter in range(draws):
        counts[draw(table, random_bits(7, counter))] += 1


@given(st.integers(0, 1000))
def test_vector_operations_agree_with_numpy(seed):
    a, b, c = rows = np.random.default_rng(seed).uniform(-30, 30, (3, LANES)).astype(np.float32)
    out = aligned_zeros(4, LANES)
    assert np.isclose(evaluate(rows, out), a.sum(), atol=1e-3)
    np.testing.assert_allclose(out[0, :6], np.sum([a, b, c, a * b, a - c, b + c], axis=1), atol=1e-2)
    np.testing.assert_allclose(out[1], np.exp(a), rtol=1e-5)
    np.testing.assert_allclose(out[2], abs(b) / c, rtol=1e-6)
    assert out[3].tolist() == [1, 0, 1, 1] + [0] * (LANES - 4)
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
