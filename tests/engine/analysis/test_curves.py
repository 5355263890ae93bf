import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordlab.analysis.curves import MOST_POINTS, Curve, log_ticks, value_range
from wordlab.models.base import LossPoint


def curve_of(values):
    return Curve.of([LossPoint(n, n / 10, value, None) for n, value in enumerate(values)], "tokens", "train")


def test_unmeasured_points_are_left_out():
    losses = [LossPoint(10, 1.0, 5.0, None), LossPoint(20, 2.0, None, 4.0)]
    assert [list(part) for part in Curve.of(losses, "seconds", "held_out")] == [[2.0], [4.0]]


@pytest.mark.parametrize("value", [0.0, 3.5, 1e9])
def test_a_constant_is_a_flat_line_in_the_middle_of_its_axis(value):
    curve = curve_of([value] * 50).smoothed(1)
    np.testing.assert_allclose(curve.y, value)
    low, high = value_range([curve], logarithmic=False)
    assert high - low >= 0.01 * value and low < value < high


def test_smoothing_does_not_depend_on_length():
    def smoothed(length):
        place = np.linspace(0, 1, length)
        curve = curve_of(np.exp(-3 * place) + 0.2 * np.sin(30 * place)).smoothed(0.7)
        assert len(curve.x) <= MOST_POINTS
        return [curve.at(share * (length - 1)) for share in np.linspace(0.1, 0.9, 30)]

    np.testing.assert_allclose(smoothed(100), smoothed(100_000), atol=0.01)


def test_smoothing_removes_noise_and_does_not_lag():
    trend = np.linspace(6, 3, 300)
    noisy = trend + np.random.default_rng(0).normal(0, 0.1, 300)
    assert np.std(curve_of(noisy).smoothed(0.5).y - trend) < 0.04
    np.testing.assert_allclose(curve_of(trend).smoothed(1).y, trend, atol=0.02)


@given(st.lists(st.tuples(st.integers(0, 20), st.floats(0, 50)), min_size=1), st.floats(0, 1))
def test_smoothing_stays_within_the_values(points, strength):
    curve = Curve.of([LossPoint(x, 0.0, y, None) for x, y in sorted(points)], "tokens", "train")
    smooth = curve.smoothed(strength).y
    assert curve.y.min() - 1e-9 <= smooth.min() and smooth.max() <= curve.y.max() + 1e-9


@given(st.floats(-3, 30), st.floats(0.001, 40))
def test_a_log_axis_has_a_handful_of_ticks(low, span):
    assert 2 <= len(log_ticks(low, low + span)) <= 10
