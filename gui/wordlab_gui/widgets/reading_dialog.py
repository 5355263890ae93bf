"""The dialog that changes how an imported model reads text."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from wordlab.messages import tr
from wordlab.models.base import Model
from wordlab.models.imported import with_reading
from wordlab_gui.state.run import Run, RunStatus
from wordlab_gui.state.state import State
from wordlab_gui.widgets.controls import button
from wordlab_gui.widgets.layout import MARGIN, STRETCH, column, row
from wordlab_gui.widgets.settings_form import SettingsForm
from wordlab_gui.widgets.text import label


class ReadingDialog(QDialog):
    def __init__(self, state: State, parent: QWidget, run: Run) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Reading settings"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._state, self._run = state, run
        self.form = SettingsForm(run.require_model().tokeniser, omit=("old_word_rules",))
        about = tr(
            "An imported file does not say how its text was read, so Wordlab works that out from its "
            "vocabulary. Scores are right when these settings match the text that “{name}” was trained on.",
            name=run.name,
        )
        apply = button(tr("Apply"), self.accept, primary=True)
        apply.setDefault(True)
        buttons = row(STRETCH, button(tr("Cancel"), self.reject), apply)
        items = label(about, "muted", wrap=True), self.form, STRETCH, buttons
        self.setLayout(column(*items, spacing=MARGIN, margin=16))
        self.setMinimumWidth(420)

    def accept(self) -> None:
        run, tokeniser = self._run, self.form.settings()
        if run.status is RunStatus.READY and tokeniser != run.require_model().tokeniser:

            def apply(model: Model) -> None:
                if run.status is RunStatus.READY:
                    state.replace_model(run, model)

            state, before = self._state, run.require_model()
            state.imports.add(lambda job: with_reading(before, tokeniser), apply)
        super().accept()
