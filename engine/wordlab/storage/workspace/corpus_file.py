"""A corpus as the workspace keeps it: read, counted and split, so that reopening it computes nothing."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
import xxhash

from wordlab.corpus.corpus import Corpus
from wordlab.corpus.dataset import Dataset, default_split, whole, without_leaks
from wordlab.corpus.readers.document import FileReport
from wordlab.corpus.settings import FileSettings, TokeniserSettings
from wordlab.corpus.vocabulary import END, FIRST_WORD, START, Vocabulary
from wordlab.storage.array_file import WORKSPACE_FORMAT, damage_reported, read_arrays, write_arrays

# Any other setting counts towards an id only when it is set, so that a new one does not change the ids.
_ALWAYS_HASHED = (
    "tokens",
    "keep_case",
    "drop_punctuation",
    "keep_lines",
    "simplify",
    "stop_words",
    "user_words",
)


@dataclass(frozen=True, eq=False)
class SplitCorpus:
    id: str  # a hash of the text and how it was read: opening it again finds its runs
    corpus: Corpus
    split: Dataset  # with a part held out, unless the corpus is tiny
    whole: Dataset

    @classmethod
    def of(cls, corpus: Corpus, corpus_id: str = "") -> Self:
        return cls(corpus_id or id_of(corpus), corpus, default_split(corpus), whole(corpus))

    def dataset(self, held_out: bool) -> Dataset:
        return self.split if held_out else self.whole


def id_of(corpus: Corpus) -> str:
    settings = {
        name: value for name, value in corpus.tokeniser.to_dict().items() if value or name in _ALWAYS_HASHED
    }
    settings.pop("old_word_rules", None)  # the tokens show any difference that they make
    digest = xxhash.xxh3_64(json.dumps([corpus.name, settings]).encode())
    for array in (*corpus.vocabulary.to_arrays().values(), corpus.ids):
        digest.update(array.data)
    return digest.hexdigest()


def write_corpus(text: SplitCorpus, path: Path) -> None:
    corpus, split = text.corpus, text.split
    arrays = {"ids": corpus.ids, **corpus.vocabulary.to_arrays()}
    if split.train is not corpus.ids:
        arrays |= {f"split/{name}": array for name, array in split.vocabulary.to_arrays().items()}
        arrays["split/train"] = split.train
    if len(split.valid):
        arrays["split/valid"] = split.valid
    description = {
        "name": corpus.name,
        "tokens": corpus.vocabulary.tokens,
        "tokeniser": corpus.tokeniser.to_dict(),
        "files": list(map(asdict, corpus.files)),
        "sources": corpus.sources,
        "file_settings": corpus.file_settings and corpus.file_settings.to_dict(),
        "test": split.test,
        "unseen": split.unseen,
    }
    write_arrays(path, description, arrays, WORKSPACE_FORMAT)


def read_corpus(corpus_id: str, path: Path) -> SplitCorpus:
    """Without its documents."""
    saved, arrays = read_arrays(path, mapped=True)
    with damage_reported(path):
        corpus = _corpus(saved, arrays)
        if "split/train" not in arrays:
            return SplitCorpus(corpus_id, corpus, whole(corpus), whole(corpus))
        vocabulary = Vocabulary.from_arrays(
            {key: arrays[f"split/{key}"] for key in ("words", "forms", "counts")}
        )
        train = _counted(arrays["split/train"], vocabulary)
        valid = _checked(arrays["split/valid"], vocabulary) if "split/valid" in arrays else train[:0]
        test = [list(map(str, sentence)) for sentence in saved["test"]]
        if not all(map(all, test)):
            raise ValueError("a word is empty")
        unseen = list(map(str, saved.get("unseen", [])))
        split = Dataset(corpus.name, corpus.tokeniser, vocabulary, train, valid, test, unseen)
        return SplitCorpus(
            corpus_id, corpus, split if "files" in saved else without_leaks(split), whole(corpus)
        )


def _corpus(saved: dict[str, Any], arrays: dict[str, np.ndarray]) -> Corpus:
    name, tokeniser = str(saved["name"]), TokeniserSettings.from_saved(saved["tokeniser"])
    vocabulary = Vocabulary.from_arrays(arrays)
    ids = _counted(arrays["ids"], vocabulary)
    if "files" not in saved:  # format 1
        skipped = tuple(FileReport(str(file), problem=str(reason)) for file, reason in saved["skipped"])
        return Corpus(name, tokeniser, vocabulary, ids, files=skipped)
    return Corpus(
        name,
        tokeniser,
        vocabulary,
        ids,
        None,
        tuple(FileReport(**file) for file in saved["files"]),
        tuple(map(str, saved["sources"])),
        saved["file_settings"] and FileSettings.from_dict(saved["file_settings"]),
    )


def _checked(ids: np.ndarray, vocabulary: Vocabulary) -> np.ndarray:
    """An id stream that a kernel can safely read."""
    if ids.dtype != np.int32 or ids.ndim != 1 or ids[-1] != END:
        raise ValueError("malformed ids")
    if ids.view(np.uint32).max() >= len(vocabulary):
        raise ValueError("ids out of range")
    return ids


def _counted(ids: np.ndarray, vocabulary: Vocabulary) -> np.ndarray:
    """`_checked`, and agreeing with the counts, by which kernels size their buffers."""
    _checked(ids, vocabulary)
    pieces = np.split(ids, range(1 << 20, len(ids), 1 << 20))  # bincount copies its input as int64
    counts = sum(np.bincount(piece, minlength=len(vocabulary)) for piece in pieces)
    if not np.array_equal(counts, vocabulary.counts) or vocabulary.counts[START]:
        raise ValueError("ids that disagree with the counts")
    if not (vocabulary.counts[FIRST_WORD:].all() and all(vocabulary.words) and all(vocabulary.forms)):
        raise ValueError("a word is empty, or never occurs")
    return ids
