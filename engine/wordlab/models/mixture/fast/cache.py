"""The cache language model: each recent word adds a weight (a vote) to its own probability.

The word at position j casts two votes for itself at a later position t:

    as a word:  strengths[WORD, band(t - j), group(w[j])]
    as a pair:  strengths[PAIR, band(t - j), group(w[t - 1])], only if w[j - 1] = w[t - 1]

The models together cast one vote, so  P(w) = (P_models(w) + votes for w) / (1 + all votes).
Bands of distance make the votes fade, and groups of frequency let a rare word count for more than "the".
"""

import numpy as np

from wordlab.runtime.kernels import inline_kernel, kernel

WORD, PAIR = 0, 1
BAND_ENDS = np.array([2, 8, 24, 64, 160, 400, 1000, 2000])  # the greatest distance in each band
GROUP_STARTS = np.array([0, 1, 3, 16, 128, 1024, 4096])  # the first id in each group; ids are ranks
BANDS, GROUPS = len(BAND_ENDS), len(GROUP_STARTS)
SHAPE = (2, BANDS, GROUPS)
WINDOW = int(BAND_ENDS[-1])  # words

_BAND_AT = np.searchsorted(BAND_ENDS, np.arange(WINDOW + 1)).astype(np.uint8)
_LAST_GROUP_START = int(GROUP_STARTS[-1])
_GROUP_OF = (np.searchsorted(GROUP_STARTS, np.arange(_LAST_GROUP_START + 1), "right") - 1).astype(np.uint8)
_ID_BYTES = 4
_KEPT_BYTES = (WINDOW + 1) * _ID_BYTES  # one more, for the first word of the oldest pair


def usual_strengths() -> np.ndarray:
    """The default vote weights, and EM's starting point: lower with distance, higher for rare words."""
    # By band, times by group. The first band is weak, as a word seldom follows itself.
    as_word = np.outer([0.1, 0.5, 1, 0.7, 0.25, 0.06, 0.01, 0.002], [0.5, 0.02, 0.02, 0.2, 0.6, 0.8, 1.2])
    as_pair = np.outer([0.3, 0.8, 1, 1, 0.6, 0.35, 0.2, 0.06], [4, 8, 12, 45, 60, 80, 90])
    return np.stack([as_word, as_pair]) / 1000


# A history is the latest ids as bytes: immutable, comparable, and copied in well under a microsecond.


def history_of(ids: np.ndarray) -> bytes:
    return ids[-WINDOW - 1 :].astype("<i4").tobytes()


def extended(history: bytes, word: int) -> bytes:
    return history[_ID_BYTES - _KEPT_BYTES :] + int(word).to_bytes(_ID_BYTES, "little")


def ids_of(history: bytes) -> np.ndarray:
    return np.frombuffer(history, "<i4")


@inline_kernel
def _group(word: int) -> int:
    return _GROUP_OF[min(word, _LAST_GROUP_START)]


@kernel
def cast_votes(ids: np.ndarray, strengths: np.ndarray, votes: np.ndarray) -> float:
    """Set votes[kind, j], those of the history's word j for coming next, and return their sum."""
    now, total = len(ids), 0.0
    for j in range(max(now - WINDOW, 0), now):
        band = _BAND_AT[now - j]
        votes[WORD, j] = strengths[WORD, band, _group(ids[j])]
        total += votes[WORD, j]
        if j > 0 and ids[j - 1] == ids[now - 1]:
            votes[PAIR, j] = strengths[PAIR, band, _group(ids[now - 1])]
            total += votes[PAIR, j]
    return total


@kernel
def sum_votes(ids: np.ndarray, votes: np.ndarray, words: np.ndarray, sums: np.ndarray) -> None:
    """sums[kind, i] = the sum of votes[kind, j] over the j with ids[j] = words[i]."""
    for i in range(len(words)):
        for j in range(len(ids)):
            if ids[j] == words[i]:
                sums[WORD, i] += votes[WORD, j]
                sums[PAIR, i] += votes[PAIR, j]


@kernel
def _count_voters(ids: np.ndarray, first: int, right: np.ndarray, voters: np.ndarray) -> None:
    """For each position t from `first`, count by (kind, band, group) who votes, and who votes for ids[t]."""
    latest = np.full(ids.max() + 1, -1, np.int32)
    earlier = np.empty(len(ids), np.int32)  # the previous position of the same word, or -1
    present = np.zeros((BANDS, GROUPS), np.float32)
    for t in range(len(ids)):
        earlier[t], latest[ids[t]] = latest[ids[t]], t
        if t >= first:
            row = t - first
            for band in range(BANDS):
                for group in range(GROUPS):
                    voters[row, WORD, band, group] = present[band, group]
            j = earlier[t]
            while j >= max(t - WINDOW, 0):
                right[row, WORD, _BAND_AT[t - j], _group(ids[t])] += 1
                j = earlier[j]
            j = earlier[t - 1] + 1 if t else 0  # what followed the previous word before
            while j >= max(t - WINDOW, 1):
                voters[row, PAIR, _BAND_AT[t - j], _group(ids[t - 1])] += 1
                right[row, PAIR, _BAND_AT[t - j], _group(ids[t - 1])] += ids[j] == ids[t]
                j = earlier[j - 1] + 1
        # Step on: this word enters the first band, and one word leaves each band for the next.
        present[0, _group(ids[t])] += 1
        for band in range(BANDS):
            if t >= BAND_ENDS[band]:
                leaving = _group(ids[t - BAND_ENDS[band]])
                present[band, leaving] -= 1
                if band + 1 < BANDS:
                    present[band + 1, leaving] += 1


def count_voters(ids: np.ndarray, start: int, stop: int) -> tuple[np.ndarray, np.ndarray]:
    """(right, voters), float32 (stop - start, cells). Times the flat strengths, they give each position's
    votes for the word that really came, and all its votes. Only earlier positions are counted.
    """
    lead_in = min(start, WINDOW + 1)
    stretch = np.array(ids[start - lead_in : stop], np.int32)
    right, voters = np.zeros((2, len(stretch) - lead_in, *SHAPE), np.float32)
    _count_voters(stretch, lead_in, right, voters)
    return right.reshape(len(right), -1), voters.reshape(len(voters), -1)
