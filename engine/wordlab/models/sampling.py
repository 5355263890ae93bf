"""Random numbers for kernels. They are hashes of a counter, so threads share no state."""

import numpy as np

from wordlab.runtime.kernels import inline_kernel, kernel
from wordlab.runtime.simd import choose

_GOLDEN = np.uint64(0x9E3779B97F4A7C15)
_MIX_1, _MIX_2 = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)
_LOW_HALF = np.uint64(0xFFFFFFFF)


@inline_kernel
def random_bits(seed: int | np.uint64, counter: int) -> np.uint64:
    """Number `counter` of the SplitMix64 stream that starts at `seed`. The result can seed another stream."""
    bits = np.uint64(seed) + (np.uint64(counter) + np.uint64(1)) * _GOLDEN
    bits = (bits ^ (bits >> np.uint64(30))) * _MIX_1
    bits = (bits ^ (bits >> np.uint64(27))) * _MIX_2
    return bits ^ (bits >> np.uint64(31))


@inline_kernel
def below(bits: np.uint64, limit: int) -> int:
    """A uniform integer in [0, limit), from the high half of the bits."""
    return int(np.int64(((bits >> np.uint64(32)) * np.uint64(limit)) >> np.uint64(32)))


@inline_kernel
def draw(table: np.ndarray, bits: np.uint64) -> int:
    """An index with the probability that an `alias_table` gives it."""
    slot = below(bits, len(table))
    threshold, alias = table[np.uint64(slot), 0], int(np.int64(table[np.uint64(slot), 1]))
    return choose((bits & _LOW_HALF) < threshold, slot, alias)


def alias_table(weights: np.ndarray) -> np.ndarray:
    """Walker's alias table, uint32 (n, 2): a slot gives its own index below a threshold, else its alias."""
    table = np.empty((len(weights), 2), np.uint32)
    shares = np.asarray(weights, np.float64) * (len(weights) / weights.sum(dtype=np.float64))
    _pair_up(shares, np.argsort(shares >= 1, kind="stable"), table)
    return table


@kernel
def _pair_up(shares: np.ndarray, small_first: np.ndarray, table: np.ndarray) -> None:
    """Top up each slot that holds less than 1 from one that holds more."""
    small, large = 0, len(shares) - 1
    donor = small_first[large]
    while small < large:
        if shares[donor] < 1:  # it has given so much that it needs topping up itself
            large -= 1
            slot, donor = donor, small_first[large]
        else:
            slot = small_first[small]
            small += 1
        table[slot, 0], table[slot, 1] = min(max(shares[slot], 0.0) * 2.0**32, 2.0**32 - 1), donor
        shares[donor] -= 1 - shares[slot]
    table[donor, 0], table[donor, 1] = 0, donor
