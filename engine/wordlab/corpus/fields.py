"""What is known about each document besides its text, and groups of documents chosen by that."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property
from typing import Any, Self

import numpy as np

from wordlab.messages import WordlabError, tr

YEAR_NAMES = ("year", "年份", "年")
# A comma before three digits parts thousands, and before one or two it is a decimal point.
_NUMBER = re.compile(r"[-+]?(?:\d+(?:,\d{3})*(?:\.\d+)?(?:[eE][-+]?\d+)?|\d+(?P<decimals>,\d\d?))")
_DATE = re.compile(r"(\d{4})[-/.年](\d\d?)(?:[-/.月](\d\d?)日?|月)?(?![\d./-])")
_RANGE = re.compile(r"(.*?)\s*\.\.\s*(.*)")
_MOSTLY = 0.9  # of a field's values; the rest may be "n/a" or "unknown"


@dataclass(frozen=True, eq=False)
class Field:
    """Document d has the value values[codes[d]]. values[0] is "", for a document that has none."""

    values: list[str]
    codes: np.ndarray  # int32 (D,)

    @classmethod
    def of(cls, values: Iterable[str]) -> Self:
        numbers = {"": 0}
        codes = np.array([numbers.setdefault(value, len(numbers)) for value in values], np.int32)
        return cls(list(numbers), codes)

    def __getitem__(self, document: int) -> str:
        return self.values[self.codes[document]]

    def take(self, rows: np.ndarray) -> "Field":
        """The field whose document i is this one's rows[i]."""
        used, codes = np.unique(np.append(0, self.codes[rows]), return_inverse=True)
        return Field([self.values[code] for code in used.tolist()], codes[1:].astype(np.int32))

    @cached_property
    def are_dates(self) -> bool:
        return self._mostly(_DATE) and not self._mostly(_NUMBER, whole=True)

    @cached_property
    def scale(self) -> np.ndarray | None:
        """Each value as a number, or a date as YYYYMMDD, with NaN for the rest. None for a field of names."""
        if not (self.are_dates or self._mostly(_NUMBER, whole=True)):
            return None
        return np.array([self.place_of(value) for value in self.values])

    def place_of(self, value: str, latest: bool = False) -> float:
        """A value on the scale. A year or a month stands for its first day, or for its `latest`."""
        if not self.are_dates:
            number = _NUMBER.fullmatch(value)
            return float(value.replace(",", "." if number["decimals"] else "")) if number else np.nan
        if not (date := _DATE.match(value) or re.fullmatch(r"(\d{4})()()", value)):
            return np.nan
        year, month, day = (int(part or 99 * latest or 1) for part in date.groups())
        return 10_000 * year + 100 * month + day

    def in_order(self) -> list[int]:
        """The codes of the values: along the scale if there is one, and otherwise alphabetically."""
        if self.scale is not None:
            return (np.argsort(self.scale[1:], kind="stable") + 1).tolist()
        return sorted(range(1, len(self.values)), key=lambda code: self.values[code].casefold())

    def _mostly(self, pattern: re.Pattern[str], whole: bool = False) -> bool:
        step = len(self.codes) // 1000 + 1
        tried = [self.values[code] for code in self.codes[::step].tolist() if code] or self.values[1:1000]
        fitting = sum(map(bool, map(pattern.fullmatch if whole else pattern.match, tried)))
        return fitting >= max(_MOSTLY * len(tried), 1)


@dataclass(frozen=True)
class Condition:
    """A field has one of the `values`, or else lies from `low` to `high`, both included. "" is no limit."""

    field: str
    values: tuple[str, ...] = ()
    low: str = ""
    high: str = ""

    @classmethod
    def parse(cls, text: str) -> Self:
        """From year=1800..1899, rating=1,2 or file=*Lincoln*."""
        field, _, wanted = (part.strip() for part in text.partition("="))
        if not (field and wanted):
            message = tr(
                "“{text}” is not a condition. Write one such as year=1800..1899 or rating=1,2.", text=text
            )
            raise WordlabError(message)
        if span := _RANGE.fullmatch(wanted):
            return cls(field, (), span[1], span[2])
        return cls(field, tuple(value.strip().replace("\\,", ",") for value in re.split(r"(?<!\\),", wanted)))

    def __str__(self) -> str:
        listed = ",".join(value.replace(",", "\\,") for value in self.values)
        return f"{self.field}={listed or f'{self.low}..{self.high}'}"

    def holds(self, fields: Mapping[str, Field]) -> np.ndarray:
        """bool (D,)."""
        field = find_field(fields, self.field)
        return (self._listed(field) if self.values else self._within(field))[field.codes]

    def _listed(self, field: Field) -> np.ndarray:
        known, held = set(field.values), np.zeros(len(field.values), bool)
        exact = known.intersection(self.values)
        held |= [value in exact for value in field.values]
        for wanted in set(self.values) - known:  # in another case, with a wildcard, or 1 for 1.0
            held |= [fnmatchcase(_folded(value), _folded(wanted)) for value in field.values]
            if field.scale is not None:
                held |= field.scale == field.place_of(wanted)
        return held

    def _within(self, field: Field) -> np.ndarray:
        low = field.place_of(self.low) if self.low else -np.inf
        high = field.place_of(self.high, latest=True) if self.high else np.inf
        if field.scale is None or np.isnan(low) or np.isnan(high):
            raise WordlabError(tr("{condition} is not a range of numbers or dates.", condition=self))
        return (low <= field.scale) & (field.scale <= high)


@dataclass(frozen=True)
class Group:
    """The documents that meet all the conditions."""

    name: str
    conditions: tuple[Condition, ...]

    @classmethod
    def parse(cls, conditions: str | Sequence[str]) -> Self:
        listed = [conditions] if isinstance(conditions, str) else conditions
        return cls(" ".join(listed), tuple(map(Condition.parse, listed)))

    @classmethod
    def having(cls, field: str, value: str) -> Self:
        return cls(f"{field} {value}", (Condition(field, (value,)),))

    @classmethod
    def from_dict(cls, saved: dict[str, Any]) -> Self:
        """The inverse of `asdict`."""
        conditions = (
            Condition(
                str(each["field"]), tuple(map(str, each["values"])), str(each["low"]), str(each["high"])
            )
            for each in saved["conditions"]
        )
        return cls(str(saved["name"]), tuple(conditions))


def _folded(value: str) -> str:
    return unicodedata.normalize("NFKC", value).casefold()


def find_field(fields: Mapping[str, Field], name: str) -> Field:
    """A field by its name, in any case."""
    for own in (name, *fields):
        if own in fields and own.casefold() == name.casefold():
            return fields[own]
    if not fields:
        raise WordlabError(tr("These documents have no fields. Give a metadata table (--metadata)."))
    raise WordlabError(
        tr("There is no field called {name}. There are: {names}.", name=name, names=", ".join(fields))
    )
