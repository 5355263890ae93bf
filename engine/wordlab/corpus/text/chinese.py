"""Chinese word segmentation and conversion to Simplified. The libraries are imported on first use."""

import re
import threading
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate, compress, count, pairwise
from operator import ne
from typing import Any

import numpy as np

HAN = "\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
WIDE = "\u3001-\u9fff\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff65\U00020000-\U000323af"  # Han, kana, their marks
HAN_RUN = re.compile(f"([{HAN}][{HAN}]*)")  # `re` searches faster for a class with no repeat on it
WIDE_CHARACTER = re.compile(f"[{WIDE}]")
_USER_WORD_COUNT = 2000  # in jieba's dictionary, that of a fairly common word
# A class of all Chinese characters takes a millisecond to compile, so these two wait for their first use.
_SPACE_IN_CHINESE = f" (?<=[{HAN}] ) *(?=[{HAN}])"
_LETTERS_IN_CHINESE = (
    f"[0-9A-Za-z](?<![0-9A-Za-z].)(?:(?<=[{HAN}].)[A-Za-z]{{0,3}}(?![0-9A-Za-z])|[A-Za-z]{{0,3}}(?=[{HAN}]))"
    "(?<![0-9])"
)
_SPACE_BEFORE_CLOSER = re.compile(" (?<=[。！？…—] )(?=[。！？”’」』）…—])")
_SPACED_LETTERS = re.compile(r"(?<!\S)(?:[0-9A-Za-z](?: [0-9A-Za-z](?!\S))+|\.(?: \.)+)")
_JUDGED = 300  # characters in each of the samples by which a text's spacing is judged
_FEWEST_SPACED = 4  # characters
_MOST_WORDS_PER_RUN = 1.3  # segmented corpora have up to 1.15, and subtitles over 2
_MIXED_WORD = re.compile("卡拉OK|K歌|维生素[A-EK]|维[CE]|X光片|QQ群")  # that jieba's dictionary lacks
_OTHER_WORD = re.compile("超[市级过]|型号|版本|座位|光盘|股[份票]|年[前级]|化妆")  # B超市 is no B超
_loading = threading.Lock()


def beyond_ascii(text: str) -> str:
    """The characters that are not ASCII. English has few, so searching just these is much quicker."""
    if text.isascii():
        return ""
    codes = np.frombuffer(text.encode("utf-16-le", "surrogatepass"), "<u2")
    return codes.compress(codes > 127).tobytes().decode("utf-16-le", "surrogatepass")


def has_chinese(text: str) -> bool:
    return bool(HAN_RUN.search(text[:100]) or HAN_RUN.search(beyond_ascii(text)))


def segment(text: str, user_words: tuple[str, ...] = (), old_rules: bool = False) -> str:
    """The text with spaces round each Chinese word. Text that is in words already stays as it is."""
    if not has_chinese(text):
        return text
    with _loading:
        segmenter = _segmenter(user_words)
    if old_rules:
        return _cut(text, text, segmenter)
    text = text.replace("\x01", " ")  # it stands in for a mixed word below
    sample = text if len(text) < 8 * _JUDGED else "\n".join(_samples(text))
    runs = HAN_RUN.findall(sample)
    if runs and 3 * len(re.findall(_SPACE_IN_CHINESE, sample)) >= len(runs):
        if len(runs) >= _FEWEST_SPACED and len("".join(runs)) <= 1.02 * len(runs):
            text = re.sub(_SPACE_IN_CHINESE, "", text)
            text = _SPACE_BEFORE_CLOSER.sub("", text).replace("\t", "\n")  # a tab parts a dialogue's turns
            text = _SPACED_LETTERS.sub(lambda letters: letters[0].replace(" ", ""), text)
        elif _are_words(runs, segmenter):
            return text
    simplified = simplify(text)
    if len(simplified) != len(text):
        simplified = text
    pieces, start = [], 0  # by turns the text between mixed words, and such a word
    for begin, end in _mixed_words(simplified, segmenter):
        pieces += [slice(start, begin), slice(begin, end)]
        start = end
    pieces.append(slice(start, None))
    rest, guide = ("\x01".join(each[piece] for piece in pieces[::2]) for each in (text, simplified))
    parts = [text[piece] for piece in pieces]
    parts[::2] = _cut(rest, guide, segmenter).split("\x01")
    return " ".join(parts)


def simplify(text: str) -> str:
    """Traditional characters to Simplified. Taiwan's rules would spoil a line that is Simplified already."""
    if "\0" in text:  # OpenCC stops at the first
        return "\0".join(map(simplify, text.split("\0")))
    if not has_chinese(text) or (plain := _converter("t2s").convert(text)) == text:
        return text
    lines = text.split("\n")
    changed = [at for at, line in enumerate(plain.split("\n")) if line != lines[at]]
    # A line may mix the scripts, and Taiwan's rules take these Simplified words for others.
    traditional = "\n".join(lines[at] for at in changed).replace("么", "麼").replace("显著", "顯著")
    for at, line in zip(changed, _converter("tw2s").convert(traditional).split("\n"), strict=True):
        lines[at] = line
    return "\n".join(lines)


def _cut(text: str, simplified: str, segmenter: Any) -> str:
    """Cut the text where its Simplified form, of the same length, is cut."""
    parts = HAN_RUN.split(text)
    runs = guides = parts[1::2]
    if simplified != text and len(found := HAN_RUN.findall(simplified)) == len(runs):
        guides = found
    cut = " ".join(segmenter.cut("\n".join(guides))).split(" \n ") if runs else []
    for at in compress(count(), map(ne, runs, guides)):
        starts = [0, *accumulate(map(len, cut[at].split()[:-1])), None]
        cut[at] = " ".join(runs[at][start:stop] for start, stop in pairwise(starts))
    parts[1::2] = cut
    return " ".join(parts)


def _samples(text: str) -> Iterator[str]:
    return (text[start : start + _JUDGED] for start in range(0, len(text), len(text) // 8))


def _are_words(runs: list[str], segmenter: Any) -> bool:
    """Whether runs of characters are words rather than clauses: the segmenter would cut few of them."""
    words = segmenter.cut(simplify("\n".join(runs)))
    return len(words) - (len(runs) - 1) <= _MOST_WORDS_PER_RUN * len(runs)


def _mixed_words(text: str, segmenter: Any) -> Iterator[tuple[int, int]]:
    """The spans of the dictionary's words that have both Latin letters and Chinese characters."""
    reached = 0
    for found in re.finditer(_LETTERS_IN_CHINESE, text):
        start, end = found.span()
        for before, after in ((0, 3), (3, 0), (0, 2), (2, 0), (0, 1), (1, 0)):
            if start - before >= reached and end + after <= len(text):
                word = text[start - before : end + after].upper()
                if not word.isascii() and (_MIXED_WORD.fullmatch(word) or segmenter.has_word(word)):
                    if not (after == 1 and _OTHER_WORD.match(text, end)):
                        yield start - before, (reached := end + after)
                    break


@lru_cache(4)
def _segmenter(user_words: tuple[str, ...]) -> Any:
    import rjieba

    if not user_words:
        return rjieba
    segmenter = rjieba.Jieba()
    for word in user_words:  # suggestions come from the untouched dictionary, or they would compound
        segmenter.add_word(word, max(2 * rjieba.suggest_freq(word), _USER_WORD_COUNT), None)
    return segmenter


@cache
def _converter(rules: str) -> Any:
    import opencc

    return opencc.OpenCC(rules)
