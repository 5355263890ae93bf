"""An ARPA file as sections of numbered lines."""

import io
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from wordlab.corpus.readers.decoding import DecodedFile
from wordlab.messages import WordlabError, tr

_BLOCK = 1 << 21  # bytes; also the longest line that is sure to be read
_HEADING = re.compile(rb"[ \t\r]*\\(?:data\\|end\\|\d{1,9}-grams:)[ \t\r]*\n")


class SectionLines(NamedTuple):
    """Whole lines of one section. A section starts with an empty block, at its heading's line."""

    heading: bytes  # such as b"\\2-grams:"; empty before the first
    heading_line: int
    first_line: int
    lines: int
    text: bytes


def bad_line(path: Path, line: int, problem: str) -> WordlabError:
    return WordlabError(tr("{path}, line {line}: {problem}", path=path, line=line, problem=problem))


def read_blocks(file: io.BufferedReader, path: Path) -> Iterator[SectionLines]:
    heading, heading_line, line, rest = b"", 0, 1, b""
    for chunk in _chunks(file, path):
        if len(rest) > _BLOCK:
            raise bad_line(path, line, tr("This line is far too long. Give an ARPA file."))
        whole = chunk.rfind(b"\n") + 1
        if not whole:
            rest += chunk
            continue
        text, rest = rest + memoryview(chunk)[:whole], chunk[whole:]
        start = 0
        for found in (*_headings(text), None):
            body = text[start : found.start() if found else None]
            lines = int(np.count_nonzero(np.frombuffer(body, np.uint8) == ord("\n")))
            yield SectionLines(heading, heading_line, line, lines, body)
            line += lines
            if found:
                heading, heading_line, start = found[0].strip(), line, found.end()
                yield SectionLines(heading, heading_line, line, 0, b"")
                line += 1


def _chunks(file: io.BufferedReader, path: Path) -> Iterator[bytes]:
    """The bytes, with no byte-order mark and a line feed at the end. Only UTF-16 and UTF-32 need recoding."""
    if b"\0" in file.peek()[:8]:
        yield from (text.encode() for text in DecodedFile(file, str(path), None))
    else:
        yield file.read(3).removeprefix(b"\xef\xbb\xbf")
        yield from iter(partial(file.read, _BLOCK), b"")
    yield b"\n"


def _headings(text: bytes) -> Iterator[re.Match[bytes]]:
    at = text.find(b"\\")
    while at >= 0:
        if found := _HEADING.match(text, text.rfind(b"\n", 0, at) + 1):
            yield found
        at = text.find(b"\\", text.find(b"\n", at))
