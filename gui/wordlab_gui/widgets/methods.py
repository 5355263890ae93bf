"""Copy methods: the paragraph and commands go to the clipboard, and a dialog shows them."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QDialog, QPlainTextEdit, QPushButton, QWidget

from wordlab.messages import tr
from wordlab.runtime.jobs import Job
from wordlab.storage.atomic import replacing
from wordlab_gui.state.run import Run
from wordlab_gui.state.state import State
from wordlab_gui.widgets import dialogs
from wordlab_gui.widgets.controls import button
from wordlab_gui.widgets.layout import MARGIN, STRETCH, column, row
from wordlab_gui.widgets.text import label

if TYPE_CHECKING:
    from wordlab.analysis.methods import Methods


def run_methods(run: Run) -> "Methods":
    """For a finished run that was trained on its corpus."""
    from wordlab.analysis.methods import model_methods

    assert run.text and run.dataset
    return model_methods(run.require_model(), run.text.corpus, run.dataset)


def copy_methods(state: State, parent: QWidget, methods: Callable[[], "Methods"]) -> None:
    with state.errors_reported():
        text = str(methods())
        QApplication.clipboard().setText(text)
        MethodsDialog(state, parent, text).open()


def methods_button(state: State, methods: Callable[[], "Methods"]) -> QPushButton:
    tip = tr("A paragraph for a paper, and the commands that give this result again.")
    widget: QPushButton = button(tr("Copy methods"), lambda: copy_methods(state, widget, methods), tip=tip)
    return widget


class MethodsDialog(QDialog):
    def __init__(self, state: State, parent: QWidget, text: str) -> None:
        super().__init__(parent.window())
        self._state, self._text = state, text
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Methods"))
        shown = QPlainTextEdit(text, readOnly=True, tabChangesFocus=True)
        shown.setAccessibleName(self.windowTitle())
        close = button(tr("Close"), self.accept, primary=True)
        close.setDefault(True)
        buttons = row(
            label(tr("This is on the clipboard."), "muted"), STRETCH, button(tr("Save…"), self.save), close
        )
        self.setLayout(column((shown, 1), buttons, margin=MARGIN))
        self.resize(720, 440)

    def save(self) -> None:
        if path := dialogs.ask_save_path(self, tr("Save methods"), tr("methods"), {".txt": tr("Text file")}):
            text = self._text

            def write(job: Job) -> None:
                with replacing(path) as temporary:
                    temporary.write_text(text, "utf-8")

            self._state.write_file(path, write)
            self.accept()
