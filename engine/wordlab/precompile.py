"""Running every kernel once on a tiny text, to fill numba's cache ahead of use."""

import os
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import psutil

from wordlab.analysis.evidence.collocates import collocates
from wordlab.analysis.evidence.dispersion import document_counts
from wordlab.analysis.evidence.hits import find
from wordlab.analysis.evidence.settings import CollocateSettings
from wordlab.analysis.vectors.analogies import score_analogies
from wordlab.analysis.vectors.neighbour_graph import MOST_EXACT, neighbour_graph
from wordlab.analysis.vectors.word_map import tsne_map
from wordlab.analysis.vectors.word_space import space_of
from wordlab.analysis.word_profile import frequency, likely_next, nearest
from wordlab.corpus.corpus import Corpus
from wordlab.corpus.dataset import hold_out
from wordlab.corpus.loading import corpus_from_text
from wordlab.corpus.settings import TokeniserSettings
from wordlab.corpus.text.prose import load_kernels
from wordlab.corpus.word_table import WordTable
from wordlab.ime.pinyin.converter import Conversion, Converter
from wordlab.models.base import LanguageModel, Model
from wordlab.models.kinds import KINDS
from wordlab.models.mixture.settings import MixtureSettings
from wordlab.models.mixture.train import fit, mix
from wordlab.models.training import train_model
from wordlab.runtime.jobs import Job
from wordlab.storage.formats.exchange import export_model, import_model


def main() -> None:
    with suppress(psutil.Error):
        psutil.Process().nice(psutil.IDLE_PRIORITY_CLASS if os.name == "nt" else 19)
    precompile()


def precompile() -> None:
    """Compile the kernels, in the order in which a new user is likely to need them."""
    text = "\n".join(f"w{line % 7} w{line % 11} w{line % 13} w{line % 5}" for line in range(200))
    corpus = corpus_from_text(text, TokeniserSettings(tokens="spaces"), Job())
    dataset = hold_out(corpus, 0.2)
    load_kernels()
    words = WordTable()  # only a long text is read by these kernels
    words.number(words.split(text))
    frequency(dataset.vocabulary, "w1")
    _precompile_evidence(corpus)
    for kind in ("cbow", "skipgram"):
        for loss in ("hs", "ns"):
            vectors = train_model(kind, dataset, KINDS[kind].settings_class(loss=loss, epochs=1), Job())
            vectors.word_probabilities([0])  # type: ignore[attr-defined]
            nearest(vectors, "w1", 1)
    _precompile_map(vectors)
    members = []
    for kind, values in (("nplm", {"epochs": 1}), ("ngram", {})):
        model = train_model(kind, dataset, KINDS[kind].settings_class(**values), Job())
        assert isinstance(model, LanguageModel)
        likely_next(model, "w1", 1)
        members.append(model)
    likely_next(fit(mix(members, MixtureSettings(cache=True)), dataset.valid, Job()), "w1", 1)
    Conversion(Converter(members[-1], Job()), "w1").candidates("nihao")  # this builds the lexicon too
    _precompile_formats(model, vectors)


def _precompile_evidence(corpus: Corpus) -> None:
    find(corpus, "w1|w1 w1").sorted_by("left")
    collocates(corpus, "w1", CollocateSettings(), 1)
    document_counts(corpus)


def _precompile_map(vectors: Model) -> None:
    space = space_of(vectors)
    tsne_map(space, np.arange(len(space)), Job())
    many = np.random.default_rng(0).random((MOST_EXACT + 1, 4), np.float32)  # searched by another kernel
    neighbour_graph(many, 1, Job(), 1)


def _precompile_formats(ngram: Model, vectors: Model) -> None:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "model"
        path.write_text("w1 w2 w3 w4\n")
        score_analogies(vectors, path, Job())
        for model, format_name in ((vectors, "word2vec"), (vectors, "word2vec-binary"), (ngram, "arpa")):
            export_model(model, format_name, path, Job())
            import_model(path, model.tokeniser, Job())
