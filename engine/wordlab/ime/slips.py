"""The noisy channel of both languages: P(typed | meant), for one slip of the fingers.

What was meant is the text that maximises P(meant | context) P(typed | meant).
"""

from collections import defaultdict
from string import ascii_lowercase

# The probability of one particular slip at one place.
SWAPPED = 1e-3  # two letters in the wrong order
DROPPED = 1e-3
DOUBLED = 1e-3
NEIGHBOUR = 2.5e-4  # a key beside the right one
STRAY = 5e-5  # any other wrong or extra letter
TWO_SLIPS = 5e-8  # any two of them in one word

_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_PLACES = {key: (row, column + row / 2) for row, keys in enumerate(_ROWS) for column, key in enumerate(keys)}
NEIGHBOURS = {
    key: "".join(other for other, (y, x) in _PLACES.items() if 0 < max(abs(y - row), abs(x - column)) <= 1)
    for key, (row, column) in _PLACES.items()
}


def slips_of(meant: str) -> dict[str, float]:
    """P(typed | meant) for each way to swap, drop or double a letter, or to hit its neighbour."""
    typed: dict[str, float] = defaultdict(float)
    for place, letter in enumerate(meant):
        left, right = meant[:place], meant[place + 1 :]
        typed[left + right[:1] + letter + right[1:]] += SWAPPED
        typed[left + right] += DROPPED
        typed[left + letter + letter + right] += DOUBLED
        for key in NEIGHBOURS.get(letter, ""):
            typed[left + key + right] += NEIGHBOUR
    return {text: probability for text, probability in typed.items() if text and text != meant}


def one_edit_from(typed: str) -> set[str]:
    """Every text that one slip or stray letter could have turned into this one."""
    found = set()
    for place in range(len(typed) + 1):
        left, right = typed[:place], typed[place:]
        found |= {left + right[1:], left + right[1:2] + right[:1] + right[2:]}
        found.update(left + letter + rest for rest in (right, right[1:]) for letter in ascii_lowercase)
    return found - {typed, ""}


def is_within(meant: str, typed: str, edits: int) -> bool:
    """Whether so many slips or stray letters could turn one text into the other."""
    if abs(len(meant) - len(typed)) > edits or not edits:
        return meant == typed
    same = next(n for n in range(len(meant) + 1) if n == len(meant) or meant[n] != typed[n : n + 1])
    a, b = meant[same:], typed[same:]
    rests = [(a[1:], b[1:]), (a[1:], b), (a, b[1:]), *[(a[2:], b[2:])] * (a[:2] == b[1::-1])]
    return any(is_within(*rest, edits - 1) for rest in rests)
