"""Keeping the typed text and the learned words in the workspace."""

from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QTextCursor

from engine.messages import WordlabError, describe_error
from gui.state import State
from gui.type.editor import Editor

if TYPE_CHECKING:
    from engine.ime.memory import Memory

_PAUSE_MS = 1500


class TypingKeeper(QObject):
    """It saves at each pause in the typing. The state's transfers do that in order, and finish on closing."""

    def __init__(self, state: State, editor: Editor) -> None:
        super().__init__(editor)
        self._state, self._editor = state, editor
        self._kept = state.kept.setdefault(type(self).__name__, {})  # outlives a rebuilt window
        self._problem = ""
        with suppress(OSError):
            editor.setPlainText(self._kept["text"] if "text" in self._kept else state.draft.read())
        editor.moveCursor(QTextCursor.MoveOperation.End)
        editor.document().setModified(False)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.save)
        editor.changed.connect(self._pause.start)

    @property
    def memory(self) -> "Memory | None":
        return self._kept.get("memory")

    def load_memory(self) -> tuple["Memory", WordlabError | None]:
        """For a job. If the file cannot be read, it is left alone and typing goes on without it."""
        from engine.ime.memory import Memory

        problem = None
        if self.memory is None:
            try:
                self._kept["memory"] = Memory(self._state.folder / "learned.sqlite")
            except WordlabError as error:
                self._kept["memory"], problem = Memory(), error
        return self._kept["memory"], problem

    def save(self) -> None:
        memory, document = self.memory, self._editor.document()
        if memory is not None and memory.file.changed:
            self._state.transfers.add(lambda job: memory.file.save(), on_error=self._failed)
        if document.isModified():
            text = self._kept["text"] = self._editor.toPlainText()
            document.setModified(False)
            self._state.transfers.add(lambda job: self._state.draft.write(text), on_error=self._failed)

    def _failed(self, error: Exception) -> None:
        """Say it once, not at every pause."""
        if not self._problem:
            self._problem = describe_error(error)
            self._state.report_error(self._problem)
