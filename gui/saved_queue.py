"""The training queue, as it is kept from one start to the next."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from engine.messages import WordlabError
from engine.models.base import Record
from engine.models.kinds import KINDS
from engine.storage.model_file import load_model
from engine.storage.workspace import Workspace
from engine.storage.workspace_corpus import SplitCorpus
from engine.storage.workspace_run import RunLabel, StoredRun
from gui.run import Run


def describe_queue(runs: Iterable[Run]) -> list[dict[str, Any]]:
    return [
        {
            "corpus": run.corpus_id,
            "id": run.id,
            "label": asdict(run.label),
            "kind": run.kind,
            "settings": run.settings.to_dict(),
            "continues": run.model is not None,
        }
        for run in runs
    ]


def read_queue(entries: list[dict[str, Any]], workspace: Workspace, opened: SplitCorpus | None) -> list[Run]:
    """For a job. A run whose text or model has since been deleted or damaged is left out."""
    texts, runs = {opened.id: opened} if opened else {}, []
    for entry in entries:
        with suppress(WordlabError, OSError, LookupError, TypeError):
            corpus_id, kind = entry["corpus"], entry["kind"]
            if corpus_id not in texts:
                texts[corpus_id] = workspace.load_corpus(corpus_id)
            settings = KINDS[kind].settings_class.from_dict(entry["settings"])
            stored = StoredRun(entry["id"], RunLabel(**entry["label"]), kind, settings, Record())
            run = Run.from_stored(stored, texts[corpus_id])
            if entry["continues"]:
                run.model = load_model(workspace.model_path(corpus_id, run.id), mapped=True)
                run.record = run.model.record
            runs.append(run)
    return runs
