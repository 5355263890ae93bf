"""Word vectors with known structure, for tests."""

import numpy as np

from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.vocabulary import Vocabulary
from wordlab.models.vectors import ImportedVectors, VectorsSettings

ROYALS = {
    "man": [1, 0, 0, 0.1],
    "woman": [0, 1, 0, 0.1],
    "king": [1, 0, 1, 0.1],
    "queen": [0, 1, 1, 0.1],
    "NASA": [0, 0, 0, 1],
    "rocket": [0.1, 0, 0, 1],
}


def vectors_of(words, vectors):
    arrays = {"vectors": np.array(vectors, np.float32)}
    vocabulary = words if isinstance(words, Vocabulary) else Vocabulary.without_counts(list(words))
    return ImportedVectors(vocabulary, TokeniserSettings(tokens="spaces"), VectorsSettings(), arrays)


def royals():
    return vectors_of(ROYALS, list(ROYALS.values()))


def grouped(count=400, groups=8, dim=16, seed=0, first=()):
    """Word i, spelt wi unless `first` spells it, belongs to group i % groups."""
    random = np.random.default_rng(seed)
    centres = random.normal(size=(groups, dim))
    words = [*first, *(f"w{i}" for i in range(len(first), count))]
    return vectors_of(words, centres[np.arange(count) % groups] + random.normal(0, 0.25, (count, dim)))
