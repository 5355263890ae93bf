"""Sorting a model's words into a few named categories, to colour a map by."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from wordlab.analysis.evidence.association import log_likelihood
from wordlab.analysis.evidence.distribution import groups_to_compare, word_counts
from wordlab.analysis.vectors.word_space import WordSpace
from wordlab.corpus.corpus import Corpus

_LEAST_KEYNESS = 10.83  # G² for p < 0.001


class Categories(NamedTuple):
    names: list[str]
    of_row: np.ndarray  # (len(space),) an index of `names`, or -1
    overused: bool = False  # a word's category is the group that overuses it


def by_list(space: WordSpace, lists: Mapping[str, Iterable[str]]) -> Categories:
    """Each word goes to the first list that has it."""
    of_row = np.full(len(space), -1)
    for number, words in reversed(list(enumerate(lists.values()))):
        of_row[[row for word in words if (row := space.find(word)) is not None]] = number
    return Categories(list(lists), of_row)


def by_keyness(space: WordSpace, corpus: Corpus) -> Categories:
    """Each word goes to the group that most overuses it, by G² against the rest, if that is significant."""
    if not (groups := groups_to_compare(corpus)):
        return by_list(space, {})
    documents = corpus.require_documents()
    ids = np.array([corpus.vocabulary.id(space.word(row)) for row in range(len(space))])
    overall = word_counts(corpus, np.arange(len(documents)))
    of_row, best = np.full(len(space), -1), np.full(len(space), _LEAST_KEYNESS)
    for number, group in enumerate(groups):
        counts = word_counts(corpus, documents.members(group))
        keyness = log_likelihood(counts[ids], overall[ids], counts.sum(), overall.sum())
        of_row[keyness > best] = number
        best = np.maximum(best, keyness)
    return Categories([group.name for group in groups], of_row, overused=True)
