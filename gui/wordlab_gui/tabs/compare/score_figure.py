"""A score as a picture: accuracy by section for analogies, and cosine against judgement for word pairs."""

from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter

from wordlab.analysis.curves import round_values
from wordlab.analysis.vectors.similarity import SimilarityScore
from wordlab.messages import tr
from wordlab_gui.app import theme
from wordlab_gui.widgets.figure import Align, Figure, draw_dot
from wordlab_gui.widgets.page_geometry import LabelBox, Viewport, nearest_point
from wordlab_gui.widgets.text import percent, tooltip

if TYPE_CHECKING:
    from wordlab.analysis.vectors.analogies import AnalogyScore


class ScoreFigure(Figure):
    shown: "SimilarityScore | AnalogyScore"
    file_name: str
    _pixels = (np.empty(0), np.empty(0))  # of the word pairs

    def draw(self, painter: QPainter) -> None:
        if isinstance(self.shown, SimilarityScore):
            self._draw_pairs(painter, self.shown)
        else:
            self._draw_sections(painter, self.shown)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        text, at = "", event.position()
        if not self.message and isinstance(self.shown, SimilarityScore):
            place = nearest_point(*self._pixels, (at.x(), at.y()), 8)
            if place is not None and place < len(self.shown.scored):
                first, second, score = self.shown.scored[place]
                figures = tr(
                    "People: {score:g}. Cosine: {cosine:.3f}.", score=score, cosine=self.shown.cosines[place]
                )
                text = f"{first} · {second}\n{figures}"
        self.setToolTip(tooltip(text))

    def _draw_sections(self, painter: QPainter, score: "AnalogyScore") -> None:
        colours = theme.colours()
        caption = tr(
            "{model} on {file}. It has the words for {answered:,} of {questions:,} questions ({coverage}).",
            model=self.run.name,
            file=self.file_name,
            answered=score.answered,
            questions=score.questions,
            coverage=percent(score.coverage),
        )
        title = tr("{accuracy:.1%} of analogies right", accuracy=score.accuracy)
        top = self.draw_heading(painter, title, caption) + 8
        room = max(int((self.height() - top) / (self.small.height + 2)), 2)
        sections = score.sections if len(score.sections) <= room else score.sections[: room - 1]
        line = min((self.height() - top) / min(len(score.sections), room), 32)
        names = max(self.plain.size(section.name or score.name)[0] for section in sections) + 16
        for place, section in enumerate(sections):
            area = QRectF(8, top + place * line, self.width() - 16, line)
            track = area.adjusted(names, line * 0.2, -theme.scaled(200), -line * 0.2)
            self.plain.write(
                painter,
                area.adjusted(0, 0, names - 8 - area.width(), 0),
                section.name or score.name,
                colours.text,
            )
            painter.setPen(Qt.PenStyle.NoPen)
            for colour, share in ((colours.subtle, 1.0), (self.run.colour, section.accuracy)):
                painter.setBrush(QColor(colour))
                painter.drawRoundedRect(track.adjusted(0, 0, (share - 1) * track.width(), 0), 3, 3)
            accuracy = f"{section.accuracy:.1%}" if section.answered else "–"
            self.strong.write(
                painter, area.adjusted(0, 0, -theme.scaled(140), 0), accuracy, colours.text, Align.AlignRight
            )
            asked = tr(
                "{answered:,} of {questions:,} asked", answered=section.answered, questions=section.questions
            )
            self.small.write(painter, area, asked, colours.muted, Align.AlignRight)
        if rest := len(score.sections) - len(sections):
            area = QRectF(8, top + len(sections) * line, self.width() - 16, line)
            self.small.write(
                painter,
                area,
                tr("Sections that only the CSV has room for: {count:,}", count=rest),
                colours.muted,
            )

    def _draw_pairs(self, painter: QPainter, score: SimilarityScore) -> None:
        colours = theme.colours()
        title = tr(
            "Spearman {spearman:.3f}, Pearson {pearson:.3f}", spearman=score.spearman, pearson=score.pearson
        )
        caption = tr(
            "{model} on {file}. It has the words for {scored:,} of {pairs:,} pairs ({coverage}).",
            model=self.run.name,
            file=self.file_name,
            scored=len(score.scored),
            pairs=score.pairs,
            coverage=percent(score.coverage),
        )
        top = self.draw_heading(painter, title, caption) + 30
        frame = QRectF(52, top, self.width() - 72, self.height() - top - 44)
        points = np.stack([[pair.score for pair in score.scored], score.cosines], axis=1)
        page = LabelBox(frame.left() + 10, frame.top() + 10, frame.width() - 20, frame.height() - 20)
        viewport = Viewport.around(points, page, stretch=np.inf)
        (least, lowest), (most, highest) = points.min(axis=0), points.max(axis=0)
        for value in round_values(least, most, 11):
            x = viewport.pixels(np.array([[value, 0]]))[0][0]
            painter.fillRect(QRectF(x, frame.top(), 1, frame.height()), QColor(colours.subtle))
            self.small.write(
                painter,
                QRectF(x - 30, frame.bottom(), 60, 20),
                f"{value:g}",
                colours.muted,
                Align.AlignHCenter,
            )
        for value in round_values(lowest, highest, min(max(int(frame.height() / self.small.height), 3), 8)):
            y = viewport.pixels(np.array([[0, value]]))[1][0]
            painter.fillRect(QRectF(frame.left(), y, frame.width(), 1), QColor(colours.subtle))
            self.small.write(
                painter, QRectF(0, y - 10, 46, 20), f"{value:g}", colours.muted, Align.AlignRight
            )
        self.small.write(painter, QRectF(8, top - 24, 200, 20), tr("Cosine"), colours.muted)
        below = QRectF(frame.left(), frame.bottom() + 20, frame.width(), 20)
        self.small.write(painter, below, tr("People's score"), colours.muted, Align.AlignHCenter)
        self._pixels = viewport.pixels(points)
        for x, y in zip(*self._pixels, strict=True):
            draw_dot(painter, QPointF(x, y), 3.5, theme.translucent(self.run.colour, 0.6))
