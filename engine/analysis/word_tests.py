"""Reading files of analogies and of judged word pairs."""

from pathlib import Path
from typing import NamedTuple


class JudgedPair(NamedTuple):
    first: str
    second: str
    score: float


def read_analogies(path: Path) -> dict[str, list[list[str]]]:
    """The questions of each section: a, b, c and the answer."""
    sections: dict[str, list[list[str]]] = {}
    name = ""
    for line in path.read_text("utf-8-sig").splitlines():
        if line.startswith(": "):
            name = line[2:].strip()
        elif len(words := line.split()) == 4:
            sections.setdefault(name, []).append(words)
    return sections


def read_judged_pairs(path: Path) -> list[JudgedPair]:
    rows = [line.split("\t") for line in path.read_text("utf-8-sig").splitlines() if not line.startswith("#")]
    return [JudgedPair(row[0], row[1], float(row[2])) for row in rows if len(row) == 3]
