"""The Train tab: set up runs, and watch them learn."""

from PySide6.QtWidgets import QWidget

from wordlab.messages import tr
from wordlab_gui.state.run import Run
from wordlab_gui.state.state import State
from wordlab_gui.tabs.base import Empty, Tab
from wordlab_gui.tabs.train.losses import Losses
from wordlab_gui.tabs.train.new_run import NewRun
from wordlab_gui.tabs.train.run_card import RunCard
from wordlab_gui.tabs.train.sweep_card import SweepCard
from wordlab_gui.tabs.train.watched import WatchedWords
from wordlab_gui.widgets.controls import Segmented
from wordlab_gui.widgets.layout import MARGIN, STRETCH, column, panel, row


class TrainTab(Tab):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._followed: Run | None = None
        state.run_selected.connect(self.invalidate)

    def empty(self) -> Empty | None:
        return self.needs_corpus(tr("Train models on a text, and watch them learn."))

    def build(self) -> QWidget:
        self.new_run = NewRun(self.state, self.kept)
        self.new_run.setFixedWidth(
            max(
                self.new_run.kind.sizeHint().width() + 26, 23 * self.fontMetrics().horizontalAdvance("M") + 46
            )
        )
        self.run_card = RunCard(self.state, self.new_run.copy_settings)
        self.losses = Losses(self.state)
        self.watched = WatchedWords(self.state)
        self.sweeps = SweepCard(self.state, self.kept)
        self.view = Segmented({"loss": tr("Loss"), "sweep": tr("Sweep")}, self.kept.get("view"))
        for changed in (self.view.changed, self.new_run.sweep.toggle.toggled):
            changed.connect(self.invalidate)
        self.new_run.sweep_queued.connect(lambda: self.view.set_value("sweep"))
        watching = column(
            self.run_card,
            row(self.view, STRETCH),
            (self.losses, 1),
            (self.sweeps, 1),
            self.watched,
            spacing=10,
        )
        return panel(row(self.new_run, (watching, 1), spacing=10, margin=MARGIN))

    def refresh(self) -> None:
        followed, self._followed = self._followed, self.state.selected_run
        self.new_run.refresh()
        self.run_card.refresh()
        follow = None if followed is self._followed else self._followed
        self.sweeps.refresh(follow)
        sizes = [len(sweep.models) for sweep in self.sweeps.sweeps]
        sweeping = bool(sizes) and self.view.value == "sweep"
        # Train all leaves pairs that differ in their output layer, which nobody meant as a sweep.
        fewest = 2 if sweeping or self.new_run.sweep.toggle.isChecked() else 3
        self.view.setVisible(max(sizes, default=0) >= fewest)
        self.losses.setVisible(not sweeping)
        self.watched.setVisible(not sweeping and self.watched.run is not None)
        self.sweeps.setVisible(sweeping)
        if sweeping:
            self.sweeps.show_sweep()
        self.losses.refresh(follow)
        self.watched.refresh()

    def keep(self) -> None:
        self.new_run.keep()
        self.kept["view"] = self.view.value
