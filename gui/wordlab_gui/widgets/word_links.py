"""A few clickable words, running on like text."""

import html
from collections.abc import Iterable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent

from wordlab.corpus.text.chinese import has_chinese
from wordlab_gui.app import theme
from wordlab_gui.widgets.text import WrappedHtml

_MOVES: dict[int, int] = {Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1, Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1}


class WordLinks(WrappedHtml):
    """One stop for Tab. The arrow keys move among the words, and Enter takes one."""

    clicked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.words: list[str] = []
        self._forms: list[str] = []
        self._current = 0
        self.setTextInteractionFlags(Qt.TextInteractionFlag.LinksAccessibleByMouse)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.linkActivated.connect(lambda number: self.clicked.emit(self.words[int(number)]))

    def set_words(self, words: Iterable[tuple[str, str]]) -> None:
        """Each is a word, and the form in which to show it."""
        pairs = list(words)
        self.words, self._forms = [word for word, _ in pairs], [form for _, form in pairs]
        self._write()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _MOVES and self.words:
            self._current += _MOVES[event.key()]
            self._write()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space) and self.words:
            self.clicked.emit(self.words[self._current])
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._write()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._write()

    def _write(self) -> None:
        colours = theme.colours()
        self._current %= len(self.words) or 1
        styles = [f"color: {colours.text}; text-decoration: none"] * len(self.words)
        if self.hasFocus() and styles:
            styles[self._current] = f"color: {colours.accent}; text-decoration: underline"
        links = (
            f'<a href="{number}" style="{style}; white-space: nowrap">{html.escape(_unbreakable(form))}</a>'
            for number, (form, style) in enumerate(zip(self._forms, styles, strict=True))
        )
        self.setText(f'<span style="color: {colours.muted}">&nbsp;· </span>'.join(links))


def _unbreakable(word: str) -> str:
    """A line may break between any two Chinese characters, unless a word joiner stands there."""
    return "\u2060".join(word) if has_chinese(word) else word
