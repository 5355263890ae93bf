"""A corpus as the workspace keeps it: read, counted and split, so that reopening it computes nothing."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import xxhash

from wordlab.corpus.corpus import Corpus
from wordlab.corpus.dataset import Dataset, default_split, whole
from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.vocabulary import END, FIRST_WORD, START, Vocabulary
from wordlab.storage.array_file import damage_reported, read_arrays, write_arrays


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
    digest = xxhash.xxh3_64(json.dumps([corpus.name, corpus.tokeniser.to_dict()]).encode())
    for array in (*corpus.vocabulary.to_arrays().values(), corpus.ids):
        digest.update(array.data)
    return digest.hexdigest()


def write_corpus(text: SplitCorpus, path: Path) -> None:
    corpus, split = text.corpus, text.split
    arrays = {"ids": corpus.ids, **corpus.vocabulary.to_arrays()}
    if len(split.valid):
        arrays |= {f"split/{name}": array for name, array in split.vocabulary.to_arrays().items()}
        arrays |= {"split/train": split.train, "split/valid": split.valid}
    description = {
        "name": corpus.name,
        "tokens": corpus.vocabulary.tokens,
        "tokeniser": corpus.tokeniser.to_dict(),
        "skipped": corpus.skipped,
        "test": split.test,
    }
    write_arrays(path, description, arrays)


def read_corpus(corpus_id: str, path: Path) -> SplitCorpus:
    saved, arrays = read_arrays(path, mapped=True)
    with damage_reported(path):
        name, tokeniser = str(saved["name"]), TokeniserSettings.from_dict(saved["tokeniser"])
        vocabulary = Vocabulary.from_arrays(arrays)
        skipped = tuple((str(file), str(reason)) for file, reason in saved["skipped"])
        corpus = Corpus(name, tokeniser, vocabulary, _counted(arrays["ids"], vocabulary), skipped)
        if "split/train" not in arrays:
            return SplitCorpus(corpus_id, corpus, whole(corpus), whole(corpus))
        vocabulary = Vocabulary.from_arrays(
            {key: arrays[f"split/{key}"] for key in ("words", "forms", "counts")}
        )
        train = _counted(arrays["split/train"], vocabulary)
        valid = _checked(arrays["split/valid"], vocabulary)
        test = [list(map(str, sentence)) for sentence in saved["test"]]
        if not all(map(all, test)):
            raise ValueError("a word is empty")
        split = Dataset(name, tokeniser, vocabulary, train, valid, test)
        return SplitCorpus(corpus_id, corpus, split, whole(corpus))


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
