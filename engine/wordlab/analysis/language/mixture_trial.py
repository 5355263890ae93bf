"""Fitting and scoring mixtures on a validation set. Each model scores the text only once."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from wordlab.analysis.language.contamination import fitting_warning
from wordlab.analysis.language.perplexity import perplexity_of, score_tokens
from wordlab.corpus.corpus import Corpus
from wordlab.corpus.dataset import ids_in
from wordlab.corpus.vocabulary import UNKNOWN
from wordlab.models.base import LanguageModel
from wordlab.models.mixture.model import MixtureModel
from wordlab.models.mixture.train import MOST_FITTED, fit
from wordlab.runtime.jobs import Job


class Outcome(NamedTuple):
    """Perplexities are on the words that the mixture knows."""

    mixture: MixtureModel
    perplexity: float
    member_perplexities: list[float]
    warning: str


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
        return Outcome(fitted, together, alone, fitting_warning(mixture, self.text))
