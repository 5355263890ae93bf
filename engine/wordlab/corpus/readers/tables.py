"""CSV, TSV and JSON. Each row is a document, whose text is in one column."""

import csv
import json
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from wordlab.corpus.readers.columns import ROWS_JUDGED, Row, choose_column, find_header, is_text_name
from wordlab.corpus.readers.decoding import joined
from wordlab.corpus.readers.document import Document
from wordlab.corpus.readers.limits import LARGEST_DOCUMENT
from wordlab.corpus.readers.open_file import OpenFile
from wordlab.messages import WordlabError, tr, tr_later

_DELIMITERS = "\t,;|"
_NO_DELIMITER = "\x1f"
_ID = re.compile(r"\d")
_NEXT_VALUE = re.compile(r"[^\s,]")
# Unlike a comma of prose: no space follows it (but for 1,000), or a quoted cell is beside it.
_SEPARATING_COMMA = re.compile(r'(?<!\d),[^\s"]|,[^\s\d"]|", |, ?"[^"]*"$')
_LINES_ON_RETRY = 100  # that a cell may span after broken quoting, so that the time stays in proportion
_REGULAR = 0.6  # the share of rows that must have the same number of cells


def read_delimited(file: OpenFile) -> Iterator[Document]:
    csv.field_size_limit(LARGEST_DOCUMENT)
    lines = file.lines()
    head = list(islice(lines, 2 * ROWS_JUDGED))
    delimiter = _delimiter(head)
    return documents_of_rows(file, _split_rows(chain(head, lines), delimiter), delimiter)


def read_json(file: OpenFile) -> Iterator[Document]:
    """JSON Lines, or JSON that holds a list. A nested field is named as in "user.name"."""
    spellings: dict[str, str] = {}
    records = (_fields(record, spellings) for record in _records(_json_values(file)))
    head = list(islice(records, ROWS_JUDGED))
    if columns := list(dict.fromkeys(name for record in head for name in record)):
        column = columns[_choose(file, columns, [[record.get(c, "") for c in columns] for record in head])]
        for number, record in enumerate(chain(head, records), 1):
            yield Document(file.report, (record.pop(column, ""),), str(number), record)


def documents_of_rows(file: OpenFile, all_rows: Iterable[Row], delimiter: str = " ") -> Iterator[Document]:
    """Each row below the header, with its other cells as fields."""
    rows, report = _filled(all_rows), file.report
    if not (head := list(islice(rows, ROWS_JUDGED))):
        return
    columns, start = find_header([[cell.strip() for cell in row] for row in head], file.settings.column)
    if start == len(head):
        return
    header = head[start - 1] if start else None
    column = _choose(file, columns, [[cell.strip() for cell in row] for row in head[start:]])
    report.count(tr_later("Header rows"), start)
    others, number = [(at, name) for at, name in enumerate(columns) if at != column], 0
    for row in chain(head[start:], rows):
        if row == header:
            report.count(tr_later("Header rows"))
            continue
        if len(row) < len(columns):
            row = [*row, *[""] * (len(columns) - len(row))]
        text = row[column]
        if len(row) > len(columns) and delimiter != " " and any(map(str.strip, row[len(columns) :])):
            if column != len(columns) - 1:
                message = tr(
                    "{name} has more cells than columns in the row “{row}”. Put its text in quotation marks.",
                    name=file.name,
                    row=" ".join(delimiter.join(row).split())[:40],
                )
                raise WordlabError(message)
            text = delimiter.join(row[column:])  # its commas were not quoted
        number += 1
        yield Document(report, (text,), str(number), {name: row[at].strip() for at, name in others})


def _choose(file: OpenFile, columns: list[str], rows: list[Row]) -> int:
    file.report.columns = columns
    chosen = choose_column(file.name, columns, rows, file.settings.column)
    file.report.column = columns[chosen]
    return chosen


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


def _records(values: Iterator[Any]) -> Iterator[Any]:
    """A file that is one object may keep its records in a list, or by column as pandas does."""
    first = list(islice(values, 2))
    if len(first) == 1 and isinstance(whole := first[0], dict) and not _is_keyed_by_id(whole):
        lists = [key for key, inner in whole.items() if isinstance(inner, list) and inner]
        if len(lists) == 1:
            items = whole.pop(lists[0])
            first = [
                [whole | {lists[0]: item} for item in items[:1]],
                [{lists[0]: item} for item in items[1:]],
            ]
        elif all(map(_is_keyed_by_id, whole.values())):
            rows = dict.fromkeys(chain.from_iterable(whole.values()))
            first = [{name: cells.get(row) for name, cells in whole.items()} for row in rows]
    return chain.from_iterable(map(_as_list, chain(first, values)))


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
    if isinstance(record, str):
        return {"1": record}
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
