"""The map, its controls, and the work that keeps it up to date."""

import numpy as np
from PySide6.QtCore import Signal

from wordlab.analysis.vectors.neighbours import neighbours
from wordlab.analysis.vectors.word_map import WordMap, linear_map
from wordlab.analysis.vectors.word_space import WordSpace, space_of
from wordlab.messages import tr
from wordlab.models.base import EmbeddingModel
from wordlab.runtime.jobs import Progress
from wordlab_gui.tabs.embeddings.map_canvas import MapCanvas
from wordlab_gui.tabs.embeddings.map_controls import MapControls
from wordlab_gui.tabs.embeddings.map_work import NO_ROWS, MapWork
from wordlab_gui.tabs.embeddings.view import View
from wordlab_gui.widgets.controls import button, icon_button
from wordlab_gui.widgets.export import Rows, csv_button, picture_button
from wordlab_gui.widgets.layout import Card, column, row
from wordlab_gui.widgets.text import elided_label, percent

_LIT_NEIGHBOURS, _ISOLATED_NEIGHBOURS = 10, 100
_GLIDE, _LIVE_GLIDE = 12, 4  # frames; drawing one takes processor time from training


class MapView(View):
    compare_requested = Signal(list)  # words for the heat map

    figure: MapCanvas

    def build(self) -> None:
        if "map" not in self.kept:
            self.kept["map"] = MapWork(self.state)
        self._work: MapWork = self.kept["map"]
        self._work.attach(self)
        self._near: list[int] = []  # rows: the selected word, then its neighbours
        self._dismissed = self._clicked = (
            ""  # the selected word, if its highlight was cleared or it was clicked here
        )
        self._revealed = self.state.word
        self._tsne = self._work.task
        self.figure = MapCanvas()
        self.lasso = icon_button("lasso", tr("Lasso words (or hold Shift and drag)"))
        self.lasso.setCheckable(True)
        self.controls = MapControls(
            self.picker,
            self.kept,
            self.lasso,
            icon_button("magnify-plus-outline", tr("Zoom in"), lambda: self.figure.zoom(1.6)),
            icon_button("magnify-minus-outline", tr("Zoom out"), lambda: self.figure.zoom(1 / 1.6)),
            icon_button("fit-to-screen-outline", tr("Show the whole map"), self.figure.fit),
            csv_button(self.state, self._table, tr("map")),
            picture_button(self.state, self.figure, tr("map")),
        )
        self.status = elided_label(role="muted")
        self.isolate = button("", self._isolate, tip=tr("Map only these words, so that they spread out."))
        self.compare = button(tr("Heat map"), self._compare, tip=tr("Compare these words with each other."))
        self.show_all = button(tr("Show all"), lambda: self._show_only(NO_ROWS))
        self.status.setMinimumHeight(self.isolate.sizeHint().height())
        footer = row((self.status, 1), self.compare, self.isolate, self.show_all)
        self.setLayout(column(Card("", self.controls, (self.figure, 1), footer)))
        self.controls.changed.connect(self.invalidate)
        self.controls.colouring.currentIndexChanged.connect(self._recolour)
        self.controls.stop.clicked.connect(self._tsne.cancel)  # the last frame stays
        self.controls.again.clicked.connect(self._work.start_again)
        self.lasso.toggled.connect(self._use_lasso)
        self.figure.lassoed.connect(self._describe)
        self.figure.dismissed.connect(self._dismiss)
        self._tsne.progressed.connect(self._progressed)
        self._tsne.running_changed.connect(self._describe)
        self._work.moved.connect(self._show)
        self._work.ended.connect(self._reveal)
        self._work.failed.connect(self.failed)
        self._work.outdated.connect(self.invalidate)
        self._recolour()
        self._restore()
        self._describe()

    def refresh(self, model: EmbeddingModel) -> None:
        space, controls, run = space_of(model), self.controls, self.picker.run
        base = self._work.map
        if not base or not _same_words(base.space, space):
            self._work.isolated = self.figure.caught = NO_ROWS
        controls.suggest_axis(space)
        method, (across, up) = controls.method.value, controls.axes
        if method == "axes" and not across:
            self.explain(tr("Name a word for the left and one for the right, such as man and woman."))
            return
        rows = self._work.isolated if len(self._work.isolated) else np.arange(controls.word_count(space))
        live = bool(run and run.active)
        choices = (
            run,
            method,
            across,
            up,
            controls.perplexity.value(),
            len(rows),
            self._work.isolated.tobytes(),
        )
        source = (None if live and method == "tsne" else model, choices)  # t-SNE stays with its snapshot
        chosen_anew, remake = choices not in self._work.made_from[1:], source != self._work.made_from
        earlier = base if base and base.plane and self._work.axes == (across, up) else None
        word = self.state.word
        if remake:
            self._tsne.cancel()

        def work() -> tuple[WordMap | None, list[int]]:
            return linear_map(space, rows, across, up, earlier) if remake else None, _near(model, word)

        def show(result: tuple[WordMap | None, list[int]]) -> None:
            self._work.map, self._work.run, self._work.made_from = result[0] or self._work.map, run, source
            self.figure.axes = self._work.axes = (across, up)
            self._near = result[1]
            self._show(_GLIDE if chosen_anew else _LIVE_GLIDE if remake else 1)
            if chosen_anew:
                self.figure.fit(_GLIDE)
            if result[0] and method == "tsne":
                self._work.start_tsne(result[0], controls.perplexity.value())
            if not self._tsne.running:  # or the word would drift out of sight
                self._reveal()

        self.compute(work, show)

    def keep(self) -> None:
        self.controls.keep()
        self._work.detach()
        self.kept["map view"] = self.figure.moved_view, self.figure.caught, self._dismissed

    def searched(self, word: str) -> None:
        self._dismissed = self._clicked = self._revealed = ""
        self.invalidate()

    def clicked(self, word: str) -> None:
        self._dismissed, self._clicked = "", word
        super().clicked(word)
        self.invalidate()

    def explain(self, message: str) -> None:
        super().explain(message)
        self._tsne.cancel()
        self._work.made_from = ()
        self._describe()

    @property
    def _lit(self) -> list[int]:
        return self._near[: 1 + _LIT_NEIGHBOURS] if self.state.word != self._dismissed else []

    def _restore(self) -> None:
        """Show the map of the view that this one replaces, as the user left it."""
        if self._work.made_from:
            viewport, self.figure.caught, self._dismissed = self.kept["map view"]
            self.figure.axes = self._work.axes
            self._show()
            if viewport:
                self.figure.move_to(viewport)

    def _show(self, frames: int = 1) -> None:
        if base := self._work.map:
            extra = self._lit[:1] if len(self._work.isolated) else self._lit
            self.figure.set_map(base.including(extra), self._lit, frames)
            self._describe()

    def _reveal(self) -> None:
        if self.state.word not in (self._revealed, self._clicked):
            self.figure.reveal()
        self._revealed = self.state.word

    def _describe(self) -> None:
        shown = None if self.figure.message else self.figure.map
        caught = len(self.figure.caught) if shown else 0
        parts = []
        if shown:
            parts.append(tr("{count:,} of {total:,} shown", count=len(shown.rows), total=len(shown.space)))
            if caught:
                parts.append(tr("{count:,} in the lasso", count=caught))
            elif shown.variance is not None:
                parts.append(tr("The two axes hold {share} of the variance", share=percent(shown.variance)))
        self.status.setText("  ·  ".join(parts))
        self.isolate.setText(tr("Isolate") if caught else tr("Isolate its neighbourhood"))
        elsewhere = self._lit and not np.array_equal(np.sort(self._near), self._work.isolated)
        self.isolate.setVisible(bool(shown and (caught or elsewhere)))
        self.compare.setVisible(caught > 1)
        self.show_all.setVisible(len(self._work.isolated) > 0)
        self.controls.amount.setEnabled(not len(self._work.isolated))
        self.controls.stop.setVisible(self._tsne.running)
        self.controls.again.setVisible(not self._tsne.running)
        if not self._tsne.running:
            self.controls.progress.clear()

    def _progressed(self, progress: Progress) -> None:
        self.controls.progress.setText(progress.stage)

    def _recolour(self) -> None:
        self.figure.colouring = self.controls.colouring.currentData()
        if not self.figure.message:
            self.figure.recolour()

    def _use_lasso(self, checked: bool) -> None:
        self.figure.lassoing = checked

    def _dismiss(self) -> None:
        self._dismissed, self.figure.caught = self.state.word, NO_ROWS
        if not self.figure.message:
            self._show()

    def _isolate(self) -> None:
        self._show_only(self.figure.caught if len(self.figure.caught) else np.sort(self._near))

    def _show_only(self, rows: np.ndarray) -> None:
        self._work.isolated = rows
        self.lasso.setChecked(False)
        self.figure.catch(NO_ROWS)
        self.invalidate()

    def _compare(self) -> None:
        self.compare_requested.emit([self.figure.map.space.form(row) for row in self.figure.caught.tolist()])

    def _table(self) -> Rows:
        """The words in the lasso, or else all that are shown."""
        heading = (tr("Word"), tr("Rank"), "x", "y", tr("Cluster"))
        return [heading] if self.figure.message else _rows_of(self.figure.map, self.figure.caught, heading)


def _near(model: EmbeddingModel, word: str) -> list[int]:
    """The rows of a word and of its neighbours, if it has a vector."""
    own = space_of(model).find(word) if word else None
    return [] if own is None else [own, *(n.row for n in neighbours(model, word, _ISOLATED_NEIGHBOURS))]


def _rows_of(shown: WordMap, caught: np.ndarray, heading: tuple[str, ...]) -> Rows:
    yield heading
    coordinates = shown.coordinates
    for place in np.flatnonzero(np.isin(shown.rows, caught)) if len(caught) else range(len(shown.rows)):
        word = int(shown.rows[place])
        yield shown.space.form(word), word + 1, *coordinates[place], shown.clusters[place] + 1


def _same_words(one: WordSpace, other: WordSpace) -> bool:
    return one.vocabulary is other.vocabulary and len(one) == len(other)
