"""A text that has been read."""

from dataclasses import dataclass

import numpy as np

from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.vocabulary import Vocabulary


@dataclass(frozen=True, eq=False)
class Corpus:
    name: str
    tokeniser: TokeniserSettings
    vocabulary: Vocabulary  # of the whole text
    ids: np.ndarray  # int32, with END after each sentence and no START
    skipped: tuple[tuple[str, str], ...] = ()  # (file, reason)
    columns: tuple[str, ...] = ()  # that the text came from, in tables that have several
    encodings: tuple[str, ...] = ()  # that it was read in, other than Unicode's
