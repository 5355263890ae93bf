"""How much of a word's neighbourhood survives when the documents are resampled (the bootstrap)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from wordlab.analysis.evidence.dispersion import document_counts
from wordlab.analysis.retraining import in_parallel, train_quietly
from wordlab.analysis.vectors.neighbours import Neighbour, nearest, rows_used
from wordlab.analysis.vectors.word_space import WordSpace, space_of
from wordlab.corpus.corpus import Corpus
from wordlab.corpus.dataset import whole
from wordlab.corpus.subcorpus import recounted
from wordlab.corpus.vocabulary import END, FIRST_WORD
from wordlab.messages import WordlabError, tr, tr_later
from wordlab.models.base import Model
from wordlab.models.settings import TrainingSettings
from wordlab.runtime.jobs import Job
from wordlab.runtime.memory import refuse_unless_it_fits
from wordlab.runtime.threads import available_threads

RUNS = 10
_FEWEST_DOCUMENTS = 10  # a text with fewer is cut into passages
_PASSAGES = 100


@dataclass(frozen=True, eq=False)
class Resamples:
    spaces: list[WordSpace]  # in the model's rows; a word that a run lacks has a vector of zeros
    units: int  # how many documents or passages each run drew
    by_document: bool

    def times_near(self, row: int, found: Sequence[Neighbour], min_count: int = 0) -> list[int]:
        """For each of a word's neighbours, the number of runs in which a list as long has it too."""
        times = dict.fromkeys((each.row for each in found), 0)
        for space in self.spaces:
            if space.scales[row]:
                for each in nearest(
                    space, space.vectors[row], len(found), [row], rows_used(space, min_count)
                ):
                    if each.row in times and space.scales[each.row]:
                        times[each.row] += 1
        return list(times.values())


def resample(model: Model, corpus: Corpus, job: Job, runs: int = RUNS) -> Resamples:
    """Train the model again `runs` times, each on documents of its text drawn with replacement."""
    space, settings = space_of(model), model.settings
    if not isinstance(settings, TrainingSettings):
        raise WordlabError(tr("These vectors were trained elsewhere, so their text cannot be resampled."))
    words = space.vocabulary.words[FIRST_WORD : FIRST_WORD + len(space)]
    if not corpus.vocabulary.encode([words]).all():
        raise WordlabError(tr("This model was not trained on {name}.", name=corpus.name))
    refusal = tr_later("The resampled vectors need {needed} of memory, and {available} is free.")
    refuse_unless_it_fits(runs * space.vectors.nbytes, refusal)
    sizes, by_document = _unit_sizes(corpus)

    def run(number: int) -> WordSpace:
        seed = (settings.seed + 1 + number) % 2**31
        times = np.bincount(
            np.random.default_rng(seed).integers(len(sizes), size=len(sizes)), None, len(sizes)
        )
        ids = np.concatenate([corpus.ids[np.repeat(times > n, sizes)] for n in range(times.max())])
        text = Corpus(corpus.name, corpus.tokeniser, recounted(corpus.vocabulary, ids), ids)
        trained = train_quietly(model.kind, whole(text), replace(settings, seed=seed), job).vectors
        rows = text.vocabulary.encode([words])[:-1] - FIRST_WORD
        known = (rows >= 0) & (rows < len(trained))
        return WordSpace(space.vocabulary, trained[rows * known] * known[:, None])

    needed = 3 * corpus.ids.nbytes + 4 * model.size_in_bytes
    spaces = in_parallel(run, runs, tr("Training on resampled text"), available_threads(), needed, job)
    return Resamples(spaces, len(sizes), by_document)


def usage(corpus: Corpus, found: Sequence[Neighbour]) -> list[tuple[int, int | None]]:
    """Each word's count in the corpus, and its number of documents if the corpus has them."""
    ids = [corpus.vocabulary.id(each.word) for each in found]
    documents = document_counts(corpus)[ids].tolist() if corpus.documents else [None] * len(ids)
    return list(zip(corpus.vocabulary.counts[ids].tolist(), documents, strict=True))


def _unit_sizes(corpus: Corpus) -> tuple[np.ndarray, bool]:
    """The lengths in ids of the documents (True), or else of equal passages of whole sentences."""
    if corpus.documents:
        sizes = np.diff(corpus.documents.id_bounds)
        if np.count_nonzero(sizes) >= _FEWEST_DOCUMENTS:
            return sizes[sizes > 0], True
    ends = np.flatnonzero(corpus.ids == END) + 1
    bounds = np.unique(ends[np.searchsorted(ends, np.linspace(0, len(corpus.ids), _PASSAGES + 1)[1:])])
    if len(bounds) < _FEWEST_DOCUMENTS:
        message = tr(
            "This text is too short to resample. It needs at least {count} documents or sentences.",
            count=_FEWEST_DOCUMENTS,
        )
        raise WordlabError(message)
    return np.diff(bounds, prepend=0), False
