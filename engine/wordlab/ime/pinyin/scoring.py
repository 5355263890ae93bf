"""What a conversion scores. Each word w, after its history h, adds these logarithms:

    spelling   log P(letters | w)
    word       log(Σ λ_i P_i(w | h) + novelty(h) P_lexicon(w))    P_i from member i's word n-gram
    characters log Σ λ_i P_i(w's characters | those before)       from its character n-gram, or else as above

The members are the model's n-grams. One that lacks w reads it as the longest words that it has. novelty(h) is
the weight that they leave to words not seen after h, so the lexicon speaks up only where they have little to
say. The last two terms are weighted, and the clause's end scores too.

One clause is seldom half chat and half news. So a mixture has several registers, each with its own λ. They
are the states of a hidden Markov model, and a path sums over them. The register that an import leads is
formal: it adds the lexicon's written counts, and some of each word's formality, log(P_written(w) / P(w)). The
others subtract some formality, and add the import's agreement, log(P_import(w | h) / P_register(w | h)).
"""

from collections.abc import Sequence
from functools import cached_property
from weakref import WeakKeyDictionary

import numpy as np

from wordlab.corpus.vocabulary import END, Vocabulary
from wordlab.ime.context import SENTENCE_END, weighted_parts
from wordlab.ime.pinyin.fast import beam, ngrams
from wordlab.ime.pinyin.fast.beam import BY_CHARACTERS, BY_WORDS, FeatureWeights, Members, Paths
from wordlab.ime.pinyin.fast.pointers import addresses
from wordlab.ime.pinyin.fast.word_set import MISSING, Texts, WordSet
from wordlab.models.base import LanguageModel
from wordlab.models.imported import is_import
from wordlab.models.ngram.model import NgramModel
from wordlab.models.ngram.settings import MAX_ORDER

WITH_WORD_NGRAM = FeatureWeights(
    words=0.72, characters=0.26, each_word=0.1, ending=1.1, doubt=0.7, unknown_boost=3.5, switch=0.01
)
WITHOUT_WORD_NGRAM = WITH_WORD_NGRAM._replace(
    words=0.45, characters=0.7, each_word=0.0, ending=0.7, unknown_boost=2.5
)
_LED, _LEAD = 0.4, 0.92  # P(one member leads), and the weight that it then takes from the others
_STAND_IN = 0.3  # of an import's weight for characters, which it has no n-gram of, in an informal register
_AGREEMENT = 0.15
_WRITTEN = 0.25  # the weight of written counts in a formal register
_FORMAL, _INFORMAL = 0.4, -0.25  # the weight of formality
_OPEN_ENDED = 0.003  # people also stop typing in mid-clause
_CLAUSE_ENDS = Texts.of("，。、！？：；,.!?")
_HISTORY = 12  # tokens of the context
_word_sets: WeakKeyDictionary[Vocabulary, dict[int, WordSet]] = WeakKeyDictionary()


