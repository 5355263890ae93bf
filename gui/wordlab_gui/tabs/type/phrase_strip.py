"""Continuations of several words, under the editor."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from wordlab.messages import tr
from wordlab_gui.tabs.type.editor import FIRST_PHRASE_KEY, Editor, choosing_key
from wordlab_gui.widgets.controls import button
from wordlab_gui.widgets.layout import STRETCH, row
from wordlab_gui.widgets.text import label, literal

if TYPE_CHECKING:
    from wordlab.ime.suggestions import Suggestion

PHRASES = 3


class PhraseStrip(QWidget):
    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self._phrases: Sequence[Suggestion] = ()
        keys = [f"{choosing_key()[1]}+{FIRST_PHRASE_KEY + n}" for n in range(PHRASES)]
        self.buttons = [
            button("", partial(self._take, n), tip=tr("Take this phrase ({keys})", keys=keys[n]))
            for n in range(PHRASES)
        ]
        self._title = label(tr("Phrases"), "caption")
        self.setLayout(row(self._title, *self.buttons, STRETCH, spacing=6))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(self.buttons[0].sizeHint().height() + 4)
        editor.phrase_wanted.connect(self._take)
        self.set_phrases(())

    def set_phrases(self, phrases: Sequence["Suggestion"]) -> None:
        self._phrases = phrases
        self._title.setVisible(bool(phrases))
        for number, each in enumerate(self.buttons):
            each.setVisible(number < len(phrases))
            if number < len(phrases):
                room = max(self.width() // PHRASES - 50, 100)
                shown = each.fontMetrics().elidedText(phrases[number].text, Qt.TextElideMode.ElideRight, room)
                each.setText(literal(shown))

    def expire(self) -> None:
        """Mark the phrases as out of date. They stay visible until replaced, to avoid flicker."""
        self._phrases = ()

    def _take(self, number: int) -> None:
        if number < len(self._phrases):
            phrase = self._phrases[number]
            self._editor.act(lambda session: session.accept(phrase))
        self._editor.setFocus()
