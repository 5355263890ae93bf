"""The corpus as the models see it, a passage at a time."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSlider

from wordlab.corpus.corpus import Corpus
from wordlab.corpus.statistics import TokenPassage, passage
from wordlab.messages import tr
from wordlab_gui.app import theme
from wordlab_gui.state.state import State
from wordlab_gui.tabs.corpus.token_view import TokenView
from wordlab_gui.widgets.controls import icon_button
from wordlab_gui.widgets.layout import Card
from wordlab_gui.widgets.text import tooltip

_PASSAGE = 400  # tokens


class TextCard(Card):
    def __init__(self, state: State) -> None:
        tokens, place = TokenView(clickable=True), QSlider(Qt.Orientation.Horizontal)
        back = icon_button(
            "chevron-left", tr("Previous passage"), lambda: self._go(self._passage.start - _PASSAGE)
        )
        on = icon_button("chevron-right", tr("Next passage"), lambda: self._go(self._passage.stop))
        super().__init__(tr("Tokens, as they are read"), (tokens, 1), tools=(back, place, on))
        self.tokens, self.place, self.back, self.on = tokens, place, back, on
        self._corpus: Corpus | None = None
        self._passage = TokenPassage(0, 0, [])
        place.setFixedWidth(theme.scaled(120))
        place.setSingleStep(_PASSAGE)
        place.setAccessibleName(tr("Place in the text"))
        place.setToolTip(tooltip(place.accessibleName()))
        place.valueChanged.connect(self._show_passage)
        tokens.setAccessibleName(self.title.text())
        tokens.chosen.connect(state.select_word)

    def show_corpus(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self.place.setRange(0, len(corpus.ids) - 1)
        self.place.setPageStep(max(len(corpus.ids) // 20, _PASSAGE))
        for control in (self.back, self.place, self.on):
            control.setVisible(len(corpus.ids) > _PASSAGE)
        self.place.setValue(0)
        self._show_passage(0)

    def _go(self, position: int) -> None:
        self.place.setValue(position)

    def _show_passage(self, position: int) -> None:
        if self._corpus:
            self._passage = passage(self._corpus, position, _PASSAGE)
            self.tokens.set_sentences(self._passage.sentences)
            self.back.setEnabled(self._passage.start > 0)
            self.on.setEnabled(self._passage.stop < len(self._corpus.ids))
