"""Exporting the corpus's words to the user's own input method."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QWidget
from shiboken6 import isValid

from wordlab.analysis.dictionary_export import dictionary_entries, install_steps, write_for
from wordlab.messages import describe_error, tr
from wordlab.runtime.jobs import Job
from wordlab.storage.formats.overwriting import DICTIONARY_FORMATS
from wordlab_gui.state.state import State
from wordlab_gui.widgets import dialogs
from wordlab_gui.widgets.controls import Segmented, button
from wordlab_gui.widgets.layout import MARGIN, STRETCH, column, row
from wordlab_gui.widgets.text import label


class DictionaryDialog(QDialog):
    def __init__(self, state: State, parent: QWidget) -> None:
        super().__init__(parent)
        self._state = state
        self.format = Segmented({"rime": "Rime", "fcitx5": "fcitx5"})
        self.learned = QCheckBox(tr("Include the user dictionary"))
        self.learned.setChecked(True)
        self.learned.setVisible(bool(state.autosave.user_dictionary))
        self.steps, self.outcome = label(wrap=True), label(role="muted", wrap=True)
        self.steps.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.export_button = button(tr("Export…"), self._export, primary=True)
        about = label(
            tr("The corpus's Chinese words and terms, with pinyin and weights."), "muted", wrap=True
        )
        choices = row(self.format, STRETCH, self.learned)
        buttons = row(STRETCH, self.export_button, button(tr("Close"), self.accept))
        self.setLayout(
            column(about, choices, self.steps, STRETCH, self.outcome, buttons, spacing=12, margin=MARGIN)
        )
        self.setWindowTitle(tr("Export to Rime or fcitx5"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(560, 270)
        self.format.changed.connect(self._show_format)
        self._show_format()

    def _show_format(self) -> None:
        self._show_steps(Path("wordlab" + DICTIONARY_FORMATS[self.format.value]))

    def _show_steps(self, path: Path) -> None:
        steps = install_steps(self.format.value, path)
        self.steps.setText("\n".join(f"{number}. {step}" for number, step in enumerate(steps, 1)))

    def _export(self) -> None:
        state, name = self._state, self.format.value
        source = state.corpus or (state.selected_run and state.selected_run.model)
        kinds = {DICTIONARY_FORMATS[name]: tr("Dictionary")}
        if not (source and (path := dialogs.ask_save_path(self, tr("Export"), "wordlab", kinds))):
            return
        user_dictionary = state.autosave.user_dictionary
        learned = user_dictionary.entries() if user_dictionary and self.learned.isChecked() else []

        def write(job: Job) -> str:
            write_for(name, entries := dictionary_entries(source, job, learned), path)
            return tr("Saved {count:,} words to {path}.", count=len(entries), path=path)

        self._show_steps(path)
        self.outcome.setText(tr("Working…"))
        state.transfers.add(write, self._tell, lambda error: self._tell(describe_error(error)))

    def _tell(self, message: str) -> None:
        self.outcome.setText(message) if isValid(self) else self._state.notify(message)
