"""Keeping the window smooth, and safe, beside threads that run Python."""

import gc
import sys

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication

# Painting takes the GIL back many times a frame. While a job runs Python, it waits this long each time.
_SWITCH_SECONDS = 0.0002
_COLLECT_MS = 100


def share_the_interpreter(application: QGuiApplication) -> None:
    """Python collects cycles in whichever thread is running, and a job's thread must not destroy Qt objects.

    So young objects are collected on a timer. Looking through all of them is slow once numba is loaded, and
    is left until the user turns to another program.
    """
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.disable()
    timer = QTimer(application, interval=_COLLECT_MS)
    timer.timeout.connect(lambda: gc.collect(1))
    timer.start()
    application.applicationStateChanged.connect(
        lambda state: state == Qt.ApplicationState.ApplicationActive or gc.collect()
    )
