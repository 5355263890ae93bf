"""The settings that every trained model has."""

from dataclasses import dataclass
from typing import Self

from wordlab.corpus.vocabulary import Vocabulary
from wordlab.runtime.threads import MOST_THREADS, available_threads
from wordlab.settings import Settings, setting


@dataclass(frozen=True, kw_only=True)
class TrainingSettings(Settings):
    min_count: int = setting(
        None,
        label="Minimum count",
        help="Rarer words are not modelled one by one.",
        low=1,
        high=1_000_000_000,
    )
    max_words: int = setting(
        0,
        label="Vocabulary cap",
        help="Model only this many of the commonest words. 0 sets no cap.",
        low=0,
        high=100_000_000,
        advanced=True,
    )
    threads: int = setting(
        None,
        label="Threads",
        help="How many processor cores train at once.",
        low=1,
        high=MOST_THREADS,
        advanced=True,
    )
    seed: int = setting(
        1,
        label="Seed",
        help="Starts the random numbers. On one thread, the same seed gives the same model.",
        low=0,
        high=2**31 - 1,
        advanced=True,
    )

    def with_defaults_for(self, vocabulary: Vocabulary) -> Self:
        """A copy with nothing left at None. Each kind fills in its own defaults, then calls this."""
        return self.filled(min_count=1, threads=available_threads())
