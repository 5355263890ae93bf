"""The text column of CSV, TSV, JSON Lines and spreadsheet files. Each cell is a paragraph."""

import csv
import io
import json
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from wordlab.corpus.readers.columns import ROWS_JUDGED, Row, choose_column, find_header, is_text_name
from wordlab.corpus.readers.decoding import joined
from wordlab.corpus.readers.limits import LARGEST_DOCUMENT
from wordlab.corpus.readers.open_file import OpenFile
from wordlab.messages import WordlabError, tr

_DELIMITERS = "\t,;|"
_NO_DELIMITER = "\x1f"
_ID = re.compile(r"\d")
_NEXT_VALUE = re.compile(r"[^\s,]")
# Unlike a comma of prose: no space follows it (but for 1,000), or a quoted cell is beside it.
_SEPARATING_COMMA = re.compile(r'(?<!\d),[^\s"]|,[^\s\d"]|", |, ?"[^"]*"$')
_LINES_ON_RETRY = 100  # that a cell may span after broken quoting, so that the time stays in proportion
_REGULAR = 0.6  # the share of rows that must have the same number of cells


def read_delimited(file: OpenFile) -> Iterator[str]:
    csv.field_size_limit(LARGEST_DOCUMENT)
    lines = file.lines()
    head = list(islice(lines, 2 * ROWS_JUDGED))
    delimiter = _delimiter(head)
    yield from _column_of(file, _split_rows(chain(head, lines), delimiter), delimiter)


def read_spreadsheet(file: OpenFile) -> Iterator[str]:
    """Every sheet that has the longest one's text column."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    with file.damage_reported():
        book = CalamineWorkbook.from_filelike(io.BytesIO(file.data()))
        names = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
        sheets = [book.get_sheet_by_name(name, load_merged_cells=False) for name in names]
    if not sheets:
        return

    def rows_of(sheet: Any) -> Iterator[Row]:
        return ([_cell_text(cell) for cell in row] for row in (sheet.iter_rows() if sheet.height else ()))

    longest = max(sheets, key=lambda sheet: sheet.height)
    main = list(_column_of(file, rows_of(longest)))
    for sheet in sheets:
        head = list(islice(_filled(rows_of(sheet)), ROWS_JUDGED))
        if sheet is longest:
            yield from main
        elif head and file.column in find_header(head, file.column)[0]:
            yield from _column_of(file, rows_of(sheet))


def read_json(file: OpenFile) -> Iterator[str]:
    """JSON Lines, or JSON that holds a list. A nested field is named as in "user.name"."""
    spellings: dict[str, str] = {}
    records = (_fields(record, spellings) for value in _json_values(file) for record in _as_list(value))
    head = list(islice(records, ROWS_JUDGED))
    if columns := list(dict.fromkeys(name for record in head for name in record)):
        column = columns[_choose(file, columns, [[record.get(c, "") for c in columns] for record in head])]
        yield from (record.get(column, "") + "\n\n" for record in chain(head, records))


def _choose(file: OpenFile, columns: list[str], rows: list[Row]) -> int:
    file.columns = file.columns or columns
    chosen = choose_column(file.name, columns, rows, file.column or file.settings.column)
    file.column = columns[chosen]
    return chosen


def _column_of(file: OpenFile, all_rows: Iterable[Row], delimiter: str = " ") -> Iterator[str]:
    rows = _filled(all_rows)
    if not (head := list(islice(rows, ROWS_JUDGED))):
        return
    columns, start = find_header([[cell.strip() for cell in row] for row in head], file.settings.column)
    if start == len(head):
        return
    header = head[start - 1] if start else None
    column = _choose(file, columns, [[cell.strip() for cell in row] for row in head[start:]])
    for row in chain(head[start:], rows):
        if row == header or column >= len(row):
            continue
        if not any(map(str.strip, row[len(columns) :])) or delimiter == " ":
            yield row[column] + "\n\n"
        elif column == len(columns) - 1:  # its commas were not quoted
            yield delimiter.join(row[column:]) + "\n\n"
        else:
            message = tr(
                "{name} has more cells than columns in the row “{row}”. Put its text in quotation marks.",
                name=file.name,
                row=" ".join(delimiter.join(row).split())[:40],
            )
            raise WordlabError(message)


def _filled(rows: Iterable[Row]) -> Iterator[Row]:
    return (row for row in rows if any(map(str.strip, row)))


def _delimiter(lines: list[str]) -> str:
    """The one that gives the most regular table. csv.Sniffer is misled by the commas of prose."""

    def regularity(delimiter: str) -> float:
        rows = list(_filled(_split_rows(lines, delimiter)))
        if not rows:
            return 0
        if any(is_text_name(cell.strip()) for cell in rows[0]) and all(len(cell) <= 30 for cell in rows[0]):
            return 2 if len(rows[0]) > 1 else 0
        if delimiter == "," and _has_only_commas_of_prose(lines, rows):
            return 0
        width, count = Counter(map(len, rows)).most_common(1)[0]
        return count / len(rows) if width > 1 else 0

    best = max(_DELIMITERS, key=regularity)
    return best if regularity(best) >= _REGULAR else _NO_DELIMITER


def _has_only_commas_of_prose(lines: list[str], rows: list[Row]) -> bool:
    """Each has a space after it, no row has a number at either end, and the first row is no header."""
    spaced = not any(_SEPARATING_COMMA.search(line) for line in lines)
    numbered = 2 * sum(row[0].strip().isdecimal() or row[-1].strip().isdecimal() for row in rows) > len(rows)
    return spaced and not numbered and (len(rows[0]) == 1 or rows[0][-1].rstrip().endswith(tuple(".!?")))


def _split_rows(all_lines: Iterable[str], delimiter: str) -> Iterator[Row]:
    """Cells by the rules of CSV. A quotation mark that breaks those rules is part of the text."""
    lines, again = iter(all_lines), deque[str]()

    def following(taken: list[str]) -> Iterator[str]:
        while (line := again.popleft() if again else next(lines, None)) is not None:
            taken.append(line)
            yield line + "\n"

    while (line := again.popleft() if again else next(lines, None)) is not None:
        row = line.split(delimiter)
        if '"' in line:
            taken: list[str] = []
            more = islice(following(taken), _LINES_ON_RETRY if again else None)
            record = chain([line.rstrip(" ") + "\n"], more)
            try:
                quoted = next(csv.reader(record, delimiter=delimiter, skipinitialspace=True, strict=True))
            except csv.Error:
                quoted = None
            if quoted is None or (delimiter == "\t" and _are_rows_like(row, taken)):
                again.extendleft(reversed(taken))
            else:
                row = quoted
        yield row


def _are_rows_like(row: Row, lines: list[str]) -> bool:
    """Tabs are rare in a cell: lines that have this row's number of them are rows of their own."""
    return len(row) > 1 and {line.count("\t") + 1 for line in lines} == {len(row)}


