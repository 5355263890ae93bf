"""Word change: two groups or corpora, the words that differ, and the evidence for each."""

from collections.abc import Sequence
from functools import partial
from itertools import chain
from typing import Any

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QProgressBar, QStackedWidget, QWidget

from wordlab.analysis.change.comparison import Changes
from wordlab.analysis.evidence.hits import Hits
from wordlab.analysis.methods import change_methods
from wordlab.analysis.vectors.neighbours import Comparison, Neighbour, side_by_side
from wordlab.corpus.vocabulary import FIRST_WORD
from wordlab.messages import tr
from wordlab.runtime.jobs import Progress
from wordlab_gui.app import theme
from wordlab_gui.state.state import State
from wordlab_gui.tabs.compare.change_figure import (
    Ranking,
    RankingFigure,
    change_ranking,
    keyness_ranking,
    uses_text,
)
from wordlab_gui.tabs.compare.change_sides import SIDE_COLOURS, Comparing, SidePicker
from wordlab_gui.widgets.controls import Segmented, button, icon_button
from wordlab_gui.widgets.export import Rows, csv_button, picture_button
from wordlab_gui.widgets.layout import MARGIN, STRETCH, Card, column, panel, row
from wordlab_gui.widgets.lines import LinesTable
from wordlab_gui.widgets.methods import methods_button
from wordlab_gui.widgets.pair_figure import ListHead, PairFigure, cosine_and_count
from wordlab_gui.widgets.run_actions import progress_text
from wordlab_gui.widgets.settings_form import SettingsForm
from wordlab_gui.widgets.table import Column, Table
from wordlab_gui.widgets.text import elided_label, label
from wordlab_gui.widgets.word_search import WordSearch

_NEIGHBOURS = 12


class _WordRows(Sequence[Any]):
    def __init__(self, changes: Changes, order: np.ndarray) -> None:
        self._changes, self._order = changes, order

    def __len__(self) -> int:
        return len(self._order)

    def __getitem__(self, number: Any) -> Any:
        entry = self._changes.entry(int(self._order[number]))
        return entry.form, entry.change, "✓" * entry.significant, entry.keyness


