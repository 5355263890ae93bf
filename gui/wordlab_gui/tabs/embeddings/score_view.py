"""Scoring a model on a file of analogies or of word pairs that people have judged."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from PySide6.QtWidgets import QMenu

from wordlab.analysis.vectors.similarity import SimilarityScore, score_similarity
from wordlab.analysis.vectors.word_space import SCORED_WORDS
from wordlab.analysis.vectors.word_tests import holds_judged_pairs
from wordlab.downloads.catalogue import DOWNLOADS, Use
from wordlab.messages import tr
from wordlab.models.base import EmbeddingModel
from wordlab.runtime.jobs import Job
from wordlab_gui.tabs.embeddings.fields import number_box
from wordlab_gui.tabs.embeddings.score_figure import ScoreFigure
from wordlab_gui.tabs.embeddings.view import View
from wordlab_gui.widgets import dialogs
from wordlab_gui.widgets.controls import button
from wordlab_gui.widgets.downloads_dialog import show_downloads
from wordlab_gui.widgets.export import Rows, csv_button, picture_button
from wordlab_gui.widgets.layout import Card, column, row
from wordlab_gui.widgets.text import elided_label, label

if TYPE_CHECKING:
    from wordlab.analysis.vectors.analogies import AnalogyScore


class ScoreView(View):
    figure: ScoreFigure

    def build(self) -> None:
        self.figure = ScoreFigure()
        self._scoring = self.state.task(self, again=self.invalidate)
        self._scoring.stopped.connect(self.show_stopped)
        self._scored: tuple[Any, ...] = ()
        self._scores = self.kept.setdefault("scores", WeakKeyDictionary())  # by model, then by limit
        self.choose = button(tr("Choose a test file…"), self._choose, icon="file-outline", primary=True)
        self.public = button(tr("Public tests"))
        self.public.setMenu(menu := QMenu(self.public))
        menu.aboutToShow.connect(self._list_public)
        self.name = elided_label(role="muted")
        tip = tr("Only this many of the model's commonest words take part.")
        self.limit = number_box(tr("Commonest words"), tip, 10, 10**8, self.kept.get("limit", SCORED_WORDS))
        self.limit.setSingleStep(10_000)
        self.limit.valueChanged.connect(self.invalidate)
        name = tr("scores")
        saving = (
            csv_button(self.state, self._table, name, self.about),
            picture_button(self.state, self.figure, name),
        )
        top = row(
            self.choose,
            self.public,
            (self.name, 1),
            label(tr("Commonest words"), "muted"),
            self.limit,
            *saving,
            spacing=6,
        )
        self.setLayout(column(Card("", top, (self.figure, 1))))

    def refresh(self, model: EmbeddingModel) -> None:
        path, limit, run = self.kept.get("test file"), self.limit.value(), self.picker.run
        if path is None or run is None:
            text = tr(
                "Choose a file of analogies, with four words on each line (man king woman queen), "
                "or of word pairs with people's scores (tiger cat 7.35)."
            )
            self.explain(text)
            return
        # A run in training is scored once, and again at its end.
        wanted = (path, limit, run, None if run.active else model)
        if wanted == self._scored:
            return
        self.name.setText(path.name)
        self.explain(tr("Scoring…"))
        self._scored = wanted

        def show(score: "SimilarityScore | AnalogyScore") -> None:
            self._scores.setdefault(model, {})[limit] = score
            self.figure.shown, self.figure.run, self.figure.file_name = score, run, path.name
            self.figure.set_message("")

        if known := self._scores.get(model, {}).get(limit):
            self._scoring.cancel()
            show(known)
        else:
            self._scoring.start(lambda job: _score(model, path, limit, job), show, on_error=self.failed)

    def keep(self) -> None:
        self.kept["limit"] = self.limit.value()

    def about(self) -> dict[str, str]:
        return {tr("Test file"): self.name.text(), **super().about()}

    def explain(self, message: str) -> None:
        super().explain(message)
        self._scored = ()

    def _choose(self) -> None:
        if path := dialogs.ask_open_path(self, tr("Choose a test file")):
            self._use(path)

    def _list_public(self) -> None:
        menu = self.public.menu()
        menu.clear()
        for each in DOWNLOADS.values():
            if each.use is Use.TEST and each.ready:
                menu.addAction(tr(each.title), partial(self._use, each.path))
        menu.addAction(tr("Download…"), lambda: show_downloads(self.state, self, "google-analogies"))

    def _use(self, path: Path) -> None:
        self.kept["test file"], self._scored = path, ()
        self._scoring.cancel()
        self._scores.clear()
        self.invalidate()

    def _table(self) -> Rows:
        if self.figure.message:
            return []
        score = self.figure.shown
        if isinstance(score, SimilarityScore):
            lines = ((*pair, cosine) for pair, cosine in zip(score.scored, score.cosines, strict=True))
            return [(tr("Word"), tr("Other word"), tr("People's score"), tr("Cosine")), *lines]
        heading = (tr("Section"), tr("Accuracy"), tr("Correct"), tr("Answered"), tr("Questions"))
        return [
            heading,
            *((s.name, s.accuracy, s.correct, s.answered, s.questions) for s in (*score.sections, score)),
        ]


def _score(model: EmbeddingModel, path: Path, limit: int, job: Job) -> "SimilarityScore | AnalogyScore":
    if holds_judged_pairs(path):
        return score_similarity(model, path, limit)
    from wordlab.analysis.vectors.analogies import score_analogies  # imports numba

    return score_analogies(model, path, job, limit)
