"""Loading a corpus from files or from text in memory."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from wordlab.corpus.collecting import Collector
from wordlab.corpus.corpus import Corpus
from wordlab.corpus.counting import count_words
from wordlab.corpus.fields import Group
from wordlab.corpus.metadata import add_name_fields, attach, take_tables
from wordlab.corpus.readers.document import Document, FileReport
from wordlab.corpus.readers.samples import SAMPLES
from wordlab.corpus.readers.sources import Sources
from wordlab.corpus.settings import FileSettings, TokeniserSettings
from wordlab.corpus.subcorpus import group_corpus
from wordlab.messages import WordlabError, tr
from wordlab.runtime.jobs import Job


def load_corpus(
    sources: Sequence[str],
    tokeniser: TokeniserSettings,
    files: FileSettings,
    job: Job,
    keep_text: bool = True,
) -> Corpus:
    """Read files, folders and samples as one text. Of several files, those that cannot be read are listed.

    Without `keep_text`, the documents have their ids and fields, which is all that training needs.
    """
    group = Group.parse(files.where)
    found = Sources(sources, tokeniser, files, job)
    tables, reports = take_tables(found, sources, files.metadata, job)
    corpus = _counted(corpus_name(sources), found.documents(), found.text_size, tokeniser, job, keep_text)
    if not len(corpus.ids):
        raise nothing_to_read(corpus.name, tokeniser, found.skipped)
    absolute = tuple(source if source in SAMPLES else str(Path(source).absolute()) for source in sources)
    add_name_fields(corpus.require_documents())
    for path, table in tables.items():
        attach(corpus.require_documents(), path, job, table)
    corpus = replace(
        corpus, files=(*found.reports, *reports), sources=absolute, file_settings=replace(files, where=())
    )
    return group_corpus(corpus, group) if files.where else corpus


def corpus_from_text(text: str | list[str], tokeniser: TokeniserSettings, job: Job, name: str = "") -> Corpus:
    """One document, or a list of them, which are named by their numbers from 1."""
    if isinstance(text, str):
        size, documents = len(text), iter([Document(FileReport(name), (text,))])
    else:
        file, size = FileReport(""), sum(map(len, text))
        documents = (Document(file, (each,), str(number)) for number, each in enumerate(text, 1))
    corpus = _counted(name, documents, size, tokeniser, job)
    if not len(corpus.ids):
        raise nothing_to_read(name or tr("The text"), tokeniser)
    return corpus


def _counted(
    name: str,
    documents: Iterable[Document],
    size: int,
    tokeniser: TokeniserSettings,
    job: Job,
    keep_text: bool = True,
) -> Corpus:
    collector = Collector(tokeniser)
    counted = count_words(collector.passages(documents), size, tokeniser, job, keep_text)
    kept = collector.finish(counted.id_bounds, counted.text_bounds, counted.text)
    corpus = Corpus(name, tokeniser, counted.vocabulary, counted.ids, kept)
    for file, tokens in zip(
        collector.files,
        np.add.reduceat(corpus.document_tokens, collector.firsts) if len(kept) else (),
        strict=True,
    ):
        file.tokens = int(tokens)
    return corpus


def corpus_name(sources: Sequence[str]) -> str:
    first = Path(sources[0]).name or Path(sources[0]).resolve().name
    return tr("{name} and {count:,} more", name=first, count=len(sources) - 1) if sources[1:] else first


def nothing_to_read(
    name: str, tokeniser: TokeniserSettings, skipped: Sequence[tuple[str, str]] = ()
) -> WordlabError:
    if skipped:
        return WordlabError(tr("No file of {name} could be read. {reason}", name=name, reason=skipped[0][1]))
    if tokeniser.stop_words or tokeniser.drop_punctuation:
        return WordlabError(tr("{name} holds no text but stop words and punctuation.", name=name))
    return WordlabError(tr("{name} is empty: it holds no text.", name=name))
