"""Telling hard-wrapped prose from text whose lines mean something, and joining the former's lines.

A wrapper breaks a line only when the next word will not fit. So in wrapped prose nearly every line that
stops in mid-sentence is full. In a list of sentences or paragraphs, few are.
"""

import re
from itertools import pairwise

from engine.corpus.chinese import WIDE, WIDE_CHARACTER, has_chinese
from engine.corpus.prose import CLOSERS, SENTENCE_MARKS, split_sentences

_WIDTHS = range(12, 251)  # characters; no one wraps at other widths
_LINES_JUDGED = 400
_MOST_LINES_PER_SENTENCE = 12
_SURELY_FULL, _FULL = 0.85, 0.7  # of the width; lines of proportional type vary
_FULL_LINES_NEEDED = 0.7  # of those that stop in mid-sentence
_FIRST_WORD = re.compile(rf"[^\s{WIDE}]*")


def unwrap(text: str) -> str:
    """Hard-wrapped prose with a paragraph on each line. Any other text stays as it is."""
    if not any(mark in text for mark in SENTENCE_MARKS):
        return text
    lines = text.split("\n")
    width = _wrapping_width(lines)
    if not width:
        return text
    pieces, full_length = [], _FULL * width
    for raw_line, raw_following in pairwise([*lines, ""]):
        line, following = raw_line.rstrip(), raw_following.lstrip()
        starts_paragraph = following != raw_following and _indent(raw_following) > _indent(raw_line)
        full = len(line) >= full_length or _reach(line, following) >= full_length
        if not (line and following and ((full and not starts_paragraph) or following[0].islower())):
            gap = "\n"
        elif len(raw_line) == len(line) == width and has_chinese(line):  # cut anywhere, even inside "Tom"
            gap = ""
        else:
            gap = joint(line, following)
        pieces.append(line.lstrip() + gap)
    return "".join(pieces)[:-1]


def joint(line: str, following: str) -> str:
    """What a line break stood for: a space, or nothing in Chinese and after a hyphen."""
    if line[-1] == "-":
        return "" if line[-2:-1].isalnum() else " "
    ends = line[-1] + following[0]
    return " " if ends.isascii() or not WIDE_CHARACTER.search(ends) else ""


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _wrapping_width(lines: list[str]) -> int | None:
    judged = range(0, len(lines) - 1, len(lines) // _LINES_JUDGED + 1)
    pairs = [(line, lines[at + 1].lstrip()) for at in judged if (line := lines[at].rstrip())]
    broken = [(line, following) for line, following in pairs if following and not _ends_a_sentence(line)]
    if not broken:
        return None
    width = sorted(len(line) for line, _ in pairs)[int(0.95 * len(pairs))]
    if width not in _WIDTHS:
        return None
    sentences = sum(split_sentences(line).count("\n") for line, _ in pairs)
    full = [_reach(line, following) >= _SURELY_FULL * width for line, following in broken]
    titled = broken[0] == pairs[0] and not full[0] and len(full) > 2
    ends_properly = any(_ends_a_sentence(line) for line, _ in pairs)
    is_prose = sentences * _MOST_LINES_PER_SENTENCE >= len(pairs) and (ends_properly or sentences > 2)
    return width if is_prose and sum(full) >= _FULL_LINES_NEEDED * (len(full) - titled) else None


def _ends_a_sentence(line: str) -> bool:
    return line.rstrip(CLOSERS).endswith(tuple(SENTENCE_MARKS))


def _reach(line: str, following: str) -> int:
    """How long the line would be with the next word on it."""
    word = _FIRST_WORD.match(following)
    return len(line) + 1 + (word.end() if word else 0)
