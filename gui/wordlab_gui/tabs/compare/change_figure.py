"""The top words of a comparison: a bar for each, and its neighbours on both sides."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from wordlab.analysis.change.comparison import Changes
from wordlab.messages import tr
from wordlab_gui.app import theme
from wordlab_gui.tabs.compare.change_sides import SIDE_COLOURS
from wordlab_gui.widgets.figure import Align, Figure
from wordlab_gui.widgets.page_geometry import LabelBox

_MOST_WORDS, _NEIGHBOURS = 40, 4


class Bar(NamedTuple):
    word: str
    form: str
    length: float
    side: int | None  # whose colour it has
    strong: bool
    texts: list[list[str]]  # for each side; as many items are written as fit


class Ranking(NamedTuple):
    title: str
    caption: str
    measure: str
    names: tuple[str, str]
    bars: list[Bar]
    threshold: float | None


def change_ranking(changes: Changes, names: tuple[str, str]) -> Ranking:
    bars = []
    for row in changes.by_change[:_MOST_WORDS].tolist():
        entry = changes.entry(row)
        near = [[each.form for each in changes.neighbours(row, side, _NEIGHBOURS)] for side in (0, 1)]
        bars.append(Bar(entry.word, entry.form, entry.change or 0, None, entry.significant, near))
    caption = tr(
        "{changed:,} of {tested:,} words pass the dashed line, so chance does not explain their change "
        "(5% level, {shuffles} shuffles of the documents). The columns give each word's nearest neighbours.",
        changed=changes.changed,
        tested=len(changes.by_change),
        shuffles=changes.settings.shuffles,
    )
    title = (
        tr("Words whose use differs most") if changes.changed else tr("No word differs by more than chance")
    )
    return Ranking(title, caption, tr("Change"), names, bars, changes.verdict.threshold)


def keyness_ranking(changes: Changes, names: tuple[str, str]) -> Ranking:
    bars = []
    for entry in map(changes.entry, changes.by_keyness[:_MOST_WORDS].tolist()):
        counts = [[uses_text(*pair)] for pair in zip(entry.uses, entry.documents, strict=True)]
        bars.append(Bar(entry.word, entry.form, abs(entry.keyness), int(entry.keyness > 0), True, counts))
    caption = tr(
        "Keyness is the log-likelihood ratio. A bar has the colour of the side that uses the word more. "
        "The sides have {first:,} and {second:,} tokens.",
        first=changes.sides[0].vocabulary.tokens,
        second=changes.sides[1].vocabulary.tokens,
    )
    return Ranking(tr("Words whose frequency differs most"), caption, tr("Keyness"), names, bars, None)


def uses_text(uses: int, documents: int) -> str:
    return tr("uses: {uses:,} · documents: {documents:,}", uses=uses, documents=documents)


class RankingFigure(Figure):
    """It shows as many words as it has room for."""

    shown: Ranking

    def draw(self, painter: QPainter) -> None:
        colours, shown = theme.colours(), self.shown
        line = self.plain.height + 7
        top = self.draw_heading(painter, shown.title, shown.caption) + line
        bars = shown.bars[: max(int((self.height() - top - 4) // line), 1)]
        word_width = min(max(self.strong.size(bar.form)[0] for bar in bars) + 6, self.width() * 0.22)
        bar_width = (self.width() - word_width) * 0.22
        text_width = (self.width() - 24 - word_width - bar_width) / 2
        words = QRectF(8, top - line, word_width, line)
        lengths = QRectF(words.right(), words.top(), bar_width, line)
        texts = [
            QRectF(lengths.right() + 10 + n * text_width, words.top(), text_width - 8, line) for n in (0, 1)
        ]
        self.strong.write(painter, lengths, shown.measure, colours.muted)
        for area, name, own in zip(texts, shown.names, SIDE_COLOURS, strict=True):
            self.strong.write(painter, area, name, theme.model_colour(own))
        longest = max(bars[0].length, shown.threshold or 0, 1e-9)
        figures = [f"{bar.length:,.{int(longest < 100)}f}" for bar in bars]
        scale = (bar_width - self.small.size(figures[0])[0] - 2) / longest
        for number, (bar, figure) in enumerate(zip(bars, figures, strict=True), 1):
            down = number * line
            if number % 2:
                painter.fillRect(
                    QRectF(4, words.top() + down, self.width() - 8, line), QColor(colours.window)
                )
            self.words.append((LabelBox(4, words.top() + down, self.width() - 8, line), bar.word))
            lettering = self.strong if bar.strong else self.plain
            lettering.write(painter, words.translated(0, down), bar.form, colours.text)
            colour = colours.good if bar.strong else colours.muted
            colour = colour if bar.side is None else theme.model_colour(SIDE_COLOURS[bar.side])
            area = lengths.translated(0, down).adjusted(0, 3, 0, -3)
            filled = QRectF(area.topLeft(), area.size())
            filled.setWidth(scale * max(bar.length, 0))
            painter.fillRect(filled, theme.translucent(colour, 0.32))
            self.small.write(painter, area, figure, colours.text, Align.AlignRight)
            for area, items in zip(texts, bar.texts, strict=True):
                self.small.write(painter, area.translated(0, down), self._fitting(items, area), colours.text)
        if shown.threshold is not None:
            x = lengths.left() + scale * max(shown.threshold, 0)
            painter.setPen(QPen(QColor(colours.text), 1, Qt.PenStyle.DashLine))
            painter.drawLine(QPointF(x, top), QPointF(x, top + len(bars) * line))

    def _fitting(self, items: list[str], area: QRectF) -> str:
        texts = [", ".join(items[:count]) for count in range(max(len(items), 1), 0, -1)]
        return next((t for t in texts if self.small.metrics.horizontalAdvance(t) <= area.width()), texts[-1])
