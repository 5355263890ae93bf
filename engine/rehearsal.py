"""Every kernel, run once on a tiny text, so that numba's cache holds it before anyone waits for it."""

import os
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from engine.analysis.vectors.analogies import score_analogies
from engine.analysis.word_profile import frequency, likely_next, nearest
from engine.corpus.dataset import hold_out
from engine.corpus.loading import corpus_from_text
from engine.corpus.settings import TokeniserSettings
from engine.corpus.word_table import WordTable
from engine.jobs import Job
from engine.models.base import LanguageModel, Model
from engine.models.kinds import KINDS
from engine.models.mixture.fitting import fit, mix
from engine.models.mixture.settings import MixtureSettings
from engine.models.training import train_model
from engine.storage.exchange import export_model, import_model


def main() -> None:
    with suppress(psutil.Error):
        psutil.Process().nice(psutil.IDLE_PRIORITY_CLASS if os.name == "nt" else 19)
    rehearse()


def rehearse() -> None:
    """In the order in which a newcomer is likely to need them."""
    text = "\n".join(f"w{line % 7} w{line % 11} w{line % 13} w{line % 5}" for line in range(200))
    dataset = hold_out(corpus_from_text(text, TokeniserSettings(tokens="spaces"), Job()), 0.2)
    words = WordTable()  # only a long text is read by these kernels
    words.number(words.split(text))
    frequency(dataset.vocabulary, "w1")
    for kind in ("cbow", "skipgram"):
        for loss in ("hs", "ns"):
            vectors = train_model(kind, dataset, KINDS[kind].settings_class(loss=loss, epochs=1), Job())
            vectors.word_probabilities([0])  # type: ignore[attr-defined]
            nearest(vectors, "w1", 1)
    members = []
    for kind, values in (("nplm", {"epochs": 1}), ("ngram", {})):
        model = train_model(kind, dataset, KINDS[kind].settings_class(**values), Job())
        assert isinstance(model, LanguageModel)
        likely_next(model, "w1", 1)
        members.append(model)
    likely_next(fit(mix(members, MixtureSettings(cache=True)), dataset.valid, Job()), "w1", 1)
    _rehearse_files(model, vectors)


def _rehearse_files(ngram: Model, vectors: Model) -> None:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "rehearsal"
        path.write_text("w1 w2 w3 w4\n")
        score_analogies(vectors, path, Job())
        for model, format_name in ((vectors, "word2vec"), (vectors, "word2vec-binary"), (ngram, "arpa")):
            export_model(model, format_name, path, Job())
            import_model(path, model.tokeniser, Job())
