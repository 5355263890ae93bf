"""Buttons and switches."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QButtonGroup, QComboBox, QFrame, QPushButton, QSizePolicy, QToolButton, QWidget

from wordlab_gui.app import theme
from wordlab_gui.widgets.layout import column, row
from wordlab_gui.widgets.text import literal, tooltip

Action = Callable[[], object]


def button(
    text: str, action: Action | None = None, *, icon: str = "", primary: bool = False, tip: str = ""
) -> QPushButton:
    widget = QPushButton(literal(text))
    widget.setProperty("primary", primary)
    widget.setToolTip(tooltip(tip))
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if icon:
        widget.setIcon(theme.icon(icon, theme.colours().on_accent if primary else None))
    if action:
        widget.clicked.connect(lambda: action())
    return widget


def icon_button(icon: str, tip: str, action: Action | None = None) -> QToolButton:
    """A flat button with no text. `tip` also names it for screen readers."""
    widget = QToolButton()
    widget.setIcon(theme.icon(icon))
    widget.setIconSize(QSize(18, 18) * (theme.scaled(100) / 100))
    widget.setToolTip(tooltip(tip))
    widget.setAccessibleName(tip)
    widget.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    if action:
        widget.clicked.connect(lambda: action())
    return widget


def combo_box(name: str, placeholder: str = "") -> QComboBox:
    """A drop-down list that long items do not widen. `name` is for screen readers."""
    widget = _ComboBox(placeholderText=placeholder)
    widget.setAccessibleName(name)
    widget.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return widget


class _ComboBox(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling past it must not change a setting


def _switch(text: str) -> QToolButton:
    widget = QToolButton()
    widget.setText(literal(text))
    widget.setCheckable(True)
    return widget


class Segmented(QFrame):
    """One choice among a few, side by side. `choices` maps each value to its translated label."""

    changed = Signal(str)

    def __init__(self, choices: Mapping[str, str], value: str | None = None) -> None:
        super().__init__()
        self.buttons = {key: _switch(text) for key, text in choices.items()}
        self._group = QButtonGroup(self)
        for number, each in enumerate(self.buttons.values()):
            each.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
            self._group.addButton(each, number)
        self.setLayout(row(*self.buttons.values(), spacing=0, margin=2))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        for each in self.buttons.values():
            each.toggled.connect(self._offer_focus)
        self.set_value(value if value is not None and value in choices else next(iter(choices)))
        self._group.idToggled.connect(self._toggled)

    @property
    def value(self) -> str:
        return list(self.buttons)[self._group.checkedId()]

    def set_value(self, value: str) -> None:
        self.buttons[value].setChecked(True)

    def _offer_focus(self) -> None:
        """Only the chosen button is a stop, or Qt would put the ring on the first when the tab is shown."""
        for each in self.buttons.values():
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus if each.isChecked() else Qt.FocusPolicy.NoFocus)

    def _toggled(self, _: int, checked: bool) -> None:
        if checked:
            if any(each.hasFocus() for each in self.buttons.values()):
                self.buttons[self.value].setFocus()  # or the ring would mark a second choice
            self.changed.emit(self.value)


class Fold(QWidget):
    """A heading that shows or hides what is under it. It starts folded."""

    def __init__(self, title: str, content: QWidget) -> None:
        super().__init__()
        self.content = content
        self.toggle = _switch(title)
        self.toggle.setProperty("fold", True)
        self.toggle.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.toggle.toggled.connect(self._show)
        self.setLayout(column(self.toggle, content, spacing=4))
        self._show(False)

    def _show(self, unfolded: bool) -> None:
        self.toggle.setIcon(theme.icon("chevron-down" if unfolded else "chevron-right"))
        self.content.setVisible(unfolded)
