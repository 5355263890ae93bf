"""Pinyin to candidates: whole conversions first, then the words that the letters begin with."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from engine.ime.context import cheapest_part, read_context
from engine.ime.pinyin.glossary import glossary_of
from engine.ime.pinyin.lattice import Word
from engine.ime.pinyin.parser import SEPARATOR, parse
from engine.ime.pinyin.reranking import Reranker
from engine.ime.pinyin.scoring import Path, Scorer
from engine.ime.pinyin.search import Search
from engine.ime.pinyin.word_table import WordTable
from engine.jobs import Job
from engine.messages import WordlabError, tr
from engine.models.base import LanguageModel

LONGEST_RUN = 2000  # letters in a row, for `convert_text`
_PINYIN_RUN = re.compile(r"[a-zA-ZüÜ]+(?:['’ ]+[a-zA-ZüÜ]+)*'*")
_RERANKED_WITHIN = 6.0  # of the best score
_SENTENCES = 2  # conversions of several words that are offered


class Candidate(NamedTuple):
    text: str
    words: tuple[Word, ...]
    score: float

    @property
    def end(self) -> int:
        """How many of the letters it stands for."""
        return self.words[-1].end


class Converter:
    """All that is fixed for a language model. The first one made for a vocabulary takes a while."""

    def __init__(self, model: LanguageModel, job: Job) -> None:
        self.model = model
        self.scorer = Scorer(model)
        self.glossary = glossary_of(self.scorer.vocabulary, job)

    def convert_text(self, text: str) -> str:
        """Each run of pinyin becomes its best conversion. Everything else stays as it is."""
        written, done = "", 0
        for run in _PINYIN_RUN.finditer(text):
            letters = re.sub("['’ ]+", SEPARATOR, run[0].lower().replace("ü", "v"))
            if len(letters) > LONGEST_RUN:
                message = tr(
                    "More than {limit:,} letters of pinyin in a row. Break the line.", limit=LONGEST_RUN
                )
                raise WordlabError(message)
            written += text[done : run.start()]
            written += Conversion(self, written).sentences(letters)[0].text
            done = run.end()
        return written + text[done:]


class Conversion:
    """The conversion of letters, as they are typed, after one text."""

    def __init__(
        self,
        converter: Converter,
        before: str,
        fuzzy: frozenset[str] = frozenset(),
        learned: Sequence[WordTable] = (),
    ) -> None:
        model, self._scorer, self._fuzzy = converter.model, converter.scorer, fuzzy
        self._search = Search(self._scorer, [converter.glossary.table, *learned], read_context(model, before))
        self._reranker = None if cheapest_part(model) is model else Reranker(model, self._scorer)

    def sentences(self, letters: str) -> list[Candidate]:
        """The best conversions of all the letters, best first. There is at least one."""
        paths = self._search.run(letters, parse(letters, self._fuzzy))
        scores = np.array([path.score for path in paths]) + self._scorer.endings(paths)
        close = np.flatnonzero(scores > scores.max() - _RERANKED_WITHIN)
        paths, scores = [paths[index] for index in close], scores[close]
        if self._reranker and len(paths) > 1:
            scores += self._reranker.corrections(paths)
        return [_candidate(paths[index], scores[index]) for index in np.argsort(-scores, kind="stable")]

    def candidates(self, letters: str) -> list[Candidate]:
        sentences = self.sentences(letters)
        first_words = sorted(self._search.first_words(), key=lambda path: _order(path, len(letters)))
        words = [_candidate(path, path.score) for path in first_words]
        several = [candidate for candidate in sentences[:_SENTENCES] if len(candidate.words) > 1]
        whole = [candidate for candidate in sentences if len(candidate.words) == 1 or candidate in several]
        if not whole[0].words[0].exact:  # a word spelled just as typed outranks any that is not
            whole[:0] = [word for word in words if word.end == len(letters) and word.words[0].exact][:1]
        distinct: dict[str, Candidate] = {}
        for candidate in whole + words:
            distinct.setdefault(candidate.text, candidate)
        return list(distinct.values())


def _candidate(path: Path, score: float) -> Candidate:
    return Candidate(path.text, tuple(path.words()), float(score))


def _order(path: Path, length: int) -> tuple[bool, int, float]:
    """Words for all the letters, then longer words before shorter, each kind by score."""
    assert path.word
    return path.word.end < length, -len(path.text) * (path.word.end < length), -path.score - path.word.end
