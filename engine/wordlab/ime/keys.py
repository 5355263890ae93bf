"""The input method's input (keys) and output (edits)."""

from enum import Enum, auto
from typing import NamedTuple

PAGE_SIZES, PAGE_SIZE = range(3, 10), 5  # pinyin candidates on a page: the choices, and the default
LOOK_BACK = 1500  # characters before the caret that are read; only a mixture's cache needs so many


class Key(Enum):
    """The keys that are not characters. A character is passed as itself, Space too."""

    TAB = auto()
    ENTER = auto()
    ESCAPE = auto()
    BACKSPACE = auto()
    DELETE = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    HOME = auto()
    END = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    SYLLABLE_LEFT = auto()  # these four are the system's keys for moving and deleting by words
    SYLLABLE_RIGHT = auto()
    SYLLABLE_BACKSPACE = auto()
    SYLLABLE_DELETE = auto()
    SHIFT = auto()  # pressed and released alone


class Edit(NamedTuple):
    """A change at the caret, which ends up after `text`. Edit() changes nothing."""

    text: str = ""
    erase_before: int = 0  # characters
    erase_after: int = 0


_FULL_WIDTH = dict(zip(",.?!:;\\()[]<>$~`", "，。？！：；、（）【】《》￥～·", strict=True)) | {
    "^": "……",
    "_": "——",
}
_QUOTES = {'"': ("“", "”"), "'": ("‘", "’")}


def full_width(character: str, before: str) -> str:
    """What a key types in Chinese. Quotation marks take turns, and 3.14 and 12:30 stay numbers."""
    if character in _QUOTES:
        opening, closing = _QUOTES[character]
        line = before.rpartition("\n")[2]
        return closing if line.rfind(opening) > line.rfind(closing) else opening
    if character in ".:" and before[-1:].isdigit():
        return character
    return _FULL_WIDTH.get(character, character)
