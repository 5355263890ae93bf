"""The selected run: how far it has got, and what can be done with it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu, QProgressBar

from wordlab.analysis.experiments.measures import show_figure, validation_loss, validation_perplexity
from wordlab.messages import tr
from wordlab.models.base import LanguageModel
from wordlab.settings import show_value
from wordlab_gui.app import theme
from wordlab_gui.state.run import Run, RunStatus
from wordlab_gui.state.state import State
from wordlab_gui.widgets import run_actions
from wordlab_gui.widgets.controls import button, icon_button
from wordlab_gui.widgets.layout import Card, column, row
from wordlab_gui.widgets.text import elided_label, label, name_label, tooltip


class RunCard(Card):
    def __init__(self, state: State, copy_settings: Callable[[Run], None]) -> None:
        self._state, self._copy_settings = state, copy_settings
        self._dot, self.summary = label(), elided_label("", "muted")
        self.name = name_label("", lambda: [run.name for run in state.runs], "heading")
        self.notes = label("", "warning", wrap=True)
        self._bar = QProgressBar(maximum=1000, textVisible=False)
        self.pause = button(tr("Pause"), lambda: state.training_queue.set_paused(True), icon="pause")
        self.resume = button(tr("Resume"), lambda: state.training_queue.set_paused(False), icon="play")
        self.stop = button(
            tr("Stop"), self._stop, icon="stop", tip=tr("The model keeps what it has learned so far.")
        )
        self.further = button("", self._train_further, icon="fast-forward")
        self.more = icon_button("dots-horizontal", tr("Duplicate, rename, save, export or delete"))
        self._menu = QMenu(self.more)
        self._menu.aboutToShow.connect(self._fill_menu)
        self.more.setMenu(self._menu)
        text = column(row(self._dot, (self.name, 1), spacing=6), self.summary, spacing=2)
        buttons = (self.pause, self.resume, self.stop, self.further, self.more)
        super().__init__("", row((text, 1), *buttons, spacing=6), self._bar, self.notes)
        self._scoring = state.task(self)
        self._scored: object = None
        self._score = ""
        state.run_progressed.connect(self._show_progress)

    def refresh(self) -> None:
        run = self._state.selected_run
        self.setVisible(run is not None)
        if run is None:
            return
        self._dot.setPixmap(theme.icon("circle", run.colour).pixmap(12, 12))
        self.name.setText(run.name)
        settings = run.model.settings if run.model else run.settings
        values = [(setting, getattr(settings, setting.name)) for setting in settings.declared()]
        lines = [
            f"{tr(setting.label)}: {show_value(setting, value)}"
            for setting, value in values
            if value is not None
        ]
        for part in (self.name, self.summary):
            part.setToolTip(tooltip("\n".join(lines)))
        self.pause.setVisible(run.status is RunStatus.TRAINING)
        self.resume.setVisible(run.status is RunStatus.PAUSED)
        self.stop.setVisible(run.active)
        self.further.setVisible(run.can_train_further)
        self.further.setText(run_actions.further_text(run))
        self._bar.setVisible(run.job is not None)
        self._bar.setStyleSheet(f"QProgressBar::chunk {{ background: {run.colour}; }}")
        self.notes.setText("\n".join(filter(None, [run.problem, *run.log.notes])))
        self.notes.setVisible(bool(self.notes.text()))
        self._validate(run)
        self._show_progress(run)

    def _validate(self, run: Run) -> None:
        if (wanted := (run.id, run.status)) == self._scored:
            return
        self._scored, self._score = wanted, ""
        self._scoring.cancel()
        model, dataset = run.model, run.dataset
        if not (
            model
            and dataset
            and len(dataset.valid)
            and run.status is RunStatus.READY
            and run.declared.trainer
        ):
            return
        if run.is_a(LanguageModel):
            self._scoring.start(partial(validation_perplexity, model, dataset), self._show_perplexity)
        elif (loss := validation_loss(model)) is not None:
            self._score = f"{tr('Validation loss')} {show_figure(loss)}"

    def _show_perplexity(self, perplexity: float) -> None:
        self._score = f"{tr('Validation perplexity')} {show_figure(perplexity)}"
        if run := self._state.selected_run:
            self._show_progress(run)

    def _show_progress(self, run: Run) -> None:
        if run is self._state.selected_run:
            self.summary.setText(" · ".join(filter(None, [self._score, run_actions.summary(run)])))
            self._bar.setValue(int(1000 * ((run.job and run.job.progress.fraction) or 0)))

    def _stop(self) -> None:
        if run := self._state.selected_run:
            self._state.stop(run)

    def _train_further(self) -> None:
        if run := self._state.selected_run:
            self._state.select_run(self._state.train_further(run))

    def _fill_menu(self) -> None:
        self._menu.clear()
        if run := self._state.selected_run:
            if run.declared.trainer:
                text = tr("Copy its settings to the form")
                self._menu.addAction(theme.icon("tune-variant"), text, lambda: self._copy_settings(run))
            run_actions.fill_run_menu(self._menu, self._state, self, run)
