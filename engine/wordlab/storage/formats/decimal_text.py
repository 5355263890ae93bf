"""Floats to and from decimal text, as pieces for kernels that write or read millions of them."""

import math

import numpy as np

from wordlab.runtime.kernels import inline_kernel

LONGEST_FLOAT = 16  # bytes that write_float may use

_RANGE = 300
_POWERS = np.array([float(f"1e{exponent}") for exponent in range(-_RANGE, _RANGE + 1)])
_ZERO, _POINT, _PLUS, _MINUS, _E = b"0.+-e"
_LOWER_CASE = 0x20  # the bit that makes a letter so
_INFINITY, _NAN = np.frombuffer(b"infinity", np.uint8), np.frombuffer(b"nan", np.uint8)
_TEN = np.uint64(10)


@inline_kernel
def write_float(buffer: np.ndarray, at: int, value: np.float32) -> int:
    """Write a float32 with enough digits to read it back exactly, and give the position after it."""
    if value < 0:
        buffer[at] = _MINUS
        at += 1
    size = abs(np.float64(value))
    if not size < math.inf:
        for letter in range(3):
            buffer[at + letter] = _INFINITY[letter] if size == math.inf else _NAN[letter]
        return at + 3
    if size == 0:
        buffer[at] = _ZERO
        return at + 1

    exponent = 0  # of the leading digit
    while size >= _POWERS[_RANGE + exponent + 1]:
        exponent += 1
    while size < _POWERS[_RANGE + exponent]:
        exponent -= 1
    decimals = 5 - exponent
    while True:  # seven digits often do, and nine always
        decimals += 1
        digits = np.uint64(size * _POWERS[_RANGE + decimals] + 0.5)
        if np.float32(digits * _POWERS[_RANGE - decimals]) == size:
            break

    scientific = not -6 < exponent < 6
    length = decimals + exponent + 1
    length += digits >= _POWERS[_RANGE + length]  # 9.99… may carry
    if scientific:
        exponent, decimals = length - decimals - 1, length - 1
    end = at + (length if length > decimals else decimals + 1) + 1
    for place in range(end - 1, at - 1, -1):
        if place == end - 1 - decimals:
            buffer[place] = _POINT
        else:
            buffer[place] = _ZERO + int(digits % _TEN)
            digits //= _TEN
    while buffer[end - 1] == _ZERO:
        end -= 1
    end -= buffer[end - 1] == _POINT
    if scientific:
        buffer[end], buffer[end + 1] = _E, _MINUS if exponent < 0 else _PLUS
        buffer[end + 2], buffer[end + 3] = _ZERO + abs(exponent) // 10, _ZERO + abs(exponent) % 10
        end += 4
    return end


@inline_kernel
def parse_float(data: np.ndarray, at: int) -> tuple[float, int]:
    """The number that starts at `at`, and the position after it, which is `at` if there is no number.

    It reads `inf` and `nan` too. The data must end with a byte that no number holds, such as a line feed.
    """
    sign = -1.0 if data[at] == _MINUS else 1.0
    start = end = at + ((data[at] == _MINUS) | (data[at] == _PLUS))
    digits = exponent = pointed = 0
    while True:
        digit = data[np.uint64(end)] - _ZERO
        if 0 <= digit <= 9:
            if digits < 10**17:
                digits = digits * 10 + digit
                exponent -= pointed
            else:
                exponent += 1 - pointed
        elif digit == _POINT - _ZERO and not pointed:
            pointed = 1
        else:
            break
        end += 1
    if end - start == pointed:
        letters = _letters_matched(data, start, _INFINITY)
        if letters >= 3:
            return sign * math.inf, start + (8 if letters == 8 else 3)
        return math.nan, start + 3 if _letters_matched(data, start, _NAN) == 3 else at

    if data[end] | _LOWER_CASE == _E:
        after = end + 1 + ((data[end + 1] == _MINUS) | (data[end + 1] == _PLUS))
        direction, written = -1 if data[end + 1] == _MINUS else 1, 0
        while 0 <= data[after] - _ZERO <= 9:
            written = written * 10 + data[after] - _ZERO if written < 10**9 else written
            after = end = after + 1
        exponent += direction * written
    power = _POWERS[_RANGE + (abs(exponent) if abs(exponent) < _RANGE else _RANGE)]
    return sign * (digits / power if exponent < 0 else digits * power), end


@inline_kernel
def _letters_matched(data: np.ndarray, at: int, word: np.ndarray) -> int:
    count = 0
    while count < len(word) and data[at + count] | _LOWER_CASE == word[count]:
        count += 1
    return count
