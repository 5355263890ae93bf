"""Importing and exporting other tools' formats, for both the window and the command line."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, cast

from wordlab.corpus.readers.unpacking import open_binary
from wordlab.corpus.settings import TokeniserSettings
from wordlab.messages import WordlabError, tr, tr_later
from wordlab.models.base import EmbeddingModel, Model
from wordlab.models.imported import reading_for, with_reading
from wordlab.models.kinds import KINDS
from wordlab.runtime.jobs import Job

if TYPE_CHECKING:
    from wordlab.models.ngram.model import NgramModel

_HEAD = 1 << 16  # bytes in which to recognise a file
_AS_WRITTEN = TokeniserSettings(tokens="spaces")
_ARPA_START = re.compile(rb"\\data\\[ \t]*[\r\n]")


class ExportFormat(NamedTuple):
    name: str
    label: str  # untranslated
    suffix: str


ARPA = ExportFormat("arpa", tr_later("ARPA language model"), ".arpa")
VECTOR_FORMATS = (
    ExportFormat("word2vec", tr_later("word2vec text"), ".txt"),
    ExportFormat("word2vec-binary", tr_later("word2vec binary"), ".bin"),
    ExportFormat("projector", tr_later("Embedding Projector"), ".tsv"),
)


def formats_for(model: Model) -> list[ExportFormat]:
    if isinstance(model, EmbeddingModel):
        return list(VECTOR_FORMATS)
    return [ARPA] if KINDS[model.kind].backs_off else []


def require_format(model: Model, name: str) -> ExportFormat:
    formats = {each.name: each for each in formats_for(model)}
    if not formats:
        raise WordlabError(tr("No other tool reads this kind of model. Export each of its parts instead."))
    if name not in formats:
        message = tr(
            "This model cannot be exported as {format}. Choose from: {names}.",
            format=name,
            names=", ".join(formats),
        )
        raise WordlabError(message)
    return formats[name]


def export_model(model: Model, format_name: str, path: Path, job: Job) -> tuple[str, ...]:
    """Write a model in one of its `formats_for`. Returns sentences that the user should see."""
    if require_format(model, format_name) is ARPA:
        from wordlab.storage.formats.arpa_writer import write_arpa

        return tuple(write_arpa(cast("NgramModel", model), path, job))
    from wordlab.storage.formats.vector_writer import write_projector, write_word2vec

    assert isinstance(model, EmbeddingModel)
    if format_name == "projector":
        return tuple(write_projector(model, path, job))
    return tuple(write_word2vec(model, path, job, binary=format_name == "word2vec-binary"))


def import_model(
    path: Path, tokeniser: TokeniserSettings | None, job: Job, encoding: str | None = None, max_words: int = 0
) -> Model:
    """Read an ARPA model, word vectors or a Wordlab model. Show the user its `log.notes`.

    With no `tokeniser`, the reading settings follow from the vocabulary.
    `max_words` keeps the first vectors of a file.
    """
    with open_binary(path) as file:
        head = file.read(_HEAD)
    if head[8:9] == b"{" and (b'"wordlab_format"' in head or b'"__metadata__"' in head):
        from wordlab.storage.model_file import load_model

        return load_model(path)
    if _ARPA_START.search(head.replace(b"\0", b"")):  # UTF-16 too
        from wordlab.storage.formats.arpa_reader import read_arpa

        model: Model = read_arpa(path, _AS_WRITTEN, job, encoding)
    else:
        from wordlab.storage.formats.vector_reader import read_vectors

        model = read_vectors(path, _AS_WRITTEN, job, encoding, max_words)
    return with_reading(model, tokeniser or reading_for(model))
