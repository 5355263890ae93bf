"""Comparing two texts: pool them, train vectors for each side of each split, and judge every word."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from wordlab.analysis.change.settings import ChangeSettings
from wordlab.analysis.change.shuffle_test import Verdict, align, deal, judge
from wordlab.analysis.evidence.association import log_likelihood
from wordlab.analysis.evidence.dispersion import document_counts
from wordlab.analysis.evidence.hits import Hits, find_word
from wordlab.analysis.retraining import in_parallel, train_quietly
from wordlab.analysis.vectors.neighbours import Neighbour, nearest
from wordlab.analysis.vectors.word_space import WordSpace, unit
from wordlab.corpus.corpus import Corpus
from wordlab.corpus.dataset import ids_in, whole
from wordlab.corpus.id_buffer import tally
from wordlab.corpus.subcorpus import recounted, subcorpus
from wordlab.corpus.vocabulary import FIRST_WORD, Vocabulary
from wordlab.messages import WordlabError, tr
from wordlab.models.base import EmbeddingModel
from wordlab.runtime.jobs import Job

FEWEST_DOCUMENTS = 5  # on each side
_FEWEST_TESTED = 10  # words
_NEIGHBOUR_USES = 10  # on its side, or `min_uses` if that is less
_BLOCK = 1024  # rows whose neighbours are found at once


class WordChange(NamedTuple):
    """Pairs are (first side, second side). A word that was not tested has None for the test's figures."""

    word: str
    form: str
    change: float | None  # standard deviations above the shuffles' distance
    significant: bool
    p: float | None  # adjusted for the number of words
    distance: float | None  # 1 - cosine
    expected: float | None  # the shuffles' distance
    uses: tuple[int, int]
    documents: tuple[int, int]
    keyness: float  # log-likelihood, positive if the word is commoner in the second
    log_ratio: float  # log2 of the second's relative frequency over the first's


@dataclass(frozen=True, eq=False)
class Changes:
    """Rows are those of `vocabulary`, less FIRST_WORD. Only the commoner words have vectors and a verdict."""

    sides: tuple[Corpus, Corpus]
    shared: int  # documents that were in both sides, and were left out of the second
    settings: ChangeSettings
    vocabulary: Vocabulary  # of both sides
    uses: np.ndarray  # (2, words)
    documents: np.ndarray  # (2, words)
    spaces: tuple[WordSpace, WordSpace]  # aligned
    are_words: np.ndarray  # False for punctuation
    distances: np.ndarray
    verdict: Verdict

    @cached_property
    def by_change(self) -> np.ndarray:
        """The rows that were tested, most changed first."""
        rows = np.flatnonzero(self.verdict.tested)
        return rows[np.argsort(-self.verdict.scores[rows], kind="stable")]

    @cached_property
    def keyness(self) -> np.ndarray:
        tokens = self._tokens
        return log_likelihood(self.uses[1], self.uses.sum(axis=0), tokens[1], tokens.sum())

    @cached_property
    def by_keyness(self) -> np.ndarray:
        """The rows of words that are common enough for a vector, by how much their frequency differs."""
        rows = np.flatnonzero(self.are_words)
        return rows[np.argsort(-np.abs(self.keyness[rows]), kind="stable")]

    @property
    def changed(self) -> int:
        return int(np.count_nonzero(self.verdict.scores[self.by_change] > self.verdict.threshold))

    def row_of(self, word: str) -> int:
        if (found := self.vocabulary.find(word)) is None:
            raise WordlabError(tr("Neither side has the word “{word}”.", word=word))
        return found - FIRST_WORD

    def entry(self, row: int) -> WordChange:
        verdict = self.verdict
        tested = row < len(self.distances) and bool(verdict.tested[row])
        score, p, distance, expected = (
            float(each[row]) if tested else None
            for each in (verdict.scores, verdict.p_values, self.distances, verdict.expected)
        )
        uses = self.uses[:, row]
        shares = np.maximum(uses, 0.5) / self._tokens
        return WordChange(
            self.vocabulary.words[FIRST_WORD + row],
            self.vocabulary.forms[FIRST_WORD + row],
            score,
            score is not None and score > verdict.threshold,
            p,
            distance,
            expected,
            tuple(uses.tolist()),
            tuple(self.documents[:, row].tolist()),
            float(self.keyness[row]),
            float(np.log2(shares[1] / shares[0])),
        )

    def neighbours(self, row: int, side: int, count: int = 10) -> list[Neighbour]:
        """Among the words that this side uses often enough. There are none if the word itself is rarer."""
        space, rare = self.spaces[side], self._rare(side)
        if row >= len(space) or rare[row]:
            return []
        return nearest(
            space, space.vectors[row], count, [row, *np.flatnonzero(rare | ~self.are_words).tolist()]
        )

    def neighbour_forms(self, rows: np.ndarray, side: int, count: int) -> Iterator[list[str]]:
        """The forms of the `neighbours` of many rows that have vectors, found a block at a time."""
        from wordlab.analysis.vectors.neighbour_graph import exact_neighbours  # it loads numba

        space, rare = self.spaces[side], self._rare(side)
        directions, among = unit(space.vectors), np.flatnonzero(self.are_words & ~rare)
        for block in np.split(rows, range(_BLOCK, len(rows), _BLOCK)):
            found = exact_neighbours(directions, count, block, among)
            found[rare[block]] = -1
            yield from ([space.form(row) for row in near if row >= 0] for near in found.tolist())

    def hits(self, row: int, side: int) -> Hits:
        return find_word(self.sides[side], self.vocabulary.words[FIRST_WORD + row])

    def _rare(self, side: int) -> np.ndarray:
        """For each row with a vector, whether this side uses it too seldom to have or to be a neighbour."""
        return self.uses[side, : len(self.spaces[side])] < min(_NEIGHBOUR_USES, self.settings.min_uses)

    @cached_property
    def _tokens(self) -> np.ndarray:
        return self.uses.sum(axis=1).astype(float)


