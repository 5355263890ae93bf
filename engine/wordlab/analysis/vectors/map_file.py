"""Keeping a map in a file beside its model."""

from contextlib import suppress
from pathlib import Path

import numpy as np
import xxhash

from wordlab.analysis.vectors.regions import Regions
from wordlab.analysis.vectors.word_map import WordMap
from wordlab.analysis.vectors.word_space import WordSpace
from wordlab.messages import WordlabError
from wordlab.storage.array_file import damage_reported, read_arrays, write_arrays


def save_map(word_map: WordMap, path: Path) -> None:
    """Save a settled t-SNE map of a model's commonest words."""
    arrays = {"points": word_map.points}
    for depth, level in enumerate(word_map.levels):
        arrays |= {f"{name} {depth}": array for name, array in level._asdict().items()}
    vectors = _fingerprint(word_map.space, len(word_map.rows))
    write_arrays(path, {"vectors": vectors, "kept": word_map.kept, "levels": len(word_map.levels)}, arrays)


def load_map(space: WordSpace, count: int, path: Path) -> WordMap | None:
    """The saved map of the `count` commonest words. None if it is missing, damaged or of other vectors."""
    with suppress(WordlabError, OSError), damage_reported(path):
        saved, arrays = read_arrays(path)
        if saved["vectors"] == _fingerprint(space, count):
            depths = range(saved["levels"])
            levels = [Regions(*(arrays[f"{name} {depth}"] for name in Regions._fields)) for depth in depths]
            return WordMap(space, np.arange(count), arrays["points"], levels, saved["kept"])
    return None


def _fingerprint(space: WordSpace, count: int) -> str:
    return xxhash.xxh3_64_hexdigest(np.ascontiguousarray(space.vectors[:count]).data)
