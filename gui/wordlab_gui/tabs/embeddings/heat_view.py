"""The cosine between each two words of a list."""

from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QMouseEvent, QPainter
from PySide6.QtWidgets import QCheckBox, QLineEdit

from wordlab.analysis.vectors.clustering import similar_together
from wordlab.analysis.vectors.neighbours import neighbours
from wordlab.analysis.vectors.similarity import similarity_matrix
from wordlab.analysis.vectors.word_space import space_of
from wordlab.messages import tr
from wordlab.models.base import EmbeddingModel
from wordlab_gui.app import theme
from wordlab_gui.tabs.embeddings.fields import word_or_example
from wordlab_gui.tabs.embeddings.list_view import ListView
from wordlab_gui.widgets.controls import icon_button
from wordlab_gui.widgets.export import Rows, csv_button, picture_button
from wordlab_gui.widgets.figure import Align, Figure, Lettering
from wordlab_gui.widgets.layout import Card, column, row
from wordlab_gui.widgets.page_geometry import LabelBox
from wordlab_gui.widgets.text import elided_label, tooltip

MOST_WORDS = 40
_EXAMPLE = (
    "monday friday sunday tea coffee milk cat dog horse red green blue "
    "今天 明天 昨天 茶 咖啡 牛奶 猫 狗 马 父亲 母亲 哥哥"
)


class Similarities(NamedTuple):
    words: list[str]
    forms: list[str]
    cosines: np.ndarray


class HeatView(ListView):
    figure: "HeatFigure"

    def build(self) -> None:
        self.figure = HeatFigure()
        self._text: str = self.kept.get("heat", "")  # "" shows the open list, or else an example
        self.field = QLineEdit(
            self._text, placeholderText=tr("The list's words, or type others"), clearButtonEnabled=True
        )
        self.field.setAccessibleName(self.field.placeholderText())
        self.field.textEdited.connect(self._edited)
        self.grouped = QCheckBox(tr("Group alike words"))
        self.grouped.setChecked(self.kept.get("grouped", True))
        self.grouped.setToolTip(tooltip(tr("Reorder the words so that those that are alike come together.")))
        self.grouped.toggled.connect(self.invalidate)
        tip = tr("Compare the selected word and its neighbours.")
        self.use_neighbours = icon_button("flare", tip, self._use_neighbours)
        self.note = elided_label(role="warning")
        name = tr("similarities")
        saving = (
            csv_button(self.state, self._table, name, self.about),
            picture_button(self.state, self.figure, name),
        )
        top = row((self.field, 1), self.use_neighbours, self.grouped, spacing=6)
        self.setLayout(column(Card("", top, (self.figure, 1), row((self.note, 1), *saving, spacing=2))))

    def set_words(self, words: list[str]) -> None:
        self.field.setText(" ".join(words[: 10 * MOST_WORDS]))
        self.field.setCursorPosition(0)
        self._edited(self.field.text())

    def refresh(self, model: EmbeddingModel) -> None:
        text, grouped, run, selected = self._text, self.grouped.isChecked(), self.run, self.state.word
        listed = self.named.words

        def work() -> tuple[Similarities, str]:
            space = space_of(model)
            rows, missing = space.rows_of(space.split(text) if text else listed or _EXAMPLE.split())
            if not (text or listed):
                rows, missing = rows[:12] if len(rows) > 5 else _neighbourhood(model, selected), []
            note = (
                tr("Only the first {count} words are shown.", count=MOST_WORDS)
                if len(rows) > MOST_WORDS
                else ""
            )
            if missing:
                note = tr("No vector for: {words}", words=", ".join(missing))
            rows = rows[:MOST_WORDS]
            if grouped:
                rows = [rows[place] for place in similar_together(space.directions(rows))]
            words, forms = list(map(space.word, rows)), list(map(space.form, rows))
            return Similarities(words, forms, similarity_matrix(model, rows)), note

        def show(result: tuple[Similarities, str]) -> None:
            self.figure.shown, self.figure.run = result[0], run
            self.figure.set_message("" if len(result[0].words) > 1 else tr("Type two or more words."))
            self.note.setText(result[1])

        self.compute(work, show)

    def keep(self) -> None:
        self.kept.update(heat=self._text, grouped=self.grouped.isChecked())

    def about(self) -> dict[str, str]:
        facts = {tr("Measure"): tr("Cosine"), **super().about()}
        return {**facts, tr("Word list"): ""} if self._text else facts

    def searched(self, word: str) -> None:
        shown = [] if self.figure.message else self.figure.shown.forms
        self.set_words([word, *shown])

    def _edited(self, text: str) -> None:
        self._text = text.strip()
        self.invalidate()

    def _use_neighbours(self) -> None:
        if model := self.picker.chosen_model:
            with self.state.errors_reported():
                self.set_words(list(map(space_of(model).form, _neighbourhood(model, self.state.word))))

    def _table(self) -> Rows:
        if self.figure.message:
            return []
        _, forms, cosines = self.figure.shown
        return [[tr("Word"), *forms], *([form, *line] for form, line in zip(forms, cosines, strict=True))]


