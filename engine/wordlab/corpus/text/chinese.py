"""Chinese word segmentation and conversion to Simplified. The libraries are imported on first use."""

import re
import threading
from functools import cache, lru_cache
from typing import Any

ASCII = bytes(range(128))
HAN = "\u3007\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
WIDE = "\u3001-\u9fff\uf900-\ufaff\ufe30-\ufe6f\uff01-\uff65\U00020000-\U000323af"  # Han, kana, their marks
HAN_RUN = re.compile(f"([{HAN}][{HAN}]*)")  # `re` searches faster for a class with no repeat on it
WIDE_CHARACTER = re.compile(f"[{WIDE}]")
_USER_WORD_COUNT = 2000  # in jieba's dictionary, that of a fairly common word
_loading = threading.Lock()


def beyond_ascii(text: str) -> str:
    """The characters that are not ASCII. English has few, so searching just these is much quicker."""
    return "" if text.isascii() else text.encode(errors="ignore").translate(None, ASCII).decode()


def has_chinese(text: str) -> bool:
    return bool(HAN_RUN.search(text[:100]) or HAN_RUN.search(beyond_ascii(text)))


def segment(text: str, user_words: tuple[str, ...] = ()) -> str:
    """The text with spaces round each Chinese word."""
    if not has_chinese(text):
        return text
    parts = HAN_RUN.split(text)
    with _loading:
        segmenter = _segmenter(user_words)
    parts[1::2] = " ".join(segmenter.cut("\n".join(parts[1::2]))).split(" \n ")
    return " ".join(parts)


def simplify(text: str) -> str:
    """Traditional characters to Simplified. Taiwan's rules would spoil a line that is Simplified already."""
    if not has_chinese(text):
        return text
    pairs = zip(text.split("\n"), _converter("t2s").convert(text).split("\n"), strict=True)
    return "\n".join(line if line == plainly else _converter("tw2s").convert(line) for line, plainly in pairs)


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
