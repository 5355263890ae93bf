"""Sentences as products of conditional probabilities, each word coloured by its surprisal."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QLinearGradient, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from wordlab.analysis.language.perplexity import ScoredSentence, ScoredWord
from wordlab.corpus.vocabulary import END, MARKERS, START
from wordlab.messages import tr
from wordlab_gui.app import theme
from wordlab_gui.tabs.compare.figures import perplexity_text, probability_text
from wordlab_gui.widgets.text import tooltip

_MOST_SURPRISE = 16  # bits, where the colours end
_RANK_WIDTH, _TOTAL_WIDTH, _GAP, _PADDING, _ROW_GAP = 30, 128, 14, 7, 5
_WIDEST_WORD = 180
_TIP_CONTEXT = 4  # words
_CENTRE = Qt.AlignmentFlag.AlignCenter


def surprise_colour(bits: float) -> QColor:
    """Pale blue through yellow to red. It darkens as it goes, so it reads without colour vision too."""
    dark = theme.colours().dark
    stops = ("#1d3448", "#6b5a1c", "#c2413f") if dark else ("#e6f2fc", "#fde29b", "#f0776c")
    return theme.blend(bits / _MOST_SURPRISE, *stops)


class SurpriseScale(QWidget):
    """The key to `surprise_colour`."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedSize(90, 10)

    def paintEvent(self, event: QPaintEvent) -> None:
        gradient = QLinearGradient(0, 0, self.width(), 0)
        for along in (0, 0.5, 1):
            gradient.setColorAt(along, surprise_colour(along * _MOST_SURPRISE))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(gradient)
            painter.drawRoundedRect(self.rect(), 4, 4)


class ScoredChip(NamedTuple):
    area: QRectF
    sentence: ScoredSentence
    place: int

    @property
    def word(self) -> ScoredWord:
        return self.sentence.words[self.place]


