"""Which model gives the suggestions, and which two are compared with their mixture."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox

from wordlab.corpus.dataset import Dataset
from wordlab.messages import WordlabError, tr
from wordlab.models.base import LanguageModel
from wordlab.models.kinds import KINDS, trainable_kinds
from wordlab.runtime.jobs import Job
from wordlab_gui.app import theme
from wordlab_gui.state.run import MIXTURE_COLOUR, Run
from wordlab_gui.state.selection import LIVE
from wordlab_gui.state.state import State
from wordlab_gui.widgets.text import tooltip

if TYPE_CHECKING:
    from wordlab.models.mixture.model import MixtureModel


class NamedModel(NamedTuple):
    name: str
    colour: str
    model: LanguageModel
    text: Dataset | None  # what it was trained on
    members: tuple[str, ...] = ()  # the names of a mixture's parts, where they are not runs


@dataclass(frozen=True)
class ModelChoice:
    """A chosen mixture's first two members, or else an n-gram and an NPLM. Either may be missing."""

    chosen: NamedModel | None  # None for the live mixture
    pair: tuple[NamedModel | None, NamedModel | None]
    own_mixture: bool  # whether the pair belongs to the chosen model

    def mixture(self, job: Job) -> "MixtureModel | None":
        """Slow where the vocabularies differ. None if the two cannot be mixed."""
        from wordlab.models.mixture.model import MixtureModel
        from wordlab.models.mixture.settings import MixtureSettings
        from wordlab.models.mixture.train import mix

        if self.chosen and self.own_mixture:
            assert isinstance(self.chosen.model, MixtureModel)
            return self.chosen.model
        try:
            return mix([each.model for each in self.pair if each], MixtureSettings(cache=False))
        except WordlabError:
            return None


def typing_models(state: State) -> list[Run | None]:
    """The finished language models, then None for the live mixture if an n-gram and an NPLM can be mixed."""
    count_based, neural = _pair(state)
    mixable = (
        count_based and neural and count_based.require_model().tokeniser == neural.require_model().tokeniser
    )
    return [*state.ready_runs(LanguageModel), *([None] if mixable else [])]


class TypingModelPicker(QComboBox):
    """Shows and changes the selected model, among `typing_models`."""

    changed = Signal()

    def __init__(self, state: State) -> None:
        super().__init__()
        self._state = state
        self.setAccessibleName(tr("Model"))
        self.setToolTip(tooltip(tr("The model that makes the suggestions.")))
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(12)
        self.activated.connect(lambda: self.choose(self.currentData()))

    def fill(self) -> None:
        models, selected = typing_models(self._state), self._state.selected_run
        self.clear()
        for run in models:
            if run:
                self.addItem(theme.icon("circle-medium", run.colour), run.name, run.id)
            else:
                self.addItem(theme.icon("circle-medium", mixture_colour()), tr("Live mixture"), LIVE)
        self.setCurrentIndex(models.index(selected) if selected in models else 0)

    def choose(self, run_id: str) -> None:
        self._state.select_run(self._run(run_id))
        self.setCurrentIndex(self.findData(run_id))
        self.changed.emit()

    def choice(self) -> ModelChoice:
        run = self._run(self.currentData())
        members: list[LanguageModel] = run.language_model.members if run else []
        if run and len(members) > 1:
            return ModelChoice(
                _named(run), (self.member(members[0], run), self.member(members[1], run)), True
            )
        count_based, neural = _pair(self._state)
        return ModelChoice(_named(run), (_named(count_based), _named(neural)), False)

    def member(self, model: LanguageModel, mixture: Run) -> NamedModel:
        """A mixture carries copies of its members, so a member's run is known by its training log."""
        run = next((run for run in self._runs() if run.log == model.log), None)
        if run:
            return NamedModel(run.name, run.colour, model, run.dataset)
        return NamedModel(tr(KINDS[model.kind].label), theme.colours().muted, model, mixture.dataset)

    def _runs(self) -> list[Run]:
        return self._state.ready_runs(LanguageModel)

    def _run(self, run_id: str) -> Run | None:
        return next((run for run in self._runs() if run.id == run_id), None)


def pair_kinds(side: int) -> list[str]:
    """The kinds that can stand on a side of the pair: 0 for count-based models, 1 for neural ones."""
    return [name for name, kind in trainable_kinds(LanguageModel).items() if kind.resumes == side]


def _pair(state: State) -> list[Run | None]:
    runs = state.ready_runs()
    return [
        state.selection.latest_of([run for run in runs if run.kind in pair_kinds(side)]) for side in (0, 1)
    ]


def mixture_colour() -> str:
    return theme.model_colour(MIXTURE_COLOUR)


def _named(run: Run | None) -> NamedModel | None:
    return NamedModel(run.name, run.colour, run.language_model, run.dataset) if run else None
