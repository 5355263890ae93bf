"""What a text's language means for cutting it: whose abbreviations apply, and whether it can be cut."""

import re
from collections import Counter

from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.text.chinese import HAN
from wordlab.messages import WordlabError, tr

# Common words of the languages for which sentencex has rules of their own.
_COMMON_WORDS = {
    "en": "the of and to is was that it he she you with for have this not are in i a on do my we at as so",
    "de": "der die das und ist sind nicht ein eine ich er sie es wir mit von zu den dem im am auf für in",
    "fr": "le la les des du et est une un il elle je nous vous pas que qui dans pour sur ce cette de a on",
    "es": "el la los las del y es una un que en por con para se su al como pero de a",
    "it": "il la lo gli della di e è una un che non per con sono del nel si ma in a i",
    "pt": "o os as do da dos e é uma um que não em para com se na no ao de a",
    "nl": "het een en van ik je dat niet zijn op te met voor hij ze de is in",
    "pl": "i w nie na się z że jest do to jak ale po od przez",
    "ru": "и в не на я что он она с как это по но к из",
}
_VOTES = {language: frozenset(words.split()) for language, words in _COMMON_WORDS.items()}
_JUDGED = 1500  # characters
_LEAD_NEEDED = 3  # words
_KANA = "\u3041-\u30fa\u30fc"
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"  # Thai, Lao, Burmese and Khmer
_UNSPACED_LETTER = re.compile(f"[{_KANA}{_UNSPACED}]")
_UNSPACED_RUN = re.compile(f"[{_KANA}{_UNSPACED}{HAN}]+")


def language_of(text: str) -> str:
    """English, unless the middle of the text is clearly in another language."""
    start = max(len(text) - _JUDGED, 0) // 2
    counts = Counter(text[start : start + _JUDGED].lower().split())
    votes = {name: sum(map(counts.__getitem__, words & counts.keys())) for name, words in _VOTES.items()}
    best = max(votes, key=votes.__getitem__)
    return best if votes[best] >= votes["en"] + _LEAD_NEEDED else "en"


def check_script(text: str, settings: TokeniserSettings) -> None:
    """Refuse to read as words a text whose script has no spaces, unless it is Chinese."""
    if settings.tokens != "words" or settings.old_word_rules or text.isascii():
        return
    text = text[: 4 * _JUDGED]
    letters = "".join(_UNSPACED_LETTER.findall(text))
    if 4 * len(letters) <= len("".join(text.split())):
        return
    runs, longest_mean = _UNSPACED_RUN.findall(text), 3 if max(letters) >= _KANA[0] else 7
    if sum(map(len, runs)) > longest_mean * len(runs):
        raise WordlabError(
            tr(
                "This text is in a script such as Japanese or Thai, which Wordlab does not segment into "
                "words. Read it as characters (--tokens chars), or segment it with another tool and read it "
                "by its spaces (--tokens spaces)."
            )
        )
