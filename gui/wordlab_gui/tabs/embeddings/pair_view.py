"""One word's neighbours in two models, side by side. The second may be of any corpus."""

from typing import NamedTuple

from wordlab.analysis.vectors.neighbours import Comparison, compare_neighbours
from wordlab.analysis.vectors.word_space import WordSpace, space_of
from wordlab.messages import tr
from wordlab.models.base import EmbeddingModel, Model
from wordlab.models.kinds import KINDS
from wordlab.storage.model_file import load_model
from wordlab.storage.workspace.folder import NO_CORPUS, Workspace
from wordlab_gui.state.run import Run, has_vectors
from wordlab_gui.tabs.embeddings.fields import word_or_example
from wordlab_gui.tabs.embeddings.view import View
from wordlab_gui.widgets.controls import combo_box
from wordlab_gui.widgets.export import Rows, csv_button, picture_button
from wordlab_gui.widgets.layout import STRETCH, Card, column, row
from wordlab_gui.widgets.model_picker import viewable_runs
from wordlab_gui.widgets.pair_figure import ListHead, PairFigure, cosine_and_count
from wordlab_gui.widgets.text import corpus_title, label, percent

_CHOSEN = "chosen/embeddings-other"


class Other(NamedTuple):
    """A model to compare with."""

    name: str
    corpus_id: str
    id: str
    colour: int


class PairView(View):
    figure: PairFigure

    def build(self) -> None:
        self.figure = PairFigure()
        self.others: list[Other] = []
        self.other = combo_box(tr("Compare with"), tr("No model"))
        self.other.setMinimumContentsLength(30)
        self.other.activated.connect(self.choose)
        self.count = self.count_box("paired", 15, 25)
        self._workspace, self._listing = Workspace(self.state.folder), self.state.task(self)
        self._elsewhere: list[Other] = []
        self._loaded: dict[str, Model] = {}  # the one that was last read from another corpus
        self._word = ""
        self.state.corpora_changed.connect(self._list_elsewhere)
        self.state.model_changed.connect(self.invalidate)
        self._list_elsewhere()
        name = tr("two models")
        saving = (
            csv_button(self.state, self._table, name, self.about),
            picture_button(self.state, self.figure, name),
        )
        choices = (label(tr("Compare with"), "muted"), self.other, STRETCH)
        top = row(*choices, label(tr("Neighbours"), "muted"), self.count, *saving, spacing=6)
        self.setLayout(column(Card("", top, (self.figure, 1))))

    def choose(self, number: int) -> None:
        self.state.preferences.set(_CHOSEN, self.others[number].id)
        self.invalidate()

    def refresh(self, model: EmbeddingModel) -> None:
        run, here = self.run, {each.id: each for each in viewable_runs(self.state, has_vectors)}
        if (other := self._offer([each for each in here.values() if each is not run])) is None:
            self.explain(tr("This needs a second model with word vectors. Train or import one."))
            return
        self.state.watch(self, [here[other.id]] if other.id in here else [])
        second = here[other.id].model if other.id in here else self._loaded.get(other.id)
        if second is None and other.id in here:
            self.explain(tr("Waiting for the first vectors…"))
            return
        selected, count = self.state.word, self.count.value()
        path = self._workspace.model_path(other.corpus_id, other.id)

        def work() -> tuple[Model, int, Comparison]:
            space, loaded = space_of(model), second or load_model(path)
            found = space.require(word_or_example(space, selected))
            return loaded, found, compare_neighbours(model, loaded, space.word(found), count)

        def show(result: tuple[Model, int, Comparison]) -> None:
            loaded, found, shown = result
            self._loaded = {} if other.id in here else {other.id: loaded}
            word, self._word = space_of(model).word(found), space_of(model).form(found)
            caption = tr(
                "{shared} of {count} neighbours are shared ({share}). Two trainings differ even on one text; "
                "Word change, in the Compare tab, tests whether a difference is more than chance.",
                shared=len(shown.links),
                count=max(len(shown.first), len(shown.second)),
                share=percent(shown.overlap),
            )
            heads = (
                _head(run.name, run.colour_number, space_of(model), word),
                _head(other.name, other.colour + (other.colour == run.colour_number), space_of(loaded), word),
            )
            title = tr("Nearest words to “{word}” in two models", word=self._word)
            self.figure.show_pair(title, caption, shown, heads)

        self.compute(work, show)

    def about(self) -> dict[str, str]:
        return {tr("Query"): self._word}

    def keep(self) -> None:
        self.kept["paired"] = self.count.value()

    def _offer(self, runs: list[Run]) -> Other | None:
        """List these runs and those of the other corpora. Returns the chosen one."""
        others = [Other(each.name, each.corpus_id, each.id, each.colour_number) for each in runs]
        others += [each for each in self._elsewhere if each.corpus_id != self.state.corpus_id]
        if others != self.others:
            self.others = others
            self.other.clear()
            self.other.addItems([each.name for each in others])
        wanted = self.state.preferences.get(_CHOSEN)
        number = next((number for number, each in enumerate(others) if each.id == wanted), 0)
        self.other.setCurrentIndex(number)
        return others[number] if others else None

    def _list_elsewhere(self) -> None:
        workspace = self._workspace
        names = {entry.id: corpus_title(entry.name) for entry in self.state.corpora} | {
            NO_CORPUS: tr("Imported")
        }

        def work(_: object) -> list[Other]:
            return [
                Other(f"{name} · {stored.label.name}", corpus_id, stored.id, stored.label.colour)
                for corpus_id, name in names.items()
                for stored in workspace.runs(corpus_id)[0]
                if KINDS[stored.kind].follows(EmbeddingModel)
            ]

        self._listing.start(work, self._listed)

    def _listed(self, elsewhere: list[Other]) -> None:
        self._elsewhere = elsewhere
        self.invalidate()

    def _table(self) -> Rows:
        figure = self.figure
        lines = [
            (head.name, rank, each.form, each.similarity)
            for head, found in (() if figure.message else zip(figure.heads, figure.shown[:2], strict=True))
            for rank, each in enumerate(found, 1)
        ]
        return [(tr("Model"), tr("Rank"), tr("Word"), tr("Cosine")), *lines]


def _head(name: str, colour: int, space: WordSpace, word: str) -> ListHead:
    uses, vocabulary = space.count(space.require(word)), space.vocabulary
    if uses is None:
        return ListHead(name, colour, "", lambda each: cosine_and_count(each.similarity, None))
    note = tr("{count:,} uses", count=uses)
    return ListHead(
        name,
        colour,
        note,
        lambda each: cosine_and_count(each.similarity, vocabulary.counts[vocabulary.id(each.word)]),
    )
