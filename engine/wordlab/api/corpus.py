"""Reading a text, and what can be asked of it without a model."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from os import PathLike, fspath
from os.path import exists
from typing import Any, TypeAlias

import numpy as np

from wordlab.api.console import run_job, tell
from wordlab.api.evidence import EvidenceMethods
from wordlab.api.keywords import PathName, check_keywords, settings_from
from wordlab.api.sources import SourceMethods
from wordlab.corpus.corpus import Corpus
from wordlab.corpus.dataset import Dataset, corpus_of_test_set, default_split
from wordlab.corpus.fields import Group
from wordlab.corpus.loading import corpus_from_text, load_corpus
from wordlab.corpus.readers.samples import SAMPLES
from wordlab.corpus.settings import FileSettings, TokeniserSettings
from wordlab.corpus.subcorpus import group_corpus
from wordlab.corpus.vocabulary import END, FIRST_WORD
from wordlab.messages import WordlabError
from wordlab.models.settings import TrainingSettings

Source: TypeAlias = "TextCorpus | PathName | Iterable[PathName] | Iterable[Sequence[str]]"

READING = (TokeniserSettings, FileSettings)
_TRIED_AS_PATHS = 20  # strings


class TextCorpus(SourceMethods, EvidenceMethods):
    """A text that has been read. Iterating over it gives each sentence as a list of tokens."""

    def __init__(self, corpus: Corpus, split: Dataset | None = None) -> None:
        self.core = corpus  # the engine's object
        self.split = split  # if there is one, `train` uses its training and validation sets

    def __repr__(self) -> str:
        return (
            f"<TextCorpus {self.name!r}: {self.core.vocabulary.tokens:,} tokens, {len(self.words):,} types>"
        )

    def __len__(self) -> int:
        return int(np.count_nonzero(self.core.ids == END))

    def __iter__(self) -> Iterator[list[str]]:
        ids, words, start = self.core.ids, self.core.vocabulary.words, 0
        for end in np.flatnonzero(ids == END).tolist():
            yield [words[word] for word in ids[start:end].tolist()]
            start = end + 1

    @property
    def name(self) -> str:
        return self.core.name

    @property
    def words(self) -> list[str]:
        """The vocabulary, commonest first."""
        return self.core.vocabulary.words[FIRST_WORD:]

    @property
    def counts(self) -> np.ndarray:
        """How often each of `words` occurs."""
        return self.core.vocabulary.counts[FIRST_WORD:].copy()

    def where(self, *conditions: str) -> "TextCorpus":
        """The documents that meet conditions such as "year=1800..1899", as a corpus of their own."""
        return TextCorpus(group_corpus(self.core, Group.parse(conditions))) if conditions else self

    def with_split(self) -> "TextCorpus":
        """The same text, split into training, validation and test sets as the window splits it."""
        return TextCorpus(self.core, self.split or default_split(self.core))

    @property
    def test_set(self) -> "TextCorpus":
        """The text on which the window's scoreboard measures models."""
        if self.split is None:
            raise WordlabError("This corpus has no test set. Call with_split(), and train on its result.")
        if not self.split.test:
            raise WordlabError("This text is too short to spare a test set.")
        return TextCorpus(corpus_of_test_set(self.split))

    def summary(self, k: int = 20, min_count: int | None = None, max_words: int = 0) -> dict[str, Any]:
        """Its size, and its `k` commonest words as (word, count). Sentence markers are not counted."""
        vocabulary, size = self.core.vocabulary, self._cut_off(min_count, max_words, needed=1)
        commonest = range(FIRST_WORD, min(size, FIRST_WORD + k))
        return {
            "sentences": int(vocabulary.counts[END]),
            "tokens": int(vocabulary.counts.sum() - vocabulary.counts[END]),
            "types": size - FIRST_WORD,
            "coverage": vocabulary.coverage(size),
            "top": [(vocabulary.words[word], int(vocabulary.counts[word])) for word in commonest],
        }

    def huffman_codes(self, min_count: int | None = None, max_words: int = 0) -> dict[str, str]:
        from wordlab.models.word2vec.huffman import HuffmanTree

        words = self._cut_off(min_count, max_words, needed=2) - FIRST_WORD
        tree = HuffmanTree.from_counts(self.counts[:words])
        return {word: tree.code(leaf) for leaf, word in enumerate(self.words[:words])}

    def _cut_off(self, min_count: int | None, max_words: int, needed: int) -> int:
        checked = settings_from({"min_count": min_count, "max_words": max_words}, TrainingSettings)
        return self.core.vocabulary.require_words(checked.min_count or 1, checked.max_words, needed)


