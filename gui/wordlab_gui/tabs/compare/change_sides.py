"""The two sides of a comparison: choosing them, and the work of comparing them."""

from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from wordlab.analysis.change.comparison import Changes, compare
from wordlab.analysis.change.settings import ChangeSettings
from wordlab.analysis.evidence.distribution import groups_to_compare
from wordlab.corpus.corpus import Corpus
from wordlab.corpus.fields import Group
from wordlab.corpus.subcorpus import group_corpus
from wordlab.messages import WordlabError, describe_error, tr
from wordlab.runtime.jobs import Job
from wordlab.storage.workspace.folder import Workspace
from wordlab_gui.state.retained_work import RetainedWork
from wordlab_gui.state.state import State
from wordlab_gui.widgets.controls import combo_box
from wordlab_gui.widgets.group_dialog import GroupDialog
from wordlab_gui.widgets.layout import row
from wordlab_gui.widgets.text import corpus_title

SIDE_COLOURS = (0, 3)  # numbers of model colours


class Side(NamedTuple):
    """A corpus of the workspace, or a group of its documents."""

    name: str
    corpus_id: str
    group: Group | None = None


class SidePicker(QWidget):
    """Offers the open corpus's groups, the whole of it, and the other corpora."""

    changed = Signal()

    def __init__(self, state: State, place: int, side: Side | None) -> None:
        super().__init__()
        self._state, self._place, self._wanted = state, place, side
        self.sides: list[Side] = []
        self.box = combo_box((tr("First side"), tr("Second side"))[place], tr("Choose a group or a corpus"))
        self.box.setMinimumContentsLength(16)
        self.box.activated.connect(self.choose)
        self.setLayout(row(self.box))
        self.setFocusProxy(self.box)
        for signal in (state.groups_changed, state.corpora_changed, state.corpus_changed):
            signal.connect(self._fill)
        self._fill()

    @property
    def side(self) -> Side | None:
        return self.sides[self.box.currentIndex()] if self.box.currentIndex() >= 0 else None

    def choose(self, number: int) -> None:
        if number < len(self.sides):
            self._wanted = self.sides[number]
        else:
            dialog = GroupDialog(self._state, self)
            dialog.saved.connect(self._take_group)
            dialog.open()
        self._fill()

    def _take_group(self, group: Group) -> None:
        self._wanted = Side(group.name, self._state.corpus_id, group)
        self._fill()

    def _fill(self) -> None:
        state, here = self._state, self._state.corpus_id
        groups = [
            Side(group.name, here, group)
            for group in (groups_to_compare(state.corpus) if state.corpus else ())
        ]
        corpora = [Side(corpus_title(entry.name), entry.id) for entry in state.corpora]
        corpora.sort(key=lambda side: side.corpus_id != here)
        self.sides = [*groups, *corpora]
        self.box.clear()
        self.box.addItems([side.name for side in self.sides] + [tr("New group…")] * state.has_fields)
        usual = self.sides[self._place : self._place + 1] if groups or not state.has_fields else []
        chosen = next((side for side in (self._wanted, *usual) if side in self.sides), None)
        self.box.setCurrentIndex(self.sides.index(chosen) if chosen else -1)
        self.changed.emit()


class Comparing(RetainedWork):
    """The latest comparison: what was asked, and its result or why there is none."""

    changed = Signal()

    def __init__(self, state: State) -> None:
        super().__init__(state, lambda: self.start(*self.sides))
        self.settings = ChangeSettings()
        self.sides: tuple[Side, ...] = ()
        self.result: Changes | None = None
        self.problem = ""
        self.task.running_changed.connect(self.changed)
        state.corpora_changed.connect(self._forget_deleted)

    @property
    def names(self) -> tuple[str, str]:
        """Of the result's sides."""
        if self.result is None:
            return "", ""
        first, second = (side.name for side in self.sides)
        return first, tr("the rest of {name}", name=second) if self.result.shared else second

    def start(self, *sides: Side) -> None:
        self.sides, self.result, self.problem = sides, None, ""
        workspace, settings = Workspace(self.state.folder), self.settings
        in_memory = {self.state.corpus_id: self.state.corpus}

        def text_of(side: Side) -> Corpus:
            corpus = in_memory.get(side.corpus_id) or workspace.load_corpus(side.corpus_id).corpus
            return group_corpus(corpus, side.group) if side.group else corpus

        def work(job: Job) -> Changes:
            if sides[0] == sides[1]:
                raise WordlabError(tr("Both sides are the same. Choose another for one of them."))
            result = compare(text_of(sides[0]), text_of(sides[1]), settings, job)
            result.vocabulary.find("")  # builds its index, which the window's thread should not
            return result

        self.task.start(work, self._take, on_error=self._fail)

    def _take(self, result: Changes) -> None:
        self.result = result
        self.changed.emit()

    def _fail(self, error: Exception) -> None:
        self.problem = describe_error(error)
        self.changed.emit()

    def _forget_deleted(self) -> None:
        if not {side.corpus_id for side in self.sides} <= {entry.id for entry in self.state.corpora}:
            self.sides, self.result, self.problem = (), None, ""
            self.task.cancel()
            self.changed.emit()
