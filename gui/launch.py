"""Starting the window."""

import os

from PySide6.QtWidgets import QApplication

from gui import theme
from gui.state import State
from gui.window import Window


def run_window() -> int:
    application = QApplication(["wordlab"])
    state = State()
    theme.apply(state.preferences.get("theme", "system"))
    window = Window(state, os.environ.get("WORDLAB_TAB", ""))
    window.show()
    state.open_corpus(["sample:en"])
    code = application.exec()
    state.close()
    return code
