"""Why an n-gram model gives a word its probability."""

from dataclasses import dataclass

import numpy as np

from wordlab.corpus.vocabulary import START
from wordlab.models.ngram.fast.counts import read_count
from wordlab.models.ngram.fast.trie import ABSENT, Trie
from wordlab.models.ngram.settings import NgramSettings
from wordlab.models.ngram.smoothing import added_mass


@dataclass(frozen=True)
class Counts:
    """The counts behind one step: own = (used - discount) / total, or 0 if `used` is 0."""

    ngram: int  # how often the context and the word occur together; 0 if that was pruned
    context: int  # how often the context occurs
    used: int  # `ngram`, or if `continuation`, how many different words come before the n-gram
    continuation: bool
    discount: float
    total: float


@dataclass(frozen=True)
class BackoffStep:
    """P(word | context) = own + backoff * the next step's probability."""

    context: tuple[int, ...]  # ids, oldest first; it may begin with START
    listed: bool  # whether the model lists the context followed by the word
    own: float
    backoff: float  # 1 if the context was never seen
    probability: float
    counts: Counts | None  # None for an import, whose file holds no counts


@dataclass(frozen=True)
class Explanation:
    steps: tuple[BackoffStep, ...]  # from the longest context down
    uniform: float  # the probability that the last step backs off to
    word: int  # the id that the steps are about: UNKNOWN for a word past the cut-off
    share: float  # that word's part of UNKNOWN's probability; 1 for any other

    @property
    def probability(self) -> float:
        return self.steps[0].probability * self.share

    @property
    def has_counts(self) -> bool:
        return self.steps[0].counts is not None

    @property
    def contributions(self) -> tuple[float, ...]:
        """What each step adds to the probability, and last, what the uniform distribution adds."""
        weights = self.share * np.cumprod([1.0, *(step.backoff for step in self.steps)])
        return tuple((weights * [*(step.own for step in self.steps), self.uniform]).tolist())


def explain(
    trie: Trie,
    arrays: dict[str, np.ndarray],
    settings: NgramSettings,
    context: list[int],
    word: int,
    share: float,
) -> Explanation:
    counted = "counts" in arrays
    contexts = [tuple(context[skip:]) for skip in range(len(context) + 1)]
    if counted and settings.smoothing == "add-k":
        contexts = contexts[:1]  # it backs off straight to the uniform distribution
    uniform = probability = 0.0 if word == START else 1 / (trie.size - 1)
    steps: list[BackoffStep] = []
    for history in reversed(contexts):
        parent = trie.find(history) if history else None
        node = trie.find((*history, word))
        backoff = 1.0 if parent is None or parent == ABSENT else 10 ** float(trie.log_backoffs[parent])
        if counted:
            counts = _counts(trie, arrays, settings, history, parent, node)
            own = (counts.used - counts.discount) / counts.total if counts.used and counts.total else 0.0
            if not history:
                backoff = float(arrays["unigram_backoff"][0])
        else:
            counts = None
            own, backoff = (
                (0.0, backoff) if node == ABSENT else (10 ** float(trie.log_probabilities[node]), 0.0)
            )
        probability = own + backoff * probability
        steps.insert(0, BackoffStep(history, node != ABSENT, own, backoff, probability, counts))
        if not counted and node != ABSENT:
            del steps[1:]  # a listed probability stands by itself
    return Explanation(tuple(steps), uniform, word, share)


def _counts(
    trie: Trie,
    arrays: dict[str, np.ndarray],
    settings: NgramSettings,
    history: tuple[int, ...],
    parent: int | None,
    node: int,
) -> Counts:
    def read(name: str, at: int) -> int:
        return 0 if at == ABSENT else read_count(arrays, name, at)

    continuation = (
        settings.smoothing == "kneser-ney" and len(history) + 1 < settings.order and START not in history
    )
    count = 0 if node == START else read("counts", node)
    used = read("continuations", node) if continuation else count
    total = read("totals", len(trie.log_backoffs) if parent is None else parent) + added_mass(
        settings, trie.size
    )
    occurrences = int(arrays["tokens"][0]) if parent is None else read("counts", parent)
    discount = float(arrays["discounts"][len(history), min(used, 3)])
    return Counts(count, occurrences, used, continuation, discount, total)
