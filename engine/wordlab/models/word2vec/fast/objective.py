"""From a model's settings and word counts to the tables that the kernel reads."""

import math
from dataclasses import dataclass

import numpy as np

from wordlab.corpus.vocabulary import END, FIRST_WORD
from wordlab.models.sampling import alias_table
from wordlab.models.word2vec.fast.blocks import Objective
from wordlab.models.word2vec.model import NOISE_POWER, Word2vecModel
from wordlab.models.word2vec.settings import CbowSettings
from wordlab.runtime.kernels import kernel


@dataclass(frozen=True)
class Workload:
    """How many updates each row can expect in one epoch."""

    vectors: np.ndarray
    outputs: np.ndarray
    untrained_loss: float  # ln 2 for each target, since every σ starts at 1/2


def keep_chances(counts: np.ndarray, sample: float) -> np.ndarray:
    """word2vec.c's subsampling: a word with share f of the text is kept with chance sqrt(t/f) + t/f."""
    ratio = sample * counts.sum() / counts
    return np.minimum(np.sqrt(ratio) + ratio, 1.0) if sample else np.ones(len(counts))


def objective_of(model: Word2vecModel) -> tuple[Objective, Workload]:
    settings, counts = model.settings, model.counts
    chances = keep_chances(counts, settings.sample)
    kept = counts * chances
    common = chances[chances < 1]  # a short table stays in the cache
    keep = np.zeros(FIRST_WORD + len(common) + 1, np.uint32)
    keep[END], keep[FIRST_WORD:-1], keep[-1] = 2**31, common * 2**31, 2**31

    negative, noise_table = 0, np.zeros((0, 2), np.uint32)
    starts, nodes, labels = np.zeros(0, np.int64), np.zeros(0, np.int32), np.zeros(0, np.int64)
    if settings.loss == "hs":
        starts, nodes, codes = model.tree.paths
        labels = _path_labels(starts, codes)
        outputs = model.tree.weights[: len(counts) - 1] * (kept.sum() / counts.sum())
        targets = np.average(np.diff(starts), weights=kept)
    else:
        negative, noise = settings.negative, counts**NOISE_POWER / np.sum(counts**NOISE_POWER)
        noise_table = alias_table(noise)
        outputs = kept + negative * kept.sum() * noise
        targets = 1 + negative * (1 - np.average(noise, weights=kept))

    cbow = isinstance(settings, CbowSettings)
    mean = isinstance(settings, CbowSettings) and settings.combine == "mean"
    objective = Objective(
        FIRST_WORD + len(counts),
        keep,
        settings.window,
        cbow,
        mean,
        negative,
        noise_table,
        starts,
        nodes,
        labels,
    )
    return objective, Workload(kept, outputs, float(targets) * math.log(2))


@kernel
def _path_labels(starts: np.ndarray, codes: np.ndarray) -> np.ndarray:
    labels = np.empty(len(starts) - 1, np.int64)
    for word in range(len(labels)):
        labels[word] = 0
        for digit in range(starts[word + 1] - starts[word]):
            labels[word] |= (codes[starts[word] + digit] == 0) << digit
    return labels
