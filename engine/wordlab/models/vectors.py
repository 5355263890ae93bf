"""Imported word vectors."""

from dataclasses import dataclass

import numpy as np

from wordlab.corpus.vocabulary import FIRST_WORD
from wordlab.models.base import EmbeddingModel
from wordlab.settings import Settings

LARGEST_NUMBER = 1e15  # a vector's squared length must fit a float32


def is_in_range(weights: np.ndarray) -> bool:
    """False if any of them is huge or NaN."""
    return bool(-LARGEST_NUMBER < weights.min() <= weights.max() < LARGEST_NUMBER)


@dataclass(frozen=True, kw_only=True)
class VectorsSettings(Settings):
    """An import has no settings."""


class ImportedVectors(EmbeddingModel):
    kind = "vectors"

    def check(self) -> None:
        if not self.require("vectors", np.float32, (len(self.vocabulary) - FIRST_WORD, None)).size:
            raise ValueError("no vectors")

    @property
    def vectors(self) -> np.ndarray:
        return self.arrays["vectors"]
