"""A run: one model of the open corpus, from the queue to the workspace."""

import secrets
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from engine.jobs import Job
from engine.messages import tr, tr_later
from engine.models.base import EmbeddingModel, LanguageModel, Model, Record
from engine.models.kinds import KINDS
from gui import theme

KIND_NAMES = {
    "ngram": tr_later("n-gram"),
    "nplm": tr_later("NPLM"),
    "cbow": tr_later("CBOW"),
    "skipgram": tr_later("Skip-gram"),
    "mixture": tr_later("Mixture"),
    "vectors": tr_later("Vectors"),
}
# Known without importing a model's class, which would import numba.
_KINDS_OF: dict[type, tuple[str, ...]] = {
    Model: tuple(KINDS),
    LanguageModel: ("ngram", "nplm", "mixture"),
    EmbeddingModel: ("nplm", "cbow", "skipgram", "vectors"),
}
# What "Train all" trains: a kind and its settings. Each has the colour of its place here.
SIX_MODELS: tuple[tuple[str, dict[str, Any]], ...] = (
    ("ngram", {}),
    ("cbow", {"loss": "hs"}),
    ("cbow", {"loss": "ns"}),
    ("skipgram", {"loss": "hs"}),
    ("skipgram", {"loss": "ns"}),
    ("nplm", {}),
)


class RunStatus(Enum):
    QUEUED = auto()
    TRAINING = auto()
    PAUSED = auto()
    LOADING = auto()  # from the workspace
    READY = auto()
    FAILED = auto()


@dataclass(eq=False)
class Run:
    """Views read a run; only the state changes it."""

    name: str
    kind: str  # a key of KINDS
    settings: Any  # as asked for, so None may mean automatic; `model.settings` has the values used
    status: RunStatus
    colour_number: int = 0
    held_out: bool | None = None  # True: trained on `state.split`; False: on all the text; None: elsewhere
    model: Any = None  # the latest usable Model: None at first, and a snapshot while it trains
    record: Record = field(default_factory=Record)  # grows while it trains
    job: Job | None = None  # while it trains
    problem: str = ""  # why it failed, or why it is not in the workspace
    id: str = field(default_factory=lambda: secrets.token_hex(6))  # the same in every session

    @property
    def colour(self) -> str:
        return theme.model_colour(self.colour_number)

    @property
    def active(self) -> bool:
        """Whether it is training, paused or waiting its turn."""
        return self.status in (RunStatus.QUEUED, RunStatus.TRAINING, RunStatus.PAUSED)

    def is_a(self, protocol: type) -> bool:
        """`protocol` is LanguageModel, EmbeddingModel or Model. Works before there is a model."""
        return self.kind in _KINDS_OF[protocol]


def default_name(kind: str, settings: Any) -> str:
    if kind == "ngram" and settings.order:
        return tr("{order}-gram", order=settings.order)
    if kind in ("cbow", "skipgram"):
        return f"{tr(KIND_NAMES[kind])} {settings.loss.upper()}"
    return tr(KIND_NAMES[kind])
