"""Saving the typed text and the user dictionary. It outlives the Type tab, and tries until it succeeds."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from wordlab_gui.state.draft import Draft
from wordlab_gui.state.tasks import Backlog

if TYPE_CHECKING:
    from wordlab.ime.user_dictionary import UserDictionary

RETRY_MS = 5000


class Autosave(QObject):
    def __init__(self, parent: QObject, draft: Draft, report: Callable[[BaseException], object]) -> None:
        super().__init__(parent)
        self.user_dictionary: UserDictionary | None = None  # once the Type tab has loaded it
        self._draft, self._report = draft, report
        self._failing = False
        self._writes = Backlog(self, self._failed)  # its own, so that a long export does not hold it up
        self._retry = QTimer(self, singleShot=True)
        self._retry.timeout.connect(self.save)

    @property
    def unsaved(self) -> bool:
        return self._draft.changed or (self.user_dictionary is not None and self.user_dictionary.file.changed)

    def save(self) -> None:
        draft, user_dictionary = self._draft, self.user_dictionary
        if draft.changed:
            self._writes.add(lambda job: draft.save(), self._saved)
        if user_dictionary is not None and user_dictionary.file.changed:
            self._writes.add(lambda job: user_dictionary.file.save(), self._saved)

    def finish(self) -> None:
        """Save now, and wait."""
        self.save()
        self._writes.finish()

    def close(self) -> None:
        self.finish()
        self._retry.stop()

    def _saved(self, _: None) -> None:
        self._failing &= self.unsaved

    def _failed(self, error: BaseException) -> None:
        """Report the error once, not at every retry."""
        self._retry.start(RETRY_MS)
        if not self._failing:
            self._failing = True
            self._report(error)
