"""The perplexity of a text, and the probability and surprisal of each word of a sentence."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from wordlab.corpus.corpus import Corpus
from wordlab.corpus.dataset import ids_in
from wordlab.corpus.text.tokeniser import tokenise
from wordlab.corpus.vocabulary import END, MARKERS, UNKNOWN
from wordlab.messages import tr
from wordlab.models.base import LanguageModel
from wordlab.models.mixture.scoring import text_scorer
from wordlab.models.spelling import spelling_scores
from wordlab.runtime.jobs import Job


@dataclass(frozen=True)
class Perplexity:
    """exp of the mean of -log P over the tokens, each sentence's END among them."""

    perplexity: float  # includes unseen words' spelling; infinite if any token has probability 0
    perplexity_as_unk: float  # all unseen words are one word, as in KenLM
    perplexity_known: float  # unknown words left out
    tokens: int
    oov: int  # unknown words
    impossible: int  # tokens with probability 0

    @property
    def oov_rate(self) -> float:
        return self.oov / self.tokens


class ScoredWord(NamedTuple):
    word: str  # as the tokeniser gives it, or "</s>"
    known: bool
    log_probability: float  # given the words before
    log_spelling: float = 0.0  # the part of that which comes from an unseen word's spelling

    @property
    def probability(self) -> float:
        return math.exp(self.log_probability)

    @property
    def surprise(self) -> float:
        """The surprisal, -log2 P, in bits."""
        return -self.log_probability / math.log(2)


@dataclass(frozen=True)
class ScoredSentence:
    text: str
    words: list[ScoredWord]
    measured: Perplexity

    @property
    def log10_probability(self) -> float:
        return sum(word.log_probability for word in self.words) / math.log(10)


def measure_perplexity(model: LanguageModel, text: Corpus, job: Job) -> Perplexity:
    """Score a text from its start to its end."""
    ids = ids_in(model.vocabulary, text)
    return perplexity_of(score_tokens(model, ids, job), ids != UNKNOWN, spelling_score(model, text))


def spelling_score(model: LanguageModel, text: Corpus) -> float:
    """The sum of log P(spelling) over a text's unseen words."""
    return float(spelling_scores(model.vocabulary, text.vocabulary.words)[text.ids].sum())


def score_tokens(model: LanguageModel, ids: np.ndarray, job: Job) -> np.ndarray:
    """`model.score_text(ids)`, with progress."""
    return text_scorer(model, job, tr("Scoring the text"))(model, ids)


def perplexity_of(scores: np.ndarray, known: np.ndarray, spelling: float = 0.0) -> Perplexity:
    """From each id's log P, whether it counts as a known word, and the text's `spelling_score`."""
    means = [scores.mean() + spelling / len(scores), scores.mean(), scores[known].mean()]
    with np.errstate(over="ignore"):
        overall, as_unk, on_known = np.exp(np.negative(means)).tolist()
    impossible = int(np.isneginf(scores).sum())
    return Perplexity(overall, as_unk, on_known, len(scores), len(scores) - int(known.sum()), impossible)


def score_sentence(model: LanguageModel, text: str) -> ScoredSentence:
    """The chain P(w1) P(w2 | w1) ... P(END | w1 ... wT), with nothing before it."""
    segmented = len(text.split()) > 1 or text.strip() in model.vocabulary.index  # Chinese may not be yet
    sentences = tokenise(text, model.tokeniser, typed=not segmented) or [[]]
    ids = model.vocabulary.encode(sentences)
    scores, known = model.score_text(ids), ids != UNKNOWN
    spelled = [word for sentence in sentences for word in (*sentence, MARKERS[END])]
    spellings = spelling_scores(model.vocabulary, spelled)
    words = list(map(ScoredWord, spelled, known.tolist(), (scores + spellings).tolist(), spellings.tolist()))
    return ScoredSentence(text, words, perplexity_of(scores, known, float(spellings.sum())))


def explain_infinity(measured: Perplexity) -> str:
    return tr(
        "The perplexity is infinite: the model gives {count:,} of the {tokens:,} tokens a probability of 0, "
        "as maximum likelihood does to whatever it has not seen. Smoothing, such as Kneser-Ney, avoids that.",
        count=measured.impossible,
        tokens=measured.tokens,
    )


def rank_sentences(sentences: list[ScoredSentence], by_perplexity: bool) -> list[tuple[int, ScoredSentence]]:
    """(rank from 1, sentence), the likeliest first. Equals share a rank."""
    costs = [s.measured.perplexity if by_perplexity else -s.log10_probability for s in sentences]
    ranks = [1 + sum(other < cost and not math.isclose(other, cost) for other in costs) for cost in costs]
    return sorted(zip(ranks, sentences, strict=True), key=lambda ranked: ranked[0])
