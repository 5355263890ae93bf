"""The text column of each sheet of a workbook."""

import io
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any
from zipfile import ZipFile

from wordlab.corpus.readers.columns import is_text_name
from wordlab.corpus.readers.document import Document
from wordlab.corpus.readers.limits import LARGEST_EMPTY_AREA
from wordlab.corpus.readers.open_file import OpenFile
from wordlab.corpus.readers.tables import documents_of_rows
from wordlab.corpus.readers.unpacking import ZIP_SIGNATURE
from wordlab.messages import WordlabError, tr, tr_later

_FILLED_CELL = re.compile(rb'<(?:\w+:)?c (?:[^<>]* )?r="([A-Z]+)(\d+)"[^<>]*(?<!/)>(?!</)')
_ODS_ROW_OR_CELL = re.compile(rb"<table:(?:covered-)?table-(row|cell)(?!-)([^<>]*)>")
_ODS_REPEATS = re.compile(rb'-repeated="(\d+)"')
# The style of a number too large for a date. calamine fails on one that is formatted as a date or a time.
_STYLE_OF_LARGE_NUMBER = re.compile(rb' s="\d+"(?=[^<>]*>(?:<f[^v]*?>)?<v>-?(?:\d{7}|[\d.]+[eE]\+?\d))')
_FEWEST_ROWS, _SENTENCE_BYTES = 3, 20  # for a column that is not named as text


def read_spreadsheet(file: OpenFile) -> Iterator[Document]:
    """Each visible sheet has its own text column. A sheet with only a note, labels or numbers is skipped."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    with file.damage_reported():
        book = CalamineWorkbook.from_filelike(io.BytesIO(_checked(file, file.data())))
        names = [sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible]
    report, tables, errors = file.report, {}, {}
    report.count(tr_later("Hidden sheets"), len(book.sheet_names) - len(names))
    for name in names:
        file.checkpoint()
        with file.damage_reported():
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            rows = [
                list(map(_cell_text, row)) for row in (sheet.iter_rows() if sheet.height else ()) if any(row)
            ]
        report.column = None
        try:
            if documents := list(documents_of_rows(file, rows)):
                tables[name] = (documents, str(report.column), report.columns)
        except WordlabError as error:
            errors[name] = (len(rows), error, report.columns)
    if not tables:
        if errors:
            _, reason, report.columns = max(errors.values(), key=lambda failure: failure[0])
            raise reason
        return

    main, report.column, report.columns = max(tables.values(), key=lambda table: _standing(*table[:2]))
    skipped = [name for name, (rows, *_) in errors.items() if rows]
    for name, (documents, column, _) in tables.items():
        named = is_text_name(column) or (column.casefold() == report.column.casefold())
        size = sum(len(text.encode(errors="ignore")) for document in documents for text in document.pieces)
        is_prose = len(documents) >= _FEWEST_ROWS and size >= _SENTENCE_BYTES * len(documents)
        if not (documents is main or named or is_prose):
            skipped.append(name)
            continue
        for document in documents:
            if len(names) > 1:
                document.place, document.fields = (
                    f"{name} {document.place}",
                    {"sheet": name, **document.fields},
                )
            yield document
    if skipped:
        report.problem = tr(
            "{name} has sheets with no clear column of text, which were skipped: {sheets}.",
            name=file.name,
            sheets=", ".join(skipped),
        )


def _standing(documents: list[Document], column: str) -> tuple[bool, int]:
    """The longest sheet is the main one, but a cover's line or two never outranks a column named as text."""
    return len(documents) >= _FEWEST_ROWS or is_text_name(column), len(documents)


def _cell_text(cell: Any) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def _checked(file: OpenFile, data: bytes) -> bytes:
    """The workbook in a form that calamine can read in bounded memory."""
    if not data.startswith(ZIP_SIGNATURE):
        return data
    mended = {}
    with ZipFile(io.BytesIO(data)) as book:
        for name in book.namelist():
            if name == "content.xml":
                for sheet in book.read(name).split(b"</table:table>"):
                    _check_area(file, _filled_in_ods(sheet))
            elif "worksheets/" in name and name.endswith(".xml"):
                _check_area(file, _filled_in_xlsx(sheet := book.read(name)))
                sheet, styles = _STYLE_OF_LARGE_NUMBER.subn(b"", sheet)
                if styles:
                    mended[name] = sheet
        if not mended:
            return data
        with ZipFile(copy := io.BytesIO(), "w") as written:
            for name in book.namelist():
                written.writestr(name, mended.get(name) or book.read(name))
    return copy.getvalue()


def _filled_in_xlsx(sheet: bytes) -> Iterator[tuple[int, int]]:
    """The row and column of each filled cell, from 1."""
    for cell in _FILLED_CELL.finditer(sheet):
        yield int(cell[2]), _column_number(cell[1])


@lru_cache(1024)
def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**at for at, letter in enumerate(reversed(letters)))


def _filled_in_ods(sheet: bytes) -> Iterator[tuple[int, int]]:
    row = column = 0
    for element in _ODS_ROW_OR_CELL.finditer(sheet):
        repeated = _ODS_REPEATS.search(element[2])
        times = int(repeated[1]) if repeated else 1
        row, column = (row + times, 0) if element[1] == b"row" else (row, column + times)
        if b"value-type" in element[2]:
            yield row, column


def _check_area(file: OpenFile, cells: Iterator[tuple[int, int]]) -> None:
    """calamine allocates every cell of the rectangle round those that are filled."""
    filled = height = width = 0
    for row, column in cells:
        filled, height, width = filled + 1, max(height, row), max(width, column)
    if width * height > max(LARGEST_EMPTY_AREA, 10 * filled):
        message = tr(
            "{name} has a sheet of {rows:,} rows and {columns:,} columns that is mostly empty. "
            "The limit is {limit:,} cells. Delete the stray cells.",
            name=file.name,
            rows=height,
            columns=width,
            limit=LARGEST_EMPTY_AREA,
        )
        raise WordlabError(message)
