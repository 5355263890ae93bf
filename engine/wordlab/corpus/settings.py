"""How text is read."""

from dataclasses import dataclass

from wordlab.messages import WordlabError, tr
from wordlab.settings import Settings, setting


@dataclass(frozen=True, kw_only=True)
class TokeniserSettings(Settings):
    """From text to tokens. A model keeps these, and reads all later text by them."""

    tokens: str = setting(
        "words",
        label="Token mode",
        help="Words reads prose: it splits sentences, folds case and segments Chinese. Characters makes each "
        "character a token. Spaces takes prepared text as it is: a sentence a line, split on white space.",
        choices={"words": "Words", "chars": "Characters", "spaces": "Spaces"},
    )
    keep_case: bool = setting(
        False, label="Keep case", help="Count Apple and apple as different words. Spaces always does."
    )
    drop_punctuation: bool = setting(
        False, label="Drop punctuation", help="Leave out every token that has no letter or digit."
    )
    keep_lines: bool = setting(
        False,
        label="Keep line breaks",
        help="End a sentence at every line break, even in text that looks hard-wrapped. Spaces always does.",
    )
    simplify: bool = setting(
        False, label="Traditional to Simplified", help="Convert Traditional Chinese characters first."
    )
    stop_words: tuple[str, ...] = setting(
        (), label="Stop words", help="Words to leave out, whatever their case.", advanced=True
    )
    user_words: tuple[str, ...] = setting(
        (),
        label="User dictionary",
        help="Words to keep whole, such as names and terms that would otherwise be split.",
        advanced=True,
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
        help="The name or number of the column that holds a table's text. The obvious one is the default.",
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        try:
            "".encode(self.encoding or "utf-8")
        except (LookupError, ValueError) as error:
            message = tr(
                "Encoding (--encoding) cannot be {value}. Name one such as utf-8, gbk or big5.",
                value=self.encoding,
            )
            raise WordlabError(message) from error
