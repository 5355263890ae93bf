"""The NPLM's settings, and the presets that fill them to suit a corpus."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from wordlab.corpus.vocabulary import END, FIRST_WORD, Vocabulary
from wordlab.messages import WordlabError, tr
from wordlab.models.settings import TrainingSettings
from wordlab.settings import setting


class _Preset(NamedTuple):
    """What suits a text of a million tokens."""

    order: int  # where sentences are that long
    near: int
    dim: int
    samples: int
    dropout: float
    lr: float
    tokens: int  # to train on, over all epochs
    most_epochs: int  # more would overfit a small text


_PRESETS = {
    "quick": _Preset(
        order=12, near=1, dim=96, samples=256, dropout=0, lr=0.014, tokens=2_000_000, most_epochs=4
    ),
    "balanced": _Preset(
        order=20, near=2, dim=128, samples=256, dropout=0.03, lr=0.011, tokens=2_800_000, most_epochs=6
    ),
    "best": _Preset(
        order=32, near=3, dim=256, samples=512, dropout=0.15, lr=0.007, tokens=7_500_000, most_epochs=10
    ),
}
_LONGEST_UNSHARED = 6  # the order up to which, by default, every word has its own weights
_MOST_WORDS = 50_000  # the default minimum count keeps about this many at most
_FEWEST_STEPS = 300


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
        help="Full scores every word at each step, as in the textbook. Sampled scores a few hundred and is "
        "far faster. The probabilities that you see are exact either way.",
        choices={"sampled": "Sampled", "full": "Full"},
        advanced=True,
    )
    near: int = setting(
        None,
        label="Near words",
        help="How many of the last words have their own weights in the tanh layer. The words before them "
        "share theirs, so a long context costs little.",
        low=0,
        high=31,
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
        help="The share of inputs and hidden units silenced in training, against learning by heart.",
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

    @property
    def blocks(self) -> int:
        """How many vectors long x is in training: one for each near word, and one for all the far words."""
        return min(self.near + 1, self.order - 1)

    @classmethod
    def from_saved(cls, values: Mapping[str, Any]) -> Self:
        """Format 1 has no `near`, because every word had its own weights."""
        settings = cls.from_dict(values)
        return (
            settings.filled(near=settings.order - 1) if settings.order and "near" not in values else settings
        )

    def with_defaults_for(self, vocabulary: Vocabulary) -> Self:
        preset, tokens = _PRESETS[self.preset], max(int(vocabulary.counts.sum()), 1)
        dim = self.dim or (self.hidden if self.tied else None) or preset.dim
        hidden = self.hidden or dim
        # D has a row for every word, so a long context would make it huge.
        sentence = 0 if self.direct else round(tokens / max(vocabulary.counts[END], 1))
        order = self.order or min(preset.order, max(sentence, _LONGEST_UNSHARED + 1))
        batch = self.batch or min(1024, max(16, 1 << (tokens // 1024).bit_length()))
        steps = max(tokens / batch, 1)  # in an epoch
        epochs = min(round(preset.tokens / tokens), preset.most_epochs)
        chosen = self.filled(
            min_count=_usual_min_count(vocabulary),
            order=order,
            near=preset.near if order > _LONGEST_UNSHARED else order - 1,
            dim=dim,
            hidden=hidden,
            tied=dim == hidden,
            epochs=max(epochs, 1, round(_FEWEST_STEPS / steps)),
            batch=batch,
            samples=preset.samples,
            dropout=round(min(max(preset.dropout + 0.1 * math.log10(1e6 / tokens), 0), 0.25), 2),
            lr=preset.lr,
            # An untouched weight shrinks by about e in an epoch, however many steps that takes.
            weight_decay=round(min(1.2 / (preset.lr * steps), 0.2), 4),
        )
        return super(NplmSettings, chosen).with_defaults_for(vocabulary)


def _usual_min_count(vocabulary: Vocabulary) -> int:
    """Every word of a small text. Otherwise no singletons, and few enough words for a quick exact softmax."""
    if vocabulary.tokens < 50_000 or vocabulary.prefix_size(2) == FIRST_WORD:
        return 1
    return max(2, int(vocabulary.counts[_MOST_WORDS]) if len(vocabulary) > _MOST_WORDS else 0)
