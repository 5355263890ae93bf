"""Pinyin to candidates: whole conversions first, then the words that the letters begin with."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from wordlab.ime.context import cheapest_part, read_context
from wordlab.ime.pinyin.lattice import Word
from wordlab.ime.pinyin.model_lexicon import model_lexicon_of
from wordlab.ime.pinyin.parser import SEPARATOR, is_spelt_out, parse, syllable_breaks
from wordlab.ime.pinyin.reranking import Reranker
from wordlab.ime.pinyin.scoring import Path, Scorer
from wordlab.ime.pinyin.search import Search
from wordlab.ime.pinyin.syllable_trie import SyllableTrie
from wordlab.ime.pinyin.syllables import plain_letters, spell
from wordlab.messages import WordlabError, tr
from wordlab.models.base import LanguageModel
from wordlab.runtime.jobs import Job

LONGEST_RUN = 2000  # letters in a row, for `convert_text`
_WORD = re.compile("[a-zA-ZüÜāáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜĀÁǍÀĒÉĚÈŌÓǑÒ]+")
_BETWEEN_SYLLABLES = re.compile("['’ ]+")
_RERANKED_WITHIN = 6.0  # of the best score
_SENTENCES, _OFFERED_WITHIN = 2, 3.0  # conversions of several words that are offered, if this close
_RIVALS = 4
_OTHER_SPLIT = 4  # its place at the latest, so that it is on the first page


class Candidate(NamedTuple):
    text: str
    words: tuple[Word, ...]
    score: float

    @property
    def end(self) -> int:
        """How many of the letters it stands for."""
        return self.words[-1].end


class Converter:
    """The tables and scorers for one language model. The first one for a vocabulary is slow to build."""

    def __init__(self, model: LanguageModel, job: Job) -> None:
        self.model = model
        self.scorer = Scorer(model)
        self.model_lexicon = model_lexicon_of(self.scorer.vocabulary, job)

    def convert_text(self, text: str) -> str:
        """Each run of pinyin becomes its best conversion. Everything else stays as it is."""
        written, done = "", 0
        for start, end, letters in _pinyin_runs(text):
            if len(letters) > LONGEST_RUN:
                message = tr(
                    "More than {limit:,} letters of pinyin in a row. Break the line.", limit=LONGEST_RUN
                )
                raise WordlabError(message)
            written += text[done:start]
            written += Conversion(self, written).sentences(letters)[0].text
            done = end
        return written + text[done:]


class Conversion:
    """The conversion of letters, as they are typed, after one text."""

    def __init__(
        self,
        converter: Converter,
        before: str,
        fuzzy: frozenset[str] = frozenset(),
        learned: Sequence[SyllableTrie] = (),
    ) -> None:
        model, self._scorer, self._fuzzy = converter.model, converter.scorer, fuzzy
        self._search = Search(
            self._scorer, [converter.model_lexicon.table, *learned], read_context(model, before)
        )
        self._reranker = None if cheapest_part(model) is model else Reranker(model, self._scorer)

    def sentences(self, letters: str, job: Job | None = None) -> list[Candidate]:
        """The best conversions of all the letters, best first. There is at least one."""
        paths = self._search.run(letters, parse(letters, self._fuzzy), job)
        scores = np.array([path.score for path in paths]) + self._scorer.endings(paths, len(letters))
        close = np.flatnonzero(scores > scores.max() - _RERANKED_WITHIN)
        paths, scores = [paths[index] for index in close], scores[close]
        if job:
            job.checkpoint()
        if self._reranker and len(paths) > 1:
            scores += self._reranker.corrections(paths)
        found = [Candidate(p.text, tuple(p.words()), s) for p, s in zip(paths, scores.tolist(), strict=True)]
        return sorted(found, key=lambda candidate: -candidate.score)

    def breaks(self, letters: str, words: Sequence[Word]) -> set[int]:
        """Where syllables end, when the letters are read as these words."""
        edges = parse(letters, self._fuzzy)
        return {place for w in words for place in syllable_breaks(edges, w.start, w.end, w.reading)}

    def candidates(self, letters: str) -> list[Candidate]:
        sentences = self.sentences(letters)
        best = sentences[0]
        breaks = self.breaks(letters, best.words)
        first_words = sorted(self._search.first_words(), key=lambda path: _order(path, len(letters), breaks))
        words = [Candidate(path.text, (path.word,), path.score) for path in first_words if path.word]
        whole_words = [word for word in words if word.end == len(letters)]
        close = [each for each in sentences[:_SENTENCES] if each.score > best.score - _OFFERED_WITHIN]
        ranked = [each for each in sentences if len(each.words) == 1 or each in close]
        if best.words[0].fuzzy:  # a word spelled just as typed outranks any that is not
            ranked[:0] = [word for word in whole_words if not word.words[0].fuzzy][:1]
        ranked += whole_words
        ranked[_OTHER_SPLIT:_OTHER_SPLIT] = _other_split(letters, best, whole_words)
        distinct: dict[str, Candidate] = {}
        for candidate in (*ranked, *_beginnings(sentences), *words):
            distinct.setdefault(candidate.text, candidate)
        return list(distinct.values())


def _pinyin_runs(text: str) -> list[tuple[int, int, str]]:
    """Each run's start, end and letters. A word with a capital, such as iPhone, must be whole syllables."""
    runs: list[tuple[int, int, str]] = []
    for word in _WORD.finditer(text):
        start, letters = word.start(), plain_letters(word[0])
        if not word[0].islower() and not is_spelt_out(letters):
            continue
        if runs and _BETWEEN_SYLLABLES.fullmatch(text, runs[-1][1], start):
            start, _, earlier = runs.pop()
            letters = earlier + SEPARATOR + letters
        end = word.end()
        if text.startswith(SEPARATOR, end) and not _WORD.match(text, end + 1):  # the syllable is complete
            end, letters = end + 1, letters + SEPARATOR
        runs.append((start, end, letters))
    return runs


def _other_split(letters: str, best: Candidate, words: Sequence[Candidate]) -> list[Candidate]:
    """The best word that spells the letters in full with more syllables: 西安 beside 先."""
    others = (word for word in words if len(word.text) > len(best.text))
    return list(islice((w for w in others if spell(w.words[0].reading).replace(" ", "") == letters), 1))


def _beginnings(sentences: Sequence[Candidate]) -> list[Candidate]:
    """The prefix of the best conversion that the other conversions share, then its first word.

    Taking the first leads straight to the doubtful part.
    """
    best, rivals = sentences[0], sentences[1:_RIVALS]
    parts = [best.words[:count] for count in range(len(best.words) - 1, 0, -1)]
    shorter = [Candidate("".join(word.text for word in part), part, best.score) for part in parts]
    agreed = [each for each in shorter if all(rival.text.startswith(each.text) for rival in rivals)]
    return agreed[:1] + shorter[-1:]


def _order(path: Path, length: int, breaks: set[int]) -> tuple[bool, int, float]:
    """Longer words first, unless they cut a syllable of the best conversion in two. Then by score."""
    assert path.word
    partial = path.word.end < length
    return partial and path.word.end not in breaks, -len(path.text) * partial, -path.score
