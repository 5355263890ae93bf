"""What a corpus and its models know about one word."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from wordlab.analysis.evidence.distribution import GroupFrequency, by_field, by_group, useful_fields
from wordlab.analysis.evidence.hits import Line, find_word
from wordlab.analysis.vectors.neighbours import Neighbour, neighbours
from wordlab.analysis.vectors.word_space import space_of
from wordlab.corpus.concordance import concordance
from wordlab.corpus.corpus import Corpus
from wordlab.corpus.text.chinese import has_chinese
from wordlab.corpus.vocabulary import FIRST_WORD, UNKNOWN, Vocabulary
from wordlab.models.base import LanguageModel, Model
from wordlab.models.ranking import top_k
from wordlab.models.word2vec.huffman import HuffmanTree

_EXAMPLE_WIDTH = 32  # characters on each side
_trees: WeakKeyDictionary[Vocabulary, HuffmanTree] = WeakKeyDictionary()


class Frequency(NamedTuple):
    form: str
    occurrences: int
    rank: int  # 1 is the commonest
    words: int  # how many are ranked
    per_million: float
    code: str  # in the Huffman tree over all the words


class Evidence(NamedTuple):
    occurrences: int
    documents: int  # that have it
    lines: list[Line]  # spread over the documents
    by_group: list[GroupFrequency]
    field: str  # the year, or another field with few values; "" if there is none
    by_field: list[GroupFrequency]


class NextWord(NamedTuple):
    word: str
    form: str
    probability: float


def frequency(vocabulary: Vocabulary, word: str) -> Frequency | None:
    found = vocabulary.find(word)
    if found is None:
        return None
    count, rank = int(vocabulary.counts[found]), found - FIRST_WORD + 1
    per_million = 1e6 * count / vocabulary.tokens
    words = len(vocabulary) - FIRST_WORD
    if words > 1 and vocabulary not in _trees:
        _trees[vocabulary] = HuffmanTree.from_counts(vocabulary.counts[FIRST_WORD:])
    code = _trees[vocabulary].code(rank - 1) if words > 1 else ""
    return Frequency(vocabulary.forms[found], count, rank, words, per_million, code)


def evidence(corpus: Corpus, word: str, count: int) -> Evidence:
    """What the text has of a word of the vocabulary, or else of a query, with `count` lines as examples."""
    found = corpus.vocabulary.find(word)
    if corpus.documents is None:
        quoted = concordance(corpus, [corpus.vocabulary.words[found]] if found else [], count, width=5)
        return Evidence(quoted.total, 0, [Line(0, "", *line) for line in quoted.lines], [], "", [])
    hits = find_word(corpus, word)
    counts, examples = corpus.count_by_document([found]) if found else hits.by_document(), hits.spread(count)
    field = next(iter(useful_fields(corpus)), "")
    return Evidence(
        int(counts.sum()),
        int(np.count_nonzero(counts)),
        [examples.line(number, _EXAMPLE_WIDTH // (1 + has_chinese(word))) for number in range(len(examples))],
        by_group(corpus, counts, corpus.documents.groups),
        field,
        by_field(corpus, counts, field) if field else [],
    )


def likely_next(model: LanguageModel, word: str, count: int) -> list[NextWord]:
    """The likeliest words after this one in mid-sentence, when nothing is known of what came before it."""
    vocabulary, found = model.vocabulary, model.vocabulary.find(word)
    if found is None:
        return []
    probabilities = model.distribution(model.state_after([UNKNOWN, found]))
    best = top_k(probabilities[FIRST_WORD:], count) + FIRST_WORD
    return [
        NextWord(vocabulary.words[id], vocabulary.forms[id], float(probabilities[id]))
        for id in best.tolist()
        if probabilities[id] > 0
    ]


def nearest(model: Model, word: str, count: int) -> list[Neighbour]:
    """The word's neighbours, or none if it has no vector."""
    return [] if space_of(model).find(word) is None else neighbours(model, word, count)
