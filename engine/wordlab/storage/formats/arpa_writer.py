"""Writing an n-gram model as an ARPA file."""

from functools import partial
from pathlib import Path

import numpy as np

from wordlab.corpus.vocabulary import UNKNOWN
from wordlab.messages import tr
from wordlab.models.ngram.model import NgramModel
from wordlab.runtime.jobs import Job
from wordlab.runtime.threads import stream_in_threads
from wordlab.storage.formats.arpa_lines import LineWriter
from wordlab.storage.formats.packing import writing

_BLOCK = 1 << 15  # n-grams


def write_arpa(model: NgramModel, path: Path, job: Job) -> tuple[str, ...]:
    """Compressed if the name says so. Returns what the user should be told."""
    trie, edges = model.trie, model.edges
    if len(edges) == 2:
        edges = [*edges, edges[-1]]  # KenLM reads nothing below order 2, but takes an empty section
    words = model.vocabulary.words if model.has_counts else model.vocabulary.forms  # an import keeps its case
    lines = LineWriter(words[: trie.size])
    unseen_share = np.float32(np.log10(model.cutoff.shares[UNKNOWN]))

    def block(order: int, first: int) -> np.ndarray:
        nodes = slice(first, min(first + _BLOCK, edges[order]))
        ngrams = trie.spell(nodes, order)
        log_probabilities = trie.log_probabilities[nodes] + unseen_share * (ngrams[:, -1] == UNKNOWN)
        return lines.write(ngrams, log_probabilities, trie.log_backoffs[nodes])

    with writing(path) as file:
        file.write(b"\\data\\\n")
        for order, count in enumerate(np.diff(edges).tolist(), 1):
            file.write(b"ngram %d=%d\n" % (order, count))
        for order in range(1, len(edges)):
            file.write(b"\n\\%d-grams:\n" % order)
            firsts = range(edges[order - 1], edges[order], _BLOCK)
            for first, text in zip(firsts, stream_in_threads(partial(block, order), firsts), strict=True):
                job.report(tr("Writing {name}", name=path.name), first / edges[-1])
                job.checkpoint()
                file.write(text.data)
        file.write(b"\n\\end\\\n")

    if trie.size == len(model.vocabulary):
        return ()
    note = tr(
        "ARPA cannot hold the {count:,} words past this model's cut-off, so other tools will score them as "
        "unseen words. Every other word scores as it does here.",
        count=len(model.vocabulary) - trie.size,
    )
    return (note,)
