"""Bytes to text."""

import codecs
import io
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO

from wordlab.corpus.readers.limits import LARGEST_DOCUMENT, too_large
from wordlab.corpus.readers.unpacking import open_binary
from wordlab.messages import WordlabError, tr, tr_later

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
    "cp1251": tr_later("Windows-1251 (Cyrillic)"),
    "cp1253": tr_later("Windows-1253 (Greek)"),
}
_LEAST_CONFIDENCE = 0.005  # real text gets 0.05 or more; a damaged file read as another encoding, less
_FEW_BYTES = 60  # too few for the confidence to mean anything
_READ_SIZE = 1 << 18


def read_text(path: Path, encoding: str | None = None) -> str:
    """All of a text file in any encoding, compressed or not, with "\\n" line ends and no byte-order mark."""
    with open_binary(path) as file:
        return DecodedFile(file, str(path), encoding).read()


def joined(pieces: Iterable[str], name: str) -> str:
    """The pieces as one string, unless that would be too large."""
    whole = io.StringIO()
    for piece in pieces:
        if whole.tell() + whole.write(piece) > LARGEST_DOCUMENT:
            raise too_large(name, LARGEST_DOCUMENT)
    return whole.getvalue()


class DecodedFile:
    """A file's text, in pieces. Unless it is named, the encoding is told from the first that is not ASCII."""

    def __init__(self, file: IO[bytes], name: str, encoding: str | None) -> None:
        self._file, self._name, self.encoding = file, name, encoding

    def read(self) -> str:
        return joined(self, self._name)

    def __iter__(self) -> Iterator[str]:
        line_ends = io.IncrementalNewlineDecoder(None, translate=True)
        decoder, text = None, ""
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
                good = error.object[: error.start] if isinstance(error, UnicodeDecodeError) else b""
                message = tr(
                    "{name} is not valid {encoding} after “{text}”. Mend it there, or choose another "
                    "encoding (--encoding).",
                    name=self._name,
                    encoding=self.encoding,
                    text=" ".join((text + good.decode(str(self.encoding), "ignore"))[-30:].split()),
                )
                raise WordlabError(message) from error
            yield line_ends.decode(text, not data).replace("\ufeff", "")
            if not data:
                return

    def _detect(self, data: bytes) -> str:
        import chardet

        if b"\0" not in data:  # plain or repeated lines add nothing, and enough of them outvote the rest
            data = b"\n".join(line for line in dict.fromkeys(data.split(b"\n")) if not line.isascii())
        found = chardet.detect(
            data,
            include_encodings=[*ENCODINGS, "utf-8-sig"],
            max_bytes=len(data),
            compat_names=False,
            no_match_encoding="gb18030",  # it rules Chinese out for a text of very few characters
        )
        if not found["encoding"]:
            message = tr(
                "{name} is a binary file, not text. If it is text, name its encoding (--encoding).",
                name=self._name,
            )
            raise WordlabError(message)
        if found["confidence"] < _LEAST_CONFIDENCE and len(data) > _FEW_BYTES:
            message = tr(
                "The encoding of {name} cannot be told: it may be damaged, or mix two. Name it (--encoding).",
                name=self._name,
            )
            raise WordlabError(message)
        return found["encoding"].removesuffix("-sig")