class ChainView(QWidget):
    """One model's ranking: (rank, sentence) pairs, a row for each. Long sentences wrap."""

    word_clicked = Signal(str)

    def __init__(self, ranked: list[tuple[int, ScoredSentence]], colour: str, by_perplexity: bool) -> None:
        super().__init__()
        self.ranked, self._colour, self._by_perplexity = ranked, colour, by_perplexity
        self._word_font, self._figure_font = theme.font(1.1), theme.font(0.82)
        self._words, self._figures = QFontMetrics(self._word_font), QFontMetrics(self._figure_font)
        self._chip_height = self._words.height() + self._figures.height() + 3
        self._widths = [[self._chip_width(word) for word in sentence.words] for _, sentence in ranked]
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setMouseTracking(True)
        self.setAccessibleName(" ".join(f"{rank}. {sentence.text}" for rank, sentence in ranked))

    def sizeHint(self) -> QSize:
        return QSize(500, self._chip_height)

    def heightForWidth(self, width: int) -> int:
        return math.ceil(self.chips(width)[-1].area.bottom()) + 1

    def chips(self, width: int) -> list[ScoredChip]:
        chips, y = [], 1
        for (_, sentence), widths in zip(self.ranked, self._widths, strict=True):
            x = _RANK_WIDTH
            for place, chip_width in enumerate(widths):
                if place and x + chip_width > width - _TOTAL_WIDTH:
                    x, y = _RANK_WIDTH + _GAP, y + self._chip_height + 2
                chips.append(ScoredChip(QRectF(x, y, chip_width, self._chip_height), sentence, place))
                x += chip_width + _GAP
            y += self._chip_height + _ROW_GAP
        return chips

    def paintEvent(self, event: QPaintEvent) -> None:
        ranks = iter(self.ranked)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for chip in self.chips(self.width()):
                if chip.place == 0:
                    self._draw_verdict(painter, chip.area.top(), *next(ranks))
                if chip.area.adjusted(-_GAP, -1, 1, 1).intersects(event.rect()):
                    self._draw_chip(painter, chip)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        chip = self._chip_at(event.position())
        self.setToolTip(tooltip(_explanation(chip)) if chip else "")
        clickable = chip and _is_word(chip.word)
        self.setCursor(Qt.CursorShape.PointingHandCursor if clickable else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (chip := self._chip_at(event.position())) and _is_word(chip.word):
            self.word_clicked.emit(chip.word.word)

    def _chip_at(self, point: QPointF) -> ScoredChip | None:
        return next((chip for chip in self.chips(self.width()) if chip.area.contains(point)), None)

    def _chip_width(self, word: ScoredWord) -> int:
        text = min(self._words.horizontalAdvance(word.word) + 1, _WIDEST_WORD)
        return max(text, self._figures.horizontalAdvance(_figure(word)) - 4) + 2 * _PADDING

    def _draw_chip(self, painter: QPainter, chip: ScoredChip) -> None:
        colours, word, area = theme.colours(), chip.word, chip.area
        outline = QPen(QColor(colours.text), 1, Qt.PenStyle.DashLine)
        painter.setPen(Qt.PenStyle.NoPen if word.known else outline)
        painter.setBrush(surprise_colour(word.surprise))
        painter.drawRoundedRect(area, 5, 5)
        upper = QRectF(area.left(), area.top() + 2, area.width(), self._words.height())
        lower = QRectF(area.left(), upper.bottom() - 1, area.width(), self._figures.height())
        painter.setPen(QColor(colours.text))
        painter.setFont(self._word_font)
        painter.drawText(
            upper, _CENTRE, self._words.elidedText(word.word, Qt.TextElideMode.ElideRight, _WIDEST_WORD)
        )
        painter.setFont(self._figure_font)
        painter.drawText(lower, _CENTRE, _figure(word))
        if chip.place:
            painter.setPen(QColor(colours.muted))
            painter.drawText(QRectF(area.left() - _GAP, lower.top(), _GAP, lower.height()), _CENTRE, "×")

    def _draw_verdict(self, painter: QPainter, top: float, rank: int, sentence: ScoredSentence) -> None:
        colours, won = theme.colours(), rank == 1 and not sentence.measured.impossible
        badge = QRectF(0, top + self._chip_height / 2 - 11, 22, 22)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(self._colour if won else colours.subtle))
        painter.drawEllipse(badge)
        painter.setFont(theme.font(0.9, bold=True))
        painter.setPen(QColor(colours.surface if won else colours.muted))
        painter.drawText(badge, _CENTRE, str(rank))

        lines = [
            f"P = {probability_text(sentence.log10_probability)}",
            tr("perplexity {value}", value=perplexity_text(sentence.measured.perplexity)),
        ]
        deciding, other = reversed(lines) if self._by_perplexity else lines
        area = QRectF(0, top + 2, self.width(), self._chip_height - 3)
        painter.setFont(theme.font(1.0, bold=won))
        painter.setPen(QColor(colours.text))
        painter.drawText(area, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop, deciding)
        painter.setFont(self._figure_font)
        painter.setPen(QColor(colours.muted))
        painter.drawText(area, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom, other)


def _figure(word: ScoredWord) -> str:
    return probability_text(word.log_probability / math.log(10))


def _is_word(word: ScoredWord) -> bool:
    return word.known and word.word != MARKERS[END]


def _explanation(chip: ScoredChip) -> str:
    word, before = chip.word, [MARKERS[START], *(each.word for each in chip.sentence.words[: chip.place])]
    context = " ".join(["…", *before[-_TIP_CONTEXT:]] if len(before) > _TIP_CONTEXT else before)
    lines = [f"P({word.word} | {context}) = {_figure(word)}"]
    if math.isfinite(word.surprise):
        lines.append(tr("Surprisal: {bits:.1f} bits", bits=abs(word.surprise)))
    else:
        lines.append(tr("The model has never seen this here, and does not smooth its counts."))
    if word.log_spelling:
        factors = tr(
            "It does not know this word: {unknown} for any unknown word × {spelling} for this spelling.",
            unknown=probability_text((word.log_probability - word.log_spelling) / math.log(10)),
            spelling=probability_text(word.log_spelling / math.log(10)),
        )
        lines.append(factors)
    elif not word.known:
        lines.append(tr("This is the chance of any unknown word."))
    if word.word == MARKERS[END]:
        lines.append(tr("This is the chance that the sentence ends here."))
    return "\n".join(lines)
