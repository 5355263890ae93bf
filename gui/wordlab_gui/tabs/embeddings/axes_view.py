"""The open word list, placed along one or two axes that run between lists of words."""

from functools import partial

import numpy as np
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QLineEdit, QMenu

from wordlab.analysis.vectors.axes import WordAxis, axis_between
from wordlab.analysis.vectors.word_space import WordSpace, space_of
from wordlab.corpus.text.tokeniser import is_word
from wordlab.messages import tr
from wordlab.models.base import EmbeddingModel
from wordlab_gui.app import theme
from wordlab_gui.tabs.embeddings.axes_figure import AxesFigure, Placed, pole_name
from wordlab_gui.tabs.embeddings.fields import has_vectors_for
from wordlab_gui.tabs.embeddings.list_view import ListView
from wordlab_gui.widgets.controls import icon_button
from wordlab_gui.widgets.export import Rows, csv_button, picture_button
from wordlab_gui.widgets.layout import Card, column, panel, row
from wordlab_gui.widgets.text import elided_label, label, literal

_EXAMPLES = (
    (("坏", "好"), ("不好", "不错"), ("失望", "满意"), ("讨厌", "喜欢"), ("难看", "好看")),
    (("bad", "good"), ("worse", "better"), ("worst", "best"), ("terrible", "wonderful"), ("sad", "happy")),
)
_COMMON, _EXTREMES = 3000, 12  # with no list, this many of the common words at each end are shown


class AxesView(ListView):
    figure: AxesFigure

    def build(self) -> None:
        self.figure = AxesFigure()
        hints = (
            tr("Words for the left"),
            tr("Words for the right"),
            tr("Words for the bottom"),
            tr("Words for the top"),
        )
        self.poles = left, right, bottom, top = [self._pole(hint) for hint in hints]
        self._corpus_id = ""
        self.second = icon_button("axis-arrow", tr("Add a second axis"))
        self.second.setCheckable(True)
        upward = panel(row(bottom, label("↑"), top, spacing=6))
        upward.hide()
        self.second.toggled.connect(upward.setVisible)
        self.second.setChecked(self.kept.get("second axis", False))
        self.second.toggled.connect(self.invalidate)
        self.note = elided_label(role="warning")
        saving = (
            csv_button(self.state, self._table, tr("axis"), self.about),
            picture_button(self.state, self.figure, tr("axis")),
        )
        across = row(left, label("→"), right, spacing=6)
        foot = row((self.note, 1), self.second, *saving, spacing=2)
        self.setLayout(column(Card("", across, upward, (self.figure, 1), foot)))

    def refresh(self, model: EmbeddingModel) -> None:
        space, run, words = space_of(model), self.run, self.named.words
        if self._corpus_id != self.state.corpus_id:
            self._corpus_id = self.state.corpus_id
            self._typed: list[str] = self.state.preferences.get(f"axes/{self._corpus_id}", _example(space))
            for pole, text in zip(self.poles, self._typed, strict=True):
                pole.setText(text)
                pole.setCursorPosition(0)
        left, right, bottom, top = self._typed
        if not (left and right):
            self.explain(
                tr("Name a few words for each end, such as “bad worse sad” and “good better happy”.")
            )
            return
        ends = [(left, right), *([(bottom, top)] if self.second.isChecked() and bottom and top else [])]

        def work() -> tuple[Placed, list[str]]:
            axes = [axis_between(space, space.split(low), space.split(high)) for low, high in ends]
            rows, missing = space.rows_of(words)
            own, rows = bool(rows), rows or _extremes(axes)
            return Placed(axes, rows, np.stack([axis.positions(rows) for axis in axes], axis=1), own), missing

        def show(result: tuple[Placed, list[str]]) -> None:
            self.figure.shown, self.figure.run = result[0], run
            self.figure.set_message("")
            self.note.setText(
                tr("No vector for: {words}", words=", ".join(result[1][:50])) if result[1] else ""
            )

        self.compute(work, show)

    def keep(self) -> None:
        self.kept["second axis"] = self.second.isChecked()

    def about(self) -> dict[str, str]:
        axes = [] if self.figure.message else self.figure.shown.axes
        ends = [[" ".join(map(axis.space.form, rows)) for rows in (axis.low, axis.high)] for axis in axes]
        return {**super().about(), tr("Query"): "; ".join(map(" → ".join, ends))}

    def _pole(self, hint: str) -> QLineEdit:
        field = QLineEdit(placeholderText=hint)
        field.setAccessibleName(hint)
        field.editingFinished.connect(self._commit)
        action = field.addAction(theme.icon("playlist-plus"), QLineEdit.ActionPosition.TrailingPosition)
        action.setToolTip(tr("Take the words of a list"))
        menu = QMenu(field)
        action.triggered.connect(lambda: self._offer_lists(field, menu))
        return field

    def _offer_lists(self, field: QLineEdit, menu: QMenu) -> None:
        menu.clear()
        for name in self.lists.lists:
            menu.addAction(literal(name), partial(self.take_list, field, name))
        if not self.lists.lists:
            menu.addAction(tr("No list yet")).setEnabled(False)
        menu.popup(field.mapToGlobal(QPoint(0, field.height())))

    def take_list(self, field: QLineEdit, name: str) -> None:
        if model := self.picker.chosen_model:
            space = space_of(model)
            text = " ".join(map(space.word, space.rows_of(self.lists.lists[name].words)[0]))
            field.setMaxLength(max(len(text), field.maxLength()))
            field.setText(text)
            field.setCursorPosition(0)
            self._commit()

    def _commit(self) -> None:
        self._typed = [pole.text().strip() for pole in self.poles]
        self.state.preferences.set(f"axes/{self._corpus_id}", self._typed)
        self.invalidate()

    def _table(self) -> Rows:
        if self.figure.message:
            return [[tr("Word")]]
        axes, rows, positions, _ = self.figure.shown
        space = axes[0].space
        names = (f"{pole_name(axis, axis.low)} (−1) → {pole_name(axis, axis.high)} (+1)" for axis in axes)
        lines = (
            (space.form(rows[n]), *positions[n], space.count(rows[n])) for n in np.argsort(positions[:, 0])
        )
        return [(tr("Word"), *names, tr("Count")), *lines]


def _example(space: WordSpace) -> list[str]:
    pairs = max(([pair for pair in pairs if has_vectors_for(space, pair)] for pairs in _EXAMPLES), key=len)
    return [" ".join(pair[0] for pair in pairs), " ".join(pair[1] for pair in pairs), "", ""]


def _extremes(axes: list[WordAxis]) -> list[int]:
    """The common words that lie furthest along each axis, or in a tiny model the poles' own."""
    space, poles = axes[0].space, [row for axis in axes for row in axis.low + axis.high]
    common = [row for row in range(min(_COMMON, len(space))) if row not in poles and is_word(space.word(row))]
    orders = [np.argsort(axis.positions(common)) for axis in axes]
    ends = [common[n] for order in orders for n in (*order[:_EXTREMES], *order[-_EXTREMES:])]
    return list(dict.fromkeys(ends or poles))
