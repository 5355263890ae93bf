"""Deduplication across the split, so that no model is scored on text that it was trained on.

A passage is a whole sentence, or a window of 16 words inside one. The training text is searched at every
eighth word, which finds every shared run of 23 words or more. Passages are compared by 64-bit hashes.
"""

from typing import NamedTuple

import numpy as np

from wordlab.corpus.id_buffer import pieces
from wordlab.corpus.vocabulary import END

LONG_SENTENCE = 100  # tokens; only a longer sentence is ever cut

_STRIDE = 8
_WINDOW = 2 * _STRIDE
_SEGMENT = 64  # ids, in a long sentence
_HASHED = 24  # ids of a sentence; two that begin with the same 24 share a passage anyway
_STOCK_LENGTH, _STOCK_SHARE, _STOCK_COUNT = 7, 0.01, 10  # ids with END; of all sentences; occurrences
_MOST_DROPPED = 0.2  # of the training text
_FILTER_BITS = 22
_FACTORS = np.frombuffer(np.random.PCG64(0).random_raw(_HASHED), np.uint64) | np.uint64(1)


class _Passages(NamedTuple):
    hashes: np.ndarray  # uint64
    starts: np.ndarray  # places in the text


def separate(
    ids: np.ndarray, blocks: list[slice], keep_training: bool = False
) -> tuple[list[list[slice]], list[slice]]:
    """What remains of each held-out block, and of the training text, once they share no passage.

    A held-out passage is kept once, and its copies are dropped from the training text. If it has unusually
    many copies, or with `keep_training`, training keeps them and the block loses it instead.
    """
    bounds = _segment_bounds(ids, blocks)
    lengths = np.diff(bounds)
    in_blocks = [slice(*np.searchsorted(bounds, [block.start, block.stop])) for block in blocks]
    held = np.zeros(len(lengths), bool)  # for each segment
    for block in in_blocks:
        held[block] = True

    def segment_at(places: np.ndarray) -> np.ndarray:
        return np.searchsorted(bounds, places, "right") - 1

    kinds = [(*_sentences(ids, bounds, held), 1), (*_windows(ids, blocks), _WINDOW)]
    repeated, copies = np.zeros(len(held), bool), np.zeros(len(held))
    for own, found, width in kinds:
        segments = segment_at(own.starts)
        in_training = np.sort(found.hashes[~held[segment_at(found.starts)]])
        order = np.argsort(own.hashes, kind="stable")
        hashes, segments = own.hashes[order], segments[order]
        repeated[segments[1:][(hashes[1:] == hashes[:-1]) & (segments[1:] != segments[:-1])]] = True
        counts = np.searchsorted(in_training, hashes, "right") - np.searchsorted(in_training, hashes)
        np.maximum.at(copies, segments[counts > 0], counts[counts > 0])
        if width == _WINDOW:  # a copy shows in one window of every eight
            copies = np.maximum(copies, np.bincount(segments, counts, len(held)) * _STRIDE / lengths)

        if keep_training:
            repeated[segment_at(own.starts[order][counts > 0] + width - 1)] = True

    kept = _affordable(
        held & ~repeated, copies, lengths, 0 if keep_training else _MOST_DROPPED * lengths[~held].sum()
    )
    trained = ~held
    for own, found, width in kinds:
        starts = found.starts[_among(found.hashes, own.hashes[kept[segment_at(own.starts)]])]
        trained[segment_at(starts)] = trained[segment_at(starts + width - 1)] = False
    remains = [_spans(bounds[block.start : block.stop + 1], kept[block]) for block in in_blocks]
    return remains, _spans(bounds, trained)


def unseen(train: np.ndarray, held: list[np.ndarray]) -> list[list[slice]]:
    """The parts of each held-out text that share no passage with a training text, which stays as it is."""
    edges = np.cumsum([len(train), *map(len, held)]).tolist()
    blocks = list(map(slice, edges, edges[1:]))
    remains, _ = separate(np.concatenate([train, *held]), blocks, keep_training=True)
    return [
        [slice(span.start - block.start, span.stop - block.start) for span in spans]
        for block, spans in zip(blocks, remains, strict=True)
    ]


def _segment_bounds(ids: np.ndarray, blocks: list[slice]) -> np.ndarray:
    """A segment is kept or dropped whole. It is a sentence, or a stretch of a long one."""
    ends = [piece.start + 1 + np.flatnonzero(ids[piece] == END) for piece in pieces(0, len(ids))]
    bounds = np.concatenate([[0], *ends])
    long = np.flatnonzero(np.diff(bounds) > LONG_SENTENCE + 1)
    cuts = [np.arange(bounds[each] + _SEGMENT, bounds[each + 1] - _WINDOW, _SEGMENT) for each in long]
    edges = [edge for block in blocks for edge in (block.start, block.stop)]
    bounds = np.sort(np.concatenate([bounds, *cuts, edges]), kind="stable")
    return bounds[np.diff(bounds, prepend=-1) > 0]


