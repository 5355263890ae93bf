"""How collocates are counted and ranked."""

from dataclasses import dataclass

from wordlab.messages import WordlabError, tr
from wordlab.settings import Settings, setting


@dataclass(frozen=True, kw_only=True)
class CollocateSettings(Settings):
    measure: str = setting(
        "logdice",
        label="Rank by",
        help="logDice finds typical partners, MI rare and exclusive ones, and log-likelihood frequent ones.",
        choices={"logdice": "logDice", "mi": "MI", "ll": "Log-likelihood"},
    )
    left: int = setting(
        5, label="Span to the left", help="How many tokens before the word count.", low=0, high=50
    )
    right: int = setting(
        5, label="Span to the right", help="How many tokens after the word count.", low=0, high=50
    )
    min_count: int | None = setting(
        None,
        label="Minimum count",
        help="How often a collocate must be in the span. It is 3 for MI, and otherwise 1.",
        low=1,
        high=10**9,
    )
    content_words: bool = setting(
        False, label="Hide function words", help="Leave out collocates such as the, of and 的."
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.left + self.right:
            raise WordlabError(tr("The span is empty. Widen it to the left or to the right."))
