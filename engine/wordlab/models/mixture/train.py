"""Making a mixture, and fitting it to a validation set by expectation-maximisation (EM)."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from wordlab.corpus.settings import TokeniserSettings
from wordlab.messages import WordlabError, tr
from wordlab.models.base import LanguageModel, Model, TrainingLog
from wordlab.models.imported import is_import, tokens_behind, with_reading
from wordlab.models.mixture.fast import cache
from wordlab.models.mixture.fast.fingerprints import fingerprints
from wordlab.models.mixture.model import MixtureModel, Scorer, normalised
from wordlab.models.mixture.scoring import text_scorer
from wordlab.models.mixture.settings import MixtureSettings
from wordlab.models.mixture.spelling import united
from wordlab.runtime.jobs import Job

MOST_FITTED = 200_000  # tokens of the validation set; more would not move the weights
_AMPLE_TOKENS = 500_000  # a model of much less text gets less weight, unless weights are given or fitted
_MOST_ROUNDS = 200
_SETTLED = 2e-6  # a gain in nats for each token that is not worth another round
_PRIOR = 0.5  # pseudo-counts that keep each weight above 0, and each strength near its default


def mix(
    models: Sequence[LanguageModel], settings: MixtureSettings, weights: Sequence[float] | None = None
) -> MixtureModel:
    """A mixture with these weights, or else by the models' sizes, and the cache's usual strengths."""
    if len(models) < (1 if settings.cache else 2):
        raise WordlabError(tr("A mixture needs two language models, or one and the cache (--cache)."))
    lead = min(models, key=lambda m: (is_import(m), _has_import(m))).tokeniser  # an import's is only inferred
    models = [reading_by(model, lead) if _may_read(model, lead) else model for model in models]
    _require_one_tokeniser(models)
    arrays = {
        "weights": normalised(list(map(_worth, models)) if weights is None else weights, len(models)),
        "fitted_on": np.zeros(0, np.uint64),
    }
    if settings.cache:
        arrays["strengths"] = cache.usual_strengths()
    log = TrainingLog(
        corpus=" + ".join(dict.fromkeys(model.log.corpus for model in models if model.log.corpus)),
        seconds=sum(model.log.seconds for model in models),
    )
    vocabulary = united([model.vocabulary for model in models])
    parts = {str(number): model for number, model in enumerate(models)}
    return MixtureModel(vocabulary, models[0].tokeniser, settings, arrays, log, dict(parts))


def fit(
    mixture: MixtureModel, ids: np.ndarray, job: Job, keep_weights: bool = False, score: Scorer | None = None
) -> MixtureModel:
    """The mixture that maximises the validation set's likelihood. `keep_weights` fits the cache alone.

    Each round shares every token among the members and the cache's cells by what they added to its
    probability. A member's new weight is its share of the members' tokens. A cell's strength is scaled
    by the tokens that it won over the tokens that its votes should have won.
    """
    began, ids = job.seconds, ids[:MOST_FITTED]
    score = score or text_scorer(mixture, job, tr("Scoring the validation set"))
    members = mixture.member_probabilities(ids, score)  # (members, tokens)
    weights = mixture.weights
    if mixture.settings.cache:
        right, voters = cache.count_voters(ids, 0, len(ids))  # (tokens, cells)
        usual = cache.usual_strengths().ravel()
    else:
        right = voters = np.zeros((len(ids), 0), np.float32)
        usual = np.zeros(0)
    possible = weights @ members > 0  # maximum likelihood rules some tokens out, whatever the weights
    strengths, likelihood = usual, -np.inf
    for _ in range(_MOST_ROUNDS):
        job.report(tr("Fitting the weights"))
        job.checkpoint()
        earned = np.where(possible, weights @ members + right @ strengths.astype(np.float32), 1.0)
        cast = np.where(possible, 1 + voters @ strengths.astype(np.float32), 1.0)
        before, likelihood = likelihood, np.log(earned / cast).mean()
        if abs(likelihood - before) < _SETTLED:
            break
        if not keep_weights:
            weights = normalised(weights * (members @ (possible / earned)) + _PRIOR, len(weights))
        won = strengths * (np.minimum(possible / earned, 1e30).astype(np.float32) @ right)
        due = (possible / cast).astype(np.float32) @ voters  # for each unit of strength
        strengths = (won + _PRIOR) / (due + _PRIOR / usual)

    fitted = mixture.reweighted(weights)
    fitted.arrays["fitted_on"] = fingerprints(ids)
    if mixture.settings.cache:
        fitted.arrays["strengths"] = strengths.reshape(cache.SHAPE)
    fitted.log = replace(mixture.log, seconds=mixture.log.seconds + job.seconds - began)
    return fitted


def reading_by(model: LanguageModel, tokeniser: TokeniserSettings) -> LanguageModel:
    """The same model, reading text by other settings. It shares the model's arrays."""
    if model.tokeniser == tokeniser:
        return model
    if is_import(model):
        return with_reading(model, tokeniser)
    if not model.members:
        return replace(model, tokeniser=tokeniser)
    members = [reading_by(member, tokeniser) for member in model.members]
    parts: dict[str, Model] = {str(number): member for number, member in enumerate(members)}
    vocabulary = united([member.vocabulary for member in members])
    return replace(model, vocabulary=vocabulary, tokeniser=tokeniser, parts=parts)


def _worth(model: LanguageModel) -> float:
    """A model's weight when none is given or fitted. It nears 1 as the training text grows."""
    if model.members:
        return sum(map(_worth, model.members)) if _has_import(model) else max(map(_worth, model.members))
    tokens = tokens_behind(model)
    return (tokens / (tokens + _AMPLE_TOKENS)) ** 0.5


def _has_import(model: LanguageModel) -> bool:
    return is_import(model) or any(map(_has_import, model.members))


def _may_read(model: LanguageModel, tokeniser: TokeniserSettings) -> bool:
    """Whether a model should take other settings. Characters and words never mix."""
    own = model.tokeniser
    if _has_import(model):
        return (own.tokens == "chars") == (tokeniser.tokens == "chars")
    return replace(own, keep_lines=tokeniser.keep_lines, user_words=tokeniser.user_words) == tokeniser


def _require_one_tokeniser(models: Sequence[LanguageModel]) -> None:
    for declared in models[0].tokeniser.declared():
        if len({getattr(model.tokeniser, declared.name) for model in models}) > 1:
            message = tr(
                "These models read text differently: {label} ({flag}) is not the same for all. "
                "Train or import them with the same reading settings.",
                label=tr(declared.label),
                flag=declared.flag,
            )
            raise WordlabError(message)
