"""A few typed sentences, and the real language models that the lesson trains on them."""

from dataclasses import dataclass, replace

import numpy as np

from engine.corpus.dataset import Dataset, whole
from engine.corpus.loading import corpus_from_text
from engine.corpus.settings import TokeniserSettings
from engine.corpus.tokeniser import tokenise
from engine.corpus.vocabulary import END, FIRST_WORD, START, UNKNOWN, Vocabulary
from engine.jobs import Job
from engine.messages import WordlabError, tr
from engine.models.ngram.model import NgramModel
from engine.models.ngram.settings import NgramSettings
from engine.models.nplm.model import NplmModel
from engine.models.nplm.network import ForwardPass
from engine.models.nplm.settings import NplmSettings
from engine.models.training import train_model

ESTIMATORS = ("mle", "add-k", "witten-bell", "kneser-ney")
SHOWN_WORDS = 12
MOST_TOKENS = 500
_SMALL_NETWORK = NplmSettings(
    order=3, dim=2, hidden=3, tied=False, softmax="full", dropout=0.0, weight_decay=0.1,
    lr=0.05, epochs=150, batch=32, min_count=1, threads=1,
)  # fmt: skip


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
    models: dict[str, NgramModel]  # by estimator

    @classmethod
    def of(cls, dataset: Dataset, k: float, job: Job) -> "BigramTable":
        ids, size = dataset.train, len(dataset.vocabulary)
        before = np.roll(ids, 1)
        counts = np.zeros((size, size), np.int64)
        np.add.at(counts, (np.where(before == END, START, before), ids), 1)
        models = {}
        for estimator in ESTIMATORS:
            model = train_model(
                "ngram", dataset, NgramSettings(order=2, smoothing=estimator, k=k, threads=1), job
            )
            assert isinstance(model, NgramModel)
            model.explain(model.start(), END), model.distribution(model.start())  # loads their kernels here
            models[estimator] = model
        return cls(dataset.vocabulary, counts, models)

    @property
    def rows(self) -> list[int]:
        return [START, *shown_words(self.vocabulary)]

    @property
    def columns(self) -> list[int]:
        return [*shown_words(self.vocabulary), END, UNKNOWN]

    def state(self, context: int) -> tuple[int, ...]:
        return self.models["mle"].state_after([] if context == START else [context])

    def distribution(self, estimator: str, context: int) -> np.ndarray:
        return self.models[estimator].distribution(self.state(context))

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


def small_network(dataset: Dataset, job: Job) -> NplmModel:
    """An NPLM with few enough weights to print them all.

    It reads the text twice over, or each word that occurs once would lose half its probability to <unk>.
    """
    vocabulary = replace(dataset.vocabulary, counts=2 * dataset.vocabulary.counts)
    twice = replace(dataset, vocabulary=vocabulary, train=np.tile(dataset.train, 2))
    model = train_model("nplm", twice, _SMALL_NETWORK, job)
    assert isinstance(model, NplmModel)
    return model


def opening_context(dataset: Dataset) -> list[int]:
    """The first two words of the text, or as near as a short sentence allows."""
    words = dataset.train[: min(2, int(np.argmax(dataset.train == END)))].tolist()
    return [START, *words][-2:]


def softmax_sum(forward: ForwardPass) -> float:
    """Σ exp(y)."""
    return float(np.exp(forward.y, dtype=np.float64).sum())
