"""A corpus as text that other tools read: a sentence a line, with spaces between its tokens."""

from pathlib import Path

import numpy as np

from wordlab.corpus.corpus import Corpus
from wordlab.corpus.vocabulary import END
from wordlab.messages import WordlabError, tr
from wordlab.runtime.jobs import Job
from wordlab.storage.atomic import replacing

_AT_ONCE = 1 << 17  # tokens


def write_segmented(corpus: Corpus, path: Path, job: Job) -> None:
    """Write UTF-8. Read by its spaces, the file gives the same tokens."""
    inputs = map(Path, [*corpus.sources, *(file.name for file in corpus.files)])
    if path.exists() and any(each.exists() and path.samefile(each) for each in inputs):
        raise WordlabError(tr("{path} is one of the corpus's own files. Choose another name.", path=path))
    ids, words = corpus.ids, corpus.vocabulary.words
    spellings = np.array([*(" " + word for word in words), *words], object)  # the latter open a sentence
    spellings[END] = "\n"
    with replacing(path) as temporary, temporary.open("w", encoding="utf-8", newline="") as file:
        for start in range(0, len(ids), _AT_ONCE):
            job.checkpoint()
            piece = ids[start : start + _AT_ONCE]
            opens = np.concatenate([[ids[start - 1]], piece[:-1]]) == END  # the text's last id is END too
            file.write("".join(spellings[piece + len(words) * opens].tolist()))
