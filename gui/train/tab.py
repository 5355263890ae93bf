"""The Train tab."""

from PySide6.QtWidgets import QWidget

from engine.messages import tr
from engine.models.kinds import KINDS
from gui.tab import Empty, Tab
from gui.widgets.layout import MARGIN, STRETCH, Card, panel, row
from gui.widgets.plot import Plot
from gui.widgets.settings_form import SettingsForm


class TrainTab(Tab):
    def empty(self) -> Empty | None:
        return self.needs_corpus(tr("Train models here, and watch them learn."))

    def build(self) -> QWidget:
        form = SettingsForm(KINDS["cbow"].settings_class())
        self.plot = Plot(tr("Tokens"), tr("Loss"))
        return panel(row(Card(tr("New run"), form, STRETCH), (Card(tr("Loss"), self.plot), 1), margin=MARGIN))
