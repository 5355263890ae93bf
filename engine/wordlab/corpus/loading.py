"""Loading a corpus from files or from text in memory."""

from collections.abc import Sequence
from pathlib import Path

from wordlab.corpus.corpus import Corpus
from wordlab.corpus.counting import count_words
from wordlab.corpus.readers.sources import Sources
from wordlab.corpus.settings import FileSettings, TokeniserSettings
from wordlab.corpus.text.blocks import blocks_of
from wordlab.messages import WordlabError, tr
from wordlab.runtime.jobs import Job


def load_corpus(
    sources: Sequence[str], tokeniser: TokeniserSettings, files: FileSettings, job: Job
) -> Corpus:
    """Read files, folders and samples as one text. Of several files, those that cannot be read are listed."""
    found = Sources(sources, tokeniser, files, job)
    vocabulary, ids = count_words(found.blocks(), found.text_size, tokeniser, job)
    name = corpus_name(sources)
    if not len(ids):
        raise nothing_to_read(name, tokeniser, found.skipped)
    columns, encodings = tuple(found.columns_read), tuple(found.encodings_read)
    return Corpus(name, tokeniser, vocabulary, ids, tuple(found.skipped), columns, encodings)


def corpus_from_text(text: str, tokeniser: TokeniserSettings, job: Job, name: str = "") -> Corpus:
    vocabulary, ids = count_words(blocks_of([text], tokeniser), len(text), tokeniser, job)
    if not len(ids):
        raise nothing_to_read(name or tr("The text"), tokeniser)
    return Corpus(name, tokeniser, vocabulary, ids)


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
