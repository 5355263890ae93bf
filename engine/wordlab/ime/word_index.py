"""A prefix index of a vocabulary."""

from bisect import bisect_left
from collections import defaultdict
from functools import lru_cache, partial
from weakref import WeakKeyDictionary

import numpy as np

from wordlab.corpus.text.tokeniser import is_word
from wordlab.corpus.vocabulary import FIRST_WORD, Vocabulary
from wordlab.ime.pinyin.fast.word_set import Texts
from wordlab.ime.slips import STRAY, TWO_SLIPS, is_within, one_edit_from, slips_of
from wordlab.models.ranking import top_k

_CORRECTED_FROM, _COMPLETED_FROM = 2, 4  # letters typed, for a whole word with a slip and for a part of one
_LONGEST_CORRECTED = 30
_NO_APOSTROPHE = 0.3  # P(dont | don't)
# Letters that are no word, but begin a few words or many, are so much likelier to be a slip than a word is.
_FEW, _NOT_A_WORD = 4, (500, 30)
_UNFINISHED = 0.001  # a correction that must also be completed counts for so much less
_MOST_COMPLETED = 50  # words for each corrected beginning
_MOST_COMPARED = 300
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
        self._meant = lru_cache(4096)(partial(_meant, self._keys, self._ids, _shapes(self._keys)))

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

    def corrected(self, distribution: np.ndarray, typed: str, count: int) -> dict[int, float]:
        """P(typed | word) of the words that best explain these letters by a slip or a lost apostrophe.

        Letters that begin many words are seldom a slip, so one takes a place only if it beats them all.
        """
        ids, channel = self._meant(typed)
        if not len(ids):
            return {}
        joint, completions = distribution[ids] * channel, distribution[self.beginning_with(typed)]
        if len(completions) > _FEW:
            joint[(joint <= completions.max()) & (channel != _NO_APOSTROPHE)] = 0
        count = 1 if len(completions) else count
        return {
            ids.item(best): channel.item(best) for best in top_k(joint, count).tolist() if joint[best] > 0
        }

    def is_near_a_word(self, typed: str) -> bool:
        """Whether one slip in a whole word would explain these letters."""
        return bool((self._meant(typed)[1] >= STRAY).any())


def _shapes(keys: list[str]) -> np.ndarray:
    """int32 (2, keys): each one's length, and a bit for each letter that it has."""
    codes, bounds = Texts.of(keys)
    letters = np.bitwise_or.reduceat(np.append(1 << codes % 31, 0), bounds[:-1])
    return np.array([np.diff(bounds), letters], np.int32)


def _two_slips_from(keys: list[str], ids: np.ndarray, shapes: np.ndarray, typed: str) -> list[int]:
    """Places in `keys`. Only the commonest words of about the same length and letters are compared."""
    length, letters = _shapes([typed])[:, 0]
    near = np.flatnonzero((np.abs(shapes[0] - length) <= 2) & (np.bitwise_count(shapes[1] ^ letters) <= 4))
    near = near[np.lexsort((ids[near], np.bitwise_count(shapes[1, near] ^ letters)))[:_MOST_COMPARED]]
    return [place for place in near.tolist() if is_within(keys[place], typed, 2)]


def _meant(keys: list[str], ids: np.ndarray, shapes: np.ndarray, typed: str) -> tuple[np.ndarray, np.ndarray]:
    """The ids of words that do not begin with these letters but may have been meant, and P(typed | word)."""

    def beginning_with(text: str) -> range:
        first = bisect_left(keys, text)
        found = first < len(keys) and keys[first].startswith(text)
        return range(first, bisect_left(keys, text + "\U0010ffff", first) if found else first)

    channel: dict[int, float] = {}
    if (
        typed.isascii()
        and typed.replace("'", "").isalpha()
        and _CORRECTED_FROM <= len(typed) <= _LONGEST_CORRECTED
    ):
        own = beginning_with(typed)
        completes = not own and len(typed) >= _COMPLETED_FROM
        odds = _NOT_A_WORD[len(own) > _FEW] if own and keys[own[0]] != typed else 1
        with_apostrophe = {f"{typed[:place]}'{typed[place:]}" for place in range(1, len(typed))}
        too_early = len(typed) == _CORRECTED_FROM and len(own) > _FEW
        for text in with_apostrophe | (set() if too_early else one_edit_from(typed)):
            places = beginning_with(text)
            if places and (completes or keys[places[0]] == text):
                slip = _NO_APOSTROPHE if text in with_apostrophe else odds * slips_of(text).get(typed, STRAY)
                for place in places[:_MOST_COMPLETED]:
                    if place not in own and (completes or keys[place] == text):
                        likelihood = slip if keys[place] == text else slip * _UNFINISHED
                        channel[place] = max(channel.get(place, 0), likelihood)
        if completes:
            for place in _two_slips_from(keys, ids, shapes, typed):
                channel[place] = max(channel.get(place, 0), TWO_SLIPS)
    found = sorted(channel)
    return ids[found], np.array([channel[place] for place in found])


def index_of(vocabulary: Vocabulary) -> WordIndex:
    """Made once for each vocabulary."""
    if vocabulary not in _made:
        _made[vocabulary] = WordIndex(vocabulary)
    return _made[vocabulary]
