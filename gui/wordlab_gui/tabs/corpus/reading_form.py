"""The choices of how to read a text."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QWidget

from wordlab.corpus.preview import Preview
from wordlab.corpus.readers.word_lists import read_word_list, word_list
from wordlab.corpus.settings import FileSettings, TokeniserSettings
from wordlab.messages import WordlabError, describe_error, tr
from wordlab_gui.state.reading import encoding_of, with_encoding
from wordlab_gui.tabs.corpus.encoding_box import automatic, encoding_box, show_encoding
from wordlab_gui.widgets import dialogs
from wordlab_gui.widgets.controls import Fold, Segmented, combo_box, icon_button
from wordlab_gui.widgets.layout import STRETCH, column, panel, row
from wordlab_gui.widgets.settings_form import SettingsForm
from wordlab_gui.widgets.text import label, tooltip

_DECLARED = {s.name: s for settings in (TokeniserSettings, FileSettings) for s in settings.declared()}
_WORD_LISTS = ("user_words", "splits", "aliases", "stop_words")
_EXAMPLES = {
    "user_words": "New York",
    "splits": "贾母 笑",
    "aliases": "黛玉 = 林黛玉",
    "stop_words": "said",
    "remove": "【.*?】",
}


class ReadingForm(QWidget):
    """The encoding and the column show only for files that have one."""

    changed = Signal()
    typed = Signal()  # in a list, which may be half written
    failed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._tokeniser, self._files = TokeniserSettings(), FileSettings()
        self._file = ""  # in the preview
        modes = _DECLARED["tokens"].choices or {}
        self.tokens = Segmented({mode: tr(name) for mode, name in modes.items()})
        self.encoding, self.column = encoding_box(), combo_box(tr("Column"))
        self.all_files = QCheckBox(tr("For all files"))
        self.column.addItem(automatic(None), None)
        self.options = SettingsForm(self._tokeniser, omit=("tokens", "old_word_rules"))
        self.old_rules = _check_box("old_word_rules")  # shown only for a corpus that has them
        self.old_rules.hide()
        self.keep_markup = _check_box("keep_markup")
        self.lists = {name: QPlainTextEdit(tabChangesFocus=True) for name in _EXAMPLES}
        self.list_buttons = {
            name: icon_button(
                "file-import-outline", tr("Add the words of a file…"), partial(self._load, name)
            )
            for name in _WORD_LISTS
        }
        for name, field in self.lists.items():
            field.setPlaceholderText(tr("One on each line, such as {example}", example=_EXAMPLES[name]))
            field.setFixedHeight(4 * field.fontMetrics().height())
            field.textChanged.connect(self.typed)
        for signal in (
            self.tokens.changed,
            self.options.changed,
            self.keep_markup.toggled,
            self.old_rules.toggled,
        ):
            signal.connect(self._edited)
        self.column.currentIndexChanged.connect(self._column_chosen)
        self.encoding.currentIndexChanged.connect(self._encoding_chosen)
        self.all_files.clicked.connect(self._encoding_chosen)

        self._encoding = _titled("encoding", self.encoding, self.all_files)
        self._column = _titled("column", self.column)
        lists = [_titled(name, self.lists[name], self.list_buttons[name]) for name in _WORD_LISTS]
        self.word_lists = Fold(tr("Word lists"), panel(column(*lists, spacing=4)))
        patterns = column(_titled("remove", self.lists["remove"]), self.keep_markup, spacing=4)
        self.cleaning = Fold(tr("Text to remove"), panel(patterns))
        fields = _titled("tokens", self.tokens), self._encoding, self._column, self.options, self.old_rules
        self.setLayout(
            column(*fields, column(self.word_lists, self.cleaning, spacing=2), STRETCH, spacing=10)
        )
        self.show_found(Preview())

    def tokeniser(self) -> TokeniserSettings:
        """Raises WordlabError if a list holds something impossible. So does `files`."""
        lists: dict[str, Any] = {name: self._items(name) for name in _WORD_LISTS}
        return replace(
            self.options.settings(),
            tokens=self.tokens.value,
            old_word_rules=self.old_rules.isChecked(),
            **lists,
        )

    def files(self) -> FileSettings:
        patterns = tuple(filter(str.strip, self.lists["remove"].toPlainText().split("\n")))
        return replace(self._files, remove=patterns, keep_markup=self.keep_markup.isChecked())

    def fill_in(self, tokeniser: TokeniserSettings, files: FileSettings) -> None:
        self.blockSignals(True)
        self.tokens.set_value(tokeniser.tokens)
        self.options.set_settings(tokeniser)
        self.keep_markup.setChecked(files.keep_markup)
        self.old_rules.setChecked(tokeniser.old_word_rules)
        self.old_rules.setVisible(tokeniser.old_word_rules)
        self.all_files.setChecked(files.encoding is not None)
        for name, field in self.lists.items():
            field.setPlainText("\n".join(getattr(files if name == "remove" else tokeniser, name)))
        self.word_lists.toggle.setChecked(any(getattr(tokeniser, name) for name in _WORD_LISTS))
        self.cleaning.toggle.setChecked(bool(files.remove or files.keep_markup))
        self._tokeniser, self._files = tokeniser, files
        self.blockSignals(False)

    def forget_files(self) -> None:
        """Reset the choices that apply only to the previous files."""
        self._files = FileSettings()
        self.all_files.setChecked(False)

    def show_found(self, preview: Preview) -> None:
        self._file = preview.file
        self._encoding.setVisible(preview.encoding is not None)
        self.all_files.setVisible(len(preview.names) > 1 or self.all_files.isChecked())
        detected = None if preview.problem else preview.encoding
        show_encoding(self.encoding, encoding_of(self._files, preview.file), detected)

        chosen = self._files.column
        self._column.setVisible(len(preview.columns) > 1 or bool(chosen and preview.file))
        self.column.blockSignals(True)
        self.column.clear()
        self.column.addItem(automatic(None if chosen else preview.column), None)
        for name in dict.fromkeys([*preview.columns, *([chosen] if chosen else [])]):
            self.column.addItem(name, name)
        self.column.setCurrentIndex(self.column.findData(chosen) if chosen else 0)
        self.column.blockSignals(False)

    def _items(self, name: str) -> tuple[str, ...]:
        """Items that were filled in stay as they are, since they have been parsed once."""
        given, text = getattr(self._tokeniser, name), self.lists[name].toPlainText()
        lines, known = text.split("\n"), set(given)
        typed = word_list("\n".join(line for line in lines if line not in known), name)
        return tuple(dict.fromkeys([*filter(known.__contains__, lines), *typed]))

    def _column_chosen(self) -> None:
        self._files = replace(self._files, column=self.column.currentData())
        self.changed.emit()

    def _encoding_chosen(self) -> None:
        encoding = self.encoding.currentData()
        if self.all_files.isChecked():
            self._files = replace(self._files, encoding=encoding, file_encodings=())
        else:
            self._files = with_encoding(replace(self._files, encoding=None), self._file, encoding)
        self.changed.emit()

    def _load(self, name: str) -> None:
        if path := dialogs.ask_open_path(self, tr(_DECLARED[name].label)):
            try:
                self.lists[name].appendPlainText("\n".join(read_word_list(path, name)))
            except (WordlabError, OSError) as error:
                self.failed.emit(describe_error(error))

    def _edited(self, *_: object) -> None:
        self.changed.emit()


def _check_box(name: str) -> QCheckBox:
    box = QCheckBox(tr(_DECLARED[name].label))
    box.setToolTip(tooltip(tr(_DECLARED[name].help)))
    return box


def _titled(name: str, field: QWidget, *tools: QWidget) -> QWidget:
    setting = _DECLARED[name]
    field.setAccessibleName(tr(setting.label))
    whole = panel(column(row(label(tr(setting.label), "muted"), STRETCH, *tools), field, spacing=3))
    whole.setToolTip(tooltip(tr(setting.help)))
    return whole
