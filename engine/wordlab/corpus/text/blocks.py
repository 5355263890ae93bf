"""Cutting a text into blocks that can be tokenised apart, even if it has no line break."""

import re
from collections.abc import Iterable, Iterator

from wordlab.corpus.settings import TokeniserSettings

BLOCK = 1 << 18  # characters; no one step on so few holds the GIL for long
_SEARCHED = BLOCK // 8
# Places to cut, best first.
_LINE_ENDS = (
    # Those that never end a wrapped line.
    re.compile(r'\n(?:(?<=\n\n)|(?<=\w{5}[.!?]\n)|(?<=[。！？]\n)|(?<=[.。！？]["”]\n))'),
    re.compile(r"\n"),
)
_SPACES = (re.compile(r" (?<=\w )(?=\w)"), re.compile(r"\s"))
_MARKS = (re.compile(r"[，、；]"), re.compile(r"[^\w'.-]"))


def blocks_of(pieces: Iterable[str], settings: TokeniserSettings) -> Iterator[str]:
    """The text of the pieces and a last line break. The cuts do not depend on how the text came in."""
    places = _LINE_ENDS + _SPACES + (() if settings.tokens == "spaces" else _MARKS)
    waiting: list[str] = []
    length = 0
    for piece in pieces:
        waiting.append(piece)
        length += len(piece)
        if length > BLOCK:
            text, start = "".join(waiting), 0
            while length - start > BLOCK:
                stop = _cut(text, start + BLOCK, places)
                yield text[start:stop]
                start = stop
            waiting, length = [text[start:]], length - start
    yield "".join([*waiting, "\n"])


def _cut(text: str, latest: int, places: tuple[re.Pattern[str], ...]) -> int:
    for place in places:
        if found := place.search(text, latest - _SEARCHED, latest):
            return found.end()
    return latest
