"""A corpus split into training, validation and test sets, in the training set's vocabulary."""

from dataclasses import dataclass, field, replace
from itertools import chain

import numpy as np

from wordlab.corpus.corpus import Corpus
from wordlab.corpus.id_buffer import IdBuffer, pieces
from wordlab.corpus.repeats import LONG_SENTENCE, separate, unseen
from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.vocabulary import END, FIRST_WORD, MARKERS, UNKNOWN, Vocabulary, ranking
from wordlab.messages import WordlabError, tr

DEFAULT_HOLDOUT = 0.05
MOST_HELD_OUT = 100_000  # tokens, by default
TINY_CORPUS = 10_000  # tokens; by default nothing is held out of less
_MOST_BLOCKS = 20
_SMALLEST_BLOCK = 100  # tokens, where there are several


@dataclass(frozen=True, eq=False)
class Dataset:
    """Id streams are int32, with END after each sentence. `valid` and `test` may be empty."""

    name: str
    tokeniser: TokeniserSettings
    vocabulary: Vocabulary  # of `train`
    train: np.ndarray
    valid: np.ndarray  # the validation set
    test: list[list[str]] = field(default_factory=list)  # scores any model, so it is spelled out
    unseen: list[str] = field(default_factory=list)  # the spelling of each UNKNOWN in `valid`, if on record
    single_use: bool = False  # whether one training run is all that `train` is needed for

    def let_go_of_train(self) -> None:
        """For a trainer that has made a copy of its own. A dataset for a single use is left with none."""
        if self.single_use:
            object.__setattr__(self, "train", self.train[:0].copy())


def whole(corpus: Corpus, valid: Corpus | None = None) -> Dataset:
    """Use the whole corpus as the training set, with another text as the validation set if given."""
    valid_ids = ids_in(corpus.vocabulary, valid) if valid else np.empty(0, np.int32)
    novel = [valid.vocabulary.words[word] for word in valid.ids[valid_ids == UNKNOWN]] if valid else []
    return Dataset(corpus.name, corpus.tokeniser, corpus.vocabulary, corpus.ids, valid_ids, unseen=novel)


def ids_in(vocabulary: Vocabulary, text: Corpus) -> np.ndarray:
    """A text in another id space, matched by spelling."""
    return vocabulary.encode([text.vocabulary.words])[text.ids]


def corpus_of_test_set(dataset: Dataset) -> Corpus:
    """The test set, as a text of its own."""
    words = {word for sentence in dataset.test for word in sentence}.difference(MARKERS)
    unranked = Vocabulary.without_counts(sorted(words))
    return _counted(dataset, unranked, unranked.encode(dataset.test))


def corpus_of_validation_set(dataset: Dataset) -> Corpus | None:
    """None if there is no validation set, or if it was saved without its unseen words' spellings."""
    ids, unknown = dataset.valid.copy(), dataset.valid == UNKNOWN
    if not len(ids) or unknown.sum() != len(dataset.unseen):
        return None
    novel = sorted(set(dataset.unseen).difference(dataset.vocabulary.index))
    vocabulary = Vocabulary.without_counts([*dataset.vocabulary.words[FIRST_WORD:], *novel])
    ids[unknown] = vocabulary.encode([dataset.unseen])[:-1]
    return _counted(dataset, vocabulary, ids)


def _counted(dataset: Dataset, unranked: Vocabulary, ids: np.ndarray) -> Corpus:
    counts = np.bincount(ids, minlength=len(unranked)).astype(np.int64)
    order = ranking(unranked.words, counts)
    new_id = np.zeros(len(unranked), np.int32)
    new_id[order] = np.arange(len(order))
    vocabulary = Vocabulary(unranked.words, unranked.words, counts).reordered(order)
    return Corpus(dataset.name, dataset.tokeniser, vocabulary, new_id[ids])


def default_split(corpus: Corpus) -> Dataset:
    """The window's split: the held-out text is half validation set and half test set."""
    tokens = len(corpus.ids)
    if tokens < TINY_CORPUS:
        return whole(corpus)
    blocks = _blocks(corpus.ids, min(DEFAULT_HOLDOUT * tokens, MOST_HELD_OUT), MOST_HELD_OUT - _MOST_BLOCKS)
    held, kept = separate(corpus.ids, blocks)
    held = [spans for spans in held if spans]
    if len(held) < 2 or not kept:
        return whole(corpus)
    return _dataset(corpus, kept, [*chain(*held[0::2])], [*chain(*held[1::2])])


