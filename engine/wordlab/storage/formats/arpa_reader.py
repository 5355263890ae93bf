"""Reading an ARPA file, from KenLM, SRILM or the like, as an n-gram model."""

import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import dropwhile, groupby
from pathlib import Path

import numpy as np

from wordlab.corpus.readers.decoding import DecodedFile
from wordlab.corpus.readers.unpacking import open_binary
from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.vocabulary import END, FIRST_WORD, MARKERS, START, UNKNOWN, Vocabulary
from wordlab.messages import WordlabError, tr, tr_later
from wordlab.models.base import TrainingLog
from wordlab.models.ngram.fast.trie import ABSENT, MOST_NODES, Trie
from wordlab.models.ngram.model import NgramModel
from wordlab.models.ngram.settings import MAX_ORDER, NgramSettings
from wordlab.runtime.jobs import Job
from wordlab.runtime.memory import available_memory, describe_bytes
from wordlab.runtime.threads import map_in_threads, stream_in_threads
from wordlab.storage.formats import arpa_lines
from wordlab.storage.formats.arpa_lines import LineReader, Lines
from wordlab.storage.formats.arpa_text import SectionLines, bad_line, read_blocks

_COUNT = re.compile(rb"\s*ngram\s+(\d{1,9})\s*=\s*(\d{1,18})\s*")
_SECOND_FIELD = re.compile(rb"^[ \t\r]*+[^ \t\r\n]++[ \t\r]++([^ \t\r\n]+)", re.MULTILINE)
_IRSTLM = re.compile(rb"\s*([iq]ARPA)\b")
_MISSING_END = -1.3  # log10 P(</s>) if the file has none: a sentence of about 20 words
_MISSING_UNKNOWN = -100  # log10 P(<unk>) if the file has none, as in KenLM
_NGRAM, _CONTEXT, _SORTING, _WORD = 8, 8, 40, 400  # bytes
_FAULTS = {
    arpa_lines.BAD_PROBABILITY: tr_later("It must start with a log probability, a number that is 0 or less."),
    arpa_lines.BAD_BACKOFF: tr_later("Its back-off weight is out of range."),
    arpa_lines.BAD_LENGTH: tr_later(
        "It must hold a log probability, a {order}-gram and at most a back-off weight."
    ),
    arpa_lines.UNLISTED_WORD: tr_later("It has a word that is not among the 1-grams."),
}


def read_arpa(path: Path, tokeniser: TokeniserSettings, job: Job, encoding: str | None = None) -> NgramModel:
    """The file may be compressed. Its model reads text by `tokeniser`."""
    with open_binary(path) as file:
        reader = _Reader(path, read_blocks(file, path), job)
        words = reader.read()
    vocabulary = Vocabulary.without_counts(_decode(words, path, encoding))
    settings = NgramSettings(order=len(reader.counts)).with_defaults_for(vocabulary)
    log = TrainingLog(path.name, notes=tuple(reader.notes))
    return NgramModel(vocabulary, tokeniser, settings, dict(vars(reader.trie)), log)


def _decode(words: list[bytes], path: Path, encoding: str | None) -> list[str]:
    listing = b"".join(b"%b\n" % word for word in words)
    if not encoding:
        with suppress(UnicodeDecodeError):
            return listing.decode().split("\n")[:-1]
    decoded = DecodedFile(io.BytesIO(listing), str(path), encoding).read().split("\n")[:-1]
    if len(set(decoded) - set(MARKERS)) != len(words):
        raise WordlabError(
            tr("The words of {path} cannot be read. Name its encoding (--encoding).", path=path)
        )
    return decoded


