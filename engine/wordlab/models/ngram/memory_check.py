"""Refusing a model that would not fit in memory."""

from collections.abc import Sequence

import numpy as np

from wordlab.messages import WordlabError, tr
from wordlab.models.ngram.fast.suffix_array import SuffixArray
from wordlab.models.ngram.fast.trie import MOST_NODES
from wordlab.models.ngram.settings import MAX_PRUNE, NgramSettings
from wordlab.runtime.memory import available_memory, describe_bytes

# Bytes. An n-gram has a word, a probability and a count; a context adds children, a back-off and two counts.
_NGRAM, _CONTEXT = 9, 10
_SORTING, _ESTIMATING, _CHUNK = 16, 4, 72  # for each slot of the text, or of a chunk in hand
_WORD = 128
_SPARE = 32 << 20  # for each thread's stack and heap, and for compiling


def require_room_to_count(slots: int, size: int, threads: int) -> None:
    needed, room = slots * _SORTING + size * _WORD + threads * _SPARE, available_memory()
    if needed > room or slots > MOST_NODES:
        message = tr(
            "Counting this text needs {needed} of memory, and {free} is free. Use a shorter text.",
            needed=describe_bytes(needed),
            free=describe_bytes(room),
        )
        raise WordlabError(message)


def require_room_for_model(text: SuffixArray, settings: NgramSettings, kept: Sequence[int]) -> None:
    """kept[n-1] is the number of n-grams of order n. The error names settings that would fit."""
    in_hand = sum(sorted(chunk.stop - chunk.start for chunk in text.chunks)[-text.threads :])
    working = len(text.text) * _ESTIMATING + in_hand * _CHUNK + text.size * _WORD + _SPARE
    room = available_memory()

    def needed(numbers: Sequence[int]) -> int:
        return working + sum(numbers) * _NGRAM + sum(numbers[:-1]) * _CONTEXT

    def fits(numbers: Sequence[int]) -> bool:
        return needed(numbers) <= room and sum(numbers) < MOST_NODES

    if fits(kept):
        return
    order = next((order for order in range(len(kept) - 1, 0, -1) if fits(kept[:order])), None)
    prune = next((n for n, numbers in enumerate(_kept_by_pruning(text, settings)) if fits(numbers)), None)
    sizes = {
        "needed": describe_bytes(needed(kept)),
        "free": describe_bytes(room),
        "order": order,
        "prune": prune,
    }
    if order and prune:
        message = tr(
            "This model needs {needed} of memory, and {free} is free. "
            "Set Order (--order) to {order}, or Pruning (--prune) to {prune}.",
            **sizes,
        )
    elif order:
        message = tr(
            "This model needs {needed} of memory, and {free} is free. Set Order (--order) to {order}.",
            **sizes,
        )
    else:
        message = tr("This model needs {needed} of memory, and {free} is free. Use a shorter text.", **sizes)
    raise WordlabError(message)


def _kept_by_pruning(text: SuffixArray, settings: NgramSettings) -> list[list[int]]:
    """For each value of Pruning, the number of n-grams of each order."""

    def kept(order: int) -> np.ndarray:
        def tally(chunk: slice) -> np.ndarray:
            return np.bincount(
                np.minimum(text.ngrams(chunk, order).counts, MAX_PRUNE + 1), minlength=MAX_PRUNE + 2
            )

        by_count = np.sum(text.each_chunk(tally), axis=0)
        return by_count.sum() - np.cumsum(by_count)[:-1] * (order >= settings.prune_from)

    return np.transpose([kept(order) for order in range(1, settings.order + 1)]).tolist()
