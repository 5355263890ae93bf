"""Reading other tools' word vectors: word2vec text and binary, GloVe, and fastText's .vec."""

import codecs
import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

import numpy as np

from wordlab.corpus.readers.decoding import DecodedFile
from wordlab.corpus.readers.limits import LONGEST_TOKEN
from wordlab.corpus.readers.unpacking import open_binary
from wordlab.corpus.settings import TokeniserSettings
from wordlab.messages import WordlabError, tr
from wordlab.models.vectors import ImportedVectors
from wordlab.runtime.jobs import Job
from wordlab.storage.formats.vector_rows import VectorRows

_CHUNK = 1 << 20  # bytes
_SIZE_LINE = re.compile(rb"\s*(\d{1,18})[ \t]+(\d{1,18})[ \t\r]*\n")  # how many words, then their dimension
_SPARSE_ROW = re.compile(rb"(?:\s*+\S++[ \t\r]*\n)*+\s*+\S++(?:[ \t]+\d+:[-+.\deE]+)++[ \t\r]*(?:\n|\Z)")
_CONTROL_BYTE = re.compile(rb"[\0-\x08\x0e-\x1f]")
_ENDS_IN_LONE_RETURN = re.compile(rb"[^\r\n]*\r+[^\r\n]")
_FASTTEXT_MODEL = b"\xba\x16O/"
_PICKLES = (b"\x80\x02", b"\x80\x03", b"\x80\x04", b"\x80\x05")


def read_vectors(
    path: Path, tokeniser: TokeniserSettings, job: Job, encoding: str | None = None, max_words: int = 0
) -> ImportedVectors:
    """Read a file, compressed or not, whose format is told from its contents. `max_words` keeps the first."""
    with open_binary(path) as file:
        start = file.peek()
        _refuse_whole_models(start, path)
        chunks: Iterator[bytes] = iter(lambda: file.read(_CHUNK), b"")
        if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or _ENDS_IN_LONE_RETURN.match(start):
            chunks, encoding = map(str.encode, DecodedFile(file, str(path), encoding)), "utf-8"
        head = next(chunks, b"").removeprefix(codecs.BOM_UTF8)
        sizes = _SIZE_LINE.match(head)
        if _SPARSE_ROW.match(head, sizes.end() if sizes else 0):
            message = tr(
                "{path} holds sparse vectors (index:value, as in PPMI files), which cannot be imported. "
                "Use dense vectors, such as the SGNS or word2vec ones of the same text.",
                path=path,
            )
            raise WordlabError(message)
        rows = VectorRows(path, job, max_words)
        if sizes:
            rows.expect(int(sizes[1]), int(sizes[2]))
            head = head[sizes.end() :]
        if sizes and _is_binary(head, rows.dim):
            _read_binary(chain([head], chunks), rows)
        else:
            from wordlab.storage.formats.vector_text import read_lines  # binary files need not wait for numba

            read_lines(chain([head], chunks), rows, first_line=1 + (sizes[0].count(b"\n") if sizes else 0))
    return rows.to_model(tokeniser, encoding)


def _refuse_whole_models(start: bytes, path: Path) -> None:
    if start.startswith(_FASTTEXT_MODEL):
        raise WordlabError(tr("{path} is a whole fastText model. Import its .vec file instead.", path=path))
    if start.startswith(_PICKLES):
        message = tr(
            "{path} is a Python pickle, which is not safe to open. "
            "In gensim, save the vectors with save_word2vec_format.",
            path=path,
        )
        raise WordlabError(message)


def _is_binary(head: bytes, dim: int) -> bool:
    """Whether the first word is followed by raw floats, and not by numbers in writing."""
    fields = head.lstrip().partition(b"\n")[0].split()
    if len(fields) > dim and all(re.fullmatch(rb"[-+.eE\d]+", field) for field in fields[-dim:]):
        return False
    vector = head.lstrip().partition(b" ")[2][: 4 * dim]
    return bool(_CONTROL_BYTE.search(head) or not vector.partition(b"\n")[0].isascii())


def _read_binary(chunks: Iterator[bytes], rows: VectorRows) -> None:
    """Each row is a word, a space and little-endian float32s. Some writers put a line feed between rows."""
    data, size = b"", 4 * rows.dim
    for chunk in chunks:
        data += chunk
        words, vectors, at = [], [], 0
        while 0 < (start := data.find(b" ", at) + 1) <= len(data) - size:
            words.append(data[at : start - 1].lstrip(b"\n"))
            at = start + size
            vectors.append(data[start:at])
        data = data[at:]
        lines = b"\n".join([*words, b""])
        if lines.count(b"\n") != len(words) or len(data) > 4 * LONGEST_TOKEN + size:
            raise rows.not_as_promised()
        if rows.add(lines, np.frombuffer(b"".join(vectors), "<f4")):
            return
    if len(rows) != rows.expected or data.strip():
        raise rows.not_as_promised()
