"""From a model's settings and word counts to the tables that the kernel reads."""

import math
from dataclasses import dataclass

import numpy as np

from wordlab.corpus.vocabulary import END, FIRST_WORD
from wordlab.models.sampling import alias_table
from wordlab.models.word2vec.fast.blocks import COPIED, Objective
from wordlab.models.word2vec.huffman import HuffmanTree
from wordlab.models.word2vec.model import NOISE_POWER, Word2vecModel
from wordlab.models.word2vec.settings import CbowSettings
from wordlab.runtime.kernels import kernel

_COLD_NODES = 6  # at the end of a path; those nearer the root are used so often that they stay in the cache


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
    paths, starts = np.zeros(0, np.int32), np.zeros(0, np.int32)
    if settings.loss == "hs":
        tree = HuffmanTree.from_counts(counts)
        depths = tree.depths[tree.node_of(0) :]
        starts = np.concatenate([[0], np.cumsum(depths)], dtype=np.int32)
        paths = np.zeros(starts[-1] + COPIED, np.int32)
        _write_paths(tree.parents, tree.bits, starts, paths)
        outputs = tree.weights[: len(counts) - 1] * (kept.sum() / counts.sum())
        targets, most_targets = np.average(depths, weights=kept), int(depths.max())
    else:
        negative, noise = settings.negative, counts**NOISE_POWER / np.sum(counts**NOISE_POWER)
        noise_table = alias_table(noise)
        outputs = kept + negative * kept.sum() * noise
        targets = 1 + negative * (1 - np.average(noise, weights=kept))
        most_targets = 1 + negative

    cbow = isinstance(settings, CbowSettings)
    mean = isinstance(settings, CbowSettings) and settings.combine == "mean"
    objective = Objective(
        keep,
        settings.window,
        cbow,
        mean,
        negative,
        most_targets,
        most_targets if negative else _COLD_NODES,
        noise_table,
        paths,
        starts,
    )
    return objective, Workload(kept, outputs, float(targets) * math.log(2))


@kernel
def _write_paths(parents: np.ndarray, bits: np.ndarray, starts: np.ndarray, paths: np.ndarray) -> None:
    """Each word's inner nodes from the root down. The label is 1 where the code is 0."""
    words = len(starts) - 1
    for word in range(words):
        node = words - 1 + word
        for at in range(starts[word + 1] - 1, starts[word] - 1, -1):
            paths[at], node = 2 * parents[node] + (bits[node] == 0), parents[node]
