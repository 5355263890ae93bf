"""Estimating a model's probabilities and back-off weights from the suffix array, an order at a time."""

from dataclasses import replace

import numpy as np

from wordlab.corpus.vocabulary import START, UNKNOWN
from wordlab.models.ngram.fast.counts import CountWriter
from wordlab.models.ngram.fast.suffix_array import AHEAD, Ngrams, SuffixArray
from wordlab.models.ngram.fast.trie import Trie
from wordlab.models.ngram.settings import NgramSettings
from wordlab.models.ngram.smoothing import FALLBACK_DISCOUNTS, Smoothed, kneser_ney_discounts, smooth
from wordlab.runtime.kernels import kernel
from wordlab.runtime.simd import prefetch


class Estimation:
    """Call `add_order` until `finished`, then take the `arrays`."""

    def __init__(self, text: SuffixArray, settings: NgramSettings, kept: list[np.ndarray]) -> None:
        """kept[n-1] is how many n-grams of order n each chunk of the text keeps."""
        self.settings, self.order = settings, 0
        self.fallback_orders: list[int] = []  # those whose discounts could not be estimated
        self._text = text
        edges = np.cumsum([0, text.size, *(numbers.sum() for numbers in kept[1 : settings.order])]).tolist()
        self._edges: list[int] = edges
        # For each order, the node at which each chunk's n-grams start. They are placed from the order's end,
        # because node 0 is UNKNOWN's even if it is not in the text.
        self._first_nodes = [
            dict(zip((chunk.start for chunk in text.chunks), edge - np.cumsum(n[::-1])[::-1], strict=True))
            for edge, n in zip(edges[1:], kept, strict=False)
        ]
        contexts, nodes = edges[-2:]
        self._trie = Trie.empty(edges)
        self._counts, self._continuations = CountWriter(nodes), CountWriter(contexts)
        self._totals = CountWriter(contexts + 1)
        self._discounts = np.zeros((settings.order, 4))
        self._latest = np.empty(len(text.text), np.float32)  # P of each token, by the last order added

    @property
    def finished(self) -> bool:
        return self.order == self.settings.order

    def stop_after_next(self) -> None:
        self.settings = replace(self.settings, order=self.order + 1)

    def add_order(self) -> None:
        self.order += 1
        if self.settings.smoothing == "kneser-ney":
            self._choose_discounts()
        if self.order == 1:
            self._add_unigrams()
        else:
            self._text.each_chunk(self._add_ngrams)

    def arrays(self) -> dict[str, np.ndarray]:
        trie, nodes, contexts = self._trie, self._edges[self.order], self._edges[self.order - 1]
        trie.children[contexts] = nodes
        self._totals.write(contexts, self._empty_context.totals)
        return {
            "words": trie.words[:nodes],
            "log_probabilities": trie.log_probabilities[:nodes],
            "children": trie.children[: contexts + 1],
            "log_backoffs": trie.log_backoffs[:contexts],
            "discounts": self._discounts[: self.order],
            "unigram_backoff": self._empty_context.backoffs,
            "tokens": np.array([len(self._text.positions) - self._text.word_counts[START]]),
            **self._counts.arrays("counts", nodes),
            **self._continuations.arrays("continuations", contexts if self._uses_continuations(0) else 0),
            **self._totals.arrays("totals", contexts + 1),
        }

    def _uses_continuations(self, order: int) -> bool:
        return self.settings.smoothing == "kneser-ney" and order < self.settings.order

    def _used_counts(self, chunk: slice, ngrams: Ngrams) -> np.ndarray:
        """The c of the smoothing formula."""
        counts = ngrams.continuations if self._uses_continuations(self.order) else ngrams.counts
        if self.settings.smoothing == "add-k" and not self.finished:
            # Add-k's lower orders are uniform, but for the short contexts at a sentence's start.
            counts = counts * self._opens_sentence(chunk, ngrams)
        if self.order == 1:  # <s> is never predicted
            counts = counts * ~self._opens_sentence(chunk, ngrams)
        return counts

    def _opens_sentence(self, chunk: slice, ngrams: Ngrams) -> np.ndarray:
        return self._text.text[self._text.positions[chunk][ngrams.slots]] == START

    def _choose_discounts(self) -> None:
        def tally(chunk: slice) -> list[int]:
            counts = self._used_counts(chunk, self._text.ngrams(chunk, self.order))
            return [int(np.count_nonzero(counts == count)) for count in (1, 2, 3, 4)]

        discounts = kneser_ney_discounts(np.sum(self._text.each_chunk(tally), axis=0).tolist())
        self._discounts[self.order - 1, 1:] = discounts or FALLBACK_DISCOUNTS
        if not discounts:
            self.fallback_orders.append(self.order)

    def _smooth(
        self, families: np.ndarray, used: np.ndarray, kept: np.ndarray, lower: np.ndarray
    ) -> Smoothed:
        discounts = self._discounts[self.order - 1]
        return smooth(self.settings, self._text.size, discounts, families, used, kept, lower)

    def _add_unigrams(self) -> None:
        text, size = self._text, self._text.size
        used = np.zeros(size, np.uint32)
        used[text.word_counts > 0] = np.concatenate(
            text.each_chunk(lambda c: self._used_counts(c, text.ngrams(c, 1)))
        )
        # Witten-Bell counts a context's distinct successors, so ids with no count are left out and back off.
        seen = np.flatnonzero(used)
        uniform = np.full(len(seen), 1 / (size - 1), np.float32)
        smoothed = self._smooth(
            np.array([0, len(seen)], np.uint32), used[seen], np.ones(len(seen), bool), uniform
        )
        probabilities = np.full(size, smoothed.backoffs[0] / np.float64(size - 1), np.float32)
        probabilities[seen], probabilities[START] = smoothed.probabilities, 0
        self._empty_context = smoothed
        self._store_ngrams(0, np.arange(size), probabilities, text.word_counts, used)
        if not self.finished:
            text.each_chunk(lambda c: probabilities.take(text.text[c], out=self._latest[c], mode="wrap"))
            self._store_contexts(UNKNOWN, np.array([size]), np.ones(1, np.float32), np.zeros(1, np.uint32))

    def _add_ngrams(self, chunk: slice) -> None:
        """Smooth a chunk's n-grams, then store those that are kept, and their contexts' back-off weights."""
        text, order = self._text, self.order
        ngrams, positions = text.ngrams(chunk, order), text.positions[chunk]
        words, lower = np.empty_like(ngrams.slots), np.empty(len(ngrams.slots), np.float32)
        _last_words(text.text, self._latest, positions, ngrams.slots, order, words, lower)
        used, kept = self._used_counts(chunk, ngrams), ngrams.counts > self.settings.threshold(order)
        smoothed = self._smooth(ngrams.families, used, kept, lower)
        if not self.finished:
            _remember(
                self._latest,
                positions,
                text.lengths[chunk],
                text.lcp[chunk],
                order,
                smoothed.probabilities,
            )

        by_ngram = [words, smoothed.probabilities, ngrams.counts, used]
        by_context = [ngrams.families[:-1], smoothed.backoffs, smoothed.totals]
        if self.settings.threshold(order):
            by_ngram = [values[kept] for values in by_ngram]
            by_context[0] = np.concatenate([[0], np.cumsum(kept)])[by_context[0]]
        if self.settings.threshold(order - 1):
            kept_contexts = text.ngrams(chunk, order - 1).counts > self.settings.threshold(order - 1)
            by_context = [values[kept_contexts] for values in by_context]
        first_node = int(self._first_nodes[order - 1][chunk.start])
        self._store_ngrams(first_node, *by_ngram)
        first_context = int(self._first_nodes[order - 2][chunk.start])
        self._store_contexts(first_context, by_context[0] + first_node, *by_context[1:])

    def _store_ngrams(
        self, first: int, words: np.ndarray, probabilities: np.ndarray, counts: np.ndarray, used: np.ndarray
    ) -> None:
        nodes = slice(first, first + len(words))
        self._trie.words[nodes] = words
        _store_logarithms(probabilities, self._trie.log_probabilities[nodes])
        self._counts.write(first, counts)
        if self._uses_continuations(self.order):
            self._continuations.write(first, used)

    def _store_contexts(
        self, first: int, children: np.ndarray, backoffs: np.ndarray, totals: np.ndarray
    ) -> None:
        nodes = slice(first, first + len(children))
        self._trie.children[nodes] = children
        _store_logarithms(backoffs, self._trie.log_backoffs[nodes])
        self._totals.write(first, totals)


