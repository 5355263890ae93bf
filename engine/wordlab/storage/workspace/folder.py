"""The folder that keeps corpora and their runs between sessions.

    corpora/CORPUS_ID/corpus.safetensors    the text as ids, and its split
    corpora/CORPUS_ID/documents.safetensors the original text, and the bounds of its documents
    corpora/CORPUS_ID/fields.safetensors    the documents' fields and groups
    corpora/CORPUS_ID/name.txt              its name, if it has been renamed
    corpora/CORPUS_ID/RUN_ID.wordlab        an ordinary model file
    corpora/CORPUS_ID/RUN_ID.json           the run's name, colour and split
    corpora/CORPUS_ID/RUN_ID.map            the map of its vectors

There is no index to damage or to lock. Each file is replaced whole and stands alone, so a kill at any moment
leaves every file old or new, and two instances can share the folder.
"""

import os
import secrets
import shutil
import stat
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self, TypeVar

import platformdirs

from wordlab.corpus.corpus import Corpus
from wordlab.corpus.id_buffer import release
from wordlab.messages import WordlabError, describe_error
from wordlab.models.base import Model, TrainingLog
from wordlab.models.vectors import VectorsSettings
from wordlab.storage.array_file import damage_reported, read_description
from wordlab.storage.atomic import replacing
from wordlab.storage.model_file import MODEL_SUFFIX, save_model
from wordlab.storage.workspace.corpus_file import SplitCorpus, id_of, read_corpus, write_corpus
from wordlab.storage.workspace.documents_file import (
    inherit,
    read_documents,
    with_fields,
    write_documents,
    write_fields,
)
from wordlab.storage.workspace.run_file import RunLabel, StoredRun, read_run, write_label

Item = TypeVar("Item")

ABANDONED_AFTER = 600  # seconds; a newer partial file may be another instance's, still being written
NO_CORPUS = "imports"  # in place of a corpus id, for models imported while no corpus was open
_CORPUS_FILE, _FIELDS_FILE = "corpus.safetensors", "fields.safetensors"
_DOCUMENTS_FILE, _NAME_FILE = "documents.safetensors", "name.txt"
_BESIDE_A_MODEL = (".json", ".map")


def default_folder() -> Path:
    return Path(os.environ.get("WORDLAB_HOME") or platformdirs.user_data_dir("Wordlab", False)).expanduser()


@dataclass(frozen=True)
class CorpusEntry:
    id: str
    name: str
    tokens: int

    @classmethod
    def of(cls, text: SplitCorpus) -> Self:
        return cls(text.id, text.corpus.name, text.corpus.vocabulary.tokens)


