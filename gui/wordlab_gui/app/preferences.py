"""Preferences, saved between launches."""

import json
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSettings

_RECENT_FILES = 8


class Preferences:
    """Values that JSON can hold, under keys such as "type/fuzzy". QSettings merges between instances."""

    def __init__(self, path: Path) -> None:
        self._settings = QSettings(str(path), QSettings.Format.IniFormat)

    def get(self, key: str, default: Any = None) -> Any:
        """The stored value, or the default if there is none or it is of another type."""
        try:
            value = json.loads(str(self._settings.value(key, "")))
        except ValueError:
            return default
        return value if default is None or isinstance(value, type(default)) else default

    def set(self, key: str, value: Any) -> None:
        if (text := json.dumps(value)) != self._settings.value(key):  # any change rewrites the file
            self._settings.setValue(key, text)

    def recent(self) -> list[dict[str, Any]]:
        """What was opened lately, newest first: each has its "sources", and a text has its settings too."""
        return [{"sources": [entry]} if isinstance(entry, str) else entry for entry in self.get("recent", [])]

    def remember(self, entry: dict[str, Any]) -> None:
        others = [each for each in self.recent() if each["sources"] != list(entry["sources"])]
        self.set("recent", [entry, *others][:_RECENT_FILES])

    def remember_file(self, path: Path) -> None:
        self.remember({"sources": [str(path.resolve())]})

    def flush(self) -> None:
        self._settings.sync()
