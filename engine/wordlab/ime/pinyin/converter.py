"""Pinyin to candidates: whole conversions first, then the words that the letters begin with."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import chain, islice, pairwise
from typing import NamedTuple

import numpy as np

from wordlab.ime.context import read_context
from wordlab.ime.pinyin.fast.edges import LETTER
from wordlab.ime.pinyin.model_lexicon import model_lexicon_of
from wordlab.ime.pinyin.parser import spellings_for
from wordlab.ime.pinyin.reranking import Reranker
from wordlab.ime.pinyin.scoring import Scorer
from wordlab.ime.pinyin.search import BEAM, Search, Word
from wordlab.ime.pinyin.syllable_trie import SyllableTrie
from wordlab.ime.pinyin.syllables import SEPARATOR, SPELLINGS, is_spelt_out, plain_letters, spell
from wordlab.ime.schemes import FULL_PINYIN, Scheme
from wordlab.messages import WordlabError, tr
from wordlab.models.base import LanguageModel
from wordlab.runtime.jobs import Job

LONGEST_RUN = 2000  # letters in a row, for `convert_text`
_LETTERS = "[a-zA-ZüÜāáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜĀÁǍÀĒÉĚÈŌÓǑÒ]+"
_WORD = re.compile(_LETTERS)
_WITH_TONE = re.compile(f"(?<![a-zA-Z])({_LETTERS})[1-5](?![0-9])")
_PINYIN_TEXT = re.compile(f"(?:{_LETTERS}[0-9]*['’ ]*)+")
_BETWEEN_SYLLABLES = re.compile("['’ ]*")
_KEPT_WITHIN = 6.0  # of the best score
_RERANKED, _RERANKED_WITHIN = 6, 3.5
_SENTENCES, _OFFERED_WITHIN = 2, 3.0  # conversions of several words that are offered, if this close
_RIVALS = 4
_CORRECTED_FROM = 4  # letters; fewer are one slip from too many words
_RARE = -15.0  # the log prior of a character that few people would know
_OTHER_SPLIT = 4  # its place at the latest, so that it is on the first page


class Candidate(NamedTuple):
    text: str
    words: tuple[Word, ...]
    score: float

    @property
    def end(self) -> int:
        """How many of the letters it stands for."""
        return self.words[-1].end

    @property
    def corrected(self) -> bool:
        """Whether it takes the letters to have a slip."""
        return any(word.corrected for word in self.words)

    @property
    def pinyin(self) -> str:
        """How it is spelled in full: "ni hao"."""
        return " ".join(spell(word.reading) or word.text for word in self.words)


class Converter:
    """The tables and scorers for one language model. The first one for a vocabulary is slow to build."""

    def __init__(self, model: LanguageModel, job: Job) -> None:
        self.model = model
        self.scorer = Scorer(model)
        self.model_lexicon = model_lexicon_of(model, self.scorer.has_words, job)

    def convert_text(self, text: str, correct: bool = True) -> str:
        """Each run of pinyin becomes its best conversion. Everything else stays as it is."""
        written, done = "", 0
        for start, end, letters in _pinyin_runs(text):
            if len(letters) > LONGEST_RUN:
                message = tr(
                    "More than {limit:,} letters of pinyin in a row. Break the line.", limit=LONGEST_RUN
                )
                raise WordlabError(message)
            written += text[done:start]
            written += Conversion(self, written, correct=correct).sentences(letters, most=1)[0].text
            done = end
        return written + text[done:]


class Conversion:
    """The conversion of letters, as they are typed, after one text. With `correct`, they may have slips."""

    def __init__(
        self,
        converter: Converter,
        before: str,
        fuzzy: frozenset[str] = frozenset(),
        learned: Sequence[SyllableTrie] = (),
        correct: bool = True,
        scheme: Scheme = FULL_PINYIN,
    ) -> None:
        model, self._scorer, self._names = converter.model, converter.scorer, converter.model_lexicon.names
        self._fuzzy, self._correct, self._scheme = fuzzy, correct, scheme
        self._tones = converter.model_lexicon.lexicon.tones
        self._tables = [converter.model_lexicon.table, *(table for table in learned if table.texts)]
        self._origins = self._scorer.origins(read_context(model, before) if before else ())
        self._reranker = None if self._scorer.is_whole else Reranker(model, self._scorer)
        self._latest: Search | None = None

    def sentences(self, letters: str, job: Job | None = None, most: int = BEAM) -> list[Candidate]:
        """The best conversions of all the letters, best first. There is at least one."""
        search = self._search(letters, self._correct, max(most, BEAM))
        if job:
            job.checkpoint()
        return self._best(search, most)

    def breaks(self, words: Sequence[Word]) -> set[int]:
        """Where syllables end, when the letters are read as these words."""
        return {w.start + n for w in words for n in range(w.end - w.start + 1) if w.breaks >> n & 1}

    def candidates(self, letters: str, most: int | None = None) -> list[Candidate]:
        """There may be hundreds, and the first few are much quicker to list."""
        search = self._latest = self._search(letters, self._correct)
        sentences = self._best(search, BEAM)
        best = sentences[0]
        word_at, lengths, whole, others = self._words(search, letters, best)
        close = [each for each in sentences[:_SENTENCES] if each.score > best.score - _OFFERED_WITHIN]
        ranked = [
            each for each in sentences if each in close or (len(each.words) == 1 and not each.corrected)
        ]
        if best.corrected:  # the letters as they were typed are always one key away
            ranked[1:1] = self._best(self._search(letters, correct=False), 1)
        elif best.words[0].fuzzy:  # a word spelled just as typed outranks any that is not
            ranked[:0] = islice((w for w in map(word_at, whole) if not (w.words[0].fuzzy or w.corrected)), 1)
        longer = (word_at(place) for place in whole if lengths[place] > len(best.text))
        first = chain(ranked, map(word_at, whole))
        distinct: dict[str, Candidate] = {}
        for candidate in chain(
            islice(first, _OTHER_SPLIT),
            _other_split(letters, longer),
            first,
            _beginnings(sentences),
            map(word_at, others),
        ):
            distinct.setdefault(candidate.text, candidate)
            if len(distinct) == most:
                break
        return list(distinct.values())

    def anticipate(self) -> None:
        """Get ready to rescore what the next letter brings, which is one word after a path found so far."""
        if self._reranker and (search := self._latest):
            self._reranker.anticipate(list(map(search.path, range(len(search.scores)))))

    def _search(self, letters: str, correct: bool, width: int = BEAM) -> Search:
        spellings = spellings_for(self._fuzzy, correct and len(letters) >= _CORRECTED_FROM, self._scheme)
        return Search(
            self._scorer, self._tables, self._names, self._tones, self._origins, letters, spellings, width
        )

    def _best(self, search: Search, most: int) -> list[Candidate]:
        order = np.argsort(-search.scores, kind="stable")[: None if self._reranker else most]
        order = order[search.scores[order] > search.scores[order[0]] - _KEPT_WITHIN]
        paths, scores = list(map(search.path, order.tolist())), search.scores[order]
        close = int(np.count_nonzero(scores[:_RERANKED] > scores[0] - _RERANKED_WITHIN))
        if self._reranker and close > 1:
            corrections = self._reranker.corrections(paths[:close])
            scores += np.append(corrections, [corrections.min()] * (len(paths) - close))
        found = [_candidate(path.words, score) for path, score in zip(paths, scores.tolist(), strict=True)]
        return sorted(found, key=lambda candidate: -candidate.score)[:most]

    def _words(
        self, search: Search, letters: str, best: Candidate
    ) -> tuple[Callable[[int], Candidate], list[int], list[int], list[int]]:
        """The words that the letters begin with: the one at a place, their lengths, and two lists of places.

        The first is of common words that stand for all the letters. In the second, longer words come first,
        unless they cut a syllable of the best conversion in two. Rare characters come last.
        """
        arcs, scores, priors = search.first_words(best.corrected)

        def word_at(place: int) -> Candidate:
            word = search.word(arcs.item(place))
            return Candidate(word.text, (word,), scores.item(place))

        ends, lengths = arcs["end"] // 2, np.bitwise_count(arcs["breaks"]).astype(np.int64)
        for place in np.flatnonzero(arcs["matches"] & 1 << LETTER).tolist():
            lengths[place] = 1 if (text := word_at(place).text).isascii() else len(text)
        partial, rare = ends < len(letters), (lengths == 1) & (priors < _RARE)
        cuts = np.ones(len(letters) + 1, bool)
        cuts[list(self.breaks(best.words))] = False
        order = np.lexsort((-scores, -lengths * partial, partial & cuts[ends], partial, rare)).tolist()
        whole = np.count_nonzero(~(partial | rare))
        return word_at, lengths.tolist(), order[:whole], order[whole:]


def _candidate(words: tuple[Word, ...], score: float) -> Candidate:
    text = words[0].text
    for before, word in pairwise(words):
        both_english = all(len(each.text) > 1 and each.text.isascii() for each in (before, word))
        text += " " * both_english + word.text
    return Candidate(text, words, score)


def _without_tones(found: re.Match[str]) -> str:
    """Tone digits become separators: ni3hao3. A lone digit with more pinyin after it is a number: di3ge."""
    text = found[0]
    marked = [each for each in _WITH_TONE.finditer(text) if plain_letters(each[1]) in SPELLINGS]
    if len(marked) > 1 or (marked and marked[0][0] == text.strip()):
        for each in reversed(marked):
            text = text[: each.end(1)] + SEPARATOR + text[each.end() :]
    return text


def _pinyin_runs(typed: str) -> list[tuple[int, int, str]]:
    """Each run's start, end and letters. A word with a capital, such as iPhone, must be whole syllables."""
    text = typed if typed.isalpha() else _PINYIN_TEXT.sub(_without_tones, typed)
    runs: list[tuple[int, int, str]] = []
    for word in _WORD.finditer(text):
        (start, end), letters = word.span(), plain_letters(word[0])
        if not word[0].islower() and not is_spelt_out(letters):
            continue
        if runs and _BETWEEN_SYLLABLES.fullmatch(text, runs[-1][1], start):
            start, _, earlier = runs.pop()
            letters = earlier + SEPARATOR * earlier[-1].isalpha() + letters
        if text.startswith(SEPARATOR, end):  # the syllable is complete
            end, letters = end + 1, letters + typed[end]
        runs.append((start, end, letters))
    return runs


def _other_split(letters: str, longer: Iterable[Candidate]) -> Iterable[Candidate]:
    """The best word that spells the letters in full with more syllables: 西安 beside 先."""
    return islice((w for w in longer if spell(w.words[0].reading).replace(" ", "") == letters), 1)


def _beginnings(sentences: Sequence[Candidate]) -> list[Candidate]:
    """The prefix of the best conversion that the other conversions share, then its first word.

    Taking the first leads straight to the doubtful part.
    """
    best, rivals = sentences[0], sentences[1:_RIVALS]
    parts = [best.words[:count] for count in range(len(best.words) - 1, 0, -1)]
    parts = [part for part in parts if not (part[-1].corrected and best.words[len(part)].corrected)]  # a swap
    shorter = [_candidate(part, best.score) for part in parts]
    agreed = [each for each in shorter if all(rival.text.startswith(each.text) for rival in rivals)]
    return agreed[:1] + shorter[-1:]