class _Reader:
    def __init__(self, path: Path, blocks: Iterator[SectionLines], job: Job) -> None:
        self._path, self._job = path, job
        body = dropwhile(self._is_comment, self._watched(blocks))
        self._sections = groupby(body, lambda block: (block.heading, block.heading_line))
        self._last_line = 0
        self.counts: list[int] = []
        self.notes: list[str] = []

    def read(self) -> list[bytes]:
        """Fill `trie`, and give the words that are not markers."""
        self._read_header(self._section(b"\\data\\"))
        words = self._read_unigrams(list(self._section(b"\\1-grams:")))
        for order in range(2, len(self.counts) + 1):
            self._read_ngrams(order, self._section(b"\\%d-grams:" % order))
        self._section(b"\\end\\")
        self.trie.log_probabilities[self.trie.words == START] = -np.inf  # <s> is never predicted
        return words

    def _watched(self, blocks: Iterator[SectionLines]) -> Iterator[SectionLines]:
        for block in blocks:
            self._last_line = block.first_line + block.lines - 1
            done = min(self._last_line / sum(self.counts), 1) if any(self.counts) else None
            self._job.report(tr("Reading {name}", name=self._path.name), done)
            self._job.checkpoint()
            yield block

    def _is_comment(self, block: SectionLines) -> bool:
        """Whatever comes before the data heading is one, even if it quotes the other headings."""
        if block.first_line == 1 and (found := _IRSTLM.match(block.text)):
            message = tr(
                "{path} is in IRSTLM's {format} format, whose numbers are not ARPA's. "
                "Convert it first, with compile-lm --text=yes.",
                path=self._path,
                format=found[1].decode(),
            )
            raise WordlabError(message)
        return block.heading != b"\\data\\"

    def _section(self, wanted: bytes) -> Iterable[SectionLines]:
        (heading, line), blocks = next(self._sections, ((b"", 0), ()))
        if not heading:
            problem = tr(
                "The file ends before {heading}. It is cut short, or not ARPA.", heading=wanted.decode()
            )
            raise bad_line(self._path, self._last_line, problem)
        if heading != wanted:
            raise bad_line(self._path, line, tr("{heading} should come here.", heading=wanted.decode()))
        self._heading_line = line
        return blocks

    def _read_header(self, blocks: Iterable[SectionLines]) -> None:
        counts: list[int] = []
        for block in blocks:
            for line, text in enumerate(block.text.split(b"\n"), block.first_line):
                if not text.strip():
                    continue
                if not (found := _COUNT.fullmatch(text)) or int(found[1]) != len(counts) + 1:
                    problem = tr("{heading} should come here.", heading=f"ngram {len(counts) + 1}=…")
                    raise bad_line(self._path, line, problem)
                if len(counts) == MAX_ORDER:
                    raise bad_line(
                        self._path,
                        line,
                        tr("The highest order that can be read is {limit}.", limit=MAX_ORDER),
                    )
                counts.append(int(found[2]))
        if not counts:
            raise bad_line(
                self._path, self._heading_line + 1, tr("{heading} should come here.", heading="ngram 1=…")
            )
        needed = (
            sum(counts) * _NGRAM + sum(counts[:-1]) * _CONTEXT + max(counts) * _SORTING + counts[0] * _WORD
        )
        if needed > (room := available_memory()) or sum(counts) >= MOST_NODES:
            message = tr(
                "{path} lists {count:,} n-grams, which need {needed} of memory, and {free} is free. "
                "Prune it first.",
                path=self._path,
                count=sum(counts),
                needed=describe_bytes(needed),
                free=describe_bytes(room),
            )
            raise WordlabError(message)
        self.counts = counts

    def _read_unigrams(self, blocks: list[SectionLines]) -> list[bytes]:
        listed = dict.fromkeys(word for block in blocks for word in _SECOND_FIELD.findall(block.text))
        markers = [marker.encode() for marker in MARKERS]
        markers = [m.upper() if m not in listed and m.upper() in listed else m for m in markers]
        words = [word for word in listed if word not in markers]
        self._lines = LineReader({word: i for i, word in enumerate(markers + words) if word in listed})
        size = FIRST_WORD + len(words)
        self._edges = np.cumsum([0, size, *self.counts[1:]]).tolist()
        self.trie = trie = Trie.empty(self._edges)

        ids, log_probabilities, log_backoffs = self._read_sorted(1, blocks)
        trie.words[:size] = np.arange(size)
        trie.log_probabilities[:FIRST_WORD] = _MISSING_UNKNOWN, -np.inf, _MISSING_END
        trie.log_backoffs[:FIRST_WORD] = 0
        trie.log_probabilities[ids] = log_probabilities
        if len(trie.log_backoffs):
            trie.log_backoffs[ids] = log_backoffs
        trie.children[0] = size
        if markers[UNKNOWN] not in listed:
            self.notes.append(tr("The file has no <unk>, so an unseen word gets a probability of 1e-100."))
        if markers[END] not in listed:
            self.notes.append(
                tr("The file has no </s>, so a sentence's end gets a 1-gram probability of 0.05.")
            )
        return words

    def _read_ngrams(self, order: int, blocks: Iterable[SectionLines]) -> None:
        keys, log_probabilities, log_backoffs = self._read_sorted(order, blocks)
        first_context, first, stop = self._edges[order - 2 : order + 1]
        self.trie.words[first:stop] = keys  # the low half
        self.trie.log_probabilities[first:stop] = log_probabilities
        if first < len(self.trie.log_backoffs):
            self.trie.log_backoffs[first:stop] = log_backoffs
        keys >>= 32
        keys -= first_context
        family_sizes = np.bincount(keys, minlength=first - first_context)
        family_sizes[:1] += first
        self.trie.children[first_context + 1 : first + 1] = np.cumsum(family_sizes, out=family_sizes)

    def _read_sorted(
        self, order: int, blocks: Iterable[SectionLines]
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """A section's keys (context's node · 2^32 + word), log probabilities and back-offs, by key."""
        count, filled = self.counts[order - 1], 0
        keys, numbers = np.empty(count, np.int64), np.empty(count, np.uint32)
        logs = np.empty((2, count), np.float32)
        for block, lines, block_keys in stream_in_threads(lambda block: self._parse(block, order), blocks):
            rows = slice(filled, filled := filled + len(block_keys))
            if filled <= count:
                keys[rows], numbers[rows] = block_keys, lines.numbers + block.first_line
                logs[0, rows], logs[1, rows] = lines.log_probabilities, lines.log_backoffs
        if filled != count:
            problem = tr(
                "The header promises {promised:,} n-grams here, but there are {found:,}. Use a whole copy.",
                promised=count,
                found=filled,
            )
            raise bad_line(self._path, self._heading_line, problem)
        if (keys[:-1] < keys[1:]).all():
            return keys, logs[0], logs[1]
        ranking = np.argsort(keys)
        keys, log_probabilities, log_backoffs = map_in_threads(lambda row: row.take(ranking), [keys, *logs])
        for repeat in np.flatnonzero(keys[:-1] == keys[1:])[:1]:
            first, second = sorted(numbers[ranking[repeat : repeat + 2]].tolist())
            raise bad_line(self._path, second, tr("It repeats the n-gram of line {line}.", line=first))
        return keys, log_probabilities, log_backoffs

    def _parse(self, block: SectionLines, order: int) -> tuple[SectionLines, Lines, np.ndarray]:
        lines = self._lines.read(block.text, block.lines, order)
        if lines.fault:
            problem = tr(_FAULTS[lines.fault], order=order)
            raise bad_line(self._path, block.first_line + int(lines.numbers[-1]), problem)
        *context, words = np.ascontiguousarray(lines.ngrams.T)
        nodes = context[0] if context else np.zeros_like(words)
        for column in context[1:]:
            nodes = self.trie.find_children(nodes, column)
        for orphan in lines.numbers[nodes == ABSENT][:1].tolist():
            problem = tr("Its context is not among the {order}-grams.", order=order - 1)
            raise bad_line(self._path, block.first_line + orphan, problem)
        return block, lines, nodes.astype(np.int64) << 32 | words
