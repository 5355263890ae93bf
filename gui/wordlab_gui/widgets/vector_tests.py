"""The files that word vectors are scored on. The scoreboard, the sweeps and the report share one list."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QPushButton

from wordlab.downloads.catalogue import DOWNLOADS, Use
from wordlab.messages import tr
from wordlab_gui.app import theme
from wordlab_gui.state.state import State
from wordlab_gui.widgets import dialogs
from wordlab_gui.widgets.downloads_dialog import show_downloads
from wordlab_gui.widgets.text import literal


def chosen_tests(state: State) -> list[Path]:
    return [Path(str(path)) for path in state.preferences.get("vector_tests", [])]


class TestFilesButton(QPushButton):
    changed = Signal()

    def __init__(self, state: State) -> None:
        super().__init__(theme.icon("file-outline"), tr("Test files") + "  ")
        self._state = state
        self.setMenu(menu := QMenu(self))
        menu.aboutToShow.connect(self._fill_menu)

    def add_file(self) -> None:
        if path := dialogs.ask_open_path(self, tr("Choose a test file")):
            self._choose(path.absolute(), True)

    def _fill_menu(self) -> None:
        menu, chosen = self.menu(), chosen_tests(self._state)
        public = {
            each.path: tr(each.title) for each in DOWNLOADS.values() if each.use is Use.TEST and each.ready
        }
        menu.clear()
        for path, title in ({path: path.name for path in chosen} | public).items():
            action = menu.addAction(literal(title), partial(self._choose, path, path not in chosen))
            action.setCheckable(True)
            action.setChecked(path in chosen)
        menu.addSeparator()
        menu.addAction(tr("Choose a test file…"), self.add_file)
        menu.addAction(tr("Download…"), lambda: show_downloads(self._state, self, "google-analogies"))

    def _choose(self, path: Path, wanted: bool) -> None:
        paths = [each for each in chosen_tests(self._state) if each != path] + [path] * wanted
        self._state.preferences.set("vector_tests", list(map(str, paths)))
        self.changed.emit()
