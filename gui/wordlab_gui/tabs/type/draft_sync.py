"""Saving the typed text and the user dictionary in the workspace."""

from contextlib import suppress
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QTextCursor

from wordlab.messages import WordlabError
from wordlab_gui.state.state import State
from wordlab_gui.tabs.type.editor import Editor
from wordlab_gui.widgets.undo_history import UndoHistory

if TYPE_CHECKING:
    from wordlab.ime.user_dictionary import UserDictionary

SAVE_MS = 1500


class DraftSync(QObject):
    """It hands each change to the state's autosave within SAVE_MS, whether or not the typing pauses."""

    def __init__(self, state: State, editor: Editor) -> None:
        super().__init__(editor)
        self._state, self._editor = state, editor
        with suppress(OSError):
            editor.setPlainText(state.draft.read())
        UndoHistory(state, editor, "typed")
        editor.moveCursor(QTextCursor.MoveOperation.End)
        self._edited = False
        self._timer = QTimer(self, singleShot=True, interval=SAVE_MS)
        self._timer.timeout.connect(self.save)
        editor.textChanged.connect(self._note_edit)
        editor.changed.connect(self._save_soon)

    def load_user_dictionary(self) -> tuple["UserDictionary", WordlabError | None]:
        """For a job. If the file cannot be read, it is left alone and typing goes on without it."""
        from wordlab.ime.user_dictionary import UserDictionary

        autosave, problem = self._state.autosave, None
        if autosave.user_dictionary is None:
            try:
                autosave.user_dictionary = UserDictionary(self._state.folder / "learned.sqlite")
            except WordlabError as error:
                autosave.user_dictionary, problem = UserDictionary(), error
        return autosave.user_dictionary, problem

    def save(self) -> None:
        if self._edited:
            self._state.draft.text, self._edited = self._editor.toPlainText(), False
        self._state.autosave.save()

    def _note_edit(self) -> None:
        self._edited = True
        self._save_soon()

    def _save_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()
