"""Reading files of analogies and of judged word pairs, as published or as a spreadsheet saves them."""

import csv
import re
import unicodedata
from itertools import pairwise, zip_longest
from pathlib import Path
from typing import NamedTuple

from wordlab.corpus.readers.decoding import read_text
from wordlab.messages import WordlabError, tr

_NUMBER = re.compile(r"[-+]?(\d{1,30}([.,]\d*)?|[.,]\d+)([eE][-+]?\d\d?)?")
# No heading: what spreadsheets write for no number, or a number with something after it.
_BAD_SCORE = re.compile(r"|nan|-?inf|n/?a|null|#.*!|\d+[.,]\d.*", re.IGNORECASE)
_TITLE_LINES = 5  # that may come before the first section
_SAMPLE = 200  # lines from which the separator is told


class JudgedPair(NamedTuple):
    first: str
    second: str
    score: float


class _Row(NamedTuple):
    line: int
    cells: list[str]


def holds_judged_pairs(path: Path) -> bool:
    """Whether a file is of word pairs with scores, and not of analogies."""
    return _pair_columns(_rows(path)) is not None


def read_analogies(path: Path, encoding: str | None = None) -> dict[str, list[list[str]]]:
    """The questions of each section: a, b, c and the answer. A line ": name" begins a section."""
    sections: dict[str, list[list[str]]] = {}
    name, rows = "", _rows(path, encoding)
    first_heading = next((n for n, row in enumerate(rows[:_TITLE_LINES]) if _is_heading(row)), 0)
    for row in rows[first_heading:]:
        words = [cell for cell in row.cells if cell]
        if _is_heading(row):
            name = " ".join(words).lstrip(": ")
        elif len(words) == 4:
            sections.setdefault(name, []).append(words)
        elif sections or name:  # before those, it is a title
            message = tr(
                "Line {line:,} of {path} is not four words: “{text}”. Mend it, or start it with #.",
                line=row.line,
                path=path,
                text=" ".join(words)[:60],
            )
            raise WordlabError(message)
    if not sections:
        message = tr(
            "{path} holds no analogies. Each line needs four words: man king woman queen.", path=path
        )
        raise WordlabError(message)
    return sections


def read_judged_pairs(path: Path, encoding: str | None = None) -> list[JudgedPair]:
    """The first two columns of words, and the nearest column of numbers, after them if there is one."""
    rows = _rows(path, encoding)
    columns = _pair_columns(rows)
    if columns is None:
        message = tr(
            "{path} holds no word pairs. Each line needs two words and a score: tiger cat 7.35.", path=path
        )
        raise WordlabError(message)
    pairs: list[JudgedPair] = []
    begun = False  # until then, a line may be a title or the heading
    for line, cells in rows:
        first, second, score = (cells[column] if column < len(cells) else "" for column in columns)
        if first and second and (value := _number(score)) is not None:
            pairs.append(JudgedPair(first, second, value))
            begun = True
        elif not begun and not (
            first and second and len(cells) > max(columns) and _BAD_SCORE.fullmatch(score)
        ):
            begun = bool(first and second and score) and len(cells) == len(rows[-1].cells)
        else:
            message = tr(
                "Line {line:,} of {path} is not two words and a score: “{text}”. "
                "Mend it, or start it with #.",
                line=line,
                path=path,
                text=" ".join(cells)[:60],
            )
            raise WordlabError(message)
    return pairs


def _is_heading(row: _Row) -> bool:
    words = [cell for cell in row.cells if cell]
    return words[0].startswith(":") and (len(words) != 4 or words[0] == ":")


def _number(cell: str) -> float | None:
    cell = unicodedata.normalize("NFKC", cell)
    return float(cell.replace(",", ".")) if _NUMBER.fullmatch(cell) else None


def _pair_columns(rows: list[_Row]) -> tuple[int, int, int] | None:
    table = [row.cells for row in rows[:_SAMPLE] if len(row.cells) >= 3]
    words: list[int] = []
    scores: list[int] = []
    for column, cells in enumerate(zip_longest(*table, fillvalue="")):
        filled = sum(map(bool, cells))
        numbers = [number for cell in cells if (number := _number(cell)) is not None]
        counts_rows = len(words) < 2 and all(later == earlier + 1 for earlier, later in pairwise(numbers))
        if 2 * filled > len(table) and 2 * len(numbers) < filled:
            words.append(column)
        elif 2 * filled > len(table) and not counts_rows:
            scores.append(column)
    if len(words) < 2 or not scores:
        return None
    return words[0], words[1], next((column for column in scores if column > words[1]), scores[-1])


def _rows(path: Path, encoding: str | None = None) -> list[_Row]:
    """Each line's cells, without blank lines and # comments."""
    numbered = enumerate(read_text(path, encoding).split("\n"), 1)
    lines = {n: line for n, line in numbered if line.strip() and not line.lstrip(' "').startswith("#")}
    sample = list(lines.values())[:_SAMPLE]
    separator = next(
        (s for s in "\t;|," if 2 * sum(line.count(s) >= 2 for line in sample) > len(sample)), None
    )
    rows = (_Row(number, _cells(line, separator)) for number, line in lines.items())
    return [row for row in rows if any(row.cells)]


def _cells(line: str, separator: str | None) -> list[str]:
    if separator is None:
        return line.split()
    plain = [cell.strip() for cell in line.split(separator)]
    try:
        quoted = next(csv.reader([line.strip(" ")], delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:  # the quotation mark is itself a word
        return plain
    return [cell.strip() for cell in quoted]
