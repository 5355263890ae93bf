"""The loss card: which runs are drawn together, and how."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QComboBox, QSlider, QStackedLayout

from wordlab.analysis.curves import Curve
from wordlab.messages import tr
from wordlab.models.base import LanguageModel
from wordlab_gui.state.run import Run, RunStatus
from wordlab_gui.state.state import State
from wordlab_gui.tabs.train.families import families
from wordlab_gui.tabs.train.loss_plot import LossPlot, Series
from wordlab_gui.widgets.controls import Segmented, combo_box, icon_button
from wordlab_gui.widgets.export import csv_button, picture_button
from wordlab_gui.widgets.layout import STRETCH, Card, panel, row
from wordlab_gui.widgets.text import label, tooltip

_REDRAW_MS = 500
_MOST_NAMED = 3


class Losses(Card):
    def __init__(self, state: State) -> None:
        self._state = state
        self._drawn: object = None
        self._axes: object = None
        self._families: dict[str, list[str]] = {}  # ids, so that a deleted run is not held on to
        self.note = label("", "caption", wrap=True)
        smoothing, logarithmic, axis = (
            state.preferences.get(f"train/{key}", default)
            for key, default in (("smoothing", 30), ("log", True), ("axis", "tokens"))
        )
        self.plot = LossPlot()
        self.plot.setMinimumHeight(150)
        self._hint = label("", "muted", wrap=True)
        self._hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._stack = QStackedLayout()
        self.family = combo_box(tr("Kind of loss"))
        self.family.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.family.setMinimumWidth(120)
        self.family.setToolTip(tooltip(tr("Only losses that measure the same thing are drawn together.")))
        self.smoothing = QSlider(Qt.Orientation.Horizontal)
        self.smoothing.setMaximum(100)
        self.smoothing.setValue(smoothing)
        self.smoothing.setAccessibleName(tr("Curve smoothing"))
        self.smoothing.setMaximumWidth(130)
        self.smoothing.setToolTip(tooltip(tr("Smooths the training loss. The raw line stays, faintly.")))
        self.logarithmic = QCheckBox(tr("Log scale"))
        self.logarithmic.setChecked(logarithmic)
        self.axis = Segmented({"tokens": tr("Tokens"), "seconds": tr("Seconds")}, axis)
        controls = panel(
            row(label(tr("Curve smoothing"), "muted"), self.smoothing, self.logarithmic, STRETCH, self.axis)
        )
        tools = (
            self.family,
            icon_button("fit-to-screen-outline", tr("Fit the curves (double-click)"), self.plot.fit),
            picture_button(state, self.plot, tr("Loss")),
            csv_button(state, self.table, tr("Loss")),
        )
        super().__init__(tr("Loss"), (self._stack, 1), self.note, controls, tools=tools)
        self._plot_tools = (controls, *tools[1:])
        self._stack.addWidget(self._hint)
        self._stack.addWidget(self.plot)
        self._soon = QTimer(self, singleShot=True, interval=_REDRAW_MS)
        self._soon.timeout.connect(self._draw)
        self.family.activated.connect(self._draw)
        for signal in (self.smoothing.valueChanged, self.logarithmic.toggled, self.axis.changed):
            signal.connect(self._restyle)
        state.run_progressed.connect(self._draw_soon)

    def refresh(self, follow: Run | None = None) -> None:
        """Bring the families up to date, and turn to that of `follow`."""
        shown, grouped = self._family(), families(self._state.runs)
        self._families = {name: [run.id for run in runs] for name, runs in grouped.items()}
        names = list(self._families)
        if names != [self.family.itemText(number) for number in range(self.family.count())]:
            self.family.clear()
            self.family.addItems(names)
        places = {run: place for place, runs in enumerate(grouped.values()) for run in runs}
        self.family.setCurrentIndex(
            next((places[run] for run in [follow, *shown] if run in places), len(names) - 1)
        )
        self._draw()

    def _family(self) -> list[Run]:
        ids = self._families.get(self.family.currentText(), [])
        return [run for run in self._state.runs if run.id in ids]

    def _runs(self) -> list[Run]:
        return [run for run in self._family() if run.log.losses]

    def table(self) -> list[Sequence[object]]:
        heading = [tr("Model"), tr("Tokens read"), tr("Seconds"), tr("Training loss"), tr("Validation loss")]
        return [heading, *((run.name, *point) for run in self._runs() for point in run.log.losses)]

    def _restyle(self) -> None:
        self._state.preferences.set("train/smoothing", self.smoothing.value())
        self._state.preferences.set("train/log", self.logarithmic.isChecked())
        self._state.preferences.set("train/axis", self.axis.value)
        self._draw()

    def _draw_soon(self) -> None:
        if self.isVisible() and not self._soon.isActive():
            self._soon.start()

    def _draw(self) -> None:
        runs, perplexity = self._runs(), any(run.is_a(LanguageModel) for run in self._family())
        axes = (self.family.currentText(), self.axis.value, self.logarithmic.isChecked())
        wanted = (
            axes,
            self.smoothing.value(),
            [(run.id, run.name, len(run.log.losses)) for run in runs],
            self._state.selected_run,
        )
        if axes != self._axes:
            self._axes = axes
            title = tr("Perplexity (known words)") if perplexity else tr("Mean loss (nats)")
            self.plot.set_axes(title, self.axis.value == "seconds", self.logarithmic.isChecked())
        if wanted != self._drawn:
            self._drawn = wanted
            self.plot.show_series([series for run in runs if (series := self._series(run, perplexity))])
        self.note.setText("\n".join(self._notes()))
        self.note.setVisible(bool(self.note.text()))
        self.family.setVisible(bool(self._families))
        for tool in self._plot_tools:
            tool.setVisible(bool(self._families))
        self._stack.setCurrentWidget(self.plot if self.plot.series else self._hint)
        self._hint.setText(
            tr("The curve begins in a moment…")
            if self._state.training_queue.current
            else ""
            if self._family()
            else tr("Press Train, and the loss is drawn here as the model learns.")
        )

    def _notes(self) -> Iterator[str]:
        """Why a run that one would look for on this plot is not there."""
        family = self._family()
        counted = [run for run in family if not run.declared.resumes and run.status is RunStatus.READY]
        infinite = [run for run in counted if run.log.losses and run.log.losses[-1].held_out is None]
        unmeasured = [run for run in counted if not run.log.losses]
        vectors = [run for run in self._state.runs if run.dataset and not run.is_a(LanguageModel)]
        apart = [run for run in vectors if run not in family] if set(family) & set(vectors) else []
        for runs, reason in (
            (
                infinite,
                tr(
                    "Some words of the validation set get a probability of zero, "
                    "so the perplexity is infinite."
                ),
            ),
            (unmeasured, tr("No loss was measured on the validation set.")),
            (
                apart,
                tr("Their losses measure other tasks."),
            ),
        ):
            if runs:
                names = ", ".join(run.name for run in runs[:_MOST_NAMED]) + "…" * (len(runs) > _MOST_NAMED)
                yield tr("Not drawn: {models}. {reason}", models=names, reason=reason).replace("….", "…")

    def _series(self, run: Run, perplexity: bool) -> Series | None:
        raw = Curve.of(run.log.losses, self.axis.value, "train")
        validation = Curve.of(run.log.losses, self.axis.value, "held_out")
        curves = [raw, raw.smoothed(self.smoothing.value() / 100), validation]
        raw, smooth, validation = [curve.as_perplexity() for curve in curves] if perplexity else curves
        if not len(raw.x) and not len(validation.x):
            return None
        sets_range = not run.log.diverged or run is self._state.selected_run or len(self._runs()) == 1
        level = not run.declared.resumes
        return Series(
            run.name, run.colour, raw, smooth, validation, level, sets_range, perplexity and not level
        )
