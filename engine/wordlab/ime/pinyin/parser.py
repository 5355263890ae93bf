"""Typed letters to a graph of syllables, in which every sensible split competes."""

from collections import defaultdict
from functools import cache
from itertools import product
from math import log
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np

from wordlab.ime.pinyin.fast.edges import (
    EDGE,
    EXACT,
    EXTENDED,
    FUZZY,
    INITIAL,
    LETTER,
    SLIP,
    UNFINISHED,
    Spellings,
    find_edges,
)
from wordlab.ime.pinyin.syllables import (
    INITIALS,
    SEPARATOR,
    SPELLINGS,
    SYLLABLES,
    TONES,
    beginning_with,
    fuzzy_spellings,
)
from wordlab.ime.schemes import FULL_PINYIN, Scheme, Shuangpin
from wordlab.ime.slips import SWAPPED, slips_of

_KEYS = "`" + ascii_lowercase  # ` comes just before a, and stands in for Shuangpin's semicolon
_AS_PARSED = str.maketrans(";" + TONES, "`" + SEPARATOR * len(TONES))

# log P(typed like this | syllable)
_PENALTIES = {EXACT: 0.0, LETTER: 0.0, UNFINISHED: -2.0, INITIAL: -4.0, FUZZY: -3.0, EXTENDED: -7.5}
_NEXT_INITIAL = -0.5  # whoever abbreviates one syllable is likely to abbreviate the next
_SLIP = -1.5  # added to a slip's, since spoiling what was typed right annoys more than missing a slip
_MOST_EDGES = 200  # from the two positions before a letter


class SyllableGraph(NamedTuple):
    """See `fast/edges.py`. The edges from position p are edges[bounds[p] : bounds[p + 1]]."""

    edges: np.ndarray  # EDGE
    bounds: np.ndarray  # int32 (2 * letters + 2,)


def parse(letters: str, spellings: Spellings) -> SyllableGraph:
    """`letters` are keys that spell, with separators or tone digits after the first."""
    plain = letters.translate(_AS_PARSED)
    if plain.strip(_KEYS + SEPARATOR) or plain[:1] in SEPARATOR:
        raise ValueError(f"{letters!r} is not pinyin")
    positions = 2 * len(letters) + 1
    graph = SyllableGraph(np.empty(_MOST_EDGES * len(letters), EDGE), np.empty(positions + 1, np.int32))
    find_edges(np.frombuffer(plain.encode(), np.uint8), spellings, *graph, np.empty((4, positions), np.int32))
    return graph


@cache
def spellings_for(
    fuzzy: frozenset[str] = frozenset(), correct: bool = True, scheme: Scheme = FULL_PINYIN
) -> Spellings:
    meanings: dict[str, list[tuple[int, int, int, float]]] = defaultdict(list)

    def add(typed: str, syllables: range, match: int, penalty: float | None = None) -> None:
        meaning = syllables.start, syllables.stop, match, penalty or _PENALTIES[match]
        if meaning not in (listed := meanings[typed.translate(_AS_PARSED)]):
            listed.append(meaning)

    in_full = not isinstance(scheme, Shuangpin)  # only then can English words stand among the pinyin
    for number, letter in enumerate(ascii_lowercase, len(SYLLABLES)):
        add(letter, range(number, number + in_full), LETTER)
    add(";", range(0), LETTER)
    for spelling, number in SPELLINGS.items():
        for typed in scheme.keys_for(spelling):
            add(typed, range(number, number + 1), EXACT)
    if isinstance(scheme, Shuangpin):
        for (typed, letters), match in product(scheme.beginnings(), (UNFINISHED, INITIAL)):
            add(typed, beginning_with(letters), match)
    else:
        for typed in sorted({each[:length] for each in SYLLABLES for length in range(1, len(each))}):
            is_whole = typed in SPELLINGS
            add(typed, beginning_with(typed)[is_whole:], EXTENDED if is_whole else UNFINISHED)
        for typed in sorted(INITIALS):
            add(typed, beginning_with(typed), INITIAL)
    for match in (INITIAL, UNFINISHED):  # 玩儿 is also typed as it is said, wanr
        add("r", beginning_with("er"), match, _NEXT_INITIAL)
    for spelling, numbers in fuzzy_spellings(fuzzy).items():
        for typed, number in product(scheme.keys_for(spelling), numbers):
            add(typed, range(number, number + 1), FUZZY)
    for number, syllable in enumerate(SYLLABLES if correct else ()):
        for keys in scheme.keys_for(syllable):
            for typed, probability in slips_of(keys).items():
                add(typed, range(number, number + 1), SLIP, log(probability) + _SLIP)
    return Spellings(*_trie(meanings), log(SWAPPED) + _SLIP if correct else 0.0, _NEXT_INITIAL)


def _trie(
    meanings: dict[str, list[tuple[int, int, int, float]]],
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    typed = sorted({text[:length] for text in meanings for length in range(len(text) + 1)})
    nodes = {text: node for node, text in enumerate(typed)}
    children = np.zeros((len(nodes), len(_KEYS)), np.int32)
    parents = [nodes[text[:-1]] for text in typed[1:]]
    children[parents, [_KEYS.index(text[-1]) for text in typed[1:]]] = range(1, len(nodes))
    listed = [meanings.get(text, ()) for text in typed]
    bounds = np.cumsum([0, *map(len, listed)], dtype=np.int32)
    return children, bounds, np.array([(0, 0, *meaning) for each in listed for meaning in each], EDGE)
