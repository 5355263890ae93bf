"""Passages of text to a vocabulary and a stream of ids, with the bounds of each document."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from typing import Any, NamedTuple

import numpy as np

from wordlab.corpus.collecting import Passage
from wordlab.corpus.id_buffer import IdBuffer, pieces, tally
from wordlab.corpus.readers import limits
from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.text.blocks import BLOCK
from wordlab.corpus.text.tokeniser import fold, prepare, split
from wordlab.corpus.vocabulary import END, FIRST_WORD, MARKERS, START, Vocabulary, ranking
from wordlab.messages import tr
from wordlab.runtime.jobs import Job
from wordlab.runtime.threads import stream_in_threads

LARGE_TEXT = 4_000_000  # bytes; a smaller one is done before a kernel could be loaded
_MOST_THREADS = 4
_BEFORE_CAPITALS = {"<s>", "</s>", *"\"'“‘«(:—", "--"}
_LEFT_OUT = -1
# While tokens are numbered, <s> stands for the end of a document. One in the text itself becomes </s>.
_DOCUMENT_END = f"\n\n{MARKERS[START]}\n\n"
_WRITTEN_START = re.compile(rf"(?<![^\0- ]){MARKERS[START]}(?![^\0- ])")
_EMPTY_LINE = b"\n\n"


class Counted(NamedTuple):
    vocabulary: Vocabulary
    ids: np.ndarray
    id_bounds: np.ndarray  # these three are as in Documents
    text_bounds: np.ndarray
    text: np.ndarray


class _Batch(NamedTuple):
    tokens: Any  # as the table splits them
    text: bytes
    document_ends: np.ndarray  # in `text`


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
    passages: Iterable[Passage], size: int, settings: TokeniserSettings, job: Job, keep_text: bool = True
) -> Counted:
    """The vocabulary and ids of a text of about `size` bytes.

    Tokens are first numbered as they were written. Folding then has to look at each spelling only once.
    """
    spellings, ids, text_bounds, text = _number_tokens(passages, size, settings, job, keep_text)
    job.report(tr("Counting words"))
    spelling_counts = tally(ids, len(spellings))

    words = fold(spellings, settings)
    if words == spellings:
        word_of, forms, counts = np.arange(len(words)), words, spelling_counts
    else:
        numbers: dict[str, int] = defaultdict(count().__next__, {"": _LEFT_OUT})
        word_of = np.fromiter(map(numbers.__getitem__, words), np.int64, len(words))
        words = list(numbers)[1:]
        counts = np.zeros(len(words), np.int64)
        np.add.at(counts, word_of[word_of != _LEFT_OUT], spelling_counts[word_of != _LEFT_OUT])
        if settings.aliases:  # an alias is never the usual form of its word
            is_own = [
                each.lower() == words[word].lower() for each, word in zip(spellings, word_of, strict=True)
            ]
            spelling_counts = spelling_counts * is_own
        forms = _usual_forms(words, word_of, spellings, spelling_counts, ids)
    job.checkpoint()

    order = ranking(words, counts)
    new_id = np.full(len(words) + 1, _LEFT_OUT, np.int32)  # the extra one is for _LEFT_OUT itself
    new_id[order] = np.arange(len(order))
    new_id[START] = END  # either marker parts sentences
    ids, counts[END], id_bounds = _renumber(ids, new_id[word_of], job)
    counts[START] = 0
    return Counted(Vocabulary(words, forms, counts).reordered(order), ids, id_bounds, text_bounds, text)


def _number_tokens(
    passages: Iterable[Passage], size: int, settings: TokeniserSettings, job: Job, keep_text: bool
) -> tuple[list[str], np.ndarray, np.ndarray, np.ndarray]:
    """The spellings, the tokens' numbers, the documents' bounds in the text, and the text."""
    table: Any = SmallTable()
    if size >= LARGE_TEXT:
        from wordlab.corpus.word_table import WordTable

        table = WordTable()
    table.number(table.split(" ".join(MARKERS)))
    ids, text, bounds = IdBuffer(), IdBuffer(np.uint8), [np.zeros(1, np.int64)]

    def keep(numbers: np.ndarray, batch: _Batch) -> None:
        ids.append(numbers)
        bounds.append(text.length + batch.document_ends)
        text.append(np.frombuffer(batch.text, np.uint8))

    with ThreadPoolExecutor(1) as writer:  # touching fresh memory takes as long as the numbering does
        written = writer.submit(lambda: None)
        for batch in _split_ahead(passages, settings, table, keep_text):
            job.checkpoint()
            numbers = table.number(batch.tokens)
            written.result()
            limits.check_corpus_size(ids.length + len(numbers), len(table) - FIRST_WORD)
            written = writer.submit(keep, numbers, batch)
        written.result()
    return table.words(), ids.finish(), np.concatenate(bounds), text.finish()


def _split_ahead(
    passages: Iterable[Passage], settings: TokeniserSettings, table: Any, keep_text: bool
) -> Iterator[_Batch]:
    """The passages' tokens, in order. Other threads work a few batches ahead."""

    def split_batch(batch: list[Passage]) -> _Batch:
        prepared = "".join(_prepared(passage, settings) for passage in batch)
        limits.check_token_lengths(prepared)
        texts, ends, length = [], [np.empty(0, np.int64)], 0
        for passage in batch:
            parts = [part.encode(errors="ignore") if keep_text else b"" for part in passage.parts]
            texts.append(_EMPTY_LINE.join(parts))
            ends.append(length + np.cumsum(np.fromiter(map(len, parts[:-1]), np.int64) + len(_EMPTY_LINE)))
            length += len(texts[-1])
        return _Batch(table.split(prepared), b"".join(texts), np.concatenate(ends))

    return stream_in_threads(split_batch, _batches(passages), _MOST_THREADS)


