"""A few typed sentences, and the reference models that the lesson trains on them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordlab.corpus.dataset import Dataset, whole
from wordlab.corpus.loading import corpus_from_text
from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.text.tokeniser import tokenise
from wordlab.corpus.vocabulary import END, FIRST_WORD, START, UNKNOWN, Vocabulary
from wordlab.messages import WordlabError, tr
from wordlab.models.ngram import reference as ngram
from wordlab.models.nplm import reference as nplm
from wordlab.runtime.jobs import Job

ESTIMATORS = ("mle", "add-k", "witten-bell", "kneser-ney")
SHOWN_WORDS = 12
MOST_TOKENS = 500
_MOST_EPOCHS, _MOST_STEPS = 100, 10_000  # of the small network's training


def read_sentences(text: str, job: Job) -> Dataset:
    """Prose with a sentence a line."""
    sentences = tokenise(text, TokeniserSettings(), typed=True)
    if not sentences:
        raise WordlabError(tr("Type a sentence or two."))
    if sum(map(len, sentences)) > MOST_TOKENS:
        raise WordlabError(tr("The lesson takes up to {count} words. Shorten the text.", count=MOST_TOKENS))
    paragraphs = "\n\n".join(text.splitlines())  # so that no line is taken for the rest of another
    return whole(corpus_from_text(paragraphs, TokeniserSettings(), job))


def shown_words(vocabulary: Vocabulary) -> list[int]:
    """The ids of as many of the commonest words as a figure has room for."""
    return list(range(FIRST_WORD, min(len(vocabulary), FIRST_WORD + SHOWN_WORDS)))


@dataclass(frozen=True, eq=False)
class BigramTable:
    vocabulary: Vocabulary
    counts: np.ndarray  # (V, V): how often the column's word follows the row's
    models: dict[str, ngram.Ngram]  # by estimator

    @classmethod
    def of(cls, dataset: Dataset, k: float) -> "BigramTable":
        vocabulary, sentences = dataset.vocabulary, dataset.vocabulary.decode(dataset.train)
        models = {estimator: ngram.Ngram(sentences, 2, estimator, k) for estimator in ESTIMATORS}
        counts = np.zeros((len(vocabulary), len(vocabulary)), np.int64)
        for words, count in models["mle"].counts.items():
            if len(words) == 2:
                counts[tuple(map(vocabulary.id, words))] = count
        return cls(vocabulary, counts, models)

    @property
    def rows(self) -> list[int]:
        return [START, *shown_words(self.vocabulary)]

    @property
    def columns(self) -> list[int]:
        return [*shown_words(self.vocabulary), END, UNKNOWN]

    def terms(self, estimator: str, context: int, word: int) -> ngram.Terms:
        return self.models[estimator].terms((self.vocabulary.words[context],), self.vocabulary.words[word])

    def distribution(self, estimator: str, context: int) -> np.ndarray:
        """P(w | context) for every id. <s> is never predicted."""
        ids = range(len(self.vocabulary))
        return np.array([0 if w == START else self.terms(estimator, context, w).probability for w in ids])

    def telling_pair(self) -> tuple[int, int]:
        """A common word with several different successors, and the commonest of those."""
        context = max(self.rows[1:] or self.rows, key=lambda row: np.count_nonzero(self.counts[row]))
        return context, self.contrast(context, UNKNOWN)

    def contrast(self, context: int, word: int) -> int:
        """For a pair that was seen, a word that never followed the context, and the other way round."""
        choose = min if self.counts[context, word] else max
        return choose(
            (w for w in self.columns if w not in (context, word)), key=self.counts[context].__getitem__
        )


@dataclass(frozen=True, eq=False)
class SmallNetwork:
    """An NPLM with few enough weights to print them all."""

    vocabulary: Vocabulary
    network: nplm.Parameters

    @classmethod
    def of(cls, dataset: Dataset) -> "SmallNetwork":
        """The reference numbers its words as the vocabulary does, so their ids agree."""
        epochs = min(_MOST_EPOCHS, _MOST_STEPS // len(dataset.train))
        _, network = nplm.train(dataset.vocabulary.decode(dataset.train), n=3, m=2, n_h=3, epochs=epochs)
        return cls(dataset.vocabulary, network)

    def forward(self, context: Sequence[int]) -> nplm.Layers:
        return nplm.forward(self.network, context)


def opening_context(dataset: Dataset) -> list[int]:
    """The first two words of the text, or as near as a short sentence allows."""
    words = dataset.train[: min(2, int(np.argmax(dataset.train == END)))].tolist()
    return [START, *words][-2:]


def softmax_sum(forward: nplm.Layers) -> float:
    """Σ exp(y)."""
    return float(np.exp(forward.y).sum())
