"""Bytes to text."""

import codecs
import io
import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO

from frostwork.encoding import autodetect_encoding, codec_name, declared_encoding

from wordlab.corpus.readers.document import FileReport
from wordlab.corpus.readers.limits import LARGEST_DOCUMENT, too_large
from wordlab.corpus.readers.unpacking import open_binary
from wordlab.corpus.text.chinese import beyond_ascii
from wordlab.messages import WordlabError, tr, tr_later

# Choices for the window. Others are detected too, and any that Python knows can be named.
ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "utf-16-le": "UTF-16 LE",
    "utf-16-be": "UTF-16 BE",
    "utf-32": "UTF-32",
    "gb18030": tr_later("GBK (Simplified Chinese)"),
    "big5hkscs": tr_later("Big5 (Traditional Chinese)"),
    "cp932": tr_later("Shift JIS (Japanese)"),
    "euc_jis_2004": tr_later("EUC-JP (Japanese)"),
    "cp949": tr_later("EUC-KR (Korean)"),
    "cp1252": tr_later("Windows-1252 (Western)"),
    "cp1250": tr_later("Windows-1250 (Central European)"),
    "iso8859-2": tr_later("ISO 8859-2 (Central European)"),
    "cp1251": tr_later("Windows-1251 (Cyrillic)"),
    "koi8-r": tr_later("KOI8-R (Cyrillic)"),
    "cp1253": tr_later("Windows-1253 (Greek)"),
    "cp1254": tr_later("Windows-1254 (Turkish)"),
    "cp1255": tr_later("Windows-1255 (Hebrew)"),
    "cp1256": tr_later("Windows-1256 (Arabic)"),
}
RTF_SIGNATURE = "{\\rtf"
_READ_SIZE = 1 << 18
_SUPERSETS = {"gbk": "gb18030", "euc_jp": "euc_jis_2004"}
_CONTROLS = bytes([*range(9), *range(14, 26), *range(28, 32)])  # over one in a hundred make data binary
_BEYOND_ASCII = re.compile(rb"[\x80-\xff]+")
_CHINESE_SITE = "file://example.cn"  # never opened; its country tips the detector to GBK
_HIGH_BYTES = bytes(range(128, 256))
_CHARACTERS_PER_STRAY = 20  # that are not ASCII; with fewer, the encoding is wrong


def read_text(path: Path, encoding: str | None = None) -> str:
    """All of a text file in any encoding, compressed or not, with "\\n" line ends and no byte-order mark."""
    with open_binary(path) as file:
        text = DecodedFile(file, str(path), encoding).read()
    if text.startswith(RTF_SIGNATURE):
        raise is_rtf(str(path))
    return text


def is_rtf(name: str) -> WordlabError:
    return WordlabError(tr("{name} is RTF, which cannot be read. Save it as plain text.", name=name))


def joined(pieces: Iterable[str], name: str) -> str:
    """The pieces as one string, unless that would be too large."""
    parts, length = [], 0
    for piece in pieces:
        parts.append(piece)
        if (length := length + len(piece)) > LARGEST_DOCUMENT:
            raise too_large(name, LARGEST_DOCUMENT)
    return "".join(parts)


def detect(data: bytes) -> str:
    """The encoding, by Firefox's detector. A word or two fits many, so it is then told to favour Chinese."""
    if len(data) < _READ_SIZE:
        data += b"\n"  # or a last "é" would pass for the start of a character in UTF-8
    elif (len(data) - len(data.rstrip(_HIGH_BYTES))) % 2:
        data = data[:-1]  # a very long line was cut inside a character
    runs = set(_BEYOND_ASCII.findall(data, 0, 1024))
    is_short = len(data) <= 1024 and all(len(run) > 1 for run in runs) and sum(map(len, runs)) <= 16
    return _codec(autodetect_encoding(data, url=_CHINESE_SITE if is_short else None))


def _codec(label: str) -> str:
    name = codec_name(label) or label
    return _SUPERSETS.get(name, name)


