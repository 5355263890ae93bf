"""The file that keeps the Type tab's text. Windows that share a workspace each have their own."""

from itertools import count
from pathlib import Path

from PySide6.QtCore import QLockFile

from wordlab.storage.atomic import replacing


class Draft:
    def __init__(self, folder: Path) -> None:
        """Take the first draft that no running Wordlab holds."""
        for number in count(1):
            self._path = folder / ("typed.txt" if number == 1 else f"typed-{number}.txt")
            self._lock = QLockFile(str(self._path.with_suffix(".lock")))
            self._lock.setStaleLockTime(0)  # held for as long as its process lives
            if self._lock.tryLock(0) or self._lock.error() != QLockFile.LockError.LockFailedError:
                break
        self.number = number
        self.text: str | None = None  # the latest, once the editor has changed it
        self._written: str | None = None

    @property
    def changed(self) -> bool:
        return self.text is not self._written

    def read(self) -> str:
        return self._path.read_text("utf-8", errors="replace") if self.text is None else self.text

    def save(self) -> None:
        """From any one thread. The text counts as changed until it is on disk."""
        if (text := self.text) is not None:
            with replacing(self._path) as temporary:
                temporary.write_text(text, "utf-8", errors="replace")
            self._written = text

    def release(self) -> None:
        self._lock.unlock()
