"""Word lists: their files, and their hits in a text."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from wordlab.analysis.list_hits import ListHits
from wordlab.api.console import run_job, tell
from wordlab.api.corpus import Source, as_corpus
from wordlab.api.keywords import PathName
from wordlab.corpus.readers.word_lists import word_list
from wordlab.storage.list_files import read_list_file


def read_list(path: PathName) -> list[str]:
    """The words of a text file, or of a table's column that is headed Word."""
    return list(read_list_file(Path(path)))


def list_hits(text: Source, words: str | Iterable[str]) -> list[dict[str, Any]]:
    """Rows of "document", "tokens", "hits", "per_1000", and "words", those found, counted."""
    corpus, entries = as_corpus(text, {}).core, word_list(words) if isinstance(words, str) else list(words)
    hits = run_job(lambda job: ListHits(corpus, entries, job))
    if hits.absent:
        tell(f"Not in the text: {', '.join(hits.absent)}")
    return [hits.row(document) for document in range(len(hits.documents))]
