"""Lists of words, phrases and aliases, as people write them."""

import re
from pathlib import Path

from wordlab.corpus.readers.decoding import read_text
from wordlab.corpus.text.chinese import HAN
from wordlab.corpus.text.normalising import plain_white_space

_COMMENT = re.compile(r"(?m)^[ \t]*#+[ \t]+\w.*")
# A line of a jieba dictionary: a word, then its count or its tag or both.
_ENTRY = re.compile(
    rf"(?m)^(?:(.*?[^\s\d,])[ \t,]+\d+(?:[ \t,]+[a-z]{{1,4}})?|([{HAN}]+)[ \t,]+[a-z]{{1,4}})[ \t]*$"
)
_NUMBERED = re.compile(r"[A-Za-z ]+ \d+ *")
_SEPARATOR = re.compile(r"""(?<=[^\W\d])[,;，、；]|(?<=\w["'])[,;]|(?<=\d)[,;，、；](?!\d)""")  # not in 1,000
_QUOTED = re.compile(r"""(["'])(.*\w.*)\1""")
_BETWEEN_CHINESE = re.compile(f"(?<=[{HAN}]) +(?=[{HAN}])")
_EQUALS = re.compile(r"[ \t]*(?:=>|->|→|[=＝\t])[ \t]*")


def read_word_list(path: Path, setting: str = "stop_words") -> tuple[str, ...]:
    return word_list(read_text(path), setting)


def word_list(text: str, setting: str = "stop_words") -> tuple[str, ...]:
    """The items of a list for the tokeniser setting of this name.

    Commas and line breaks part items. So do spaces between stop words, and between Chinese user words.
    """
    text = _COMMENT.sub("", plain_white_space(text))
    if setting == "aliases":
        lines = (_SEPARATOR.sub("=", line.strip(" \t,;")) for line in text.splitlines())
        items = [_EQUALS.sub(" = ", line) for line in lines]
    elif setting == "splits":
        items = re.sub(r"[/|\t]", " ", _SEPARATOR.sub("\n", text)).splitlines()
    else:
        text = _SEPARATOR.sub("\n", _without_counts(text)).replace("\t", "\n")
        items = _BETWEEN_CHINESE.sub("\n", text).splitlines() if setting == "user_words" else text.split()
    items = [" ".join(item.split()) for item in items if item.strip()]
    return tuple(dict.fromkeys(quoted[2] if (quoted := _QUOTED.fullmatch(i)) else i for i in items))


def _without_counts(text: str) -> str:
    """A dictionary's words alone. Apollo 11 is a phrase, unless most lines end with a count."""
    lines = sum(not line.isspace() for line in text.splitlines(keepends=True))
    is_dictionary = 2 * len(_ENTRY.findall(text)) > max(lines, 2)
    return _ENTRY.sub(
        lambda entry: (
            entry[0] if not is_dictionary and _NUMBERED.fullmatch(entry[0]) else entry[1] or entry[2]
        ),
        text,
    )
