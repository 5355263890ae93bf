"""Word lists as files that people exchange."""

import csv
import io
import re
from itertools import islice
from pathlib import Path

from wordlab.corpus.readers.decoding import read_text
from wordlab.corpus.readers.word_lists import word_list
from wordlab.messages import WordlabError, describe_bytes, tr

_LARGEST = 20_000_000  # bytes
_HEADINGS = {"word", "words", "term", "terms", "词", "词语", "单词", "词汇"}
_TOTALS = {"total", "totals", "grand total", "sum", "合计", "总计", "总和"}
_HEADING_ROWS = 10  # a title may come first


def read_list_file(path: Path) -> tuple[str, ...]:
    """A table's column that is headed Word, or else all the words between white space or commas."""
    if path.stat().st_size > _LARGEST:
        raise WordlabError(
            tr(
                "{path} is too large for a word list. The limit is {size}.",
                path=path,
                size=describe_bytes(_LARGEST),
            )
        )
    text = read_text(path)
    try:
        column = _word_column(text, tabular=path.suffix.lower() in (".csv", ".tsv"))
    except csv.Error as error:
        raise WordlabError(
            tr("{path} has a very long cell or an unclosed quotation mark.", path=path)
        ) from error
    if not (words := word_list(text) if column is None else column):
        raise WordlabError(tr("{path} holds no words.", path=path))
    return words


def _word_column(text: str, tabular: bool) -> tuple[str, ...] | None:
    """A heading needs others beside it, unless the file's name says that it is a table."""
    for delimiter in "\t;,|":
        rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
        for row in islice(rows, _HEADING_ROWS):
            place = next((n for n, cell in enumerate(row) if cell.strip().lower() in _HEADINGS), None)
            if place is not None and (len(row) > 1 or (tabular and delimiter == "|")):
                filled = [row for row in rows if place < len(row) and row[place].strip()]
                if filled and _is_total(filled, place):
                    filled.pop()
                cells = (row[place].strip() for row in filled)
                # The apostrophe is the one that keeps a spreadsheet from seeing a formula.
                words = tuple(dict.fromkeys(re.sub(r"^'(?=[-=+@])", "", cell) for cell in cells))
                if words or tabular:
                    return words
    return None


def _is_total(rows: list[list[str]], place: int) -> bool:
    """Whether the last row sums the others. A list may well end with the word "total" itself."""
    *above, last = rows
    if last[place].strip(" :：").lower() not in _TOTALS:
        return False
    for at, cell in enumerate(last):
        numbers = [_whole_number(row[at]) for row in above if at < len(row)]
        if _whole_number(cell) == sum(numbers) > 0:
            return True
    return False


def _whole_number(cell: str) -> int:
    digits = re.sub(r"[\s,.']", "", cell)
    return int(digits) if digits.isdecimal() and len(digits) < 20 else 0
