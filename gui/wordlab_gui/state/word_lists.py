"""The workspace's word lists, and the one that is open."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import count

from PySide6.QtCore import QObject, Qt, Signal

from wordlab.messages import tr
from wordlab.storage.word_lists import ListFolder, NamedList
from wordlab_gui.state.state import State


class WordLists(QObject):
    """Get it with `word_lists(state)`. Every change is saved at once."""

    changed = Signal()  # a list came, went or was edited, or another was opened

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._state, self._folder = state, ListFolder(state.folder)
        self._history: list[tuple[NamedList, NamedList]] = []  # before and after each edit
        self.lists, problems = self._folder.read()  # by name
        for problem in problems:
            state.report_error(problem)

    @property
    def current(self) -> NamedList | None:
        name = self._state.preferences.get("word list", "")
        return self.lists.get(name) or next(iter(self.lists.values()), None)

    @property
    def can_undo(self) -> bool:
        return bool(self._history) and self._history[-1][1] == self.current

    def open(self, name: str) -> None:
        self._state.preferences.set("word list", name)
        self.changed.emit()

    def create(self, name: str, words: Iterable[str] = ()) -> None:
        """Make a list and open it. A name that is taken gets a number."""
        named = NamedList(self._unused(name)).accepting(words)
        self._save(named)
        self.open(named.name)

    def edit(self, name: str, change: Callable[[NamedList], NamedList]) -> None:
        """The change applies to the list as it is on disk, which another window may have edited."""
        before = self._folder.read()[0].get(name) or self.lists[name]
        if (after := change(before)) != before:
            self._history.append((before, after))
        self._save(after)
        self.changed.emit()

    def undo(self) -> None:
        if self.can_undo:
            self._save(self._history.pop()[0])
            self.changed.emit()

    def rename(self, name: str, new_name: str) -> None:
        if new_name.strip() not in ("", name):
            renamed = replace(self.lists[name], name=self._unused(new_name))
            if self._save(renamed):
                self.delete(name)
                self.open(renamed.name)

    def delete(self, name: str) -> None:
        with self._state.errors_reported():
            self._folder.delete(name)
            self.lists = self._folder.read()[0]
        self.changed.emit()

    def _save(self, named: NamedList) -> bool:
        with self._state.errors_reported():
            self._folder.save(named)
            self.lists = self._folder.read()[0]
            return True
        return False

    def _unused(self, name: str) -> str:
        name, taken = " ".join(name.split()) or tr("Word list"), self._folder.read()[0]
        candidates = (name if number == 1 else f"{name} ({number})" for number in count(1))
        return next(candidate for candidate in candidates if candidate not in taken)


def word_lists(state: State) -> WordLists:
    """The state's lists, read when they are first wanted."""
    return state.findChild(WordLists, options=Qt.FindChildOption.FindDirectChildrenOnly) or WordLists(state)
