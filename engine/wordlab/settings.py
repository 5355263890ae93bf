"""Each setting is declared once. Forms, flags, validation and saved metadata all read the declaration."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields, replace
from functools import cache
from types import UnionType
from typing import Any, Self, get_args, get_origin, get_type_hints

from wordlab.messages import WordlabError, tr


@dataclass(frozen=True)
class Setting:
    """What there is to know about one field of a `Settings` class. Its texts are untranslated."""

    name: str
    type: type  # bool, int, float, str, or tuple (of strings)
    default: Any  # None: chosen to suit the corpus
    label: str
    help: str
    low: float | None
    high: float | None
    choices: Mapping[str, str] | None  # value -> label
    advanced: bool
    item: str | None  # what one item of a tuple is called, if each is given by itself and not in a file
    only_with: tuple[str, str] | None  # another setting, and the choice without which this one has no effect

    @property
    def flag(self) -> str:
        return "--" + self.name.replace("_", "-")

    def check(self, value: Any) -> None:
        if value is None and self.default is None:
            return
        names = {"label": tr(self.label), "flag": self.flag, "value": value}
        if not issubclass(type(value), (int, float) if self.type is float else self.type):
            raise WordlabError(tr("{label} ({flag}) cannot be {value}.", **names))
        if self.choices and value not in self.choices:
            message = tr(
                "{label} ({flag}) must be one of {choices}, not {value}.",
                choices=", ".join(self.choices),
                **names,
            )
            raise WordlabError(message)
        if self.low is not None and self.high is not None and not self.low <= value <= self.high:
            message = tr(
                "{label} ({flag}) must be from {low:,} to {high:,}, not {value}.",
                low=self.low,
                high=self.high,
                **names,
            )
            raise WordlabError(message)


def setting(
    default: Any,
    *,
    label: str,
    help: str,
    low: float | None = None,
    high: float | None = None,
    choices: Mapping[str, str] | None = None,
    advanced: bool = False,
    item: str | None = None,
    compare: bool = True,
    only_with: tuple[str, str] | None = None,
) -> Any:
    """Declare a field. A number needs both `low` and `high`."""
    details = {"label": label, "help": help, "low": low, "high": high, "choices": choices}
    metadata = {**details, "advanced": advanced, "item": item, "only_with": only_with}
    return field(default=default, compare=compare, metadata=metadata)


@dataclass(frozen=True, kw_only=True)
class Settings:
    """Base of all settings. An instance is always valid."""

    def __post_init__(self) -> None:
        for declared in self.declared():
            declared.check(getattr(self, declared.name))

    def uses(self, setting: Setting) -> bool:
        """Whether this setting has any effect, given the others."""
        return not setting.only_with or getattr(self, setting.only_with[0]) == setting.only_with[1]

    @classmethod
    @cache
    def declared(cls) -> tuple[Setting, ...]:
        hints = get_type_hints(cls)
        return tuple(
            Setting(f.name, _plain_type(hints[f.name]), f.default, **f.metadata) for f in fields(cls)
        )

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> Self:
        """Build from the keys that name a setting. JSON's lists become tuples."""
        given = {s.name: values[s.name] for s in cls.declared() if s.name in values}
        return cls(**{name: tuple(map(str, v)) if isinstance(v, list) else v for name, v in given.items()})

    @classmethod
    def from_saved(cls, values: Mapping[str, Any]) -> Self:
        """The settings in a model or a workspace. A subclass fills in those that older files lack."""
        return cls.from_dict(values)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def filled(self, **defaults: Any) -> Self:
        """A copy in which each setting left at None takes its value from `defaults`."""
        return replace(self, **{name: v for name, v in defaults.items() if getattr(self, name) is None})


def parse_value(setting: Setting, text: str) -> Any:
    """A typed number or name, checked. Nothing typed means the default."""
    value: Any = text.strip()
    if not value:
        return setting.default
    with suppress(ValueError):  # `check` has the message
        value = setting.type(value)
    setting.check(value)
    return value


def show_value(setting: Setting, value: Any) -> str:
    if setting.choices:
        return tr(setting.choices.get(value, str(value)))
    if setting.type is bool:
        return tr("Yes") if value else tr("No")
    return f"{value:g}" if isinstance(value, float) else str(value)


def _plain_type(hint: Any) -> type:
    if isinstance(hint, UnionType):
        hint = get_args(hint)[0]  # int | None
    return get_origin(hint) or hint
