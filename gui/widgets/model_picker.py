"""Choosing one of the open corpus's models."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox

from engine.messages import tr
from engine.models.base import Model
from gui import theme
from gui.run import Run, RunStatus
from gui.state import State


class ModelPicker(QComboBox):
    """The runs that follow a protocol (LanguageModel, EmbeddingModel or Model) and pass `accept`.

    With `live`, it lists a run in training too, and keeps its model fresh while the picker is visible; until
    the first snapshot comes, `chosen_model` is None. With a `key`, it remembers the user's choice.
    """

    changed = Signal()  # another run was chosen, or the chosen run has a new model

    def __init__(
        self,
        state: State,
        protocol: type = Model,
        *,
        accept: Callable[[Run], bool] = lambda run: True,
        live: bool = False,
        key: str = "",
    ) -> None:
        super().__init__()
        self._state, self._protocol, self._accept, self._live, self._key = state, protocol, accept, live, key
        self.runs: list[Run] = []
        self._announced: tuple[Run | None, Any] = (None, None)
        self.setPlaceholderText(tr("No model"))
        self.setAccessibleName(tr("Model"))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(13)
        self._fill()
        self.currentIndexChanged.connect(self._chosen)
        state.runs_changed.connect(self._fill)
        state.model_changed.connect(self._announce)

    @property
    def run(self) -> Run | None:
        return self.runs[self.currentIndex()] if self.currentIndex() >= 0 else None

    @property
    def chosen_model(self) -> Any:
        return self.run.model if self.run else None

    def choose(self, run: Run) -> None:
        if run in self.runs:
            self.setCurrentIndex(self.runs.index(run))

    def _usable(self, run: Run) -> bool:
        training = run.status in (RunStatus.TRAINING, RunStatus.PAUSED)
        finished = run.status is RunStatus.READY or (run.active and run.model is not None)
        return (finished or (self._live and training)) and run.is_a(self._protocol) and self._accept(run)

    def _fill(self) -> None:
        remembered = self._state.preferences.get(f"chosen/{self._key}") if self._key else None
        wanted = [remembered, self.run and self.run.id]
        self.blockSignals(True)
        self.clear()
        self.runs = [run for run in self._state.runs if self._usable(run)]
        for run in self.runs:
            self.addItem(theme.icon("circle-medium", run.colour), run.name)
        ids = [run.id for run in self.runs]
        self.setCurrentIndex(next((ids.index(id) for id in [*wanted, *ids] if id in ids), -1))
        self.blockSignals(False)
        self._announce()

    def _chosen(self) -> None:
        if self._key and self.run:
            self._state.preferences.set(f"chosen/{self._key}", self.run.id)
        self._announce()

    def _announce(self, *_: object) -> None:
        if self._live:
            self._state.watch(self, [self.run] if self.run else [])
        if self._announced != (self.run, self.chosen_model):
            self._announced = (self.run, self.chosen_model)
            self.changed.emit()
