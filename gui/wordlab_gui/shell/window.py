"""The main window: the sidebar, the tabs and the word inspector. All that it shows comes from the state."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QLayout, QMainWindow, QSplitter, QTabWidget, QWidget

from wordlab.messages import tr
from wordlab_gui.app import theme
from wordlab_gui.shell.banner import Banner
from wordlab_gui.shell.inspector import Inspector
from wordlab_gui.shell.menus import add_menus
from wordlab_gui.shell.sidebar import Sidebar
from wordlab_gui.shell.status_bar import StatusBar
from wordlab_gui.shell.welcome import Welcome
from wordlab_gui.state.state import State
from wordlab_gui.tabs.base import TABS, Tab, tab_class
from wordlab_gui.widgets import dialogs, model_files
from wordlab_gui.widgets.controls import icon_button
from wordlab_gui.widgets.focus import next_stop
from wordlab_gui.widgets.layout import column, panel, row, scrolling
from wordlab_gui.widgets.text import corpus_title

_FIRST_SIZE, _PANEL_WIDTHS = (1400, 860), [200, 860, 218]


def _panels_key() -> str:
    """Larger text widens the side panels, so each scale keeps its own widths."""
    return "panels" if (scale := theme.scaled(100)) == 100 else f"panels{scale}"


class Window(QMainWindow):
    look_changed = Signal()  # the user chose another theme, language or scale

    def __init__(self, state: State, tab: str = "") -> None:
        super().__init__()
        self.state = state
        self._build_frame(tab)
        self.setAcceptDrops(True)
        state.tab_requested.connect(self.show_tab)
        state.open_requested.connect(self._show_open_dialog)
        state.corpus_changed.connect(self._name_window)
        state.opening.running_changed.connect(self._dismiss_old_problems)
        if not self.restoreGeometry(self._saved("geometry")):
            room = self.screen().availableSize()
            self.resize(min(_FIRST_SIZE[0], room.width()), min(_FIRST_SIZE[1], room.height() - 30))
        self.show_tab(self.tab_name)

    def rebuild(self, change_look: Callable[[], object]) -> None:
        """Replace everything inside the frame. The old parts go first, or they would be restyled in vain."""
        self.keep()
        self.state.rebuilding.emit()
        for part in (self.menuBar(), self._panels, self.status, self.banner):
            part.deleteLater()
            QApplication.sendPostedEvents(part, QEvent.Type.DeferredDelete)
        change_look()
        self._build_frame()
        for part in (self.menuBar(), self._panels, self.status):
            part.show()
        self._turned()

    def _build_frame(self, tab: str = "") -> None:
        """Build everything except the tabs' contents."""
        state = self.state
        self._tabs: dict[str, Tab] = {}
        self._columns = {name: column() for name in TABS}
        self.sidebar, self.pages, self.inspector = Sidebar(state), QTabWidget(), Inspector(state)
        for name, title in TABS.items():
            self.pages.addTab(_page(self._columns[name]), tr(title))
        self._panels = QSplitter(handleWidth=1, childrenCollapsible=False)
        self._panels.setObjectName("panels")
        self.welcome = Welcome(state)
        middle = panel(column(self.welcome, (self.pages, 1), spacing=0))
        for number, part in enumerate((self.sidebar, middle, self.inspector)):
            self._panels.addWidget(part)
            self._panels.setStretchFactor(number, part is middle)
        self.setCentralWidget(self._panels)
        self.panel_toggles = [
            self._toggle(self.sidebar, "sidebar", tr("Corpus and models"), "Ctrl+B", "dock-left"),
            self._toggle(self.inspector, "inspector", tr("Word inspector"), "Ctrl+J", "dock-right"),
        ]
        self.status = StatusBar(state)
        self.setStatusBar(self.status)
        self.banner = Banner(self)
        add_menus(self)
        state.error_reported.connect(self.banner.add)
        self._name_window()
        if not self._panels.restoreState(self._saved(_panels_key())):
            self._panels.setSizes(_PANEL_WIDTHS)
        self.pages.setFocus()
        wanted = tab or state.preferences.get("tab", "")
        self.pages.setCurrentIndex(list(TABS).index(wanted if wanted in TABS else "type"))
        self.pages.currentChanged.connect(self._turned)

    @property
    def tab_name(self) -> str:
        return list(TABS)[self.pages.currentIndex()]

    def show_tab(self, name: str) -> Tab:
        """A tab's module is imported when it is first wanted."""
        if name not in self._tabs:
            self._tabs[name] = tab_class(name)(self.state)
            self._columns[name].addWidget(self._tabs[name])
            self._tabs[name].show()
        self.pages.setCurrentIndex(list(TABS).index(name))
        return self._tabs[name]

    def open_paths(self, paths: Sequence[str]) -> None:
        """Models join the list. Anything else is text."""
        models = [path for path in paths if model_files.looks_like_model(Path(path))]
        for path in models:
            model_files.open_model(self.state, Path(path))
        if texts := [path for path in paths if path not in models]:
            self.state.ask_to_open(texts)

    def find_word(self) -> None:
        self.panel_toggles[1].setChecked(True)
        self.inspector.search.setFocus()
        self.inspector.search.selectAll()

    def go_to_tab(self, name: str) -> None:
        """For the keyboard: the focus goes there too."""
        self.show_tab(name).take_focus()

    def go_to_models(self) -> None:
        self.panel_toggles[0].setChecked(True)
        self.sidebar.runs.setFocus()

    def change_scale(self, steps: int) -> None:
        """Go so many steps up or down theme.SCALES, or with 0 back to the usual size."""
        now = theme.scaled(100)
        place = min(max(theme.SCALES.index(now) + steps, 0), len(theme.SCALES) - 1)
        if (scale := theme.SCALES[place] if steps else 100) != now:
            self.state.preferences.set("scale", scale)
            self.look_changed.emit()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def keep(self) -> None:
        """Save the layout and whatever was typed."""
        for tab in self._tabs.values():
            if tab.content:
                tab.keep()
        preferences = self.state.preferences
        preferences.set("tab", self.tab_name)
        preferences.set("geometry", self.saveGeometry().data().hex())
        preferences.set(_panels_key(), self._panels.saveState().data().hex())

    def closeEvent(self, event: QCloseEvent) -> None:
        """The window goes at once, and comes back only if something could not be saved."""
        self.keep()
        self.hide()
        self.state.save_everything()
        if not self._may_lose_the_unsaved():
            self.state.training_queue.resume_after_hold()
            event.ignore()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        if (focused := self.focusWidget()) and not focused.isVisible():  # it has just been hidden
            self.pages.setFocus()
            return True
        if stop := next_stop(self, forwards):
            stop.setFocus(Qt.FocusReason.TabFocusReason if forwards else Qt.FocusReason.BacktabFocusReason)
        return stop is not None

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.banner.dismiss()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        self.open_paths([url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()])

    def _may_lose_the_unsaved(self) -> bool:
        questions = []
        if names := ", ".join(run.name for run in self.state.unsaved_runs()):
            detail = tr("They could not be saved in the workspace. To keep one, use File > Save model as.")
            questions.append((tr("Quit and lose these models: {names}?", names=names), detail))
        if self.state.autosave.unsaved:
            detail = tr("It could not be saved in the workspace. Free some space, or copy it elsewhere.")
            questions.append((tr("Quit and lose your latest typing?"), detail))
        if questions:
            self.show()
        return all(dialogs.confirm(self, question, detail, tr("Quit")) for question, detail in questions)

    def _turned(self) -> None:
        """Importing a tab and building it each take a moment, so the event loop runs in between."""
        tab_class(self.tab_name)
        QTimer.singleShot(1, self, lambda: self.show_tab(self.tab_name))

    def _toggle(self, side: QWidget, key: str, text: str, shortcut: str, icon: str) -> QAction:
        """An action that shows or hides a side panel, with a button for it at that end of the tabs."""

        def show(shown: bool) -> None:
            side.setVisible(shown)
            self.state.preferences.set(key, shown)

        action = QAction(text, self._panels, checkable=True, shortcut=QKeySequence(shortcut))
        action.setChecked(self.state.preferences.get(key, True))
        action.toggled.connect(show)
        side.setVisible(action.isChecked())
        side.setMinimumWidth(theme.scaled(180))
        corner = Qt.Corner.TopLeftCorner if side is self.sidebar else Qt.Corner.TopRightCorner
        switch = icon_button(icon, tr("Show or hide: {panel}", panel=text), action.toggle)
        self.pages.setCornerWidget(panel(row(switch, margin=3)), corner)
        return action

    def _saved(self, key: str) -> QByteArray:
        return QByteArray.fromHex(self.state.preferences.get(key, "").encode())

    def _name_window(self) -> None:
        corpus = self.state.corpus
        self.setWindowTitle(f"{corpus_title(corpus.name)} – Wordlab" if corpus else "Wordlab")

    def _dismiss_old_problems(self, opening: bool) -> None:
        if opening:
            self.banner.dismiss()

    def _show_open_dialog(self, sources: list[str]) -> None:
        from wordlab_gui.tabs.corpus.open_dialog import OpenDialog

        OpenDialog(self.state, self, sources).open()


def _page(layout: QLayout) -> QWidget:
    """An enlarged tab scrolls where it has no room, or it would push the window off the screen."""
    if theme.scaled(100) <= 100:
        return panel(layout)
    holder = QSplitter()  # it asks for the tab's least height, where wrapped labels would ask for the best
    holder.addWidget(panel(layout))
    area = scrolling(holder)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
    return area
