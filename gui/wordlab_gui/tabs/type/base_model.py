"""The downloaded base model under the chosen one, and the strip that offers the download once."""

from collections.abc import Callable
from contextlib import suppress

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from wordlab.downloads.catalogue import BASE_MODEL, DOWNLOADS
from wordlab.messages import describe_bytes, tr
from wordlab.models.base import LanguageModel
from wordlab.runtime.jobs import Job
from wordlab_gui.state.downloader import Downloader
from wordlab_gui.state.state import State
from wordlab_gui.widgets.controls import button
from wordlab_gui.widgets.layout import row
from wordlab_gui.widgets.text import label

_OFFERED = "type/base_offered"


class BaseModel(QWidget):
    changed = Signal()  # it was downloaded or removed

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state, self._task = state, state.task(self)
        self._loaded: list[LanguageModel] = []  # at most one; the job fills it
        self._version = self._file_version()
        size = describe_bytes(DOWNLOADS[BASE_MODEL].size)
        text = tr("Pinyin converts far better on top of a large general model ({size}).", size=size)
        self.accept_button = button(tr("Better Chinese typing…"), self.show_download, icon="download")
        self.decline_button = button(tr("No, thanks"), self._end_offer)
        self.setLayout(row((label(text, "muted", wrap=True), 1), self.accept_button, self.decline_button))
        self.hide()
        Downloader.of(state).changed.connect(self._check_file)

    @property
    def ready(self) -> bool:
        return bool(self._version)

    def offer(self, for_pinyin: bool) -> None:
        self.setVisible(for_pinyin and not self.ready and not self._state.preferences.get(_OFFERED, False))

    def show_download(self) -> None:
        from wordlab_gui.widgets.downloads_dialog import show_downloads

        self._end_offer()
        show_downloads(self._state, self.window(), BASE_MODEL)

    def put_under(self, model: LanguageModel, use: Callable[[LanguageModel], object]) -> None:
        """Call `use` with the model on top of the base, once that is ready to type with."""
        loaded = self._loaded

        def work(job: Job) -> LanguageModel:
            from wordlab.ime.pinyin.base_model import on_top
            from wordlab.ime.session import prepare
            from wordlab.storage.model_file import load_model

            job.report(tr("Loading the base model"))
            if not loaded:
                base = load_model(DOWNLOADS[BASE_MODEL].path)
                assert isinstance(base, LanguageModel)
                loaded.append(base)
            prepare(both := on_top(model, loaded[0]), job)
            return both

        self._task.start(work, use)

    def release(self) -> None:
        self._task.cancel()
        self._loaded = []

    def _end_offer(self) -> None:
        self._state.preferences.set(_OFFERED, True)
        self.hide()

    def _check_file(self) -> None:
        if self._version != (version := self._file_version()):
            self._version = version
            self.release()
            self.changed.emit()

    def _file_version(self) -> int:
        with suppress(OSError):
            return DOWNLOADS[BASE_MODEL].path.stat().st_mtime_ns
        return 0
