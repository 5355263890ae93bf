"""From a function's keywords, which are the command line's flags, to settings."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from wordlab.settings import Settings

PathName: TypeAlias = str | PathLike[str]
SomeSettings = TypeVar("SomeSettings", bound=Settings)


def check_keywords(keywords: Iterable[str], *settings: type[Settings]) -> None:
    """Raise TypeError for a keyword that is none of these settings."""
    names = [declared.name for each in settings for declared in each.declared()]
    for keyword in keywords:
        if keyword not in names:
            choices = get_close_matches(keyword, names, 1) or names
            raise TypeError(f"There is no setting called {keyword!r}. Try: {', '.join(choices)}.")


def keywords_for(keywords: Mapping[str, Any], *settings: type[Settings]) -> dict[str, Any]:
    """The keywords that are among these settings."""
    names = {declared.name for each in settings for declared in each.declared()}
    return {name: value for name, value in keywords.items() if name in names}


def settings_from(keywords: Mapping[str, Any], settings: type[SomeSettings]) -> SomeSettings:
    """A list of words may be given as a file, and a number as a NumPy scalar."""
    values = keywords_for(keywords, settings)
    for declared in settings.declared():
        value = values.get(declared.name)
        if declared.item and isinstance(value, str):
            values[declared.name] = [value]
        elif declared.type is tuple and isinstance(value, str | PathLike):
            from wordlab.corpus.readers.word_lists import read_word_list

            values[declared.name] = read_word_list(Path(value), declared.name)
        elif declared.type is tuple and isinstance(value, Mapping):
            values[declared.name] = [f"{key}={item}" for key, item in value.items()]
        elif declared.type is tuple and isinstance(value, Iterable):
            values[declared.name] = sorted(value) if isinstance(value, set | frozenset) else list(value)
        elif declared.type is str and isinstance(value, PathLike):
            values[declared.name] = str(value)
        elif item := getattr(value, "item", None):
            values[declared.name] = item()
    return settings.from_dict(values)
