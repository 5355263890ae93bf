"""Lists of stop words and of user words, as people write them."""

import re
from pathlib import Path

from wordlab.corpus.readers.decoding import read_text
from wordlab.corpus.text.chinese import HAN

_COMMENT = re.compile(r"(?m)^[ \t]*#+[ \t]+\w.*")
# A line of a jieba dictionary: a word, then its count or its tag or both.
_ENTRY = re.compile(
    rf"(?m)^(?:(\S*[^\s\d])[ \t,]+\d+(?:[ \t,]+[a-z]+)?|([{HAN}]+)[ \t,]+[a-z]{{1,4}})[ \t]*$"
)
_SEPARATOR = re.compile(r"""(?<=[^\W\d])[,;，、；]|(?<=\w["'])[,;]|(?<=\d)[,;，、；](?!\d)""")  # not in 1,000
_QUOTED = re.compile(r"""(["'])(.*\w.*)\1""")


def read_word_list(path: Path) -> tuple[str, ...]:
    return word_list(read_text(path))


def word_list(text: str) -> tuple[str, ...]:
    """Words between white space or commas. A mark that stands alone is itself a word."""
    words = _SEPARATOR.sub(" ", _ENTRY.sub(r"\1\2", _COMMENT.sub("", text))).split()
    return tuple(dict.fromkeys(quoted[2] if (quoted := _QUOTED.fullmatch(w)) else w for w in words))
