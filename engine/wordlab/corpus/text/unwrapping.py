"""Detecting hard-wrapped prose, and joining its lines.

A wrapper breaks a line only when the next word will not fit. So in wrapped prose nearly every line that
stops in mid-sentence is full. In a list of sentences or paragraphs, few are. Verse and chat logs have
lines that are alike in length too, but each of theirs begins afresh, and their sentences end where lines do.
"""

import re
from itertools import pairwise, starmap

import numpy as np

from wordlab.corpus.text.chinese import WIDE, WIDE_CHARACTER, has_chinese
from wordlab.corpus.text.marks import CLOSERS, SENTENCE_MARKS
from wordlab.corpus.text.prose import split_prose

_WIDTHS = range(12, 251)  # characters; no one wraps at other widths
_LINES_JUDGED, _OLD_LINES_JUDGED = 150, 400
_MOST_LINES_PER_SENTENCE = 12
_SURELY_FULL, _FULL = 0.85, 0.7  # of the width; lines of proportional type vary
_EVEN = 0.95  # of the longest of three lines
_FULL_LINES_NEEDED, _EXACT_LINES_NEEDED = 0.7, 0.85  # of those that stop in mid-sentence
_WIDEST = 1.1  # times the usual reach; a longer line is two that a PDF reader ran together
_INSIDE_LINES_NEEDED = 0.15  # of the sentences' ends
_WIDE_COLUMNS = 50
_WIDEST_MANUAL = 1.15  # the 95th percentile of its lines over the 90th; unwrapped lines have no ceiling
_RUN_ON_NEEDED = 0.12  # of a manual's full lines
_END_INSIDE = re.compile(r"[a-z)]\. +[A-Z]")
_MANY_LINES, _FEW_LINES = 12, 4  # few will do if they fit the width exactly
# A date or time, a number or bullet, or a speaker.
_ITEM = re.compile(r"\W?\d+(?:[-/:]\d|\.\d+\.\d)|\d+[.)、](?!\d)|[-*•] |<\w+> |[^\W\d]\w{0,11}[:：]")
_FIRST_WORD = re.compile(rf"[^\s{WIDE}]*")


def unwrap(text: str, old_rules: bool = False) -> str:
    """Hard-wrapped prose with a paragraph on each line. Any other text stays as it is.

    Parts may be narrower than the rest, except by the rules of version 0.1.
    """
    if not any(mark in text for mark in SENTENCE_MARKS):
        return text
    lines = text.split("\n")
    width = _wrapping_width(lines, old_rules)
    if not width:
        return text if old_rules or len(lines) < _LINES_JUDGED else _unwrap_among_tables(text, lines)
    full_length, gaps = _FULL * width, [" "] * len(lines)
    for at in _breaks_in_doubt(text, lines, width):
        raw_line, raw_following = lines[at], lines[at + 1] if at + 1 < len(lines) else ""
        line, following = raw_line.rstrip(), raw_following.lstrip()
        if not (line and following):
            gaps[at] = "\n"
            continue
        starts_paragraph = following != raw_following and _indent(raw_following) > _indent(raw_line)
        full = len(line) >= full_length or _reach(line, following) >= full_length
        full = full or (not old_rules and _is_narrower(lines, at))
        if not (following[0].islower() or (full and not starts_paragraph)):
            gaps[at] = "\n"
        elif len(raw_line) == len(line) == width and has_chinese(line):  # cut anywhere, even inside "Tom"
            gaps[at] = ""
        else:
            gaps[at] = joint(line, following)
    pieces = [*lines, *gaps]
    pieces[::2], pieces[1::2] = map(str.strip, lines), gaps
    return "".join(pieces)[:-1]