def hold_out(corpus: Corpus, fraction: float) -> Dataset:
    """Hold out a share of the text as the validation set."""
    if not 0 <= fraction <= 0.5:
        raise WordlabError(
            tr("The validation share (--holdout) must be from 0 to 0.5, not {value}.", value=fraction)
        )
    if fraction == 0:
        return whole(corpus)
    blocks = _blocks(corpus.ids, fraction * len(corpus.ids), len(corpus.ids) - 2)
    if not blocks or (corpus.vocabulary.counts[END] == 1 and len(corpus.ids) <= LONG_SENTENCE):
        raise WordlabError(tr("The text is too short to hold any of it out. Add to it, or drop --holdout."))
    held, kept = separate(corpus.ids, blocks)
    if not (any(held) and kept):
        raise WordlabError(tr("The text repeats itself too much to hold any of it out. Drop --holdout."))
    return _dataset(corpus, kept, [*chain(*held)], [])


def without_leaks(split: Dataset) -> Dataset:
    """The same training set. The validation and test sets lose the passages that it has too."""
    words = split.vocabulary.words
    novel = sorted({word for sentence in split.test for word in sentence}.difference(split.vocabulary.index))
    extended = Vocabulary.without_counts([*words[FIRST_WORD:], *novel])
    texts = [split.valid, extended.encode(split.test)]
    valid, test = (
        np.concatenate([ids[:0], *(_ended(ids[span]) for span in spans)], dtype=np.int32)
        for ids, spans in zip(texts, unseen(split.train, texts), strict=True)
    )
    return replace(split, valid=valid, test=extended.decode(test))


def _blocks(ids: np.ndarray, wanted: float, most: int) -> list[slice]:
    """Evenly spaced blocks of about `wanted` ids in all. Each makes up for what those before it missed."""
    count = max(2 * int(min(wanted / _SMALLEST_BLOCK, _MOST_BLOCKS) / 2), 1)
    blocks: list[slice] = []
    stop = taken = 0
    for block in range(count):
        size = (wanted - taken) / (count - block)
        reach = max(round(size / 4), LONG_SENTENCE)
        start = _cut_near(ids, round(len(ids) * (block + 0.5) / count - size / 2), reach, stop, len(ids) - 2)
        last = min(start + most - taken, len(ids))
        if size <= 0 or last < start + 2:
            break
        stop = _cut_near(ids, round(start + size), reach, start + 2, last)
        blocks.append(slice(start, stop))
        taken += stop - start
    return blocks


def _cut_near(ids: np.ndarray, place: int, reach: int, first: int, last: int) -> int:
    """The start of a sentence within reach of a place, or else a place between two words."""
    place = min(max(place, first), last)
    nearby = np.arange(max(place - reach, first), min(place + reach, last) + 1)
    starts = nearby[ids[nearby - 1] == END]  # ids[-1] is END too, so 0 is a start
    if len(starts):
        return int(starts[np.abs(starts - place).argmin()])
    return place - int(ids[place] == END)


def _dataset(corpus: Corpus, kept: list[slice], valid: list[slice], test: list[slice]) -> Dataset:
    ids, old = corpus.ids, corpus.vocabulary
    counts = old.counts.copy()
    for start, stop in zip([0, *(s.stop for s in kept)], [*(s.start for s in kept), len(ids)], strict=True):
        for piece in pieces(start, stop):
            np.subtract.at(counts, ids[piece], 1)
    order = ranking(old.words, counts)
    new_id = np.full(len(old), UNKNOWN, np.int32)
    new_id[order] = np.arange(len(order))

    train = IdBuffer()
    for span in kept:
        for piece in pieces(span.start, span.stop):
            train.append(new_id.take(ids[piece]))
        if ids[span.stop - 1] != END:
            train.append(np.array([END], np.int32))
            counts[END] += 1
    held = np.concatenate([_ended(ids[block]) for block in valid])
    return Dataset(
        corpus.name,
        corpus.tokeniser,
        Vocabulary(old.words, old.forms, counts).reordered(order),
        train.finish(),
        new_id[held],
        [sentence for block in test for sentence in old.decode(_ended(ids[block]))],
        [old.words[word] for word in held[new_id[held] == UNKNOWN]],
    )


def _ended(ids: np.ndarray) -> np.ndarray:
    return ids if ids[-1] == END else np.append(ids, END)
