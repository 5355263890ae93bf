"""The download that is under way. It outlives its dialog."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Signal

from wordlab.downloads.catalogue import Download
from wordlab.messages import describe_error, tr
from wordlab.runtime.jobs import Job
from wordlab_gui.state.retained_work import RetainedWork
from wordlab_gui.state.state import State


class Downloader(RetainedWork):
    changed = Signal()  # a download began, ended or was removed

    def __init__(self, state: State) -> None:
        super().__init__(state, self._start)
        self.download: Download | None = None  # the latest
        self.outcome = ""  # its error or its notes
        self.watched = False  # whether a dialog shows the outcome
        self._by_hand: Sequence[Path] = ()
        self.task.stopped.connect(self.changed)

    @staticmethod
    def of(state: State) -> "Downloader":
        return state.findChild(Downloader) or Downloader(state)

    def start(self, download: Download, by_hand: Sequence[Path] = ()) -> None:
        self.download, self._by_hand = download, by_hand
        self._start()

    def remove(self, download: Download) -> None:
        from wordlab.downloads.fetching import remove

        with self.state.errors_reported():
            remove(download)
        self.outcome = ""
        self.changed.emit()

    def _start(self) -> None:
        download, by_hand = self.download, self._by_hand
        assert download

        def work(job: Job) -> tuple[str, ...]:
            from wordlab.downloads.fetching import install

            return install(download, job, by_hand)

        self.outcome = ""
        self.task.start(work, self._installed, on_error=self._failed)
        self.changed.emit()

    def _installed(self, notes: tuple[str, ...]) -> None:
        assert self.download
        self.outcome = " ".join(notes)
        self.state.notify(" ".join([tr("“{name}” is ready.", name=tr(self.download.title)), *notes]))
        self.changed.emit()

    def _failed(self, error: Exception) -> None:
        self.outcome = describe_error(error)
        if not self.watched:
            self.state.report_error(error)
        self.changed.emit()
