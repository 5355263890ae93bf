"""What every model has, and the two protocols: language model and embedding model."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple, TypeAlias

import numpy as np

from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.vocabulary import Vocabulary
from wordlab.settings import Settings

# What a language model remembers of the text so far. Immutable; equal states predict alike.
ModelState: TypeAlias = Any


class LossPoint(NamedTuple):
    """Mean losses in nats for each prediction. Either may be None where it was not measured."""

    tokens: int
    seconds: float
    train: float | None
    held_out: float | None  # on the validation set


@dataclass(frozen=True)
class TrainingLog:
    """A model's training time, losses and notes. The job's partial result is the log so far."""

    corpus: str = ""
    seconds: float = 0.0
    completed: float = 1.0  # the share of its planned training that it has had
    losses: tuple[LossPoint, ...] = ()
    notes: tuple[str, ...] = ()  # what the user should know, such as why it diverged
    diverged: bool = False


@dataclass(eq=False)
class Model(ABC):
    """A model never changes once it is made, so any thread may read it.

    Building one checks its arrays, and raises ValueError if a kernel could not safely read them.
    """

    kind: ClassVar[str]  # a key of wordlab.models.kinds.KINDS

    vocabulary: Vocabulary  # always the whole of it, whatever the model's cut-off
    tokeniser: TokeniserSettings
    settings: (
        Settings  # of the kind's own class, with nothing left at None; each subclass declares its own type
    )
    arrays: dict[str, np.ndarray]  # all that is saved of the parameters
    log: TrainingLog = field(default_factory=TrainingLog)
    parts: dict[str, "Model"] = field(default_factory=dict)  # models that it carries, saved with it

    def __post_init__(self) -> None:
        self.check()

    @abstractmethod
    def check(self) -> None:
        """Raise ValueError or KeyError unless the arrays agree with each other and with the vocabulary."""

    def require(self, name: str, dtype: type, shape: tuple[int | None, ...]) -> np.ndarray:
        """For `check`: the named array, which must have this type and shape. None is any length."""
        array = self.arrays[name]
        fits = array.ndim == len(shape) and all(
            n in (None, m) for n, m in zip(shape, array.shape, strict=True)
        )
        if array.dtype != dtype or not fits or not array.flags.c_contiguous:
            raise ValueError(f"{name} is {array.dtype} {array.shape}")
        return array

    @property
    def size_in_bytes(self) -> int:
        own = sum(array.nbytes for array in self.arrays.values())
        return own + sum(part.size_in_bytes for part in self.parts.values())


class LanguageModel(Model):
    """P(word | the words before), over every id of the vocabulary. Logarithms are natural.

    START is never predicted. UNKNOWN stands for all the words that have no id; `spelling.py` shares its
    probability among them.
    """

    @property
    @abstractmethod
    def context_length(self) -> int:
        """The most words that can bear on its next prediction, and at least 1."""

    @property
    def members(self) -> "list[LanguageModel]":
        """The models that it mixes, if it is a mixture."""
        return []

    @abstractmethod
    def start(self) -> ModelState:
        """The state before any text."""

    @abstractmethod
    def advance(self, state: ModelState, word: int) -> ModelState:
        """The state after one more word. END begins a new sentence."""

    @abstractmethod
    def distribution(self, state: ModelState) -> np.ndarray:
        """P(next word), a new float64 (V,) array that sums to 1."""

    def distributions(self, states: Sequence[ModelState]) -> Iterator[np.ndarray]:
        """The `distribution` of each state. Some models work out a few dozen together much more quickly."""
        return map(self.distribution, states)

    @abstractmethod
    def score_pairs(self, states: Sequence[ModelState], words: np.ndarray) -> np.ndarray:
        """log P(words[i] | states[i]), float64."""

    @abstractmethod
    def score_text(self, ids: np.ndarray) -> np.ndarray:
        """log P of each id of an int32 stream in which END follows each sentence, float64."""

    def state_after(self, words: Iterable[int]) -> ModelState:
        state = self.start()
        for word in words:
            state = self.advance(state, int(word))
        return state

    @property
    def characters(self) -> "LanguageModel | None":
        """For Chinese text, a small character n-gram. It gives a probability to words that have no id."""
        part = self.parts.get("characters")
        return part if isinstance(part, LanguageModel) else None


class EmbeddingModel(Model):
    @property
    @abstractmethod
    def vectors(self) -> np.ndarray:
        """float32 (n, dim). Row i belongs to id FIRST_WORD + i; words past the cut-off have no row."""