def _sentences(ids: np.ndarray, bounds: np.ndarray, held: np.ndarray) -> tuple[_Passages, _Passages]:
    """The held-out sentences, and all that may be copies of them.

    Stock phrases are left out. One such as "Yes." is in any sample of the text, and is no copy.
    """
    at_end = ids[bounds - 1] == END  # ids[-1] is END too
    whole = np.flatnonzero(at_end[:-1] & at_end[1:])
    starts, lengths, held = bounds[whole], np.diff(bounds)[whole], held[whole]
    outline = lengths.astype(np.uint64) * _FACTORS[0]  # a cheap hash, to pass over most sentences
    for factor, offset in zip(_FACTORS[1:], (0, lengths // 3, lengths // 2, lengths - 2), strict=False):
        outline += ids[starts + offset].astype(np.uint64) * factor
    alike = _among(outline, outline[held])
    starts, lengths, held = starts[alike], lengths[alike], held[alike]
    hashes = np.zeros(len(starts), np.uint64)
    for offset, factor in enumerate(_FACTORS):
        hashes += ids[starts + np.minimum(offset, lengths - 1)].astype(np.uint64) * factor
    short, counts = np.unique(hashes[lengths <= _STOCK_LENGTH], return_counts=True)
    held &= ~np.isin(hashes, short[counts >= max(_STOCK_SHARE * len(whole), _STOCK_COUNT)])
    return _Passages(hashes[held], starts[held]), _Passages(hashes, starts)


def _windows(ids: np.ndarray, blocks: list[slice]) -> tuple[_Passages, _Passages]:
    """Every held-out window, and the copies of them that start at a multiple of the stride."""
    own = []
    for block in blocks:
        ends = np.cumsum(np.append(False, ids[block] == END))
        starts = np.flatnonzero(ends[_WINDOW:] == ends[:-_WINDOW])
        own.append(_Passages(_window_hashes(ids[block], 1)[starts], block.start + starts))
    held = _Passages(*map(np.concatenate, zip(*own, strict=True)))
    hashes = np.concatenate(
        [_window_hashes(ids[piece.start : piece.stop + _STRIDE], _STRIDE) for piece in pieces(0, len(ids))]
    )
    found = np.flatnonzero(_among(hashes, held.hashes))
    return held, _Passages(hashes[found], _STRIDE * found)


def _window_hashes(ids: np.ndarray, step: int) -> np.ndarray:
    if len(ids) < _WINDOW:
        return np.empty(0, np.uint64)
    windows = np.lib.stride_tricks.sliding_window_view(ids.astype(np.uint64), _WINDOW)[::step]
    return windows @ _FACTORS[:_WINDOW]


def _among(hashes: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """np.isin, with a table of the top bits in front so that few hashes are searched for."""
    shift = np.uint64(64 - _FILTER_BITS)
    table = np.zeros(1 << _FILTER_BITS, bool)
    table[(wanted >> shift).view(np.int64)] = True
    among = table[(hashes >> shift).view(np.int64)]
    wanted, likely = np.sort(wanted), np.flatnonzero(among)
    likely = likely[np.argsort(hashes[likely])]  # a search in order stays in the cache
    among[likely] = wanted.take(np.searchsorted(wanted, hashes[likely]), mode="clip") == hashes[likely]
    return among


def _affordable(held: np.ndarray, copies: np.ndarray, lengths: np.ndarray, budget: float) -> np.ndarray:
    """The held-out segments whose copies can be dropped from the training set: about `budget` ids."""
    kept, segments = np.zeros_like(held), np.flatnonzero(held)
    if len(segments):
        usual = np.median(copies[segments])
        segments = segments[copies[segments] <= 2 * usual + 2]
        shuffled = (segments // 8).astype(np.uint64) * _FACTORS[0]  # in runs, and fairly among the blocks
        segments = segments[np.lexsort((shuffled, copies[segments] > 0))]
        kept[segments[np.cumsum(copies[segments] * lengths[segments]) <= budget]] = True
    return kept


def _spans(bounds: np.ndarray, chosen: np.ndarray) -> list[slice]:
    """The runs of chosen segments, as places in the text."""
    edges = bounds[np.flatnonzero(np.diff(chosen, prepend=False, append=False))].tolist()
    return list(map(slice, edges[0::2], edges[1::2]))
