"""The settings of a comparison: those of its Skip-gram models, and those of the test."""

from dataclasses import dataclass
from typing import Self

from wordlab.corpus.vocabulary import Vocabulary
from wordlab.models.word2vec.settings import SkipgramSettings
from wordlab.settings import setting


@dataclass(frozen=True, kw_only=True)
class ChangeSettings(SkipgramSettings):
    window: int = setting(
        3,
        label="Window",
        help="The most words on each side of a word that count as its context.",
        low=1,
        high=100,
    )
    min_uses: int = setting(
        20,
        label="Uses on each side",
        help="A word is tested if both sides use it at least this often.",
        low=5,
        high=1_000_000_000,
    )
    shuffles: int = setting(
        19,
        label="Shuffles",
        help="How often the documents are dealt at random. 19 is the fewest that a 5% test allows. "
        "More take longer, and give a steadier threshold.",
        low=19,
        high=999,
    )

    def with_defaults_for(self, vocabulary: Vocabulary) -> Self:
        """Short vectors and small steps vary least between runs. `vocabulary` is that of both sides."""
        epochs = round(5 * (1_000_000 / max(vocabulary.tokens, 1)) ** 0.75)
        chosen = self.filled(dim=48, lr=0.025, min_count=10, epochs=min(max(epochs, 2), 50), weight_decay=0.0)
        return super(ChangeSettings, chosen).with_defaults_for(vocabulary)

    def reads_in_order(self, vocabulary: Vocabulary) -> bool:
        """Never: the order of a side's documents should not count as change."""
        return False
