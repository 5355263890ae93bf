"""The user's named word lists. They belong to the workspace, so one list serves every corpus and model.

Each list is one JSON file in the workspace's folder `lists`, replaced whole.
"""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Self

from wordlab.messages import tr
from wordlab.storage.atomic import replacing


@dataclass(frozen=True)
class NamedList:
    name: str
    words: tuple[str, ...] = ()  # in the order added; a model may lack some of them
    rejected: tuple[str, ...] = ()  # candidates that the user turned down

    def accepting(self, words: Iterable[str]) -> Self:
        accepted = dict.fromkeys([*self.words, *words])
        return replace(self, words=tuple(accepted), rejected=_without(self.rejected, accepted))

    def rejecting(self, words: Iterable[str]) -> Self:
        rejected = dict.fromkeys([*self.rejected, *words])
        return replace(self, words=_without(self.words, rejected), rejected=tuple(rejected))

    def without(self, words: Iterable[str]) -> Self:
        return replace(self, words=_without(self.words, words))


class ListFolder:
    def __init__(self, workspace: Path) -> None:
        self._folder = workspace / "lists"

    def read(self) -> tuple[dict[str, NamedList], list[str]]:
        """The lists by name, in order of name, and a message for each that cannot be read."""
        lists, problems = [], []
        for path in self._folder.glob("*.json"):
            try:
                saved = json.loads(path.read_bytes())
                words, rejected = (tuple(map(str, saved[key])) for key in ("words", "rejected"))
                lists.append(NamedList(str(saved["name"]), words, rejected))
            except (OSError, ValueError, KeyError, TypeError):
                problems.append(tr("The word list in {path} cannot be read. Mend or delete it.", path=path))
        return {each.name: each for each in sorted(lists, key=lambda each: each.name.casefold())}, problems

    def save(self, named: NamedList) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        with replacing(self._path(named.name)) as temporary:
            temporary.write_text(json.dumps(asdict(named), ensure_ascii=False), "utf-8")

    def delete(self, name: str) -> None:
        self._path(name).unlink(missing_ok=True)

    def _path(self, name: str) -> Path:
        """A hash, since a name may hold characters that a file's name cannot."""
        return self._folder / f"{hashlib.sha256(name.encode()).hexdigest()[:16]}.json"


def _without(words: Iterable[str], unwanted: Iterable[str]) -> tuple[str, ...]:
    unwanted = set(unwanted)
    return tuple(word for word in words if word not in unwanted)
