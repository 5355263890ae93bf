"""The Corpus tab: the open text's counts, vocabulary and tokens, and the pages that search it."""

from PySide6.QtWidgets import QLabel, QStackedWidget, QWidget

from wordlab.corpus.corpus import Corpus
from wordlab.corpus.fields import Group
from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.statistics import words_seen_once
from wordlab.corpus.vocabulary import END, FIRST_WORD, UNKNOWN
from wordlab.messages import tr, tr_later
from wordlab.settings import show_value
from wordlab_gui.state.state import State
from wordlab_gui.tabs.base import Empty, Tab, empty_view
from wordlab_gui.tabs.corpus.collocates_page import CollocatesPage
from wordlab_gui.tabs.corpus.concordance_page import ConcordancePage
from wordlab_gui.tabs.corpus.documents_page import DocumentsPage
from wordlab_gui.tabs.corpus.files_page import FilesPage
from wordlab_gui.tabs.corpus.ngrams_page import NgramsPage
from wordlab_gui.tabs.corpus.page import CorpusPage, CorpusSearch, about_corpus
from wordlab_gui.tabs.corpus.terms_page import TermsPage
from wordlab_gui.tabs.corpus.text_card import TextCard
from wordlab_gui.tabs.corpus.vocabulary_card import VocabularyCard
from wordlab_gui.tabs.corpus.zipf_plot import ZipfPlot
from wordlab_gui.widgets.controls import Segmented, button
from wordlab_gui.widgets.export import csv_button, picture_button
from wordlab_gui.widgets.layout import MARGIN, STRETCH, Card, column, panel, row
from wordlab_gui.widgets.text import corpus_title, elided_label, label, percent, tooltip

_PAGES: dict[str, tuple[str, type[CorpusPage]]] = {
    "concordance": (tr_later("Concordance"), ConcordancePage),
    "collocates": (tr_later("Collocates"), CollocatesPage),
    "terms": (tr_later("Terms"), TermsPage),
    "documents": (tr_later("Documents"), DocumentsPage),
}


class CorpusTab(Tab):
    _shown: Corpus | None = None

    def __init__(self, state: State) -> None:
        super().__init__(state)
        state.concordance_requested.connect(self._show_concordance)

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
        self._overview = panel(column(self._summary_card(), (body, 1), spacing=MARGIN))
        self._offer = empty_view(
            Empty(
                tr("This corpus was saved without its original text"),
                tr("Read its files again to search them and to group its documents. Its models are kept."),
                tr("Read again…"),
                self.state.ask_to_read_again,
                "text-search",
            )
        )
        self.pages: dict[str, CorpusPage] = {}
        self._book = QStackedWidget()
        for page in (self._overview, self._offer):
            self._book.addWidget(page)
        titles = {"overview": tr("Overview")} | {name: tr(title) for name, (title, _) in _PAGES.items()}
        self.switch, self.search = (
            Segmented(titles, self.kept.get("page")),
            CorpusSearch(self.state, self.kept),
        )
        self.search.setMaximumWidth(460)
        self.switch.changed.connect(self._open_page)
        top = row(self.switch, STRETCH, (self.search, 100))
        return panel(column(top, (self._book, 1), spacing=MARGIN, margin=MARGIN))

    def show_page(self, name: str) -> CorpusPage:
        self.switch.set_value(name)
        return self.pages[name]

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
        self.files.show_corpus(corpus)
        skipped = len(corpus.skipped)
        title = tr("Files ({count:,} skipped)", count=skipped) if skipped else tr("Files")
        self.views.buttons["files"].setText(title)
        self.views.buttons["files"].setVisible(bool(corpus.files))
        if skipped or (self.views.value == "files" and not corpus.files):
            self.views.set_value("files" if skipped else "zipf")
        self._select(self.state.word)
        self._open_page(self.switch.value)

    def keep(self) -> None:
        self.kept.update(search=self.words.search.text(), view=self.views.value, page=self.switch.value)
        self.search.keep(self.kept)

    def _open_page(self, name: str) -> None:
        """A page is made when it is first wanted."""
        if name in _PAGES and name not in self.pages:
            self.pages[name] = _PAGES[name][1](self.state, self.search, self.kept)
            self._book.addWidget(self.pages[name])
        page = self.pages.get(name)
        lacking = page and page.needs_documents and not (self._shown and self._shown.documents)
        self._book.setCurrentWidget(self._offer if lacking else page or self._overview)
        self.search.setVisible(name in ("concordance", "collocates") and not lacking)
        if page:
            page.refresh()

    def _show_concordance(self, query: str, group: Group | None) -> None:
        if self.content:
            self.search.ask(query, group)
            self.switch.set_value("concordance")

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
        again = button(tr("Read again…"), self.state.ask_to_read_again, icon="tune")
        return Card("", row((column(self.name, self.reading, spacing=0), 1), *tiles, again, spacing=22))

    def _patterns_card(self) -> Card:
        self.zipf, self.ngrams = ZipfPlot(), NgramsPage(self.state)
        self.files = FilesPage(self.state)
        self.zipf.chosen.connect(self.state.select_word)
        names = {"zipf": tr("Zipf's law"), "ngrams": tr("Commonest n-grams"), "files": ""}
        self.views = Segmented(names, self.kept.get("view"))
        self._pages = QStackedWidget()
        for page in (self.zipf, self.ngrams, self.files):
            self._pages.addWidget(page)
        self._savers = [
            picture_button(self.state, self.zipf, names["zipf"]),
            csv_button(
                self.state, self.ngrams.table.csv_rows, names["ngrams"], lambda: about_corpus(self.state)
            ),
            csv_button(self.state, self.files.table.csv_rows, tr("Files"), lambda: about_corpus(self.state)),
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

    def _select(self, word: str) -> None:
        if self._shown is None or self._shown is not self.state.corpus:
            return
        vocabulary = self._shown.vocabulary
        number = vocabulary.id(word) if word else UNKNOWN
        for view in (self.words, self.zipf):
            view.select(number if number >= FIRST_WORD else None)
        self.text.tokens.select(word)


def _reading(tokeniser: TokeniserSettings) -> str:
    """The token mode, then the options that are on."""
    mode, *options = tokeniser.declared()
    chosen = [tr(option.label) for option in options if getattr(tokeniser, option.name)]
    return " · ".join([tr("Token mode: {mode}", mode=show_value(mode, tokeniser.tokens)), *chosen])
