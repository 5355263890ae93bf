"""Blocks of text to a vocabulary and a stream of ids."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from typing import Any

import numpy as np

from wordlab.corpus.id_buffer import IdBuffer, pieces
from wordlab.corpus.readers import limits
from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.text.blocks import BLOCK
from wordlab.corpus.text.tokeniser import fold, prepare, split
from wordlab.corpus.vocabulary import END, FIRST_WORD, MARKERS, START, Vocabulary, ranking
from wordlab.messages import tr
from wordlab.runtime.jobs import Job
from wordlab.runtime.threads import map_in_threads, stream_in_threads

LARGE_TEXT = 4_000_000  # bytes; a smaller one is done before a kernel could be loaded
_MOST_THREADS = 4
_BEFORE_CAPITALS = {"<s>", "</s>", *"\"'“‘«(:—", "--"}
_LEFT_OUT = -1


class SmallTable:
    """What word_table.WordTable does, in plain Python."""

    split = staticmethod(split)

    def __init__(self) -> None:
        self._numbers: dict[str, int] = defaultdict(count().__next__)

    def __len__(self) -> int:
        return len(self._numbers)

    def number(self, tokens: list[str]) -> np.ndarray:
        return np.fromiter(map(self._numbers.__getitem__, tokens), np.int32, len(tokens))

    def words(self) -> list[str]:
        return list(self._numbers)


def count_words(
    blocks: Iterable[str], size: int, settings: TokeniserSettings, job: Job
) -> tuple[Vocabulary, np.ndarray]:
    """The vocabulary and ids of a text of about `size` bytes.

    Tokens are first numbered as they were written. Folding then has to look at each spelling only once.
    """
    spellings, ids = _number_tokens(blocks, size, settings, job)
    job.report(tr("Counting words"))
    spelling_counts = _tally(ids, len(spellings))

    words = fold(spellings, settings)
    if words == spellings:
        word_of, forms, counts = np.arange(len(words)), words, spelling_counts
    else:
        numbers: dict[str, int] = defaultdict(count().__next__, {"": _LEFT_OUT})
        word_of = np.fromiter(map(numbers.__getitem__, words), np.int64, len(words))
        words = list(numbers)[1:]
        counts = np.zeros(len(words), np.int64)
        np.add.at(counts, word_of[word_of != _LEFT_OUT], spelling_counts[word_of != _LEFT_OUT])
        forms = _usual_forms(words, word_of, spellings, spelling_counts, ids)
    job.checkpoint()

    order = ranking(words, counts)
    new_id = np.full(len(words) + 1, _LEFT_OUT, np.int32)  # the extra one is for _LEFT_OUT itself
    new_id[order] = np.arange(len(order))
    new_id[START] = END  # either marker parts sentences
    ids, counts[END] = _renumber(ids, new_id[word_of], job)
    counts[START] = 0
    return Vocabulary(words, forms, counts).reordered(order), ids


def _number_tokens(
    blocks: Iterable[str], size: int, settings: TokeniserSettings, job: Job
) -> tuple[list[str], np.ndarray]:
    table: Any = SmallTable()
    if size >= LARGE_TEXT:
        from wordlab.corpus.word_table import WordTable

        table = WordTable()
    table.number(table.split(" ".join(MARKERS)))
    ids = IdBuffer()
    with ThreadPoolExecutor(1) as writer:  # touching fresh memory takes as long as the numbering does
        written = writer.submit(ids.append, np.empty(0, np.int32))
        for tokens in _split_ahead(blocks, settings, table):
            job.checkpoint()
            numbers = table.number(tokens)
            written.result()
            limits.check_corpus_size(ids.length + len(numbers), len(table) - FIRST_WORD)
            written = writer.submit(ids.append, numbers)
        written.result()
    return table.words(), ids.finish()


def _split_ahead(blocks: Iterable[str], settings: TokeniserSettings, table: Any) -> Iterator[Any]:
    """Each block's tokens, in order. Other threads work a few blocks ahead."""

    def split_batch(batch: list[str]) -> Any:
        prepared = "".join(prepare(block, settings) for block in batch)
        limits.check_token_lengths(prepared)
        return table.split(prepared)

    return stream_in_threads(split_batch, _batches(blocks), _MOST_THREADS)


def _batches(blocks: Iterable[str]) -> Iterator[list[str]]:
    """Group small files: handing one to a thread costs more than tokenising it."""
    batch, length = [], 0
    for block in blocks:
        batch.append(block)
        if (length := length + len(block)) >= BLOCK // 2:
            yield batch
            batch, length = [], 0
    yield batch


def _tally(ids: np.ndarray, size: int) -> np.ndarray:
    def tally(part: np.ndarray) -> np.ndarray:
        counts = np.zeros(size, np.int64)
        for piece in pieces(0, len(part)):
            np.add.at(counts, part[piece], 1)
        return counts

    return np.add(*map_in_threads(tally, np.array_split(ids, 2)))


def _usual_forms(
    words: list[str], word_of: np.ndarray, spellings: list[str], counts: np.ndarray, ids: np.ndarray
) -> list[str]:
    """Each word's commonest spelling, ignoring the capital that opens a sentence or a quotation."""
    forces_capital = np.array([spelling in _BEFORE_CAPITALS for spelling in spellings])
    openings = np.zeros_like(counts)
    openings[ids[:1]] = 1
    for piece in pieces(0, len(ids) - 1):
        np.add.at(openings, ids[1:][piece][forces_capital.take(ids[piece])], 1)
    capitalised = np.array([s == s.capitalize() != s.lower() and s != "I" for s in spellings])
    votes = counts - openings * capitalised

    forms = list(words)
    is_lower = np.array(list(map(str.islower, spellings)))
    voted = np.flatnonzero((votes > 0) & (word_of != _LEFT_OUT))
    for spelling in voted[np.argsort(2 * votes[voted] + is_lower[voted], kind="stable")].tolist():
        forms[word_of[spelling]] = spellings[spelling]  # the winner comes last
    forms[:FIRST_WORD] = MARKERS
    return words if forms == words else forms


def _renumber(ids: np.ndarray, new_id: np.ndarray, job: Job) -> tuple[np.ndarray, int]:
    """Rewrite the ids in place, without left-out tokens or empty sentences. Also counts the sentences."""
    filled = sentences = 0
    leaves_out = (new_id == _LEFT_OUT).any()
    for piece in pieces(0, len(ids)):
        job.checkpoint()
        kept = new_id.take(ids[piece])
        if leaves_out:
            kept = kept[kept != _LEFT_OUT]
        ends = np.concatenate([[filled == 0 or ids[filled - 1] == END], kept == END])
        if (empty := ends[1:] & ends[:-1]).any():
            kept = kept[~empty]
        ids[filled : filled + len(kept)] = kept
        filled += len(kept)
        sentences += int(np.count_nonzero(ends[1:] > empty))
    return ids[:filled], sentences
