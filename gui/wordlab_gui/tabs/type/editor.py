"""A plain-text editor whose keys go through the input method."""

import sys
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, QMimeData, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import (
    QGuiApplication,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QMenu, QPlainTextEdit

from wordlab.ime.keys import LOOK_BACK, Edit, Key
from wordlab.messages import tr
from wordlab_gui.tabs.type.candidate_view import CandidateView, units
from wordlab_gui.widgets.text import literal

if TYPE_CHECKING:
    from wordlab.ime.session import InputSession

_Qt, _Modifier = Qt.Key, Qt.KeyboardModifier
_KEYS: dict[int, Key] = {
    _Qt.Key_Tab: Key.TAB, _Qt.Key_Return: Key.ENTER, _Qt.Key_Enter: Key.ENTER, _Qt.Key_Escape: Key.ESCAPE,
    _Qt.Key_Backspace: Key.BACKSPACE, _Qt.Key_Delete: Key.DELETE,
    _Qt.Key_Home: Key.HOME, _Qt.Key_End: Key.END,
    _Qt.Key_Left: Key.LEFT, _Qt.Key_Right: Key.RIGHT, _Qt.Key_Up: Key.UP, _Qt.Key_Down: Key.DOWN,
    _Qt.Key_PageUp: Key.PAGE_UP, _Qt.Key_PageDown: Key.PAGE_DOWN,
}  # fmt: skip
_BY_WORD = {
    QKeySequence.StandardKey.MoveToPreviousWord: Key.SYLLABLE_LEFT,
    QKeySequence.StandardKey.MoveToNextWord: Key.SYLLABLE_RIGHT,
    QKeySequence.StandardKey.DeleteStartOfWord: Key.SYLLABLE_BACKSPACE,
    QKeySequence.StandardKey.DeleteEndOfWord: Key.SYLLABLE_DELETE,
}
_MODIFIER_KEYS = (_Qt.Key_Shift, _Qt.Key_Control, _Qt.Key_Alt, _Qt.Key_AltGr, _Qt.Key_Meta, _Qt.Key_CapsLock)
_LOOK_AHEAD = 64
_IDLE_MS = 2  # after a key or a step of anticipation, so that painting and waiting keys go first
FIRST_PHRASE_KEY = 6  # with `choosing_key`; the digits before it choose words


def choosing_key() -> tuple[Qt.KeyboardModifier, str]:
    """What is held to choose a suggestion by its digit, and its name.

    On a Mac, Option and a digit type a symbol. Qt's Meta is the Control key there.
    """
    return (_Modifier.MetaModifier, "Control") if sys.platform == "darwin" else (_Modifier.AltModifier, "Alt")


class Editor(CandidateView):
    """An ordinary editor until it is given a `session`."""

    changing = Signal()  # a key is about to be handled, so other work should get out of its way
    changed = Signal()  # the candidates or the session's count may have
    phrase_wanted = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._busy = False  # in the midst of handling a key
        self._shift_alone = self._system_is_composing = False
        self._takes_pinyin = False
        self._early = ""  # what was last typed on this line while there was no session
        self._seen: tuple[str, str, bool] | None = None
        self._steps: Iterator[None] = iter(())
        self._idle = QTimer(self, singleShot=True, interval=_IDLE_MS)
        self._idle.timeout.connect(self._anticipate)
        self.setAccessibleName(tr("Type here"))
        self.cursorPositionChanged.connect(self._moved)
        self.selectionChanged.connect(self._moved)
        self.textChanged.connect(self._moved)
        self.bar.chosen.connect(self.choose)
        self.bar.page_turned.connect(lambda way: self.act(lambda session: session.turn_page(way)))
        self.bar.menu_requested.connect(self._show_menu)

    def attach(self, session: "InputSession | None") -> None:
        self.commit()
        self.session, self._seen = session, None
        self._catch_up(moved=True)

    def convert_early_keys(self) -> None:
        """Keys that were typed before pinyin was ready went in as letters. Type them again, as pinyin."""
        keys, self._early, session = self._early, "", self.session
        if not (keys and session and session.chinese and session.prediction.before.endswith(keys)):
            return
        self.act(lambda _: Edit("", len(keys)))
        for key in keys:
            self.keyPressEvent(QKeyEvent(QEvent.Type.KeyPress, 0, _Modifier.NoModifier, key))

    def act(self, action: Callable[["InputSession"], Edit | None]) -> None:
        """Run an action on the input session, apply its edit, and draw the result."""
        if self.session:
            self._handle(lambda: self.session and self._apply(action(self.session)))

    def choose(self, index: int) -> None:
        self.act(lambda session: session.choose(index))
        self.setFocus()

    def commit(self) -> None:
        if self._composing:
            self.act(lambda session: session.commit_letters())

    def event(self, event: QEvent) -> bool:
        """Tab moves the focus only after Esc, so that a typist's next keys never land on a button."""
        if (
            event.type() == QEvent.Type.KeyPress
            and isinstance(event, QKeyEvent)
            and _key_of(event) is Key.TAB
        ):
            session = self.session
            if not session or session.composition or not session.prediction.dismissed:
                if session and not self.textCursor().hasSelection():
                    self.keyPressEvent(event)
                return True
        elif event.type() == QEvent.Type.FocusOut:
            self._shift_alone = False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._shift_alone = event.key() == _Qt.Key_Shift and not event.modifiers() & ~_Modifier.ShiftModifier
        session, key, number = self.session, _key_of(event), event.key() - _Qt.Key_0
        if event.key() in _MODIFIER_KEYS:
            super().keyPressEvent(event)
        elif not session:
            shorter = self._early[:-1] if key is Key.BACKSPACE else ""
            self._early = self._early + key if isinstance(key, str) else shorter
            super().keyPressEvent(event)
        elif event.modifiers() == choosing_key()[0] and event.text().isascii() and 1 <= number <= 9:
            if number < FIRST_PHRASE_KEY or session.composition:
                self.choose(number - 1)
            else:
                self.phrase_wanted.emit(number - FIRST_PHRASE_KEY)
        elif session.composition and (by_word := next(filter(event.matches, _BY_WORD), None)):
            self.act(lambda session: session.press(_BY_WORD[by_word]))
        elif session.composition and event.key() == _Qt.Key_Delete and key is None:
            self._forget(session.highlighted)
        elif key is None:
            self.commit()
            super().keyPressEvent(event)
        else:
            self._handle(
                lambda: self._apply(session.press(key)) or QPlainTextEdit.keyPressEvent(self, event), key
            )

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == _Qt.Key_Shift and self._shift_alone:
            self.act(lambda session: session.press(Key.SHIFT))
        self._shift_alone = False
        super().keyReleaseEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._shift_alone = False
        self.commit()
        super().mousePressEvent(event)

    def inputMethodQuery(self, query: Qt.InputMethodQuery, *argument: Any) -> Any:
        """A system input method must not take the keys while they are pinyin for this one."""
        if query == Qt.InputMethodQuery.ImEnabled:
            return not self._takes_pinyin
        return super().inputMethodQuery(query, *argument)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        """From a system IME, or a dead key. Its own candidates have the caret while it composes."""
        if event.commitString() or event.preeditString() or self._system_is_composing:
            self._shift_alone = False
            self.commit()
            self._system_is_composing = bool(event.preeditString())
            self._handle(lambda: QPlainTextEdit.inputMethodEvent(self, event))

    def insertFromMimeData(self, source: QMimeData) -> None:
        self.commit()
        super().insertFromMimeData(source)

    def _handle(self, work: Callable[[], object], key: Key | str | None = None) -> None:
        revision, composing = self.document().revision(), bool(self.preedit)
        self.changing.emit()
        self._busy = True
        try:
            work()
        finally:
            self._busy = False
        edited = revision != self.document().revision()
        only_moved = isinstance(key, Key) and not composing and not edited
        self._catch_up(moved=only_moved, same_text=composing and self._composing and not edited)

    def _apply(self, edit: Edit | None) -> bool:
        """As one step of undo. Returns whether there was an edit, if only an empty one."""
        if edit and edit != Edit() and self.session:
            self.show_preedit("", 0)
            before, after = self.session.prediction.before, self.session.prediction.after
            cursor = self.textCursor()
            start, end = cursor.selectionStart(), cursor.selectionEnd()
            cursor.beginEditBlock()
            cursor.setPosition(start - units(before[len(before) - edit.erase_before :]))
            cursor.setPosition(end + units(after[: edit.erase_after]), QTextCursor.MoveMode.KeepAnchor)
            cursor.insertText(edit.text)
            cursor.endEditBlock()
            self.setTextCursor(cursor)
        return edit is not None

    def _moved(self) -> None:
        if not self._busy:
            self._catch_up(moved=True, only_if_changed=True)

    def _catch_up(self, moved: bool, only_if_changed: bool = False, same_text: bool = False) -> None:
        cursor = self.textCursor()
        start, end = cursor.selectionStart(), cursor.selectionEnd()
        seen = self._seen
        if not (seen and same_text):
            seen = self._text(start - LOOK_BACK, start), self._text(end, end + _LOOK_AHEAD), start != end
        if seen == self._seen and only_if_changed:
            return
        if self.session and seen != self._seen:
            self.session.follow(seen[0], seen[1], moved)
        self._seen, self._busy = seen, True
        self.show_candidates(hidden=self._system_is_composing or (start != end and not self._composing))
        self._busy = False
        self._claim_keys(bool(self.session and self.session.chinese))
        self.changed.emit()
        self._steps = self.session.anticipate() if self.session else iter(())
        self._idle.start()

    def _anticipate(self) -> None:
        for _ in self._steps:
            self._idle.start()
            break

    def _claim_keys(self, for_pinyin: bool) -> None:
        if for_pinyin != self._takes_pinyin:
            self._takes_pinyin = for_pinyin
            self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, not for_pinyin)
            QGuiApplication.inputMethod().update(Qt.InputMethodQuery.ImQueryAll)

    @property
    def _composing(self) -> bool:
        return bool(self.session and self.session.composition)

    def _text(self, start: int, end: int) -> str:
        cursor = QTextCursor(self.document())
        cursor.setPosition(max(start, 0))
        cursor.setPosition(min(end, self.document().characterCount() - 1), QTextCursor.MoveMode.KeepAnchor)
        return cursor.selectedText().replace("\u2029", "\n").replace("\u2028", "\n")

    def _forget(self, index: int) -> None:
        self.act(lambda session: session.forget(session.page[index].text))

    def _show_menu(self, index: int, point: QPoint) -> None:
        if self.session:
            text, menu = self.session.page[index].text, QMenu(self)
            forget = menu.addAction(literal(tr("Forget “{word}”", word=text)), lambda: self._forget(index))
            forget.setEnabled(text in self.session.user_dictionary)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            menu.popup(point)


def _key_of(event: QKeyEvent) -> Key | str | None:
    """None for a shortcut. Ctrl with Alt is AltGr, which types characters."""
    held = event.modifiers() & ~_Modifier.KeypadModifier
    if event.key() in _KEYS:
        harmless = held == _Modifier.ShiftModifier and event.key() == _Qt.Key_Backspace
        return _KEYS[event.key()] if not held or harmless else None
    shortcut = (
        held & (_Modifier.ControlModifier | _Modifier.MetaModifier) and not held & _Modifier.AltModifier
    )
    return event.text() if len(event.text()) == 1 and event.text().isprintable() and not shortcut else None
