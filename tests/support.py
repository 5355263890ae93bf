"""Small texts and models for tests."""

import numpy as np

from wordlab.corpus.dataset import whole
from wordlab.corpus.loading import corpus_from_text
from wordlab.corpus.settings import TokeniserSettings
from wordlab.models.kinds import KINDS
from wordlab.models.training import train_model
from wordlab.runtime.jobs import Job

SIX_WORDS = {"我": 15, "喜欢": 8, "观看": 6, "巴西": 5, "足球": 3, "世界杯": 1}
TOPICS = {
    "i drink": ["tea", "coffee", "milk", "juice"],
    "we meet on": ["monday", "tuesday", "friday", "sunday"],
    "she feeds the": ["cat", "dog", "horse", "goat"],
}


def topic_text(sentences=600, seed=0):
    """Sentences with something to learn: each opening is followed by a word of its own topic."""
    random = np.random.default_rng(seed)
    openings = random.choice(list(TOPICS), sentences)
    return "\n".join(f"{opening} {random.choice(TOPICS[opening])}" for opening in openings)


def zipf_text(sentences=300, words=60, seed=0):
    random = np.random.default_rng(seed)
    lines = (random.zipf(1.4, random.integers(1, 10)) % words for _ in range(sentences))
    return "\n".join(" ".join(f"w{word}" for word in line) for line in lines)


def corpus_of(text, tokens="spaces"):
    return corpus_from_text(text, TokeniserSettings(tokens=tokens), Job(), "test")


def trained(kind, text, tokens="spaces", **settings):
    return train_model(kind, whole(corpus_of(text, tokens)), KINDS[kind].settings_class(**settings), Job())
