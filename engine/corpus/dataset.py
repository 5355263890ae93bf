"""A corpus split for training, in the id space of its training part."""

from dataclasses import dataclass, field

import numpy as np

from engine.corpus.corpus import Corpus
from engine.corpus.settings import TokeniserSettings
from engine.corpus.vocabulary import END, FIRST_WORD, UNKNOWN, Vocabulary
from engine.messages import WordlabError, tr

DEFAULT_HOLDOUT = 0.05
MOST_HELD_OUT = 100_000  # tokens, by default
TINY_CORPUS = 10_000  # tokens; by default nothing is held out of less
_BLOCKS = 20


@dataclass(frozen=True, eq=False)
class Dataset:
    """Id streams are int32, with END after each sentence. `valid` and `test` may be empty."""

    name: str
    tokeniser: TokeniserSettings
    vocabulary: Vocabulary  # of `train`
    train: np.ndarray
    valid: np.ndarray  # steers training
    test: list[list[str]] = field(default_factory=list)  # scores any model, so it is spelled out


def whole(corpus: Corpus, valid: Corpus | None = None) -> Dataset:
    """Train on everything, steered by another text if there is one."""
    valid_ids = ids_in(corpus.vocabulary, valid) if valid else np.empty(0, np.int32)
    return Dataset(corpus.name, corpus.tokeniser, corpus.vocabulary, corpus.ids, valid_ids)


def ids_in(vocabulary: Vocabulary, text: Corpus) -> np.ndarray:
    """A text in another id space, matched by spelling."""
    return vocabulary.encode([text.vocabulary.words])[text.ids]


def default_split(corpus: Corpus) -> Dataset:
    """The window's split: half of what is held out steers training, and half scores the models."""
    tokens = len(corpus.ids)
    if tokens < TINY_CORPUS:
        return whole(corpus)
    blocks = _blocks(corpus.ids, min(DEFAULT_HOLDOUT, MOST_HELD_OUT / tokens))
    return _without(corpus, blocks[0::2], blocks[1::2]) if len(blocks) > 1 else whole(corpus)


def hold_out(corpus: Corpus, fraction: float) -> Dataset:
    """Set aside a share of the text to steer training."""
    if not 0 <= fraction <= 0.5:
        raise WordlabError(
            tr("The held-out share (--holdout) must be from 0 to 0.5, not {value}.", value=fraction)
        )
    if fraction == 0:
        return whole(corpus)
    blocks = _blocks(corpus.ids, fraction)
    if not blocks:
        raise WordlabError(
            tr("The text has too few sentences to hold out that share. Raise or drop --holdout.")
        )
    return _without(corpus, blocks, [])


def _blocks(ids: np.ndarray, fraction: float) -> list[slice]:
    """Evenly spaced runs of whole sentences that together hold at most `fraction` of the text."""
    ends = np.flatnonzero(ids == END) + 1
    budget = fraction * len(ids)
    count = int(np.clip(fraction * len(ends) / 4, 1, _BLOCKS))
    blocks: list[slice] = []
    stop = 0
    for block in range(count):
        start = max(
            stop,
            int(ends[np.searchsorted(ends, len(ids) * (block + 0.5) / count - budget / (count - block) / 2)]),
        )
        stop = int(ends[np.searchsorted(ends, start + budget / (count - block), "right") - 1])
        if stop > start:
            blocks.append(slice(start, stop))
            budget -= stop - start
    return blocks


def _without(corpus: Corpus, valid: list[slice], test: list[slice]) -> Dataset:
    ids, old = corpus.ids, corpus.vocabulary
    held = sorted(valid + test, key=lambda block: block.start)
    counts = old.counts - sum(np.bincount(ids[block], minlength=len(old)) for block in held)

    seen = (np.flatnonzero(counts[FIRST_WORD:]) + FIRST_WORD).tolist()
    by_spelling = np.array(sorted(seen, key=old.words.__getitem__), np.int64)
    order = np.concatenate(
        [np.arange(FIRST_WORD), by_spelling[np.argsort(-counts[by_spelling], kind="stable")]]
    )
    words = [old.words[word] for word in order.tolist()]
    forms = words if old.forms is old.words else [old.forms[word] for word in order.tolist()]
    new_id = np.full(len(old), UNKNOWN, np.int32)
    new_id[order] = np.arange(len(order))

    train = np.empty(counts.sum(), np.int32)
    filled = 0
    for start, stop in zip([0, *(b.stop for b in held)], [*(b.start for b in held), len(ids)], strict=True):
        for first in range(start, stop, 1 << 20):  # in pieces: indexing copies its indices as int64
            piece = new_id[ids[first : min(first + (1 << 20), stop)]]
            train[filled : filled + len(piece)] = piece
            filled += len(piece)
    return Dataset(
        corpus.name,
        corpus.tokeniser,
        Vocabulary(words, forms, counts[order]),
        train,
        np.concatenate([new_id[ids[block]] for block in valid]),
        [sentence for block in test for sentence in old.decode(ids[block])],
    )
