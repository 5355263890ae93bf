"""Compiling the kernels before they are wanted, after an install or an upgrade.

It is done in a process of its own, at the lowest priority. In a thread it would hold numba's one compiler
lock, and so hold up whichever kernel the user did want.
"""

import sys
from pathlib import Path

from PySide6.QtCore import QObject, QProcess

from gui.state import State

_ROOT = Path(__file__).parent.parent
_PROGRAM = "import sys; sys.path.insert(0, sys.argv[1]); from engine.rehearsal import main; main()"


class WarmUp(QObject):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._preferences = state.preferences
        self._process = QProcess(self)
        self._process.finished.connect(self._finished)

    def start(self) -> None:
        if self._preferences.get("compiled", "") != _installation():
            self._process.start(sys.executable, ["-c", _PROGRAM, str(_ROOT)])

    def stop(self) -> None:
        self._process.blockSignals(True)
        self._process.kill()
        self._process.waitForFinished(1000)

    def _finished(self) -> None:
        self._preferences.set("compiled", _installation())


def _installation() -> str:
    """Changes whenever the kernels may have."""
    return f"{sys.prefix} {max(file.stat().st_mtime_ns for file in (_ROOT / 'engine').rglob('*.py'))}"