class ChangePage(QWidget):
    def __init__(self, state: State, kept: dict[str, Any]) -> None:
        super().__init__()
        self.state, self.kept = state, kept
        self.work: Comparing = kept.get("comparing") or Comparing(state)
        kept["comparing"] = self.work
        self.work.attach(self)
        self._listed: Changes | None = None
        self._order = np.empty(0, np.intp)  # the table's rows, as the result's
        self._word = ""  # whose evidence is shown
        self._ranking, self._evidence = state.task(self), state.task(self)

        self.pickers = [SidePicker(state, *each) for each in enumerate(kept.get("sides", (None, None)))]
        self.start = button(tr("Compare"), self._start_or_stop, primary=True)
        settings = icon_button("tune", tr("Settings of the comparison…"), self._edit_settings)
        self.methods = methods_button(state, lambda: change_methods(self._result))
        first, second = self.pickers
        top = row(
            (first, 3),
            label(tr("against"), "muted"),
            (second, 3),
            self.start,
            settings,
            STRETCH,
            self.methods,
        )
        self.message, self.progress = label("", "muted", wrap=True), QProgressBar(textVisible=False)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.message.setFixedWidth(theme.scaled(460))
        self._body = QStackedWidget()
        self._body.addWidget(
            panel(row(STRETCH, column(STRETCH, self.message, self.progress, STRETCH), STRETCH))
        )
        self._body.addWidget(panel(row(self._word_card(), (self._evidence_card(), 1), spacing=MARGIN)))
        self.setLayout(column(top, (self._body, 1), spacing=MARGIN))

        for picker in self.pickers:
            picker.changed.connect(self.refresh)
        self.work.changed.connect(self.refresh)
        self.work.task.progressed.connect(self._show_progress)
        state.word_selected.connect(self._follow_word)

    def _word_card(self) -> Card:
        self.rank_by = Segmented(
            {"use": tr("By use"), "frequency": tr("By keyness")}, self.kept.get("rank by")
        )
        self.rank_by.changed.connect(self._list_words)
        self.search = WordSearch(lambda: self._listed.vocabulary if self._listed else None)
        self.search.chosen.connect(self._choose)
        change = tr(
            "How far the word's two vectors lie apart, in standard deviations above shuffled documents."
        )
        keyness = tr(
            "How much its frequency differs (log-likelihood). It is positive if the second side has more."
        )
        self.table = Table(
            [
                Column(tr("Word")),
                Column(tr("Change"), "{:z.1f}", change),
                Column("", tip=tr("A tick marks a change that chance does not explain.")),
                Column(tr("Keyness"), "{:+z,.0f}", keyness),
            ]
        )
        self.table.horizontalHeader().setMinimumSectionSize(10)
        self.table.row_chosen.connect(
            lambda number: self._choose(self._result.entry(int(self._order[number])).word)
        )
        saving = csv_button(self.state, self._csv_rows, tr("word change"), self._about)
        card = Card("", row(self.rank_by, STRETCH, saving), self.search, (self.table, 1))
        card.setFixedWidth(theme.scaled(290))
        return card

    def _evidence_card(self) -> Card:
        self.overview, self.pair = RankingFigure(), PairFigure()
        self.lines = [LinesTable(self.state) for _ in SIDE_COLOURS]
        self._quoted = ""  # the word whose lines are shown
        self.line_titles = [elided_label("", "heading") for _ in SIDE_COLOURS]
        parts: list[Any] = []
        for side, colour in enumerate(SIDE_COLOURS):
            title, lines = self.line_titles[side], self.lines[side]
            title.setStyleSheet(f"color: {theme.model_colour(colour)}")
            lines.horizontalHeader().hide()
            saving = csv_button(
                self.state, lines.csv_rows, tr("Concordance"), partial(self._about_lines, side)
            )
            parts += [row((title, 1), saving), (lines, 1)]
        titles = {"overview": tr("Top words"), "neighbours": tr("Neighbours"), "lines": tr("Lines")}
        self.view = Segmented(titles, self.kept.get("evidence"))
        self.view.changed.connect(self._turn)
        self._views, self._pictures = QStackedWidget(), []
        for view in (self.overview, self.pair, panel(column(*parts, spacing=4))):
            self._views.addWidget(view)
        for figure in (self.overview, self.pair):
            figure.word_clicked.connect(self._choose)
            self._pictures.append(picture_button(self.state, figure, tr("word change")))
        return Card("", row(self.view, STRETCH, *self._pictures), (self._views, 1))

    @property
    def _result(self) -> Changes:
        assert self._listed
        return self._listed

    def refresh(self) -> None:
        work, running = self.work, self.work.task.running
        ours = any(side.corpus_id == self.state.corpus_id for side in work.sides)
        result = work.result if ours else None
        self.start.setText(tr("Stop") if running else tr("Compare"))
        self.start.setEnabled(running or all(picker.side for picker in self.pickers))
        self.methods.setEnabled(result is not None)
        self.progress.setVisible(running)
        self._body.setCurrentIndex(int(result is not None))
        if running:
            self._show_progress(work.task.job.progress if work.task.job else Progress())
        else:
            self.message.setText((ours and work.problem) or self._introduction())
        if result is not self._listed:
            self._listed, self._word = result, ""
            self._list_words()

    def keep(self) -> None:
        self.kept.update({"rank by": self.rank_by.value, "evidence": self.view.value})
        self.kept["sides"] = [picker.side for picker in self.pickers]
        self.work.detach()

    def _introduction(self) -> str:
        what = tr(
            "Find the words that two groups of documents use differently. Two trainings always differ, so "
            "each word is tested against what shuffling the documents between the sides gives."
        )
        if self.state.has_fields:
            how = tr("Choose two groups above and press Compare. New group… in either list defines another.")
        else:
            how = tr("Open a folder or a table to compare groups of its documents, or open a second corpus.")
        return f"{what}\n\n{how}"

    def _start_or_stop(self) -> None:
        if self.work.task.running:
            self.work.task.stop()
        else:
            self.view.set_value("overview")
            self.work.start(*(picker.side for picker in self.pickers if picker.side))

    def _show_progress(self, progress: Progress) -> None:
        self.message.setText(progress_text(progress))
        self.progress.setValue(round(100 * (progress.fraction or 0)))

    def _edit_settings(self) -> None:
        dialog, form = QDialog(self), SettingsForm(self.work.settings)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setWindowTitle(tr("Settings of the comparison"))
        if self._listed:
            form.show_automatic(self._listed.settings)

        def accept() -> None:
            if settings := form.valid_settings():
                self.work.settings = settings
                dialog.accept()

        buttons = row(
            STRETCH, button(tr("Cancel"), dialog.reject), done := button(tr("OK"), accept, primary=True)
        )
        done.setDefault(True)
        dialog.setLayout(column(form, STRETCH, buttons, margin=MARGIN))
        dialog.open()

    def _list_words(self) -> None:
        result, names, by_use = self._listed, self.work.names, self.rank_by.value == "use"
        self.overview.set_message(" ")
        if result is None:
            for task in (self._ranking, self._evidence):
                task.cancel()
            for table in self.lines:
                table.show_hits(None)
            self.table.set_rows(())
            self.pair.set_message(" ")
            return
        self._order = result.by_change if by_use else result.by_keyness
        self.table.set_rows(_WordRows(result, self._order))
        ranking = change_ranking if by_use else keyness_ranking
        self._ranking.start(lambda job: ranking(result, names), self._show_ranking)
        self._turn()

    def _show_ranking(self, ranking: Ranking) -> None:
        self.overview.shown = ranking
        self.overview.set_message("")

    def _choose(self, word: str) -> None:
        self.state.select_word(word)
        if self.view.value == "overview":
            self.view.set_value("neighbours")

    def _turn(self) -> None:
        place = list(self.view.buttons).index(self.view.value)
        self._views.setCurrentIndex(place)
        for number, picture in enumerate(self._pictures):
            picture.setVisible(number == place)
        self._follow_word()

    def _follow_word(self, *_: object) -> None:
        """Show the selected word's evidence, or the top word's if neither side has the selected one."""
        if (result := self._listed) is None or self.view.value == "overview":
            return
        found = result.vocabulary.find(self.state.word)
        at = found - FIRST_WORD if found else int(self._order[0])
        places = np.flatnonzero(self._order == at)
        if len(places) and self.table.currentIndex().row() != places[0] and found:
            self.table.selectRow(int(places[0]))
        if (word := result.entry(at).word) == self._word:
            return
        self._word = word

        def work(_: object) -> tuple[int, Comparison, list[Hits]]:
            near = side_by_side(*(result.neighbours(at, side, _NEIGHBOURS) for side in (0, 1)))
            return at, near, [_in_turns(result.hits(at, side)) for side in (0, 1)]

        self._evidence.start(work, lambda evidence: self._show_evidence(*evidence))

    def _show_evidence(self, at: int, near: Comparison, hits: list[Hits]) -> None:
        result, entry, heads = self._result, self._result.entry(at), []
        for side, name in enumerate(self.work.names):
            note = uses_text(entry.uses[side], entry.documents[side])
            heads.append(ListHead(name, SIDE_COLOURS[side], note, partial(_figures, result.uses[side])))
            self.line_titles[side].setText(f"{name} · {note}")
            self.lines[side].show_hits(hits[side])
        self._quoted = entry.form
        if entry.change is None:
            title = tr("“{word}” was not tested", word=entry.form)
            caption = tr("A word needs {count} uses on each side.", count=result.settings.min_uses)
        else:
            title = (
                tr("“{word}” is used differently", word=entry.form)
                if entry.significant
                else tr("“{word}” is within the range of chance", word=entry.form)
            )
            caption = tr(
                "Its vectors are {distance:.2f} apart, where shuffled documents give {expected:.2f}. "
                "That is a change of {change:.1f}, and the threshold is {threshold:.1f}.",
                threshold=result.verdict.threshold,
                **entry._asdict(),
            )
        self.pair.show_pair(title, caption, near, (heads[0], heads[1]))

    def _about(self) -> dict[str, str]:
        return dict(zip((tr("First side"), tr("Second side")), self.work.names, strict=True))

    def _about_lines(self, side: int) -> dict[str, str]:
        return {tr("Query"): self._quoted, tr("Group"): self.work.names[side]}

    def _csv_rows(self) -> Rows:
        result, order, yes, no = self._result, self._order, tr("Yes"), tr("No")
        heading = [tr("Word"), tr("Change"), tr("Significant"), "p", tr("Distance"), tr("Shuffled distance")]
        heading += [tr("Keyness"), tr("Log ratio")]
        for title in (tr("Uses"), tr("Documents"), tr("Neighbours")):
            heading += [f"{title}: {name}" for name in self.work.names]

        def cells(at: int, *neighbours: list[str]) -> list[object]:
            entry = result.entry(at)
            verdict = None if entry.change is None else yes if entry.significant else no
            near = map(" ".join, neighbours)
            test = [entry.change, verdict, entry.p, entry.distance, entry.expected]
            return [entry.form, *test, entry.keyness, entry.log_ratio, *entry.uses, *entry.documents, *near]

        sides = (result.neighbour_forms(order, side, 5) for side in (0, 1))
        return chain([heading], map(cells, order.tolist(), *sides))


def _figures(uses: np.ndarray, neighbour: Neighbour) -> str:
    return cosine_and_count(neighbour.similarity, int(uses[neighbour.row]))


def _in_turns(hits: Hits) -> Hits:
    """Each document's first hit, then each one's second, so that the top lines come from many documents."""
    return hits.take(
        np.argsort(np.arange(len(hits)) - np.searchsorted(hits.owners, hits.owners), kind="stable")
    )
