"""What a conversion scores, as a sum of logarithms over its words w, each after its history h:

    spelling   log P(letters | w)
    word       log(P(w | h) + novelty(h) P_lexicon(w))     P from the n-gram
    characters log P(w's characters | those before)    from the character n-gram

novelty(h) is the weight that the n-gram leaves to words that it has not seen after h, so the lexicon speaks
up only where the corpus has little to say. The last two terms are weighted, and the clause's end scores too.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from wordlab.corpus.vocabulary import END, FIRST_WORD, UNKNOWN
from wordlab.ime.context import SENTENCE_END, cheapest_part, state_after
from wordlab.ime.pinyin.lattice import Word
from wordlab.ime.pinyin.model_lexicon import frequencies
from wordlab.models.base import LanguageModel, ModelState

FLOOR = 1e-14  # maximum likelihood gives unseen n-grams probability 0
_CLAUSE_ENDS = "，。、！？：；,.!?"
_HISTORY = 4  # characters


class FeatureWeights(NamedTuple):
    words: float
    characters: float
    each_word: float  # added for each word
    ending: float  # of log(_OPEN_ENDED + P(the clause ends here))


WITH_WORD_NGRAM = FeatureWeights(words=0.75, characters=0.33, each_word=-0.25, ending=0.9)
WITHOUT_WORD_NGRAM = FeatureWeights(words=0.45, characters=0.7, each_word=0.0, ending=0.7)
_OPEN_ENDED = 0.003  # people also stop typing in mid-clause
_DOUBT = 0.6  # raises novelty: what people type is less like the corpus than the corpus itself is
_UNKNOWN_BOOST = 2.5  # for each character of a word that the corpus lacks, or both models would penalise it


@dataclass(slots=True, eq=False)
class Path:
    """Words that cover the letters up to some position. A path with no word is where the search begins."""

    score: float
    text: str
    tail: tuple[int, ...]  # the last few characters, as the character model's ids
    word: Word | None = None
    before: "Path | None" = None
    modelled: float = 0.0  # P(w | h) of the last word
    from_lexicon: float = 0.0  # novelty(h) P_lexicon(w)
    spelled: float = 0.0  # log P of all its characters
    state: ModelState = None
    novelty: float = 1.0
    context: Sequence[str] = ()  # the tokens before the first word

    def steps(self) -> list["Path"]:
        """The paths that end at each of its words, from the first."""
        steps, path = [], self
        while path.before:
            steps.append(path)
            path = path.before
        return steps[::-1]

    def words(self) -> list[Word]:
        return [step.word for step in self.steps() if step.word]


class Scorer:
    """The first-pass models that score the lattice for one language model."""

    def __init__(self, model: LanguageModel) -> None:
        cheap, by_characters = cheapest_part(model), model.tokeniser.tokens == "chars"
        self.ngram = None if by_characters else cheap
        self.characters = (cheap if by_characters else None) or model.characters
        self.vocabulary = (self.ngram or model).vocabulary
        self.weights = WITH_WORD_NGRAM if self.ngram else WITHOUT_WORD_NGRAM
        if self.ngram:
            self._most_novel = probabilities(
                self.ngram, [self.ngram.state_after([UNKNOWN])], [UNKNOWN]
            ).item()
        else:
            self._frequencies = frequencies(self.vocabulary) * (not by_characters)

    def beginnings(self, context: Sequence[str]) -> list[Path]:
        """With nothing before it, a clause may open a sentence or follow a comma."""
        paths = []
        for tokens in [context] if context else [[SENTENCE_END], ["，"]]:
            letters = [
                c for token in tokens[-_HISTORY:] for c in ([token] if token == SENTENCE_END else token)
            ]
            state = state_after(self.ngram, tokens) if self.ngram else None
            tail = (END, *self._character_ids(letters))[-_HISTORY:]
            paths.append(Path(0.0, "", tail, state=state, context=tokens))
        self._measure_novelty(paths)
        return paths

    def extend(self, pairs: Sequence[tuple[Sequence[Path], Sequence[Word]]], limit: int) -> list[Path]:
        """The best `limit` ways to follow one of a group of paths by one of its words, best first."""
        befores = [path for paths, words in pairs for path in paths for _ in words]
        if not befores:
            return []
        afters, columns = [], []
        for paths, words in pairs:
            afters += list(words) * len(paths)
            find = self.vocabulary.index.get
            of_words = np.array(
                [
                    (find(word.text, UNKNOWN), len(word.text), word.spelling, word.probability)
                    for word in words
                ]
            )
            of_paths = np.array([(path.score, path.novelty) for path in paths])
            columns.append(
                np.hstack([np.tile(of_words, (len(paths), 1)), of_paths.repeat(len(words), axis=0)])
            )
        ids, lengths, spellings, unigrams, so_far, novelties = np.concatenate(columns).T  # each (pairs,)
        ids = ids.astype(np.int32)
        known = ids >= FIRST_WORD
        if self.ngram:
            modelled = known * probabilities(self.ngram, [path.state for path in befores], ids)
        else:
            modelled = known * self._frequencies[ids]
        from_lexicon = (
            novelties * unigrams * np.where(known, 1, _UNKNOWN_BOOST ** np.minimum(lengths, 4)) + FLOOR
        )
        scores = (
            so_far + spellings + self.weights.words * np.log(modelled + from_lexicon) + self.weights.each_word
        )

        best = np.argsort(-scores, kind="stable")[:limit]
        longer = [
            Path(score, befores[i].text + afters[i].text, befores[i].tail, afters[i], befores[i], own, extra)
            for i, score, own, extra in zip(
                *(column.tolist() for column in (best, scores[best], modelled[best], from_lexicon[best])),
                strict=True,
            )
        ]
        self._add_characters(longer)
        return sorted(longer, key=lambda path: -path.score)

    def settle(self, paths: Sequence[Path]) -> None:
        """Compute the states that the paths left in the beam need in order to be extended."""
        if self.ngram:
            for path in paths:
                assert path.before and path.word
                path.state = self.ngram.advance(path.before.state, self.vocabulary.id(path.word.text))
            self._measure_novelty(paths)

    def endings(self, paths: Sequence[Path], letters: int) -> np.ndarray:
        """Each settled path's extra score for ending the input there."""
        model = self.ngram or self.characters
        if not model:
            return np.zeros(len(paths))
        states = [path.state if self.ngram else model.state_after(path.tail) for path in paths]
        marks = [END, *filter(None, map(model.vocabulary.id, _CLAUSE_ENDS))]
        each = probabilities(model, [state for state in states for _ in marks], marks * len(states))
        open_ended = max(_OPEN_ENDED, 10 ** ((5 - letters) / 2.5))  # a few letters are seldom a whole clause
        return self.weights.ending * np.log(open_ended + each.reshape(len(states), -1).sum(axis=1))

    def _measure_novelty(self, paths: Sequence[Path]) -> None:
        """P(UNKNOWN | h) is a constant times the weight of backing off all the way from h."""
        if self.ngram:
            unknown = probabilities(self.ngram, [path.state for path in paths], [UNKNOWN] * len(paths))
            for path, novelty in zip(paths, (unknown / self._most_novel).tolist(), strict=True):
                path.novelty = min(novelty, 1.0) ** _DOUBT

    def _character_ids(self, characters: Sequence[str]) -> list[int]:
        return list(map(self.characters.vocabulary.id, characters)) if self.characters else []

    def _add_characters(self, paths: Sequence[Path]) -> None:
        """Score each last word's characters, all in one text of short sentences."""
        if not self.characters:
            return
        ids: list[int] = []
        spans = []
        for path in paths:
            assert path.word
            added = self._character_ids(path.word.text)
            ids += path.tail
            spans.append((len(ids) - 1, len(ids) - 1 + len(added)))
            ids += [*added, END]
            path.tail = (*path.tail, *added)[-_HISTORY:]
        running = np.maximum(self.characters.score_text(np.array(ids, np.int32)), np.log(FLOOR)).cumsum()
        for path, spelled in zip(paths, np.diff(running[spans]).ravel().tolist(), strict=True):
            assert path.before
            path.spelled = path.before.spelled + spelled
            path.score += self.weights.characters * spelled


def probabilities(
    model: LanguageModel, states: Sequence[ModelState], ids: Sequence[int] | np.ndarray
) -> np.ndarray:
    return np.exp(model.score_pairs(states, np.asarray(ids, np.int32))) + FLOOR
