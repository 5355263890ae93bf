"""A few clickable words, running on like text."""

import html
from collections.abc import Iterable

from PySide6.QtCore import Qt, Signal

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
            f"{html.escape(form)}</a>"
            for number, (_, form) in enumerate(pairs)
        )
        self.setText(f'<span style="color: {colours.muted}">&nbsp;· </span>'.join(links))
