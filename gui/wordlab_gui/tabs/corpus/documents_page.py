"""The documents with their fields, and the groups that the user makes of them."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from wordlab.corpus.corpus import Corpus
from wordlab.corpus.fields import Field, Group
from wordlab.messages import WordlabError, tr
from wordlab_gui.state.state import State
from wordlab_gui.tabs.corpus.page import CorpusPage, CorpusSearch, about_corpus
from wordlab_gui.widgets import dialogs
from wordlab_gui.widgets.controls import button, icon_button
from wordlab_gui.widgets.export import csv_button
from wordlab_gui.widgets.group_dialog import GroupDialog
from wordlab_gui.widgets.layout import MARGIN, STRETCH, Card, row
from wordlab_gui.widgets.lines import PassageDialog
from wordlab_gui.widgets.table import Column, Table
from wordlab_gui.widgets.text import field_title, label

_WIDEST_COLUMN = 220  # pixels


class _DocumentRows(Sequence[Any]):
    def __init__(self, corpus: Corpus, numbers: np.ndarray) -> None:
        self.documents, self.numbers, self._tokens = (
            corpus.require_documents(),
            numbers,
            corpus.document_tokens,
        )
        self.fields = {name: field for name, field in self.documents.fields.items() if name != "file"}

    def __len__(self) -> int:
        return len(self.numbers)

    def __getitem__(self, row: Any) -> Any:
        number = self.numbers[row]
        return (
            self.documents.name(number),
            int(self._tokens[number]),
            *(field[number] for field in self.fields.values()),
        )


def _is_numeric(field: Field) -> bool:
    return field.scale is not None and not field.are_dates


class DocumentsPage(CorpusPage):
    def __init__(self, state: State, search: CorpusSearch, kept: dict[str, Any]) -> None:
        super().__init__(state, search, kept)
        self.groups = Table(
            [Column(tr("Group")), Column(tr("Documents"), "{:,}"), Column(tr("Tokens"), "{:,}")]
        )
        self.groups.setAccessibleName(tr("Groups"))
        self.new = button(tr("New group…"), lambda: self._define(None), icon="plus")
        self.edit = icon_button("pencil-outline", tr("Edit group"), lambda: self._define(self.group))
        self.delete = icon_button(
            "delete-outline", tr("Delete group"), lambda: state.save_group(None, self.group)
        )
        tip = tr("Open the group as a corpus of its own, with its own vocabulary and models.")
        self.train = button(tr("Train on this group"), self._train, icon="school-outline", tip=tip)
        self.note = label("", "caption", wrap=True)
        groups = Card(
            tr("Groups"),
            (self.groups, 1),
            self.note,
            row(self.new, STRETCH, self.train),
            tools=(self.edit, self.delete),
        )
        self.table = Table([])
        self.table.setAccessibleName(tr("Documents"))
        tip = tr("A table with a column of file names. Its other columns become fields.")
        tools = (
            button(tr("Add metadata…"), self._attach, tip=tip),
            csv_button(state, self.table.csv_rows, tr("Documents"), lambda: about_corpus(state)),
        )
        self.setLayout(
            row((groups, 2), (Card(tr("Documents"), (self.table, 1), tools=tools), 3), spacing=MARGIN)
        )
        self.group: Group | None = None
        self._members: list[np.ndarray] = []  # of all the documents, then of each group
        self._problems: dict[Group | None, str] = {}
        self.groups.row_chosen.connect(self._list)
        self.groups.row_opened.connect(lambda number: self.edit.click())
        self.table.row_opened.connect(self._open)

    def wanted(self, corpus: Corpus) -> object:
        return self.state.groups, corpus.require_documents().fields

    def fill(self, corpus: Corpus) -> None:
        documents, groups = corpus.require_documents(), [None, *self.state.groups]
        self._members, self._problems = [], {}
        for group in groups:
            try:
                self._members.append(documents.members(group))
            except WordlabError as error:  # its field has gone
                self._members.append(np.empty(0, np.int64))
                self._problems[group] = str(error)
        self.groups.set_rows(
            [
                (
                    group.name if group else tr("All documents"),
                    len(numbers),
                    int(corpus.document_tokens[numbers].sum()),
                )
                for group, numbers in zip(groups, self._members, strict=True)
            ]
        )
        self.new.setEnabled(self.state.has_fields)
        self.groups.selectRow(groups.index(self.group) if self.group in groups else 0)

    def _list(self, number: int) -> None:
        if not (corpus := self.state.corpus):
            return
        group = self.group = self.state.groups[number - 1] if number else None
        rows = _DocumentRows(corpus, self._members[number])
        self.table.set_columns(
            [
                Column(tr("Document")),
                Column(tr("Tokens"), "{:,}"),
                *(
                    Column(field_title(name), "{}" * _is_numeric(field))
                    for name, field in rows.fields.items()
                ),
            ],
            stretch=not rows.fields,
        )
        self.table.set_rows(rows)
        for place in range(len(self.table.columns)):
            self.table.setColumnWidth(place, min(self.table.columnWidth(place), _WIDEST_COLUMN))
        for control in (self.edit, self.delete, self.train):
            control.setEnabled(group is not None)
        self.edit.setEnabled(group is not None and self.state.has_fields)
        if group:
            note = self._problems.get(group) or "; ".join(map(str, group.conditions))
        elif self.state.has_fields:
            note = tr("A group is the documents that meet some conditions, such as the years 1800 to 1899.")
        else:
            note = tr(
                "Groups need fields. Those come from the names of files and folders, "
                "from a table's other columns, or from a metadata table."
            )
        self.note.setText(note)

    def _define(self, edited: Group | None) -> None:
        dialog = GroupDialog(self.state, self, edited)
        dialog.saved.connect(lambda group: self.groups.selectRow(self.state.groups.index(group) + 1))
        dialog.open()

    def _train(self) -> None:
        if self.group:
            self.state.open_group(self.group)
            self.state.show_tab("train")

    def _attach(self) -> None:
        if path := dialogs.ask_open_path(
            self, tr("Add metadata"), f"{tr('Tables')} (*.csv *.tsv *.xlsx *.xls *.ods)"
        ):
            self.state.add_metadata(path)

    def _open(self, number: int) -> None:
        if isinstance(rows := self.table.rows, _DocumentRows):
            PassageDialog(self, rows.documents, int(rows.numbers[number])).show()
