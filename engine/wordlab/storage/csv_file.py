"""Writing a table as CSV."""

import csv
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path

from wordlab.runtime.jobs import Job
from wordlab.storage.atomic import replacing

Rows = Iterable[Sequence[object]]
_ROWS_AT_ONCE = 1000


def spreadsheet_cell(value: object) -> object:
    """An apostrophe keeps text such as =1+1 from being a formula."""
    risky = isinstance(value, str) and value.startswith(("=", "+", "-", "@", "\t", "\r"))
    return f"'{value}" if risky else value


def save_csv(rows: Rows, path: Path, job: Job, encoding: str = "utf-8-sig") -> None:
    """By default it has a byte order mark, which Excel needs."""
    with replacing(path) as temporary, temporary.open("w", encoding=encoding, newline="") as file:
        writer, remaining = csv.writer(file), iter(rows)
        while some := list(islice(remaining, _ROWS_AT_ONCE)):
            job.checkpoint()
            writer.writerows(map(spreadsheet_cell, row) for row in some)
