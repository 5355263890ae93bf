"""What a corpus and its models know about one word."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from wordlab.analysis.vectors.neighbours import Neighbour, neighbours
from wordlab.analysis.vectors.word_space import space_of
from wordlab.corpus.vocabulary import FIRST_WORD, UNKNOWN, Vocabulary
from wordlab.models.base import LanguageModel, Model
from wordlab.models.ranking import top_k
from wordlab.models.word2vec.huffman import HuffmanTree

_trees: WeakKeyDictionary[Vocabulary, HuffmanTree] = WeakKeyDictionary()


class Frequency(NamedTuple):
    form: str
    occurrences: int
    rank: int  # 1 is the commonest
    words: int  # how many are ranked
    per_million: float
    code: str  # in the Huffman tree over all the words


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
