"""Building the lexicon: CC-CEDICT's words, pypinyin's readings, and counts of spoken and written Chinese.

The spoken counts are SUBTLEX-CH's, of film subtitles. The written ones are jieba's, and hsg's of online news.
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

from wordlab.corpus.readers.samples import asset_path
from wordlab.corpus.text.chinese import HAN
from wordlab.ime.pinyin.extras import latin_words, name_characters
from wordlab.ime.pinyin.syllables import Reading, to_reading
from wordlab.runtime.jobs import Job

LONGEST_WORD = 12
LEAST_LISTED, COMMON_READING = 0.003, 0.5  # the range of weights of a character's second readings
_HAN_WORD = re.compile(f"[{HAN}]{{1,{LONGEST_WORD}}}")
_TONE_MARKS = "\u0304\u0301\u030c\u0300"
_CEDICT_LINE = re.compile(r"(\S+) (\S+) \[(.*?)\] /(.*)")

# Counts are scaled to about SUBTLEX-CH's 33 million words. These stand in for what was never counted.
_DICTIONARY_WORD, _RARE_CHARACTER = 3.0, 0.01
_JIEBA_SCALE, _NEWS_SCALE = 0.25, 0.1
# An adjective takes these suffixes freely, so no list has all such words: 困惑度, 稀疏性.
_SUFFIXES = "性化度感"
_DERIVED, _COMMON_STEM = 0.003, 30  # such a word's share of its stem's count, and a stem's least count

# Second readings that are common when the character stands alone, though rare within words.
_ALSO_USUAL = {"地": "de", "得": "dei", "长": "chang", "谁": "shei", "血": "xie", "调": "tiao", "弹": "tan"}

Readings = dict[Reading, float]  # each with its weight; the usual one has weight 1


def is_han_word(text: str) -> bool:
    return bool(_HAN_WORD.fullmatch(text))


class LexiconData(NamedTuple):
    readings: dict[str, Readings]  # of every character and listed word
    spoken: dict[str, float]  # counts of those, and of more words
    written: dict[str, float]  # of the same words
    latin: dict[str, float]  # probabilities of words with Latin letters
    surnames: Counter[tuple[str, Reading]]
    given_names: Counter[str]  # by character
    tones: dict[str, list[tuple[Reading, int]]]  # each way to say each character, the usual one first


def gather(traditional: bool, job: Job) -> LexiconData:
    import rjieba

    dictionary = list(_cedict())
    job.checkpoint()
    spoken: dict[str, float] = defaultdict(float, _counts("subtlex-ch/SUBTLEX-CH-WF.csv"))
    readings = _word_readings(dictionary)
    listed = set(readings)
    job.checkpoint()
    _add_character_readings(readings, _readings_in_words(readings, spoken))
    for character, count in _counts("subtlex-ch/SUBTLEX-CH-CHR.csv"):
        spoken[character] += 0.01 * count  # a character that is no word may still be wanted alone
    job.checkpoint()
    news, written = dict(_counts("renminwang/RENMINWANG-WF")), {}
    for word in spoken | readings | news:
        least = _DICTIONARY_WORD if word in listed else _RARE_CHARACTER
        in_jieba = rjieba.suggest_freq(word) if rjieba.has_word(word) else 0
        spoken[word] += least
        written[word] = least + _JIEBA_SCALE * in_jieba + _NEWS_SCALE * news.get(word, 0)
    for stem in [word for word, count in written.items() if len(word) == 2 and count > _COMMON_STEM]:
        if rjieba.tag(stem, False) == [(stem, "a")]:
            for counts, suffix in product((spoken, written), _SUFFIXES):
                counts.setdefault(stem + suffix, min(_DERIVED * counts[stem], _DICTIONARY_WORD))
    job.checkpoint()
    simplified = LexiconData(
        readings, spoken, written, latin_words(traditional), *name_characters(), _tones()
    )
    return _in_traditional(simplified, dictionary, job) if traditional else simplified


def _word_readings(dictionary: list[tuple[str, str, Reading]]) -> dict[str, Readings]:
    from pypinyin.phrases_dict import phrases_dict

    readings: dict[str, Readings] = defaultdict(dict)
    for word, syllables in phrases_dict.items():
        reading = to_reading(choices[0] for choices in syllables)
        if len(reading) == len(word) > 1 and is_han_word(word):
            readings[word][reading] = 1.0
    for _, word, reading in dictionary:
        readings[word].setdefault(reading, 0.5 if readings[word] else 1.0)
    return readings


def _add_character_readings(readings: dict[str, Readings], in_words: dict[str, Counter[Reading]]) -> None:
    from pypinyin.pinyin_dict import pinyin_dict

    for code, written in pinyin_dict.items():
        if (character := chr(code)) in readings or 0x4E00 <= code <= 0x9FA5:  # what every Chinese font has
            usual, *others = (to_reading([syllable]) for syllable in written.split(","))
            readings[character] = _weigh(usual, readings[character], others, in_words[character])
    for character, syllable in _ALSO_USUAL.items():
        readings[character][to_reading([syllable])] = COMMON_READING


def _tones() -> dict[str, list[tuple[Reading, int]]]:
    from pypinyin.pinyin_dict import pinyin_dict

    @cache
    def read(syllable: str) -> tuple[Reading, int]:
        marks = unicodedata.normalize("NFD", syllable)
        return to_reading([syllable]), next((n for n, mark in enumerate(_TONE_MARKS, 1) if mark in marks), 5)

    return {
        chr(code): list(map(read, ways.split(","))) for code, ways in pinyin_dict.items() if code <= 0x9FFF
    }


def _weigh(usual: Reading, listed: Readings, others: list[Reading], in_words: Counter[Reading]) -> Readings:
    """A lone character is mostly read the usual way. Another reading weighs what it does within words."""
    total = in_words.total() + 1
    weights = dict.fromkeys(others, 1e-4)  # old or regional: they can be typed, but come last
    weights |= {reading: LEAST_LISTED + COMMON_READING * in_words[reading] / total for reading in listed}
    weights[usual] = 1.0
    weights.pop("", None)
    return weights


def _readings_in_words(
    readings: dict[str, Readings], counts: dict[str, float]
) -> dict[str, Counter[Reading]]:
    """Each reading's weight within words. Counts are square-rooted, so no common word dominates."""
    tallies: dict[str, Counter[Reading]] = defaultdict(Counter)
    for word, ways in readings.items():
        if len(word) > 1:
            for character, syllable in zip(word, next(iter(ways)), strict=True):
                tallies[character][syllable] += round((counts.get(word, 0) + _DICTIONARY_WORD) ** 0.5)
    return tallies


