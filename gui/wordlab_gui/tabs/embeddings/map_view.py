"""The map, its controls, and the table of the words that are picked out on it."""

from collections.abc import Callable
from functools import partial
from weakref import ref

import numpy as np
from PySide6.QtCore import Signal

from wordlab.analysis.vectors.neighbours import neighbours
from wordlab.analysis.vectors.regions import plain_rows
from wordlab.analysis.vectors.word_categories import Categories, by_keyness, by_list
from wordlab.analysis.vectors.word_map import WordMap
from wordlab.analysis.vectors.word_space import WordSpace, space_of
from wordlab.corpus.vocabulary import Vocabulary
from wordlab.messages import tr
from wordlab.models.base import EmbeddingModel
from wordlab.storage.csv_file import Rows
from wordlab_gui.state.word_lists import word_lists
from wordlab_gui.tabs.embeddings.fields import corpus_of
from wordlab_gui.tabs.embeddings.map_canvas import MapCanvas
from wordlab_gui.tabs.embeddings.map_controls import MapControls
from wordlab_gui.tabs.embeddings.map_figure import NO_ROWS
from wordlab_gui.tabs.embeddings.map_table import MapTable
from wordlab_gui.tabs.embeddings.map_work import MapChoices, MapWork, Request
from wordlab_gui.tabs.embeddings.view import View
from wordlab_gui.widgets.controls import button, icon_button
from wordlab_gui.widgets.export import csv_button, picture_button
from wordlab_gui.widgets.layout import Card, column, row
from wordlab_gui.widgets.text import elided_label, percent, tooltip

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
        self._drawn: Request | None = None  # what the figure shows
        self._asked: object = None  # what the highlight and the colours were last computed for
        self._near: list[int] = []  # rows: the selected word, then its neighbours
        self._dismissed = ""  # the selected word, if its highlight was cleared
        self._revealed = self.state.word  # the last word that needs no zooming to
        self.figure = MapCanvas()
        self.lasso = icon_button("lasso", tr("Lasso words (or hold Shift and drag)"))
        self.lasso.setCheckable(True)
        self.controls = MapControls(
            self.kept,
            self.lasso,
            icon_button("magnify-plus-outline", tr("Zoom in"), lambda: self.figure.zoom(2)),
            icon_button("magnify-minus-outline", tr("Zoom out"), lambda: self.figure.zoom(1 / 2)),
            icon_button("fit-to-screen-outline", tr("Show the whole map"), self.figure.fit),
            csv_button(self.state, self._table, tr("map"), self._about),
            picture_button(self.state, self.figure, tr("map")),
        )
        self.chosen = MapTable(self.state)
        self.status = elided_label(role="muted")
        self.isolate = button(
            tr("Isolate its neighbourhood"),
            lambda: self._show_only(np.sort(self._near)),
            tip=tr("Map only these words, so that they spread out."),
        )
        self.show_all = button(tr("Show all"), lambda: self._show_only(NO_ROWS))
        self.status.setMinimumHeight(self.isolate.sizeHint().height())
        footer = row((self.status, 1), self.isolate, self.show_all)
        self.setLayout(column(Card("", self.controls, (row((self.figure, 1), self.chosen), 1), footer)))
        self._connect()
        self._restore()
        self._describe()

    def refresh(self, model: EmbeddingModel) -> None:
        space, controls, work = space_of(model), self.controls, self._work
        if work.words != _words_of(space):  # rows mean other words now
            work.words, work.isolated, self._near, self._asked = _words_of(space), (), [], None
            self.figure.colouring, self.figure.plain_words = "region", np.empty(0, bool)
            self.explain(" ")
        choices = MapChoices(self.run, controls.method.value, controls.amount.currentData(), work.isolated)
        request = Request(choices, space, self.run.active)
        self.figure.corpus = corpus_of(self.run)
        work.want(request)
        word, colouring, count = self.state.word, self._colouring(space), int(request.rows[-1]) + 1

        def show(result: tuple[list[int], str | Categories, np.ndarray]) -> None:
            if work.words == _words_of(space):
                self._near, self.figure.colouring, self.figure.plain_words = result
                self.figure.hiding = controls.hiding.isChecked()
                self._show()

        if (asked := (space if word else None, choices, word, count)) != self._asked or not request.live:
            self._asked = asked
            self.compute(lambda: (_near(model, word), colouring(), plain_rows(space, count)), show)

    def keep(self) -> None:
        self.controls.keep()
        self._work.detach()
        figure = self.figure
        self.kept["map view"] = figure.focus, figure.caught, figure.caught_name, self._dismissed

    def searched(self, word: str) -> None:
        self._dismissed = self._revealed = ""
        self._outdate()

    def clicked(self, word: str) -> None:
        self._dismissed, self._revealed = "", word
        super().clicked(word)
        self._outdate()

    def explain(self, message: str) -> None:
        super().explain(message)
        self._work.forget()
        self.figure.caught, self._drawn = NO_ROWS, None
        self._describe()

    @property
    def _lit(self) -> list[int]:
        return self._near[: 1 + _LIT_NEIGHBOURS] if self.state.word != self._dismissed else []

    def _connect(self) -> None:
        for signal in (self.controls.changed, word_lists(self.state).changed, self.state.groups_changed):
            signal.connect(self._outdate)
        self.lasso.toggled.connect(self._use_lasso)
        self.figure.caught_changed.connect(self._describe)
        self.figure.dismissed.connect(self._dismiss)
        self.chosen.word_chosen.connect(self.clicked)
        self.chosen.compare_requested.connect(self.compare_requested)
        self.chosen.dismiss.clicked.connect(lambda: self.figure.catch(NO_ROWS))
        self.chosen.isolate.clicked.connect(lambda: self._show_only(self._caught()))
        self._work.task.progressed.connect(self._describe)
        self._work.task.running_changed.connect(self._describe)
        self._work.moved.connect(self._show)
        self._work.failed.connect(self.failed)
        self._work.outdated.connect(self.invalidate)

    def _outdate(self) -> None:
        self._asked = None
        self.invalidate()

    def _restore(self) -> None:
        """Show the map of the view that this one replaces, as the user left it."""
        if self._work.map:
            focus, caught, name, self._dismissed = self.kept["map view"]
            self._show()
            self.figure.catch(caught, name)
            if focus:
                self.figure.look_at(focus)

    def _colouring(self, space: WordSpace) -> Callable[[], str | Categories]:
        """The work of finding what the colours show."""
        choice, corpus = self.controls.colouring.currentData(), self.state.corpus
        if choice == "list":
            return partial(
                by_list, space, {n: each.words for n, each in word_lists(self.state).lists.items()}
            )
        if choice == "group" and corpus:
            return partial(by_keyness, space, corpus)
        return partial(by_list, space, {}) if choice == "group" else lambda: choice

    def _show(self) -> None:
        base, request, before = self._work.map, self._work.shown, self._drawn
        if not (base and request):
            return
        chosen_anew, self._drawn = not before or before.choices != request.choices, request
        frames = 1 if before in (None, request) else _GLIDE if chosen_anew else _LIVE_GLIDE
        extra = self._lit[:1] if self._work.isolated else self._lit
        self.figure.set_map(base.including(extra), self._lit, frames)
        if chosen_anew:
            self.figure.fit(frames)
        word, settled = self.state.word, base.kept is not None  # or the word would drift out of sight
        if settled and word != self._revealed and self._lit[:1] == [base.space.find(word)]:
            self.figure.reveal()
            self._revealed = word
        self._describe()

    def _caught(self) -> np.ndarray:
        """The rows that are picked out and not hidden."""
        figure = self.figure
        if figure.message or not len(figure.caught):
            return NO_ROWS
        return figure.map.rows[figure.shown & np.isin(figure.map.rows, figure.caught)]

    def _describe(self) -> None:
        shown, isolated = None if self.figure.message else self.figure.map, self._work.isolated
        if shown:
            title = self.figure.caught_name or tr("In the lasso")
            self.chosen.show_words(title, shown.space, self._caught(), self.figure.corpus)
        else:
            self.chosen.hide()
        self.status.setText("  ·  ".join(self._facts(shown)) if shown else "")
        tip = tr(
            "Of a word's ten nearest neighbours in the model, the share among its ten nearest on the map."
        )
        self.status.setToolTip(tooltip(tip))
        self.isolate.setVisible(bool(shown and self._lit and tuple(sorted(self._near)) != isolated))
        self.show_all.setVisible(bool(isolated))
        self.controls.amount.setEnabled(not isolated)

    def _facts(self, shown: WordMap) -> list[str]:
        count, colouring, job = (
            np.count_nonzero(self.figure.shown),
            self.figure.colouring,
            self._work.task.job,
        )
        facts = [tr("{count:,} of {total:,} shown", count=count, total=len(shown.space))]
        if isinstance(colouring, Categories) and not colouring.names:
            lists = self.controls.colouring.currentData() == "list"
            no_groups = tr("This corpus has no groups yet. Make them in Corpus, under Documents.")
            facts.append(tr("There are no word lists yet") if lists else no_groups)
        elif shown.kept is None:
            facts.append(job.progress.stage if job else tr("Stopped"))
        else:
            facts.append(tr("Keeps {share} of nearest neighbours", share=percent(shown.kept)))
            if shown.variance is not None:
                facts.append(tr("The two axes hold {share} of the variance", share=percent(shown.variance)))
            elif self._drawn and self._drawn.live:
                facts.append(tr("Following the training"))
        return [fact for fact in facts if fact]

    def _use_lasso(self, checked: bool) -> None:
        self.figure.lassoing = checked

    def _dismiss(self) -> None:
        self._dismissed, self.figure.caught = self.state.word, NO_ROWS
        self._show()

    def _show_only(self, rows: np.ndarray) -> None:
        self._work.isolated = tuple(rows.tolist())
        self.lasso.setChecked(False)
        self.figure.catch(NO_ROWS)
        self.invalidate()

    def _about(self) -> dict[str, str]:
        return {tr("Model"): self.picker.run.name} if self.picker.run else {}

    def _table(self) -> Rows:
        """The words that are picked out, or else all that are shown."""
        figure, heading = self.figure, (tr("Word"), tr("Rank"), "x", "y", tr("Region"), tr("Subregion"))
        if figure.message:
            return [heading]
        rows = self._caught() if len(figure.caught) else figure.map.rows[figure.shown]
        return _rows_of(figure.map, rows, heading, figure.colouring)


def _near(model: EmbeddingModel, word: str) -> list[int]:
    """The rows of a word and of its neighbours, if it has a vector."""
    own = space_of(model).find(word) if word else None
    return [] if own is None else [own, *(n.row for n in neighbours(model, word, _ISOLATED_NEIGHBOURS))]


def _rows_of(shown: WordMap, rows: np.ndarray, heading: tuple[str, ...], colouring: str | Categories) -> Rows:
    """Where the colours show groups or lists, a last column does too."""
    categories = [colouring] if isinstance(colouring, Categories) else []
    yield *heading, *(tr("Typical of") if each.overused else tr("Word list") for each in categories)
    coordinates, coarse, fine = shown.coordinates, shown.region_names(0), shown.region_names(1)
    for word, place in zip(rows.tolist(), np.searchsorted(shown.rows, rows).tolist(), strict=True):
        names = (each.names[each.of_row[word]] if each.of_row[word] >= 0 else "" for each in categories)
        yield shown.space.form(word), word + 1, *coordinates[place], coarse[place], fine[place], *names


def _words_of(space: WordSpace) -> tuple[ref[Vocabulary], int]:
    return ref(space.vocabulary), len(space)
