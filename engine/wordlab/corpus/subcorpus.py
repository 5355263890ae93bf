"""Some of a corpus's documents, as a corpus of their own."""

from dataclasses import replace

import numpy as np

from wordlab.corpus.corpus import Corpus
from wordlab.corpus.documents import Documents
from wordlab.corpus.fields import Group
from wordlab.corpus.id_buffer import IdBuffer, pieces, tally
from wordlab.corpus.settings import FileSettings
from wordlab.corpus.vocabulary import Vocabulary, ranking
from wordlab.messages import WordlabError, tr


def group_corpus(corpus: Corpus, group: Group) -> Corpus:
    chosen = corpus.require_documents().members(group)
    if not corpus.document_tokens[chosen].any():
        raise WordlabError(
            tr("No document of {name} is in the group {group}.", name=corpus.name, group=group.name)
        )
    files = corpus.file_settings or FileSettings()
    files = replace(files, where=(*files.where, *map(str, group.conditions)))
    return replace(subcorpus(corpus, chosen), name=f"{corpus.name} · {group.name}", file_settings=files)


def subcorpus(corpus: Corpus, chosen: np.ndarray, with_documents: bool = True) -> Corpus:
    """These documents, in this order and as often as listed, with a vocabulary of their own."""
    documents = corpus.require_documents()
    ids, id_bounds = _gathered(corpus.ids, documents.id_bounds, chosen)
    vocabulary, kept = recounted(corpus.vocabulary, ids), None
    if with_documents:
        text, text_bounds = _gathered(documents.text, documents.text_bounds, chosen)
        fields = {name: field.take(chosen) for name, field in documents.fields.items()}
        files, places = documents.files.take(chosen), documents.places.take(chosen)
        kept = Documents(id_bounds, text_bounds, text, files, places, fields, (), documents.metadata)
    return replace(corpus, vocabulary=vocabulary, ids=ids, documents=kept)


def recounted(old: Vocabulary, ids: np.ndarray) -> Vocabulary:
    """The vocabulary of these ids alone. They are renumbered in place."""
    counts = tally(ids, len(old))
    order = ranking(old.words, counts)
    new_id = np.zeros(len(old), np.int32)
    new_id[order] = np.arange(len(order))
    for piece in pieces(0, len(ids)):
        ids[piece] = new_id.take(ids[piece])
    return Vocabulary(old.words, old.forms, counts).reordered(order)


def _gathered(stream: np.ndarray, bounds: np.ndarray, chosen: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The chosen spans of a stream end to end, and their new bounds."""
    gathered, starts, stops = IdBuffer(stream.dtype), bounds[chosen], bounds[chosen + 1]
    for start, stop in zip(starts.tolist(), stops.tolist(), strict=True):
        gathered.append(stream[start:stop])
    return gathered.finish(), np.append(0, np.cumsum(stops - starts))
