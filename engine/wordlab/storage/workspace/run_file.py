"""A run as the workspace keeps it: a model file, with a label beside it that is cheap to change."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from wordlab.models.base import TrainingLog
from wordlab.models.kinds import KINDS
from wordlab.settings import Settings
from wordlab.storage.array_file import damage_reported, read_description
from wordlab.storage.atomic import replacing
from wordlab.storage.model_file import log_from_dict


@dataclass(frozen=True)
class RunLabel:
    name: str = ""
    colour: int = 0
    held_out: bool | None = None  # trained on the split, on the whole text, or (None) elsewhere
    created: float = 0.0  # seconds since 1970


@dataclass(frozen=True)
class StoredRun:
    """What can be known of a run without loading its model."""

    id: str
    label: RunLabel
    kind: str
    settings: Settings
    log: TrainingLog


def write_label(label: RunLabel, model_path: Path) -> None:
    with replacing(model_path.with_suffix(".json")) as temporary:
        temporary.write_text(json.dumps(asdict(label)))


def read_run(model_path: Path) -> StoredRun:
    saved = read_description(model_path)
    with damage_reported(model_path):
        settings = KINDS[saved["kind"]].settings_class.from_saved(saved["settings"])
        log = log_from_dict(saved["record"])
        return StoredRun(model_path.stem, _read_label(model_path), saved["kind"], settings, log)


def _read_label(model_path: Path) -> RunLabel:
    """Read a run's label. A missing or damaged one gives a blank label, so that the model still opens."""
    try:
        saved = json.loads(model_path.with_suffix(".json").read_bytes())
        held_out = None if saved["held_out"] is None else bool(saved["held_out"])
        return RunLabel(str(saved["name"]), int(saved["colour"]), held_out, float(saved["created"]))
    except (OSError, ValueError, LookupError, TypeError, OverflowError):
        return RunLabel()
