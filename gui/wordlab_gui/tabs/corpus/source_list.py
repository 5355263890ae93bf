"""The files, folders and samples that the Open dialog will read."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QListWidget, QWidget

from wordlab.corpus.loading import corpus_name
from wordlab.messages import tr
from wordlab_gui.widgets.controls import icon_button
from wordlab_gui.widgets.layout import STRETCH, column, row
from wordlab_gui.widgets.text import corpus_title, label, tooltip

_ROWS_SHOWN = 3


class SourceList(QWidget):
    removed = Signal(list)  # the sources that remain

    def __init__(self) -> None:
        super().__init__()
        self._sources: list[str] = []
        self.list = QListWidget()
        self.list.setAccessibleName(tr("Sources"))
        self.list.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.remove_button = icon_button("close", tr("Remove the selected source"), self._remove)
        heading = row(label(tr("Sources"), "muted"), STRETCH, self.remove_button)
        self.setLayout(column(heading, self.list, spacing=3))

    def show_sources(self, sources: Sequence[str]) -> None:
        self._sources = list(sources)
        self.list.clear()
        for number, source in enumerate(sources):
            self.list.addItem(corpus_title(corpus_name([source])))
            self.list.item(number).setToolTip(tooltip(source))
            self.list.item(number).setSizeHint(QSize(0, self.fontMetrics().height() + 8))
        self.list.setCurrentRow(len(sources) - 1)
        rows = min(len(sources), _ROWS_SHOWN + 0.5)
        self.list.setFixedHeight(int(rows * self.list.sizeHintForRow(0)) + 2 * self.list.frameWidth() + 2)
        self.setVisible(bool(sources))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self._remove()
        else:
            super().keyPressEvent(event)

    def _remove(self) -> None:
        chosen = {index.row() for index in self.list.selectedIndexes()}
        self.removed.emit([source for number, source in enumerate(self._sources) if number not in chosen])
