"""Putting words into a word list, from any view."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton

from wordlab.messages import tr
from wordlab_gui.state.state import State
from wordlab_gui.state.word_lists import word_lists
from wordlab_gui.widgets import dialogs
from wordlab_gui.widgets.controls import button
from wordlab_gui.widgets.text import literal


def add_to_list_button(state: State, words: Callable[[], Sequence[str]]) -> QPushButton:
    """A button whose menu adds `words()` to a new list or to one of the user's."""
    widget, lists = button(tr("Add to list"), icon="playlist-plus"), word_lists(state)
    menu = QMenu(widget)

    def create() -> None:
        chosen = words()
        name = dialogs.ask_text(widget, tr("New word list"), tr("Name"), ", ".join(chosen[:2]))
        if name is not None:
            lists.create(name, chosen)

    def add(name: str) -> None:
        lists.edit(name, lambda named: named.accepting(words()))
        state.notify(tr("Words in “{name}”: {count:,}", name=name, count=len(lists.lists[name].words)))

    def fill() -> None:
        menu.clear()
        menu.addAction(tr("New list…"), create)
        for name in lists.lists:
            menu.addAction(literal(name), partial(add, name))

    menu.aboutToShow.connect(fill)
    widget.setMenu(menu)
    return widget
