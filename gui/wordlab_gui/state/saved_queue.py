"""The training queue, as it is kept from one start to the next."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from wordlab.messages import WordlabError
from wordlab.models.base import TrainingLog
from wordlab.models.kinds import KINDS
from wordlab.storage.model_file import load_model
from wordlab.storage.workspace.corpus_file import SplitCorpus
from wordlab.storage.workspace.folder import Workspace
from wordlab.storage.workspace.run_file import RunLabel, StoredRun
from wordlab_gui.state.run import Run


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
            stored = StoredRun(entry["id"], RunLabel(**entry["label"]), kind, settings, TrainingLog())
            run = Run.from_stored(stored, texts[corpus_id])
            if entry["continues"]:
                run.model = load_model(workspace.model_path(corpus_id, run.id), mapped=True)
                run.log = run.model.log
            runs.append(run)
    return runs