def _cell_text(cell: Any) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def _json_values(file: OpenFile) -> Iterator[Any]:
    """A value on each line. From the first line that is not one, the rest of the file is parsed whole."""
    decoder, lines = json.JSONDecoder(strict=False), file.lines()
    for number, line in enumerate(lines, 1):
        try:
            yield from [decoder.decode(line)] if line.strip() else []
        except (ValueError, RecursionError):
            rest = joined((each + "\n" for each in chain([line], lines)), file.name)
            yield from _spread_values(rest, decoder, file.name, number)


def _spread_values(text: str, decoder: json.JSONDecoder, name: str, first_line: int) -> Iterator[Any]:
    at = 0
    while start := _NEXT_VALUE.search(text, at):
        try:
            value, at = decoder.raw_decode(text, start.start())
        except (ValueError, RecursionError) as error:
            one_of_many = at > 0 or first_line > 1  # a record that is cut short fails only in the next
            line = first_line + text.count(
                "\n", 0, start.start() if one_of_many else getattr(error, "pos", 0)
            )
            message = tr("{name} is not valid JSON at line {line:,}. Mend it there.", name=name, line=line)
            raise WordlabError(message) from error
        yield value


def _as_list(value: Any) -> list[Any]:
    if _is_keyed_by_id(value):
        return list(value.values())
    return value if isinstance(value, list) else [value]


def _is_keyed_by_id(value: Any) -> bool:
    """Whether an object is really a list, as when pandas saves a column."""
    if not (isinstance(value, dict) and value):
        return False
    of_records = all(isinstance(inner, dict) and _ID.search(key) for key, inner in value.items())
    return of_records or all(map(str.isdecimal, value))


def _fields(record: Any, spellings: dict[str, str]) -> dict[str, str]:
    """Names that differ only in case are one field, spelt as it first was."""
    found: dict[str, list[str]] = {}
    waiting = deque([("", record)])
    while waiting:
        name, value = waiting.popleft()
        if isinstance(value, list) or _is_keyed_by_id(value):
            waiting.extend((name, inner) for inner in _as_list(value))
        elif isinstance(value, dict):
            waiting.extend((f"{name}.{key}" if name else key, inner) for key, inner in value.items())
        elif value is not None:
            found.setdefault(spellings.setdefault(name.casefold(), name or "1"), []).append(str(value))
    return {name: "\n\n".join(values) for name, values in found.items()}
