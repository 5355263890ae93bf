"""A text with the input method drawn at its caret."""

from math import ceil
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QColor,
    QInputMethodEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextCharFormat,
)
from PySide6.QtWidgets import QPlainTextEdit

from wordlab.ime.pinyin.syllables import spell
from wordlab_gui.app import theme
from wordlab_gui.tabs.type.candidate_bar import BarEntry, CandidateBar

if TYPE_CHECKING:
    from wordlab.ime.pinyin.converter import Candidate
    from wordlab.ime.session import InputSession
    from wordlab.ime.suggestions import Suggestion


class CandidateView(QPlainTextEdit):
    """Text with a session's pre-edit and candidates drawn at its caret."""

    def __init__(self) -> None:
        super().__init__()
        self.session: InputSession | None = None
        self.preedit, self._preedit_cursor = "", 0
        self.bar = CandidateBar(self)
        self.setFont(theme.font(1.4))
        self.setTabChangesFocus(True)
        self.document().setDocumentMargin(10)
        # Otherwise every widget behind the text is painted again on each key.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.verticalScrollBar().valueChanged.connect(self._place_bar)

    def show_candidates(self, hidden: bool = False) -> None:
        session = self.session
        self.show_preedit(*(session.preedit if session else ("", 0)))
        if session and not hidden:
            can_turn = session.can_turn if session.composition and not session.composition.is_latin else None
            mended = not session.composition and any(each.corrected for each in session.page)
            entries = [_entry(each, session.prediction.typed if mended else "") for each in session.page]
            self.bar.set_candidates(entries, session.highlighted, can_turn)
        else:
            self.bar.set_candidates([], 0, None)
        self._place_bar()

    def set_placeholder(self, text: str) -> None:
        if text != self.placeholderText():
            self.setPlaceholderText(text)
            self.viewport().update()  # Qt repaints only when one appears or goes

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), QColor(theme.colours().surface))
        super().paintEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_bar()

    def show_preedit(self, text: str, cursor: int) -> None:
        """Qt lays it out as a system IME's, so it is no part of the document or of its undo history."""
        if (text, cursor) == (self.preedit, self._preedit_cursor):
            return
        self.preedit, self._preedit_cursor = text, cursor
        style = QTextCharFormat()
        style.setFontUnderline(True)
        style.setForeground(QColor(theme.colours().accent))
        kind, attribute = QInputMethodEvent.AttributeType, QInputMethodEvent.Attribute
        attributes = [
            attribute(kind.TextFormat, 0, units(text), style),
            attribute(kind.Cursor, units(text[:cursor]), 1, None),
        ]
        # Qt would repaint all the text, though nothing above this paragraph changes unless it scrolls.
        viewport, offset, selected = self.viewport(), self._scroll(), self.textCursor().hasSelection()
        viewport.setAttribute(Qt.WidgetAttribute.WA_UpdatesDisabled, True)
        QPlainTextEdit.inputMethodEvent(self, QInputMethodEvent(text, attributes))
        viewport.setAttribute(Qt.WidgetAttribute.WA_UpdatesDisabled, False)
        changed = viewport.rect()
        if (
            clipped := self.cursorRect().bottom() - changed.bottom()
        ) > 0:  # Qt scrolls only to committed text
            lines = self.verticalScrollBar()
            lines.setValue(lines.value() + ceil(clipped / self.fontMetrics().lineSpacing()))
        if not selected and offset == self._scroll():
            paragraph = self.blockBoundingGeometry(self.textCursor().block())
            changed.setTop(max(0, int(paragraph.top() + self.contentOffset().y())))
        viewport.update(changed)

    def _scroll(self) -> tuple[int, float]:
        return self.firstVisibleBlock().blockNumber(), self.contentOffset().y()

    def _place_bar(self) -> None:
        """It stays under the start of what is being typed, so that it does not chase each letter."""
        room, caret = self.viewport().geometry(), self.cursorRect()
        typed = self.preedit[: self._preedit_cursor] or (
            self.session.prediction.typed if self.session else ""
        )
        start = caret.left() - self.fontMetrics().horizontalAdvance(typed)
        if start < 0:  # it began on the line above, which the bar must not cover
            caret.setTop(caret.top() - caret.height())
        caret.moveLeft(max(0, start))
        self.bar.place(caret.translated(room.topLeft()), room)


def _entry(candidate: "Candidate | Suggestion", typed: str) -> BarEntry:
    """A corrected conversion shows its mended words' pinyin. The typed word is in quotation marks."""
    if candidate.corrected:
        mended = [spell(word.reading) for word in getattr(candidate, "words", ()) if word.corrected]
        return BarEntry(candidate.text, True, ", ".join(filter(None, mended)))
    return BarEntry(f"“{typed}”" if candidate.text == typed else candidate.text)


def units(text: str) -> int:
    """Qt counts in UTF-16, where 𠮷 is two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
