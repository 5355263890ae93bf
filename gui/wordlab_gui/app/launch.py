"""Starting the window, and ending the process promptly when it closes."""

import logging
import os
import re
import signal
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from wordlab.messages import describe_error, tr
from wordlab_gui.app import startup_errors

logger = logging.getLogger(__name__)

_LAST_WAIT = 0.3  # seconds for cancelled work to end
_QUIT_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # no system has them all


def run_window(files: Sequence[str] = ()) -> int:
    if startup_errors.lacks_display():
        return _refuse(startup_errors.no_display())
    try:
        application = start_qt()
    except ImportError as error:
        return _refuse(startup_errors.cannot_start(str(error)))
    try:
        from wordlab_gui.app import override_errors
        from wordlab_gui.app.application import Application
        from wordlab_gui.app.gc_policy import share_the_interpreter

        override_errors.install()
        collector = share_the_interpreter(application)
        wordlab_app = Application(os.environ.get("WORDLAB_TAB", ""), files)
    except Exception as error:
        _show_failure(error)
        logging.shutdown()
        os._exit(1)  # a half-built window may have started threads
    wordlab_app.state.released.connect(collector.review_soon)
    _quit_on_signals(application)
    application.exec()
    if not wordlab_app.close(_LAST_WAIT):
        # Everything is saved, but a thread cannot be interrupted while it compiles a kernel.
        logging.shutdown()
        os._exit(0)
    return 0


def start_qt() -> Any:
    """The QApplication. Where Qt would abort for want of a screen or a library, say what to do instead."""
    from PySide6.QtCore import QLibraryInfo, QtMsgType, qInstallMessageHandler
    from PySide6.QtWidgets import QApplication

    messages: list[str] = []

    def hear(kind: QtMsgType, context: object, message: str) -> None:
        messages.append(message)
        if kind == QtMsgType.QtFatalMsg:
            os._exit(_refuse(startup_errors.cannot_start(messages[0])))

    if sys.platform == "linux":
        plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
        if not any(plugins.glob("platforminputcontexts/*fcitx*")):
            os.environ.update(fcitx_through_ibus(os.environ))
    qInstallMessageHandler(hear)
    application = QApplication(["Wordlab"])
    qInstallMessageHandler(None)
    return application


def fcitx_through_ibus(environment: Mapping[str, str]) -> dict[str, str]:
    """The variables to change for fcitx. PySide6 has no plugin for it, but it answers as IBus too."""
    changes = {
        name: re.sub("fcitx5?", "ibus", environment[name])
        for name in ("QT_IM_MODULE", "QT_IM_MODULES")
        if "fcitx" in environment.get(name, "")
    }
    chosen = any(map(environment.get, ("QT_IM_MODULE", "QT_IM_MODULES", "WAYLAND_DISPLAY")))
    if not chosen and "fcitx" in environment.get("XMODIFIERS", ""):
        changes["QT_IM_MODULE"] = "ibus"
    return changes | {"IBUS_USE_PORTAL": "1"} if changes else {}


def _quit_on_signals(application: Any) -> None:
    """A handler runs amid any Python code, even a paint, so it leaves the quitting to the event loop."""
    from PySide6.QtCore import QTimer

    for name in _QUIT_SIGNALS:
        request = getattr(signal, name, None)
        if request and signal.getsignal(request) != signal.SIG_IGN:  # as under nohup
            signal.signal(request, lambda *_: QTimer.singleShot(0, application.quit))


def _show_failure(error: Exception) -> None:
    """In the terminal, the log and a dialog, since a desktop's launcher shows no terminal."""
    from PySide6.QtCore import Qt
    from PySide6.QtWidgets import QMessageBox

    message = tr("Wordlab could not start. {reason}", reason=describe_error(error))
    _refuse(message)
    try:
        from wordlab_gui.app.log import log_path, open_log

        if not logging.getLogger().handlers:
            open_log()
        message += "\n\n" + tr("The details are in {path}.", path=log_path())
    except ImportError:
        pass  # the details go to standard error
    logger.error("Could not start", exc_info=error)
    box = QMessageBox(QMessageBox.Icon.Critical, "Wordlab", message)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.exec()


def _refuse(message: str) -> int:
    print(message, file=sys.stderr, flush=True)
    return 1
