"""The one selected model, which the sidebar marks, the tabs show and the menus act on."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from shiboken6 import isValid

from wordlab_gui.state.library import Library
from wordlab_gui.state.run import Run, RunStatus

if TYPE_CHECKING:
    from wordlab_gui.tabs.base import ModelTab

LIVE = "live"  # in place of a run's id: the mixture that the Type tab's slider makes, which is no run


class Selection(QObject):
    """A tab that opens on a model that it cannot show selects the last one that it can."""

    changed = Signal()

    def __init__(self, library: Library) -> None:
        super().__init__(library)
        self.run: Run | None = None
        self._library = library
        self._tab: ModelTab | None = None
        self._firm = False  # the user chose it with this tab open, so it stays even if it cannot be shown
        library.corpus_changed.connect(self._restore)
        library.runs_changed.connect(self._suit_tab)
        library.training_queue.began.connect(self._follow_training)

    def choose(self, run: Run | None) -> None:
        """Select the run that the user chose. None is the live mixture."""
        self._remember(run)
        self._set(run, firm=True)

    def suggest(self, run: Run | None) -> None:
        """Select a run, unless the open tab can only show others."""
        self._set(run, firm=False)
        self._suit_tab()

    def enter(self, tab: "ModelTab") -> None:
        self._tab, self._firm = tab, False
        self._suit_tab()

    def latest_of(self, runs: Sequence[Run | None]) -> Run | None:
        """The one that was selected last, or else the first."""
        by_id = {_id(run): run for run in runs}
        return next((by_id[id] for id in [*self._history(), *by_id] if id in by_id), None)

    def _showable(self) -> Sequence[Run | None]:
        return self._tab.models() if self._tab and isValid(self._tab) and self._tab.isVisible() else []

    def _suit_tab(self) -> None:
        if self._firm or not (showable := self._showable()):
            return
        if self.run is None or self.run not in showable:
            if any(run.status is RunStatus.LOADING for run in self._library.runs):
                return  # the right one may be among them
            self._set(self.latest_of(showable), firm=False)
        self._remember(self.run)

    def _restore(self) -> None:
        if self.run not in self._library.runs:
            live = self._history()[:1] == [LIVE]
            self._set(None if live else self.latest_of(self._library.runs), firm=False)

    def _follow_training(self, run: Run) -> None:
        """Select a run as it begins training, unless that would replace a model on display."""
        if run in self._library.runs and self.run not in self._showable():
            self.suggest(run)

    def _set(self, run: Run | None, firm: bool) -> None:
        self._firm = firm
        if run is not self.run:
            self.run = run
            self.changed.emit()

    def _history(self) -> list[str]:
        """Ids, the latest first."""
        return self._library.preferences.get(f"selected/{self._library.corpus_id}", [])

    def _remember(self, run: Run | None) -> None:
        known = {LIVE, *map(_id, self._library.runs)}
        ids = [id for id in dict.fromkeys([_id(run), *self._history()]) if id in known]
        self._library.preferences.set(f"selected/{self._library.corpus_id}", ids)


def _id(run: Run | None) -> str:
    return run.id if run else LIVE
