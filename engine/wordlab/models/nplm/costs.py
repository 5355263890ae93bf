"""What training costs in arithmetic and memory, for a network over `size` ids.

Chunks and loss samples are sized from these, not from the clock, so that a seed always gives the same model.
"""

import math

from wordlab.messages import tr_later
from wordlab.models.nplm.fast.network import weight_shapes
from wordlab.models.nplm.settings import NplmSettings
from wordlab.runtime.memory import refuse_unless_it_fits

_LEAST_SHARE = 128  # predictions in a batch that are worth a thread
_COPIES = 3  # of the weights: those in training, the best so far, and a snapshot


def candidates(settings: NplmSettings, size: int) -> int:
    """How many words each prediction scores in training. START is never sampled."""
    return size if settings.softmax == "full" or settings.samples >= size - 1 else settings.samples


def share_out(settings: NplmSettings, tokens: int) -> tuple[int, int]:
    """How many threads share a batch, and how many predictions each gets."""
    batch = min(settings.batch, tokens)
    threads = max(1, min(settings.threads, batch // _LEAST_SHARE))
    return threads, batch // threads


def forward_work(settings: NplmSettings, words: int) -> int:
    """Multiply-adds to score this many words for one context. Training on it takes three times as many."""
    inputs = settings.blocks * settings.dim
    return inputs * settings.hidden + words * (settings.hidden + inputs * settings.direct)


def require_memory(settings: NplmSettings, size: int, tokens: int) -> None:
    """Refuse a network that would not fit."""
    threads, share = share_out(settings, tokens)
    scored, shapes = candidates(settings, size), weight_shapes(settings, size)
    weights = sum(map(math.prod, shapes.values()))
    touched = min(scored + share * settings.order, size)
    gradients = sum(
        math.prod(shape) if name.startswith("hidden") else touched * math.prod(shape[1:])
        for name, shape in shapes.items()
    )
    layers = share * (scored * (1 + settings.direct) + 3 * (settings.hidden + settings.order * settings.dim))
    refusal = tr_later(
        "This network needs {needed} of memory, and {available} is free. Lower Dimension (--dim), "
        "Hidden units (--hidden) or Batch size (--batch), or raise Minimum count (--min-count)."
    )
    refuse_unless_it_fits(4 * (_COPIES * weights + threads * (gradients + layers)), refusal)
