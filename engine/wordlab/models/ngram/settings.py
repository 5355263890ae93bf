"""The n-gram's settings."""

from dataclasses import dataclass

from wordlab.models.settings import TrainingSettings
from wordlab.settings import setting

MAX_ORDER = 10
MAX_PRUNE = 100


@dataclass(frozen=True, kw_only=True)
class NgramSettings(TrainingSettings):
    order: int = setting(
        4,
        label="Order",
        help="The n in n-gram: each word is predicted from the n-1 words before it.",
        low=1,
        high=MAX_ORDER,
    )
    smoothing: str = setting(
        "kneser-ney",
        label="Smoothing",
        help="How counts become probabilities. Kneser-Ney predicts best. Maximum likelihood gives zero to "
        "whatever it has not seen.",
        choices={
            "kneser-ney": "Kneser-Ney",
            "witten-bell": "Witten-Bell",
            "add-k": "Add-k",
            "mle": "Maximum likelihood",
        },
    )
    k: float = setting(
        1.0,
        label="Added count (k)",
        help="For add-k: what is added to every count. 1 is Laplace's rule.",
        low=0.000001,
        high=1000,
        only_with=("smoothing", "add-k"),
        advanced=True,
    )
    prune: int = setting(
        0,
        label="Pruning",
        help="Drop n-grams that occur at most this many times, for a smaller model. 0 keeps them all.",
        low=0,
        high=MAX_PRUNE,
        advanced=True,
    )
    prune_from: int = setting(
        2,
        label="Prune from order",
        help="Shorter n-grams than this are never dropped.",
        low=2,
        high=MAX_ORDER,
        advanced=True,
    )

    def threshold(self, order: int) -> int:
        """An n-gram of this order is kept if it occurs more often than this."""
        return self.prune if order >= self.prune_from else 0
