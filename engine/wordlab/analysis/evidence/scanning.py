"""Kernels that search UTF-8 text for a pattern, and that make keys to sort the hits by.

A pattern is split at its anchor, a run of plain characters. A few of the anchor's bytes are compared at every
place, in a loop that vectorises. Where they agree, the pattern is matched outwards in both directions.
"""

import unicodedata
from functools import cache
from typing import NamedTuple

import numpy as np

from wordlab.runtime.kernels import inline_kernel, kernel

OTHER, SPACE, NEWLINE, LETTER, UNSPACED = range(5)  # classes; an UNSPACED letter needs no word boundary
# An element is a row: its kind, then the code points that a CHARACTER may be, padded with -1.
CHARACTER, ANY_LETTER, ANY_LETTERS, GAP, OPTIONAL_GAP = range(5)
# What a hit passed over, as bits.
LINE_IN_GAP, LINE_IN_WORD, SPACE_IN_WORD = 1, 2, 4

_UNSPACED_SCRIPTS = ((0xE00, 0xEFF), (0x1000, 0x109F), (0x1780, 0x17FF), (0x2E80, 0x9FFF), (0xF900, 0xFAFF))
_FIRST_RARE_HAN, _CODE_POINTS = 0x20000, 0x323B1
_STRETCH = 4096  # bytes
_LONGEST_WORD = 40  # bytes that are looked at for a sort key


class BytePattern(NamedTuple):
    before: np.ndarray  # int32 elements before the anchor, nearest first
    after: np.ndarray  # from the anchor on
    probes: np.ndarray  # int64 (3, 3): offset, mask and value of a byte of the anchor
    opens_word: bool  # no letter may come just before the anchor


@cache
def character_classes() -> np.ndarray:
    """uint8, for each code point. The last stands for all that follow it."""
    classes = np.full(_CODE_POINTS, OTHER, np.uint8)
    characters = np.arange(0x10000, dtype=np.uint32).view("U1")
    classes[np.flatnonzero(np.char.isalnum(characters))] = LETTER
    classes[[code for code in range(0x300, 0x2000) if unicodedata.category(chr(code))[0] == "M"]] = LETTER
    for first, last in _UNSPACED_SCRIPTS:
        script = classes[first : last + 1]
        script[script == LETTER] = UNSPACED
    classes[_FIRST_RARE_HAN:-1] = UNSPACED
    classes[np.flatnonzero(np.char.isspace(characters))] = SPACE
    classes[ord("\n")] = NEWLINE
    return classes


def scan(text: np.ndarray, start: int, stop: int, pattern: BytePattern) -> np.ndarray:
    """int64 (n, 3): the start, the stop and the bits of each hit whose anchor begins in this stretch."""
    hits = np.empty((stop - start, 3), np.int64)
    stop = min(stop, len(text) - int(pattern.probes[:, 0].max()))
    return hits[: _scan(text, start, stop, *pattern, character_classes(), hits)].copy()


