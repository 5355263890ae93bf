"""The n-gram language model, written to be read. The tests hold the fast code to it.

The chain rule gives P(w₁…w_T) = Π p(w_k | w₁…w_{k−1}). The Markov assumption cuts each history h to n−1
words, and p(w | h) is then about c(hw) / c(h). Smoothing moves some of that to words never seen after h.
With h′ for h less its oldest word, and the uniform 1/N below the empty history:

    p(w | h) = (c(hw) − D) / (c(h) + extra) + γ(h) p(w | h′)

    mle           D = 0, extra = 0
    add-k         D = 0, extra = k N, and 1/N in place of p(w | h′)
    witten-bell   D = 0, extra = the number of different words after h
    kneser-ney    D depends on the count, extra = 0, and the lower orders use continuation counts
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

UNKNOWN, START, END = "<unk>", "<s>", "</s>"
Words = tuple[str, ...]


def events(sentences: Sequence[Sequence[str]], n: int) -> Iterator[tuple[Words, str]]:
    """(h, w) for each word and each sentence's end. h is at most n−1 words, and may begin with <s>."""
    for sentence in sentences:
        words = (START, *sentence, END)
        for at in range(1, len(words)):
            yield words[max(at - n + 1, 0) : at], words[at]


def kneser_ney_discounts(counts: list[int]) -> list[float]:
    """D for a count of 0, 1, 2, and 3 or more, from one order's counts (Chen and Goodman 1998, eq. 26)."""
    n = Counter(counts)  # n[j] n-grams have the count j
    if n[1] and n[2] and n[3]:
        y = n[1] / (n[1] + 2 * n[2])
        discounts = [j - (j + 1) * y * n[j + 1] / n[j] for j in (1, 2, 3)]
        if min(discounts) > 0:
            return [0, *discounts]
    return [0, 0.5, 1, 1.5]  # the text has too few rare n-grams for an estimate


@dataclass
class Terms:
    """The numbers in the formula for one p(w | h)."""

    count: int  # c(hw)
    discount: float  # D
    total: float  # c(h) + extra
    gamma: float  # γ(h)
    lower: float  # p(w | h′)

    @property
    def probability(self) -> float:
        return (self.count - self.discount) / self.total + self.gamma * self.lower


class Ngram:
    """Training is counting. From order `prune_from` up, n-grams seen at most `prune` times are dropped."""

    def __init__(
        self,
        sentences: Sequence[Sequence[str]],
        n: int = 3,
        smoothing: str = "kneser-ney",
        k: float = 1.0,
        prune: int = 0,
        prune_from: int = 2,
    ) -> None:
        self.n, self.smoothing, self.k = n, smoothing, k
        self.words = {UNKNOWN, END}.union(*sentences)  # the N words that can be predicted

        # 1. Count each n-gram and its shorter endings.
        self.counts = Counter((*h[skip:], w) for h, w in events(sentences, n) for skip in range(len(h) + 1))

        # 2. Kneser-Ney counts a shorter n-gram by how many different words come before it. None precedes <s>.
        self.adjusted = self.counts.copy()
        self.discounts = {order: [0.0] * 4 for order in range(1, n + 1)}
        if smoothing == "kneser-ney":
            for ngram, continuations in Counter(g[1:] for g in self.counts if len(g) > 1).items():
                self.adjusted[ngram] = continuations
            for order in self.discounts:
                of_order = [c for ngram, c in self.adjusted.items() if len(ngram) == order]
                self.discounts[order] = kneser_ney_discounts(of_order)

        # 3. γ(h) is the share that the first term leaves over: the extra, the discounts and what is pruned.
        self.kept = {g: c for g, c in self.adjusted.items() if len(g) < prune_from or self.counts[g] > prune}
        self.after: dict[Words, list[Words]] = defaultdict(list)  # the n-grams that begin with each h
        for ngram in self.counts:
            self.after[ngram[:-1]].append(ngram)
        self.totals, self.gammas = {}, {}
        for h, ngrams in self.after.items():
            extra = {"mle": 0, "add-k": k * len(self.words), "witten-bell": len(ngrams), "kneser-ney": 0}
            freed = sum(self.discount(g) if g in self.kept else self.adjusted[g] for g in ngrams)
            self.totals[h] = sum(self.adjusted[g] for g in ngrams) + extra[smoothing]
            self.gammas[h] = (extra[smoothing] + freed) / self.totals[h]

    def discount(self, ngram: Words) -> float:
        return self.discounts[len(ngram)][min(self.kept.get(ngram, 0), 3)]

    def terms(self, h: Words, w: str) -> Terms:
        backs_off = h and self.smoothing != "add-k"
        lower = self.terms(h[1:], w).probability if backs_off else 1 / len(self.words)
        if h not in self.totals:  # a history that was never seen leaves everything to h′
            return Terms(0, 0, 1, 1, lower)
        return Terms(self.kept.get((*h, w), 0), self.discount((*h, w)), self.totals[h], self.gammas[h], lower)

    def probabilities(self, sentences: Sequence[Sequence[str]]) -> np.ndarray:
        """The chain rule's factors, (T,). A word that is not in the vocabulary is <unk>."""
        known = [[w if w in self.words else UNKNOWN for w in sentence] for sentence in sentences]
        return np.array([self.terms(h, w).probability for h, w in events(known, self.n)])

    def perplexity(self, sentences: Sequence[Sequence[str]]) -> float:
        """exp(−𝓛 / T), where 𝓛 = Σ log p(w | Context(w)). One zero makes it infinite."""
        with np.errstate(divide="ignore"):
            return float(np.exp(-np.log(self.probabilities(sentences)).mean()))
