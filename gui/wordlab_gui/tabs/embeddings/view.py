"""What the tab's views share."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSpinBox, QWidget

from wordlab.analysis.vectors.neighbours import Neighbour
from wordlab.messages import WordlabError, describe_error, tr
from wordlab.models.base import EmbeddingModel
from wordlab.runtime.jobs import Job
from wordlab.runtime.threads import single_threaded_blas
from wordlab_gui.app import theme
from wordlab_gui.state.run import Run
from wordlab_gui.state.state import State
from wordlab_gui.tabs.embeddings.fields import number_box
from wordlab_gui.widgets.export import Rows, csv_button, picture_button
from wordlab_gui.widgets.figure import Figure
from wordlab_gui.widgets.layout import MARGIN, STRETCH, Card, Item, column, panel, row, scrolling
from wordlab_gui.widgets.model_picker import ModelPicker
from wordlab_gui.widgets.word_list import WordBar, WordList


class View(QWidget):
    """Override `build` and `refresh`. A visible view is refreshed when its model or word changes."""

    figure: Figure

    def __init__(self, state: State, picker: ModelPicker, kept: dict[str, Any]) -> None:
        super().__init__()
        self.state, self.picker, self.kept = state, picker, kept
        self._stale = True
        self._task = state.task(self, again=self.invalidate)
        self._task.stopped.connect(self.show_stopped)
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._bring_up_to_date)
        self._task.running_changed.connect(self._schedule)
        picker.changed.connect(self.invalidate)
        state.word_selected.connect(self.invalidate)
        state.runs_changed.connect(self.invalidate)
        self.build()
        self.figure.word_clicked.connect(self.clicked)

    def build(self) -> None:
        """Lay out the view, with its `figure`, restoring what `keep` left in `self.kept`."""
        raise NotImplementedError

    @property
    def run(self) -> Run:
        """The run whose model `refresh` was given."""
        assert self.picker.run
        return self.picker.run

    def refresh(self, model: EmbeddingModel) -> None:
        """Show this model, usually through `compute`."""
        raise NotImplementedError

    def keep(self) -> None:
        """Put the user's choices in `self.kept`."""

    def searched(self, word: str) -> None:
        """The user has just selected this word in the search box."""

    def about(self) -> dict[str, str]:
        """What a saved table answers."""
        return {tr("Model"): self.picker.run.name if self.picker.run else ""}

    def clicked(self, word: str) -> None:
        self.state.select_word(word)

    def explain(self, message: str) -> None:
        """Say why there is nothing to show."""
        self.figure.set_message(message)

    def compute(self, work: Callable[[], Any], show: Callable[[Any], None]) -> None:
        """Do brief work off the interface thread. The next refresh waits for it, so none is starved."""

        def quietly(job: Job) -> Any:
            with single_threaded_blas():  # its idle threads spin, on cores that training needs
                return work()

        self._task.start(quietly, show, on_error=self.failed)

    def failed(self, error: Exception) -> None:
        self.explain(describe_error(error))
        if not isinstance(error, WordlabError | OSError):
            self.state.report_error(error)

    def show_stopped(self) -> None:
        self.explain(tr("Stopped"))

    def invalidate(self, *_: object) -> None:
        self._stale = True
        self._schedule()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._schedule()

    def count_box(self, key: str, default: int, most: int) -> QSpinBox:
        tip = tr("How many neighbours to show.")
        box = number_box(tr("Neighbours"), tip, 3, most, self.kept.get(key, default))
        box.valueChanged.connect(self.invalidate)
        return box

    def _schedule(self) -> None:
        if self._stale:
            self._soon.start()

    def _bring_up_to_date(self) -> None:
        if self._stale and self.isVisible() and not self._task.running:
            self._stale = False
            if self.picker.chosen_model:
                self.refresh(self.picker.chosen_model)
            else:
                self.explain(tr("Waiting for the first vectors…"))


class ListedView(View):
    """A figure, with a list of words and their cosines beside it."""

    def lay_out(self, title: str, file_name: str, *tools: Item, above: Item = STRETCH) -> None:
        self.found: list[Neighbour] = []
        self.list = WordList()
        self.list.clicked.connect(self.clicked)
        saving = csv_button(self.state, self._table, file_name, self.about)
        side = Card(title, scrolling(panel(column(self.list, STRETCH))), tools=(*tools, saving))
        side.setFixedWidth(theme.scaled(230))
        picture = picture_button(self.state, self.figure, file_name)
        self.setLayout(row((Card("", row(above, picture), (self.figure, 1)), 1), side, spacing=MARGIN))

    def list_words(self, found: list[Neighbour]) -> None:
        self.found = found
        bars = (WordBar(each.word, each.similarity, f"{each.similarity:.3f}", each.form) for each in found)
        self.list.set_bars(bars, self.figure.run.colour if found else "")

    def explain(self, message: str) -> None:
        super().explain(message)
        self.list_words([])

    def _table(self) -> Rows:
        return [(tr("Word"), tr("Cosine")), *((each.form, each.similarity) for each in self.found)]