def _neighbourhood(model: EmbeddingModel, selected: str) -> list[int]:
    space = space_of(model)
    word = word_or_example(space, selected)
    return [space.require(word), *(each.row for each in neighbours(model, word, 11))]


class HeatFigure(Figure):
    shown: Similarities
    _grid = QRectF()

    def draw(self, painter: QPainter) -> None:
        colours, (words, forms, cosines) = theme.colours(), self.shown
        top = self.draw_heading(painter, tr("Cosine similarity"), self.run.name)
        count = len(words)
        lettering = Lettering(min(1.0, max(self.height() - top - 60, 60) / count / self.plain.height))
        widest = min(max(lettering.size(form)[0] for form in forms), 130) + 4
        high = min((self.height() - top - widest * 0.72 - 16) / count, 56)
        wide = min((self.width() - widest - 130) / count, max(high, 46))
        left = (self.width() - 90 - wide * count + widest) / 2
        self._grid = grid = QRectF(left, top + widest * 0.72 + 10, wide * count, high * count)
        figures = wide > self.small.size("-0.00")[0] and high > self.small.height
        for (i, j), cosine in np.ndenumerate(cosines):
            cell = QRectF(grid.left() + j * wide, grid.top() + i * high, wide - 1, high - 1)
            painter.fillRect(cell, QColor(colours.subtle) if i == j else self._colour(float(cosine)))
            if figures and i != j:
                colour = colours.on_accent if abs(cosine) > 0.75 else colours.text
                self.small.write(painter, cell, f"{cosine:.2f}", colour, Align.AlignHCenter)
        for place, (word, form) in enumerate(zip(words, forms, strict=True)):
            box = LabelBox(grid.left() - widest - 4, grid.top() + place * high, widest, high)
            lettering.write(painter, QRectF(*box), form, colours.text, Align.AlignRight)
            self.words.append((box, word))
            painter.save()
            painter.translate(QPointF(grid.left() + (place + 0.4) * wide, grid.top() - 8))
            painter.rotate(-45)
            lettering.write(painter, QRectF(0, -10, widest, 20), form, colours.text)
            painter.restore()
        self._draw_scale(painter, QRectF(grid.right() + 28, grid.top(), 12, min(grid.height(), 200)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        text, at = "", event.position() - self._grid.topLeft()
        if not self.message and 0 <= at.x() < self._grid.width() and 0 <= at.y() < self._grid.height():
            _, forms, cosines = self.shown
            i, j = (
                int(at.y() / self._grid.height() * len(forms)),
                int(at.x() / self._grid.width() * len(forms)),
            )
            text = f"{forms[i]} · {forms[j]}\n{cosines[i, j]:.3f}"
        self.setToolTip(tooltip(text))

    def _colour(self, cosine: float) -> QColor:
        colours = theme.colours()
        return theme.blend(abs(cosine) ** 1.3, colours.surface, colours.accent if cosine > 0 else colours.bad)

    def _draw_scale(self, painter: QPainter, bar: QRectF) -> None:
        steps = 40
        for step in range(steps):
            band = QRectF(
                bar.left(), bar.top() + bar.height() * step / steps, bar.width(), bar.height() / steps + 1
            )
            painter.fillRect(band, self._colour(1 - 2 * step / (steps - 1)))
        for share, text in ((0, "1"), (0.5, "0"), (1, "−1")):
            area = QRectF(bar.right() + 6, bar.top() + share * bar.height() - 10, 30, 20)
            self.small.write(painter, area, text, theme.colours().muted)
