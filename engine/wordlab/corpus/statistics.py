"""A corpus at a glance: Zipf's law, its words, its commonest n-grams, and passages of its tokens."""

from typing import NamedTuple

import numpy as np

from wordlab.corpus.corpus import Corpus
from wordlab.corpus.id_buffer import pieces
from wordlab.corpus.text.normalising import plain_characters
from wordlab.corpus.text.tokeniser import is_word
from wordlab.corpus.vocabulary import END, FIRST_WORD, Vocabulary
from wordlab.messages import tr
from wordlab.runtime.jobs import Job

_MIXER = np.uint64(0x9E3779B97F4A7C15)
_MOST_BUCKET_BITS = 22
_BUCKETS_PER_RESULT = 40
_MERGED_AT = 1 << 19  # rows


class Zipf(NamedTuple):
    """Count against rank, and the line count = scale / rank ^ exponent that fits it best."""

    ranks: np.ndarray  # the first and last of each run of equal counts, which is all that a plot needs
    counts: np.ndarray
    exponent: float
    scale: float

    def fitted(self, ranks: np.ndarray) -> np.ndarray:
        return self.scale / ranks**self.exponent


def zipf(vocabulary: Vocabulary) -> Zipf:
    """The fit is by least squares on both logarithms, with each decade of ranks weighing alike."""
    counts = vocabulary.counts[FIRST_WORD:]
    if len(counts) < 2:
        return Zipf(np.arange(1, len(counts) + 1), counts, 0.0, float(counts.sum()))
    steps = np.flatnonzero(np.diff(counts)) + 1
    ranks = np.unique(np.concatenate([[1, len(counts)], steps, steps + 1]))
    sampled = np.geomspace(1, len(counts), 200).round().astype(np.int64)
    slope, intercept = np.polyfit(np.log(sampled), np.log(counts[sampled - 1]), 1)
    return Zipf(ranks, counts[ranks - 1], abs(float(slope)), float(np.exp(intercept)))


def words_seen_once(vocabulary: Vocabulary) -> int:
    return len(vocabulary) - vocabulary.prefix_size(2)


def matching_words(vocabulary: Vocabulary, typed: str) -> list[int]:
    """The ids of the words that hold what was typed, in any case: that word itself, then by count."""
    wanted = plain_characters(typed.strip()).lower()
    as_typed = typed.strip().lower()  # prepared text keeps its full-width letters and curly quotes
    words = map(str.lower, vocabulary.words[FIRST_WORD:])
    found = [number for number, word in enumerate(words, FIRST_WORD) if wanted in word or as_typed in word]
    exact = vocabulary.find(typed)
    return found if exact is None else [exact, *(number for number in found if number != exact)]


class TokenPassage(NamedTuple):
    start: int  # positions in the corpus's ids
    stop: int
    sentences: list[list[str]]


def passage(corpus: Corpus, position: int, length: int) -> TokenPassage:
    """About `length` tokens from about this position, in whole sentences unless they are very long."""
    ids = corpus.ids

    def sentence_start(place: int) -> int:
        first = max(place - length // 2, 0)
        ends = np.flatnonzero(ids[first:place] == END)
        return first + int(ends[-1]) + 1 if len(ends) else place if first else 0

    start = sentence_start(min(max(position, 0), len(ids) - 1))
    stop = len(ids) if start + length >= len(ids) else sentence_start(start + length)
    sentences = corpus.vocabulary.decode(np.append(ids[start:stop], END))
    return TokenPassage(start, stop, list(filter(None, sentences)))


def commonest_ngrams(
    corpus: Corpus,
    order: int,
    job: Job,
    limit: int = 200,
    punctuation: bool = True,
    allowed: list[np.ndarray] | None = None,
) -> list[tuple[tuple[int, ...], int]]:
    """(ids, count) for the commonest runs of `order` words within a sentence, in bounded memory.

    One pass counts hashed n-grams in buckets, and a second counts exactly those of the fullest buckets. No
    other n-gram can occur more often than the emptiest of those buckets holds, so the list stops there.
    `allowed` says for each place of an n-gram which ids may stand there.
    """
    ids, words = corpus.ids, corpus.vocabulary.words
    usable = np.ones(len(words), bool) if punctuation else np.array(list(map(is_word, words)))
    usable[:FIRST_WORD] = False
    places = [usable & each for each in allowed] if allowed else [usable] * order
    bits = min(len(ids).bit_length() + 2, _MOST_BUCKET_BITS)
    stage = tr("Counting {order}-grams", order=order)

    def hashed(piece: slice, done: float) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Where each n-gram starts, its 64-bit hash, and its bucket."""
        job.checkpoint()
        job.report(stage, done + piece.start / len(ids) / 2)
        window = ids[piece.start : piece.stop + order - 1]
        numbers = window.astype(np.uint64)
        size = piece.stop - piece.start
        whole, hashes = np.ones(size, bool), np.zeros(size, np.uint64)
        for offset in range(order):
            whole &= places[offset].take(window[offset : offset + size])
            hashes ^= (hashes >> np.uint64(29)) ^ numbers[offset : offset + size]
            hashes *= _MIXER
        starts = np.flatnonzero(whole)
        hashes = hashes[starts]
        return starts + piece.start, hashes, (hashes >> np.uint64(64 - bits)).astype(np.int64)

    buckets = np.zeros(1 << bits, np.int32)
    for piece in pieces(0, len(ids) - order + 1):
        np.add.at(buckets, hashed(piece, 0)[2], np.int32(1))
    fullest = np.argsort(-buckets[(filled := np.flatnonzero(buckets))])[: _BUCKETS_PER_RESULT * limit]
    chosen = np.zeros(len(buckets), bool)
    chosen[filled[fullest]] = True
    certain_from = buckets[~chosen].max(initial=0)

    def merged(parts: list[np.ndarray]) -> np.ndarray:
        """Rows of hash, count and first place, with each hash once."""
        rows = np.concatenate(parts)
        _, firsts, inverse = np.unique(rows[:, 0], return_index=True, return_inverse=True)
        distinct = rows[firsts]
        distinct[:, 1] = np.bincount(inverse, rows[:, 1], len(firsts))
        return distinct

    parts = [np.empty((0, 3), np.int64)]
    for piece in pieces(0, len(ids) - order + 1):
        starts, hashes, bucket = hashed(piece, 0.5)
        wanted = chosen.take(bucket)
        starts, hashes = starts[wanted], hashes[wanted].view(np.int64)
        parts.append(np.column_stack([hashes, np.ones_like(starts), starts]))
        if sum(map(len, parts[1:])) > max(len(parts[0]), _MERGED_AT):
            parts = [merged(parts)]
    _, counts, starts = merged(parts).T
    counts, runs = (
        counts[counts >= certain_from],
        ids[starts[counts >= certain_from, None] + np.arange(order)],
    )
    best = np.lexsort((*runs.T[::-1], -counts))[:limit]
    return list(zip(map(tuple, runs[best].tolist()), counts[best].tolist(), strict=True))
