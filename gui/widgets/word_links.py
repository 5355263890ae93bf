"""A few clickable words, running on like text."""

import html
from collections.abc import Iterable

from PySide6.QtCore import Qt, Signal

from engine.corpus.chinese import has_chinese
from gui import theme
from gui.widgets.text import WrappedHtml


class WordLinks(WrappedHtml):
    clicked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.words: list[str] = []
        flags = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flags.LinksAccessibleByMouse | flags.LinksAccessibleByKeyboard)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.linkActivated.connect(lambda number: self.clicked.emit(self.words[int(number)]))

    def set_words(self, words: Iterable[tuple[str, str]]) -> None:
        """Each is a word, and the form in which to show it."""
        pairs, colours = list(words), theme.colours()
        self.words = [word for word, _ in pairs]
        links = (
            f'<a href="{number}" style="color: {colours.text}; text-decoration: none; white-space: nowrap">'
            f"{html.escape(_unbreakable(form))}</a>"
            for number, (_, form) in enumerate(pairs)
        )
        self.setText(f'<span style="color: {colours.muted}">&nbsp;· </span>'.join(links))


def _unbreakable(word: str) -> str:
    """A line may break between any two Chinese characters, unless a word joiner stands there."""
    return "\u2060".join(word) if has_chinese(word) else word
