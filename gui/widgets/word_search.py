"""A box in which to find a word."""

from collections.abc import Callable
from itertools import islice

from PySide6.QtCore import QStringListModel, Signal
from PySide6.QtWidgets import QCompleter, QLineEdit, QListView, QStyledItemDelegate

from engine.corpus.vocabulary import FIRST_WORD, Vocabulary
from engine.messages import tr
from gui import theme
from gui.tasks import Task

_COMPLETIONS = 10


class WordSearch(QLineEdit):
    """Completes from a vocabulary, commonest words first. `vocabulary` is asked for the current one."""

    chosen = Signal(str)  # spelled as in `vocabulary.words`
    not_found = Signal(str)  # as typed

    def __init__(self, vocabulary: Callable[[], Vocabulary | None], placeholder: str = "") -> None:
        super().__init__(placeholderText=placeholder or tr("Find a word"), clearButtonEnabled=True)
        self._vocabulary = vocabulary
        self._completing = Task(self, lambda error: self._popup.hide())
        self._matches = QStringListModel(self)
        self._completer = QCompleter(self._matches, self)
        self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self._completer.setWidget(self)
        self._completer.setMaxVisibleItems(_COMPLETIONS)
        self._popup = QListView()
        self._popup.setObjectName("completions")
        self._popup.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self._completer.setPopup(self._popup)
        # The completer's own delegate ignores the style sheet.
        self._popup.setItemDelegate(QStyledItemDelegate(self._popup))
        self._completer.activated.connect(self._take)
        self.setAccessibleName(self.placeholderText())
        self.addAction(theme.icon("magnify"), QLineEdit.ActionPosition.LeadingPosition)
        self.textEdited.connect(self._complete)
        self.textChanged.connect(self._unmark)
        self.returnPressed.connect(self._search)

    def _complete(self, typed: str) -> None:
        vocabulary, starts = self._vocabulary(), (typed.strip(), typed.strip().lower())
        words = islice(vocabulary.words, FIRST_WORD, None) if vocabulary and starts[0] else ()
        matches = islice((word for word in words if word.startswith(starts)), _COMPLETIONS)
        self._completing.start(lambda job: list(matches), self._offer)  # it may read the whole vocabulary

    def _offer(self, words: list[str]) -> None:
        if self.hasFocus():
            self._matches.setStringList(words)
            self._completer.complete()

    def _take(self, word: str) -> None:
        self.setText(word)
        self._search()

    def _search(self) -> None:
        vocabulary, typed = self._vocabulary(), self.text().strip()
        self._completing.cancel()
        self._popup.hide()
        if vocabulary is None or not typed:
            return
        found = vocabulary.find(typed)
        self._mark(found is None)
        if found is None:
            self.not_found.emit(typed)
        else:
            self.chosen.emit(vocabulary.words[found])

    def _unmark(self) -> None:
        self._mark(False)

    def _mark(self, invalid: bool) -> None:
        if bool(self.property("invalid")) != invalid:
            self.setProperty("invalid", invalid)
            self.style().polish(self)
