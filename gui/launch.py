"""Starting the window, and ending the process promptly when it closes."""

import logging
import os
import signal
import sys
from typing import Any

from gui import advice

_LAST_WAIT = 0.3  # seconds for cancelled work to end


def run_window() -> int:
    if advice.lacks_display():
        return _refuse(advice.no_display())
    try:
        application = start_qt()
    except ImportError as error:
        return _refuse(advice.cannot_start(str(error)))
    from gui.interpreter import share_the_interpreter
    from gui.session import Session

    share_the_interpreter(application)
    session = Session(os.environ.get("WORDLAB_TAB", ""))
    for request in (signal.SIGINT, signal.SIGTERM):
        signal.signal(request, lambda *_: application.quit())
    application.exec()
    if not session.close(_LAST_WAIT):
        # Everything is saved, but a thread cannot be interrupted while it compiles a kernel.
        logging.shutdown()
        os._exit(0)
    return 0


def start_qt() -> Any:
    """The QApplication. Where Qt would abort for want of a screen or a library, say what to do instead."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler
    from PySide6.QtWidgets import QApplication

    messages: list[str] = []

    def hear(kind: QtMsgType, context: object, message: str) -> None:
        messages.append(message)
        if kind == QtMsgType.QtFatalMsg:
            os._exit(_refuse(advice.cannot_start(messages[0])))

    qInstallMessageHandler(hear)
    application = QApplication(["Wordlab"])
    qInstallMessageHandler(None)
    return application


def _refuse(message: str) -> int:
    print(message, file=sys.stderr, flush=True)
    return 1
