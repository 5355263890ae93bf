"""Fields from outside the documents: the names of their files and folders, and a metadata table."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath

import numpy as np

from wordlab.corpus.documents import Documents
from wordlab.corpus.fields import YEAR_NAMES, Field
from wordlab.corpus.readers.document import FileReport
from wordlab.corpus.readers.sources import Sources
from wordlab.corpus.settings import FileSettings, TokeniserSettings
from wordlab.messages import WordlabError, tr, tr_later
from wordlab.runtime.jobs import Job

Table = dict[str, list[str]]  # its columns

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_DATA_SUFFIXES = (*TABLE_SUFFIXES, ".json")
_FORMAT = tr_later("Metadata table")
_MOST_TRIED, _LARGEST_TRIED = 10, 50 * 10**6  # tables, bytes
_MOST_PARTS = 6  # of a file's name
_YEAR = re.compile(r"(?<!\d)(?:1[4-9]|20)\d\d(?=(?:[01]\d[0-3]\d)?(?!\d))")
_SUFFIX = re.compile(r"(?:\.[a-z][a-z0-9]{1,4})+$")


def add_name_fields(documents: Documents) -> None:
    """Add the file, its folders, the parts of its name and the year, where they tell documents apart."""
    paths = list(map(PurePosixPath, documents.files.values[1:]))
    stems = [_SUFFIX.sub("", path.name) for path in paths]
    columns = {"file": list(map(str, paths))}
    for depth in range(max((len(path.parts) for path in paths), default=0) - 1):
        name = f"folder {depth + 1}" if depth else "folder"
        columns[name] = ["".join(path.parent.parts[depth : depth + 1]) for path in paths]
    years = [(_YEAR.findall(path.name) or _YEAR.findall(str(path.parent)) or [""])[0] for path in paths]
    if 10 * sum(map(bool, years)) >= 9 * len(paths):  # fewer would be serial numbers
        columns["year"] = years
    parts = [re.split(r"[-_]+", stem) for stem in stems]
    if 1 < (shared := min(map(len, parts), default=0)) <= _MOST_PARTS:
        for place in range(shared):
            if (values := [each[place] for each in parts]) != years and len(set(values)) < len(values):
                columns[f"name {place + 1}"] = values
    found = {
        name: Field.of(["", *values]).take(documents.files.codes)
        for name, values in columns.items()
        if len(set(values)) > 1
    }
    documents.fields = _merged(found, _with_year(documents.fields))


def attach(documents: Documents, path: str, job: Job, table: Table | None = None) -> int:
    """Add a table's columns as fields. Returns how many documents have a row in it.

    A row belongs to the documents whose file it names, or with which it shares the value of a field.
    """
    table = table or read_table(path, job)
    joins = [
        (name, _rows_of_files(documents.files.values, cells)[documents.files.codes])
        for name, cells in table.items()
    ]
    for own, field in documents.fields.items():
        for name, cells in table.items():
            rows = {cell.casefold(): row for row, cell in enumerate(cells) if cell}
            if own.casefold() == name.casefold() and len(rows) == sum(map(bool, cells)):
                joins.append(
                    (name, np.array([rows.get(value.casefold(), -1) for value in field.values])[field.codes])
                )
    key, rows_of = max(joins, key=lambda join: np.count_nonzero(join[1] >= 0), default=("", np.array([-1])))
    if not (matched := int(np.count_nonzero(rows_of >= 0))):
        message = tr(
            "No column of {name} names these documents. "
            "Give it a heading row, and a column of file names such as {example}.",
            name=Path(path).name,
            example=documents.name(0),
        )
        raise WordlabError(message)
    added = {name: Field.of([*cells, ""]).take(rows_of) for name, cells in table.items() if name != key}
    added = {name: field for name, field in added.items() if field.values[1:]}
    documents.fields = _merged(documents.fields, _with_year(added))
    documents.metadata = str(Path(path).absolute())
    return matched


def read_table(path: str, job: Job) -> Table:
    """The readers leave out a row whose chosen cell is empty, so the first two columns are both tried."""
    best: list[dict[str, str]] = []
    for column in "12":
        found = Sources([path], TokeniserSettings(tokens="spaces"), FileSettings(column=column), job)
        try:
            rows = [
                {each.file.column or "": "".join(each.pieces), **each.fields} for each in found.documents()
            ]
        except WordlabError:
            if best:
                break
            raise
        best = max(best, rows, key=len)
    names = dict.fromkeys(name for row in best for name in row)
    return {name: [" ".join(row.get(name, "").split()) for row in best] for name in names}


def take_tables(
    found: Sources, sources: Sequence[str], given: str | None, job: Job
) -> tuple[dict[str, Table], list[FileReport]]:
    """Take the metadata tables out of the files that are to be read, and report on them.

    Those are the given one, and any that lists most of the other files. It may lie among them, or be called
    metadata and lie beside their folder. Further tables of that folder which it does not list are left out.
    """
    texts = [path for path, _ in found.files if not path.lower().endswith(_DATA_SUFFIXES)]
    tried = [
        path for path, size in found.files if path.lower().endswith(TABLE_SUFFIXES) and size <= _LARGEST_TRIED
    ]
    folders = [Path(source).absolute() for source in sources if Path(source).is_dir()]
    beside = [
        str(path)
        for folder in folders
        for path in folder.parent.glob("[Mm]etadata.*")
        if path.suffix in TABLE_SUFFIXES
    ]
    tables: dict[str, Table] = {}
    for path in (
        sorted({*tried, *beside}, key=lambda path: ("meta" not in path.lower(), path))[:_MOST_TRIED]
        if texts[1:]
        else ()
    ):
        with suppress(WordlabError, OSError):
            if _lists(table := read_table(path, job), texts, "meta" in Path(path).name.lower()):
                tables[path] = table
    if given:
        tables[given] = read_table(given, job)
    taken, reports = {Path(path).resolve() for path in tables}, [FileReport(path, _FORMAT) for path in tables]
    for path, size in [file for file in found.files if tables and file[0].lower().endswith(_DATA_SUFFIXES)]:
        if Path(path).resolve() in taken:
            found.files.remove((path, size))
            continue
        is_beside = path not in sources and Path(path).resolve().parent in {each.parent for each in taken}
        if texts[1:] and is_beside and not any(_lists(table, [path], True) for table in tables.values()):
            found.files.remove((path, size))
            reason = tr("The metadata table does not list {name}. Open it by itself to read it.", name=path)
            reports.append(FileReport(path, problem=reason))
    return tables, reports


def _lists(table: Table, paths: list[str], by_number: bool) -> bool:
    """Whether a column names most of the files. Any table may number its rows, so 1 is seldom 1.txt."""
    columns = [cells for cells in table.values() if by_number or not all(map(str.isdecimal, cells))]
    return any(2 * np.count_nonzero(_rows_of_files(paths, cells) >= 0) > len(paths) for cells in columns)


def _rows_of_files(paths: list[str], cells: list[str]) -> np.ndarray:
    """For each path, the row that shares most of its end, with or without its suffix. -1 if none does."""
    rows: dict[str, int] = {}
    for row, cell in enumerate(cells):
        for ending in _endings(cell):
            rows.setdefault(ending, row)
    found = (
        next(
            (
                rows[key]
                for ending in _endings(path)
                for key in (ending, _SUFFIX.sub("", ending))
                if key in rows
            ),
            -1,
        )
        for path in paths
    )
    return np.fromiter(found, np.int64, len(paths))


def _endings(path: str) -> list[str]:
    parts = unicodedata.normalize("NFC", path).casefold().replace("\\", "/").split("/")
    return ["/".join(parts[first:]) for first in range(len(parts))] if parts[-1] else []


def _with_year(fields: dict[str, Field]) -> dict[str, Field]:
    dates = next((field for field in fields.values() if field.are_dates), None)
    if dates is None or any(name.casefold() in YEAR_NAMES for name in fields):
        return fields
    years = (value[:4] if value[:4].isdecimal() else "" for value in dates.values)
    return {**fields, "year": Field.of(years).take(dates.codes)}


def _merged(old: dict[str, Field], new: dict[str, Field]) -> dict[str, Field]:
    """A new field replaces an old one of its name, in any case."""
    names = set(map(str.casefold, new))
    return {name: field for name, field in old.items() if name.casefold() not in names} | new
