"""Words in Rime's dictionary form: text, code and weight on a line, with tabs between."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from wordlab.corpus.readers.decoding import read_text
from wordlab.corpus.text.chinese import has_chinese
from wordlab.ime.pinyin.lexicon import load_lexicon
from wordlab.ime.pinyin.sources import is_han_word
from wordlab.ime.pinyin.syllables import SPELLINGS, Reading, plain_letters, spell, to_reading
from wordlab.ime.user_dictionary_file import Entry
from wordlab.messages import WordlabError, tr
from wordlab.runtime.jobs import Job
from wordlab.storage.atomic import replacing

MOST_WORDS = 2_000_000
LONGEST_ENTRY = 40  # characters
_MOST_USES = 10**9
_HEADER = re.compile(r"\A.*?^\.\.\.[ \t]*$", re.MULTILINE | re.DOTALL)  # the YAML of a .dict.yaml
_COLUMNS = re.compile(r"^columns:((?:.*)(?:\n[ \t]*[-#].*)*)", re.MULTILINE)
_THOUSANDS = re.compile(r"[, ]|(?<=\d)\.(?=\d{3}(?![\de]))", re.IGNORECASE)  # weights are whole numbers
_WEIGHT = re.compile(r"(?:c=)?(-?\d[\d, ]*(?:\.\d{3})*(?:\.\d+)?(?:e[+-]?0?\d)?)(%| d=.*)?", re.IGNORECASE)


class RimeDictionary(NamedTuple):
    entries: list[Entry]
    skipped: list[int]  # the numbers of lines that hold no word that can be typed here


def write_dictionary(entries: Iterable[Entry], path: Path) -> None:
    """As Rime exports a user dictionary, so that it can import this one."""
    with replacing(path) as temporary, temporary.open("w", encoding="utf-8", newline="\n") as file:
        file.write("# Rime user dictionary export\n# no comment\n")  # so that a word may begin with #
        for text, reading, uses in entries:
            file.write(f"{text}\t{spell(reading) or text.lower()}\t{uses}\n")


def read_dictionary(path: Path, job: Job) -> RimeDictionary:
    """An exported user dictionary, a .dict.yaml or a .userdb.txt. The code and the weight may be missing."""
    entries: dict[tuple[str, Reading], int] = {}
    skipped = []
    for number, text, code, weight in _rows(read_text(path), path, job):
        reading, uses = reading_of(text, code, job), _uses(weight)
        if reading is None or uses is None:
            skipped.append(number)
        elif uses > 0:  # Rime marks a deleted word with a negative count
            entries[text, reading] = max(uses, entries.get((text, reading), 0))
    if not entries:
        message = tr("{path} holds no words. Each line should be a word, a tab, then its pinyin.", path=path)
        raise WordlabError(message)
    return RimeDictionary([Entry(*word, uses) for word, uses in entries.items()], skipped)


def _rows(content: str, path: Path, job: Job) -> Iterator[tuple[int, str, str, str]]:
    """(line number, text, code, weight)."""
    if (total := content.count("\n") + 1) > MOST_WORDS:
        raise WordlabError(tr("{path} has more than {limit:,} lines. Split it.", path=path, limit=MOST_WORDS))
    header = found[0] if (found := _HEADER.match(content[:20_000])) else ""
    columns = ["code", "text", "weight"] if "#@/db_type" in content[:2000] and "\tc=" in content else []
    if declared := _COLUMNS.search(header):
        columns = re.findall(r"\w+", re.sub("#.*", "", declared[1]))
    comments = True
    for number, line in enumerate(content[len(header) :].split("\n"), header.count("\n") + 1):
        if number % 1000 == 0:
            job.report(tr("Reading {name}", name=path.name), number / total)
            job.checkpoint()
        if line.strip() == "# no comment":
            comments = False
        elif line.strip() and not (comments and line.lstrip('" ').startswith("#")):
            cells = [re.sub(r'\A"(.*)"\Z', r"\1", cell.strip()).strip() for cell in line.split("\t")]
            named = dict(zip(columns or ["text", "code", "weight"], cells, strict=False))
            text = unicodedata.normalize("NFC", named.get("text", ""))
            yield number, text, named.get("code", ""), named.get("weight", "")


def _uses(weight: str) -> int | None:
    if not weight:
        return 1
    if not (found := _WEIGHT.fullmatch(unicodedata.normalize("NFKC", weight))):
        return None
    value = 1.0 if found[2] == "%" else float(_THOUSANDS.sub("", found[1]))
    return -1 if value < 0 else round(min(max(value, 1), _MOST_USES))


def reading_of(text: str, code: str, job: Job) -> Reading | None:
    """Empty for a word that is typed letter by letter. None if it cannot be typed."""
    if not 0 < len(text) <= LONGEST_ENTRY:
        return None
    if not has_chinese(text):  # a code of its own would be a shortcut, or this is a heading
        is_word = len(text.split()) == 1 and plain_letters(code) in ("", plain_letters(text))
        return "" if is_word and re.fullmatch(r"#?\w[\w'’.+#&-]*", text) else None
    if not code:
        return load_lexicon(False, job).usual_reading(text) or None
    syllables = re.split(r"[\s']+", code)
    length = sum(map(is_han_word, text))  # 卡尔·马克思 has five syllables
    reading = to_reading(syllables) or to_reading(_split(plain_letters(code), length) or [])
    return reading if len(reading) == length else None


def _split(letters: str, count: int) -> list[str] | None:
    """Pinyin written with no spaces, as this many syllables."""
    splits: dict[int, list[str]] = {0: []}  # by the letters that they cover
    for _ in range(count):
        splits = {
            end: [*syllables, letters[start:end]]
            for start, syllables in splits.items()
            for end in range(start + 1, min(start + 6, len(letters)) + 1)
            if letters[start:end] in SPELLINGS
        }
    return splits.get(len(letters))
