"""A text whose word counts follow Zipf's law."""

import numpy as np


def zipf_text(sentences=300, words=60, seed=0):
    random = np.random.default_rng(seed)
    lines = (random.zipf(1.4, random.integers(1, 10)) % words for _ in range(sentences))
    return "\n".join(" ".join(f"w{word}" for word in line) for line in lines)
