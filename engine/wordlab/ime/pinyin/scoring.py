"""What a conversion scores, as a sum of logarithms over its words w, each after its history h:

    spelling   log P(letters | w)
    word       log(Σ λ_i P_i(w | h) + novelty(h) P_lexicon(w))    P_i from member i's word n-gram
    characters log Σ λ_i P_i(w's characters | those before)       from its character n-gram, if it has one

The members are the model's n-grams. One that lacks w reads it as the longest words that it has. The weights λ
begin as the mixture's, and each word moves them towards the members' shares of its probability, so a path
comes to rely on the member that suits it. novelty(h) is the weight that the n-grams leave to words that they
have not seen after h, so the lexicon speaks up only where the corpus has little to say. The last two terms
are weighted, and the clause's end scores too.
"""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

import numpy as np

from wordlab.corpus.vocabulary import END, Vocabulary
from wordlab.ime.context import SENTENCE_END, weighted_parts
from wordlab.ime.pinyin.fast import beam, ngrams
from wordlab.ime.pinyin.fast.beam import BY_CHARACTERS, BY_WORDS, FeatureWeights, Members, Paths
from wordlab.ime.pinyin.fast.pointers import addresses
from wordlab.ime.pinyin.fast.word_set import MISSING, Texts, WordSet
from wordlab.models.base import LanguageModel
from wordlab.models.ngram.model import NgramModel

WITH_WORD_NGRAM = FeatureWeights(
    words=0.75,
    characters=0.33,
    each_word=-0.25,
    ending=0.9,
    doubt=0.6,
    unknown_boost=2.5,
    in_pieces=0.5,
    adaptation=0.3,
    agreement=0.0,
    smoothing=0.05,
    lexicon_spelled=0.0,
    import_end=1.0,
)
WITHOUT_WORD_NGRAM = WITH_WORD_NGRAM._replace(words=0.45, characters=0.7, each_word=0.0, ending=0.7)
_OPEN_ENDED = 0.003  # people also stop typing in mid-clause
_CLAUSE_ENDS = Texts.of("，。、！？：；,.!?")
_HISTORY = 12  # tokens of the context
_word_sets: WeakKeyDictionary[Vocabulary, dict[int, WordSet]] = WeakKeyDictionary()


class Scorer:
    """The n-grams that score the lattice for one language model. Any thread may use it."""

    def __init__(self, model: LanguageModel) -> None:
        parts = weighted_parts(model)
        counted = [(weight, part) for weight, part in parts if isinstance(part, NgramModel)]
        self.is_whole = len(counted) == len(parts) and model.context_length < beam.LONGEST_TEXT
        pairs = [_ngrams_of(part) for _, part in counted or parts[:1]]
        self.has_words = pairs[0][BY_WORDS] is not None
        self.features = WITH_WORD_NGRAM if self.has_words else WITHOUT_WORD_NGRAM
        weights = np.array([weight for weight, _ in counted or parts[:1]]) + 1e-9
        self._weights = weights / weights.sum()

        self._models = np.zeros((len(pairs), 2, ngrams.COLUMNS), np.int64)
        self._marks = np.full((len(pairs), len(_CLAUSE_ENDS.codes) + 2), MISSING, np.int32)
        self._kept: list[object] = [pairs]  # what the addresses point into
        self._state_size = 0
        for member, pair in enumerate(pairs):
            for unit in (BY_CHARACTERS, BY_WORDS):
                if ngram := pair[unit]:
                    self._add(member, unit, ngram)
        self._after_nothing = self.beginnings([[SENTENCE_END], ["，"]])

    def _add(self, member: int, unit: int, ngram: NgramModel) -> None:
        trie, words, start = ngram.trie, word_set(ngram.vocabulary, ngram.trie.size), self._state_size
        self._kept.append(words)
        self._state_size += ngram.settings.order - 1
        arrays = (trie.words, trie.log_probabilities, trie.children, trie.log_backoffs, words.slots)
        self._models[member, unit] = *addresses(*arrays), words.mask, start, self._state_size
        self._marks[member] = unit, END, *sorted(words.find(_CLAUSE_ENDS), reverse=True)

    def members(self) -> Members:
        """With scratch of their own, for one thread."""
        count, longest = len(self._weights), beam.LONGEST_TEXT
        pieces = np.empty((count, 2, longest + 1), np.int32)
        return Members(self._models, self.features, np.empty(longest, np.int32), pieces, np.empty(count))

    def room_for(self, count: int) -> Paths:
        states = np.empty((count + 1, self._state_size), np.int32)
        return Paths(np.empty(count + 1, beam.PATH), states, np.empty((count + 1, len(self._weights))))

    def origins(self, context: Sequence[str]) -> tuple[list[Sequence[str]], Paths]:
        """Paths of no words, and their contexts. A lone clause may open a sentence or follow a comma."""
        return self.beginnings([context]) if context else self._after_nothing

    def beginnings(self, contexts: list[Sequence[str]]) -> tuple[list[Sequence[str]], Paths]:
        paths = self.room_for(len(contexts))
        paths.weights[:] = self._weights
        for path, tokens in enumerate(contexts):
            beam.read_context(self.members(), *Texts.of(tokens[-_HISTORY:]), paths, path)
        return contexts, paths

    def endings(self, members: Members, paths: Paths, first: int, count: int, letters: int) -> np.ndarray:
        """The extra score of each of these paths for ending the input there."""
        beam.score_endings(members, self._marks, paths, first, endings := np.empty(count))
        open_ended = max(_OPEN_ENDED, 10 ** ((5 - letters) / 2.5))  # a few letters are seldom a whole clause
        return self.features.ending * np.log(open_ended + endings)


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
