"""Trying one mixture after another on a held-out text. Each model scores the text only once."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from engine.analysis.language.fairness import fitting_caution
from engine.analysis.language.perplexity import perplexity_of, score_tokens
from engine.corpus.corpus import Corpus
from engine.corpus.dataset import ids_in
from engine.corpus.vocabulary import UNKNOWN
from engine.jobs import Job
from engine.models.base import LanguageModel
from engine.models.mixture.fitting import MOST_FITTED, fit
from engine.models.mixture.model import MixtureModel


class Outcome(NamedTuple):
    """Perplexities are on the words that the mixture knows."""

    mixture: MixtureModel
    perplexity: float
    member_perplexities: list[float]
    caution: str


class MixtureTrial:
    def __init__(self, text: Corpus) -> None:
        self.text = text
        self._scores = WeakKeyDictionary[LanguageModel, np.ndarray]()

    def run(self, mixture: MixtureModel, job: Job, keep_weights: bool) -> Outcome:
        def score(model: LanguageModel, own_ids: np.ndarray) -> np.ndarray:
            if model not in self._scores:
                self._scores[model] = score_tokens(model, own_ids, job)
            return self._scores[model]

        ids = ids_in(mixture.vocabulary, self.text)[:MOST_FITTED]
        members = mixture.member_probabilities(ids, score)
        fitted = fit(mixture, ids, job, keep_weights, score)
        with np.errstate(divide="ignore"):
            scores = [fitted.combine(ids, members), *np.log(members)]
        together, *alone = (perplexity_of(each, ids != UNKNOWN).perplexity_known for each in scores)
        return Outcome(fitted, together, alone, fitting_caution(mixture, self.text))
