"""The mixture's settings."""

from dataclasses import dataclass

from wordlab.settings import Settings, setting


@dataclass(frozen=True, kw_only=True)
class MixtureSettings(Settings):
    cache: bool = setting(
        False,
        label="Cache of recent text",
        help="Words and word pairs that came up a moment ago become likelier to come up again.",
    )
