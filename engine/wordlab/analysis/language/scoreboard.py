"""Several language models measured on one test set."""

import threading
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Self
from weakref import WeakKeyDictionary, WeakSet

import numpy as np

from wordlab.analysis.language.contamination import ScoreWarning, warning_for
from wordlab.analysis.language.guessing import places_of_right_words
from wordlab.analysis.language.keystrokes import count_keystrokes
from wordlab.analysis.language.perplexity import Perplexity, perplexity_of, score_tokens, spelling_score
from wordlab.analysis.language.pinyin_accuracy import Clause, PinyinAccuracy, pinyin_accuracy
from wordlab.corpus.corpus import Corpus
from wordlab.corpus.dataset import Dataset, corpus_of_test_set, ids_in
from wordlab.corpus.text.chinese import HAN_RUN
from wordlab.corpus.vocabulary import END, UNKNOWN
from wordlab.ime.pinyin.lexicon import load_lexicon
from wordlab.ime.pinyin.model_lexicon import MOSTLY_CHINESE, chinese_share, is_traditional
from wordlab.ime.pinyin.syllables import spell
from wordlab.models.base import LanguageModel
from wordlab.models.mixture.model import MixtureModel
from wordlab.models.mixture.scoring import is_slow_to_score
from wordlab.runtime.jobs import Job

FIRST_TOKENS, _STRETCH = 4000, 100  # scored first where a model is slow, in evenly spaced stretches
TYPED_TOKENS = 2000  # from its start
CONVERTED_CLAUSES = 300  # evenly spaced through its first _CLAUSE_TOKENS
_CLAUSE_TOKENS, _CLAUSE_LENGTHS = 200_000, range(2, 21)


@dataclass(frozen=True)
class ModelScore:
    """One model's figures. Those that are still to come are None."""

    measured: Perplexity  # of fewer tokens than the text has, in a first result
    warning: ScoreWarning | None
    perplexity_shared: float  # on the words that every ranked model knows
    rank: int | None = None  # from 1; None where the text is no fair test
    top_1: float | None = None
    top_5: float | None = None
    keystrokes_saved: float | None = None
    pinyin: PinyinAccuracy | None = None  # only on Chinese text

    @property
    def fair(self) -> bool:
        return not (self.warning and self.warning.unfair)


