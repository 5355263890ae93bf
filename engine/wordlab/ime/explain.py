"""Each model's candidates, and the explanation of one word's probability."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from wordlab.corpus.concordance import Concordance, concordance
from wordlab.corpus.corpus import Corpus
from wordlab.corpus.dataset import Dataset
from wordlab.corpus.vocabulary import UNKNOWN
from wordlab.ime.context import ngram_part, read_context, state_after
from wordlab.ime.pinyin.converter import Candidate, Conversion, Converter
from wordlab.ime.schemes import FULL_PINYIN, Scheme
from wordlab.ime.suggestions import Suggester, Suggestion
from wordlab.models.base import LanguageModel
from wordlab.models.mixture.model import MixtureModel, Shares
from wordlab.models.ngram.explanation import Explanation
from wordlab.models.ngram.model import NgramModel
from wordlab.runtime.jobs import Job

_LINES = 5
_LATTICE_PATHS, _LATTICE_EDGES = 60, 40


class Offer(NamedTuple):
    """A suggestion or a conversion, as tokens after a context."""

    text: str
    tokens: Sequence[str]
    context: Sequence[str]
    probability: float = 0.0


class LatticeEdge(NamedTuple):
    """A word that letters[start:end] may stand for."""

    text: str
    start: int
    end: int
    probability: float  # the share of the best conversions' probability that passes through it
    best: bool  # whether it is on the best path
    corrected: bool


class Reason(NamedTuple):
    token: str
    probability: float | None  # None for a word that is not in the model's vocabulary
    shares: Shares | None = None  # of a mixture
    ngram: NgramModel | None = None  # the model itself, or a mixture's
    explanation: Explanation | None = None
    lines: Concordance | None = None  # of the longest n-gram that was seen


def with_second_share(mixture: MixtureModel, share: float) -> MixtureModel:
    """The mixture with this share of its first two members' weight on the second."""
    both = mixture.weights[:2].sum()
    return mixture.reweighted([both * (1 - share), both * share, *mixture.weights[2:]])


def as_offer(model: LanguageModel, before: str, candidate: Candidate | Suggestion) -> Offer:
    if isinstance(candidate, Suggestion):
        return Offer(candidate.text, [candidate.word], candidate.context, candidate.probability)
    tokens = list(candidate.text) if model.tokeniser.tokens == "chars" else [w.text for w in candidate.words]
    return Offer(candidate.text, tokens, read_context(model, before))


def offers(
    model: LanguageModel,
    before: str,
    letters: str,
    fuzzy: frozenset[str],
    count: int,
    job: Job,
    scheme: Scheme = FULL_PINYIN,
) -> list[Offer]:
    """A model's best candidates, without the user dictionary.

    Conversions are normalised over the best few.
    """
    if not letters:
        return [as_offer(model, before, each) for each in Suggester(model).suggest(before, count)]
    found = Conversion(Converter(model, job), before, fuzzy, scheme=scheme).sentences(letters, job)
    return [
        as_offer(model, before, candidate)._replace(probability=share)
        for candidate, share in zip(found[:count], _shares(found), strict=False)
    ]


def lattice(
    model: LanguageModel, before: str, letters: str, fuzzy: frozenset[str], job: Job, **options: Any
) -> list[LatticeEdge]:
    """The words of the best conversions, likeliest first. The `options` are those of `Conversion`."""
    found = Conversion(Converter(model, job), before, fuzzy, **options).sentences(
        letters, job, _LATTICE_PATHS
    )
    edges: dict[tuple[str, int, int], LatticeEdge] = {}
    for candidate, share in zip(found, _shares(found), strict=True):
        for word in candidate.words:
            key = word.text, word.start, word.end
            edge = edges.get(key) or LatticeEdge(*key, 0.0, candidate is found[0], word.corrected)
            edges[key] = edge._replace(probability=edge.probability + share)
    ranked = sorted(edges.values(), key=lambda edge: -edge.probability)
    return [edge for place, edge in enumerate(ranked) if edge.best or place < _LATTICE_EDGES]


def _shares(found: Sequence[Candidate]) -> list[float]:
    weights = np.exp([candidate.score - found[0].score for candidate in found])
    return (weights / weights.sum()).tolist()


def reason_for(model: LanguageModel, offer: Offer, place: int, text: Dataset | None) -> Reason:
    """Why the offer's token at this place is as likely as it is. `text` is what the model was trained on."""
    context, token = [*offer.context, *offer.tokens[:place]], offer.tokens[place]
    word, state = model.vocabulary.id(token), state_after(model, context)
    if word == UNKNOWN:
        return Reason(token, None)
    probability = np.exp(model.score_pairs([state], np.array([word], np.int32))).item()
    shares = model.shares(state, word) if isinstance(model, MixtureModel) else None
    ngram = ngram_part(model)
    if not isinstance(ngram, NgramModel) or token not in ngram.vocabulary.index:
        return Reason(token, probability, shares)
    explanation = ngram.explain(state_after(ngram, context), ngram.vocabulary.id(token))
    lines = None
    if text:
        seen = next((step.context for step in explanation.steps if step.listed), ())
        corpus = Corpus(text.name, text.tokeniser, text.vocabulary, text.train)
        lines = concordance(corpus, [*(ngram.vocabulary.words[id] for id in seen), token], _LINES, width=6)
    return Reason(token, probability, shares, ngram, explanation, lines)
