"""a is to b as c is to what? The offset from a to b is drawn as an arrow, and again from c."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from wordlab.analysis.vectors.neighbours import Neighbour, complete_analogy
from wordlab.analysis.vectors.projection import analogy_points
from wordlab.analysis.vectors.word_space import space_of
from wordlab.messages import tr
from wordlab.models.base import EmbeddingModel
from wordlab_gui.app import theme
from wordlab_gui.tabs.embeddings.fields import WordFields
from wordlab_gui.tabs.embeddings.view import ListedView
from wordlab_gui.widgets.figure import Figure, around, draw_dot, room_near
from wordlab_gui.widgets.layout import row
from wordlab_gui.widgets.page_geometry import ABOVE, BELOW, LEFT, RIGHT, Box, LabelSheet, Viewport
from wordlab_gui.widgets.text import label

_EXAMPLES = (("boy", "father", "girl"), ("我", "我们", "你"), ("he", "his", "she"))
_RICH_EXAMPLES = (("man", "king", "woman"), ("中国", "北京", "日本"))
_RICH = 20_000  # words; a smaller model seldom solves the king and queen example
_LISTED, _DRAWN = 12, 4


class Analogy(NamedTuple):
    given: list[Neighbour]  # a, b and c
    answers: list[Neighbour]
    points: np.ndarray  # a, b, c, b - a + c, then the answers that are drawn
    parallel: float  # the cosine between the two offsets


class AnalogyView(ListedView):
    figure: "AnalogyFigure"

    def build(self) -> None:
        self.figure = AnalogyFigure()
        self.given = WordFields(self.picker, "ABC", self.kept.get("analogy"))
        self.given.changed.connect(self.invalidate)
        a, b, c = self.given.fields
        question = row(a, label(":"), b, label("::"), c, label(":  ?"), spacing=6)
        self.lay_out(tr("Answers"), tr("analogy"), above=question)

    def refresh(self, model: EmbeddingModel) -> None:
        space, run = space_of(model), self.run
        self.given.suggest(space, _RICH_EXAMPLES + _EXAMPLES if len(space) >= _RICH else _EXAMPLES)
        if not all(self.given.words):
            self.explain(tr("Type three words. A is to B as C is to what? Try man, king, woman."))
            return
        a, b, c = self.given.words

        def work() -> Analogy:
            answers = complete_analogy(model, a, b, c, _LISTED)
            rows = [space.require(word) for word in (a, b, c)]
            given = [Neighbour(space.word(each), space.form(each), 1.0, each) for each in rows]
            return Analogy(
                given, answers, *analogy_points(space, rows, [each.row for each in answers[:_DRAWN]])
            )

        def show(result: Analogy) -> None:
            self.figure.shown, self.figure.run = result, run
            self.figure.set_message("" if result.answers else tr("This model has no other words."))
            self.list_words(result.answers)

        self.compute(work, show)

    def keep(self) -> None:
        self.kept["analogy"] = self.given.words


class AnalogyFigure(Figure):
    shown: Analogy

    def draw(self, painter: QPainter) -> None:
        colours, (given, answers, places, parallel) = theme.colours(), self.shown
        names = dict(zip("abcd", (each.form for each in (*given, answers[0])), strict=True))
        title = tr("{a} is to {b} as {c} is to {d}", **names)
        caption = tr(
            "{model}. The answer is the word nearest to {b} − {a} + {c}.", model=self.run.name, **names
        )
        top = self.draw_heading(painter, title, caption)
        foot = QRectF(8, self.height() - 2 * self.small.height - 4, self.width() - 16, self.small.height)
        note = tr(
            "In all dimensions, the cosine between the two solid arrows is {cosine:.2f}.", cosine=parallel
        )
        self.small.write(painter, foot, note, colours.muted)
        note = tr("This picture is flat, so the nearest dot need not be the nearest word.")
        self.small.write(painter, foot.translated(0, foot.height()), note, colours.muted)
        sheet = LabelSheet(self.width(), int(foot.top()))
        sheet.reserve(Box(0, 0, self.width(), top))
        page = Box(90, top + 44, self.width() - 200, foot.top() - top - 92)
        x, y = Viewport.around(places, page, largest=2000).pixels(places)
        a, b, c, aim, *found = (QPointF(*point) for point in zip(x.tolist(), y.tolist(), strict=True))
        painter.setPen(QPen(QColor(colours.border), 1.2, Qt.PenStyle.DashLine))
        painter.drawLines([QLineF(a, c), QLineF(b, aim)])
        _draw_arrow(painter, a, b, self.run.colour, Qt.PenStyle.SolidLine)
        _draw_arrow(painter, c, aim, self.run.colour, Qt.PenStyle.DashLine)
        _draw_arrow(painter, c, found[0], colours.text, Qt.PenStyle.SolidLine)
        painter.setPen(QPen(QColor(self.run.colour), 1.5))
        painter.setBrush(QColor(colours.surface))
        painter.drawEllipse(aim, 4.5, 4.5)
        for point in (a, b, c, aim, *found):
            sheet.reserve(around(point, 4))
        for number, (each, point) in enumerate(zip((*given, *answers), (a, b, c, *found), strict=False)):
            main = number < 4
            lettering, colour = (self.large, colours.text) if main else (self.plain, colours.muted)
            sides = ((ABOVE, LEFT), (ABOVE, RIGHT), (BELOW, LEFT), (RIGHT, ABOVE))[min(number, 3)]
            self.draw_label(painter, sheet, point, each.word, each.form, lettering, colour, sides)
            draw_dot(painter, point, 5 if main else 3.5, self.run.colour if number < 3 else colour)
        formula = "{b} − {a} + {c}".format(**names)
        if box := room_near(sheet, aim, self.small.size(formula), [BELOW]):
            self.small.write(painter, QRectF(*box), formula, self.run.colour)


def _draw_arrow(painter: QPainter, start: QPointF, end: QPointF, colour: str, style: Qt.PenStyle) -> None:
    """It stops short of the dot at its end."""
    length = QLineF(start, end).length()
    if length < 24:
        return
    along = (end - start) / length
    side, tip = QPointF(-along.y(), along.x()) * 5.5, end - along * 7
    painter.setPen(QPen(QColor(colour), 2, style))
    painter.drawLine(start, tip - along * 11)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawPolygon(QPolygonF([tip, tip - along * 13 + side, tip - along * 13 - side]))
