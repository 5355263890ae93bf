"""The NPLM's settings, and the presets that fill them to suit a corpus."""

from dataclasses import dataclass
from typing import Self

from engine.corpus.vocabulary import Vocabulary
from engine.messages import WordlabError, tr
from engine.models.settings import TrainingSettings
from engine.settings import setting

_PRESETS = {
    "quick": {"order": 5, "dim": 96, "epochs": 2, "samples": 256, "dropout": 0.05},
    "balanced": {"order": 6, "dim": 128, "epochs": 4, "samples": 256, "dropout": 0.1},
    "best": {"order": 9, "dim": 256, "epochs": 14, "samples": 512, "dropout": 0.3},
}


@dataclass(frozen=True, kw_only=True)
class NplmSettings(TrainingSettings):
    preset: str = setting(
        "balanced",
        label="Preset",
        help="Trades time for quality. It chooses every setting that you leave open.",
        choices={"quick": "Quick", "balanced": "Balanced", "best": "Best"},
    )
    order: int = setting(
        None,
        label="Order",
        help="The network reads one word fewer than this to predict the next.",
        low=2,
        high=32,
    )
    dim: int = setting(
        None, label="Dimension", help="How many numbers make a word's vector.", low=1, high=2048
    )
    hidden: int = setting(None, label="Hidden units", help="The size of the tanh layer.", low=1, high=8192)
    epochs: int = setting(
        None, label="Epochs", help="How many times to go through the text.", low=1, high=10_000
    )
    lr: float = setting(
        None,
        label="Learning rate",
        help="The size of the largest steps. After a short warm-up it falls steadily to zero.",
        low=0.000001,
        high=100,
        advanced=True,
    )
    softmax: str = setting(
        "sampled",
        label="Softmax in training",
        help="Full scores every word at each step, as in the textbook. Sampled scores a few hundred and is far "
        "faster. The probabilities that you see are exact either way.",
        choices={"sampled": "Sampled", "full": "Full"},
        advanced=True,
    )
    samples: int = setting(
        None,
        label="Sampled words",
        help="For the sampled softmax: how many words each true word competes with.",
        low=2,
        high=100_000,
        advanced=True,
    )
    batch: int = setting(
        None,
        label="Batch size",
        help="How many predictions make one step.",
        low=1,
        high=65_536,
        advanced=True,
    )
    dropout: float = setting(
        None,
        label="Dropout",
        help="The share of inputs and hidden units silenced at random in training, against learning by heart.",
        low=0,
        high=0.9,
        advanced=True,
    )
    weight_decay: float = setting(
        None,
        label="Weight decay",
        help="How strongly each step shrinks the weights, against learning by heart.",
        low=0,
        high=10,
        advanced=True,
    )
    tied: bool = setting(
        None,
        label="Tied vectors",
        help="Use each word's vector as its output weights too. It needs as many hidden units as dimensions.",
        advanced=True,
    )
    direct: bool = setting(
        False,
        label="Direct connections",
        help="Also connect the context's vectors straight to the output layer.",
        advanced=True,
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.tied and self.dim and self.hidden and self.dim != self.hidden:
            raise WordlabError(
                tr("Tied vectors (--tied) need as many hidden units (--hidden) as dimensions (--dim).")
            )

    def suited_to(self, vocabulary: Vocabulary) -> Self:
        tokens = int(vocabulary.counts.sum())
        chosen = self.filled(dim=self.hidden if self.tied else None).filled(**_PRESETS[self.preset])
        chosen = chosen.filled(hidden=chosen.dim)
        chosen = chosen.filled(
            tied=chosen.dim == chosen.hidden,
            min_count=1 if tokens < 50_000 else 2,
            batch=min(1024, max(16, tokens // 256)),
            lr=0.01,
            weight_decay=0.1,
        )
        return super(NplmSettings, chosen).suited_to(vocabulary)
