"""The window's corpora and models, for reading."""

from pathlib import Path
from typing import Any

from wordlab.api.console import tell
from wordlab.api.corpus import TextCorpus
from wordlab.api.keywords import PathName
from wordlab.api.model import TrainedModel
from wordlab.messages import WordlabError
from wordlab.models.base import Model
from wordlab.storage.model_file import load_model
from wordlab.storage.word_lists import ListFolder
from wordlab.storage.workspace.corpus_file import SplitCorpus
from wordlab.storage.workspace.folder import NO_CORPUS, Workspace, default_folder
from wordlab.storage.workspace.run_file import RunLabel, StoredRun


class WorkspaceReader:
    """It changes no corpus or model, so the window may be open meanwhile."""

    def __init__(self, folder: Path) -> None:
        self._workspace = Workspace(folder)

    def __repr__(self) -> str:
        return f"<WorkspaceReader {str(self._workspace.folder)!r}>"

    def corpora(self) -> list[dict[str, Any]]:
        """Rows of "id", "name" and "tokens"."""
        entries, problems = self._workspace.corpora()
        for problem in problems:
            tell(problem)
        rows = sorted(entries, key=lambda entry: (entry.name, entry.id))
        return [{"id": entry.id, "name": entry.name, "tokens": entry.tokens} for entry in rows]

    def corpus(self, name: str) -> TextCorpus:
        """A corpus by its name or id, with the window's training, validation and test sets."""
        text = self._workspace.load_corpus(self._id_of(name))
        return TextCorpus(text.corpus, text.split)

    def models(self, corpus: str | None = None) -> dict[str, TrainedModel]:
        """A corpus's models by their names. With no corpus, those imported while none was open."""
        models: dict[str, TrainedModel] = {}
        for run, core in self._runs(NO_CORPUS if corpus is None else self._id_of(corpus)):
            model = TrainedModel(core, run.label.name)
            models[f"{model.name} ({run.id})" if model.name in models else model.name] = model
        return models

    def word_lists(self) -> dict[str, list[str]]:
        """The window's word lists, by their names."""
        lists, problems = ListFolder(self._workspace.folder).read()
        for problem in problems:
            tell(problem)
        return {name: list(each.words) for name, each in lists.items()}

    def contents(self, corpus: str) -> tuple[SplitCorpus, list[tuple[RunLabel, Model]]]:
        """A corpus and its models, as the engine's objects."""
        text = self._workspace.load_corpus(self._id_of(corpus))
        return text, [(run.label, model) for run, model in self._runs(text.id)]

    def _runs(self, corpus_id: str) -> list[tuple[StoredRun, Model]]:
        runs, problems = self._workspace.runs(corpus_id)
        for problem in problems:
            tell(problem)
        return [(run, load_model(self._workspace.model_path(corpus_id, run.id))) for run in runs]

    def _id_of(self, name: str) -> str:
        rows = self.corpora()
        ids = [row["id"] for row in rows if name in (row["id"], row["name"])]
        if len(ids) > 1:
            raise WordlabError(f"Several corpora are called {name}. Give one's id: {', '.join(ids)}.")
        if not ids:
            names = ", ".join(row["name"] for row in rows) or "none"
            raise WordlabError(f"The workspace has no corpus called {name}. It has: {names}.")
        return ids[0]


def open_workspace(folder: PathName | None = None) -> WorkspaceReader:
    """The window's workspace, or the one in this folder."""
    path = default_folder() if folder is None else Path(folder)
    if not (path / "corpora").is_dir():
        raise WordlabError(f"{path} is not a workspace. The window makes one when it opens a text.")
    return WorkspaceReader(path)
