"""Every kernel, run once on a tiny text, so that numba's cache holds it before anyone waits for it."""

import os
from contextlib import suppress

import psutil

from engine.analysis.word_profile import frequency, likely_next, nearest
from engine.corpus.dataset import hold_out
from engine.corpus.loading import corpus_from_text
from engine.corpus.settings import TokeniserSettings
from engine.corpus.word_table import WordTable
from engine.jobs import Job
from engine.models.base import LanguageModel
from engine.models.kinds import KINDS
from engine.models.mixture.fitting import fit, mix
from engine.models.mixture.settings import MixtureSettings
from engine.models.training import train_model


def main() -> None:
    with suppress(psutil.Error):
        psutil.Process().nice(psutil.IDLE_PRIORITY_CLASS if os.name == "nt" else 19)
    rehearse()


def rehearse() -> None:
    """In the order in which a newcomer is likely to need them."""
    text = "\n".join(f"w{line % 7} w{line % 11} w{line % 13} w{line % 5}" for line in range(200))
    dataset = hold_out(corpus_from_text(text, TokeniserSettings(tokens="spaces"), Job()), 0.2)
    words = WordTable()  # only a long text is read by these kernels
    words.number(words.split(text))
    frequency(dataset.vocabulary, "w1")
    for kind in ("cbow", "skipgram"):
        for loss in ("hs", "ns"):
            model = train_model(kind, dataset, KINDS[kind].settings_class(loss=loss, epochs=1), Job())
            model.word_probabilities([0])  # type: ignore[attr-defined]
            nearest(model, "w1", 1)
    members = []
    for kind, values in (("nplm", {"epochs": 1}), ("ngram", {})):
        model = train_model(kind, dataset, KINDS[kind].settings_class(**values), Job())
        assert isinstance(model, LanguageModel)
        likely_next(model, "w1", 1)
        members.append(model)
    likely_next(fit(mix(members, MixtureSettings(cache=True)), dataset.valid, Job()), "w1", 1)
