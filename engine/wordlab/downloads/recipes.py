"""From files as their makers pack them to something that Wordlab opens."""

import gzip
import json
import re
import tarfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import BinaryIO, cast

from wordlab.messages import tr
from wordlab.models.base import LanguageModel
from wordlab.runtime.jobs import Job
from wordlab.storage.atomic import replacing

_SPACE_IN_CHINESE = re.compile(r"(?<![A-Za-z0-9]) | (?![A-Za-z0-9])")


def _utterances(packed: BinaryIO) -> Iterator[str]:
    """LCCC has a JSON array of utterances on each line, with spaces between the characters."""
    with gzip.open(packed) as lines:
        for line in filter(bytes.strip, lines):
            for utterance in json.loads(line):
                yield _SPACE_IN_CHINESE.sub("", utterance)


def _sentences(packed: BinaryIO) -> Iterator[str]:
    """A Leipzig archive's NAME-sentences.txt has a number, a tab and a sentence on each line."""
    with tarfile.open(fileobj=packed, mode="r|gz") as archive:
        member = next(each for each in archive if each.name.endswith("-sentences.txt"))
        for line in archive.extractfile(member) or ():
            yield line.decode(errors="replace").partition("\t")[2].strip()


def _lines(read: Callable[[BinaryIO], Iterable[str]], path: Path, job: Job) -> Iterator[str]:
    with path.open("rb") as packed:
        for number, line in enumerate(read(packed)):
            if number % 2000 == 0:
                job.checkpoint()
                job.report(tr("Unpacking {name}", name=path.name), packed.tell() / path.stat().st_size)
            yield f"{line}\n"


def _text_recipe(read: Callable[[BinaryIO], Iterable[str]]) -> Callable[[Sequence[Path], Path, Job], None]:
    def write(files: Sequence[Path], target: Path, job: Job) -> None:
        with replacing(target) as temporary, temporary.open("w", encoding="utf-8", newline="\n") as text:
            text.writelines(_lines(read, files[0], job))

    return write


def _base_model(files: Sequence[Path], target: Path, job: Job) -> None:
    """The files are libime's ARPA and, if it could be had, the chat."""
    from wordlab.corpus.dataset import whole
    from wordlab.corpus.loading import corpus_from_text
    from wordlab.corpus.readers.samples import sample_text
    from wordlab.corpus.settings import TokeniserSettings
    from wordlab.ime.pinyin.base_model import make_base
    from wordlab.models.ngram.settings import NgramSettings
    from wordlab.models.training import train_model
    from wordlab.storage.formats.exchange import import_model
    from wordlab.storage.model_file import save_model

    models = [import_model(files[0], None, job)]
    chats = ["".join(_lines(_utterances, path, job)) for path in files[1:]]
    for text in (*chats, sample_text("sample:zh")):
        corpus = corpus_from_text(text, TokeniserSettings(keep_lines=True), job)
        models.append(train_model("ngram", whole(corpus), NgramSettings(), job))
    save_model(make_base(cast(list[LanguageModel], models)), target)


RECIPES = {
    "dialogues": _text_recipe(_utterances),
    "sentences": _text_recipe(_sentences),
    "base model": _base_model,
}
