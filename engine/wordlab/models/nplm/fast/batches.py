"""What a training step sees: positions in the text, their contexts, dropout masks and sampled words."""

import math

import numpy as np

from wordlab.corpus.vocabulary import END, START, UNKNOWN
from wordlab.runtime.kernels import kernel

SAMPLING_POWER = 0.85
MASK_STARTS = 4096
_GOLDEN = (math.sqrt(5) - 1) / 2  # its multiples, modulo 1, are spread as evenly as can be


def examples_at(
    ids: np.ndarray, positions: np.ndarray, size: int, order: int
) -> tuple[np.ndarray, np.ndarray]:
    """Contexts (n, order-1) and targets (n,), int32, with UNKNOWN for ids from `size` up.

    A context is the words before the target in its sentence, oldest first, padded with START.
    """
    contexts, targets = np.empty((len(positions), order - 1), np.int32), np.empty(len(positions), np.int32)
    read_only = np.ascontiguousarray(ids, np.int32).view()  # as a mapped file is, so one compilation serves
    read_only.flags.writeable = False
    _read_examples(read_only, positions, size, contexts, targets)
    return contexts, targets


@kernel
def _read_examples(
    ids: np.ndarray, positions: np.ndarray, size: int, contexts: np.ndarray, targets: np.ndarray
) -> None:
    length = contexts.shape[1]
    for i in range(len(positions)):
        position = positions[i]
        targets[i] = ids[position] if ids[position] < size else UNKNOWN
        word = UNKNOWN
        for back in range(1, length + 1):
            if word == START or back > position or ids[position - back] == END:
                word = START
            else:
                word = ids[position - back] if ids[position - back] < size else UNKNOWN
            contexts[i, length - back] = word


def shuffled_positions(length: int, seed: int, first: int, count: int) -> np.ndarray:
    """Places `first` to `first + count` of an endless series of epochs, each visiting every position once.

    An epoch goes round the text in long strides, so that it needs no table as long as the text.
    """
    pieces = []
    while count:
        epoch, place = divmod(first, length)
        random = np.random.default_rng([seed, epoch])
        stride = int(length * (random.integers(1, 1000) * _GOLDEN % 1)) + 1
        while math.gcd(stride, length) != 1:
            stride += 1
        taken = min(count, length - place)
        pieces.append((np.arange(place, place + taken) * stride + random.integers(length)) % length)
        first, count = first + taken, count - taken
    return np.concatenate(pieces)


def dropout_masks(share: float, width: int, random: np.random.Generator) -> np.ndarray:
    """A strip of zeros and 1/(1 - share). A row's mask is `width` numbers from a random start in it."""
    length = MASK_STARTS + width
    dropped = round(share * length)
    return ((random.permutation(length) >= dropped) * (length / (length - dropped))).astype(np.float32)


class WordSampler:
    """Draws the sampled softmax's distinct words. Word w is included with a known probability π(w).

    π is proportional to count^0.85 but at most 1, so the commonest words are in every draw. The other chances
    are laid end to end, and a comb with teeth 1 apart picks from them (systematic sampling). The comb moves
    on by the golden ratio for each draw, so a rare word comes up at steady intervals.
    """

    def __init__(self, counts: np.ndarray, samples: int) -> None:
        weights = np.maximum(counts, 1) ** SAMPLING_POWER
        weights[START] = 0
        self.samples = samples
        if samples == len(counts):  # the full softmax
            chances = np.ones(len(counts))
        else:
            falling = np.sort(weights)[::-1]
            scales = (samples - np.arange(samples)) / np.cumsum(falling[::-1])[::-1][:samples]
            chances = np.minimum(1, weights * scales[np.argmax(falling[:samples] * scales <= 1)])
        self._certain = np.flatnonzero(chances >= 1).astype(np.int32)
        self._ends = np.cumsum(np.where(chances >= 1, 0, chances))
        chances[START] = 1
        self.log_chances = np.log(chances).astype(np.float32)
        self.log_chances[START] = np.inf  # so that its corrected score is -∞

    def draw(self, numbers: np.ndarray) -> np.ndarray:
        """The draws with these serial numbers, int32 (len(numbers), samples)."""
        shifts = np.clip((numbers + 0.5) * _GOLDEN % 1, 1e-6, 1 - 1e-6)  # clear of rounding at either end
        comb = np.arange(self.samples - len(self._certain)) + shifts[:, None]
        drawn = np.searchsorted(self._ends, comb).astype(np.int32)
        return np.hstack([np.tile(self._certain, (len(numbers), 1)), drawn])