def _unwrap_among_tables(text: str, lines: list[str]) -> str:
    """A manual has too many headings, lists and tables to pass for prose. Only its full lines are joined."""
    lengths = np.fromiter(map(len, lines), np.int64, len(lines))
    width, widest = np.quantile(lengths, (0.9, 0.95))
    if not _WIDE_COLUMNS <= width < _WIDTHS.stop or widest > _WIDEST_MANUAL * width:
        return text
    full = np.flatnonzero(lengths[:-1] >= _FULL * width).tolist()
    judged = [(lines[at].strip(), lines[at + 1].lstrip()) for at in full[:: len(full) // _LINES_JUDGED + 1]]
    run_on = [line for line, following in judged if line[-1:].isalpha() and following[:1].islower()]
    with_an_end = sum(bool(_END_INSIDE.search(line)) for line in run_on)
    if len(run_on) < max(_MANY_LINES, _RUN_ON_NEEDED * len(judged)):
        return text
    if with_an_end < _INSIDE_LINES_NEEDED * len(run_on):
        return text
    gaps = ["\n"] * len(lines)
    for at in full:
        line, following = lines[at].rstrip(), lines[at + 1].lstrip()
        if (line[-1:].isalpha() or line.endswith(",")) and following and not _ITEM.match(following):
            gaps[at] = " "
    return "".join(line + gap for line, gap in zip(lines, gaps, strict=True))[:-1]


def _breaks_in_doubt(text: str, lines: list[str], width: int) -> list[int]:
    """The lines after which the break is not simply a space between two Western words of a paragraph."""
    lengths = np.fromiter(map(len, lines), np.int64, len(lines))
    codes = np.frombuffer((text + "\n\n").encode("ascii", "replace"), np.uint8)
    breaks = np.cumsum(lengths + 1) - 1
    last, first = codes[breaks - 1], codes[breaks + 1]
    plain = (lengths >= _FULL * width) & (last > 32) & (last != ord("-")) & (first > 32)
    if not text.isascii():  # "?" may stand for a Chinese character
        plain &= (last != ord("?")) & (first != ord("?"))
        if has_chinese(text):
            plain &= lengths != width
    return np.flatnonzero(~plain).tolist()


def _is_narrower(lines: list[str], at: int) -> bool:
    """Whether this is one of three lines in a row that are wrapped at a width of their own."""
    for first in range(max(at - 2, 0), min(at + 1, len(lines) - 3)):
        four = [line.strip() for line in lines[first : first + 4]]
        if not all(four):
            continue
        pairs, longest = list(pairwise(four)), max(map(len, four[:3]))
        in_mid_phrase = sum(line[-1].isalnum() and not _begins_afresh(line, after) for line, after in pairs)
        if in_mid_phrase >= 2 and longest in _WIDTHS and min(starmap(_reach, pairs)) >= _EVEN * longest:
            return True
    return False


def joint(line: str, following: str) -> str:
    """What a line break stood for: a space, or nothing in Chinese and after a hyphen."""
    if line[-1] == "-":
        return "" if line[-2:-1].isalnum() else " "
    ends = line[-1] + following[0]
    return " " if ends.isascii() or not WIDE_CHARACTER.search(ends) else ""


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _wrapping_width(lines: list[str], old_rules: bool) -> int | None:
    """None unless the lines are wrapped prose. A pair is a line and the next."""
    judged = range(0, len(lines) - 1, len(lines) // (_OLD_LINES_JUDGED if old_rules else _LINES_JUDGED) + 1)
    numbered = {at: (line, lines[at + 1].lstrip()) for at in judged if (line := lines[at].rstrip())}
    unfinished = [
        at for at, (line, following) in numbered.items() if following and not _ends_a_sentence(line)
    ]
    pairs, broken = list(numbered.values()), [numbered[at] for at in unfinished]
    if not broken or 2 * sum(starmap(_begins_afresh, broken)) > len(broken):
        return None
    reaches = list(starmap(_reach, broken))
    longest = sorted(len(line) for line, _ in pairs)[int(0.95 * len(pairs))]
    width = min(longest, round(_WIDEST * sorted(reaches)[len(reaches) // 2]))
    titled = broken[0] == pairs[0] and reaches[0] < _SURELY_FULL * width and len(broken) > 2
    needed = _FULL_LINES_NEEDED * (len(broken) - titled)
    short = [at for at, reach in zip(unfinished, reaches, strict=True) if reach < _SURELY_FULL * width]
    full = len(broken) - len(short)
    if width in _WIDTHS and full < needed and not old_rules:
        full += sum(_is_narrower(lines, at) for at in short)
    if width not in _WIDTHS or full < needed:
        return None

    split = split_prose("\n\r".join(line for line, _ in pairs)).split("\n\r")
    sentences = sum(line.count("\n") for line in split)
    ends_properly = any(_ends_a_sentence(line) for line, _ in pairs)
    if sentences * _MOST_LINES_PER_SENTENCE < len(pairs) or not (ends_properly or sentences > 2):
        return None
    if sum(line.rstrip().count("\n") for line in split) > _INSIDE_LINES_NEEDED * sentences:
        return width
    exact = sum(reach > longest for reach in reaches) >= _EXACT_LINES_NEEDED * (len(broken) - titled)
    return width if _are_wrapped_sentences([line for line, _ in broken], width, exact) else None


def _are_wrapped_sentences(broken: list[str], width: int, exact: bool) -> bool:
    """Where sentences end only with lines, either each is a paragraph or the lines are just alike in length.

    It takes two of three signs: the lines fit the width exactly, are wide, or are many.
    """
    wide = width * (2 if has_chinese(broken[0]) else 1) >= _WIDE_COLUMNS
    in_mid_phrase = 2 * sum(line[-1].isalnum() for line in broken) >= len(broken)
    uses_capitals = broken[0].lstrip()[0].isupper()  # so a small letter shows that a sentence goes on
    many = len(broken) >= (_FEW_LINES if exact else _MANY_LINES) or (exact and uses_capitals)
    return in_mid_phrase and exact + wide + many >= 2


def _begins_afresh(line: str, following: str) -> bool:
    """Whether the next line looks like a verse, a message or an item, rather than the rest of a sentence."""
    capitalised = following[0].isupper() and not following.isupper() and not has_chinese(line)
    return capitalised or _ITEM.match(following) is not None


def _ends_a_sentence(line: str) -> bool:
    return line.rstrip(CLOSERS).endswith(tuple(SENTENCE_MARKS))


def _reach(line: str, following: str) -> int:
    """How long the line would be with the next word on it."""
    word = _FIRST_WORD.match(following)
    return len(line) + 1 + (word.end() if word else 0)
