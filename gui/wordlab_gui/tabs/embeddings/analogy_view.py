"""Arithmetic on word vectors. For b - a + c, the offset from a to b is drawn, and again from c."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QLineEdit

from wordlab.analysis.vectors.arithmetic import Summand, as_analogy, nearest_to_sum, parse_sum, write_sum
from wordlab.analysis.vectors.neighbours import Neighbour
from wordlab.analysis.vectors.projection import analogy_points
from wordlab.analysis.vectors.word_space import WordSpace, space_of
from wordlab.messages import tr
from wordlab.models.base import EmbeddingModel
from wordlab_gui.app import theme
from wordlab_gui.tabs.embeddings.fields import first_known
from wordlab_gui.tabs.embeddings.view import ListedView
from wordlab_gui.widgets.figure import Align, Figure, around, draw_dot, room_near
from wordlab_gui.widgets.page_geometry import ABOVE, BELOW, LEFT, RIGHT, LabelBox, LabelSheet, Viewport

_EXAMPLES = (("boy", "father", "girl"), ("我", "我们", "你"), ("he", "his", "she"))
_RICH_EXAMPLES = (("man", "king", "woman"), ("中国", "北京", "日本"))
_RICH = 20_000  # words; a smaller model seldom solves the king and queen example
_LISTED, _DRAWN = 12, 4


class Answered(NamedTuple):
    space: WordSpace
    terms: list[Summand]
    answers: list[Neighbour]


class AnalogyView(ListedView):
    figure: "AnalogyFigure"

    def build(self) -> None:
        self.figure = AnalogyFigure()
        self._text: str = self.kept.get("analogy", "")  # "" shows an example
        self.field = QLineEdit(self._text, clearButtonEnabled=True)
        self.field.setAccessibleName(tr("A sum of words"))
        self.field.editingFinished.connect(self._commit)
        self.lay_out(tr("Answers"), tr("analogy"), above=(self.field, 1))

    def refresh(self, model: EmbeddingModel) -> None:
        space, run = space_of(model), self.run
        known = first_known(space, _RICH_EXAMPLES + _EXAMPLES if len(space) >= _RICH else _EXAMPLES)
        example = "{1} - {0} + {2}".format(*(known or _RICH_EXAMPLES[0]))
        self.field.setPlaceholderText(tr("Type a sum, such as {example}", example=example))
        if not (text := self._text or (example if known else "")):
            self.explain(tr("Write a sum such as king - man + woman, or three words: man king woman."))
            return

        def work() -> Answered:
            terms = parse_sum(space, text)
            found = nearest_to_sum(space, terms, _LISTED)
            return Answered(
                space, terms, [Neighbour(space.word(n), space.form(n), cosine, n) for n, cosine in found]
            )

        def show(result: Answered) -> None:
            self.figure.shown, self.figure.run = result, run
            self.figure.set_message("" if result.answers else tr("This model has no other words."))
            self.list_words(result.answers)

        self.compute(work, show)

    def keep(self) -> None:
        self.kept["analogy"] = self._text

    def about(self) -> dict[str, str]:
        return {
            tr("Query"): "" if self.figure.message else write_sum(*self.figure.shown[:2]),
            **super().about(),
        }

    def _commit(self) -> None:
        self._text = self.field.text().strip()
        self.invalidate()


class AnalogyFigure(Figure):
    shown: Answered

    def draw(self, painter: QPainter) -> None:
        if rows := as_analogy(self.shown.terms):
            self._draw_parallelogram(painter, rows)
        else:
            self._draw_cosines(painter)

    def _draw_cosines(self, painter: QPainter) -> None:
        """Each answer against each term, which shows whether one term decides the answer."""
        colours, (space, terms, answers) = theme.colours(), self.shown
        caption = tr(
            "{model}. Each answer's cosine with the sum, and with each word in it.", model=self.run.name
        )
        top = self.draw_heading(painter, f"{write_sum(space, terms)} ≈ {answers[0].form}", caption)
        left = max(self.plain.size(each.form)[0] for each in answers) + 16
        terms = terms[: max(1, int((self.width() - left) / 56) - 1)]
        cosines = (
            space.directions([each.row for each in answers])
            @ space.directions([term.row for term in terms]).T
        )
        wide, high = (
            min((self.width() - left - 8) / (len(terms) + 1), 110),
            min((self.height() - top) / (len(answers) + 1), 34),
        )
        for place, name in enumerate([tr("Sum"), *(space.form(term.row) for term in terms)]):
            self.strong.write(
                painter, QRectF(left + place * wide, top, wide, high), name, colours.text, Align.AlignHCenter
            )
        for number, (each, line) in enumerate(zip(answers, cosines.tolist(), strict=True), 1):
            box = LabelBox(8, top + number * high, left - 8, high)
            self.plain.write(painter, QRectF(*box), each.form, colours.text)
            self.words.append((box, each.word))
            for place, cosine in enumerate([each.similarity, *line]):
                cell = QRectF(left + place * wide, box.top, wide - 2, high - 2)
                tint = colours.muted if place else self.run.colour
                painter.fillRect(cell, theme.blend(0.6 * abs(cosine), colours.surface, tint))
                self.small.write(painter, cell, f"{cosine:.2f}", colours.text, Align.AlignHCenter)

    def _draw_parallelogram(self, painter: QPainter, rows: list[int]) -> None:
        colours, (space, _, answers) = theme.colours(), self.shown
        given = [Neighbour(space.word(row), space.form(row), 1.0, row) for row in rows]
        places, parallel = analogy_points(space, rows, [each.row for each in answers[:_DRAWN]])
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
        sheet.reserve(LabelBox(0, 0, self.width(), top))
        page = LabelBox(90, top + 44, self.width() - 200, foot.top() - top - 92)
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
