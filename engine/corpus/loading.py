"""Files to a corpus."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from engine.corpus.corpus import Corpus
from engine.corpus.samples import SAMPLES, sample_text
from engine.corpus.settings import FileSettings, TokeniserSettings
from engine.corpus.tokeniser import tokenise
from engine.corpus.vocabulary import MARKERS, Vocabulary
from engine.jobs import Job
from engine.messages import WordlabError, tr


def load_corpus(
    sources: Sequence[str], tokeniser: TokeniserSettings, files: FileSettings, job: Job
) -> Corpus:
    """Read files, folders and samples as one text."""
    texts = [sample_text(s) if s in SAMPLES else Path(s).read_text(files.encoding) for s in sources]
    return corpus_from_text("\n".join(texts), tokeniser, job, Path(sources[0]).name)


def corpus_from_text(text: str, tokeniser: TokeniserSettings, job: Job, name: str = "") -> Corpus:
    sentences = tokenise(text, tokeniser)
    if not sentences:
        raise WordlabError(tr("{name} holds no text.", name=name))
    counts = Counter(word for sentence in sentences for word in sentence)
    unknown = counts.pop(MARKERS[0], 0)
    ranked = sorted(counts, key=lambda word: (-counts[word], word))
    words = [*MARKERS, *ranked]
    vocabulary = Vocabulary(words, words, np.array([unknown, 0, len(sentences), *map(counts.get, ranked)]))
    return Corpus(name, tokeniser, vocabulary, vocabulary.encode(sentences))
