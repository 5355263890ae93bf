"""What the views of the open word list share."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QStackedWidget

from wordlab.messages import tr
from wordlab.storage.word_lists import NamedList
from wordlab_gui.state.state import State
from wordlab_gui.state.word_lists import word_lists
from wordlab_gui.tabs.embeddings.view import View
from wordlab_gui.widgets.figure import Figure
from wordlab_gui.widgets.model_picker import ModelPicker
from wordlab_gui.widgets.table import Table


class ListView(View):
    """It is also refreshed when the list changes."""

    def __init__(self, state: State, picker: ModelPicker, kept: dict[str, Any]) -> None:
        self.lists = word_lists(state)
        super().__init__(state, picker, kept)
        self.lists.changed.connect(self.invalidate)

    @property
    def named(self) -> NamedList:
        """The open list, or an empty one."""
        return self.lists.current or NamedList("")

    def about(self) -> dict[str, str]:
        return {tr("Word list"): self.named.name, **super().about()}


class ListTableView(ListView):
    """A table. Its figure only shows messages."""

    def stack(self, table: Table) -> QStackedWidget:
        self.figure, self.table, self._stack = Figure(), table, QStackedWidget()
        self._asked: tuple[object, ...] = ()
        self._stack.addWidget(self.figure)
        self._stack.addWidget(table)
        return self._stack

    def is_new(self, *question: object) -> bool:
        """False if the table answers this already. Filling it again would lose the user's place."""
        before, self._asked = self._asked, question
        return question != before

    def show_rows(self, rows: Sequence[Sequence[Any]]) -> None:
        self.table.set_rows(rows)
        self._stack.setCurrentWidget(self.table)

    def explain(self, message: str) -> None:
        super().explain(message)
        self._asked = ()
        self.table.set_rows([])
        self._stack.setCurrentWidget(self.figure)
