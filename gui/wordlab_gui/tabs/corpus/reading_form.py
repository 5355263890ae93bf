"""The choices of how to read a text."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QPlainTextEdit, QWidget

from wordlab.corpus.preview import Preview
from wordlab.corpus.readers.decoding import ENCODINGS
from wordlab.corpus.readers.word_lists import read_word_list, word_list
from wordlab.corpus.settings import FileSettings, TokeniserSettings
from wordlab.messages import WordlabError, describe_error, tr
from wordlab_gui.widgets import dialogs
from wordlab_gui.widgets.controls import Fold, Segmented, icon_button
from wordlab_gui.widgets.layout import STRETCH, column, panel, row
from wordlab_gui.widgets.settings_form import SettingsForm
from wordlab_gui.widgets.text import label, tooltip

_DECLARED = {s.name: s for settings in (TokeniserSettings, FileSettings) for s in settings.declared()}
_WORD_LISTS = ("stop_words", "user_words")


class ReadingForm(QWidget):
    """The encoding and the column show only for files that have one."""

    changed = Signal()
    failed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        modes = _DECLARED["tokens"].choices or {}
        self.tokens = Segmented({mode: tr(name) for mode, name in modes.items()})
        self.encoding, self.column = QComboBox(), QComboBox()
        self.options = SettingsForm(TokeniserSettings(), omit=("tokens", "old_word_rules"))
        self.lists = {name: QPlainTextEdit(tabChangesFocus=True) for name in _WORD_LISTS}
        self.list_buttons = {
            name: icon_button(
                "file-import-outline", tr("Add the words of a file…"), partial(self._load, name)
            )
            for name in _WORD_LISTS
        }
        for box in (self.encoding, self.column):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.addItem(tr("Automatic"), None)
            box.currentIndexChanged.connect(self._edited)
        for encoding, name in ENCODINGS.items():
            self.encoding.addItem(tr(name), encoding)
        for field in self.lists.values():
            field.setPlaceholderText(tr("One on each line"))
            field.setFixedHeight(4 * field.fontMetrics().height())
            field.textChanged.connect(self._edited)
        self.tokens.changed.connect(self._edited)
        self.options.changed.connect(self._edited)

        self._encoding, self._column = _titled("encoding", self.encoding), _titled("column", self.column)
        lists = [_titled(name, self.lists[name], self.list_buttons[name]) for name in _WORD_LISTS]
        self.word_lists = Fold(tr("Word lists"), panel(column(*lists, spacing=4)))
        fields = _titled("tokens", self.tokens), self._encoding, self._column, self.options, self.word_lists
        self.setLayout(column(*fields, STRETCH, spacing=10))
        self.show_found(Preview())

    def tokeniser(self) -> TokeniserSettings:
        lists: dict[str, Any] = {name: word_list(field.toPlainText()) for name, field in self.lists.items()}
        return replace(self.options.settings(), tokens=self.tokens.value, **lists)

    def files(self) -> FileSettings:
        return FileSettings(encoding=self.encoding.currentData(), column=self.column.currentData())

    def forget_files(self) -> None:
        """Reset the choices that apply only to the previous files."""
        self.encoding.setCurrentIndex(0)
        self.column.setCurrentIndex(0)

    def show_found(self, preview: Preview) -> None:
        self._encoding.setVisible(preview.encoding is not None)
        self._column.setVisible(len(preview.columns) > 1)
        if self.encoding.currentIndex() == 0:
            found = None if preview.problem else tr(ENCODINGS.get(preview.encoding or "", ""))
            self.encoding.setItemText(0, _automatic(found and found.partition(" (")[0]))
        if self.column.currentIndex() == 0:
            while self.column.count() > 1:
                self.column.removeItem(1)
            for name in preview.columns:
                self.column.addItem(name, name)
            self.column.setItemText(0, _automatic(preview.column))

    def _load(self, name: str) -> None:
        if path := dialogs.ask_open_path(self, tr(_DECLARED[name].label)):
            try:
                self.lists[name].appendPlainText("\n".join(read_word_list(path)))
            except (WordlabError, OSError) as error:
                self.failed.emit(describe_error(error))

    def _edited(self, *_: object) -> None:
        self.changed.emit()


def _titled(name: str, field: QWidget, *tools: QWidget) -> QWidget:
    setting = _DECLARED[name]
    field.setAccessibleName(tr(setting.label))
    whole = panel(column(row(label(tr(setting.label), "muted"), STRETCH, *tools), field, spacing=3))
    whole.setToolTip(tooltip(tr(setting.help)))
    return whole


def _automatic(found: str | None) -> str:
    return tr("Automatic: {value}", value=found) if found else tr("Automatic")
