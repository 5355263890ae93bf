"""A model as one self-contained file."""

import math
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.vocabulary import Vocabulary
from wordlab.models.base import EmbeddingModel, LossPoint, Model, TrainingLog
from wordlab.models.kinds import KINDS
from wordlab.models.vectors import is_in_range
from wordlab.storage.array_file import damage_reported, read_arrays, write_arrays

MODEL_SUFFIX = ".wordlab"
_MOST_COUNTED = 1e12  # tokens; more could make a Huffman code longer than the kernels allow for


def save_model(model: Model, path: Path) -> None:
    arrays: dict[str, np.ndarray] = {}
    write_arrays(path, _describe(model, "", arrays, []), arrays)


def load_model(path: Path, mapped: bool = False) -> Model:
    """Load a model. The file is not needed afterwards, unless it is `mapped`: see `read_arrays`."""
    description, arrays = read_arrays(path, mapped)
    with damage_reported(path):
        return _build(description, "", arrays, {})


def log_from_dict(saved: dict[str, Any]) -> TrainingLog:
    losses = tuple(
        LossPoint(int(tokens), float(seconds), *(None if loss is None else float(loss) for loss in pair))
        for tokens, seconds, *pair in saved["losses"]
    )
    notes = tuple(map(str, saved["notes"]))
    seconds, completed = float(saved["seconds"]), float(saved["completed"])
    figures = [seconds, *(figure for point in losses for figure in point if figure is not None)]
    if not (0 <= completed <= 1 and all(map(math.isfinite, figures))):
        raise ValueError("an impossible record")
    return TrainingLog(str(saved["corpus"]), seconds, completed, losses, notes, bool(saved["diverged"]))


def _describe(
    model: Model, prefix: str, arrays: dict[str, np.ndarray], vocabularies: list[Vocabulary]
) -> dict[str, Any]:
    """Describe a model and its parts, gathering their arrays. Parts may share a vocabulary."""
    if model.vocabulary not in vocabularies:
        own = model.vocabulary.to_arrays()
        arrays.update({f"vocabulary{len(vocabularies)}/{name}": array for name, array in own.items()})
        vocabularies.append(model.vocabulary)
    arrays.update({f"{prefix}arrays/{name}": array for name, array in model.arrays.items()})
    return {
        "kind": model.kind,
        "vocabulary": vocabularies.index(model.vocabulary),
        "tokeniser": model.tokeniser.to_dict(),
        "settings": model.settings.to_dict(),
        "record": asdict(model.log),
        "parts": {
            name: _describe(part, f"{prefix}{name}.", arrays, vocabularies)
            for name, part in model.parts.items()
        },
    }


def _build(
    description: dict[str, Any],
    prefix: str,
    arrays: dict[str, np.ndarray],
    vocabularies: dict[int, Vocabulary],
) -> Model:
    def under(folder: str) -> dict[str, np.ndarray]:
        return {name.removeprefix(folder): array for name, array in arrays.items() if name.startswith(folder)}

    kind, number = KINDS[description["kind"]], description["vocabulary"]
    if number not in vocabularies:
        vocabularies[number] = Vocabulary.from_arrays(under(f"vocabulary{number}/"))
    model = kind.model_class(
        vocabularies[number],
        TokeniserSettings.from_saved(description["tokeniser"]),
        kind.settings_class.from_saved(description["settings"]),
        under(f"{prefix}arrays/"),
        log_from_dict(description["record"]),
        {
            name: _build(part, f"{prefix}{name}.", arrays, vocabularies)
            for name, part in description["parts"].items()
        },
    )
    _check_values(model)
    return model


def _check_values(model: Model) -> None:
    """Check the values of a loaded model. `Model.check` has already checked its arrays' shapes."""
    vocabulary = model.vocabulary
    if None in model.settings.to_dict().values():
        raise ValueError("a setting is missing")
    if not (all(vocabulary.words) and all(vocabulary.forms)):
        raise ValueError("a word is empty")
    if vocabulary.counts.sum(dtype=np.float64) > _MOST_COUNTED:
        raise ValueError("the word counts are too large")
    if isinstance(model, EmbeddingModel) and not all(map(is_in_range, model.arrays.values())):
        raise ValueError("a weight is huge or not a number")
