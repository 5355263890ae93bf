"""Each word's count against its rank, on logarithmic axes."""

from math import ceil, log10

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent

from wordlab.corpus.statistics import Zipf, zipf
from wordlab.corpus.vocabulary import FIRST_WORD, Vocabulary
from wordlab.messages import tr
from wordlab_gui.app import theme
from wordlab_gui.widgets.plot import Plot
from wordlab_gui.widgets.text import short_number

_LONGEST_LABEL = 24  # characters


class ZipfPlot(Plot):
    """The word under the pointer is named, and a click chooses it."""

    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__(tr("Rank"), tr("Count"))
        colours, plot = theme.colours(), self.getPlotItem()
        self.law: Zipf | None = None
        self._vocabulary: Vocabulary | None = None
        self._selected: int | None = None
        plot.setLogMode(True, True)
        plot.setMouseEnabled(False, False)
        self.line = plot.plot(pen=pg.mkPen(colours.muted, style=Qt.PenStyle.DashLine))
        self.curve = plot.plot(pen=pg.mkPen(colours.accent, width=2), antialias=True)
        self.dot = plot.plot(pen=None, symbolSize=9, symbolPen=colours.surface, symbolBrush=colours.warning)
        self.name = pg.TextItem(color=colours.text, fill=theme.translucent(colours.surface, 0.85))
        self.formula = pg.TextItem(color=colours.muted, anchor=(1, 0))
        for text in (self.name, self.formula):
            text.setFont(theme.font(0.95))
            plot.addItem(text, ignoreBounds=True)

    def show_vocabulary(self, vocabulary: Vocabulary) -> None:
        law = self.law = zipf(vocabulary)
        self._vocabulary = vocabulary
        self.curve.setData(law.ranks, law.counts)
        self.line.setData(law.ranks, law.fitted(law.ranks))
        right, top = (log10(values.max(initial=10)) for values in (law.ranks, law.counts))
        self.getViewBox().setRange(xRange=(0, right), yRange=(0, top + 0.3), padding=0.04)
        for side, decades in (("bottom", right), ("left", top)):
            self.getAxis(side).setTicks([[(n, short_number(10**n)) for n in range(ceil(decades) + 1)]])
        self.formula.setText(tr("Dashed: count ∝ 1 / rank ^ {exponent:.2f}", exponent=law.exponent))
        self.formula.setPos(right, top + 0.3)
        self.select(None)

    def select(self, word: int | None) -> None:
        self._selected = word
        self._mark(word)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._mark(self._word_at(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._vocabulary and (word := self._word_at(event.position())):
            self.chosen.emit(self._vocabulary.words[word])

    def leaveEvent(self, event: QEvent) -> None:
        self._mark(self._selected)

    def _word_at(self, point: QPointF) -> int | None:
        if not self._vocabulary or len(self._vocabulary) == FIRST_WORD:
            return None
        rank = round(10 ** self.getViewBox().mapSceneToView(self.mapToScene(point.toPoint())).x())
        return min(FIRST_WORD + max(rank, 1), len(self._vocabulary)) - 1

    def _mark(self, word: int | None) -> None:
        self.name.setVisible(word is not None)
        self.dot.setVisible(word is not None)
        if word is None or not self._vocabulary:
            return
        rank, count = word - FIRST_WORD + 1, int(self._vocabulary.counts[word])
        form = self._vocabulary.forms[word][:_LONGEST_LABEL]
        self.dot.setData([rank], [count])
        self.name.setText(tr("{word}: rank {rank:,}, count {count:,}", word=form, rank=rank, count=count))
        on_the_right = log10(rank) > self.getViewBox().viewRange()[0][1] / 2
        self.name.setAnchor((1.04, 0.4) if on_the_right else (-0.04, 0.6))  # the curve falls clear of both
        self.name.setPos(log10(rank), log10(count))
