"""Garbage collection and GIL settings for a window that runs beside worker threads."""

import gc
import sys
import time

import psutil
from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QWindow

from wordlab.runtime.memory import available_memory
from wordlab_gui.state.tasks import running_jobs

# Painting takes the GIL back many times a frame. While a job runs Python, it waits this long each time.
# Windows waits in whole milliseconds, so there a shorter wait would be none, and threads would spin.
_SWITCH_SECONDS = 0.001 if sys.platform == "win32" else 0.0002
_COLLECT_MS = 100
_SLOW_SECONDS = 0.0015  # for one collection; a single long list is enough, so objects are not counted
_QUIET_TICKS = 10  # with no job and no input
_GROWTH, _URGENT_GROWTH = 64e6, 512e6  # bytes of resident memory
_URGENT_SHARE = 0.25  # of the free memory; most growth is a job's arrays, which no review would free


class GarbageCollector(QObject):
    """Python collects cycles in whichever thread is running, and a job's thread must not destroy Qt objects.

    So they are collected on a timer. To keep that quick, survivors are frozen once it is not. A review goes
    through the frozen ones too, which is a pause, so it waits for a quiet moment. One is due when something
    large was let go, when the user turns to another program, or when the process has grown. After growth
    that is large beside the free memory it does not wait, so garbage cannot pile up.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._process = psutil.Process()
        self._least = self._resident()  # since the last review
        self._due, self._quiet = False, 0
        gc.disable()
        gc.freeze()
        timer = QTimer(self, interval=_COLLECT_MS)
        timer.timeout.connect(self.collect)
        timer.start()

    def review_soon(self) -> None:
        self._due, self._quiet = True, 0

    def follow_focus(self, state: Qt.ApplicationState) -> None:
        if state != Qt.ApplicationState.ApplicationActive:
            self.review_soon()

    def follow_input(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.isInputEvent():
            self._quiet = 0
        return False

    def collect(self) -> None:
        self._quiet = 0 if running_jobs() else self._quiet + 1
        resident = self._resident()
        self._least = min(self._least, resident)
        growth = resident - self._least
        urgent = growth > _URGENT_GROWTH and growth > _URGENT_SHARE * available_memory()
        review = urgent or (self._quiet >= _QUIET_TICKS and (self._due or growth > _GROWTH))
        if review:
            gc.unfreeze()
        began = time.perf_counter()
        gc.collect()
        if time.perf_counter() - began > _SLOW_SECONDS:
            gc.freeze()
        if review:
            self._due, self._least = False, self._resident()

    def _resident(self) -> int:
        return self._process.memory_info().rss


def share_the_interpreter(application: QGuiApplication) -> GarbageCollector:
    sys.setswitchinterval(_SWITCH_SECONDS)
    collector = GarbageCollector(application)
    application.applicationStateChanged.connect(collector.follow_focus)
    application.focusWindowChanged.connect(collector.follow_input)
    return collector
