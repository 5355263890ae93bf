"""How text is read."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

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
    drop_function_words: bool = setting(
        False,
        label="Drop function words",
        help="Leave out English and Chinese words such as the, of, she, 的 and 我们.",
    )
    drop_numbers: bool = setting(
        False, label="Drop numbers", help="Leave out numbers such as 1990, 3.14, 2nd, twenty and 三百."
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
        help="Words and phrases to keep whole, such as 大床房 or New York.",
        advanced=True,
    )
    splits: tuple[str, ...] = setting(
        (),
        label="Forced splits",
        help="Tokens to cut apart, each written with spaces where it is cut, as in 贾母 笑.",
        advanced=True,
    )
    aliases: tuple[str, ...] = setting(
        (),
        label="Aliases",
        help="Words to count as another word, as in 黛玉 = 林黛玉. The last one on a line is kept.",
        advanced=True,
    )
    old_word_rules: bool = setting(
        False,
        label="Word rules of version 0.1",
        help="Cut words as version 0.1 did. Its models do so by themselves.",
        advanced=True,
        compare=False,  # few tokens differ, so models of either kind can be mixed and compared
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        for line in self.splits:
            if len(line.split()) < 2:
                raise WordlabError(tr("Put a space where “{word}” is to be cut, as in 贾母 笑.", word=line))
        for line in self.aliases:
            if len(names := line.split("=")) < 2 or not all(map(str.strip, names)):
                raise WordlabError(tr("“{line}” is not an alias. Write one as 黛玉 = 林黛玉.", line=line))

    @classmethod
    def from_saved(cls, values: Mapping[str, Any]) -> Self:
        """The settings in a model or a workspace. Version 0.1 saved none for its word rules."""
        return cls.from_dict({"old_word_rules": True, **values})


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
    file_encodings: tuple[str, ...] = setting(
        (),
        label="Encodings of single files",
        help="The encoding of one file, as in old.txt=big5. Repeat it for other files.",
        item="FILE=ENCODING",
    )
    remove: tuple[str, ...] = setting(
        (),
        label="Patterns to remove",
        help="A regular expression whose matches are removed, such as 【.*?】 for a novel's commentary.",
        item="PATTERN",
    )
    keep_markup: bool = setting(
        False, label="Keep markup", help="Do not remove tags, time stamps or boilerplate from plain text."
    )
    metadata: str | None = setting(
        None,
        label="Metadata table",
        help="A table with a row of fields for each file or document. One among the files is found too.",
    )
    where: tuple[str, ...] = setting(
        (),
        label="Only documents where",
        help="Read only the documents that meet a condition, such as year=1800..1899 or rating=1,2. Repeat "
        "it for more.",
        item="FIELD=VALUES",
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        _check_encoding(self.encoding or "utf-8")
        for choice in self.file_encodings:
            file, _, encoding = choice.rpartition("=")
            if not file:
                raise WordlabError(tr("“{choice}” names no file. Write it as old.txt=big5.", choice=choice))
            _check_encoding(encoding)
        for pattern in self.remove:
            try:
                re.compile(pattern)
            except (re.error, OverflowError) as error:
                message = tr("“{pattern}” is not a regular expression: {why}.", pattern=pattern, why=error)
                raise WordlabError(message) from error


def _check_encoding(encoding: str) -> None:
    try:
        "".encode(encoding)
    except (LookupError, ValueError) as error:
        message = tr(
            "Encoding (--encoding) cannot be {value}. Name one such as utf-8, gbk or big5.", value=encoding
        )
        raise WordlabError(message) from error
