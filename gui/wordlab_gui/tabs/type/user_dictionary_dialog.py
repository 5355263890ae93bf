"""The dialog that lists, edits, imports and exports the user dictionary."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QDialog, QLineEdit, QWidget

from wordlab.ime.pinyin.syllables import spell
from wordlab.messages import WordlabError, describe_error, tr
from wordlab.runtime.jobs import Job
from wordlab_gui.state.state import State
from wordlab_gui.widgets import dialogs
from wordlab_gui.widgets.controls import button
from wordlab_gui.widgets.layout import MARGIN, STRETCH, column, row
from wordlab_gui.widgets.table import Column, Table
from wordlab_gui.widgets.text import label

if TYPE_CHECKING:
    from wordlab.ime.rime import RimeDictionary
    from wordlab.ime.user_dictionary import UserDictionary, WordUse
    from wordlab_gui.tabs.type.editor import Editor

_MOST_LISTED = 5000
_LONGEST_OFFERED = 40  # characters of the editor's selection, as the new word
_USES_BY_HAND = 2  # a word that was added on purpose counts as a habit


class UserDictionaryDialog(QDialog):
    def __init__(
        self, state: State, editor: "Editor", user_dictionary: "UserDictionary", parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._state, self._editor, self._user_dictionary = state, editor, user_dictionary
        self.search = QLineEdit(placeholderText=tr("Find a word"), clearButtonEnabled=True)
        self.table = Table([Column(tr("Word")), Column(tr("Pinyin")), Column(tr("Uses"), "{:,}")])
        self.word = QLineEdit(placeholderText=tr("A new word"))
        if len(selected := editor.textCursor().selectedText().split()) == 1:
            self.word.setText(selected[0][:_LONGEST_OFFERED])
        self.pinyin = QLineEdit(placeholderText=tr("Its pinyin (optional)"))
        self.add_button = button(tr("Add"), self._add)
        self._looking_up = state.task(self)
        self.summary = label(role="caption", wrap=True)
        self.forget_button = button(tr("Forget"), self._forget, tip=tr("Forget the selected words."))
        self.clear_button = button(
            tr("Clear…"), self._clear, tip=tr("Remove every word from the user dictionary.")
        )
        self.import_button = button(
            tr("Import…"), self._import, tip=tr("Add the words of a Rime dictionary.")
        )
        self.export_button = button(tr("Export…"), self._export, tip=tr("Save as a Rime dictionary."))
        buttons = [self.forget_button, self.clear_button, self.import_button, self.export_button]
        close = button(tr("Close"), self.accept)
        for each in (*buttons, self.add_button, close):
            each.setAutoDefault(False)
        adding, actions = row(self.word, self.pinyin, self.add_button), row(*buttons, STRETCH, close)
        self.setLayout(column(self.search, (self.table, 1), adding, self.summary, actions, margin=MARGIN))
        self.setWindowTitle(tr("User dictionary"))
        self.resize(520, 460)
        self.search.textChanged.connect(self._fill)
        self.word.textChanged.connect(self._enable)
        for field in (self.word, self.pinyin):
            field.returnPressed.connect(self.add_button.click)
        self.table.selectionModel().selectionChanged.connect(self._enable)
        self._fill()

    def _fill(self) -> None:
        found = self._user_dictionary.find(self.search.text(), _MOST_LISTED)
        self.table.set_rows([(text, spell(reading), uses) for text, reading, uses in found])
        self.summary.setText(
            tr(
                "{shown:,} of {count:,} shown. They stay on this computer, and never alter a model.",
                shown=len(found),
                count=len(self._user_dictionary),
            )
        )
        self._enable()

    def _enable(self) -> None:
        self.add_button.setEnabled(bool(self.word.text().strip()))
        self.forget_button.setEnabled(self.table.selectionModel().hasSelection())
        for each in (self.clear_button, self.export_button):
            each.setEnabled(len(self._user_dictionary) > 0)

    def _changed(self) -> None:
        self._editor.act(lambda session: session.refresh())
        self._fill()

    def _add(self) -> None:
        text, pinyin = self.word.text().strip(), self.pinyin.text().strip()

        def look_up(job: Job) -> "WordUse":
            from wordlab.ime.rime import reading_of
            from wordlab.ime.user_dictionary import WordUse

            if (reading := reading_of(text, pinyin, job)) is None:
                raise WordlabError(
                    tr("Give one English word, or a Chinese word with one syllable for each character.")
                )
            return WordUse(text, reading, "")

        self._looking_up.start(look_up, self._added, on_error=self._failed)

    def _added(self, word: "WordUse") -> None:
        from wordlab.ime.user_dictionary import Commit

        choice = (spell(word.reading).replace(" ", ""), word.text) if word.reading else None
        self._user_dictionary.learn(Commit((word,), choice), times=_USES_BY_HAND)
        for field in (self.word, self.pinyin, self.search):
            field.clear()
        self.word.setFocus()
        self._changed()

    def _forget(self) -> None:
        self._user_dictionary.forget(
            *(self.table.rows[index.row()][0] for index in self.table.selectionModel().selectedRows())
        )
        self._changed()

    def _clear(self) -> None:
        detail = tr("This cannot be undone. Export it first to keep a copy.")
        if dialogs.confirm(self, tr("Clear the user dictionary?"), detail, tr("Clear")):
            self._user_dictionary.clear()
            self._changed()

    def _export(self) -> None:
        from wordlab.ime.rime import write_dictionary

        if path := dialogs.ask_save_path(
            self, tr("Export the user dictionary"), "wordlab", {".txt": tr("Rime dictionary")}
        ):
            self._state.write_file(path, lambda job: write_dictionary(self._user_dictionary.entries(), path))

    def _import(self) -> None:
        kinds = f"{tr('Rime dictionary')} (*.txt *.yaml *.tsv);;{tr('All files')} (*)"
        if path := dialogs.ask_open_path(self, tr("Import words"), kinds):
            self.setEnabled(False)
            self._state.transfers.add(lambda job: self._read(path, job), self._imported, self._failed)

    def _read(self, path: Path, job: Job) -> tuple["RimeDictionary", "UserDictionary"]:
        from wordlab.ime.rime import read_dictionary

        dictionary = read_dictionary(path, job)
        return dictionary, self._user_dictionary.merged(dictionary.entries)

    def _imported(self, result: tuple["RimeDictionary", "UserDictionary"]) -> None:
        (entries, skipped), merged = result
        self._user_dictionary.adopt(merged)
        self.setEnabled(True)
        self._changed()
        if skipped:
            message = tr(
                "Words imported: {count:,}. Lines not understood: {skipped:,}. The first is line {line:,}.",
                count=len(entries), skipped=len(skipped), line=skipped[0],
            )  # fmt: skip
        else:
            message = tr("Words imported: {count:,}.", count=len(entries))
        self.summary.setText(message)

    def _failed(self, error: Exception) -> None:
        self.setEnabled(True)
        self.summary.setText(describe_error(error))

    def reject(self) -> None:
        """Nothing may be typed during an import, which replaces what is in memory."""
        if self.isEnabled():
            super().reject()
