"""Writing word vectors for other tools. Each writer returns what the user should be told."""

import re
from collections.abc import Iterator
from pathlib import Path

from wordlab.corpus.vocabulary import FIRST_WORD
from wordlab.messages import tr
from wordlab.models.base import EmbeddingModel
from wordlab.runtime.jobs import Job
from wordlab.storage.formats.overwriting import projector_files
from wordlab.storage.formats.packing import writing
from wordlab.storage.formats.vector_text import format_lines

_BLOCK = 1 << 18  # numbers
_SEPARATOR = re.compile(r"[ \t\r\f\v]|^\s+$")  # what other readers split a line at, or trim away whole


def write_word2vec(model: EmbeddingModel, path: Path, job: Job, binary: bool = False) -> list[str]:
    words, notes = _safe_words(model)
    with writing(path) as file:
        file.write(b"%d %d\n" % model.vectors.shape)
        for block in _blocks(model, job):
            if binary:
                rows = zip(words[block], model.vectors[block].astype("<f4"), strict=True)
                file.write(b"".join(b"%b %b\n" % (word.encode(), row.tobytes()) for word, row in rows))
            else:
                file.write(format_lines(words[block], model.vectors[block], " "))
    return notes


def write_projector(model: EmbeddingModel, path: Path, job: Job) -> list[str]:
    """The Embedding Projector's two files: NAME.tsv and NAME-metadata.tsv, or a folder that holds both."""
    words, notes = _safe_words(model)
    vectors, metadata = projector_files(path)
    if vectors != path:
        path.mkdir(exist_ok=True)
    with writing(vectors) as vector_file, writing(metadata) as word_file:
        for block in _blocks(model, job):
            vector_file.write(format_lines([], model.vectors[block], "\t"))
            word_file.write("".join(f"{word}\n" for word in words[block]).encode())
    advice = tr("In the Embedding Projector, load {vectors}, then {words}.", vectors=vectors, words=metadata)
    return [*notes, advice]


def _safe_words(model: EmbeddingModel) -> tuple[list[str], list[str]]:
    """The words that have vectors, still distinct, with _ for any space that would shift a row's fields."""
    words = model.vocabulary.words[FIRST_WORD : FIRST_WORD + len(model.vectors)]
    unsafe = [row for row, word in enumerate(words) if _SEPARATOR.search(word)]
    taken = set(words) if unsafe else set()
    for row in unsafe:
        words[row] = _SEPARATOR.sub("_", words[row])
        while words[row] in taken:
            words[row] += "_"
        taken.add(words[row])
    if not unsafe:
        return words, []
    note = tr(
        "Words written with _ for a space: {count:,}, such as “{word}”.",
        count=len(unsafe),
        word=words[unsafe[0]],
    )
    return words, [note]


def _blocks(model: EmbeddingModel, job: Job) -> Iterator[slice]:
    count, dim = model.vectors.shape
    step = _BLOCK // dim
    for start in range(0, count, step):
        job.report(tr("Writing vectors"), start / count)
        job.checkpoint()
        yield slice(start, start + step)
