"""The map of a model's words."""

from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from wordlab.analysis.vectors.word_space import space_of
from wordlab.api.base import ModelHandle
from wordlab.api.console import run_job
from wordlab.api.keywords import PathName
from wordlab.messages import WordlabError
from wordlab.runtime.jobs import Job
from wordlab.storage.atomic import check_writable
from wordlab.storage.csv_file import save_csv
from wordlab.storage.formats.overwriting import holds_data

if TYPE_CHECKING:
    from wordlab.analysis.vectors.word_map import WordMap

_COLUMNS = ("word", "x", "y", "region")


class MappedWords:
    """Row i of `points` and item i of `regions()` belong to `words[i]`."""

    def __init__(self, core: "WordMap") -> None:
        self.core = core  # the engine's object
        self.words = [core.space.word(row) for row in core.rows.tolist()]
        self.points = core.coordinates  # float32 (n, 2)
        self.neighbors_kept = core.kept  # of a word's ten nearest, the share among its ten nearest on the map

    def __repr__(self) -> str:
        return f"<MappedWords: {len(self.words):,} words, {self.neighbors_kept:.0%} of neighbours kept>"

    def regions(self, level: int = 1) -> list[str]:
        """The name of each word's region. Level 1 is the coarsest, and each next has four times as many."""
        if level < 1:
            raise WordlabError(f"level must be at least 1, not {level}.")
        return self.core.region_names(level - 1)

    def save(self, path: PathName, level: int = 1) -> None:
        """Write a CSV of word, x, y and region. That may replace another map, but no other kind of file."""
        check_map_output(Path(path))
        rows = zip(self.words, *self.points.T, self.regions(level), strict=True)
        save_csv([_COLUMNS, *rows], Path(path), Job(), "utf-8")


class MapMethods(ModelHandle):
    def map(self, words: int | None = None, method: str = "tsne") -> MappedWords:
        """Lay out all the words, or so many of the commonest, on a plane. `method` is "tsne" or "pca"."""
        from wordlab.analysis.vectors.word_map import pca_map, tsne_map

        if method not in ("tsne", "pca"):
            raise WordlabError(f'method must be "tsne" or "pca", not {method!r}.')
        if words is not None and words < 1:
            raise WordlabError(f"words must be at least 1, not {words}.")
        space = space_of(self.core)
        rows = np.arange(min(words or len(space), len(space)))
        return MappedWords(
            run_job(lambda job: tsne_map(space, rows, job) if method == "tsne" else pca_map(space, rows))
        )


def check_map_output(path: Path) -> None:
    check_writable(path)
    if holds_data(path):
        with path.open("rb") as file:
            if file.readline(100).strip() != ",".join(_COLUMNS).encode():
                raise WordlabError(f"{path} exists, and is not a map. Give the output another name.")
