"""The probability of an unseen word's spelling: P(word | h) = P(UNKNOWN | h) P(spelling).

P(spelling) is a character trigram model of the vocabulary, in which each word counts once. It has Witten-Bell
smoothing, down to a uniform choice among all code points:

    P(c | h) = (count(hc) + kinds(h) P(c | h less its oldest character)) / (count(h) + kinds(h))
"""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

import numpy as np

from wordlab.corpus.vocabulary import FIRST_WORD, Vocabulary

_ORDER = 3
_BITS = 21  # of a code point, so that a trigram fits in an int64
_CODE_POINTS = 0x110000
_BOUNDARY = "\n"  # before and after each word; no token holds one
_MOST_WORDS = 50_000  # of a larger vocabulary, evenly spaced words are counted


class SpellingModel:
    def __init__(self, words: Sequence[str]) -> None:
        self._tables = []  # for each order: count(hc), count(h) and kinds(h)
        for keys in _ngrams(words):
            ngrams, contexts = _Counts(keys), _Counts(keys >> _BITS)
            self._tables.append((ngrams, contexts, _Counts(ngrams.keys >> _BITS)))

    def log_probabilities(self, words: Sequence[str]) -> np.ndarray:
        """float64 (len(words),): ln P of each word's characters and of its ending there."""
        probabilities = np.array(1 / _CODE_POINTS)
        for keys, (ngrams, contexts, followers) in zip(_ngrams(words), self._tables, strict=True):
            kinds = np.maximum(followers.of(keys >> _BITS), 1)  # an unseen context leaves P as it is
            probabilities = (ngrams.of(keys) + kinds * probabilities) / (contexts.of(keys >> _BITS) + kinds)
        lengths = np.array([len(word) + 1 for word in words], np.int64)
        return np.add.reduceat(np.log(probabilities), np.cumsum(lengths) - lengths)


_models = WeakKeyDictionary[Vocabulary, SpellingModel]()


def spelling_scores(vocabulary: Vocabulary, words: Sequence[str]) -> np.ndarray:
    """What each word's spelling adds to ln P of its id: 0 for a word with an id, such as a literal <unk>."""
    scores, index = np.zeros(len(words)), vocabulary.index
    if unseen := [place for place, word in enumerate(words) if word not in index]:
        if vocabulary not in _models:
            step = 1 + len(vocabulary) // _MOST_WORDS
            _models[vocabulary] = SpellingModel(vocabulary.words[FIRST_WORD::step])
        scores[unseen] = _models[vocabulary].log_probabilities([words[place] for place in unseen])
    return scores


class _Counts:
    def __init__(self, keys: np.ndarray) -> None:
        self.keys, counts = np.unique(keys, return_counts=True)
        self._padded_keys, self._counts = np.append(self.keys, -1), np.append(counts, 0)

    def of(self, keys: np.ndarray) -> np.ndarray:
        places = np.searchsorted(self.keys, keys)
        return self._counts[places] * (self._padded_keys[places] == keys)


def _ngrams(words: Sequence[str]) -> list[np.ndarray]:
    """For each order from 1, the n-gram that ends at each character or word ending, packed in an int64."""
    text = "".join(word + _BOUNDARY for word in words).encode("utf-32-le", "surrogatepass")
    older = np.frombuffer(text, np.uint32).astype(np.int64)
    orders, outside = [older], np.zeros(len(older), bool)
    for back in range(1, _ORDER):
        older = np.where(outside, ord(_BOUNDARY), np.roll(older, 1))
        outside = older == ord(_BOUNDARY)
        orders.append(orders[-1] | older << back * _BITS)
    return orders
