"""The Embeddings tab: one model, one word, and the views of them."""

from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QWidget

from wordlab.messages import tr, tr_later
from wordlab.models.base import EmbeddingModel
from wordlab_gui.state.run import Run, has_vectors
from wordlab_gui.tabs.base import Empty, ModelTab
from wordlab_gui.tabs.embeddings.analogy_view import AnalogyView
from wordlab_gui.tabs.embeddings.axes_view import AxesView
from wordlab_gui.tabs.embeddings.fields import WordField
from wordlab_gui.tabs.embeddings.grow_view import GrowView
from wordlab_gui.tabs.embeddings.heat_view import HeatView
from wordlab_gui.tabs.embeddings.hits_view import HitsView
from wordlab_gui.tabs.embeddings.list_card import ListCard
from wordlab_gui.tabs.embeddings.map_view import MapView
from wordlab_gui.tabs.embeddings.neighbours_view import NeighboursView
from wordlab_gui.tabs.embeddings.pair_view import PairView
from wordlab_gui.tabs.embeddings.view import View
from wordlab_gui.widgets.controls import Segmented
from wordlab_gui.widgets.layout import MARGIN, STRETCH, column, panel, row
from wordlab_gui.widgets.model_picker import ModelPicker, viewable_runs

_VIEWS: dict[str, type[View]] = {
    "map": MapView,
    "neighbours": NeighboursView,
    "grow": GrowView,
    "axes": AxesView,
    "heat": HeatView,
    "hits": HitsView,
    "analogies": AnalogyView,
    "pair": PairView,
}
_PAGES = {
    "map": tr_later("Map"),
    "neighbours": tr_later("Neighbours"),
    "lists": tr_later("Word lists"),
    "analogies": tr_later("Analogies"),
    "pair": tr_later("Two models"),
}
_OF_LISTS = {
    "grow": tr_later("Grow"),
    "axes": tr_later("Axes"),
    "heat": tr_later("Heat map"),
    "hits": tr_later("Documents"),
}


class EmbeddingsTab(ModelTab):
    def empty(self) -> Empty | None:
        if self.models():
            return None
        text = tr("This tab maps word vectors, finds a word's neighbours and grows word lists.")
        return self.needs_model(EmbeddingModel, text, "skipgram")

    def models(self) -> list[Run]:
        return viewable_runs(self.state, has_vectors)

    def unsuitable(self, run: Run) -> str:
        return "" if has_vectors(run) else tr("This model has no word vectors.")

    def build(self) -> QWidget:
        self.views: dict[str, View] = {}
        self.picker = ModelPicker(self.state, has_vectors)
        self.switch = Segmented({name: tr(title) for name, title in _PAGES.items()}, self.kept.get("view"))
        self.list_switch = Segmented(
            {name: tr(title) for name, title in _OF_LISTS.items()}, self.kept.get("list view")
        )
        self.list_card = ListCard(self.state, self.picker)
        self.search = WordField(self.picker)
        self.search.setMaximumWidth(220)
        self.picker.setMaximumWidth(260)
        self.search.found.connect(self._searched)
        self.search.failed.connect(self.state.notify)
        self._pages = QStackedWidget()
        top = row(self.switch, STRETCH, (self.picker, 6), (self.search, 6), spacing=6)
        body = row(self.list_card, (column(self.list_switch, (self._pages, 1)), 1), spacing=MARGIN)
        content = panel(column(top, (body, 1), spacing=MARGIN, margin=MARGIN))
        self.switch.changed.connect(self._turn)
        self.list_switch.changed.connect(self._turn)
        self._turn()
        return content

    def show_view(self, name: str) -> View:
        if name in _OF_LISTS:
            self.list_switch.set_value(name)
        self.switch.set_value("lists" if name in _OF_LISTS else name)
        return self.views[name]

    def keep(self) -> None:
        for view in self.views.values():
            view.keep()

    @property
    def _name(self) -> str:
        return self.list_switch.value if self.switch.value == "lists" else self.switch.value

    def _turn(self) -> None:
        name = self._name
        self.kept.update({"view": self.switch.value, "list view": self.list_switch.value})
        for key, each in self.views.items():  # the map's width beside the list's would widen the window
            policy = QSizePolicy.Policy.Preferred if key == name else QSizePolicy.Policy.Ignored
            each.setSizePolicy(policy, policy)
        for part in (self.list_card, self.list_switch):
            part.setVisible(name in _OF_LISTS)
        if name not in self.views:
            view = self.views[name] = _VIEWS[name](self.state, self.picker, self.kept)
            self._pages.addWidget(view)
            if isinstance(view, MapView):
                view.compare_requested.connect(self._compare)
        self._pages.setCurrentWidget(self.views[name])

    def _searched(self, word: str) -> None:
        self.state.select_word(word)
        self.views[self._name].searched(word)

    def _compare(self, words: list[str]) -> None:
        view = self.show_view("heat")
        assert isinstance(view, HeatView)
        view.set_words(words)
