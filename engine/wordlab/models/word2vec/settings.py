"""word2vec's settings, and the defaults that follow the corpus's size."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from wordlab.corpus.vocabulary import Vocabulary
from wordlab.models.settings import TrainingSettings
from wordlab.settings import setting

_SMALL_TEXT = 3_000_000  # tokens


@dataclass(frozen=True, kw_only=True)
class Word2vecSettings(TrainingSettings):
    RATES: ClassVar[dict[str, tuple[float, float]]]  # by output layer: for a small text, and a large one

    loss: str = setting(
        "ns",
        label="Output layer",
        help="Hierarchical softmax walks a Huffman tree to the word. "
        "Negative sampling tells it from random words.",
        choices={"hs": "Hierarchical softmax", "ns": "Negative sampling"},
    )
    dim: int = setting(
        None, label="Dimension", help="How many numbers make a word's vector.", low=1, high=2048
    )
    window: int = setting(
        5,
        label="Window",
        help="The most words on each side of a word that count as its context.",
        low=1,
        high=100,
    )
    epochs: int = setting(
        None, label="Epochs", help="How many times to go through the text.", low=1, high=10_000
    )
    lr: float = setting(
        None,
        label="Learning rate",
        help="The size of the first steps. It falls steadily to zero.",
        low=0.000001,
        high=100,
        advanced=True,
    )
    negative: int = setting(
        5,
        label="Negatives",
        help="For negative sampling: how many random words each true word is told from.",
        low=1,
        high=50,
        advanced=True,
        only_with=("loss", "ns"),
    )
    sample: float = setting(
        None,
        label="Subsampling",
        help="Words that make up more than about this share of the text are often skipped. 0 keeps them all.",
        low=0,
        high=1,
        advanced=True,
    )
    weight_decay: float = setting(
        None,
        label="Weight decay",
        help="How strongly each step shrinks the weights, against learning by heart.",
        low=0,
        high=20,
        advanced=True,
    )

    @classmethod
    def from_saved(cls, values: Mapping[str, Any]) -> Self:
        """Version 0.1 trained without weight decay."""
        return cls.from_dict({"weight_decay": 0.0, **values})

    def with_defaults_for(self, vocabulary: Vocabulary) -> Self:
        """A small text gets shorter vectors, more epochs, larger steps and weight decay.

        A tiny one keeps every word, and gets less decay, which would outweigh all that it has to teach.
        """
        tokens = max(vocabulary.tokens, 1)
        small = tokens < _SMALL_TEXT
        chosen = self.filled(
            min_count=1 if tokens < 20_000 else 2 if tokens < 100_000 else 5,
            dim=32 if tokens < 100_000 else 64 if small else 100,
            epochs=min(max(round(12 * (1_000_000 / tokens) ** 0.75), 5), 100),
            sample=0.0 if tokens < 25_000 else 0.001,
            lr=self.RATES[self.loss][not small],
            weight_decay=round(5 * min(tokens / 10_000, 1.0), 2) if small else 0.0,
        )
        return super(Word2vecSettings, chosen).with_defaults_for(vocabulary)

    def reads_in_order(self, vocabulary: Vocabulary) -> bool:
        """Whether an epoch follows the text, or takes its blocks scattered.

        A text that drifts, as speeches do over the years, gives better vectors in order. With few epochs,
        its parts would be read at very different rates.
        """
        return vocabulary.tokens < _SMALL_TEXT and self.epochs >= 5


@dataclass(frozen=True, kw_only=True)
class CbowSettings(Word2vecSettings):
    RATES: ClassVar = {"hs": (0.04, 0.035), "ns": (0.075, 0.07)}

    combine: str = setting(
        "mean",
        label="Context vectors",
        help="Whether the context's vectors are averaged or summed. Either way, each gets the whole error.",
        choices={"mean": "Mean", "sum": "Sum"},
        advanced=True,
    )

    def with_defaults_for(self, vocabulary: Vocabulary) -> Self:
        """A sum is about as many times longer than a mean as the window is wide, so its steps are shorter."""
        chosen = super().with_defaults_for(vocabulary)
        if self.combine == "sum" and self.lr is None:
            return replace(chosen, lr=round(chosen.lr * 2 / (1 + self.window), 4))
        return chosen


@dataclass(frozen=True, kw_only=True)
class SkipgramSettings(Word2vecSettings):
    RATES: ClassVar = {"hs": (0.035, 0.025), "ns": (0.05, 0.03)}
