"""Choosing one of the open corpus's groups of documents."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from wordlab.corpus.fields import Group
from wordlab.messages import tr
from wordlab_gui.state.state import State
from wordlab_gui.widgets.controls import combo_box
from wordlab_gui.widgets.group_dialog import GroupDialog
from wordlab_gui.widgets.layout import row


class GroupPicker(QWidget):
    """`group` is None for all the documents or, where that is no choice, until one is chosen."""

    changed = Signal()

    def __init__(self, state: State, everything: bool = True, placeholder: str = "") -> None:
        super().__init__()
        self._state, self._everything = state, everything
        self.group: Group | None = None
        self._choices: list[Group | None] = []
        self.box = combo_box(tr("Group"), placeholder or tr("Choose a group"))
        self.box.setMinimumContentsLength(13)
        self.setLayout(row(self.box))
        self.setFocusProxy(self.box)
        self.box.activated.connect(self._choose)
        state.groups_changed.connect(self._fill)
        state.corpus_changed.connect(self._fill)
        self._fill()

    def set_group(self, group: Group | None) -> None:
        """It need not be one of the saved groups."""
        earlier, self.group = self.group, group
        self._choices = [*[None] * self._everything, *self._state.groups]
        if group and group not in self._choices:
            self._choices.append(group)
        self.box.clear()
        self.box.addItems([each.name if each else tr("All documents") for each in self._choices])
        self.box.addItem(tr("New group…"))
        self.box.setCurrentIndex(self._choices.index(group) if group in self._choices else -1)
        if group != earlier:
            self.changed.emit()

    def _fill(self) -> None:
        self.box.setEnabled(self._state.has_fields)
        self.set_group(
            next((each for each in self._state.groups if self.group and each.name == self.group.name), None)
        )

    def _choose(self, number: int) -> None:
        if number < len(self._choices):
            self.set_group(self._choices[number])
        else:
            self.set_group(self.group)
            dialog = GroupDialog(self._state, self)
            dialog.saved.connect(self.set_group)
            dialog.open()
