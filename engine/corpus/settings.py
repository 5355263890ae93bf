"""How text is read."""

from dataclasses import dataclass

from engine.settings import Settings, setting


@dataclass(frozen=True, kw_only=True)
class TokeniserSettings(Settings):
    """From text to tokens. A model keeps these, and reads all later text by them."""

    tokens: str = setting(
        "words",
        label="Tokens",
        help="Words reads prose: it splits sentences, folds case and segments Chinese. Characters makes each "
        "character a token. Spaces takes prepared text as it is: a sentence a line, split on white space.",
        choices={"words": "Words", "chars": "Characters", "spaces": "Spaces"},
    )


@dataclass(frozen=True, kw_only=True)
class FileSettings(Settings):
    """From files to text."""

    encoding: str | None = setting(
        None, label="Encoding", help="The files' character encoding. It is detected unless you name one."
    )
    column: str | None = setting(
        None,
        label="Column",
        help="The column of a table that holds the text. The obvious one is the default.",
    )
