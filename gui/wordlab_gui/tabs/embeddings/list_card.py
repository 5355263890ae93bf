"""The open word list, beside the views that use it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QMenu

from wordlab.analysis.vectors.word_space import WordSpace, space_of
from wordlab.corpus.corpus import Corpus
from wordlab.messages import tr
from wordlab.runtime.jobs import Job
from wordlab.storage.atomic import replacing
from wordlab.storage.list_files import read_list_file
from wordlab.storage.word_lists import NamedList
from wordlab_gui.app import theme
from wordlab_gui.state.state import State
from wordlab_gui.state.word_lists import word_lists
from wordlab_gui.tabs.embeddings.fields import corpus_of, on_keys, selected_rows, uses
from wordlab_gui.widgets import dialogs
from wordlab_gui.widgets.controls import combo_box, icon_button
from wordlab_gui.widgets.export import save_csv
from wordlab_gui.widgets.layout import Card, row
from wordlab_gui.widgets.model_picker import ModelPicker
from wordlab_gui.widgets.table import Column, Table
from wordlab_gui.widgets.text import elided_label, ignore_width, label


class ListCard(Card):
    def __init__(self, state: State, picker: ModelPicker) -> None:
        self.choice = combo_box(tr("Word list"), tr("No list yet"))
        self.more = icon_button("dots-horizontal", tr("New, rename, import or delete"))
        self.field = QLineEdit(placeholderText=tr("Add words, then Enter"))
        self.field.setAccessibleName(self.field.placeholderText())
        self.note, self.total = label("", "warning", wrap=True), elided_label("", "caption")
        ignore_width(self.note)
        self.note.hide()
        self.table = Table([Column(tr("Word")), Column(tr("Count"), "{:,}")])
        self.remove = icon_button("minus", tr("Remove the selected words (Delete)"), self._remove)
        self.undo = icon_button("undo", tr("Undo the last change to the list"), word_lists(state).undo)
        self.export = icon_button("export", tr("Export the list…"), self._export)
        foot = row((self.total, 1), self.remove, self.undo, self.export, spacing=0)
        super().__init__(
            "", row((self.choice, 1), self.more, spacing=2), self.field, self.note, (self.table, 1), foot
        )
        self.setFixedWidth(theme.scaled(216))
        self._state, self._picker, self._lists = state, picker, word_lists(state)
        self._shown: tuple[object, ...] = ()
        self._counting, self._explaining, self._reading = (state.task(self) for _ in range(3))
        self._add_menu()
        on_keys(self.table, self._remove, Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
        self.table.row_chosen.connect(self._select)
        self.field.returnPressed.connect(self._add)
        self.choice.textActivated.connect(self._lists.open)
        self._lists.changed.connect(self.note.hide)
        self._lists.changed.connect(self._show)
        picker.changed.connect(self._show)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._show()

    @property
    def _space(self) -> WordSpace | None:
        return space_of(self._picker.chosen_model) if self._picker.chosen_model else None

    @property
    def _corpus(self) -> Corpus | None:
        return corpus_of(self._picker.run)

    def _add_menu(self) -> None:
        menu = QMenu(self.more)
        menu.addAction(tr("New list…"), self._create)
        menu.addAction(tr("Import…"), self._import)
        menu.addSeparator()
        self._list_actions = [
            menu.addAction(tr("Rename…"), self._rename),
            menu.addAction(tr("Forget the rejected words"), self._forget_rejected),
            menu.addAction(tr("Delete…"), self._delete),
        ]
        self.more.setMenu(menu)

    def _show(self) -> None:
        if not self.isVisible():
            return
        named, space, corpus = self._lists.current, self._space, self._corpus
        if [self.choice.itemText(n) for n in range(self.choice.count())] != list(self._lists.lists):
            self.choice.clear()
            self.choice.addItems(list(self._lists.lists))
        self.choice.setCurrentIndex(list(self._lists.lists).index(named.name) if named else -1)
        words = named.words if named else ()
        for action in self._list_actions:
            action.setEnabled(named is not None)
        for each in (self.export, self.remove):
            each.setEnabled(bool(words))
        self.undo.setEnabled(self._lists.can_undo)
        self.total.setText(tr("Words: {count:,}", count=len(words)))
        if (wanted := (words, space and space.vocabulary, self._picker.run)) != self._shown:
            grown = bool(self._shown) and self._shown[0] == words[: len(self.table.rows)] != words
            self._shown = wanted
            self._counting.start(
                lambda job: _counted(space, corpus, words, tr("no vector")),
                lambda rows: self._fill(rows, grown),
            )

    def _fill(self, rows: list[tuple[str, object]], grown: bool) -> None:
        self.table.set_rows(rows)
        if grown:
            self.table.scrollToBottom()

    def _add(self) -> None:
        if not (space := self._space) or not (typed := space.split(self.field.text())):
            return
        rows = [space.find(word) for word in typed]
        words = [word if row is None else space.word(row) for word, row in zip(typed, rows, strict=True)]
        if named := self._lists.current:
            self._lists.edit(named.name, lambda named: named.accepting(words))
        else:
            self._lists.create(words[0], words)
        self.field.clear()
        if None in rows:
            self._explain(space, typed[rows.index(None)])

    def _select(self, number: int) -> None:
        word, space = self.table.rows[number][0], self._space
        self.note.hide()
        if space and (row := space.find(word)) is not None:
            self._state.select_word(space.word(row))
        elif space:
            self._explain(space, word)

    def _explain(self, space: WordSpace, word: str) -> None:
        def show(text: str) -> None:
            self.note.setText(text)
            self.note.show()

        self._explaining.start(lambda job: space.explain_missing(word), show)

    def _remove(self) -> None:
        words = [self.table.rows[number][0] for number in selected_rows(self.table)]
        if named := self._lists.current:
            self._lists.edit(named.name, lambda named: named.without(words))

    def _create(self) -> None:
        if (name := dialogs.ask_text(self, tr("New word list"), tr("Name"), "")) is not None:
            self._lists.create(name)
            self.field.setFocus()

    def _rename(self) -> None:
        if (named := self._lists.current) and (
            name := dialogs.ask_text(self, tr("Rename"), tr("Name"), named.name)
        ):
            self._lists.rename(named.name, name)

    def _forget_rejected(self) -> None:
        if named := self._lists.current:
            self._lists.edit(named.name, lambda named: NamedList(named.name, named.words))

    def _delete(self) -> None:
        if named := self._lists.current:
            question = tr("Delete the list “{name}”?", name=named.name)
            if dialogs.confirm(self, question, tr("This cannot be undone."), tr("Delete")):
                self._lists.delete(named.name)

    def _import(self) -> None:
        if path := dialogs.ask_open_path(self, tr("Import a word list")):
            self._reading.start(
                lambda job: read_list_file(path), lambda words: self._lists.create(path.stem, words)
            )

    def _export(self) -> None:
        named, space, run = self._lists.current, self._space, self._picker.run
        kinds = {".csv": tr("CSV table"), ".txt": tr("Text, one word on each line")}
        if named and (path := dialogs.ask_save_path(self, tr("Export the list"), named.name, kinds)):
            count, model = partial(_counted, space, self._corpus), run.name if run else ""
            self._state.write_file(
                path, lambda job: _write(named, count(named.words, None), model, path, job)
            )


def _counted(
    space: WordSpace | None, corpus: Corpus | None, words: Sequence[str], missing: str | None
) -> list[tuple[str, object]]:
    def count(word: str) -> object:
        return missing if not space or (row := space.find(word)) is None else uses(space, row, corpus)

    return [(word, count(word)) for word in words]


def _write(named: NamedList, counted: list[tuple[str, object]], model: str, path: Path, job: Job) -> None:
    if path.suffix.lower() == ".csv":
        rows = ((*line, named.name, model) for line in counted)
        save_csv([(tr("Word"), tr("Count"), tr("Word list"), tr("Model")), *rows], path, job)
    else:
        with replacing(path) as temporary:
            temporary.write_text("".join(f"{word}\n" for word in named.words), "utf-8")