class Scoreboard:
    """Measures and ranks models, caching each one's figures."""

    def __init__(self, text: Corpus, set_aside_by: Dataset | None = None) -> None:
        self.text = text
        self._set_aside_by = WeakSet([set_aside_by] if set_aside_by else [])
        self._filling = threading.Lock()
        self._model_scores = WeakKeyDictionary[LanguageModel, ModelScore]()
        self._tokens = WeakKeyDictionary[LanguageModel, tuple[np.ndarray, np.ndarray]]()  # log P, known
        self._warnings = WeakKeyDictionary[LanguageModel, ScoreWarning | None]()  # about the whole text

    @classmethod
    def on_test_set(cls, dataset: Dataset) -> Self:
        return cls(corpus_of_test_set(dataset), dataset)

    @cached_property
    def clauses(self) -> list[str]:
        """The runs of characters on which pinyin is measured. There are none unless the text is Chinese."""
        if chinese_share(self.text.vocabulary) < MOSTLY_CHINESE:
            return []
        sentences = self.text.vocabulary.decode(np.append(self.text.ids[:_CLAUSE_TOKENS], END))
        runs = (run[0] for sentence in sentences for run in HAN_RUN.finditer("".join(sentence)))
        found = [run for run in runs if len(run) in _CLAUSE_LENGTHS]
        count = min(len(found), CONVERTED_CLAUSES)
        return [found[number * len(found) // count] for number in range(count)]

    @cached_property
    def _sample(self) -> "Scoreboard | None":
        """A board of whole sentences from all through the text, unless they would be most of it."""
        ids = self.text.ids
        stops = np.flatnonzero(ids == END) + 1
        lengths = np.diff(stops, prepend=0)
        period = max(_STRETCH * len(ids) // FIRST_TOKENS, 1)
        sampled = ids[np.repeat((stops - lengths) % period < _STRETCH, lengths)]
        if 2 * len(sampled) > len(ids):
            return None
        sample = Scoreboard(Corpus(self.text.name, self.text.tokeniser, self.text.vocabulary, sampled))
        sample._warnings = self._warnings
        return sample

    def fill(
        self, models: Mapping[LanguageModel, Dataset | None], job: Job
    ) -> Mapping[LanguageModel, ModelScore]:
        """Measure models, each given with what it was trained on. The partial result grows as it goes."""
        while not self._filling.acquire(timeout=0.02):
            job.checkpoint()
        try:
            return self._fill(models, job)
        finally:
            self._filling.release()

    def _fill(
        self, models: Mapping[LanguageModel, Dataset | None], job: Job
    ) -> Mapping[LanguageModel, ModelScore]:
        job.partial = self._ranked(models)
        new = {model: dataset for model, dataset in models.items() if model not in self._model_scores}
        for model, dataset in new.items():
            job.checkpoint()
            set_aside = dataset in self._set_aside_by
            self._warnings[model] = warning_for(model, self.text, dataset, set_aside)
        sample = self._sample if any(is_slow_to_score(model, len(self.text.ids)) for model in new) else None
        for board in filter(None, (sample, self)):
            for model in models:
                if board._add_perplexity(model, job) and not sample:
                    job.partial = self._ranked(models)
            job.partial = board._ranked(models)
        for measure in (self._add_accuracy, self._add_keystrokes, self._add_pinyin):
            for model in models:
                if measure(model, job):
                    job.partial = self._ranked(models)
        return job.partial

    def _add_perplexity(self, model: LanguageModel, job: Job) -> bool:
        if model in self._model_scores:
            return False
        ids = ids_in(model.vocabulary, self.text)
        self._tokens[model] = self._score(model, ids, job), ids != UNKNOWN
        measured = perplexity_of(*self._tokens[model], spelling_score(model, self.text))
        self._model_scores[model] = ModelScore(measured, self._warnings[model], measured.perplexity_known)
        return True

    def _score(self, model: LanguageModel, ids: np.ndarray, job: Job) -> np.ndarray:
        """A mixture's members are usually on the board already, and are not scored again."""
        if model in self._tokens and np.array_equal(ids, ids_in(model.vocabulary, self.text)):
            return self._tokens[model][0].copy()
        if isinstance(model, MixtureModel):
            return model.combine(ids, model.member_probabilities(ids, partial(self._score, job=job)))
        return score_tokens(model, ids, job)

    def _add_accuracy(self, model: LanguageModel, job: Job) -> bool:
        if self._model_scores[model].top_1 is not None:
            return False
        places = places_of_right_words(model, ids_in(model.vocabulary, self.text), job)
        top_1, top_5 = float((places <= 1).mean()), float((places <= 5).mean())
        self._model_scores[model] = replace(self._model_scores[model], top_1=top_1, top_5=top_5)
        return True

    def _add_keystrokes(self, model: LanguageModel, job: Job) -> bool:
        if self._model_scores[model].keystrokes_saved is not None:
            return False
        sentences = self.text.vocabulary.decode(np.append(self.text.ids[:TYPED_TOKENS], END))
        saved = count_keystrokes(model, [sentence for sentence in sentences if sentence], job).saved
        self._model_scores[model] = replace(self._model_scores[model], keystrokes_saved=saved)
        return True

    def _add_pinyin(self, model: LanguageModel, job: Job) -> bool:
        if self._model_scores[model].pinyin is not None or not self.clauses:
            return False
        lexicon = load_lexicon(is_traditional(self.text.vocabulary), job)
        typed = [Clause(spell(lexicon.usual_reading(text)).replace(" ", ""), text) for text in self.clauses]
        accuracy = pinyin_accuracy(model, typed, job)
        self._model_scores[model] = replace(self._model_scores[model], pinyin=accuracy)
        return True

    def _ranked(self, models: Mapping[LanguageModel, object]) -> Mapping[LanguageModel, ModelScore]:
        """Ranked on the same tokens, so that a smaller vocabulary cannot win by leaving hard words out."""
        model_scores = {model: self._model_scores[model] for model in models if model in self._model_scores}
        fair = [model for model, model_score in model_scores.items() if model_score.fair]
        shared = np.logical_and.reduce([self._tokens[model][1] for model in fair])
        figures = {model: perplexity_of(self._tokens[model][0], shared).perplexity_known for model in fair}
        for model, figure in figures.items():
            rank = 1 + sum(other < figure for other in figures.values())
            model_scores[model] = replace(model_scores[model], perplexity_shared=figure, rank=rank)
        return WeakKeyDictionary(model_scores)


_boards = WeakKeyDictionary[Dataset, Scoreboard]()


def scoreboard_of(dataset: Dataset) -> Scoreboard:
    """The board of a test set, kept so that the window and a report measure each model only once."""
    if dataset not in _boards:
        _boards[dataset] = Scoreboard.on_test_set(dataset)
    return _boards[dataset]
