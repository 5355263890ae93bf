"""The map that is wanted, and the background work that makes it, follows training and saves it."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QTimer, Signal

from wordlab.analysis.vectors.map_file import load_map, save_map
from wordlab.analysis.vectors.word_map import WordMap, following_map, pca_map, tsne_map
from wordlab.analysis.vectors.word_space import WordSpace
from wordlab.messages import WordlabError
from wordlab.runtime.jobs import Job
from wordlab.storage.workspace.folder import Workspace
from wordlab_gui.state.retained_work import RetainedWork
from wordlab_gui.state.run import Run
from wordlab_gui.state.state import State

MOST_WORDS = 500_000  # of a t-SNE map in the window
LIVE_WORDS = 3000  # of a map that follows training
_REST, _LONGEST_REST = 9, 3.0  # after each live map: a multiple of the time that it took; seconds
_MOST_REMEMBERED = 4


class MapChoices(NamedTuple):
    run: Run
    method: str  # "tsne" or "pca"
    amount: int  # of the commonest words; 0 is all
    isolated: tuple[int, ...]  # if any, the rows of the only words to show


class Request(NamedTuple):
    choices: MapChoices
    space: WordSpace
    live: bool  # the model is in training

    @property
    def rows(self) -> np.ndarray:
        most = LIVE_WORDS if self.live else MOST_WORDS if self.choices.method == "tsne" else len(self.space)
        count = min(self.choices.amount or most, most, len(self.space))
        return np.array(self.choices.isolated[:most]) if self.choices.isolated else np.arange(count)


class MapWork(RetainedWork):
    moved = Signal()  # `map` is another
    failed = Signal(object)  # an Exception
    outdated = Signal()  # `want` should be called again

    def __init__(self, state: State) -> None:
        super().__init__(state, self.start_again)
        self.map: WordMap | None = None  # before highlighted words are added to it
        self.shown: Request | None = None  # what `map` answers
        self.isolated: tuple[int, ...] = ()
        self.words: object = None  # says which vocabulary those rows are of
        self._wanted: Request | None = None
        self._remembered: dict[Request, WordMap] = {}  # settled maps of one model, the last used last
        self._began = 0.0
        self._rest = QTimer(self, singleShot=True)
        self._rest.timeout.connect(self.outdated)
        state.runs_changed.connect(self._forget_if_gone)

    def want(self, request: Request) -> None:
        """Have `map` become this. While a model trains, most of its snapshots are passed over."""
        before = self._wanted
        follows = before is not None and before.choices == request.choices
        if request == before or (follows and request.live and (self.task.running or self._rest.isActive())):
            return
        self._wanted, self._began = request, time.monotonic()
        self._remembered = {key: kept for key, kept in self._remembered.items() if key.space is request.space}
        if request in self._remembered:
            self.task.cancel()
            self._end(self._remembered.pop(request))
        else:
            earlier = self.map if self.shown and self.shown.choices == request.choices else None
            work = self._work_for(request, earlier)
            self.task.start(work, self._end, on_partial=self._move, on_error=self._fail)

    def forget(self) -> None:
        self.task.cancel()
        self.map = self.shown = self._wanted = None
        self._remembered = {}

    def start_again(self) -> None:
        self._wanted = self.shown = None
        self.outdated.emit()

    def _work_for(self, request: Request, earlier: WordMap | None) -> Callable[[Job], WordMap]:
        (run, method, amount, isolated), space, rows = request.choices, request.space, request.rows
        if method == "pca":
            return lambda job: pca_map(space, rows, earlier, int(request.live))
        if request.live:
            return partial(following_map, space, rows, earlier=earlier)
        if amount or isolated:  # from PCA, so that it is the same each time without being saved
            return partial(tsne_map, space, rows)
        path = Workspace(self.state.folder).map_path(run.corpus_id, run.id)
        return partial(_saved_map, space, rows, earlier, path)

    def _move(self, frame: WordMap) -> None:
        self.map, self.shown = frame, self._wanted
        self.moved.emit()

    def _end(self, settled: WordMap) -> None:
        assert self._wanted
        if self._wanted.live:
            self._rest.start(int(1000 * min(_REST * (time.monotonic() - self._began), _LONGEST_REST)))
        else:
            self._remembered = dict([*self._remembered.items(), (self._wanted, settled)][-_MOST_REMEMBERED:])
        self._move(settled)

    def _fail(self, error: Exception) -> None:
        self.forget()
        self.failed.emit(error)

    def _forget_if_gone(self) -> None:
        if self._wanted and self._wanted.choices.run not in self.state.runs:
            self.forget()
            self.isolated = ()


def _saved_map(space: WordSpace, rows: np.ndarray, earlier: WordMap | None, path: Path, job: Job) -> WordMap:
    if saved := load_map(space, len(rows), path):
        return saved
    made = tsne_map(space, rows, job, earlier)
    with suppress(WordlabError):  # where the workspace cannot be written, the map is made again next time
        save_map(made, path)
    return made
