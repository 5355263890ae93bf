"""A kind of model that the program has never heard of. It expects the word that came `lag` words ago."""

from dataclasses import dataclass

import numpy as np

from wordlab.corpus.vocabulary import FIRST_WORD, START
from wordlab.models.base import EmbeddingModel, LanguageModel, LossPoint, TrainingLog
from wordlab.models.kinds import Kind
from wordlab.models.settings import TrainingSettings
from wordlab.settings import setting


@dataclass(frozen=True, kw_only=True)
class EchoSettings(TrainingSettings):
    lag: int = setting(100, label="Lag", help="How far back it looks.", low=1, high=1000)


class EchoModel(LanguageModel, EmbeddingModel):
    kind = "echo"

    def check(self):
        self.require("vectors", np.float32, (len(self.vocabulary) - FIRST_WORD, 4))

    @property
    def vectors(self):
        return self.arrays["vectors"]

    @property
    def context_length(self):
        return self.settings.lag

    def start(self):
        return ()

    def advance(self, state, word):
        return (*state, word)[-self.settings.lag :]

    def distribution(self, state):
        weights = self.vocabulary.counts + 1.0
        if len(state) == self.settings.lag:
            weights[state[0]] += weights.sum()
        weights[START] = 0
        return weights / weights.sum()

    def score_pairs(self, states, words):
        return np.log([self.distribution(state)[word] for state, word in zip(states, words, strict=True)])

    def score_text(self, ids):
        lag = self.settings.lag
        return self.score_pairs([tuple(ids[max(i - lag, 0) : i]) for i in range(len(ids))], ids)


def train(dataset, settings, job, resume):
    vectors = np.random.default_rng(settings.seed).normal(size=(len(dataset.vocabulary) - FIRST_WORD, 4))
    log = TrainingLog(losses=(LossPoint(len(dataset.train), 0.1, 2.0, 2.5),))
    arrays = {"vectors": vectors.astype(np.float32)}
    return EchoModel(dataset.vocabulary, dataset.tokeniser, settings, arrays, log)


ECHO = Kind(
    label="Echo",
    description="Repeats itself.",
    protocols=(LanguageModel, EmbeddingModel),
    settings="tests.toy_kind:EchoSettings",
    model="tests.toy_kind:EchoModel",
    trainer="tests.toy_kind:train",
    variant=lambda settings: f"Echo {settings.lag}",
)
