"""Boxes for words and numbers, and the examples that fill them at first."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QSpinBox, QTableView, QWidget

from wordlab.analysis.vectors.missing_words import Hints
from wordlab.analysis.vectors.word_space import WordSpace, space_of
from wordlab.corpus.corpus import Corpus
from wordlab.corpus.vocabulary import FIRST_WORD
from wordlab.messages import describe_error
from wordlab_gui.state.run import Run
from wordlab_gui.state.tasks import Task
from wordlab_gui.widgets.model_picker import ModelPicker
from wordlab_gui.widgets.text import tooltip
from wordlab_gui.widgets.word_search import WordSearch

_EXAMPLE_WORDS = (["coffee"], ["咖啡"], ["monday"], ["中国"])


class WordField(WordSearch):
    """Finds a word that has a vector in the picker's model, in whatever case."""

    found = Signal(str)
    failed = Signal(str)  # why not
    committed = Signal()  # the text was completed, confirmed, cleared or left

    def __init__(self, picker: ModelPicker, placeholder: str = "") -> None:
        super().__init__(lambda: picker.chosen_model.vocabulary if picker.chosen_model else None, placeholder)
        self._picker, self._task = picker, Task(self, self._fail)
        self.chosen.connect(self._look_up)
        self.not_found.connect(self._look_up)
        self.found.connect(self.committed)
        self.editingFinished.connect(self.committed)
        self.textEdited.connect(self._edited)

    def _edited(self, text: str) -> None:
        if not text:
            self.committed.emit()

    def _look_up(self, typed: str) -> None:
        """In the background: the first search in another case reads the whole vocabulary."""
        if self._picker.chosen_model is None:
            return
        space, text = space_of(self._picker.chosen_model), self.text()

        def show(row: int) -> None:
            if self.text() == text:
                self.close_list()
                self.setText(space.word(row))
                self.found.emit(space.word(row))

        self._task.start(lambda job: space.require(typed), show)

    def hints_for(self, typed: str) -> Callable[[], Hints]:
        assert self._picker.chosen_model
        return partial(space_of(self._picker.chosen_model).hints, typed)

    def _fail(self, error: Exception) -> None:
        self.failed.emit(describe_error(error))


def number_box(name: str, tip: str, low: int, high: int, value: int) -> QSpinBox:
    box = QSpinBox(minimum=low, maximum=high, value=value)
    box.setKeyboardTracking(False)
    box.setGroupSeparatorShown(True)
    box.setAccessibleName(name)
    box.setToolTip(tooltip(tip))
    return box


def on_keys(widget: QWidget, action: Callable[[], object], *keys: Qt.Key) -> None:
    """Call `action` when one of these keys is pressed in the widget."""
    shortcut = QShortcut(widget)
    shortcut.setKeys([QKeySequence(key) for key in keys])
    shortcut.setContext(Qt.ShortcutContext.WidgetShortcut)
    shortcut.activated.connect(action)


def selected_rows(table: QTableView) -> list[int]:
    return sorted(index.row() for index in table.selectionModel().selectedRows())


def has_vectors_for(space: WordSpace, words: Iterable[str]) -> bool:
    """Whether it has each word, spelt just so."""
    return all(FIRST_WORD <= space.vocabulary.id(word) < FIRST_WORD + len(space) for word in words)


def first_known(space: WordSpace, examples: Iterable[Sequence[str]]) -> Sequence[str]:
    """The first example whose words all have vectors, or no words."""
    return next((words for words in examples if has_vectors_for(space, words)), ())


def word_or_example(space: WordSpace, word: str) -> str:
    """Until a word is selected, a view shows one that is likely to have informative neighbours."""
    return word or [*first_known(space, _EXAMPLE_WORDS), space.word(min(200, len(space) // 2))][0]


def corpus_of(run: Run | None) -> Corpus | None:
    return run.text.corpus if run and run.text else None


def uses(space: WordSpace, row: int, corpus: Corpus | None) -> int | None:
    """A word's count in the whole text, as the inspector gives it. A model's own is of the training set."""
    found = corpus.vocabulary.find(space.word(row)) if corpus else None
    return int(corpus.vocabulary.counts[found]) if corpus and found else space.count(row)
