"""The file that keeps a corpus's documents, and the small file that keeps their fields and groups."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

import numpy as np

from wordlab.corpus.corpus import Corpus
from wordlab.corpus.documents import Documents
from wordlab.corpus.fields import Field, Group
from wordlab.corpus.id_buffer import release
from wordlab.corpus.vocabulary import END, pack_words, unpack_words
from wordlab.messages import WordlabError
from wordlab.runtime.jobs import Job
from wordlab.storage.array_file import (
    WORKSPACE_FORMAT,
    damage_reported,
    read_arrays,
    read_description,
    write_arrays,
)

Arrays = dict[str, np.ndarray]


def write_documents(documents: Documents, path: Path) -> None:
    arrays = {"text": documents.text, "id_bounds": documents.id_bounds, "text_bounds": documents.text_bounds}
    arrays |= _field_to_arrays("files", documents.files) | _field_to_arrays("places", documents.places)
    write_arrays(path, {}, arrays, WORKSPACE_FORMAT)
    release(documents.text)


def read_documents(path: Path, ids: np.ndarray) -> Documents:
    """Without their fields."""
    _, arrays = read_arrays(path, mapped=True)
    release(*arrays.values())
    with damage_reported(path):
        return _documents(arrays, ids)


def _documents(arrays: Arrays, ids: np.ndarray) -> Documents:
    """Raises ValueError unless a kernel can safely read them."""
    text, id_bounds, text_bounds = arrays["text"], arrays["id_bounds"], arrays["text_bounds"]
    for bounds, stream in ((id_bounds, ids), (text_bounds, text)):
        if bounds.dtype != np.int64 or bounds.shape != (len(id_bounds),) or (np.diff(bounds) < 0).any():
            raise ValueError("malformed bounds")
        if bounds[0] or bounds[-1] != len(stream):
            raise ValueError("bounds that do not cover the text")
    if text.dtype != np.uint8 or text.ndim != 1 or text[-1] != ord("\n") or (ids[id_bounds - 1] != END).any():
        raise ValueError("malformed text")
    files, places = (_field_from(arrays, key, len(id_bounds) - 1) for key in ("files", "places"))
    return Documents(id_bounds, text_bounds, text, files, places, {})


def write_fields(corpus: Corpus, path: Path) -> None:
    documents = corpus.require_documents()
    fields = documents.fields
    arrays: Arrays = {}
    for number, field in enumerate(fields.values()):
        arrays |= _field_to_arrays(str(number), field)
    description = {
        "fields": list(fields),
        "groups": list(map(asdict, documents.groups)),
        "metadata": documents.metadata,
        "origin": _origin(corpus),
    }
    write_arrays(path, description, arrays, WORKSPACE_FORMAT)


def with_fields(documents: Documents, path: Path) -> Documents:
    """Give the documents the fields and groups of this file."""
    saved, arrays = read_arrays(path)
    with damage_reported(path):
        names = enumerate(map(str, saved["fields"]))
        documents.fields = {name: _field_from(arrays, str(number), len(documents)) for number, name in names}
        documents.groups = tuple(map(Group.from_dict, saved["groups"]))
        documents.metadata = str(saved["metadata"])
    return documents


def inherit(corpus: Corpus, paths: Iterable[Path]) -> None:
    """Give a text that was read again its groups and metadata table, from the first file of its origin."""
    from wordlab.corpus.metadata import attach

    documents = corpus.require_documents()
    for path in paths:
        with suppress(WordlabError, OSError), damage_reported(path):
            if (saved := read_description(path))["origin"] == _origin(corpus):
                documents.groups = tuple(map(Group.from_dict, saved["groups"]))
                if saved["metadata"] not in ("", documents.metadata):
                    with suppress(WordlabError, OSError):  # it has moved; the groups then say what they lack
                        attach(documents, saved["metadata"], Job())
                return


def _origin(corpus: Corpus) -> list[str]:
    return [*(corpus.sources or [corpus.name]), *(corpus.file_settings.where if corpus.file_settings else ())]


def _field_to_arrays(key: str, field: Field) -> Arrays:
    return {
        f"{key}/values": pack_words([value.replace("\n", " ") for value in field.values]),
        f"{key}/codes": field.codes,
    }


def _field_from(arrays: Arrays, key: str, documents: int) -> Field:
    values, codes = unpack_words(arrays[f"{key}/values"]), arrays[f"{key}/codes"]
    if codes.dtype != np.int32 or codes.shape != (documents,) or codes.view(np.uint32).max() >= len(values):
        raise ValueError("malformed field")
    return Field(values, codes)
