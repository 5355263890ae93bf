"""An n-gram model in back-off form, as in an ARPA file, stored as a trie in flat arrays.

    P(w | h) = p(hw) if the n-gram hw is listed, and otherwise backoff(h) P(w | h less its oldest word).

Each node is an n-gram. Unigrams come first, so that node w is word w, then bigrams, and so on. The n-grams
that extend a node lie side by side, sorted by their last word.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from wordlab.corpus.vocabulary import END, START, UNKNOWN
from wordlab.runtime.kernels import kernel

MOST_NODES = 2**31 - 1
ABSENT = -1
LN_10 = math.log(10)
LARGEST_LOG_BACKOFF = 30  # any product of them stays finite


@dataclass(frozen=True, eq=False)
class Trie:
    words: np.ndarray  # uint32 (nodes,): each n-gram's last word
    log_probabilities: np.ndarray  # float32 (nodes,): log10 p
    children: np.ndarray  # uint32 (contexts + 1,): nodes children[i]:children[i+1] extend node i
    log_backoffs: np.ndarray  # float32 (contexts,). Every node below the top order is a context

    @classmethod
    def empty(cls, edges: Sequence[int]) -> Self:
        """Room for orders with these `edges`."""
        contexts, nodes = edges[-2:]
        return cls(
            np.empty(nodes, np.uint32),
            np.empty(nodes, np.float32),
            np.empty(contexts + 1, np.uint32),
            np.empty(contexts, np.float32),
        )

    @property
    def size(self) -> int:
        """How many ids it knows."""
        return int(self.children[0])

    def edges(self, order: int) -> list[int]:
        """The nodes of order n are edges[n-1]:edges[n]. Raises ValueError unless the trie has this order."""
        edges = [0, self.size]
        while len(edges) <= order and edges[-1] < len(self.children):
            edges.append(int(self.children[edges[-1]]))
        if len(edges) != order + 1 or edges[-2:] != [len(self.log_backoffs), len(self.words)]:
            raise ValueError("the n-grams are not of the stated order")
        return edges

    def is_sound(self, part: slice) -> bool:
        """Whether these nodes hold only what the kernels can use. NaN fails each comparison."""
        children = self.children[part.start : part.stop + 1]
        return bool(
            self.words[part].max() < self.size
            and self.log_probabilities[part].max() <= 0
            and self.log_backoffs[part].max(initial=0) <= LARGEST_LOG_BACKOFF
            and (children[:-1] <= children[1:]).all()
        )

    def find(self, ngram: Sequence[int]) -> int:
        """The node of some known ids, or ABSENT."""
        words, children = self.words.data, self.children.data
        node = ngram[0]
        for word in ngram[1:]:
            stop = children[node + 1]
            node = bisect_left(words, word, children[node], stop)
            if node == stop or words[node] != word:
                return ABSENT
        return node

    def spell(self, nodes: slice, order: int) -> np.ndarray:
        """int32 (nodes, order): the ids of a run of n-grams."""
        ngrams = np.empty((nodes.stop - nodes.start, order), np.int32)
        first, stop = nodes.start, nodes.stop
        edges = np.arange(len(ngrams) + 1)  # the rows that descend from each node of first:stop
        for place in reversed(range(order)):
            ngrams[:, place] = np.repeat(self.words[first:stop], np.diff(edges))
            if place:
                low, high = (bisect_right(self.children.data, node) for node in (first, stop - 1))
                edges = edges[np.clip(self.children[low - 1 : high + 1], first, stop) - first]
                first, stop = low - 1, high
        return ngrams

    def distribution(self, context: Sequence[int]) -> np.ndarray:
        """P(w | context) for every known id."""
        found = (self.find(context[skip:]) for skip in range(len(context)))
        nodes = [node for node in found if node != ABSENT]  # longest first
        log_weights = np.cumsum([0.0, *self.log_backoffs[nodes].tolist()])  # of backing off to each
        probabilities = self._unigrams * 10 ** log_weights[-1]
        for node, log_weight in reversed(list(zip(nodes, log_weights, strict=False))):
            listed = slice(self.children[node], self.children[node + 1])
            probabilities[self.words[listed]] = np.exp((self.log_probabilities[listed] + log_weight) * LN_10)
        return probabilities

    def score(self, ids: np.ndarray, order: int, period: int = 1) -> np.ndarray:
        """ln P of each `period`-th id of a contiguous int32 text. Ids that it lacks are UNKNOWN."""
        scores = np.empty(len(ids))
        scratch = np.empty((5, len(ids) + 1), np.int32)
        arrays = (self.words, self.log_probabilities, self.children, self.log_backoffs)
        _score(*arrays, order, ids, period, scores, scratch)
        return scores[period - 1 :: period] * LN_10

    def find_children(self, parents: np.ndarray, words: np.ndarray) -> np.ndarray:
        """The nodes that extend contexts by words, all int32. ABSENT stays ABSENT."""
        nodes = parents.copy()
        scratch = np.empty((2, len(nodes)), np.int32)
        _descend(self.words, self.children, nodes, words, *scratch)
        return nodes

    @cached_property
    def _unigrams(self) -> np.ndarray:
        return np.exp(self.log_probabilities[: self.size].astype(np.float64) * LN_10)


@kernel
def _descend(
    words: np.ndarray,
    children: np.ndarray,
    nodes: np.ndarray,
    wanted: np.ndarray,
    spans: np.ndarray,
    unfinished: np.ndarray,
) -> None:
    """Replace each node with its child for the wanted word, or ABSENT.

    The binary searches take their steps in turn, so that their waits for memory overlap.
    """
    searching = 0
    for i in range(len(nodes)):
        node = nodes[i]
        if node != ABSENT:
            span = children[node + 1] - children[node]
            nodes[i], spans[i], unfinished[searching] = children[node] if span else ABSENT, span, i
            searching += span > 1
    while searching:
        left = 0
        for turn in range(searching):
            search = np.uint32(unfinished[turn])
            half = spans[search] >> 1
            nodes[search] += half * (words[np.uint32(nodes[search] + half)] <= wanted[search])
            spans[search] -= half
            unfinished[left] = search
            left += spans[search] > 1
        searching = left
    for i in range(len(nodes)):
        nodes[i] = nodes[i] if words[nodes[i]] == wanted[i] else ABSENT  # words[ABSENT] is harmless


@kernel
def _score(
    words: np.ndarray,
    log_probabilities: np.ndarray,
    children: np.ndarray,
    log_backoffs: np.ndarray,
    order: int,
    ids: np.ndarray,
    period: int,
    scores: np.ndarray,
    scratch: np.ndarray,
) -> None:
    """log10 P of each id, an order at a time: a longer n-gram replaces the score, or its context backs off.

    With a period above 1 the text is rows of that length, and n-grams do not reach from one row to the next.
    """
    known, contexts, nodes = scratch[0], scratch[1], scratch[2]
    count = len(ids)
    contexts[0] = START
    for t in range(count):
        word = ids[t] if 0 <= ids[t] < children[0] else UNKNOWN
        known[t], scores[t] = word, log_probabilities[word]
        contexts[t + 1] = START if word == END else word
    for _ in range(order - 1):
        if period > 1:
            for t in range(0, count, period):
                contexts[t] = ABSENT
        for t in range(count):
            nodes[t] = contexts[t]
        _descend(words, children, nodes[:count], known, scratch[3], scratch[4])
        for t in range(count):
            if nodes[t] != ABSENT:
                scores[t] = log_probabilities[nodes[t]]
            elif contexts[t] != ABSENT:
                scores[t] += log_backoffs[contexts[t]]
        contexts[0] = ABSENT
        for t in range(count):
            contexts[t + 1] = ABSENT if known[t] == END else nodes[t]
