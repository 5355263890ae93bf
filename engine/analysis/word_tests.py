"""Reading files of analogies and of judged word pairs, as published or as a spreadsheet saves them."""

import csv
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from engine.corpus.decoding import read_text
from engine.messages import WordlabError, tr

_NUMBER = re.compile(r"[-+]?(\d+([.,]\d*)?|[.,]\d+)([eE][-+]?\d+)?")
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


def read_analogies(path: Path) -> dict[str, list[list[str]]]:
    """The questions of each section: a, b, c and the answer. A line ": name" begins a section."""
    sections: dict[str, list[list[str]]] = {}
    name, rows = "", _rows(path)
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


def read_judged_pairs(path: Path) -> list[JudgedPair]:
    """The first two columns of words, and the first column of numbers after them."""
    rows = _rows(path)
    columns = _pair_columns(rows)
    if columns is None:
        message = tr(
            "{path} holds no word pairs. Each line needs two words and a score: tiger cat 7.35.", path=path
        )
        raise WordlabError(message)
    pairs: list[JudgedPair] = []
    for line, cells in rows:
        first, second, score = (cells[column] if column < len(cells) else "" for column in columns)
        if (
            first
            and second
            and _NUMBER.fullmatch(score)
            and abs(value := float(score.replace(",", "."))) < 1e100
        ):
            pairs.append(JudgedPair(first, second, value))
        elif pairs:  # before the first pair, it is a title or a heading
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


def _pair_columns(rows: list[_Row]) -> tuple[int, int, int] | None:
    rows = [row for row in rows[:_SAMPLE] if len(row.cells) >= 3]
    numbers = Counter(i for row in rows for i, cell in enumerate(row.cells) if _NUMBER.fullmatch(cell))
    filled = Counter(i for row in rows for i, cell in enumerate(row.cells) if cell)
    used = [i for i in sorted(filled) if 2 * filled[i] > len(rows)]
    words = [i for i in used if 2 * numbers[i] < filled[i]][:2]
    scores = [i for i in used if len(words) == 2 and i > words[1] and 2 * numbers[i] >= filled[i]]
    return (words[0], words[1], scores[0]) if scores else None


def _rows(path: Path) -> list[_Row]:
    """Each line's cells, without blank lines and # comments."""
    numbered = enumerate(read_text(path).split("\n"), 1)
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
