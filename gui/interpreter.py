"""Keeping the window smooth, and safe, beside threads that run Python."""

import gc
import sys
import time

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication

# Painting takes the GIL back many times a frame. While a job runs Python, it waits this long each time.
_SWITCH_SECONDS = 0.0002
_COLLECT_MS, _AWAY_MS = 100, 2000
_SLOW_SECONDS = 0.0015  # for one collection; a single long list is enough, so objects are not counted


def share_the_interpreter(application: QGuiApplication) -> None:
    """Python collects cycles in whichever thread is running, and a job's thread must not destroy Qt objects.

    So they are collected on a timer. To keep that quick, survivors are set aside once it is not, and
    looked at again only when the user turns to another program.
    """
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.disable()
    gc.freeze()
    timer = QTimer(application, interval=_COLLECT_MS)
    timer.timeout.connect(_collect)
    timer.start()
    away = QTimer(application, singleShot=True, interval=_AWAY_MS)
    away.timeout.connect(gc.unfreeze)
    application.applicationStateChanged.connect(
        lambda state: away.stop() if state == Qt.ApplicationState.ApplicationActive else away.start()
    )


def _collect() -> None:
    began = time.perf_counter()
    gc.collect()
    if time.perf_counter() - began > _SLOW_SECONDS:
        gc.freeze()
