"""The Embeddings tab: one model, one word, and six views of them."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from wordlab.messages import tr, tr_later
from wordlab.models.base import EmbeddingModel
from wordlab_gui.state.run import Run, has_vectors
from wordlab_gui.tabs.base import Empty, ModelTab
from wordlab_gui.tabs.embeddings.analogy_view import AnalogyView
from wordlab_gui.tabs.embeddings.fields import WordField
from wordlab_gui.tabs.embeddings.heat_view import HeatView
from wordlab_gui.tabs.embeddings.map_view import MapView
from wordlab_gui.tabs.embeddings.neighbours_view import NeighboursView
from wordlab_gui.tabs.embeddings.pair_view import PairView
from wordlab_gui.tabs.embeddings.score_view import ScoreView
from wordlab_gui.tabs.embeddings.view import View
from wordlab_gui.widgets.controls import Segmented
from wordlab_gui.widgets.layout import MARGIN, STRETCH, column, panel, row
from wordlab_gui.widgets.model_picker import ModelPicker, viewable_runs

_VIEWS: dict[str, tuple[str, type[View]]] = {
    "map": (tr_later("Map"), MapView),
    "neighbours": (tr_later("Neighbours"), NeighboursView),
    "analogies": (tr_later("Analogies"), AnalogyView),
    "heat": (tr_later("Heat map"), HeatView),
    "pair": (tr_later("Two models"), PairView),
    "scores": (tr_later("Scores"), ScoreView),
}


class EmbeddingsTab(ModelTab):
    def empty(self) -> Empty | None:
        if self.models():
            return None
        text = tr("This tab maps word vectors, finds a word's neighbours and draws analogies.")
        return self.needs_model(EmbeddingModel, text, "skipgram")

    def models(self) -> list[Run]:
        return viewable_runs(self.state, has_vectors)

    def unsuitable(self, run: Run) -> str:
        return "" if has_vectors(run) else tr("This model has no word vectors.")

    def build(self) -> QWidget:
        self.views: dict[str, View] = {}
        self.picker = ModelPicker(self.state, has_vectors)
        self.switch = Segmented(
            {name: tr(title) for name, (title, _) in _VIEWS.items()}, self.kept.get("view")
        )
        self.search = WordField(self.picker)
        self.search.setMaximumWidth(220)
        self.search.found.connect(self._searched)
        self.search.failed.connect(self.state.notify)
        self._pages = QStackedWidget()
        self.switch.changed.connect(self._turn_to)
        self._turn_to(self.switch.value)
        top = row(self.switch, STRETCH, self.picker, (self.search, 10))
        return panel(column(top, (self._pages, 1), spacing=MARGIN, margin=MARGIN))

    def show_view(self, name: str) -> View:
        self.switch.set_value(name)
        return self.views[name]

    def keep(self) -> None:
        for view in self.views.values():
            view.keep()

    def _turn_to(self, name: str) -> None:
        self.kept["view"] = name
        if name not in self.views:
            view = self.views[name] = _VIEWS[name][1](self.state, self.picker, self.kept)
            self._pages.addWidget(view)
            if isinstance(view, MapView):
                view.compare_requested.connect(self._compare)
        self._pages.setCurrentWidget(self.views[name])

    def _searched(self, word: str) -> None:
        self.state.select_word(word)
        self.views[self.switch.value].searched(word)

    def _compare(self, words: list[str]) -> None:
        view = self.show_view("heat")
        assert isinstance(view, HeatView)
        view.set_words(words)
