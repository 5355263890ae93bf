"""Carrying an editor's undo history over when the window is rebuilt."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QPlainTextEdit

from wordlab_gui.state.state import State


class UndoHistory(QObject):
    """Qt keeps the history in the document, so the editor takes over the last document of this name.

    An editor crashes if its document goes first. So the editor owns it, and the state does only from just
    before one editor is deleted until the next is made.
    Its layout must also forget the old editor as its paint device, which Qt would leave dangling.
    """

    def __init__(self, state: State, editor: QPlainTextEdit, name: str) -> None:
        super().__init__(editor)
        self._state, self._editor, self._name = state, editor, name
        document = state.findChild(QTextDocument, name, Qt.FindChildOption.FindDirectChildrenOnly)
        if document:
            document.setParent(editor)
            document.setDefaultFont(editor.font())
            editor.setDocument(document)
        state.rebuilding.connect(self._hand_over)

    def _hand_over(self) -> None:
        document = self._editor.document()
        if document.isUndoAvailable() or document.isRedoAvailable():
            document.setObjectName(self._name)
            document.setParent(self._state)
            document.documentLayout().setPaintDevice(None)  # type: ignore[arg-type]
