"""What the Corpus tab's pages about the text share."""

from typing import Any

import numpy as np
from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from wordlab.analysis.evidence.word_query import query_for
from wordlab.corpus.corpus import Corpus
from wordlab.corpus.fields import Group
from wordlab.messages import tr
from wordlab_gui.app import theme
from wordlab_gui.state.state import State
from wordlab_gui.widgets.group_picker import GroupPicker
from wordlab_gui.widgets.layout import row
from wordlab_gui.widgets.text import corpus_title, tooltip

_TYPING_PAUSE_MS = 250


class CorpusSearch(QWidget):
    """What the concordance and the collocates are about. It follows the selected word."""

    changed = Signal()

    def __init__(self, state: State, kept: dict[str, Any]) -> None:
        super().__init__()
        self._state = state
        self.word = ""  # the selected word, until the user types something else
        self.box = QLineEdit(placeholderText=tr("Word or phrase"), clearButtonEnabled=True)
        self.box.setAccessibleName(self.box.placeholderText())
        self.box.setToolTip(tooltip(tr("A word or a phrase. * is any letters, ? is one, and | means or.")))
        self.box.addAction(theme.icon("magnify"), QLineEdit.ActionPosition.LeadingPosition)
        self.groups = GroupPicker(state)
        self.setLayout(row((self.box, 1), self.groups))
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self.changed)
        self.box.textEdited.connect(self._typed)
        self.box.returnPressed.connect(self.changed)
        self.groups.changed.connect(self.changed)
        state.word_selected.connect(self._follow)
        self._follow(state.word)
        if kept.get("corpus") == state.corpus_id:
            self.ask(kept["query"], kept["group"])

    @property
    def query(self) -> str:
        return self.box.text().strip()

    def ask(self, query: str, group: Group | None) -> None:
        self.word = self.word if query == self.query else ""
        self.box.setText(query)
        self.groups.set_group(group)
        self.changed.emit()

    def keep(self, kept: dict[str, Any]) -> None:
        kept.update(corpus=self._state.corpus_id, query=self.query, group=self.groups.group)

    def about(self) -> dict[str, str]:
        """For a saved table."""
        group = self.groups.group
        return {tr("Query"): self.query, **about_corpus(self._state)} | (
            {tr("Group"): group.name} if group else {}
        )

    def _typed(self) -> None:
        self.word = ""
        self._pause.start()

    def _follow(self, word: str) -> None:
        if word and self._state.corpus:
            self.word = word
            self.box.setText(query_for(word, self._state.corpus))
            self.changed.emit()


class CorpusPage(QWidget):
    """Works only while it is shown, and only when what it is asked for has changed."""

    needs_documents = True

    def __init__(self, state: State, search: CorpusSearch, kept: dict[str, Any]) -> None:
        super().__init__()
        self.state, self.search, self.kept = state, search, kept
        self._shown: object = None
        for signal in (search.changed, state.groups_changed):
            signal.connect(self.refresh)

    def wanted(self, corpus: Corpus) -> object:
        """All that `fill` depends on, besides the corpus."""
        return None

    def fill(self, corpus: Corpus) -> None:
        raise NotImplementedError

    def refresh(self, *_: object) -> None:
        corpus = self.state.corpus
        usable = corpus and self.isVisible() and (corpus.documents or not self.needs_documents)
        if corpus and usable and (wanted := (corpus, self.wanted(corpus))) != self._shown:
            self._shown = wanted
            self.fill(corpus)

    def fill_again(self) -> None:
        self._shown = None
        self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()


def about_corpus(state: State) -> dict[str, str]:
    """For a saved table."""
    return {tr("Corpus"): corpus_title(state.corpus.name)} if state.corpus else {}


def members(corpus: Corpus, group: Group | None) -> np.ndarray | None:
    return corpus.require_documents().members(group) if group else None