@kernel
def _scan(
    text: np.ndarray,
    start: int,
    stop: int,
    before: np.ndarray,
    after: np.ndarray,
    probes: np.ndarray,
    opens_word: bool,
    classes: np.ndarray,
    hits: np.ndarray,
) -> int:
    flags, places = np.zeros(_STRETCH + 8, np.uint8), np.empty(_STRETCH + 8, np.int64)
    eights, found = flags.view(np.uint64), 0
    mask_a, mask_b, mask_c = np.uint8(probes[0, 1]), np.uint8(probes[1, 1]), np.uint8(probes[2, 1])
    value_a, value_b, value_c = np.uint8(probes[0, 2]), np.uint8(probes[1, 2]), np.uint8(probes[2, 2])
    letters = np.uint8(26 if opens_word else 0)
    while start < stop:
        size = min(_STRETCH, stop - start) if start else 1
        a, b, c = text[start + probes[0, 0] :], text[start + probes[1, 0] :], text[start + probes[2, 0] :]
        previous = text[start - 1 :]  # for the first byte, the line break that ends the text
        for at in range(size):
            flags[at] = (
                (np.uint8(a[at] & mask_a) == value_a)
                & (np.uint8(b[at] & mask_b) == value_b)
                & (np.uint8(c[at] & mask_c) == value_c)
                & (np.uint8((previous[at] | 32) - 97) >= letters)
            )
        flags[size : size + 8] = 0
        likely = 0
        for eight in range((size + 7) // 8):
            if eights[eight]:
                for at in range(8 * eight, 8 * eight + 8):
                    places[likely] = start + at
                    likely += flags[at]
        for place in places[:likely]:
            last, bits_after = _match(text, place, 1, after, classes)
            if last >= 0:
                first, bits_before = _match(text, place, -1, before, classes)
                if first >= 0:
                    hits[found, 0], hits[found, 1], hits[found, 2] = first, last, bits_before | bits_after
                    found += 1
        start += size
    return found


@inline_kernel
def _match(
    text: np.ndarray, at: int, step: int, elements: np.ndarray, classes: np.ndarray
) -> tuple[int, int]:
    """Where the elements end at a word boundary, or -1, and the bits. A * takes as little as it can."""
    element, bits = 0, 0
    retry_element, retry_at, retry_bits = -1, 0, 0  # just after the latest *
    while True:
        code, size, seen = _character(text, at, step, classes)
        kind = elements[element, 0] if element < len(elements) else -1
        fits = False
        if kind == CHARACTER:
            for option in range(1, elements.shape[1]):
                fits |= elements[element, option] == code
            at += size
        elif kind < 0:
            if seen != LETTER or _character(text, at, -step, classes)[2] != LETTER:
                return at, bits
        elif kind == ANY_LETTER:
            fits, at = seen >= LETTER, at + size
        elif kind == ANY_LETTERS:
            fits, retry_element, retry_at, retry_bits = True, element + 1, at, bits
        else:
            began, lines = at, 0
            while SPACE <= seen <= NEWLINE and lines < 2:
                lines, at = lines + (seen == NEWLINE), at + size
                code, size, seen = _character(text, at, step, classes)
            fits = lines < 2 and (at != began or kind == OPTIONAL_GAP)
            if lines:
                bits |= LINE_IN_GAP if kind == GAP else LINE_IN_WORD
            elif at != began and kind == OPTIONAL_GAP:
                bits |= SPACE_IN_WORD
        element += 1
        if not fits:
            if retry_element < 0:
                return -1, 0
            code, size, seen = _character(text, retry_at, step, classes)
            if seen < LETTER:
                return -1, 0
            retry_at += size
            element, at, bits = retry_element, retry_at, retry_bits


@inline_kernel
def _character(text: np.ndarray, at: int, step: int, classes: np.ndarray) -> tuple[int, int, int]:
    """The character after a place, or with step -1 before it: its code point, signed length and class."""
    first = at if step > 0 else at - 1
    if first < 0 or first >= len(text):
        return 0, step, OTHER
    code, size = int(text[first]), 1
    if code >= 0x80:
        while step < 0 < first and at - first < 4 and text[first] & 0xC0 == 0x80:
            first -= 1
        lead = int(text[first])
        size = 1 + (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0)
        if size == 1 or first + size > len(text):
            return 0, step, OTHER
        code = lead & (0x7F >> size)
        for following in range(first + 1, first + size):
            code = code << 6 | text[following] & 0x3F
    return code, step * size, int(classes[min(code, len(classes) - 1)])


@kernel
def apart(hits: np.ndarray) -> np.ndarray:
    """For hits in the order of their starts: whether each begins after the last one that was kept."""
    kept, reached = np.zeros(len(hits), np.bool_), 0
    for hit in range(len(hits)):
        if hits[hit, 0] >= reached:
            kept[hit], reached = True, hits[hit, 1]
    return kept


@kernel
def fill_keys(
    text: np.ndarray, places: np.ndarray, limits: np.ndarray, step: int, classes: np.ndarray, keys: np.ndarray
) -> None:
    """keys[i] = the words from places[i] towards limits[i], nearest first, with ASCII in lower case.

    Each Chinese character and each mark counts as a word.
    """
    for hit in range(len(places)):
        at, filled = places[hit], 0
        while filled < keys.shape[1] and step * (limits[hit] - at) > 0:
            _, size, seen = _character(text, at, step, classes)
            began, at = at, at + size
            if SPACE <= seen <= NEWLINE:
                continue
            while seen == LETTER and abs(at - began) < _LONGEST_WORD:
                _, size, seen = _character(text, at, step, classes)
                at += size if seen == LETTER else 0
            for byte in text[min(at, began) : max(at, began)][: keys.shape[1] - filled]:
                keys[hit, filled] = byte | 32 if 65 <= byte <= 90 else byte
                filled += 1
            filled += 1  # a zero, so that a word sorts before longer ones