def _in_traditional(old: LexiconData, dictionary: list[tuple[str, str, Reading]], job: Job) -> LexiconData:
    """OpenCC gives each word's usual Traditional spelling, and CC-CEDICT the others: 髮 beside 發."""
    import opencc

    convert = opencc.OpenCC("s2tw").convert
    new = LexiconData(
        defaultdict(dict), defaultdict(float), defaultdict(float), old.latin, Counter(), Counter(), old.tones
    )
    new.surnames.update({(convert(text), reading): n for (text, reading), n in old.surnames.items()})
    new.given_names.update({convert(text): n for text, n in old.given_names.items()})
    for word in old.spoken:
        if len(spelling := convert(word)) == len(word):
            new.spoken[spelling] += old.spoken[word]
            new.written[spelling] += old.written[word]
            new.readings[spelling] = old.readings.get(word, {}) | new.readings[spelling]
    job.checkpoint()
    for spelling, word, reading in dictionary:
        if is_han_word(spelling):
            new.readings[spelling].setdefault(reading, 0.1 if new.readings[spelling] else 1.0)
            new.spoken[spelling] = max(new.spoken[spelling], 0.01 * old.spoken[word])
            new.written[spelling] = max(new.written[spelling], 0.01 * old.written[word])
    return new


def _cedict() -> Iterator[tuple[str, str, Reading]]:
    """(Traditional, Simplified, reading)."""
    with asset_path("cedict_ts.u8").open(encoding="utf-8") as lines:
        for entry in filter(None, map(_CEDICT_LINE.match, lines)):
            reading = to_reading(entry[3].split())
            if len(reading) == len(entry[1]) == len(entry[2]) and is_han_word(entry[2]):
                yield entry[1], entry[2], reading


def _counts(name: str) -> Iterator[tuple[str, float]]:
    with asset_path(name).open(encoding="utf-8-sig") as lines:
        for word, *cells in (line.split("\t") for line in lines):
            if is_han_word(word):
                yield word, float(cells[0])
