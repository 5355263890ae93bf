"""The strip along the bottom: what is going on, and how to pause or stop it."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QStatusBar, QWidget

from wordlab.messages import tr
from wordlab.runtime.jobs import Job
from wordlab_gui.app import theme
from wordlab_gui.state.run import RunStatus
from wordlab_gui.state.state import State
from wordlab_gui.state.tasks import Task, running_jobs, stoppable_tasks
from wordlab_gui.widgets.controls import icon_button
from wordlab_gui.widgets.layout import panel, row
from wordlab_gui.widgets.run_actions import progress_text, summary
from wordlab_gui.widgets.text import corpus_title, elided_label, tooltip

_WORTH_SHOWING = 0.3  # seconds; quicker work would only flicker
_REFRESH_MS, _NOTICE_MS = 200, 8000


class StatusBar(QStatusBar):
    """Training and other work each have their own end, so that Stop never moves or changes its meaning."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self.setSizeGripEnabled(False)
        self.training, self.work, self.notice = _Training(state), _Work(state), elided_label("", "muted")
        layout = row(self.training, (self.notice, 1), self.work, spacing=18)
        layout.setContentsMargins(10, 0, 10, 0)
        content = panel(layout)
        content.setFixedHeight(self.training.stop.sizeHint().height() - 2)
        self.addPermanentWidget(content, 1)
        self._expiry = QTimer(self, singleShot=True)
        self._expiry.timeout.connect(self.notice.clear)
        self._timer = QTimer(self, interval=_REFRESH_MS)
        self._timer.timeout.connect(self._refresh)
        self._timer.start()
        state.notified.connect(self._show_notice)
        state.runs_changed.connect(self._refresh)
        self._refresh()

    def _show_notice(self, message: str) -> None:
        self.notice.setText(message)
        self.notice.setToolTip(tooltip(message))
        self._expiry.start(_NOTICE_MS + 50 * len(message))

    def _refresh(self) -> None:
        self.training.refresh()
        self.work.refresh()


class _Strip(QWidget):
    """A progress bar, buttons and a line of text. Hidden while there is nothing to say."""

    def __init__(self) -> None:
        super().__init__()
        self.text, self._bar = elided_label(), QProgressBar(textVisible=False)
        self._bar.setFixedWidth(120)

    def say(self, text: str, job: Job | None) -> None:
        self.text.setText(text)
        self._bar.setVisible(job is not None)
        if job:
            self._bar.setMaximum(0 if job.progress.fraction is None else 1000)
            self._bar.setValue(int(1000 * (job.progress.fraction or 0)))
        self.setVisible(bool(text))


class _Training(_Strip):
    def __init__(self, state: State) -> None:
        super().__init__()
        self._state, self._queue = state, state.training_queue
        self.pause = icon_button("pause", tr("Pause or resume training"), self.toggle_pause)
        self.stop = icon_button(
            "stop", tr("Stop. A model keeps what it has learned so far."), self._queue.stop
        )
        self._pause_icons = {False: theme.icon("pause"), True: theme.icon("play")}
        self._paused = False
        self.setLayout(row(self._bar, self.pause, self.stop, self.text, spacing=6))

    def toggle_pause(self) -> None:
        self._queue.set_paused(not self._paused)

    def refresh(self) -> None:
        run, waiting = self._queue.current, self._queue.waiting
        parts = [run.name, summary(run)] if run else []
        if run and run.text and run.corpus_id != self._state.corpus_id:
            parts.insert(0, corpus_title(run.text.corpus.name))
        if run and waiting:
            parts.append(tr("{count} more queued", count=len(waiting)))
        self.say(" · ".join(filter(None, parts)), run.job if run else None)
        if self._paused != (run is not None and run.status is RunStatus.PAUSED):
            self._paused = not self._paused
            self.pause.setIcon(self._pause_icons[self._paused])


class _Work(_Strip):
    """One job that is not training: a file's before a view's. Then a visible view's that was stopped."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self._shown: Job | None = None
        self.stop = icon_button("close", tr("Stop"), self._stop)
        self.again = icon_button("refresh", tr("Start again"), self._start_again)
        self.setLayout(row(self.text, self._bar, self.stop, self.again, spacing=6))

    def refresh(self) -> None:
        training = self._state.training_queue.current.job if self._state.training_queue.current else None
        views = [task.job for task in stoppable_tasks() if task.job]
        others = [job for job in running_jobs() if job.progress.stage and not job.cancelled]
        slow = [job for job in views + others if job.seconds > _WORTH_SHOWING and job is not training]
        files = self._file_jobs()
        job = self._shown = next(iter(files + slow), None)
        stopped = not job and self._stopped_task() is not None
        self.stop.setVisible(job in files + views)
        self.again.setVisible(stopped)
        if job:
            self.say(progress_text(job.progress) or tr("Working…"), job)
        else:
            self.say(tr("Stopped") if stopped else "", None)

    def _file_jobs(self) -> list[Job]:
        """Reading or writing that the user asked for."""
        jobs = (self._state.opening.job, self._state.imports.task.job, self._state.transfers.task.job)
        return [job for job in jobs if job and job.progress.stage]

    def _stopped_task(self) -> Task | None:
        views = ((task, task.parent()) for task in stoppable_tasks() if task.was_stopped)
        return next((task for task, view in views if isinstance(view, QWidget) and view.isVisible()), None)

    def _stop(self) -> None:
        if job := self._shown:
            next((task.stop for task in stoppable_tasks() if task.job is job), job.cancel)()
        self.refresh()

    def _start_again(self) -> None:
        if (task := self._stopped_task()) and task.again:
            task.was_stopped = False
            task.again()
        self.refresh()
