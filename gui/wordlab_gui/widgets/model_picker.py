"""Choosing one of the open corpus's models."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QComboBox, QStyle, QStyleOptionComboBox, QStylePainter

from wordlab.messages import tr
from wordlab.models.base import EmbeddingModel
from wordlab_gui.app import theme
from wordlab_gui.state.run import Run, RunStatus
from wordlab_gui.state.state import State
from wordlab_gui.widgets.text import elided_name, tooltip


def viewable_runs(state: State, accept: Callable[[Run], bool]) -> list[Run]:
    """The accepted runs that have a model or are learning one."""
    begun = (RunStatus.READY, RunStatus.TRAINING, RunStatus.PAUSED)
    return [run for run in state.runs if (run.status in begun or (run.active and run.model)) and accept(run)]


class ModelPicker(QComboBox):
    """Shows and changes the selected model, among the runs that pass `accept`.

    It keeps the model of a run in training fresh while it is visible; until the first snapshot comes,
    `chosen_model` is None. With a `key`, it holds a second model instead, and remembers it under that key.
    """

    changed = Signal()  # another run was chosen, or the chosen run has a new model

    def __init__(self, state: State, accept: Callable[[Run], bool] = lambda run: True, key: str = "") -> None:
        super().__init__()
        self._state, self._accept, self._key = state, accept, key
        self.runs: list[Run] = []
        self._announced: tuple[Run | None, EmbeddingModel | None] = (None, None)
        self.setPlaceholderText(tr("No model"))
        self.setAccessibleName(tr("Model"))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(13)
        self._fill()
        self.currentIndexChanged.connect(self._chosen)
        state.runs_changed.connect(self._fill)
        state.run_selected.connect(self._follow)
        state.model_changed.connect(self._announce)

    @property
    def run(self) -> Run | None:
        return self.runs[self.currentIndex()] if self.currentIndex() >= 0 else None

    @property
    def chosen_model(self) -> EmbeddingModel | None:
        """The chosen run's model, once it has one with word vectors."""
        model = self.run.model if self.run else None
        return model if isinstance(model, EmbeddingModel) else None

    def choose(self, run: Run) -> None:
        if run in self.runs:
            self.setCurrentIndex(self.runs.index(run))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.run:
            super().paintEvent(event)
            return
        option, control = QStyleOptionComboBox(), QStyle.ComplexControl.CC_ComboBox
        self.initStyleOption(option)
        field = self.style().subControlRect(control, option, QStyle.SubControl.SC_ComboBoxEditField, self)
        room, names = field.width() - self.iconSize().width() - 6, [run.name for run in self.runs]
        option.currentText = elided_name(self.fontMetrics(), self.run.name, names, room)
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(control, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def showPopup(self) -> None:
        """Wide enough for whole names."""
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 24, self.window().width()))
        super().showPopup()

    def _fill(self) -> None:
        before = self.run
        self.blockSignals(True)
        self.clear()
        self.runs = viewable_runs(self._state, self._accept)
        for run in self.runs:
            self.addItem(theme.icon("circle-medium", run.colour), run.name)
        self.setCurrentIndex(self.runs.index(before) if before in self.runs else -1)
        self.blockSignals(False)
        self._follow()

    def _follow(self) -> None:
        state, ids = self._state, [run.id for run in self.runs]
        first = (
            state.preferences.get(f"chosen/{self._key}")
            if self._key
            else state.selected_run and state.selected_run.id
        )
        wanted = [first, self.run and self.run.id, *ids]
        self.blockSignals(True)
        self.setCurrentIndex(next((ids.index(id) for id in wanted if id in ids), -1))
        self.blockSignals(False)
        self._announce()

    def _chosen(self) -> None:
        if self.run and self._key:
            self._state.preferences.set(f"chosen/{self._key}", self.run.id)
        elif self.run:
            self._state.select_run(self.run)
        self._announce()

    def _announce(self, *_: object) -> None:
        self.setToolTip(tooltip(self.run.name if self.run else ""))
        self._state.watch(self, [self.run] if self.run else [])
        if self._announced != (self.run, self.chosen_model):
            self._announced = (self.run, self.chosen_model)
            self.changed.emit()
