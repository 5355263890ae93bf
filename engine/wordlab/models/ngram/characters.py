"""The character n-gram that gives a Chinese model's out-of-vocabulary words a probability."""

from dataclasses import replace

import numpy as np

from wordlab.corpus.dataset import Dataset
from wordlab.corpus.text.chinese import has_chinese
from wordlab.corpus.vocabulary import END, FIRST_WORD, MARKERS, Vocabulary, ranking
from wordlab.models.ngram.model import NgramModel
from wordlab.models.ngram.settings import NgramSettings
from wordlab.models.ngram.train import train
from wordlab.runtime.jobs import Job

_SETTINGS = NgramSettings(order=5, prune=1, prune_from=4, min_count=1)
_MOST_TOKENS = 3_000_000  # of a longer text, it reads evenly spaced passages
_PASSAGES = 100
_COMMON_WORDS = 1000
_CHINESE_SHARE = 0.05  # of the common words' occurrences


def character_model(dataset: Dataset, threads: int) -> NgramModel | None:
    """None if the text is not Chinese, or is read by characters already."""
    if dataset.tokeniser.tokens == "chars" or not _is_chinese(dataset.vocabulary):
        return None
    return train(_spelled_out(dataset), _SETTINGS.filled(threads=threads), Job())


def _is_chinese(vocabulary: Vocabulary) -> bool:
    common = slice(FIRST_WORD, FIRST_WORD + _COMMON_WORDS)
    chinese, counts = list(map(has_chinese, vocabulary.words[common])), vocabulary.counts[common]
    return bool(counts @ chinese > _CHINESE_SHARE * counts.sum())


def _spelled_out(dataset: Dataset) -> Dataset:
    """The training text with each word replaced by its characters."""
    words = dataset.vocabulary.words[FIRST_WORD:]
    points, letters = np.unique(
        np.frombuffer("".join(words).encode("utf-32-le"), np.uint32), return_inverse=True
    )
    spellings = np.concatenate([np.arange(FIRST_WORD), FIRST_WORD + letters])  # a marker spells itself
    lengths = np.array([1] * FIRST_WORD + list(map(len, words)))

    ids = _sample(dataset.train)
    spans = lengths[ids]
    shifts = np.cumsum(lengths)[ids] - np.cumsum(spans)  # from a place in the text to one in `spellings`
    text = spellings[np.repeat(shifts, spans) + np.arange(spans.sum())]

    characters = [*MARKERS, *map(chr, points.tolist())]
    counts = np.bincount(text, minlength=len(characters))
    order = ranking(characters, counts)
    new_id = np.zeros(len(counts), np.int32)
    new_id[order] = np.arange(len(order))
    vocabulary = Vocabulary(characters, characters, counts).reordered(order)
    return Dataset(
        dataset.name, replace(dataset.tokeniser, tokens="chars"), vocabulary, new_id[text], ids[:0]
    )


def _sample(ids: np.ndarray) -> np.ndarray:
    if len(ids) <= _MOST_TOKENS:
        return ids
    passages = [part[: _MOST_TOKENS // _PASSAGES] for part in np.array_split(ids, _PASSAGES)]
    sample = np.concatenate([np.append(passage, END) for passage in passages])
    return sample[(sample != END) | (np.roll(sample, 1) != END)]  # no empty sentences