def _prepared(passage: Passage, settings: TokeniserSettings) -> str:
    """The passage as prepared text, with <s> where a document ends and nowhere else."""
    parts = passage.parts
    if len(parts) > 2:
        prepared = prepare(_DOCUMENT_END.join(parts), settings, segmented=passage.segmented)
        if prepared.count(MARKERS[START]) == len(parts) - 1:
            return prepared
    each = (
        part and prepare(part if len(parts) == 1 else part + "\n", settings, segmented=passage.segmented)
        for part in parts
    )
    return _DOCUMENT_END.join(
        _WRITTEN_START.sub(MARKERS[END], text) if "<" in text and MARKERS[START] in text else text
        for text in each
    )


def _batches(passages: Iterable[Passage]) -> Iterator[list[Passage]]:
    """Group small files: handing one to a thread costs more than tokenising it."""
    batch, length = [], 0
    for passage in passages:
        batch.append(passage)
        if (length := length + sum(map(len, passage.parts))) >= BLOCK // 2:
            yield batch
            batch, length = [], 0
    yield batch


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


def _renumber(ids: np.ndarray, new_id: np.ndarray, job: Job) -> tuple[np.ndarray, int, np.ndarray]:
    """Rewrite the ids in place, without left-out tokens or empty sentences.

    Also gives the number of sentences, and the documents' bounds.
    """
    filled, sentences, bounds = 0, 0, [np.zeros(1, np.int64)]
    leaves_out = (new_id == _LEFT_OUT).any()
    for piece in pieces(0, len(ids)):
        job.checkpoint()
        stops = np.flatnonzero(ids[piece] == START) + 1
        kept = new_id.take(ids[piece])
        if leaves_out:
            kept, stops = _without(kept, kept == _LEFT_OUT, stops)
        ends = np.concatenate([[filled == 0 or ids[filled - 1] == END], kept == END])
        if (empty := ends[1:] & ends[:-1]).any():
            kept, stops = _without(kept, empty, stops)
        ids[filled : filled + len(kept)] = kept
        bounds.append(filled + stops)
        filled += len(kept)
        sentences += int(np.count_nonzero(ends[1:] > empty))
    return ids[:filled], sentences, np.concatenate(bounds)


def _without(ids: np.ndarray, dropped: np.ndarray, places: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The ids that are not dropped, and where these places are among them."""
    return ids[~dropped], places - np.searchsorted(np.flatnonzero(dropped), places) if len(places) else places
