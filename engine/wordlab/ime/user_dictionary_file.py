"""The user dictionary on disk. SQLite makes saves atomic, and lets two windows add to the counts."""

import sqlite3
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from wordlab.ime.pinyin.syllables import Reading, spell, to_reading
from wordlab.messages import WordlabError, tr

_SCHEMA = """
PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS words (text TEXT, pinyin TEXT, count INTEGER, PRIMARY KEY (text, pinyin));
CREATE TABLE IF NOT EXISTS pairs (previous TEXT, word TEXT, count INTEGER, PRIMARY KEY (previous, word));
CREATE TABLE IF NOT EXISTS choices (letters TEXT PRIMARY KEY, text TEXT);
"""


class Entry(NamedTuple):
    text: str
    reading: Reading  # empty for a word that is not typed by pinyin
    uses: int


class UserDictionaryFile:
    """Changes queue up on the typing thread. `save` may run on any other."""

    def __init__(self, path: Path | None) -> None:
        self.path = path
        self._queue: deque[tuple[str, tuple]] = deque()
        self._saving = Lock()

    @property
    def changed(self) -> bool:
        return bool(self._queue)

    def read(self) -> tuple[list[Entry], list[tuple], list[tuple]]:
        """The words, oldest first; (previous, word, count); and (letters, text)."""
        if not (self.path and self.path.exists()):
            return [], [], []
        with self._opened() as database:
            words = database.execute("SELECT * FROM words WHERE count > 0 ORDER BY rowid")
            return (
                [Entry(text, to_reading(pinyin.split()), count) for text, pinyin, count in words],
                list(database.execute("SELECT * FROM pairs WHERE count > 0")),
                list(database.execute("SELECT * FROM choices")),
            )

    def count_word(self, entry: Entry) -> None:
        self._add("words", entry.text, spell(entry.reading), entry.uses)

    def count_pair(self, previous: str, word: str, times: int) -> None:
        self._add("pairs", previous, word, times)

    def choose(self, letters: str, text: str) -> None:
        self._queue.append(("REPLACE INTO choices VALUES (?, ?)", (letters, text)))

    def forget(self, text: str) -> None:
        self._queue.append(("DELETE FROM words WHERE text = ?", (text,)))
        self._queue.append(("DELETE FROM pairs WHERE ? IN (previous, word)", (text.lower(),)))
        self._queue.append(("DELETE FROM choices WHERE text = ?", (text,)))

    def clear(self) -> None:
        self._queue.extend((f"DELETE FROM {table}", ()) for table in ("words", "pairs", "choices"))

    def save(self) -> None:
        """Write what has queued up, all of it or none. After a failure it stays queued."""
        with self._saving:
            changes = self._queue.copy()
            if changes and self.path:
                with self._opened() as database:
                    for statement, values in changes:
                        database.execute(statement, values)
            for _ in changes:
                self._queue.popleft()

    def merge(self, entries: Iterable[Entry]) -> None:
        """Add a dictionary's words, idempotently. A UserDictionary opened afterwards has them."""
        self.save()
        with self._saving, self._opened() as database:
            database.executemany(
                "INSERT INTO words VALUES (?, ?, ?) "
                "ON CONFLICT DO UPDATE SET count = max(count, excluded.count)",
                ((text, spell(reading), uses) for text, reading, uses in entries),
            )

    def _add(self, table: str, *values: object) -> None:
        statement = (
            f"INSERT INTO {table} VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET count = count + excluded.count"
        )
        self._queue.append((statement, values))

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        """One transaction."""
        try:
            with closing(sqlite3.connect(self.path or ":memory:")) as database, database:
                database.executescript(_SCHEMA)
                yield database
        except sqlite3.Error as error:
            message = tr(
                "Cannot use the learned words in {path}: it is damaged, in use or cannot be written. "
                "Check the disk, or move that file away.",
                path=self.path,
            )
            raise WordlabError(message) from error
