"""Test-set contamination: whether a text overlaps a model's training or validation set."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from wordlab.corpus.corpus import Corpus
from wordlab.corpus.dataset import Dataset, ids_in
from wordlab.corpus.vocabulary import END, FIRST_WORD, UNKNOWN, Vocabulary
from wordlab.messages import tr
from wordlab.models.base import LanguageModel
from wordlab.models.imported import reads_like
from wordlab.models.mixture.fast.fingerprints import fingerprints
from wordlab.models.mixture.model import MixtureModel

_WORTH_SAYING, _UNFAIR = 0.1, 0.5  # shares of the text; short sentences recur in any two texts by chance
_SURE_TO_SHOW = 20  # expected new words


class ScoreWarning(NamedTuple):
    reason: str
    unfair: bool  # the figures cannot be compared with the others'


def warning_for(
    model: LanguageModel, text: Corpus, dataset: Dataset | None, set_aside: bool = False
) -> ScoreWarning | None:
    """Why `text` may be a poor test. `dataset`: the model's, if known. `set_aside`: it is the test set."""
    if not reads_like(model, text.tokeniser):
        return ScoreWarning(tr("It reads text with other settings, so its tokens are not the same."), True)
    if dataset is None and _any_seems_trained_on(model, text):
        reason = tr("It seems to have been trained on this text: it has met every word, often enough.")
        return ScoreWarning(reason, True)
    shares = [
        _share_among(ids_in(part.vocabulary, text), part.arrays["fitted_on"])
        for part in _with_members(model)
        if isinstance(part, MixtureModel)
    ]
    if dataset:
        met = np.concatenate([fingerprints(dataset.train), fingerprints(dataset.valid)])
        shares.append(_share_among(ids_in(dataset.vocabulary, text), met))
    share = max(shares, default=0.0)
    if share >= _WORTH_SAYING:
        if set_aside:
            reason = tr(
                "The corpus repeats itself: {share:.0%} of this text is also in its training part.",
                share=share,
            )
        else:
            reason = tr("It was trained or validated on {share:.0%} of this text.", share=share)
        return ScoreWarning(reason, share >= _UNFAIR and not set_aside)
    if dataset is None:
        return ScoreWarning(tr("It was made elsewhere, so its training set may include this text."), False)
    return None


def fitting_warning(mixture: MixtureModel, validation: Corpus) -> str:
    """A warning if a member seems to have been trained on the validation set, or else ""."""
    if not _any_seems_trained_on(mixture, validation):
        return ""
    return tr(
        "A model seems to have been trained on the validation set, so the weights will favour whichever "
        "memorises best. Use text that none of them has seen."
    )


def _with_members(model: LanguageModel) -> Iterator[LanguageModel]:
    yield model
    for member in model.members if isinstance(model, MixtureModel) else ():
        yield from _with_members(member)


def _share_among(ids: np.ndarray, met: np.ndarray) -> float:
    """The share of a text's tokens that lie in sentences with one of these fingerprints."""
    lengths = np.diff(np.flatnonzero(ids == END), prepend=-1)
    return float(lengths[np.isin(fingerprints(ids), met)].sum() / len(ids))


def _any_seems_trained_on(model: LanguageModel, text: Corpus) -> bool:
    trained = (part for part in _with_members(model) if not isinstance(part, MixtureModel))
    return any(_seems_trained_on(part.vocabulary, text) for part in trained)


def _seems_trained_on(vocabulary: Vocabulary, text: Corpus) -> bool:
    """A model's counts cover any part of its training text. They would not cover a long new text: that
    brings new words about as often as the training text has singletons (Good-Turing).
    """
    counts = np.bincount(ids_in(vocabulary, text), minlength=len(vocabulary))
    if (counts > vocabulary.counts).any():
        return False
    singletons = np.count_nonzero(vocabulary.counts[FIRST_WORD:] == 1)
    share_of_training = (counts.sum() - counts[UNKNOWN]) / (
        vocabulary.counts.sum() - vocabulary.counts[UNKNOWN]
    )
    return bool(singletons * share_of_training >= _SURE_TO_SHOW or share_of_training > 0.5)
