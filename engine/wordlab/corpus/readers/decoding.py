"""Bytes to text."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO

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
_SAMPLE = 1 << 14  # bytes that the detector sees; with fewer, it misreads mixed scripts more often
_NOT_PLAIN = re.compile(rb"[\0\x1b\x80-\xff]")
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


def detect(data: bytes) -> str | None:
    """The encoding, or None for binary data. chardet follows a byte-order mark or a declared charset."""
    import chardet

    eras = chardet.EncodingEra
    found = chardet.detect(
        data,
        encoding_era=eras.ALL & ~eras.LEGACY_MAC & ~eras.MAINFRAME,
        max_bytes=len(data),
        compat_names=False,
        prefer_superset=True,
    )["encoding"]
    return found and codecs.lookup(found).name.removesuffix("-sig")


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
        decoder, text = None, ""
        while True:
            data = self._file.read(_READ_SIZE) + self._file.readline(_READ_SIZE)
            if not self.encoding and (not data.isascii() or b"\0" in data or _is_iso_2022(data)):
                data += self._file.read(_READ_SIZE) + self._file.readline(_READ_SIZE)
                self.encoding = self._encoding_of(data)
            if self.encoding and not decoder:
                decoder = codecs.getincrementaldecoder(self.encoding)()
            text = self._decode(decoder, data, text) if decoder else data.decode()
            if "\r" in text:  # Windows programs that add "\r" to "\r\n"
                text = text.replace("\r\r\n", "\n")
            yield line_ends.decode(text, not data).replace("\ufeff", "")
            if not data:
                return

    def _encoding_of(self, data: bytes) -> str:
        first = _NOT_PLAIN.search(data)
        line = (data.rfind(b"\n", 0, first.start() if first else 0) + 1) // 4 * 4  # UTF-32 stays aligned
        may_declare = data.lstrip().startswith(b"<")
        if not (
            encoding := detect(data[0 if may_declare else line : (first.end() if first else 0) + _SAMPLE])
        ):
            message = tr(
                "{name} is a binary file, not text. If it is text, name its encoding (--encoding).",
                name=self._name,
            )
            raise WordlabError(message)
        return "utf-8" if _is_mojibake(data[line : line + _READ_SIZE // 4], encoding) else encoding

    def _decode(self, decoder: codecs.IncrementalDecoder, data: bytes, before: str) -> str:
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
        message = tr(
            "{name} is not valid {encoding} after “{text}”. Mend it there, or choose another "
            "encoding (--encoding).",
            name=self._name,
            encoding=self.encoding,
            text=" ".join(before[-30:].split()),
        )
        raise WordlabError(message)


def _is_iso_2022(data: bytes) -> bool:
    return b"\x1b" in data and b"\x1b$" in data  # one byte is far quicker to look for


def _is_mojibake(data: bytes, encoding: str) -> bool:
    """One stray byte makes a detector take UTF-8 for a code page. ftfy then mends most of its characters."""
    if encoding == "utf-8" or len(data.decode(encoding, "replace")) < len(data):
        return False
    from ftfy.fixes import decode_inconsistent_utf8

    text = data.decode("latin-1")
    return 3 * len(beyond_ascii(decode_inconsistent_utf8(text))) <= 2 * len(beyond_ascii(text)) > 0
