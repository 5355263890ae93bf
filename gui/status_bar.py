"""The strip along the bottom: what is going on, and how to pause or stop it."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QStatusBar

from engine.jobs import Job
from engine.messages import tr
from gui import theme
from gui.run import RunStatus
from gui.run_actions import progress_text, summary
from gui.state import State
from gui.tasks import running_jobs
from gui.widgets.controls import icon_button
from gui.widgets.layout import panel, row
from gui.widgets.text import elided_label, tooltip

_WORTH_SHOWING = 0.3  # seconds; quicker work would only flicker
_NOTICE_MS = 8000


class StatusBar(QStatusBar):
    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self.setSizeGripEnabled(False)
        self.activity, self.notice = elided_label(), elided_label("", "muted")
        self._bar = QProgressBar(textVisible=False)
        self._bar.setFixedWidth(120)
        self.pause = icon_button("pause", tr("Pause or resume training"), self.toggle_pause)
        self.stop = icon_button("stop", tr("Stop. A model keeps what it has learned so far."), self._stop)
        self._pause_icons = {False: theme.icon("pause"), True: theme.icon("play")}
        self._paused = False
        layout = row(self._bar, self.pause, self.stop, self.activity, (self.notice, 1), spacing=6)
        layout.setContentsMargins(10, 0, 10, 0)
        content = panel(layout)
        content.setFixedHeight(self.stop.sizeHint().height() - 2)
        self.addPermanentWidget(content, 1)
        self._expiry = QTimer(self, singleShot=True)
        self._expiry.timeout.connect(self.notice.clear)
        self._timer = QTimer(self, interval=200)
        self._timer.timeout.connect(self._refresh)
        self._timer.start()
        state.notified.connect(self._show_notice)
        state.runs_changed.connect(self._refresh)
        self._refresh()

    def toggle_pause(self) -> None:
        self._state.trainer.set_paused(not self._paused)

    def _show_notice(self, message: str) -> None:
        self.notice.setText(message)
        self.notice.setToolTip(tooltip(message))
        self._expiry.start(_NOTICE_MS + 50 * len(message))

    def _file_job(self) -> Job | None:
        """Reading or writing that the user asked for, and may cancel."""
        jobs = (self._state.opening.job, self._state.imports.task.job, self._state.transfers.task.job)
        return next((job for job in jobs if job and job.progress.stage), None)

    def _stop(self) -> None:
        if job := self._file_job():
            job.cancel()
        else:
            self._state.trainer.stop()

    def _refresh(self) -> None:
        trainer, file_job = self._state.trainer, self._file_job()
        run = None if file_job else trainer.current
        others = (job for job in running_jobs() if job.progress.stage and job.seconds > _WORTH_SHOWING)
        job = file_job or (run.job if run else next(others, None))
        parts = [run.name, summary(run)] if run else [progress_text(job.progress)] if job else []
        if run and trainer.waiting:
            parts.append(tr("{count} more queued", count=len(trainer.waiting)))
        self.activity.setText(" · ".join(filter(None, parts)))
        self._bar.setVisible(job is not None)
        self.pause.setVisible(run is not None)
        self.stop.setVisible(bool(run or file_job))
        if self._paused != (trainer.current is not None and trainer.current.status is RunStatus.PAUSED):
            self._paused = not self._paused
            self.pause.setIcon(self._pause_icons[self._paused])
        if job:
            self._bar.setMaximum(0 if job.progress.fraction is None else 1000)
            self._bar.setValue(int(1000 * (job.progress.fraction or 0)))
