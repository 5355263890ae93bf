"""The general Chinese lexicon: how words are read and how common they are, whatever the corpus."""

import logging
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np
import platformdirs
import xxhash

from wordlab.corpus.vocabulary import pack_words, unpack_words
from wordlab.ime.pinyin.fast.word_set import Texts
from wordlab.ime.pinyin.sources import (
    COMMON_READING,
    LEAST_LISTED,
    LONGEST_WORD,
    LexiconData,
    Readings,
    gather,
)
from wordlab.ime.pinyin.syllables import Reading, to_reading
from wordlab.messages import WordlabError, tr
from wordlab.runtime.jobs import Job
from wordlab.storage.array_file import read_arrays, write_arrays

logger = logging.getLogger(__name__)
_COMMON_CHARACTER, _UNSEEN_IN_NAMES = 1e-6, 0.1  # a character so likely counts so much in given names
_FREE = {("还", to_reading(["huan"]))}  # minor readings that are everyday words by themselves
_loaded: dict[bool, "Lexicon"] = {}
_loading = Lock()


@dataclass(frozen=True, eq=False)
class Lexicon:
    """A row for each way to read each word. A word's rows lie together, the usual reading first."""

    texts: list[str]
    bounds: np.ndarray  # int32 (rows + 1,): where each row begins, in the texts or the syllables end to end
    syllables: np.ndarray  # int32: the code points of the readings
    weights: np.ndarray  # float32: of the reading, 1 for the usual one
    alone: np.ndarray  # float32: the same, as a word by itself and not as a piece of a longer one
    probabilities: np.ndarray  # float32 (2, rows): of the word, in spoken and in written Chinese
    in_names: np.ndarray  # float32 (2, rows): of a character, among surnames and in given names
    latin: list[str]  # words with Latin letters, which have no rows
    latin_probabilities: np.ndarray  # float32
    tones: np.ndarray  # `Tones.of_characters` in fast/arcs.py

    @cached_property
    def rows(self) -> dict[str, int]:
        """Each word's first row."""
        return {self.texts[row]: row for row in reversed(range(len(self.texts)))}

    def reading(self, row: int) -> Reading:
        return self.syllables[self.bounds[row] : self.bounds[row + 1]].tobytes().decode("utf-32-le")

    def readings_of(self, text: str) -> Readings:
        """The likely readings of any text. Empty if one of its characters has none."""
        return self._listed(text) or _piece_together(text, self._listed)

    def usual_reading(self, text: str) -> Reading:
        return next(iter(self.readings_of(text)), "")

    def _listed(self, text: str) -> Readings:
        row, found = self.rows.get(text, len(self.texts)), {}
        while row < len(self.texts) and self.texts[row] == text:
            found[self.reading(row)] = self.weights.item(row)
            row += 1
        return found


def load_lexicon(traditional: bool, job: Job) -> Lexicon:
    """Built once, then read from the user's cache folder."""
    with _loading:
        if traditional not in _loaded:
            _loaded[traditional] = _read_or_build(_cache_file(traditional), traditional, job)
        return _loaded[traditional]


def _cache_file(traditional: bool) -> Path:
    """Named after the data and the code that make it, so that it is never stale."""
    code = b"".join(
        Path(__file__).with_stem(name).read_bytes() for name in ("lexicon", "sources", "extras", "syllables")
    )
    stamp = xxhash.xxh3_64_hexdigest(
        code + " ".join(map(version, ("hsg", "pypinyin", "rjieba", "opencc"))).encode()
    )
    script = "traditional" if traditional else "simplified"
    return platformdirs.user_cache_path("wordlab", appauthor=False) / f"lexicon-{script}-{stamp}.safetensors"


def _read_or_build(path: Path, traditional: bool, job: Job) -> Lexicon:
    try:
        arrays = read_arrays(path)[1]
        fields: dict[str, Any] = {
            name: unpack_words(a) if a.dtype == np.uint8 else a for name, a in arrays.items()
        }
        return Lexicon(**fields)
    except (OSError, WordlabError):
        job.report(tr("Building the pinyin lexicon"))
    lexicon = _build(gather(traditional, job))
    arrays = {name: pack_words(a) if isinstance(a, list) else a for name, a in vars(lexicon).items()}
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_arrays(path, {}, arrays)
    except (OSError, WordlabError) as error:
        logger.warning("The lexicon will be built again next time: %s", error)
    return lexicon


def _build(sources: LexiconData) -> Lexicon:
    listed, registers = sources.readings, (sources.spoken, sources.written)
    texts, readings, weights = [], [], []
    for word in sources.spoken:
        found = listed.get(word) or _piece_together(word, lambda piece: listed.get(piece, {}))
        for reading in sorted(found, key=found.__getitem__, reverse=True):
            texts.append(word)
            readings.append(reading)
            weights.append(found[reading])
    shares = [np.fromiter(map(counts.get, texts), float) / sum(counts.values()) for counts in registers]
    surnames = np.array([sources.surnames[row] for row in zip(texts, readings, strict=True)])
    common = (shares[1] > _COMMON_CHARACTER) & (np.fromiter(map(len, texts), int) == 1)
    given = (np.array([sources.given_names[text] for text in texts]) + _UNSEEN_IN_NAMES * common) * weights
    in_names = [counts / max(counts.sum(), 1) for counts in (surnames, given)]
    syllables, bounds = Texts.of(readings)
    numbers: dict[str, Any] = {"weights": weights, "probabilities": shares, "in_names": in_names}
    numbers["alone"] = _weights_alone(texts, readings, weights, sources.spoken)
    numbers["latin_probabilities"] = list(sources.latin.values())
    arrays = {name: np.array(values, np.float32) for name, values in numbers.items()}
    return Lexicon(texts, bounds, syllables, latin=list(sources.latin), tones=_tone_table(sources), **arrays)


def _tone_table(sources: LexiconData) -> np.ndarray:
    table = np.zeros((ord(max(sources.tones)) + 1, max(map(len, sources.tones.values()))), np.int32)
    for character, ways in sources.tones.items():
        table[ord(character), : len(ways)] = [8 * ord(reading or "\0") + tone for reading, tone in ways]
    return table


def _weights_alone(
    texts: list[str], readings: list[Reading], weights: list[float], counts: dict[str, float]
) -> list[float]:
    """A character's minor reading is no commoner alone than within words: 都 alone is hardly ever du."""
    in_words: dict[tuple[str, Reading], float] = defaultdict(float)
    for text, reading, weight in zip(texts, readings, weights, strict=True):
        if len(text) > 1 and weight == 1:
            for pair in zip(text, reading, strict=True):
                in_words[pair] += counts[text]
    return [
        min(weight, LEAST_LISTED + in_words[text, reading] / counts[text])
        if len(text) == 1 and weight < COMMON_READING and (text, reading) not in _FREE
        else weight
        for text, reading, weight in zip(texts, readings, weights, strict=True)
    ]


def _piece_together(text: str, listed: Callable[[str], Readings]) -> Readings:
    """Read a text as the longest listed words that make it up, and keep the few likeliest results."""
    found: Readings = {"": 1.0}
    while text:
        pieces = (text[:length] for length in range(min(len(text), LONGEST_WORD), 0, -1))
        ways = next(filter(None, map(listed, pieces)), None)
        if ways is None:
            return {}
        joined = [(a * b, so_far + more) for so_far, a in found.items() for more, b in ways.items()]
        found = {reading: weight for weight, reading in sorted(joined, reverse=True)[:4] if weight > 0.05}
        text = text[len(next(iter(ways))) :]
    return found
