"""Text from each language model, side by side."""

from typing import Any

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QGridLayout, QLabel, QLineEdit, QSlider, QSpinBox, QWidget

from wordlab.analysis.language.generation import generate
from wordlab.analysis.language.generation_settings import GenerationSettings
from wordlab.messages import tr
from wordlab.models.base import LanguageModel
from wordlab.runtime.jobs import Job
from wordlab_gui.app import theme
from wordlab_gui.state.state import State
from wordlab_gui.tabs.compare.figures import model_heading
from wordlab_gui.widgets.controls import button
from wordlab_gui.widgets.export import Rows, csv_button, picture_button
from wordlab_gui.widgets.layout import MARGIN, STRETCH, Card, clear, column, panel, row, scrolling
from wordlab_gui.widgets.text import ignore_width, label, tooltip

_SENTENCES, _LONGEST = 6, 30
_STEPS, _HOTTEST = 20, 2  # of the slider: steps in a degree, and degrees
_PAUSE_MS = 120

Texts = dict[str, list[str]]  # by run id


class GenerationPage(QWidget):
    def __init__(self, state: State, kept: dict[str, Any]) -> None:
        super().__init__()
        self.state, self._kept = state, kept
        self.lines: dict[str, list[QLabel]] = {}
        self._writing = state.task(self, again=self._write)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._write)

        declared = {setting.name: setting for setting in GenerationSettings.declared()}
        self.opening = QLineEdit(kept.get("opening", ""), maxLength=300, clearButtonEnabled=True)
        self.opening.setPlaceholderText(tr("Opening words, if any"))
        self.opening.setAccessibleName(self.opening.placeholderText())
        self.temperature = QSlider(Qt.Orientation.Horizontal)
        self.temperature.setMaximum(_HOTTEST * _STEPS)
        self.temperature.setValue(kept.get("temperature", round(declared["temperature"].default * _STEPS)))
        self.temperature.setFixedWidth(theme.scaled(110))
        self._degrees = label()
        self._degrees.setFixedWidth(self.fontMetrics().horizontalAdvance("0.00") + 6)
        self.seed = QSpinBox(maximum=99_999, value=kept.get("seed", declared["seed"].default))
        self.seed.setWrapping(True)
        for field, setting in ((self.temperature, declared["temperature"]), (self.seed, declared["seed"])):
            field.setToolTip(tooltip(tr(setting.help)))
            field.setAccessibleName(tr(setting.label))
        for changed in (self.opening.textChanged, self.temperature.valueChanged, self.seed.valueChanged):
            changed.connect(self._edited)
        self.again_button = button(tr("Write again"), self.seed.stepUp, icon="dice-5-outline")
        self._grid = QGridLayout()
        self._grid.setSpacing(MARGIN)
        self._grid.setContentsMargins(0, 0, 0, 0)
        results = panel(self._grid)
        controls = row(
            (self.opening, 1),
            label(self.temperature.accessibleName()),
            self.temperature,
            self._degrees,
            label(self.seed.accessibleName()),
            self.seed,
            self.again_button,
            picture_button(state, results, tr("Generated text")),
            csv_button(state, self._rows, tr("Generated text"), self._about),
            spacing=6,
        )
        self.setLayout(column(controls, (scrolling(results), 1)))

    def refresh(self) -> None:
        runs = self.state.ready_runs(LanguageModel)
        columns = 2 if len(runs) == 4 else min(len(runs), 3)
        written = {run_id: [line.text() for line in lines] for run_id, lines in self.lines.items()}
        clear(self._grid)
        self.lines = {run.id: [_line() for _ in range(_SENTENCES)] for run in runs}
        for number, run in enumerate(runs):
            card = Card("", column(model_heading(run, runs), *self.lines[run.id], STRETCH, spacing=12))
            self._grid.addWidget(card, *divmod(number, columns))
        for number in range(3):
            self._grid.setColumnStretch(number, int(number < columns))
        self._show(written)
        self._edited()
        self._write()

    def _edited(self) -> None:
        self._kept.update(
            opening=self.opening.text(), temperature=self.temperature.value(), seed=self.seed.value()
        )
        self._degrees.setText(f"{self.temperature.value() / _STEPS:.2f}")
        self._pause.start()

    def _write(self) -> None:
        self._pause.stop()
        models = {run.id: run.language_model for run in self.state.ready_runs(LanguageModel)}
        opening = self.opening.text()
        settings = GenerationSettings(
            temperature=self.temperature.value() / _STEPS,
            seed=self.seed.value(),
            sentences=_SENTENCES,
            longest=_LONGEST,
        )

        def write(job: Job) -> Texts:
            for run_id, model in models.items():
                job.partial = {**(job.partial or {}), run_id: generate(model, settings, job, opening)}
            return job.partial or {}

        self._writing.start(write, self._show, on_partial=self._show)

    def _show(self, texts: Texts) -> None:
        for run_id in texts.keys() & self.lines.keys():
            for line, sentence in zip(self.lines[run_id], texts[run_id], strict=True):
                line.setText(sentence)

    def _about(self) -> dict[str, str]:
        return {
            tr("Opening words"): self.opening.text(),
            self.temperature.accessibleName(): self._degrees.text(),
            self.seed.accessibleName(): str(self.seed.value()),
        }

    def _rows(self) -> Rows:
        runs = self.state.ready_runs(LanguageModel)
        written = [[run.name, line.text()] for run in runs for line in self.lines.get(run.id, [])]
        return [[tr("Model"), tr("Sentence")], *written]


def _line() -> QLabel:
    line = label(wrap=True)
    line.setFont(theme.font(1.1))
    line.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    ignore_width(line)  # one long word must not widen its column
    return line
