"""A corpus and its models as one file: an uncompressed zip of their files in the workspace.

Nothing else in the workspace goes in, so it holds no draft, user dictionary, word list or preference.
"""

import re
import secrets
import shutil
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory
from typing import IO

from wordlab.corpus.readers.samples import SAMPLES
from wordlab.messages import WordlabError, describe_bytes, tr
from wordlab.models.base import Model
from wordlab.models.kinds import KINDS
from wordlab.models.training import same_vocabulary
from wordlab.runtime.jobs import Job
from wordlab.storage.atomic import replacing
from wordlab.storage.model_file import load_model
from wordlab.storage.workspace.corpus_file import SplitCorpus, id_of
from wordlab.storage.workspace.folder import Workspace
from wordlab.storage.workspace.run_file import RunLabel

BUNDLE_SUFFIX = ".wordlab-bundle"
MOST_MODELS = 1000
_COMMENT = b"Wordlab bundle 1"
_MEMBER = re.compile(r"(corpus|documents|fields)\.safetensors|[0-9]{1,4}\.(wordlab|json)")
_ID = "bundle"  # of the corpus, while it is in a temporary workspace
_PIECE = 1 << 22  # bytes


def write_bundle(text: SplitCorpus, runs: Sequence[tuple[RunLabel, Model]], path: Path, job: Job) -> None:
    if len(runs) > MOST_MODELS:
        raise WordlabError(tr("A bundle holds at most {count:,} models.", count=MOST_MODELS))
    with replacing(path) as temporary, _staging(temporary.parent) as staged:
        staged.save_corpus(replace(_without_paths(text), id=_ID))
        for number, (label, model) in enumerate(runs):
            job.checkpoint()
            staged.save_run(_ID, str(number), label, model)
        with zipfile.ZipFile(temporary, "w") as archive:
            archive.comment = _COMMENT
            for file in sorted(_folder(staged).iterdir()):
                with file.open("rb") as source, archive.open(file.name, "w", force_zip64=True) as target:
                    _copy(source, target, job)
                file.unlink()


def is_bundle(path: Path) -> bool:
    with path.open("rb") as file:
        file.seek(max(path.stat().st_size - len(_COMMENT), 0))
        return file.read() == _COMMENT


def open_bundle(path: Path, workspace: Workspace, job: Job) -> tuple[SplitCorpus, int]:
    """Add a bundle to a workspace, once all of it has been checked. Nothing there is replaced.

    Returns the corpus, and how many of the models are new to the workspace.
    """
    job.report(tr("Loading {name}", name=path.name))
    if not is_bundle(path):
        raise WordlabError(tr("{path} is not a Wordlab bundle, or it is cut short.", path=path))
    with _staging(workspace.folder) as staged:
        try:
            _extract(path, _folder(staged), job)
            text = _without_paths(staged.load_corpus(_ID))
            runs, problems = staged.runs(_ID)
            if problems:
                raise ValueError(problems)
            models = [load_model(staged.model_path(_ID, run.id), mapped=True) for run in runs]
        except _NoRoom:
            raise
        except (
            WordlabError,
            zipfile.BadZipFile,
            FileNotFoundError,
            ValueError,
            EOFError,
            RuntimeError,
        ) as error:
            raise WordlabError(tr("{path} is damaged. Use another copy of it.", path=path)) from error
        text = replace(text, id=id_of(text.corpus))
        if workspace.has_corpus(text.id):
            text = workspace.load_corpus(text.id)
        else:
            workspace.save_corpus(text)
        own, _ = workspace.runs(text.id)
        present = [(run.label.created, run.settings, run.log) for run in own]
        names = {run.label.name for run in own}
        added = 0
        for run, model in zip(runs, models, strict=True):
            job.checkpoint()
            if (run.label.created, run.settings, run.log) not in present:
                label = _checked(run.label, model, text)
                if label.name in names:
                    label = replace(label, name=f"{label.name} ({path.stem})")
                workspace.save_run(text.id, secrets.token_hex(6), label, model)
                added += 1
        return text, added


class _NoRoom(WordlabError):
    pass


def _extract(path: Path, folder: Path, job: Job) -> None:
    """Only known names are written, and never more bytes than the bundle itself has."""
    with zipfile.ZipFile(path) as archive:
        members = archive.infolist()
        size = sum(member.file_size for member in members)
        known = all(_MEMBER.fullmatch(member.filename) for member in members)
        stored = all(member.compress_type == zipfile.ZIP_STORED for member in members)
        if not (known and stored) or len(members) > 3 + 2 * MOST_MODELS or size > path.stat().st_size:
            raise ValueError("not what write_bundle writes")
        folder.mkdir(parents=True)
        if 2 * size > shutil.disk_usage(folder).free:
            needed = describe_bytes(2 * size)
            raise _NoRoom(tr("Opening {path} needs {size} of free disk space.", path=path, size=needed))
        for member in members:
            with archive.open(member) as source, (folder / member.filename).open("wb") as target:
                _copy(source, target, job)


def _checked(label: RunLabel, model: Model, text: SplitCorpus) -> RunLabel:
    """A model that does not fit the split that it claims counts as trained elsewhere."""
    if label.held_out is None or not KINDS[model.kind].trainer:
        return label
    fits = same_vocabulary(model.vocabulary, text.dataset(label.held_out).vocabulary)
    return label if fits else replace(label, held_out=None)


def _without_paths(text: SplitCorpus) -> SplitCorpus:
    """Paths would show the sender's folders, and lead Wordlab to read files on the receiver's computer."""
    corpus = text.corpus
    read = (file for file in corpus.files if file.tokens)
    return replace(
        text,
        corpus=replace(
            corpus,
            documents=corpus.documents and replace(corpus.documents, metadata=""),
            files=tuple(
                replace(file, name=PureWindowsPath(str(file.name)).name, problem="") for file in read
            ),
            sources=corpus.sources if all(source in SAMPLES for source in corpus.sources) else (),
            file_settings=corpus.file_settings
            and replace(corpus.file_settings, metadata=None, file_encodings=()),
        ),
    )


@contextmanager
def _staging(parent: Path) -> Iterator[Workspace]:
    with TemporaryDirectory(".partial", ".", parent, ignore_cleanup_errors=True) as folder:
        yield Workspace(Path(folder))


def _folder(staged: Workspace) -> Path:
    return staged.model_path(_ID, "0").parent


def _copy(source: IO[bytes], target: IO[bytes], job: Job) -> None:
    while piece := source.read(_PIECE):
        job.checkpoint()
        target.write(piece)
