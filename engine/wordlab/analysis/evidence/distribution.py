"""How words are spread over documents, groups and the values of a field."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordlab.corpus.corpus import Corpus
from wordlab.corpus.fields import YEAR_NAMES, Condition, Group, find_field
from wordlab.corpus.id_buffer import pieces

_MOST_CATEGORIES = 60  # a field of names with more is no way to break a count down
_MOST_SUGGESTED = 10  # values of a field that stands in for groups


class GroupFrequency(NamedTuple):
    """A word in some of the documents."""

    name: str
    hits: int
    per_million: float  # tokens
    documents: int  # that have it
    all_documents: int
    tokens: int


def by_group(corpus: Corpus, hits: np.ndarray, groups: Sequence[Group]) -> list[GroupFrequency]:
    """`hits` has a count for each document."""
    documents, lengths = corpus.require_documents(), corpus.document_tokens
    members = [(group.name, documents.members(group)) for group in groups]
    return [
        _share(name, hits[rows].sum(), (hits[rows] > 0).sum(), len(rows), lengths[rows].sum())
        for name, rows in members
    ]


def by_field(corpus: Corpus, hits: np.ndarray, name: str) -> list[GroupFrequency]:
    """For each value in order. Documents that have none are left out."""
    field = find_field(corpus.require_documents().fields, name)
    totals = [
        np.bincount(field.codes, weights, len(field.values)).tolist()
        for weights in (hits, hits > 0, None, corpus.document_tokens)
    ]
    return [_share(field.values[code], *(each[code] for each in totals)) for code in field.in_order()]


def useful_fields(corpus: Corpus) -> list[str]:
    """The fields by which a count can be broken down: the year first, then those with few values."""
    fields = corpus.documents.fields if corpus.documents else {}
    years = [name for name in fields if name.casefold() in YEAR_NAMES and fields[name].values[2:]]
    few = [name for name in fields if 2 <= len(fields[name].values) - 1 <= _MOST_CATEGORIES]
    few.sort(key=lambda name: name == "file" or name.startswith("name "))  # those say least
    return list(dict.fromkeys([*years, *few]))


def groups_to_compare(corpus: Corpus) -> Sequence[Group]:
    """The saved groups. With none saved, two periods, or else the values of the field that has fewest."""
    if not (documents := corpus.documents):
        return ()
    if documents.groups or not (names := useful_fields(corpus)):
        return documents.groups
    if names[0].casefold() in YEAR_NAMES and (periods := _periods(corpus, names[0])):
        return periods
    name = min(names, key=lambda name: len(documents.fields[name].values))
    field = documents.fields[name]
    values = (
        [field.values[code] for code in field.in_order()] if len(field.values) <= _MOST_SUGGESTED + 1 else []
    )
    return [Group(value, (Condition(name, (value,)),)) for value in values]


def _periods(corpus: Corpus, name: str) -> list[Group]:
    """The earlier and the later years, parted where their tokens are nearest to equal."""
    field = corpus.require_documents().fields[name]
    codes = [code for code in field.in_order() if field.scale is not None and field.scale[code] > 0]
    if len(codes) < 2:
        return []
    tokens = np.cumsum(np.bincount(field.codes, corpus.document_tokens, len(field.values))[codes])
    cut = 1 + int(np.abs(tokens[:-1] - tokens[-1] / 2).argmin())
    ends = [(field.values[part[0]], field.values[part[-1]]) for part in (codes[:cut], codes[cut:])]
    return [
        Group(low if low == high else f"{low}–{high}", (Condition(name, (), low, high),))
        for low, high in ends
    ]


def word_counts(corpus: Corpus, chosen: np.ndarray) -> np.ndarray:
    """int64 (V,): how often each id occurs in the documents of these numbers."""
    counts = np.zeros(len(corpus.vocabulary), np.int64)
    for start, stop in runs_of(corpus, chosen).tolist():
        for piece in pieces(start, stop):
            np.add.at(counts, corpus.ids[piece], 1)
    return counts


def runs_of(corpus: Corpus, chosen: np.ndarray) -> np.ndarray:
    """int64 (n, 2): where in the ids each run of consecutive documents starts and stops."""
    bounds = corpus.require_documents().id_bounds
    firsts, lasts = chosen[np.diff(chosen, prepend=-2) != 1], chosen[np.diff(chosen, append=-2) != 1]
    return np.column_stack([bounds[firsts], bounds[lasts + 1]])


def _share(name: str, hits: float, documents: float, all_documents: float, tokens: float) -> GroupFrequency:
    return GroupFrequency(
        name, int(hits), float(1e6 * hits / max(tokens, 1)), int(documents), int(all_documents), int(tokens)
    )