def _marked(data: bytes) -> str | None:
    """The encoding that a byte-order mark, the zeros of wide Latin letters or an escape sequence gives."""
    encoding = json.detect_encoding(data)
    if encoding.endswith(("-le", "-be")):
        return encoding if re.fullmatch("[\t-\r -ÿ]+", data[:16].decode(encoding, "replace")) else None
    if encoding != "utf-8":
        return encoding.removesuffix("-sig")
    return "iso2022_jp" if data.isascii() and b"\x1b$B" in data else None


def _is_garbled(data: bytes, encoding: str) -> bool:
    """The detector falls back on a Windows code page when a damaged byte rules out the true encoding."""
    if not encoding.startswith("cp125"):
        return False
    from ftfy.badness import is_bad

    return is_bad(data.decode(encoding, "replace"))


class DecodedFile:
    """A file's text, in pieces that end with lines. The encoding is told from the first that is not ASCII.

    Bytes that do not fit it are refused, unless there is a report to count a stray few in.
    """

    def __init__(
        self, file: IO[bytes], name: str, encoding: str | None, report: FileReport | None = None
    ) -> None:
        self._file, self._name, self.encoding, self._report = file, name, encoding, report

    def read(self) -> str:
        return joined(self, self._name)

    def __iter__(self) -> Iterator[str]:
        line_ends = io.IncrementalNewlineDecoder(None, translate=True)
        decoder, text, first = None, "", b""
        while True:
            data = self._file.read(_READ_SIZE) + self._file.readline(_READ_SIZE)
            first = first or data
            is_new = not self.encoding and not _is_plain(data)
            if is_new:
                self.encoding = _marked(data) or self._encoding_of(data, first)
            if self.encoding and not decoder:
                decoder = codecs.getincrementaldecoder(self.encoding)()
            text = self._decode(decoder, data, text, is_new) if decoder else data.decode()
            if "\r" in text:  # Windows programs that add "\r" to "\r\n"
                text = text.replace("\r\r\n", "\n")
            yield line_ends.decode(text, not data).replace("\ufeff", "")
            if not data:
                return

    def _encoding_of(self, data: bytes, first: bytes) -> str:
        if len(data.translate(None, _CONTROLS)) < 0.99 * len(data):
            message = tr(
                "{name} is a binary file, or UTF-16 with no byte-order mark. If it is text, name its "
                "encoding (--encoding).",
                name=self._name,
            )
            raise WordlabError(message)
        encoding = detect(data)
        # A page that is saved again keeps its declaration, so the bytes decide whether it is UTF-8.
        declared = first.lstrip().startswith(b"<") and declared_encoding(first)
        if encoding != "utf-8" and declared and declared not in ("UTF-8", "replacement"):
            return _codec(declared)
        return "utf-8" if _is_garbled(data, encoding) else encoding

    def _decode(self, decoder: codecs.IncrementalDecoder, data: bytes, before: str, is_guess: bool) -> str:
        state = decoder.getstate()
        try:
            return decoder.decode(data, not data)
        except UnicodeDecodeError as error:
            before += error.object[: error.start].decode(str(self.encoding), "ignore")
            if self._report:
                decoder.setstate(state)
                decoder.errors = "replace"
                text = decoder.decode(data, not data)
                decoder.errors = "strict"
                strays = text.count("\ufffd")
                if strays <= 1 + len(beyond_ascii(text)) // _CHARACTERS_PER_STRAY:
                    self._report.count(tr_later("Damaged characters"), strays)
                    return text.replace("\ufffd", "")
        except UnicodeError:  # UTF-16 with no byte-order mark
            pass
        if is_guess:
            message = tr(
                "The encoding of {name} cannot be told: it may be damaged, or mix two. Name it (--encoding).",
                name=self._name,
            )
            raise WordlabError(message)
        message = tr(
            "{name} is not valid {encoding} after “{text}”. Mend it there, or choose another "
            "encoding (--encoding).",
            name=self._name,
            encoding=self.encoding,
            text=" ".join(before[-30:].split()),
        )
        raise WordlabError(message)


def _is_plain(data: bytes) -> bool:
    escaped = b"\x1b" in data and b"\x1b$" in data  # one byte is far quicker to look for
    return data.isascii() and b"\0" not in data and not escaped
