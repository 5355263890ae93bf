"""The most frequent n-grams, with a line of the text for the chosen one."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from wordlab.corpus.concordance import Concordance, concordance
from wordlab.corpus.corpus import Corpus
from wordlab.corpus.statistics import commonest_ngrams
from wordlab.messages import tr
from wordlab_gui.state.state import State
from wordlab_gui.widgets.controls import Segmented
from wordlab_gui.widgets.layout import STRETCH, column, row
from wordlab_gui.widgets.table import Column, Table
from wordlab_gui.widgets.text import elided_label, label

Ngrams = list[tuple[tuple[int, ...], int]]


class NgramsPage(QWidget):
    """Counts only while it is shown, and only once for each choice."""

    def __init__(self, state: State) -> None:
        super().__init__()
        self.order = Segmented({order: order for order in "2345"})
        self.punctuation = QCheckBox(tr("With punctuation"))
        self.table = Table([Column(tr("n-gram")), Column(tr("Count"), "{:,}")])
        self.note = elided_label("", "caption")
        self._corpus: Corpus | None = None
        self._counted: dict[tuple[int, bool], Ngrams] = {}
        self._counting, self._quoting = state.task(self, again=self._count), state.task(self)
        self._counting.stopped.connect(lambda: self.note.setText(tr("Stopped")))
        choices = row(label(tr("Length"), "muted"), self.order, STRETCH, self.punctuation)
        self.setLayout(column(choices, (self.table, 1), self.note, spacing=4))
        self.order.changed.connect(self._count)
        self.punctuation.toggled.connect(self._count)
        self.table.setAccessibleName(tr("Commonest n-grams"))
        self.table.row_chosen.connect(self._quote)
        self.table.row_opened.connect(lambda number: state.show_concordance(self.table.rows[number][0]))

    def show_corpus(self, corpus: Corpus) -> None:
        self._corpus, self._counted = corpus, {}
        self._count()

    def showEvent(self, event: QShowEvent) -> None:
        self._count()

    def _count(self, *_: object) -> None:
        corpus, counted = self._corpus, self._counted
        order, punctuation = choice = int(self.order.value), self.punctuation.isChecked()
        self._counting.cancel()
        self._quoting.cancel()
        if not corpus or not self.isVisible():
            return

        def show(ngrams: Ngrams) -> None:
            counted[choice], forms = ngrams, corpus.vocabulary.forms
            self.table.set_rows([(" ".join(forms[word] for word in ids), count) for ids, count in ngrams])
            self.note.setText(tr("Choose one to see it in the text.") if ngrams else tr("None stands out."))

        if choice in counted:
            show(counted[choice])
        else:
            self.table.set_rows([])
            self.note.setText(tr("Counting…"))
            self._counting.start(
                lambda job: commonest_ngrams(corpus, order, job, punctuation=punctuation), show
            )

    def _quote(self, number: int) -> None:
        if corpus := self._corpus:
            ids, _ = self._counted[int(self.order.value), self.punctuation.isChecked()][number]
            words = [corpus.vocabulary.words[word] for word in ids]
            self._quoting.start(lambda job: concordance(corpus, words, limit=1, width=5), self._show_line)

    def _show_line(self, found: Concordance) -> None:
        self.note.setText(tr("As in: {line}", line="".join(found.lines[0])))
