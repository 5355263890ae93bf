"""A quick look at how a text will be read."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from itertools import chain, takewhile

from wordlab.corpus.loading import corpus_name, nothing_to_read
from wordlab.corpus.readers.document import Document, FileReport
from wordlab.corpus.readers.sources import Sources
from wordlab.corpus.settings import FileSettings, TokeniserSettings
from wordlab.corpus.text.blocks import blocks_of
from wordlab.corpus.text.tokeniser import tokenise
from wordlab.messages import WordlabError, describe_error
from wordlab.runtime.jobs import Job

_CHARACTERS, _TOKENS = 4000, 600


@dataclass(frozen=True)
class Preview:
    text: str = ""  # the start of the chosen file, or of the first that can be read
    sentences: list[list[str]] = field(default_factory=list)
    problem: str = ""  # why nothing can be read with these settings
    files: int = 0
    size: int = 0  # of all the files, in bytes
    file: str = ""
    encoding: str | None = None  # None where there is no choice to make
    columns: list[str] = field(default_factory=list)
    column: str | None = None
    skipped: list[tuple[str, str]] = field(default_factory=list)  # on the way to that file
    names: list[str] = field(default_factory=list)  # of the files that can be chosen
    report: FileReport | None = None  # on the part of that file that was read


def preview_files(
    sources: Sequence[str],
    tokeniser: TokeniserSettings,
    files: FileSettings,
    job: Job,
    file: str | None = None,
) -> Preview:
    found = Sources(sources, tokeniser, files, job)
    report = None
    try:
        with closing(found.documents(file)) as documents:
            if not (first := next(documents, None)):
                raise nothing_to_read(file or corpus_name(sources), TokeniserSettings(), found.skipped)
            report = first.file
            text = next(blocks_of(_pieces_of_file(first, documents), tokeniser))
        preview = preview_text(text, tokeniser, first.segmented)
    except (WordlabError, OSError) as error:
        preview = Preview(problem=describe_error(error))
        report = report or next(reversed(found.reports), None)
    if report:
        earlier = takewhile(lambda other: other is not report, found.reports)
        skipped = [(other.name, other.problem) for other in [*earlier, report] if other.problem]
        preview = replace(preview, file=report.name, encoding=report.encoding, report=report, skipped=skipped)
        preview = replace(preview, columns=report.columns, column=report.column)
    return replace(preview, files=len(found.files), size=found.size, names=found.names())


def preview_text(text: str, tokeniser: TokeniserSettings, segmented: bool = False) -> Preview:
    block = next(blocks_of([text], tokeniser))  # all of one, as its lines are judged together
    sentences, room = [], _TOKENS
    for sentence in tokenise(block, tokeniser, segmented=segmented):
        if room > 0:
            sentences.append(sentence[:room])
        room -= len(sentence)
    return Preview(block.lstrip("\n")[:_CHARACTERS].rstrip(), sentences)


def _pieces_of_file(first: Document, others: Iterable[Document]) -> Iterator[str]:
    for document in takewhile(lambda document: document.file is first.file, chain([first], others)):
        yield from document.pieces
        yield "\n\n"