def compare(first: Corpus, second: Corpus, settings: ChangeSettings, job: Job) -> Changes:
    """The same texts and settings give the same result, on any number of threads."""
    job.report(tr("Preparing"))
    if first.tokeniser != second.tokeniser:
        raise WordlabError(tr("The two texts were read with different settings. Read them in the same way."))
    second, shared = _without(second, first)
    for side in (first, second):
        _require_documents(side)
    pool = _pooled(first, second)
    vocabulary, settings = pool.vocabulary, settings.with_defaults_for(pool.vocabulary)

    lengths = [np.diff(side.require_documents().id_bounds) for side in (first, second)]
    real = np.repeat([True, False], [np.count_nonzero(each) for each in lengths])
    sizes = np.concatenate([each[each > 0] for each in lengths])
    splits = [real, *deal(sizes, real, settings.shuffles, settings.seed)]
    if len(splits) <= settings.shuffles:
        message = tr(
            "These documents cannot be shuffled in {count} ways. Give more documents, or lower Shuffles.",
            count=settings.shuffles,
        )
        raise WordlabError(message)

    uses = np.array(
        [tally(ids, len(vocabulary))[FIRST_WORD:] for ids in np.split(pool.ids, [len(first.ids)])]
    )
    modelled = vocabulary.prefix_size(settings.min_count, settings.max_words) - FIRST_WORD
    are_words = _are_words(vocabulary, modelled)
    if np.count_nonzero(are_words & (uses[:, :modelled].min(axis=0) >= settings.min_uses)) < _FEWEST_TESTED:
        message = tr(
            "Too few words occur {count} times on both sides. "
            "Give more text, or lower Uses on each side (--min-uses).",
            count=settings.min_uses,
        )
        raise WordlabError(message)

    job.report(tr("Learning from both sides together"))
    start = _common_start(pool, settings, job)
    spaces: list[WordSpace] = []

    def measure(number: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        vectors, counts, in_first = [], [], np.repeat(splits[number], sizes)
        own = replace(settings, seed=(settings.seed + number) % 2**31)
        for chosen in (in_first, ~in_first):
            dataset = whole(replace(pool, ids=pool.ids[chosen]))
            vectors.append(train_quietly("skipgram", dataset, own, job, start).vectors)
            counts.append(tally(dataset.train, len(vocabulary))[FIRST_WORD:][:modelled])
        tested = are_words & (np.minimum(*counts) >= settings.min_uses)
        one, other = align(vectors[0], vectors[1], tested if tested.any() else are_words)
        if number == 0:
            spaces.extend(WordSpace(vocabulary, each) for each in (one, other))
        return 1 - np.einsum("ij,ij->i", one, other).astype(float), np.array(counts), tested

    needed = 2 * pool.ids.nbytes + 4 * start.size_in_bytes
    measured = in_parallel(measure, len(splits), tr("Shuffling the documents"), settings.threads, needed, job)
    distances, split_uses, tested = map(np.array, zip(*measured, strict=True))
    documents = np.zeros((2, len(vocabulary)), np.int64)
    for counts, side in zip(documents, (first, second), strict=True):
        counts[vocabulary.encode([side.vocabulary.words])[:-1]] = document_counts(side)
    return Changes(
        (first, second),
        shared,
        settings,
        vocabulary,
        uses,
        documents[:, FIRST_WORD:],
        (spaces[0], spaces[1]),
        are_words,
        distances[0],
        judge(distances, split_uses, tested),
    )


def _without(second: Corpus, first: Corpus) -> tuple[Corpus, int]:
    """The second side less the documents of the first, if both are parts of one text, and their number."""
    ours, theirs = first.require_documents(), second.require_documents()
    columns = {side.file_settings.column for side in (first, second) if side.file_settings}
    if not first.sources or first.sources != second.sources or len(columns) > 1:
        return second, 0
    taken = set(map(ours.name, range(len(ours))))
    kept = np.flatnonzero([theirs.name(document) not in taken for document in range(len(theirs))])
    if not len(kept):
        message = tr("Every document of {name} is on the first side too. Choose another.", name=second.name)
        raise WordlabError(message)
    if len(kept) == len(theirs):
        return second, 0
    name = tr("the rest of {name}", name=second.name)
    return replace(subcorpus(second, kept), name=name), len(theirs) - len(kept)


def _require_documents(side: Corpus) -> None:
    count = int(np.count_nonzero(side.document_tokens))
    if count < FEWEST_DOCUMENTS:
        message = tr(
            "Too few documents to shuffle: {name} has {count}, and each side needs at least {fewest}. "
            "A document is a file, a table row or a message. Widen the group, or split the text into files.",
            name=side.name,
            count=count,
            fewest=FEWEST_DOCUMENTS,
        )
        raise WordlabError(message)


def _pooled(first: Corpus, second: Corpus) -> Corpus:
    """The first text and then the second, in one id space."""
    forms: dict[str, str] = {}
    for side in (first, second):
        forms |= zip(side.vocabulary.words, side.vocabulary.forms, strict=True)
    unranked = Vocabulary(list(forms), list(forms.values()), np.zeros(len(forms), np.int64))
    ids = np.concatenate([first.ids, ids_in(unranked, second)])
    return Corpus("", first.tokeniser, recounted(unranked, ids), ids)


def _common_start(pool: Corpus, settings: ChangeSettings, job: Job) -> EmbeddingModel:
    """Output vectors learned from both sides together, and word vectors of zero.

    Training from it takes most of the luck out of a run. It is the same however the documents are dealt, and
    a side's word vectors come from that side's text alone.
    """
    longer = replace(settings, epochs=min(2 * settings.epochs, 10_000))
    model = train_quietly("skipgram", whole(pool), longer, job)
    return replace(model, arrays={**model.arrays, "vectors": np.zeros_like(model.vectors)})


def _are_words(vocabulary: Vocabulary, rows: int) -> np.ndarray:
    """bool (rows,): False for punctuation."""
    words = vocabulary.words[FIRST_WORD : FIRST_WORD + rows]
    return np.array([any(unicodedata.category(each)[0] != "P" for each in word) for word in words], bool)
