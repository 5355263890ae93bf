"""A read-only table of any length."""

import csv
import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QHeaderView, QTableView

from wordlab.storage.csv_file import Rows, spreadsheet_cell
from wordlab_gui.app import theme
from wordlab_gui.widgets.text import tooltip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole


@dataclass(frozen=True)
class Column:
    title: str
    format: str | Callable[[Any], str] = ""  # for numbers, which align right: "{:,}", or a function
    tip: str = ""
    stretch: bool = False  # takes the spare width; the first column does if none says so
    align: Qt.AlignmentFlag | None = None


class Table(QTableView):
    """Rows hold raw values, as CSV gets them: `csv_button(state, table.csv_rows, name)`. None is blank."""

    row_chosen = Signal(int)  # by a click or the keyboard
    row_opened = Signal(int)  # by a double click or Enter
    ticks_changed = Signal()

    def __init__(self, columns: Sequence[Column]) -> None:
        super().__init__()
        self._cells = _Cells(self, columns)
        self.setModel(self._cells)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 10)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setResizeContentsPrecision(50)
        self.set_columns(columns)
        self.selectionModel().selectionChanged.connect(self._moved)
        self.doubleClicked.connect(lambda index: self.row_opened.emit(index.row()))
        self._cells.dataChanged.connect(self.ticks_changed)

    @property
    def columns(self) -> Sequence[Column]:
        return self._cells.columns

    @property
    def ticked(self) -> set[int] | None:
        return self._cells.ticked

    def set_columns(self, columns: Sequence[Column], stretch: bool = True) -> None:
        """This empties the table. Without `stretch`, it scrolls sideways when it has too little room."""
        self._cells.beginResetModel()
        self._cells.columns, self._cells.rows = columns, ()
        self._cells.endResetModel()
        modes, wide = QHeaderView.ResizeMode, [n for n, column in enumerate(columns) if column.stretch] or [0]
        for number in range(len(columns)):
            self.horizontalHeader().setSectionResizeMode(
                number, modes.Stretch if stretch and number in wide else modes.Interactive
            )

    @property
    def rows(self) -> Sequence[Sequence[Any]]:
        return self._cells.rows

    def set_rows(
        self, rows: Sequence[Sequence[Any]], colours: Sequence[str] = (), ticked: set[int] | None = None
    ) -> None:
        """`rows` needs only a length and indexing, so it may be lazy. `colours` put a dot before each row.

        With `ticked`, each row has a tick box, and that set follows the numbers of those that are ticked.
        """
        self._cells.beginResetModel()
        self._cells.rows, self._cells.colours, self._cells.ticked = rows, colours, ticked
        self._cells.endResetModel()
        self.resizeColumnsToContents()

    def sizeHintForColumn(self, column: int) -> int:
        """With room to spare, or cells that are wider than their titles would run together."""
        return super().sizeHintForColumn(column) + 10

    def csv_rows(self) -> Rows:
        rows = self.rows
        return chain([[column.title for column in self._cells.columns]], (rows[n] for n in range(len(rows))))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            numbers = sorted(index.row() for index in self.selectionModel().selectedRows())
            text = io.StringIO()
            writer = csv.writer(text, delimiter="\t", lineterminator="\n")
            writer.writerows(map(spreadsheet_cell, self.rows[n]) for n in numbers)
            QApplication.clipboard().setText(text.getvalue().removesuffix("\n"))
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.currentIndex().isValid():
            self.row_opened.emit(self.currentIndex().row())
            event.ignore()  # a dialog's default button still gets it
        else:
            super().keyPressEvent(event)

    def _moved(self) -> None:
        """Tabbing in makes the first row current, but chooses nothing."""
        if self.selectionModel().isSelected(index := self.currentIndex()):
            self.row_chosen.emit(index.row())


class _Cells(QAbstractTableModel):
    def __init__(self, parent: Table, columns: Sequence[Column]) -> None:
        super().__init__(parent)
        self.columns = columns
        self.rows: Sequence[Sequence[Any]] = ()
        self.colours: Sequence[str] = ()
        self.ticked: set[int] | None = None

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.rows)

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.columns)

    def flags(self, index: Index) -> Qt.ItemFlag:
        tickable = self.ticked is not None and index.column() == 0
        return super().flags(index) | Qt.ItemFlag.ItemIsUserCheckable if tickable else super().flags(index)

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if self.ticked is None or role != Role.CheckStateRole:
            return False
        self.ticked ^= {index.row()}
        self.dataChanged.emit(index, index)
        return True

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.DisplayRole:
            value, format = self.rows[index.row()][index.column()], self.columns[index.column()].format
            if value and isinstance(value, str) and self._follows_numbers(index.column()):
                return f"\N{EN SPACE}{value}"
            if value is None or isinstance(value, str):
                return value
            return format(value) if callable(format) else (format or "{}").format(value)
        if role == Role.CheckStateRole and self.ticked is not None and index.column() == 0:
            return Qt.CheckState.Checked if index.row() in self.ticked else Qt.CheckState.Unchecked
        if role == Role.DecorationRole and self.colours and index.column() == 0:
            return theme.icon("circle-medium", self.colours[index.row()])
        return self._alignment(index.column()) if role == Role.TextAlignmentRole else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return None
        if role == Role.DisplayRole:
            return self.columns[section].title
        if role == Role.ToolTipRole:
            return tooltip(self.columns[section].tip)
        return self._alignment(section) if role == Role.TextAlignmentRole else None

    def _follows_numbers(self, column: int) -> bool:
        """Text that aligns left would touch the numbers that align right before it."""
        before, own = self.columns[column - 1], self.columns[column]
        return bool(column and before.format and own.title and not (own.format or own.align))

    def _alignment(self, column: int) -> Qt.AlignmentFlag:
        side = Qt.AlignmentFlag.AlignRight if self.columns[column].format else Qt.AlignmentFlag.AlignLeft
        return (self.columns[column].align or side) | Qt.AlignmentFlag.AlignVCenter
