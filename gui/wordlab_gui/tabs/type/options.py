"""The menu of the input method's switches."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QWidget

from wordlab.ime.pinyin.syllables import FUZZY_FINALS, FUZZY_INITIALS
from wordlab.messages import tr
from wordlab_gui.app.preferences import Preferences
from wordlab_gui.widgets.text import tooltip

if TYPE_CHECKING:
    from wordlab.ime.session import InputSession


class OptionsMenu(QMenu):
    changed = Signal()

    def __init__(self, preferences: Preferences, parent: QWidget) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.setToolTipsVisible(True)
        tip = tr(
            "Words that you type rank higher next time. "
            "When this is off, the user dictionary is neither used nor updated."
        )
        self.learning = self._switch(self, "learning", tr("Learn from my typing"), tip, True)
        tip = tr("A word that you typed past makes room for another until you finish the word.")
        self.offer_once = self._switch(self, "offer_once", tr("Offer each completion only once"), tip, False)
        fuzzy = self.addMenu(tr("Fuzzy pinyin"))
        fuzzy.setToolTipsVisible(True)
        tip = tr("Either spelling finds both sounds. The exact one comes first.")
        self.fuzzy = {
            pair: self._switch(fuzzy, f"fuzzy/{pair}", pair.replace("/", " = "), tip, False)
            for pair in (*FUZZY_INITIALS, *FUZZY_FINALS)
        }

    def apply(self, session: "InputSession") -> None:
        session.learning = self.learning.isChecked()
        session.prediction.offer_once = self.offer_once.isChecked()
        session.fuzzy = frozenset(pair for pair, action in self.fuzzy.items() if action.isChecked())
        session.refresh()

    def _switch(self, menu: QMenu, key: str, text: str, tip: str, default: bool) -> QAction:
        def toggled(checked: bool) -> None:
            self._preferences.set(f"type/{key}", checked)
            self.changed.emit()

        action = QAction(text, self, checkable=True)
        menu.addAction(action)
        action.setChecked(self._preferences.get(f"type/{key}", default))
        action.setToolTip(tooltip(tip))
        action.toggled.connect(toggled)
        return action
