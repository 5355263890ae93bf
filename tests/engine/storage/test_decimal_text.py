import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordlab.runtime.kernels import kernel
from wordlab.storage.formats.decimal_text import LONGEST_FLOAT, parse_float, write_float


@kernel
def _write_all(buffer, values):
    at = 0
    for value in values:
        at = write_float(buffer, at, value)
        buffer[at] = 32
        at += 1
    return at


@kernel
def _parse(data):
    return parse_float(data, 0)


def written(*values):
    buffer = np.empty(len(values) * (LONGEST_FLOAT + 1), np.uint8)
    return buffer[: _write_all(buffer, np.array(values, np.float32))].tobytes().decode().split()


def parsed(text):
    return _parse(np.frombuffer(text.encode() + b"\n", np.uint8))


def test_plain_numbers_look_plain():
    texts = "0 1 -99 0.1 -2.5 100000 0.00002 1e-06 1e+06 -1.25e-20 3.4028235e+38 0.33333334 inf -inf nan"
    assert written(*map(float, texts.split())) == texts.split()


def test_every_float32_is_read_back_exactly():
    values = np.random.default_rng(0).integers(0, 2**32, 100_000, np.uint32).view(np.float32)
    powers = np.float32(10.0 ** np.arange(-44, 39))
    values = np.concatenate([values[np.isfinite(values)], powers, np.nextafter(powers, 0)])
    texts = written(*values)
    assert max(map(len, texts)) <= LONGEST_FLOAT
    assert np.array_equal(np.array(texts, np.float64).astype(np.float32), values)


@given(st.floats(width=32, allow_nan=False), st.sampled_from(["{!r}", "{:f}", "{:+.30E}", "{:.60f}"]))
def test_parsing_agrees_with_python(value, form):
    text = form.format(value)
    assert parsed(text + " 7") == (pytest.approx(float(text), rel=1e-14, abs=0), len(text))


@pytest.mark.parametrize("text", ["", "-", ".", "+.", "e5", "word", "in", " 1"])
def test_what_is_no_number(text):
    assert parsed(text)[1] == 0


def test_odd_numbers():
    assert parsed(".5") == (0.5, 2)
    assert parsed("5.e") == (5, 2)
    assert parsed("1.5.2") == (1.5, 3)
    assert parsed("-Infinity") == (-math.inf, 9)
    assert np.float32(parsed("1e-" + "9" * 30)[0]) == 0
    assert math.isnan(parsed("NaN")[0])
