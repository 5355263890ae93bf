"""Building the lexicon from CC-CEDICT's words, pypinyin's readings, and SUBTLEX-CH's and jieba's counts."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from engine.corpus.chinese import HAN
from engine.corpus.samples import asset_path
from engine.ime.pinyin.syllables import Reading, to_reading
from engine.jobs import Job

LONGEST_WORD = 12
_HAN_WORD = re.compile(f"[{HAN}]{{1,{LONGEST_WORD}}}")
_CEDICT_LINE = re.compile(r"(\S+) (\S+) \[(.*?)\] /(.*)")

# Stand-ins for a count in SUBTLEX-CH's 33 million words, for what it never saw.
_DICTIONARY_WORD, _RARE_CHARACTER = 3.0, 0.01
_WRITTEN_WEIGHT = 0.25  # of jieba's counts, which know the places and affairs that film subtitles lack

# Second readings that are common when the character stands alone, though rare within words.
_ALSO_USUAL = {"地": "de", "得": "dei", "长": "chang", "谁": "shei", "血": "xie", "调": "tiao", "弹": "tan"}

Readings = dict[Reading, float]  # each with its weight; the usual one has weight 1


def is_han_word(text: str) -> bool:
    return bool(_HAN_WORD.fullmatch(text))


def gather(traditional: bool, job: Job) -> tuple[dict[str, Readings], dict[str, float]]:
    """The readings of every character and listed word, and a count for those and for more words."""
    import rjieba
    from pypinyin.phrases_dict import phrases_dict
    from pypinyin.pinyin_dict import pinyin_dict

    dictionary = list(_cedict())
    job.checkpoint()
    counts: dict[str, float] = defaultdict(float, _subtlex("WF"))
    readings: dict[str, Readings] = defaultdict(dict)
    for word, syllables in phrases_dict.items():
        reading = to_reading(choices[0] for choices in syllables)
        if len(reading) == len(word) > 1 and is_han_word(word):
            readings[word][reading] = 1.0
    for _, word, reading in dictionary:
        readings[word].setdefault(reading, 0.5 if readings[word] else 1.0)
    for word in readings:
        counts[word] += _DICTIONARY_WORD
    job.checkpoint()

    in_words = _readings_in_words(readings, counts)
    for code, written in pinyin_dict.items():
        if (character := chr(code)) in readings or 0x4E00 <= code <= 0x9FA5:
            usual, *others = (to_reading([syllable]) for syllable in written.split(","))
            readings[character] = _weigh(usual, readings[character], others, in_words[character])
            counts[character] += _RARE_CHARACTER
    for character, reading in _ALSO_USUAL.items():
        readings[character][to_reading([reading])] = 0.5
    for character, count in _subtlex("CHR"):
        counts[character] += 0.01 * count  # a character that is no word may still be wanted alone
    for word in filter(rjieba.has_word, counts):
        counts[word] += _WRITTEN_WEIGHT * rjieba.suggest_freq(word)
    job.checkpoint()
    return _in_traditional(readings, counts, dictionary, job) if traditional else (readings, counts)


def _weigh(usual: Reading, listed: Readings, others: list[Reading], in_words: Counter[Reading]) -> Readings:
    """A lone character is mostly read the usual way. Another reading weighs what it does within words."""
    total = in_words.total() + 1
    weights = dict.fromkeys(others, 1e-4)  # old or regional: they can be typed, but come last
    weights |= {reading: 0.003 + 0.5 * in_words[reading] / total for reading in listed}
    weights[usual] = 1.0
    weights.pop("", None)
    return weights


def _readings_in_words(
    readings: dict[str, Readings], counts: dict[str, float]
) -> dict[str, Counter[Reading]]:
    tallies: dict[str, Counter[Reading]] = defaultdict(Counter)
    for word, ways in readings.items():
        if len(word) > 1:
            for character, syllable in zip(word, next(iter(ways)), strict=True):
                tallies[character][syllable] += round(counts[word] ** 0.5)  # no one word decides
    return tallies


def _in_traditional(
    readings: dict[str, Readings],
    counts: dict[str, float],
    dictionary: list[tuple[str, str, Reading]],
    job: Job,
) -> tuple[dict[str, Readings], dict[str, float]]:
    """OpenCC gives each word's usual Traditional spelling, and CC-CEDICT the others: 髮 beside 發."""
    import opencc

    convert = opencc.OpenCC("s2tw").convert
    new_readings: dict[str, Readings] = defaultdict(dict)
    new_counts: dict[str, float] = defaultdict(float)
    for word, count in counts.items():
        spelling = convert(word)
        if len(spelling) == len(word):
            new_counts[spelling] += count
            new_readings[spelling] = readings.get(word, {}) | new_readings[spelling]
    job.checkpoint()
    for spelling, word, reading in dictionary:
        if is_han_word(spelling):
            new_readings[spelling].setdefault(reading, 0.1 if new_readings[spelling] else 1.0)
            new_counts[spelling] = max(new_counts[spelling], 0.01 * counts[word])
    return new_readings, new_counts


def _cedict() -> Iterator[tuple[str, str, Reading]]:
    """(Traditional, Simplified, reading)."""
    with asset_path("cedict_ts.u8").open(encoding="utf-8") as lines:
        for entry in filter(None, map(_CEDICT_LINE.match, lines)):
            reading = to_reading(entry[3].split())
            if len(reading) == len(entry[1]) == len(entry[2]) and is_han_word(entry[2]):
                yield entry[1], entry[2], reading


def _subtlex(table: str) -> Iterator[tuple[str, float]]:
    with asset_path(f"subtlex-ch/SUBTLEX-CH-{table}.csv").open(encoding="utf-8-sig") as lines:
        for word, *cells in (line.split("\t") for line in lines):
            if is_han_word(word):
                yield word, float(cells[0])
