"""The main window."""

from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QTabWidget, QWidget

from engine.messages import tr
from gui.state import State
from gui.tab import TABS, Tab, tab_class
from gui.widgets.layout import column, panel, row


class Window(QMainWindow):
    def __init__(self, state: State, tab: str = "") -> None:
        super().__init__()
        self.state = state
        self._tabs: dict[str, Tab] = {}
        self.pages = QTabWidget()
        for title in TABS.values():
            self.pages.addTab(panel(column()), tr(title))
        sidebar, inspector = QWidget(), QWidget()
        sidebar.setFixedWidth(200)
        inspector.setFixedWidth(220)
        self.setCentralWidget(panel(row(sidebar, (self.pages, 1), inspector, spacing=0)))
        self.resize(1280, 670)
        state.error_reported.connect(self.statusBar().showMessage)
        state.notified.connect(self.statusBar().showMessage)
        state.tab_requested.connect(self.show_tab)
        self.show_tab(tab or "type")
        self.pages.currentChanged.connect(lambda index: self.show_tab(list(TABS)[index]))

    def show_tab(self, name: str) -> Tab:
        index = list(TABS).index(name)
        if name not in self._tabs:
            self._tabs[name] = tab_class(name)(self.state)
            self.pages.widget(index).layout().addWidget(self._tabs[name])
        self.pages.setCurrentIndex(index)
        return self._tabs[name]

    def closeEvent(self, event: QCloseEvent) -> None:
        for tab in self._tabs.values():
            if tab.content:
                tab.keep()
