"""The scoreboard's figures, and the work of measuring them."""

import weakref
from collections.abc import Mapping

from PySide6.QtCore import Signal

from wordlab.analysis.language.scoreboard import ModelScore, Scoreboard, scoreboard_of
from wordlab.corpus.corpus import Corpus
from wordlab.corpus.dataset import Dataset
from wordlab.models.base import LanguageModel
from wordlab_gui.state.retained_work import RetainedWork
from wordlab_gui.state.state import State


class Scoring(RetainedWork):
    changed = Signal()

    def __init__(self, state: State) -> None:
        super().__init__(state, self.go_on)
        self.file: Corpus | None = None  # None for the corpus's test set
        self.model_scores: Mapping[LanguageModel, ModelScore] = {}
        self._split: Dataset | None = state.split
        self._boards: dict[Corpus | None, Scoreboard] = {}  # by `file`
        self._asked: object = None
        state.corpus_changed.connect(self._forget_old_corpus)

    @property
    def board(self) -> Scoreboard | None:
        if self.file not in self._boards:
            if self.file:
                self._boards = {key: board for key, board in self._boards.items() if key is None}
                self._boards[self.file] = Scoreboard(self.file)
            elif self._split and self._split.test:
                self._boards[None] = scoreboard_of(self._split)
        return self._boards.get(self.file)

    def measure(self) -> None:
        """Begin, unless these models on this text have been asked for already."""
        board = self.board
        models = {run.language_model: run.dataset for run in self.state.ready_runs(LanguageModel)}
        asked = board, list(map(weakref.ref, models))  # a deleted model's memory is not held on to
        if asked != self._asked:
            self._asked, self.model_scores = asked, {}
            if board:
                self.task.start(lambda job: board.fill(models, job), self._take, on_partial=self._take)
            else:
                self.task.cancel()
        self.changed.emit()

    def go_on(self) -> None:
        """Resume measuring. The scoreboard caches the figures that it already has."""
        self._asked = None
        self.measure()

    def _take(self, model_scores: Mapping[LanguageModel, ModelScore]) -> None:
        self.model_scores = model_scores
        self.changed.emit()

    def _forget_old_corpus(self) -> None:
        if self.state.split is not self._split:
            self.task.cancel()
            self._split, self.file, self._asked = self.state.split, None, None
            self._boards, self.model_scores = {}, {}
