"""Sorting a model's words into a few named categories, to colour a map by."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import numpy as np

from wordlab.analysis.evidence.association import log_likelihood
from wordlab.analysis.evidence.distribution import useful_fields, word_counts
from wordlab.analysis.vectors.word_space import WordSpace
from wordlab.corpus.corpus import Corpus

_MOST_VALUES = 10  # of a field that stands in for groups
_LEAST_KEYNESS = 10.83  # G² for p < 0.001


class Categories(NamedTuple):
    names: list[str]
    of_row: np.ndarray  # (len(space),) an index of `names`, or -1


def by_list(space: WordSpace, lists: Mapping[str, Iterable[str]]) -> Categories:
    """Each word goes to the first list that has it."""
    of_row = np.full(len(space), -1)
    for number, words in reversed(list(enumerate(lists.values()))):
        of_row[[row for word in words if (row := space.find(word)) is not None]] = number
    return Categories(list(lists), of_row)


def document_groups(corpus: Corpus | None) -> dict[str, np.ndarray]:
    """The documents of each saved group or, with none saved, of each value of the field with fewest."""
    if not corpus or not (documents := corpus.documents):
        return {}
    if documents.groups:
        return {group.name: documents.members(group) for group in documents.groups}
    fields = (documents.fields[name] for name in useful_fields(corpus))
    field = min(fields, key=lambda field: len(field.values), default=None)
    if not field or len(codes := field.in_order()) > _MOST_VALUES:
        return {}
    return {field.values[code]: np.flatnonzero(field.codes == code) for code in codes}


def by_keyness(space: WordSpace, corpus: Corpus, groups: Mapping[str, np.ndarray]) -> Categories:
    """Each word goes to the group that most overuses it, by G² against the rest, if that is significant."""
    ids = np.array([corpus.vocabulary.id(space.word(row)) for row in range(len(space))])
    overall = word_counts(corpus, np.arange(len(corpus.require_documents())))
    of_row, best = np.full(len(space), -1), np.full(len(space), _LEAST_KEYNESS)
    for number, members in enumerate(groups.values()):
        counts = word_counts(corpus, members)
        keyness = log_likelihood(counts[ids], overall[ids], counts.sum(), overall.sum())
        of_row[keyness > best] = number
        best = np.maximum(best, keyness)
    return Categories(list(groups), of_row)
