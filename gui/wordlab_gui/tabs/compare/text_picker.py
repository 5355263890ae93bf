"""Choosing the evaluation text: the corpus's validation or test set, or a file."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from wordlab.corpus.corpus import Corpus
from wordlab.corpus.loading import load_corpus
from wordlab.corpus.settings import FileSettings
from wordlab.messages import tr
from wordlab.models.base import LanguageModel
from wordlab_gui.state.state import State
from wordlab_gui.widgets import dialogs
from wordlab_gui.widgets.controls import combo_box
from wordlab_gui.widgets.layout import row

_OWN_PART, _FILE, _ASK = "own part", "file", "ask"


class TextPicker(QWidget):
    """`file` is the chosen file's text, read as the corpus was; None stands for the corpus's own part."""

    changed = Signal()

    def __init__(self, state: State, own_part: str, file: Corpus | None = None) -> None:
        super().__init__()
        self._state, self._own_part = state, own_part
        self.file = self._loaded = file
        self._reading = state.task(self, again=self.ask_for_file)
        self.box = combo_box(tr("Evaluation text"))
        self.setLayout(row(self.box))
        self.box.setMinimumContentsLength(18)
        self.box.activated.connect(self._picked)
        self._fill()

    def forget_file(self) -> None:
        self._reading.cancel()
        self._loaded = self.file = None
        self._fill()

    def ask_for_file(self) -> None:
        models = [run.language_model for run in self._state.ready_runs(LanguageModel)]
        reader = self._state.corpus or next(iter(models), None)
        if reader and (path := dialogs.ask_open_path(self, tr("Choose an evaluation text"))):
            self._reading.start(
                lambda job: load_corpus([str(path)], reader.tokeniser, FileSettings(), job), self._use
            )

    def _picked(self, index: int) -> None:
        choice = self.box.itemData(index)
        if choice == _ASK:
            self._fill()
            self.ask_for_file()
        else:
            self._use(self._loaded if choice == _FILE else None)

    def _use(self, file: Corpus | None) -> None:
        self.file, self._loaded = file, file or self._loaded
        self._fill()
        self.changed.emit()

    def _fill(self) -> None:
        self.box.clear()
        self.box.addItem(self._own_part, _OWN_PART)
        if self._loaded:
            self.box.addItem(self._loaded.name, _FILE)
        self.box.addItem(tr("Choose a file…"), _ASK)
        self.box.setCurrentIndex(self.box.findData(_FILE if self.file else _OWN_PART))
