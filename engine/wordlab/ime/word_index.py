"""A prefix index of a vocabulary."""

from bisect import bisect_left
from collections import defaultdict
from weakref import WeakKeyDictionary

import numpy as np

from wordlab.corpus.text.tokeniser import is_word
from wordlab.corpus.vocabulary import FIRST_WORD, Vocabulary
from wordlab.models.ranking import top_k

_made: WeakKeyDictionary[Vocabulary, "WordIndex"] = WeakKeyDictionary()


class WordIndex:
    """Case is ignored, and markers are left out."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        keys = [word if word.islower() else word.lower() for word in vocabulary.words]
        groups = defaultdict(list)  # one sort of everything would hold the interpreter for too long
        for word in range(FIRST_WORD, len(keys)):
            groups[keys[word][:1]].append(word)
        ids = [word for first in sorted(groups) for word in sorted(groups[first], key=keys.__getitem__)]
        self._keys, self._ids = [keys[word] for word in ids], np.array(ids, np.int32)
        self._punctuation = np.array([word for word in ids if not is_word(keys[word])], np.int32)

    def beginning_with(self, prefix: str) -> np.ndarray:
        first, stop = (bisect_left(self._keys, prefix.lower() + last) for last in ("", "\U0010ffff"))
        return self._ids[first:stop]

    def likeliest(self, distribution: np.ndarray, prefix: str, count: int, punctuation: bool) -> np.ndarray:
        """The ids of the likeliest words that begin with the prefix, best first. None is impossible."""
        if prefix:
            ids = np.sort(self.beginning_with(prefix))
            best = ids[top_k(distribution[ids], count)]
        else:
            allowed = distribution.copy()
            allowed[:FIRST_WORD] = 0
            allowed[self._punctuation] *= punctuation
            best, distribution = top_k(allowed, count), allowed
        return best[distribution[best] > 0]


def index_of(vocabulary: Vocabulary) -> WordIndex:
    """Made once for each vocabulary."""
    if vocabulary not in _made:
        _made[vocabulary] = WordIndex(vocabulary)
    return _made[vocabulary]
