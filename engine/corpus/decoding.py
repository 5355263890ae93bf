"""Bytes to text."""

import codecs
import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from engine.corpus.limits import LARGEST_DOCUMENT, too_large
from engine.corpus.unpacking import open_binary
from engine.messages import WordlabError, tr, tr_later

# The encodings that are told apart. Any other that Python knows can be named.
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "utf-16-le": "UTF-16 LE",
    "utf-16-be": "UTF-16 BE",
    "utf-32": "UTF-32",
    "gb18030": tr_later("GBK (Simplified Chinese)"),
    "big5hkscs": tr_later("Big5 (Traditional Chinese)"),
    "cp1252": tr_later("Windows-1252 (Western)"),
    "cp1250": tr_later("Windows-1250 (Central European)"),
    "cp1251": tr_later("Windows-1251 (Cyrillic)"),
    "koi8-r": tr_later("KOI8-R (Cyrillic)"),
    "cp1253": tr_later("Windows-1253 (Greek)"),
}
_READ_SIZE = 1 << 18


def read_text(path: Path, encoding: str | None = None) -> str:
    """All of a text file in any encoding, compressed or not, with "\\n" line ends and no byte-order mark."""
    with open_binary(path) as file:
        return DecodedFile(file, str(path), encoding).read()


def read_word_list(path: Path) -> tuple[str, ...]:
    return word_list(read_text(path))


def word_list(text: str) -> tuple[str, ...]:
    """Words between white space. A line of a jieba dictionary, "word count tag", gives only its word."""
    return tuple(dict.fromkeys(re.sub(r"(?m)^(\S*[^\s\d])[ \t]+\d+([ \t]+[a-z]+)? *$", r"\1", text).split()))


class DecodedFile:
    """A file's text, in pieces. Its encoding is detected at the first piece that is not plain ASCII."""

    def __init__(self, file: IO[bytes], name: str, encoding: str | None) -> None:
        self._file, self._name, self.encoding = file, name, encoding

    def read(self) -> str:
        pieces, length = [], 0
        for piece in self:
            pieces.append(piece)
            if (length := length + len(piece)) > LARGEST_DOCUMENT:
                raise too_large(self._name, LARGEST_DOCUMENT)
        return "".join(pieces)

    def __iter__(self) -> Iterator[str]:
        line_ends = io.IncrementalNewlineDecoder(None, translate=True)
        decoder = None
        while True:
            data = self._file.read(_READ_SIZE)
            if not self.encoding and not (data.isascii() and b"\0" not in data):
                data += self._file.read(_READ_SIZE)  # the evidence may have begun in the last few bytes
                self.encoding = self._detect(data)
            if self.encoding and not decoder:
                decoder = codecs.getincrementaldecoder(self.encoding)()
            try:
                text = decoder.decode(data, not data) if decoder else data.decode()
            except UnicodeError as error:
                raise self._misread(error) from error
            yield line_ends.decode(text, not data).replace("\ufeff", "")
            if not data:
                return

    def _detect(self, data: bytes) -> str:
        import chardet

        encoding = chardet.detect(
            data,
            include_encodings=[*ENCODINGS, "utf-8-sig"],
            max_bytes=len(data),
            compat_names=False,
            no_match_encoding=None,
        )["encoding"]
        if not encoding:
            message = tr(
                "{name} is a binary file, not text. If it is text, name its encoding (--encoding).",
                name=self._name,
            )
            raise WordlabError(message)
        return encoding.removesuffix("-sig")

    def _misread(self, error: UnicodeError) -> WordlabError:
        before = error.object[: error.start] if isinstance(error, UnicodeDecodeError) else b""
        message = tr(
            "{name} stops being valid {encoding} after “{text}”. Choose another encoding (--encoding), "
            "or mend the file.",
            name=self._name,
            encoding=self.encoding,
            text=" ".join(before.decode(self.encoding or "ascii", "ignore").split())[-30:],
        )
        return WordlabError(message)