class Workspace:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._corpora = folder / "corpora"
        with suppress(OSError):  # the first save will say so
            self._make_private()

    def corpora(self) -> tuple[list[CorpusEntry], list[str]]:
        """The corpora, and a message for each that cannot be read."""
        return _read_each(self._corpora.glob(f"[!.]*/{_CORPUS_FILE}"), _corpus_entry)

    def has_corpus(self, corpus_id: str) -> bool:
        return (self._corpora / corpus_id / _CORPUS_FILE).is_file()

    def split(self, corpus: Corpus) -> SplitCorpus:
        """Split a text that has just been read. If it has runs here, it keeps the split that they know."""
        corpus_id = id_of(corpus)
        corpus = replace(corpus, name=_name_in(self._corpora / corpus_id, corpus.name))
        if corpus.documents:
            with suppress(OSError):  # another instance has just deleted one
                inherit(
                    corpus, sorted(self._corpora.glob(f"[!.]*/{_FIELDS_FILE}"), key=os.path.getmtime)[::-1]
                )
        if any(run.label.held_out is not False for run in self.runs(corpus_id)[0]):
            with suppress(WordlabError, OSError):  # saving it again mends a damaged file
                return replace(
                    read_corpus(corpus_id, self._corpora / corpus_id / _CORPUS_FILE), corpus=corpus
                )
        return SplitCorpus.of(corpus, corpus_id)

    def save_corpus(self, text: SplitCorpus) -> None:
        if text.corpus.documents:  # first, so that no corpus is ever without them
            release(text.corpus.ids, text.split.train)
            write_documents(text.corpus.documents, self._made(text.id) / _DOCUMENTS_FILE)
            self.save_fields(text)
        write_corpus(text, self._made(text.id) / _CORPUS_FILE)

    def save_fields(self, text: SplitCorpus) -> None:
        if text.corpus.documents:
            write_fields(text.corpus, self._made(text.id) / _FIELDS_FILE)

    def load_corpus(self, corpus_id: str) -> SplitCorpus:
        folder, documents = self._corpora / corpus_id, None
        text = read_corpus(corpus_id, folder / _CORPUS_FILE)
        release(text.corpus.ids)
        with suppress(WordlabError, OSError):  # it opens without them, and offers to read its sources again
            documents = with_fields(
                read_documents(folder / _DOCUMENTS_FILE, text.corpus.ids), folder / _FIELDS_FILE
            )
        return replace(
            text, corpus=replace(text.corpus, name=_name_in(folder, text.corpus.name), documents=documents)
        )

    def rename_corpus(self, corpus_id: str, name: str) -> None:
        with replacing(self._made(corpus_id) / _NAME_FILE) as temporary:
            temporary.write_text(name, "utf-8", "replace")

    def delete_corpus(self, corpus_id: str) -> None:
        """Delete it with its runs. It goes in one step; files that are still in use are swept later."""
        with suppress(FileNotFoundError):
            doomed = (self._corpora / corpus_id).rename(self._corpora / f".{secrets.token_hex(6)}.deleted")
            shutil.rmtree(doomed, ignore_errors=True)

    def runs(self, corpus_id: str) -> tuple[list[StoredRun], list[str]]:
        """A corpus's runs, oldest first, and a message for each that cannot be read."""
        runs, problems = _read_each((self._corpora / corpus_id).glob(f"*{MODEL_SUFFIX}"), read_run)
        return sorted(runs, key=lambda run: run.label.created), problems

    def listed_runs(self, corpus_id: str) -> list[StoredRun]:
        """`runs`, then each unreadable file by its name: loading it says why, and it can be deleted."""
        paths = list((self._corpora / corpus_id).glob(f"*{MODEL_SUFFIX}"))
        runs, _ = self.runs(corpus_id)
        return runs + [
            StoredRun(path.stem, RunLabel(path.name), "vectors", VectorsSettings(), TrainingLog())
            for path in paths
            if all(run.id != path.stem for run in runs) and path.exists()
        ]

    def model_path(self, corpus_id: str, run_id: str) -> Path:
        return self._corpora / corpus_id / f"{run_id}{MODEL_SUFFIX}"

    def map_path(self, corpus_id: str, run_id: str) -> Path:
        return self.model_path(corpus_id, run_id).with_suffix(".map")

    def save_run(self, corpus_id: str, run_id: str, label: RunLabel, model: Model) -> None:
        self.save_label(corpus_id, run_id, label)  # first, so that no model is ever without its label
        save_model(model, self.model_path(corpus_id, run_id))

    def save_label(self, corpus_id: str, run_id: str, label: RunLabel) -> None:
        self._made(corpus_id)
        write_label(label, self.model_path(corpus_id, run_id))

    def delete_run(self, corpus_id: str, run_id: str) -> None:
        path = self.model_path(corpus_id, run_id)
        path.unlink(missing_ok=True)
        for suffix in _BESIDE_A_MODEL:
            path.with_suffix(suffix).unlink(missing_ok=True)

    def sweep(self) -> None:
        """Remove what a killed process left half written or half deleted."""
        for folder in self._corpora.glob(".*.deleted"):
            shutil.rmtree(folder, ignore_errors=True)
        labels = (path for suffix in _BESIDE_A_MODEL for path in self._corpora.glob(f"*/*{suffix}"))
        lone_labels = [label for label in labels if not label.with_suffix(MODEL_SUFFIX).exists()]
        for path in [*self._corpora.glob("*/.*"), *lone_labels]:
            with suppress(OSError):
                if path.stat().st_mtime < time.time() - ABANDONED_AFTER:
                    path.unlink()

    def _make_private(self) -> None:
        """Make the folder if need be, and close it, with all that it holds, to other users."""
        self.folder.mkdir(stat.S_IRWXU, parents=True, exist_ok=True)
        mode = stat.S_IMODE(self.folder.stat().st_mode)
        if not mode & stat.S_ISVTX:  # a folder such as /tmp is everyone's
            with suppress(OSError):  # memory sticks and network shares may have no permissions
                self.folder.chmod(mode & ~(stat.S_IRWXG | stat.S_IRWXO))

    def _made(self, corpus_id: str) -> Path:
        self._make_private()
        (self._corpora / corpus_id).mkdir(parents=True, exist_ok=True)
        return self._corpora / corpus_id


def _corpus_entry(path: Path) -> CorpusEntry:
    saved = read_description(path)
    with damage_reported(path):
        return CorpusEntry(path.parent.name, _name_in(path.parent, str(saved["name"])), int(saved["tokens"]))


def _name_in(folder: Path, own: str) -> str:
    with suppress(OSError):
        return (folder / _NAME_FILE).read_text("utf-8", "replace") or own
    return own


def _read_each(paths: Iterable[Path], read: Callable[[Path], Item]) -> tuple[list[Item], list[str]]:
    items, problems = [], []
    for path in paths:
        try:
            items.append(read(path))
        except FileNotFoundError:
            pass  # another instance has just deleted it
        except (WordlabError, OSError) as error:
            problems.append(describe_error(error))
    return items, problems
