"""A box in which to find a word."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QListWidgetItem

from wordlab.analysis.vectors.missing_words import Hints, hints_for
from wordlab.corpus.vocabulary import FIRST_WORD, Vocabulary
from wordlab.messages import tr
from wordlab_gui.app import theme
from wordlab_gui.state.tasks import Task
from wordlab_gui.widgets.completions import Completions

_COMPLETIONS = 10


class WordSearch(QLineEdit):
    """Completes from a vocabulary, commonest words first. `vocabulary` is asked for the current one.

    Enter takes what was typed, unless the arrow keys have moved into the list. If there is no such word, the
    list offers those that may have been meant.
    """

    chosen = Signal(str)  # spelled as in `vocabulary.words`
    not_found = Signal(str)  # as typed

    def __init__(self, vocabulary: Callable[[], Vocabulary | None], placeholder: str = "") -> None:
        super().__init__(placeholderText=placeholder or tr("Find a word"), clearButtonEnabled=True)
        self._vocabulary = vocabulary
        self.completions = Completions(self)
        self.completions.itemClicked.connect(self._take)
        self._completing = Task(self, lambda error: self.close_list())
        self.setAccessibleName(self.placeholderText())
        self.addAction(theme.icon("magnify"), QLineEdit.ActionPosition.LeadingPosition)
        self.textEdited.connect(self._complete)
        self.textChanged.connect(self._unmark)
        self.returnPressed.connect(self._search)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, listing = event.key(), self.completions.isVisible()
        if listing and key in (Qt.Key.Key_Down, Qt.Key.Key_Up):
            self.completions.step(1 if key == Qt.Key.Key_Down else -1)
        elif listing and key == Qt.Key.Key_Escape:
            self.close_list()
        else:
            if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and (word := self.completions.word):
                self.setText(word)
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.close_list()
        super().focusOutEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self.close_list()

    def _complete(self, typed: str) -> None:
        self.completions.setCurrentRow(-1)
        vocabulary, starts = self._vocabulary(), (typed.strip(), typed.strip().lower())
        words = islice(vocabulary.words, FIRST_WORD, None) if vocabulary and starts[0] else ()
        matches = islice((word for word in words if word.startswith(starts)), _COMPLETIONS)
        self._completing.start(lambda job: list(matches), self._offer)  # it may read the whole vocabulary

    def _offer(self, words: list[str]) -> None:
        if self.hasFocus():
            self.completions.offer(words)

    def hints_for(self, typed: str) -> Callable[[], Hints]:
        """The search for what was meant, which runs in the background."""
        vocabulary = self._vocabulary()
        assert vocabulary
        return partial(hints_for, typed, vocabulary, None, len(vocabulary))

    def _offer_hints(self, hints: Hints) -> None:
        if self.hasFocus():
            note = " + ".join(hints.pieces) if hints.pieces else tr("Did you mean…")
            self.completions.offer(list(dict.fromkeys([*hints.pieces, *hints.alike])), note)

    def close_list(self) -> None:
        self._completing.cancel()
        self.completions.dismiss()

    def _take(self, item: QListWidgetItem) -> None:
        self.setText(item.text())
        self._search()

    def _search(self) -> None:
        vocabulary, typed = self._vocabulary(), self.text().strip()
        self.close_list()
        if vocabulary is None or not typed:
            return
        found = vocabulary.find(typed)
        self.setModified(False)
        self._mark(found is None)
        if found is None:
            find_hints = self.hints_for(typed)
            self._completing.start(lambda job: find_hints(), self._offer_hints)
            self.not_found.emit(typed)
        else:
            self.chosen.emit(vocabulary.words[found])

    def accept_typed(self) -> None:
        """What was typed is no word of the vocabulary, but it was found all the same, as a phrase may be."""
        self._unmark()
        if not self.isModified():  # or the list is for what has been typed since
            self.close_list()

    def _unmark(self) -> None:
        self._mark(False)

    def _mark(self, invalid: bool) -> None:
        if bool(self.property("invalid")) != invalid:
            self.setProperty("invalid", invalid)
            self.style().polish(self)
