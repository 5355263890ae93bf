"""Finding a table's header, and the column that holds its text."""

import re
from collections import Counter
from collections.abc import Sequence

from wordlab.messages import WordlabError, tr

Row = Sequence[str]

ROWS_JUDGED = 200
_ENGLISH = "(text|content|body|review|comment|sentence|message|tweet|paragraph)s?"
_CHINESE = "(文本|内容|內容|正文|评论|評論|评价|句子)"
_TEXT_NAME = re.compile(f"(.*[._ -])?{_ENGLISH}|.{{0,4}}{_CHINESE}", re.IGNORECASE)
# One that could not be a text itself, as "no comment" could.
_SURE_NAME = re.compile(rf"(\S*[._-]|{_ENGLISH} )?{_ENGLISH}|{_CHINESE}{{1,2}}", re.IGNORECASE)
_NUMBER = re.compile(r"\W*\d[\d\W]*")
_TIME = re.compile(r"\d{1,4}[-/.]\d\d?[-/.]\d(?:[\d\W]|[AP]M|GMT|UTC|[上下]午)*")
_WORDS = re.compile(r"\D{1,30}")
_CODE = re.compile(r"[!-~]*[\d/@][!-~]*")  # an id, a date, an address
_LABEL = re.compile(r"[^.!?。！？，\n]{1,30}")
_CLOSE_SECOND = 0.6  # of the fullest column's text: neither is then the obvious one
_ENOUGH_IF_NAMED = 0.2


def is_text_name(name: str) -> bool:
    return len(name) <= 30 and name.count(" ") < 2 and _TEXT_NAME.fullmatch(name) is not None


def find_header(rows: list[Row], wanted: str | None) -> tuple[list[str], int]:
    """The column names, and the index of the first row of data. Rows above a header are titles."""
    filled = [sum(map(bool, row)) for row in rows]
    usual = Counter(filled).most_common(1)[0][0]
    first_full = next(at for at, count in enumerate(filled) if count >= usual)
    for at, row in enumerate(rows[: first_full + 4]):
        is_name = is_text_name if usual > 1 and at <= first_full else _SURE_NAME.fullmatch
        named = any(is_name(cell) or _same_name(cell, wanted) for cell in row)
        if named and (len(row) >= usual or len(rows) == 1) and _is_labels(row, rows[at + 1 :]):
            return _names(row, len(row)), at + 1
    for at in range(max(first_full - 1, 0), first_full + 1):
        row, below = rows[at], rows[at + 1 :]
        indexed = not row[0] and all(row[1:]) and bool(_cells(below, 0))  # as pandas saves a table
        labels = _is_labels(row, below) and (indexed or (at == first_full and _differs(row, below)))
        if labels or (at == first_full and _heads_times(row, below)):
            return _names(row, len(row)), at + 1
    return _names([], Counter(map(len, rows)).most_common(1)[0][0]), 0


def choose_column(name: str, columns: list[str], rows: list[Row], wanted: str | None) -> int:
    """The index of the column that is wanted, by name or by number, or else of the obvious one."""
    listing = {"name": name, "columns": ", ".join(" ".join(column.split())[:30] for column in columns[:20])}
    if wanted:
        if wanted in columns:
            return columns.index(wanted)
        for at, column in enumerate(columns):
            if _same_name(column, wanted):
                return at
        if wanted.isdecimal() and 1 <= int(wanted) <= len(columns):
            return int(wanted) - 1
        message = tr("{name} has no column {wanted}. Choose one of: {columns}.", wanted=wanted, **listing)
        raise WordlabError(message)

    amounts = [_amount_of_text(_cells(rows, at)) for at in range(len(columns))]
    if not any(amounts):
        raise WordlabError(
            tr("{name} has no column of text. Choose one (--column) of: {columns}.", **listing)
        )
    ranked = sorted(range(len(columns)), key=lambda at: -amounts[at])
    named = [
        at for at in ranked if is_text_name(columns[at]) and amounts[at] >= _ENOUGH_IF_NAMED * max(amounts)
    ]
    best, *others = named or ranked
    if others and amounts[others[0]] >= _CLOSE_SECOND * amounts[best]:
        message = tr(
            "{name} has more than one column of text. Choose one (--column) of: {columns}.", **listing
        )
        raise WordlabError(message)
    return best


def _same_name(name: str, wanted: str | None) -> bool:
    return bool(wanted) and name.casefold() == str(wanted).strip().casefold()


def _names(header: Row, width: int) -> list[str]:
    """A column with no name goes by its number."""
    return [header[at] if at < len(header) and header[at] else str(at + 1) for at in range(width)]


def _cells(rows: list[Row], column: int) -> list[str]:
    return [row[column] for row in rows if column < len(row) and row[column]]


def _amount_of_text(cells: list[str]) -> int:
    """In UTF-8 bytes, by which a Chinese character is worth three letters. Repeats are labels, not text."""
    texts = (cell for cell in set(cells) if not any(p.fullmatch(cell[:99]) for p in (_NUMBER, _CODE, _TIME)))
    return sum(len(text.encode(errors="ignore")) for text in texts)


def _is_labels(row: Row, below: list[Row]) -> bool:
    """No cell is a number, a sentence, or a value that recurs in its column."""
    others = [other for other in below if other != row]
    return not any(
        _NUMBER.fullmatch(cell) or cell[-1] in ".!。！" or cell in _cells(others, at)
        for at, cell in enumerate(row)
        if cell
    )


def _heads_times(row: Row, below: list[Row]) -> bool:
    """As in a survey, whose other headings may be whole sentences."""
    times = _cells(below, 0)
    return bool(times) and bool(_WORDS.fullmatch(row[0])) and all(map(_TIME.fullmatch, times))


def _differs(row: Row, below: list[Row]) -> bool:
    """Whether some cell is unlike those under it: a word over numbers, or a label over sentences."""
    for at, cell in enumerate(row):
        if cell and (cells := _cells(below, at)):
            over_numbers = all(_NUMBER.fullmatch(other) for other in cells)
            lengths = sorted(map(len, cells))
            if over_numbers or (_LABEL.fullmatch(cell) and 2 * len(cell) < lengths[len(lengths) // 10]):
                return True
    return False
