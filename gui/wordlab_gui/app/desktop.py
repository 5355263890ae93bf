"""Fitting in with the desktop: the program's identity, and files that the system asks it to open."""

import ctypes
import sys
from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QFileOpenEvent, QGuiApplication

from wordlab.version import VERSION

APP_ID = "org.wordlab.Wordlab"  # the installers' shortcuts and desktop entry have it too


def claim_identity() -> None:
    """Before the first window. Otherwise the taskbar would show it as Python."""
    QGuiApplication.setDesktopFileName(APP_ID)
    QGuiApplication.setApplicationVersion(VERSION)
    if sys.platform == "win32":
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID(APP_ID)


class FileRequests(QObject):
    """macOS hands over a double-clicked or dropped file as an event, not as an argument."""

    def __init__(self, application: QGuiApplication, open_paths: Callable[[Sequence[str]], object]) -> None:
        super().__init__(application)
        self._open_paths = open_paths
        self._paths: list[str] = []
        application.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return False
        if not self._paths:  # files dropped together come one by one
            QTimer.singleShot(0, self, self._deliver)
        self._paths.append(event.file())
        return True

    def _deliver(self) -> None:
        paths, self._paths = self._paths, []
        self._open_paths(paths)
