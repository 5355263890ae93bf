"""word2vec's settings, and the defaults that follow the corpus's size."""

from dataclasses import dataclass
from typing import Self

from engine.corpus.vocabulary import Vocabulary
from engine.models.settings import TrainingSettings
from engine.settings import setting


@dataclass(frozen=True, kw_only=True)
class Word2vecSettings(TrainingSettings):
    loss: str = setting(
        "ns",
        label="Output layer",
        help="Hierarchical softmax walks a Huffman tree to the word. Negative sampling tells it from random words.",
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
        high=100,
        advanced=True,
    )
    sample: float = setting(
        0.001,
        label="Subsampling",
        help="Words that make up more than about this share of the text are often skipped. 0 keeps them all.",
        low=0,
        high=1,
        advanced=True,
    )

    def suited_to(self, vocabulary: Vocabulary) -> Self:
        small = vocabulary.tokens < 2_000_000
        chosen = self.filled(
            min_count=1 if vocabulary.tokens < 50_000 else 5,
            dim=64 if small else 100,
            epochs=25 if small else 5,
            lr=0.025,
        )
        return super(Word2vecSettings, chosen).suited_to(vocabulary)


@dataclass(frozen=True, kw_only=True)
class CbowSettings(Word2vecSettings):
    combine: str = setting(
        "mean",
        label="Context vectors",
        help="Whether the context's vectors are averaged or summed. Either way, each gets the whole error.",
        choices={"mean": "Mean", "sum": "Sum"},
        advanced=True,
    )


@dataclass(frozen=True, kw_only=True)
class SkipgramSettings(Word2vecSettings):
    pass