def _store_logarithms(probabilities: np.ndarray, logarithms: np.ndarray) -> None:
    with np.errstate(divide="ignore"):
        np.log10(probabilities, out=logarithms)


@kernel
def _last_words(
    text: np.ndarray,
    latest: np.ndarray,
    positions: np.ndarray,
    slots: np.ndarray,
    order: int,
    words: np.ndarray,
    lower: np.ndarray,
) -> None:
    """Each n-gram's last word w, and P(w | h'): what the order below gave w where the n-gram occurs."""
    for ngram in range(len(slots)):
        if ngram + AHEAD < len(slots):
            soon = positions[slots[ngram + AHEAD]] + order - 1
            prefetch(text, soon)
            prefetch(latest, soon)
        end = np.uint32(positions[slots[ngram]] + order - 1)
        words[ngram], lower[ngram] = text[end], latest[end]


@kernel
def _remember(
    latest: np.ndarray,
    positions: np.ndarray,
    lengths: np.ndarray,
    shared: np.ndarray,
    order: int,
    probabilities: np.ndarray,
) -> None:
    """Store each n-gram's probability at every text position where it ends."""
    ngram = -1
    for slot in range(len(positions)):
        if slot + AHEAD < len(positions):
            prefetch(latest, positions[slot + AHEAD] + order - 1)
        if lengths[slot] >= order:
            ngram += shared[slot] < order
            latest[np.uint32(positions[slot] + order - 1)] = probabilities[np.uint32(ngram)]
