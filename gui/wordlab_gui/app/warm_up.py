"""Importing the views, and compiling the kernels after an install or an upgrade, before they are wanted.

Compiling is done in a process of its own, at the lowest priority. In a thread it would hold numba's one
compiler lock, and so hold up whichever kernel the user did want.
"""

import sys
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QObject, QProcess

import wordlab
from wordlab.runtime.jobs import Job
from wordlab_gui.state.state import State
from wordlab_gui.tabs.base import TABS, tab_class

_ENGINE = Path(wordlab.__file__).parent
_PROGRAM = "from wordlab.precompile import main; main()"
_PINYIN_PROGRAM = (
    "import gc; gc.disable(); from wordlab.ime.pinyin.head_start import compile_search; compile_search()"
)
_LATE_MODULES = (
    "corpus.open_dialog",
    "compare.scoreboard_page",
    "compare.sentences_page",
    "compare.generation_page",
    "compare.mix_dialog",
)


class WarmUp(QObject):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._preferences = state.preferences
        self._process, self._pinyin = QProcess(self), QProcess(self)
        self._process.finished.connect(self._finished)

    def start(self) -> None:
        if self._preferences.get("compiled", "") != _installation():
            _run(self._process, _PROGRAM)

    def start_pinyin(self) -> None:
        """At the usual priority, since the user is about to wait for these kernels."""
        if self._preferences.get("compiled", "") != _installation():
            _run(self._pinyin, _PINYIN_PROGRAM)

    def stop(self) -> None:
        for process in (self._process, self._pinyin):
            process.blockSignals(True)
            process.kill()
            process.waitForFinished(1000)

    def _finished(self, code: int, status: QProcess.ExitStatus) -> None:
        if code == 0 and status == QProcess.ExitStatus.NormalExit:  # or the next start tries again
            self._preferences.set("compiled", _installation())


def _run(process: QProcess, program: str) -> None:
    process.setWorkingDirectory(str(_ENGINE.parent))  # a checkout need not be installed
    process.start(sys.executable, ["-c", program])


def import_views(job: Job) -> None:
    """On the interface thread, pyqtgraph alone would be a pause of over a tenth of a second."""
    for name in TABS:
        job.checkpoint()
        tab_class(name)
    for name in _LATE_MODULES:
        job.checkpoint()
        import_module(f"wordlab_gui.tabs.{name}")


def _installation() -> str:
    """Changes whenever the kernels may have."""
    return f"{sys.prefix} {max(file.stat().st_mtime_ns for file in _ENGINE.rglob('*.py'))}"