class Scorer:
    """The n-grams that score the lattice for one language model, or for none. Any thread may use it."""

    def __init__(self, model: LanguageModel | None) -> None:
        parts = weighted_parts(model) if model else []
        counted = [(weight, part) for weight, part in parts if isinstance(part, NgramModel)]
        # Otherwise a neural member or a cache has yet to be heard.
        self.is_whole = not model or (len(counted) == len(parts) and model.context_length < MAX_ORDER)
        counted.sort(key=lambda pair: not is_import(pair[1]))
        members = [(share, is_import(part), _ngrams_of(part)) for share, part in counted or parts[:1]]
        shares, imported, pairs = zip(*(members or [(1.0, False, (None, None))]), strict=True)
        self.has_words = pairs[0][BY_WORDS] is not None
        self.features = WITH_WORD_NGRAM if self.has_words else WITHOUT_WORD_NGRAM
        weights = np.array(shares) + 1e-9
        self._registers, self._mixing = _registers(weights / weights.sum(), np.array(imported))

        self._models = np.zeros((len(pairs), 2, ngrams.COLUMNS), np.int64)
        self._marks = np.full((len(pairs), len(_CLAUSE_ENDS.codes) + 2), MISSING, np.int32)
        self._kept: list[object] = [pairs]  # what the addresses point into
        self._state_size = 0
        for member, pair in enumerate(pairs):
            for unit in (BY_CHARACTERS, BY_WORDS):
                if ngram := pair[unit]:
                    self._add(member, unit, ngram)

    @cached_property
    def _after_nothing(self) -> tuple[list[Sequence[str]], Paths]:
        """Made on first use, by when `head_start.py` may have compiled its kernel."""
        return self._beginnings([[SENTENCE_END], ["，"]])

    def _add(self, member: int, unit: int, ngram: NgramModel) -> None:
        trie, words, start = ngram.trie, word_set(ngram.vocabulary, ngram.trie.size), self._state_size
        self._kept.append(words)
        self._state_size += ngram.settings.order - 1
        arrays = (trie.words, trie.log_probabilities, trie.children, trie.log_backoffs, words.slots)
        self._models[member, unit] = *addresses(*arrays), words.mask, start, self._state_size
        self._marks[member] = unit, END, *sorted(words.find(_CLAUSE_ENDS), reverse=True)

    def members(self) -> Members:
        """With scratch of their own, for one thread."""
        count, longest = len(self._models), beam.LONGEST_TEXT
        pieces = np.empty((count, 2, longest + 1), np.int32)
        return Members(
            self._models,
            self._registers,
            self._mixing,
            self.features,
            np.empty(longest, np.int32),
            pieces,
            np.empty((count, 2)),
        )

    def room_for(self, count: int) -> Paths:
        states = np.empty((count + 1, self._state_size), np.int32)
        return Paths(np.empty(count + 1, beam.PATH), states, np.empty((count + 1, len(self._registers))))

    def origins(self, context: Sequence[str]) -> tuple[list[Sequence[str]], Paths]:
        """Paths of no words, and their contexts. A lone clause may open a sentence or follow a comma."""
        return self._beginnings([context]) if context else self._after_nothing

    def _beginnings(self, contexts: list[Sequence[str]]) -> tuple[list[Sequence[str]], Paths]:
        paths = self.room_for(len(contexts))
        paths.posteriors[:] = self._registers["prior"]
        for path, tokens in enumerate(contexts):
            beam.read_context(self.members(), *Texts.of(tokens[-_HISTORY:]), paths, path)
        return contexts, paths

    def endings(self, members: Members, paths: Paths, first: int, count: int, letters: int) -> np.ndarray:
        """The extra score of each of these paths for ending the input there."""
        beam.score_endings(members, self._marks, paths, first, endings := np.empty(count))
        open_ended = max(_OPEN_ENDED, 10 ** ((5 - letters) / 2.5))  # a few letters are seldom a whole clause
        return self.features.ending * np.log(open_ended + endings)


def _registers(weights: np.ndarray, imported: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The mixture as it is, then a register led by each member; and the members' weights in each."""
    if len(weights) == 1 and not imported[0]:
        return np.array([(1, 0, 0, 0)], beam.REGISTER), np.ones((1, 1, 2))
    registers = np.zeros(1 + len(weights), beam.REGISTER)
    formal = np.append(False, imported)
    registers["prior"] = 1 - _LED, *(_LED * weights)
    registers["agreement"] = _AGREEMENT * ~formal * imported[0]
    registers["written"] = _WRITTEN * formal
    registers["tilt"] = np.where(formal, _FORMAL, _INFORMAL) * imported.any()
    mixing = np.vstack([weights, _LEAD * np.eye(len(weights)) + (1 - _LEAD) * weights])
    spelling = mixing * np.where(imported & ~formal[:, None], _STAND_IN, 1)
    return registers, np.stack([mixing, spelling / spelling.sum(axis=1, keepdims=True)], axis=2)


def word_set(vocabulary: Vocabulary, size: int) -> WordSet:
    """Of the first `size` ids. Made once."""
    made = _word_sets.setdefault(vocabulary, {})
    if size not in made:
        made[size] = WordSet(Texts.of(vocabulary.words[:size]))
    return made[size]


def _ngrams_of(model: LanguageModel) -> tuple[NgramModel | None, NgramModel | None]:
    """Its n-gram of words, and that of characters."""
    own, characters = (each if isinstance(each, NgramModel) else None for each in (model, model.characters))
    return (None, own) if model.tokeniser.tokens == "chars" else (own, characters)
