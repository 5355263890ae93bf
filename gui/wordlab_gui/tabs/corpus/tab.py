"""The Corpus tab: the open text's counts, vocabulary and tokens."""

from pathlib import PurePath

from PySide6.QtWidgets import QLabel, QStackedWidget, QWidget

from wordlab.corpus.corpus import Corpus
from wordlab.corpus.readers.sources import without_path
from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.statistics import words_seen_once
from wordlab.corpus.vocabulary import END, FIRST_WORD, UNKNOWN
from wordlab.messages import tr
from wordlab_gui.tabs.base import Empty, Tab
from wordlab_gui.tabs.corpus.ngrams_page import NgramsPage
from wordlab_gui.tabs.corpus.text_card import TextCard
from wordlab_gui.tabs.corpus.vocabulary_card import VocabularyCard
from wordlab_gui.tabs.corpus.zipf_plot import ZipfPlot
from wordlab_gui.widgets.controls import Segmented, button
from wordlab_gui.widgets.export import csv_button, picture_button
from wordlab_gui.widgets.layout import MARGIN, STRETCH, Card, column, panel, row
from wordlab_gui.widgets.settings_form import show_value
from wordlab_gui.widgets.table import Column, Table
from wordlab_gui.widgets.text import corpus_title, elided_label, label, percent, tooltip


class CorpusTab(Tab):
    _shown: Corpus | None = None

    def empty(self) -> Empty | None:
        text = tr("Open or drop files to see their tokens, their vocabulary and their commonest phrases.")
        return self.reading_text(text) or self.needs_corpus(
            text
        )  # the previous corpus would be mistaken for the new one

    def build(self) -> QWidget:
        self.words, self.text = VocabularyCard(self.state), TextCard(self.state)
        right = column((self.text, 2), (self._patterns_card(), 3), spacing=MARGIN)
        self.words.search.setText(self.kept.get("search", ""))
        self.state.word_selected.connect(self._select)
        body = row((self.words, 5), (right, 7), spacing=MARGIN)
        return panel(column(self._summary_card(), (body, 1), spacing=MARGIN, margin=MARGIN))

    def refresh(self) -> None:
        corpus = self.state.corpus
        if not corpus or corpus is self._shown:
            return
        self._shown = corpus
        self._summarise(corpus)
        self.words.show_vocabulary(corpus.vocabulary)
        self.text.show_corpus(corpus)
        self.zipf.show_vocabulary(corpus.vocabulary)
        self.ngrams.show_corpus(corpus)
        self.skipped.set_rows(
            [(PurePath(path).name, without_path(path, reason)) for path, reason in corpus.skipped]
        )
        self.views.buttons["skipped"].setText(tr("Skipped files ({count:,})", count=len(corpus.skipped)))
        self.views.buttons["skipped"].setVisible(bool(corpus.skipped))
        if corpus.skipped or self.views.value == "skipped":
            self.views.set_value("skipped" if corpus.skipped else "zipf")
        self._select(self.state.word)

    def keep(self) -> None:
        self.kept.update(search=self.words.search.text(), view=self.views.value)

    def _summary_card(self) -> Card:
        self.name, self.reading = elided_label("", "title"), elided_label("", "caption")
        self.figures: dict[str, QLabel] = {}
        tiles = []
        for key, caption, tip in (
            ("tokens", tr("Tokens"), tr("The length of the text.")),
            ("sentences", tr("Sentences"), tr("Models read each sentence from a fresh start.")),
            ("words", tr("Different words"), tr("The size of the vocabulary, punctuation included.")),
            ("once", tr("Seen once"), tr("The share of the vocabulary that occurs only once.")),
        ):
            self.figures[key] = label("", "title")
            tiles.append(panel(column(self.figures[key], label(caption, "caption"), spacing=0)))
            tiles[-1].setToolTip(tooltip(tip))
        another = button(tr("Open…"), self.state.ask_to_open, icon="folder-open-outline")
        return Card("", row((column(self.name, self.reading, spacing=0), 1), *tiles, another, spacing=22))

    def _patterns_card(self) -> Card:
        self.zipf, self.ngrams = ZipfPlot(), NgramsPage(self.state)
        self.skipped = Table([Column(tr("File")), Column(tr("Reason"), stretch=True)])
        self.reason = label("", "caption", wrap=True)
        self.skipped.row_chosen.connect(self._explain)
        self.zipf.chosen.connect(self.state.select_word)
        names = {"zipf": tr("Zipf's law"), "ngrams": tr("Commonest n-grams"), "skipped": ""}
        self.views = Segmented(names, self.kept.get("view"))
        self._pages = QStackedWidget()
        for page in (self.zipf, self.ngrams, panel(column((self.skipped, 1), self.reason))):
            self._pages.addWidget(page)
        self._savers = [
            picture_button(self.state, self.zipf, names["zipf"]),
            csv_button(self.state, self.ngrams.table.csv_rows, names["ngrams"]),
            csv_button(self.state, self.skipped.csv_rows, tr("Skipped files")),
        ]
        card = Card("", row(self.views, STRETCH, *self._savers), (self._pages, 1))
        self.views.changed.connect(self._turn_to)
        self._turn_to(self.views.value)
        return card

    def _turn_to(self, view: str) -> None:
        self._pages.setCurrentIndex(list(self.views.buttons).index(view))
        for number, saver in enumerate(self._savers):
            saver.setVisible(number == self._pages.currentIndex())

    def _summarise(self, corpus: Corpus) -> None:
        vocabulary = corpus.vocabulary
        words = len(vocabulary) - FIRST_WORD
        self.name.setText(corpus_title(corpus.name))
        self.reading.setText(_reading(corpus.tokeniser))
        for each in (self.name, self.reading):
            each.setToolTip(tooltip(each.text()))
        self.figures["tokens"].setText(f"{vocabulary.tokens + vocabulary.counts[UNKNOWN]:,}")
        self.figures["sentences"].setText(f"{vocabulary.counts[END]:,}")
        self.figures["words"].setText(f"{words:,}")
        self.figures["once"].setText(percent(words_seen_once(vocabulary) / max(words, 1)))
        self.reason.setText(tr("Choose a file to see its path and the whole reason."))

    def _select(self, word: str) -> None:
        if self._shown is None or self._shown is not self.state.corpus:
            return
        vocabulary = self._shown.vocabulary
        number = vocabulary.id(word) if word else UNKNOWN
        for view in (self.words, self.zipf):
            view.select(number if number >= FIRST_WORD else None)
        self.text.tokens.select(word)

    def _explain(self, number: int) -> None:
        if self._shown:
            self.reason.setText(self._shown.skipped[number][1])


def _reading(tokeniser: TokeniserSettings) -> str:
    """The token mode, then the options that are on."""
    mode, *options = tokeniser.declared()
    chosen = [tr(option.label) for option in options if getattr(tokeniser, option.name)]
    return " · ".join([tr("Token mode: {mode}", mode=show_value(mode, tokeniser.tokens)), *chosen])
