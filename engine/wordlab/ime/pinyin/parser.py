"""Typed letters to a graph of syllables, in which every sensible split competes."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from wordlab.ime.pinyin.syllables import (
    FIRST_CODE,
    INITIALS,
    SPELLINGS,
    Reading,
    beginning_with,
    fuzzy_spellings,
)

SEPARATOR = "'"
_LONGEST_SYLLABLE = 6


class Match(Enum):
    EXACT = auto()
    FUZZY = auto()  # zi for zhi
    INITIAL = auto()  # z for any syllable that begins so
    UNFINISHED = auto()  # zho at the end of the input
    EXTENDED = auto()  # xian at the end of the input, as the beginning of xiang
    LETTER = auto()  # no syllable begins like this, so the letter stands for itself


class Edge(NamedTuple):
    """letters[start:end] may stand for any of these syllables. It includes the separators after it."""

    start: int
    end: int
    syllables: range
    match: Match


@lru_cache(4)
def parse(letters: str, fuzzy: frozenset[str] = frozenset()) -> list[Edge]:
    """The edges of every split of `letters` that needs the fewest guesses, in order of their ends.

    So `xian` is xian or xi an, but never x i a n. `letters` are a to z, with separators after the first.
    """
    edges = [edge for start in range(len(letters)) for edge in _edges_from(letters, start, fuzzy)]
    to_here = [0.0] + [float("inf")] * len(letters)
    from_here = to_here[::-1]
    for edge in edges:
        to_here[edge.end] = min(to_here[edge.end], to_here[edge.start] + _guesses(edge))
    for edge in reversed(edges):
        from_here[edge.start] = min(from_here[edge.start], _guesses(edge) + from_here[edge.end])
    kept = [e for e in edges if to_here[e.start] + _guesses(e) + from_here[e.end] == to_here[-1]]
    kept += [half for edge in kept for half in _halves(letters, edge)]
    return sorted(dict.fromkeys(kept), key=lambda edge: (edge.end, edge.start))


def is_spelt_out(letters: str) -> bool:
    """Whether the letters can be split into whole syllables."""
    reached = {0}
    for edge in parse(letters):
        if edge.match is Match.EXACT and edge.start in reached:
            reached.add(edge.end)
    return len(letters) in reached


def _guesses(edge: Edge) -> int:
    return 3 if edge.match is Match.LETTER else int(edge.match is Match.INITIAL)


def _edges_from(letters: str, start: int, fuzzy: frozenset[str]) -> Iterator[Edge]:
    run = letters[start : start + _LONGEST_SYLLABLE].partition(SEPARATOR)[0]
    for length in range(1, len(run) + 1):
        spelling, end = run[:length], start + length
        is_last = end == len(letters)
        while letters.startswith(SEPARATOR, end):
            end += 1
        exact, longer = SPELLINGS.get(spelling), beginning_with(spelling)
        if exact is not None:
            yield Edge(start, end, range(exact, exact + 1), Match.EXACT)
            if is_last and len(longer) > 1:
                yield Edge(start, end, longer[1:], Match.EXTENDED)
        elif is_last and longer:
            yield Edge(start, end, longer, Match.UNFINISHED)
        elif spelling in INITIALS:
            yield Edge(start, end, longer, Match.INITIAL)
        elif length == 1:
            yield Edge(start, end, range(0), Match.LETTER)
        if spelling == "r" and start:  # 玩儿 is also typed as it is said, wanr
            yield Edge(start, end, beginning_with("er"), Match.UNFINISHED if is_last else Match.INITIAL)
        for meant in fuzzy_spellings(fuzzy).get(spelling, ()):
            yield Edge(start, end, range(meant, meant + 1), Match.FUZZY)


def _halves(letters: str, edge: Edge) -> list[Edge]:
    """A bare sh is one initial (是) or two (上海), and so are zh and ch."""
    spelling = letters[edge.start : edge.end].rstrip(SEPARATOR)
    if len(spelling) != 2 or spelling not in INITIALS:
        return []
    return [
        Edge(edge.start, edge.start + 1, beginning_with(spelling[0]), Match.INITIAL),
        Edge(edge.start + 1, edge.end, beginning_with("h"), edge.match),
    ]


def syllable_breaks(edges: Sequence[Edge], start: int, end: int, reading: Reading) -> list[int]:
    """Where each syllable ends, when the letters from `start` to `end` are read like this."""
    splits: dict[int, list[int]] = {start: []}  # by the position that they reach
    for code in reading:
        splits = {
            edge.end: [*splits[edge.start], edge.end]
            for edge in edges
            if edge.start in splits and ord(code) - FIRST_CODE in edge.syllables
        }
    return splits.get(end, [])
