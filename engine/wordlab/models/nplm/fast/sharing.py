"""Weight sharing among the far words of a context, which makes a long context cheap to train.

Each of the `near` last words has its own block of W. The words before them share one block, each through a
gate g with a number for each dimension:

    W_d = W_far · diag(g_d), for the word d places back;  g = 1 for the nearest far word

So training multiplies W by a short x, whose first block is Σ_d g_d ⊙ v(w_d). D is shared in the same way.
A model holds W and D unfolded, as the textbook has them, and so it scores like any other NPLM.
"""

import numpy as np

from wordlab.models.nplm.fast.network import Weights
from wordlab.models.nplm.settings import NplmSettings

READERS_OF_X = ("hidden_weights", "direct_weights")


def initial_gates(settings: NplmSettings) -> np.ndarray:
    """float32 (gated words, dim), oldest word first. They start by fading with distance."""
    ranks = np.arange(settings.order - settings.blocks, 1, -1, dtype=np.float32)
    return np.repeat(ranks[:, None] ** -0.75, settings.dim, axis=1)


def unfolded(weights: Weights) -> Weights:
    """The weights in training, as a model's. All but W and D are the same arrays."""
    plain = dict(weights)
    gates = plain.pop("hidden_gates")
    for name in READERS_OF_X:
        if name in plain and len(gates):
            gated = plain[name][:, None, : gates.shape[1]] * gates  # (rows, gated words, dim)
            plain[name] = np.hstack([gated.reshape(len(gated), -1), plain[name]])
    return plain


def folded(weights: Weights, settings: NplmSettings) -> Weights:
    """A copy of a model's weights, to train further. It undoes `unfolded`."""
    gated = settings.order - 1 - settings.blocks
    blocks = weights["hidden_weights"].reshape(settings.hidden, -1, settings.dim).astype(np.float64)
    far = blocks[:, gated, None]
    gates = (blocks[:, :gated] * far).sum(axis=0) / np.maximum((far * far).sum(axis=0), 1e-300)
    short = {name: weights[name][:, gated * settings.dim :] for name in READERS_OF_X if name in weights}
    return {
        name: array.astype(np.float32) for name, array in (weights | short | {"hidden_gates": gates}).items()
    }
