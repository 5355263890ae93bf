"""In how many documents each word occurs."""

from weakref import WeakKeyDictionary

import numpy as np

from wordlab.corpus.corpus import Corpus
from wordlab.runtime.kernels import kernel

_counted: WeakKeyDictionary[Corpus, np.ndarray] = WeakKeyDictionary()


def document_counts(corpus: Corpus) -> np.ndarray:
    """int64 (V,), kept for as long as the corpus exists."""
    if corpus not in _counted:
        counts = np.zeros(len(corpus.vocabulary), np.int64)
        _count(corpus.ids, corpus.require_documents().id_bounds, np.full(len(counts), -1), counts)
        _counted[corpus] = counts
    return _counted[corpus]


@kernel
def _count(ids: np.ndarray, bounds: np.ndarray, last_seen: np.ndarray, counts: np.ndarray) -> None:
    for document in range(len(bounds) - 1):
        for word in ids[bounds[document] : bounds[document + 1]]:
            counts[word] += last_seen[word] != document
            last_seen[word] = document