def read(source: Source, **settings: Any) -> TextCorpus:
    """Read a text. The keywords are the command line's reading flags, such as `tokens` and `encoding`.

    `source` is a file, a folder, "sample:en" or "sample:zh", or an iterable of those. It may also be an
    iterable of strings, each a document, or of token lists, each a sentence.
    """
    check_keywords(settings, *READING)
    return as_corpus(source, settings)


def as_corpus(
    source: Source,
    keywords: Mapping[str, Any],
    tokeniser: TokeniserSettings | None = None,
    keep_text: bool = True,
) -> TextCorpus:
    """Read by the keywords or, if it is given, with a model's tokeniser. A corpus is returned as it is."""
    if isinstance(source, TextCorpus):
        _check_read_alike(source, keywords, tokeniser)
        return source.where(*settings_from(keywords, FileSettings).where)
    chosen = tokeniser or settings_from(keywords, TokeniserSettings)
    items: list[Any] = [source] if isinstance(source, str | PathLike) else list(source)
    if isinstance(source, str | PathLike) or _are_paths(items):
        return TextCorpus(_read_files(list(map(fspath, items)), chosen, keywords, keep_text))
    if all(isinstance(item, str) for item in items):
        text: str | list[str] = items
    else:
        text = "\n".join(map(_line_of, items))
        chosen = settings_from({**keywords, "tokens": "spaces"}, TokeniserSettings)
    corpus = TextCorpus(run_job(lambda job: corpus_from_text(text, chosen, job, "text")))
    return corpus.where(*settings_from(keywords, FileSettings).where)


def _check_read_alike(
    corpus: TextCorpus, keywords: Mapping[str, Any], model: TokeniserSettings | None
) -> None:
    own = corpus.core.tokeniser
    if settings_from(own.to_dict() | dict(keywords), TokeniserSettings) != own:
        raise WordlabError("The corpus has been read already. Give reading settings to wordlab.read.")
    if model and model != own and own.tokens != "spaces":
        raise WordlabError(
            "The corpus was read with other settings than the model's. Give its files instead."
        )


def _are_paths(items: list[Any]) -> bool:
    """Strings are paths if half of the first few exist, so that one mistyped name gets an error."""
    tried = items[:_TRIED_AS_PATHS]
    if not tried or not all(isinstance(item, str | PathLike) for item in tried):
        return False
    found = sum(item in SAMPLES or (bool(str(item).strip("./")) and exists(item)) for item in tried)  # noqa: PTH110
    return 2 * found >= len(tried) or any(isinstance(item, PathLike) for item in tried)


def _line_of(tokens: Any) -> str:
    if isinstance(tokens, str) or not isinstance(tokens, Iterable):
        raise WordlabError(f"Give all strings or all lists of tokens. This is not a list: {tokens!r:.60}")
    tokens = list(tokens)
    if not all(isinstance(token, str) for token in tokens):
        raise WordlabError(f"Tokens must be strings: {tokens!r:.60}")
    tokens = [token for token in map(str.strip, tokens) if token]
    line = " ".join(tokens)
    if len(line.split()) > len(tokens):
        spaced = next(token for token in tokens if len(token.split()) > 1)
        raise WordlabError(f"A token cannot hold white space: {spaced!r}. Join its parts with _.")
    return line


def _read_files(
    sources: list[str], tokeniser: TokeniserSettings, keywords: Mapping[str, Any], keep_text: bool
) -> Corpus:
    files = settings_from(keywords, FileSettings)
    corpus = run_job(lambda job: load_corpus(sources, tokeniser, files, job, keep_text))
    for file, reason in corpus.skipped:
        tell(f"Skipped: {reason}" if file in reason else f"Skipped {file}: {reason}")
    columns = dict.fromkeys(file.column for file in corpus.files if file.column and file.columns[1:])
    encodings = dict.fromkeys(
        file.encoding for file in corpus.files if file.encoding and not file.encoding.startswith("utf")
    )
    if corpus.documents and corpus.documents.metadata and not files.metadata:
        tell(f"The documents' fields were taken from {corpus.documents.metadata}.")
    if columns and not files.column:
        tell(f"The text was taken from the column {', '.join(columns)}. --column chooses another.")
    if encodings and not files.encoding:
        tell(f"The text was read as {', '.join(encodings)}. --encoding names another encoding.")
    return corpus
