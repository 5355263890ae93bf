"""The four estimators, stated slowly and plainly over dictionaries."""

from collections import Counter, defaultdict

import numpy as np

from engine.corpus.vocabulary import END, START, UNKNOWN


def zipf_text(sentences=300, words=60, seed=0):
    random = np.random.default_rng(seed)
    lines = (random.zipf(1.4, random.integers(1, 10)) % words for _ in range(sentences))
    return "\n".join(" ".join(f"w{word}" for word in line) for line in lines)


class Textbook:
    def __init__(self, ids, vocabulary, settings):
        self.settings, self.vocabulary = settings, vocabulary
        self.size = vocabulary.prefix_size(settings.min_count, settings.max_words)
        self.counts, self.before = Counter(), defaultdict(set)
        for history, word in self.events(ids):
            ngram = (*history, self.fold(word))
            for skip in range(len(ngram)):
                self.counts[ngram[skip:]] += 1
                if skip:
                    self.before[ngram[skip:]].add(ngram[skip - 1])
        self.after = defaultdict(list)
        for ngram in self.counts:
            self.after[ngram[:-1]].append(ngram)
        self.discounts = {order: self.estimate_discounts(order) for order in range(1, settings.order + 1)}

    def fold(self, word):
        return word if word < self.size else UNKNOWN

    def events(self, ids):
        """(the last order-1 words, the next word) for each word."""
        history = [START]
        for word in ids.tolist():
            yield tuple(history[max(len(history) - self.settings.order + 1, 0) :]), word
            history = [START] if word == END else [*history, self.fold(word)]

    def used(self, ngram):
        lower = len(ngram) < self.settings.order and ngram[0] != START
        return (
            len(self.before[ngram])
            if lower and self.settings.smoothing == "kneser-ney"
            else self.counts[ngram]
        )

    def estimate_discounts(self, order):
        if self.settings.smoothing != "kneser-ney":
            return [0, 0, 0]
        n = Counter(self.used(ngram) for ngram in self.counts if len(ngram) == order)
        if n[1] and n[2] and n[3]:
            y = n[1] / (n[1] + 2 * n[2])
            discounts = [1 - 2 * y * n[2] / n[1], 2 - 3 * y * n[3] / n[2], 3 - 4 * y * n[4] / n[3]]
            if min(discounts) > 0:
                return discounts
        return [0.5, 1, 1.5]

    def conditional(self, history, word):
        smoothing, seen = self.settings.smoothing, self.after[history]
        kept = [ngram for ngram in seen if self.counts[ngram] > self.settings.threshold(len(ngram))]
        total, count = (
            sum(map(self.used, seen)),
            self.used((*history, word)) if (*history, word) in kept else 0,
        )
        pruned = total - sum(map(self.used, kept))
        choices = self.size - 1
        if smoothing == "add-k":
            return (count + self.settings.k + pruned / choices) / (total + self.settings.k * choices)
        lower = self.conditional(history[1:], word) if history else 1 / choices
        if not seen:
            return lower
        if smoothing == "mle":
            return (count + pruned * lower) / total
        if smoothing == "witten-bell":
            return (count + (len(seen) + pruned) * lower) / (total + len(seen))
        discount = [0, *self.discounts[len(history) + 1]]
        freed = sum(discount[min(self.used(ngram), 3)] for ngram in kept)
        return (count - discount[min(count, 3)] + (freed + pruned) * lower) / total

    def share(self, word):
        counts = self.vocabulary.counts.tolist()
        unseen = max(counts[3:].count(1) + counts[UNKNOWN], 1)
        if self.fold(word) != UNKNOWN:
            return 1
        return (counts[word] if word else unseen) / (unseen + sum(counts[self.size :]))

    def probabilities(self, ids):
        return [
            self.conditional(history, self.fold(word)) * self.share(word)
            for history, word in self.events(ids)
        ]
