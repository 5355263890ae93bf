"""Fields from outside the documents: the names of their files and folders, and a metadata table."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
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
    # A shared field wins a tie, since a short value may be a file's name by chance.
    key, rows_of = max(
        joins[::-1], key=lambda join: np.count_nonzero(join[1] >= 0), default=("", np.array([-1]))
    )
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
    table = {name: [" ".join(row.get(name, "").split()) for row in best] for name in names}
    if all(map(str.isdecimal, table)):  # the reader could not tell the headings from the rows
        return {cells[0] or number: cells[1:] for number, cells in table.items()}
    return table


def take_tables(
    found: Sources, sources: Sequence[str], given: str | None, job: Job
) -> tuple[dict[str, Table], list[FileReport]]:
    """Take the metadata tables out of the files that are to be read, and report on them.

    Data files that lie beside one, and that it does not list, are about the texts too, and are left out.
    """
    data = [file for file in found.files if file[0].lower().endswith(_DATA_SUFFIXES)]
    has_texts = len(found.files) > len(data)
    tables = _tables_among(found.files, sources, job) | ({given: read_table(given, job)} if given else {})
    taken, reports = {Path(path).resolve() for path in tables}, [FileReport(path, _FORMAT) for path in tables]
    folders = {path.parent for path in taken}
    for path, size in data if tables else ():
        if Path(path).resolve() in taken:
            found.files.remove((path, size))
            continue
        is_beside = has_texts and path not in sources and Path(path).resolve().parent in folders
        if is_beside and not any(_listed(table.values(), [path]) for table in tables.values()):
            found.files.remove((path, size))
            reason = tr("The metadata table does not list {name}. Open it by itself to read it.", name=path)
            reports.append(FileReport(path, problem=reason))
    return tables, reports


def _tables_among(files: list[tuple[str, int]], sources: Sequence[str], job: Job) -> dict[str, Table]:
    """Those that list most of the text files, or are called metadata and list any file.

    The latter may also lie beside a folder of the sources.
    """
    paths = [path for path, _ in files]
    texts = [path for path in paths if not path.lower().endswith(_DATA_SUFFIXES)]
    parents = {Path(source).absolute().parent for source in sources if Path(source).is_dir()}
    tried = {str(path) for parent in parents for path in parent.glob("[Mm]etadata.*")}
    tried |= {path for path, size in files if size <= _LARGEST_TRIED and (texts[1:] or _is_named(path))}
    ranked = sorted((not _is_named(path), path) for path in tried if path.lower().endswith(TABLE_SUFFIXES))
    tables = {}
    for unnamed, path in ranked[:_MOST_TRIED] if files[1:] else ():
        with suppress(WordlabError, OSError):
            table = read_table(path, job)
            worded = (
                cells for cells in table.values() if not all(map(str.isdecimal, cells))
            )  # row 1 is not 1.txt
            if 2 * _listed(worded, texts) > len(texts) if unnamed else _listed(table.values(), paths):
                tables[path] = table
    return tables


def _is_named(path: str) -> bool:
    return Path(path).name.lower().startswith(("metadata", "meta.", "元数据"))


def _listed(columns: Iterable[list[str]], paths: list[str]) -> int:
    """The most of these files that one column names."""
    return max((int(np.count_nonzero(_rows_of_files(paths, cells) >= 0)) for cells in columns), default=0)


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
