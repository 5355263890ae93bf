"""The n-gram chapters' numbers, from the reference model."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from wordlab.lesson.sentences import SHOWN_WORDS, Choices, Words, read_words
from wordlab.models.ngram.reference import END, START, UNKNOWN, Ngram, Terms, events

ESTIMATORS = ("mle", "add-k", "witten-bell", "kneser-ney")
_COMPLETIONS, _WORDS_AHEAD, _BEAM = 5, 4, 20


class Factor(NamedTuple):
    """One p(w | h) of the chain rule."""

    h: Words
    w: str
    joint: int  # c(hw)
    total: int  # c(h)
    probability: float

    @property
    def log(self) -> float:
        return math.log(self.probability) if self.probability else -math.inf


class Chain(tuple[Factor, ...]):
    @property
    def words(self) -> Words:
        return tuple(factor.w for factor in self)

    @property
    def probability(self) -> float:
        return math.prod(factor.probability for factor in self)

    @property
    def log_likelihood(self) -> float:
        return sum(factor.log for factor in self)

    @property
    def perplexity(self) -> float:
        return math.exp(-self.log_likelihood / len(self))


class Share(NamedTuple):
    """One word's terms after a history, or their sums over several words."""

    words: Words
    joint: int
    discount: float
    lower: float
    probability: float


class Counting:
    def __init__(self, sentences: Sequence[Words], sentence: Words, place: int, choices: Choices) -> None:
        self.sentences, self.sentence, self.n = sentences, sentence, choices.n
        self.models = {name: Ngram(sentences, self.n, name, choices.added) for name in ESTIMATORS}
        self.unlimited = Ngram(sentences, SHOWN_WORDS + 2, "mle")  # no history that is shown gets cut
        self.vocabulary = sorted(self.unlimited.words)
        first, second, *rest = sentence
        swapped = (first, rest[0], second, *rest[1:]) if rest else (second, first)
        self.test = read_words(choices.test, choices.text) or swapped
        self.typed = read_words(choices.typed, choices.text) or sentence[:1]
        self.whole = self.chain(sentence, self.unlimited)
        self.markov = self.chain(sentence, self.models["mle"])
        self.place = place
        self.h, self.w = self.markov[place].h, self.markov[place].w

    def factor(self, model: Ngram, h: Words, w: str) -> Factor:
        """Without smoothing, a history that was never seen gives 0, where the reference would shorten it."""
        joint, total = self.unlimited.counts[(*h, w)], int(self.unlimited.totals.get(h, 0))
        unseen = model.smoothing == "mle" and not total
        return Factor(h, w, joint, total, 0 if unseen else model.terms(h, w).probability)

    def chain(self, sentence: Words, model: Ngram) -> Chain:
        """The factors of a sentence and its </s>, or of the first words of a long one."""
        pairs = list(events([self._known(sentence)], model.n))
        return Chain(
            self.factor(model, h, w) for h, w in pairs[: SHOWN_WORDS + (len(sentence) <= SHOWN_WORDS)]
        )

    def chains(self, estimator: str) -> tuple[Chain, Chain]:
        """Of the training sentence and of the test sentence."""
        return self.chain(self.sentence, self.models[estimator]), self.chain(
            self.test, self.models[estimator]
        )

    def table(self) -> tuple[list[str], dict[Words, list[int]]]:
        """The sentence's words, and for each of its histories their counts, all others' and the total."""
        words, rows = list(dict.fromkeys(self.markov.words)), {}
        for factor in self.markov:
            counts = [self.unlimited.counts[(*factor.h, w)] for w in words]
            rows[factor.h] = [*counts, factor.total - sum(counts), factor.total]
        return words, rows

    def table_sizes(self) -> list[tuple[int, int, int]]:
        """n, the cells of its table, and how many of them are not zero."""
        seen = Counter(len(ngram) for ngram in self.unlimited.counts if ngram[0] != START)
        return [(n, len(self.vocabulary) ** n, seen[n]) for n in range(1, 5)]

    def shares(self, estimator: str, h: Words) -> list[Share]:
        """p(· | h) for w, its two chief rivals and a word that never follows, then for all the rest."""
        ranked = sorted(self.vocabulary, key=lambda w: (-self.unlimited.counts[(*self.h, w)], w < "a", w))
        unseen = [w for w in ranked if not self.unlimited.counts[(*self.h, w)]]
        named = list(dict.fromkeys([self.w, *ranked[:2], unseen[0]]))
        rest = tuple(w for w in ranked if w not in named)
        groups: list[Words] = [*((w,) for w in named), rest]
        return [
            _summed(words, [self.models[estimator].terms(h, w) for w in words]) for words in groups if words
        ]

    def successors(self, h: Words) -> list[int]:
        """How many words follow h with Kneser-Ney's count 1, 2, and 3 or more."""
        model = self.models["kneser-ney"]
        tally = Counter(min(model.adjusted[ngram], 3) for ngram in model.after[h])
        return [tally[count] for count in (1, 2, 3)]

    def counts_of_counts(self, order: int) -> list[int]:
        """How many n-grams of this order have Kneser-Ney's count 1, 2, 3 and 4."""
        tally = Counter(c for ngram, c in self.models["kneser-ney"].adjusted.items() if len(ngram) == order)
        return [tally[count] for count in (1, 2, 3, 4)]

    def next_words(self, words: Words) -> list[Factor]:
        """What has followed the longest ending of these words that was seen, the likeliest first."""
        model, history = self.models["mle"], (START, *self._known(words))
        h = history[max(len(history) - self.n + 1, 0) :]
        while h not in model.totals:
            h = h[1:]
        return sorted((self.factor(model, h, ngram[-1]) for ngram in model.after[h]), key=lambda f: -f.joint)

    def completions(self) -> list[Chain]:
        """The likeliest continuations of what is typed, by beam search."""
        beam = [Chain()]
        for _ in range(_WORDS_AHEAD):
            grown = [chain for chain in beam if END in chain.words]
            for chain in beam:
                if END not in chain.words:
                    grown += [Chain((*chain, f)) for f in self.next_words(self.typed + chain.words)[:_BEAM]]
            beam = sorted(grown, key=lambda chain: -chain.probability)[:_BEAM]
        return beam[:_COMPLETIONS]

    def _known(self, words: Words) -> Words:
        return tuple(w if w in self.unlimited.words else UNKNOWN for w in words)


def _summed(words: Words, terms: list[Terms]) -> Share:
    fields = ("count", "discount", "lower", "probability")
    return Share(words, *(sum(getattr(each, field) for each in terms) for field in fields))
