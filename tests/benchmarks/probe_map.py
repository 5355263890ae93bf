"""One layout of bench_map.py, in a fresh process: METHOD MODEL WORDS. Prints its seconds and its quality."""

import json
import sys
from time import perf_counter

import numpy as np

import wordlab

THREADS, SAMPLE = 2, 5000


def ours(vectors):
    from wordlab.analysis.vectors.word_map import tsne_points
    from wordlab.runtime.jobs import Job

    return tsne_points(vectors, Job(), THREADS)


def opentsne(vectors):
    from openTSNE import TSNE

    return np.array(TSNE(n_jobs=THREADS, random_state=0).fit(vectors))


def umap(vectors):
    from umap import UMAP

    return UMAP(n_jobs=THREADS).fit_transform(vectors)


def share_kept(vectors, points):
    """Of the ten nearest neighbours of a fixed random sample, exactly, and with none of Wordlab's code."""
    from scipy.spatial import KDTree

    sample = np.random.default_rng(0).permutation(len(vectors))[:SAMPLE]
    on_map, kept = KDTree(points).query(points[sample], 11)[1], 0
    for first in range(0, len(sample), 100):
        rows = sample[first : first + 100]
        for row, cosines, near in zip(rows, vectors[rows] @ vectors.T, on_map[first:], strict=False):
            cosines[row] = -2
            kept += len(set(np.argpartition(cosines, -10)[-10:]) & set(near[near != row][:10]))
    return kept / (10 * len(sample))


if __name__ == "__main__":
    method, path, words = sys.argv[1:]
    vectors = wordlab.load(path).vectors[: int(words)]
    vectors = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    lay_out = globals()[method]
    # Imports and compiles. Wordlab and umap-learn search a few thousand words in another way than many.
    lay_out(vectors[: {"ours": 7000, "opentsne": 100, "umap": 4200}[method]])
    began = perf_counter()
    points = lay_out(vectors)
    seconds = perf_counter() - began
    print(json.dumps({"words": len(vectors), "seconds": seconds, "kept": share_kept(vectors, points)}))
