"""The menu of the input method's switches."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu, QWidget

from wordlab.ime.keys import PAGE_SIZE, PAGE_SIZES
from wordlab.ime.pinyin.syllables import FUZZY_FINALS, FUZZY_INITIALS
from wordlab.ime.schemes import SCHEMES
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
        self._switches = self.addSeparator()  # the commands go above
        tip = tr(
            "Words that you type rank higher next time. "
            "When this is off, the user dictionary is neither used nor updated."
        )
        self.learning = self._switch(self, "learning", tr("Learn from my typing"), tip, True)
        tip = tr("A word that you typed past makes room for another until you finish the word.")
        self.offer_once = self._switch(self, "offer_once", tr("Offer each completion only once"), tip, False)
        tip = tr("Offer what a swapped, missing, doubled or neighbouring letter may have meant.")
        self.correct = self._switch(self, "correct", tr("Correct slips"), tip, True)
        self._for_pinyin = [self.addSeparator()]
        tip = tr("The chosen model adds its words to the downloaded one. Turn this off to try it alone.")
        self.on_base = self._switch(self, "on_base", tr("Type on top of the base model"), tip, True)
        schemes = {name: tr(scheme.label) for name, scheme in SCHEMES.items()}
        self.scheme = self._choice("scheme", tr("Pinyin scheme"), schemes, "full")
        sizes = {str(size): str(size) for size in PAGE_SIZES}
        self.page_size = self._choice("page_size", tr("Candidates on a page"), sizes, str(PAGE_SIZE))
        fuzzy = self.addMenu(tr("Fuzzy pinyin"))
        fuzzy.setToolTipsVisible(True)
        self._for_pinyin += self.actions()[-3:]
        tip = tr("Either spelling finds both sounds. The exact one comes first.")
        self.fuzzy = {
            pair: self._switch(fuzzy, f"fuzzy/{pair}", pair.replace("/", " = "), tip, False)
            for pair in (*FUZZY_INITIALS, *FUZZY_FINALS)
        }

    def add_command(self, text: str, run: Callable[[], object]) -> QAction:
        action = QAction(text, self)
        action.triggered.connect(run)
        self.insertAction(self._switches, action)
        return action

    def end_commands(self) -> None:
        """End a group of commands."""
        self.insertSeparator(self._switches)

    def show_pinyin(self, offered: bool, has_base: bool) -> None:
        for action in self._for_pinyin:
            action.setVisible(offered)
        self.on_base.setVisible(offered and has_base)

    def apply(self, session: "InputSession") -> None:
        session.learning = self.learning.isChecked()
        session.prediction.offer_once = self.offer_once.isChecked()
        session.fuzzy = frozenset(pair for pair, action in self.fuzzy.items() if action.isChecked())
        session.prediction.correct = self.correct.isChecked()
        session.scheme = SCHEMES[self.scheme.checkedAction().data()]
        session.page_size = int(self.page_size.checkedAction().data())
        session.refresh()

    def _choice(self, key: str, title: str, choices: Mapping[str, str], default: str) -> QActionGroup:
        def chosen(action: QAction) -> None:
            self._preferences.set(f"type/{key}", action.data())
            self.changed.emit()

        menu, group, saved = self.addMenu(title), QActionGroup(self), self._preferences.get(f"type/{key}", "")
        for value, text in choices.items():
            action = QAction(text, group, checkable=True)
            menu.addAction(action)
            action.setData(value)
            action.setChecked(value == (saved if saved in choices else default))
        group.triggered.connect(chosen)
        return group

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
