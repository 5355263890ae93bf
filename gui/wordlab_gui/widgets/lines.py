"""Concordance lines, aligned on their hits, and the passage that one comes from."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, pairwise
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette, QShowEvent, QTextCursor
from PySide6.QtWidgets import (
    QDialog,
    QHeaderView,
    QPlainTextEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTextEdit,
    QWidget,
)

from wordlab.corpus.documents import Documents
from wordlab.messages import tr
from wordlab_gui.app import theme
from wordlab_gui.state.state import State
from wordlab_gui.widgets.controls import button, icon_button
from wordlab_gui.widgets.export import Rows
from wordlab_gui.widgets.layout import MARGIN, STRETCH, column, row
from wordlab_gui.widgets.table import Column, Index, Table
from wordlab_gui.widgets.text import elided_label, label

if TYPE_CHECKING:
    from wordlab.analysis.evidence.hits import Hits

_SOURCE, _LEFT, _MATCH, _RIGHT = range(4)
_WIDTH, _WIDEST_COLUMN = 100, 170  # characters, pixels
_PAGE = 20_000  # bytes of a document that are shown at once
_LONGEST_VALUE = 40  # characters of a field that is shown above a passage


def one_line(text: str) -> str:
    return re.sub(r"\s+", " ", text)


class _LineRows(Sequence[Any]):
    def __init__(self, hits: "Hits") -> None:
        self._count, self._line = len(hits), lru_cache(256)(hits.line)

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, number: Any) -> Any:
        return [one_line(text).strip() for text in self._line(number, _WIDTH)[1:]]


class _LineCells(QStyledItemDelegate):
    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        colours, part = theme.colours(), index.column()
        option.textElideMode = Qt.TextElideMode.ElideLeft if part == _LEFT else Qt.TextElideMode.ElideRight
        if part == _SOURCE:
            option.textElideMode = Qt.TextElideMode.ElideMiddle
        if part == _MATCH:
            option.font = theme.font(bold=True)
        if colour := {_SOURCE: colours.muted, _MATCH: colours.accent}.get(part):
            option.palette.setColor(QPalette.ColorRole.Text, QColor(colour))


class LinesTable(Table):
    """A double click or Enter opens a line's passage."""

    def __init__(self, state: State) -> None:
        align = Qt.AlignmentFlag
        super().__init__(
            [
                Column(tr("Document")),
                Column(tr("Left context"), stretch=True, align=align.AlignRight),
                Column(tr("Hit"), align=align.AlignHCenter),
                Column(tr("Right context"), stretch=True),
            ]
        )
        self.hits: Hits | None = None
        self.setAccessibleName(tr("Concordance"))
        self.setItemDelegate(_LineCells(self))
        self.horizontalHeader().setSectionResizeMode(_MATCH, QHeaderView.ResizeMode.Interactive)
        self.row_opened.connect(self._open)

    def show_hits(self, hits: "Hits | None") -> None:
        self.hits = hits
        self.set_rows(_LineRows(hits) if hits else ())
        self.scrollToTop()
        for part in (_SOURCE, _MATCH):
            self.setColumnWidth(part, min(self.columnWidth(part), _WIDEST_COLUMN))

    def csv_rows(self) -> Rows:
        """The lines exactly as they are written, with their documents' fields."""
        hits = self.hits
        fields = hits.documents.fields if hits else {}
        lines = ([*line[1:], *(field[line.document] for field in fields.values())] for line in hits or ())
        return chain([[*(each.title for each in self.columns), *fields]], lines)

    def _open(self, number: int) -> None:
        if hits := self.hits:
            PassageDialog(self, hits.documents, int(hits.owners[number]), *hits.spans[number].tolist()).show()


class PassageDialog(QDialog):
    """A document's original text, a page at a time, with the bytes from `start` to `stop` marked."""

    def __init__(
        self, parent: QWidget, documents: Documents, document: int, start: int = 0, stop: int = 0
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Passage"))
        self._documents, self._marked = documents, (start, stop)
        self._first, self._last = documents.text_bounds[document : document + 2].tolist()
        self.text = QPlainTextEdit(readOnly=True)
        self.text.setAccessibleName(self.windowTitle())
        values = [(name, field[document]) for name, field in documents.fields.items() if name != "file"]
        about = " · ".join(f"{name}: {value}" for name, value in values if 0 < len(value) <= _LONGEST_VALUE)
        self.back = icon_button("chevron-left", tr("Previous passage"), lambda: self._go(self._start - _PAGE))
        self.on = icon_button("chevron-right", tr("Next passage"), lambda: self._go(self._start + _PAGE))
        self.place = label("", "caption")
        self.setLayout(
            column(
                elided_label(documents.name(document), "title"),
                *([label(about, "caption", wrap=True)] if about else []),
                (self.text, 1),
                row(self.back, self.on, self.place, STRETCH, button(tr("Close"), self.close)),
                margin=MARGIN,
            )
        )
        for control in (self.back, self.on, self.place):
            control.setVisible(self._last - self._first > _PAGE)
        self.resize(720, 520)
        self._go(start - _PAGE // 2 if self._last - self._first > _PAGE else 0)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.text.centerCursor()

    def _go(self, start: int) -> None:
        self._start = max(start, self._first)
        start, stop = (self._whole(place) for place in (self._start, min(self._start + _PAGE, self._last)))
        self.back.setEnabled(start > self._first)
        self.on.setEnabled(stop < self._last)
        done = [(place - self._first) / (self._last - self._first) for place in (start, stop)]
        self.place.setText(tr("{start:.0%} to {stop:.0%} of the document", start=done[0], stop=done[1]))
        edges = [start, *(min(max(place, start), stop) for place in self._marked), stop]
        self.text.clear()
        cursor, places = self.text.textCursor(), []
        for first, last in pairwise(edges):
            cursor.insertText(self._documents.quote(first, last))
            places.append(cursor.position())
        mark: Any = QTextEdit.ExtraSelection()
        cursor.setPosition(places[0] if places[0] < places[1] else 0)
        self.text.setTextCursor(cursor)
        cursor.setPosition(places[1] if places[0] < places[1] else 0, QTextCursor.MoveMode.KeepAnchor)
        mark.cursor = cursor
        mark.format.setBackground(QColor(theme.colours().accent))
        mark.format.setForeground(QColor(theme.colours().on_accent))
        self.text.setExtraSelections([mark])
        self.text.centerCursor()

    def _whole(self, place: int) -> int:
        """The start of the character that this byte is in."""
        text = self._documents.text
        while self._first < place < len(text) and text[place] & 0xC0 == 0x80:
            place -= 1
        return place
