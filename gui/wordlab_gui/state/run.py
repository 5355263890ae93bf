"""A run: one model of the open corpus, from the queue to the workspace."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import chain, count
from typing import Any, Self

from wordlab.corpus.dataset import Dataset
from wordlab.models.base import EmbeddingModel, LanguageModel, Model, TrainingLog
from wordlab.models.kinds import KINDS, Kind
from wordlab.models.settings import TrainingSettings
from wordlab.runtime.jobs import Job
from wordlab.settings import Settings
from wordlab.storage.workspace.corpus_file import SplitCorpus
from wordlab.storage.workspace.folder import NO_CORPUS
from wordlab.storage.workspace.run_file import RunLabel, StoredRun
from wordlab_gui.app import theme

MIXTURE_COLOUR = 7  # that of the first mixture, and of the Type tab's live one
# What "Train all" trains: a kind and its settings. Each has the colour of its place here.
SIX_MODELS: tuple[tuple[str, dict[str, Any]], ...] = (
    ("ngram", {}),
    ("skipgram", {"loss": "ns"}),  # Embeddings opens on the first vectors, and these make the best picture
    ("cbow", {"loss": "ns"}),
    ("cbow", {"loss": "hs"}),  # Tree opens on the first tree, and CBOW reads a whole context
    ("skipgram", {"loss": "hs"}),
    ("nplm", {}),
)


class RunStatus(Enum):
    QUEUED = auto()
    TRAINING = auto()
    PAUSED = auto()
    LOADING = auto()  # from the workspace
    READY = auto()
    FAILED = auto()
    DELETED = auto()  # no longer among the state's runs


@dataclass(eq=False)
class Run:
    """Views read a run; only the state changes it."""

    name: str
    kind: str  # a key of KINDS
    settings: Settings  # as asked for, so None may mean automatic; `model.settings` has the values used
    status: RunStatus
    text: SplitCorpus | None  # the corpus that it belongs to; None for an import made while none was open
    colour_number: int = 0
    held_out: bool | None = None  # trained on the training set (True), all the text (False) or elsewhere
    model: Model | None = None  # None at first, and a snapshot while it trains
    log: TrainingLog = field(default_factory=TrainingLog)  # grows while it trains
    job: Job | None = None  # while it trains
    problem: str = ""  # why it failed, or why it is not in the workspace
    unsaved: bool = False  # `model` is only in memory
    saved_elsewhere: bool = False  # by the user
    created: float = field(default_factory=time.time)
    id: str = field(default_factory=lambda: secrets.token_hex(6))  # stays the same between launches

    @classmethod
    def from_stored(cls, stored: StoredRun, text: SplitCorpus | None) -> Self:
        label = stored.label
        return cls(
            label.name or KINDS[stored.kind].title(stored.settings),
            stored.kind,
            stored.settings,
            RunStatus.LOADING,
            text,
            label.colour,
            label.held_out,
            log=stored.log,
            created=label.created,
            id=stored.id,
        )

    @property
    def label(self) -> RunLabel:
        return RunLabel(self.name, self.colour_number, self.held_out, self.created)

    @property
    def corpus_id(self) -> str:
        return self.text.id if self.text else NO_CORPUS

    @property
    def dataset(self) -> Dataset | None:
        """What it was trained on. None for a model from elsewhere."""
        return self.text.dataset(self.held_out) if self.text and self.held_out is not None else None

    @property
    def declared(self) -> Kind[Any]:
        """What its kind can do."""
        return KINDS[self.kind]

    def require_model(self) -> Model:
        """`model`, for a run that is known to have one, such as a ready run."""
        assert self.model is not None
        return self.model

    @property
    def language_model(self) -> LanguageModel:
        """`model`, for a run that is known to have a language model."""
        assert isinstance(self.model, LanguageModel)
        return self.model

    @property
    def training_settings(self) -> TrainingSettings:
        """`settings`, for a run of a kind that is trained on a text."""
        assert isinstance(self.settings, TrainingSettings)
        return self.settings

    @property
    def settings_in_use(self) -> TrainingSettings:
        """Its model's settings or, until it has a model, `training_settings`."""
        settings = self.model.settings if self.model else self.settings
        assert isinstance(settings, TrainingSettings)
        return settings

    @property
    def can_train_further(self) -> bool:
        sound = self.status is RunStatus.READY and not self.log.diverged
        return self.declared.resumes and sound and self.dataset is not None

    @property
    def colour(self) -> str:
        return theme.model_colour(self.colour_number)

    @property
    def active(self) -> bool:
        """Whether it is training, paused or waiting its turn."""
        return self.status in (RunStatus.QUEUED, RunStatus.TRAINING, RunStatus.PAUSED)

    def was_set_up_as(self, settings: TrainingSettings, dataset: Dataset) -> bool:
        """Whether it has these settings, once the automatic ones are filled in, and has not failed."""
        if type(self.settings) is not type(settings) or self.dataset is not dataset:
            return False
        own, other = (
            each.with_defaults_for(dataset.vocabulary) for each in (self.training_settings, settings)
        )
        return own == other and self.status is not RunStatus.FAILED

    def is_a(self, protocol: type) -> bool:
        """`protocol` is LanguageModel, EmbeddingModel or Model. Works before there is a model."""
        return self.declared.follows(protocol)


def has_vectors(run: Run) -> bool:
    return run.is_a(EmbeddingModel)


def unused_name(name: str, others: Sequence[Run]) -> str:
    taken = {run.name for run in others}
    candidates = (name if number == 1 else f"{name} ({number})" for number in count(1))
    return next(candidate for candidate in candidates if candidate not in taken)


def unused_colour(kind: str, settings: Settings, others: Sequence[Run]) -> int:
    """The colour of the model's place among the six if that is free, or else one that no other run has."""
    own = [
        number
        for number, (its_kind, values) in enumerate(SIX_MODELS)
        if its_kind == kind and values.items() <= settings.to_dict().items()
    ]
    if KINDS[kind].follows(LanguageModel) and not KINDS[kind].trainer:
        own.append(MIXTURE_COLOUR)
    rest = (number for number in count(len(SIX_MODELS)) if number != MIXTURE_COLOUR)
    taken = {run.colour_number for run in others}
    return next(number for number in chain(own, rest) if number not in taken)
