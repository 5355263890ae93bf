"""How text is generated."""

from dataclasses import dataclass

from wordlab.settings import Settings, setting


@dataclass(frozen=True, kw_only=True)
class GenerationSettings(Settings):
    temperature: float = setting(
        1.0,
        label="Temperature",
        help="At 1, words are drawn by the model's own probabilities. Lower is tamer, and 0 always takes the "
        "likeliest word. Higher is wilder.",
        low=0,
        high=10,
    )
    seed: int = setting(
        1,
        label="Seed",
        help="Starts the random numbers. The same seed gives the same text.",
        low=0,
        high=2**31 - 1,
    )
    sentences: int = setting(5, label="Sentences", help="How many sentences to write.", low=1, high=1_000_000)
    longest: int = setting(
        60,
        label="Longest sentence",
        help="A sentence is cut off after this many new words.",
        low=1,
        high=100_000,
        advanced=True,
    )
