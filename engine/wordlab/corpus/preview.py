"""A quick look at how a text will be read."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from wordlab.corpus.loading import corpus_name, nothing_to_read
from wordlab.corpus.readers.sources import Sources
from wordlab.corpus.settings import FileSettings, TokeniserSettings
from wordlab.corpus.text.blocks import blocks_of
from wordlab.corpus.text.tokeniser import tokenise
from wordlab.messages import WordlabError, describe_error
from wordlab.runtime.jobs import Job

_CHARACTERS, _TOKENS = 4000, 600


@dataclass(frozen=True)
class Preview:
    text: str = ""  # the start of the first file that can be read
    sentences: list[list[str]] = field(default_factory=list)
    problem: str = ""  # why nothing can be read with these settings
    files: int = 0
    size: int = 0  # of all the files, in bytes
    file: str = ""
    encoding: str | None = None  # None where there is no choice to make
    columns: list[str] = field(default_factory=list)
    column: str | None = None
    skipped: list[tuple[str, str]] = field(default_factory=list)  # on the way to that file


def preview_files(
    sources: Sequence[str], tokeniser: TokeniserSettings, files: FileSettings, job: Job
) -> Preview:
    found = Sources(sources, tokeniser, files, job)
    blocks = found.blocks()
    try:
        if not (block := next((block for block in blocks if not block.isspace()), "")):
            raise nothing_to_read(corpus_name(sources), TokeniserSettings(), found.skipped)
        preview = preview_text(block, tokeniser)
    except (WordlabError, OSError) as error:
        preview = Preview(problem=describe_error(error))
    finally:
        blocks.close()
    preview = replace(
        preview, files=len(found.files), size=found.size, columns=found.columns, skipped=found.skipped
    )
    if file := found.current:
        encoding = None if file.is_binary else file.text.encoding or "utf-8"
        preview = replace(preview, file=file.name, encoding=encoding, column=file.column)
    return preview


def preview_text(text: str, tokeniser: TokeniserSettings) -> Preview:
    block = next(blocks_of([text], tokeniser))  # all of one, as its lines are judged together
    sentences, room = [], _TOKENS
    for sentence in tokenise(block, tokeniser):
        if room > 0:
            sentences.append(sentence[:room])
        room -= len(sentence)
    return Preview(block.lstrip("\n")[:_CHARACTERS].rstrip(), sentences)
