"""The computed map, and the t-SNE run that moves it."""

from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import Signal

from wordlab.analysis.vectors.projection import Axis
from wordlab.analysis.vectors.tsne import tsne_map
from wordlab.analysis.vectors.word_map import WordMap
from wordlab_gui.state.retained_work import RetainedWork
from wordlab_gui.state.run import Run
from wordlab_gui.state.state import State

NO_ROWS = np.empty(0, np.intp)


class MapWork(RetainedWork):
    moved = Signal()  # `map` is t-SNE's next frame
    ended = Signal()
    failed = Signal(object)  # an Exception
    outdated = Signal()  # the map must be made again

    def __init__(self, state: State) -> None:
        super().__init__(state, self.start_again)
        self.map: WordMap | None = None  # before lit words are added to it
        self.run: Run | None = None
        self.axes: tuple[Axis | None, Axis | None] = (None, None)
        self.made_from: tuple[Any, ...] = ()  # the model, then the choices
        self.isolated = NO_ROWS  # if any, the only words to show
        state.runs_changed.connect(self._forget_if_gone)

    def start_tsne(self, start: WordMap, perplexity: int) -> None:
        work = partial(tsne_map, start, perplexity)
        self.task.start(work, self._end, on_partial=self._move, on_error=self._fail)

    def start_again(self) -> None:
        self.made_from = ()
        self.outdated.emit()

    def _move(self, frame: WordMap) -> None:
        self.map = frame
        self.moved.emit()

    def _end(self, last: WordMap) -> None:
        self._move(last)
        self.ended.emit()

    def _fail(self, error: Exception) -> None:
        self.made_from = ()
        self.failed.emit(error)

    def _forget_if_gone(self) -> None:
        if self.run and self.run not in self.state.runs:
            self.task.cancel()
            self.map, self.run, self.made_from, self.isolated = None, None, (), NO_ROWS
