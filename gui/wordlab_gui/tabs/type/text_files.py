"""Opening, saving and copying the editor's text."""

from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication

from wordlab.messages import WordlabError, tr
from wordlab.runtime.jobs import Job
from wordlab.storage.atomic import replacing
from wordlab_gui.state.state import State
from wordlab_gui.tabs.type.editor import Editor
from wordlab_gui.widgets import dialogs

LARGEST = 2_000_000  # bytes


class TextFiles(QObject):
    def __init__(self, state: State, editor: Editor) -> None:
        super().__init__(editor)
        self._state, self._editor = state, editor
        self._reading = state.task(self)

    def _text(self) -> str:
        """Not toPlainText, which turns no-break spaces into spaces."""
        self._editor.commit()
        self._editor.setFocus()
        return self._editor.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def open(self) -> None:
        def read(job: Job) -> str:
            from wordlab.corpus.readers.decoding import read_text

            assert path
            if path.stat().st_size > LARGEST or len(text := read_text(path)) > LARGEST:
                raise WordlabError(tr("{name} is over 2 MB, which is too long to edit here.", name=path.name))
            return text

        kinds = f"{tr('Plain text')} (*.txt *.md);;{tr('All files')} (*)"
        if path := dialogs.ask_open_path(self._editor, tr("Open a text file to edit"), kinds):
            self._reading.start(read, self._replace)

    def _replace(self, text: str) -> None:
        question, detail = tr("Replace the text in the editor?"), tr("Undo brings it back until you quit.")
        if not self._text().strip() or dialogs.confirm(self._editor, question, detail, tr("Replace")):
            cursor = self._editor.textCursor()
            cursor.select(QTextCursor.SelectionType.Document)
            cursor.insertText(text)
            self._editor.setTextCursor(cursor)

    def save(self) -> None:
        text = self._text()
        if path := dialogs.ask_save_path(
            self._editor, tr("Save the text as a file"), "text", {".txt": tr("Plain text")}
        ):
            self._state.write_file(path, lambda job: _write(path, text))

    def copy(self) -> None:
        QApplication.clipboard().setText(self._text())
        self._state.notify(tr("The text is on the clipboard."))


def _write(path: Path, text: str) -> None:
    with replacing(path) as temporary:
        temporary.write_text(text, "utf-8", errors="replace")
