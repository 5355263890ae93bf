"""Files to a corpus."""

from collections.abc import Sequence
from pathlib import Path

from engine.corpus.blocks import blocks_of
from engine.corpus.corpus import Corpus
from engine.corpus.counting import count_words
from engine.corpus.decoding import read_text
from engine.corpus.samples import SAMPLES, sample_text
from engine.corpus.settings import FileSettings, TokeniserSettings
from engine.jobs import Job
from engine.messages import WordlabError, tr


def load_corpus(
    sources: Sequence[str], tokeniser: TokeniserSettings, files: FileSettings, job: Job
) -> Corpus:
    """Read files, folders and samples as one text."""
    texts = [sample_text(s) if s in SAMPLES else read_text(Path(s), files.encoding) for s in sources]
    return corpus_from_text("\n".join(texts), tokeniser, job, Path(sources[0]).name)


def corpus_from_text(text: str, tokeniser: TokeniserSettings, job: Job, name: str = "") -> Corpus:
    vocabulary, ids = count_words(blocks_of([text], tokeniser), len(text), tokeniser, job)
    if not len(ids):
        raise WordlabError(tr("{name} holds no text.", name=name))
    return Corpus(name, tokeniser, vocabulary, ids)
