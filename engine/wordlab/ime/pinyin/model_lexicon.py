"""The words that a model can type by pinyin: those of its corpus, and those of the lexicon."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from wordlab.corpus.text.chinese import has_chinese, simplify
from wordlab.corpus.vocabulary import FIRST_WORD, UNKNOWN, Vocabulary
from wordlab.ime.pinyin.lexicon import Lexicon, load_lexicon
from wordlab.ime.pinyin.sources import is_han_word
from wordlab.ime.pinyin.syllable_trie import SyllableTrie
from wordlab.messages import tr
from wordlab.runtime.jobs import Job

_COMMONEST = slice(FIRST_WORD, 2000)  # enough words to tell a corpus's language and script
_LEXICON_WORTH = 1_000_000  # the lexicon weighs as much as a corpus of this many tokens
_SMALL = 300_000  # tokens added to the corpus's, so that a tiny one still has weight
_WRITTEN_SHARES = (0.2, 0.35, 0.5, 0.65, 0.8)
_made: WeakKeyDictionary[Vocabulary, "ModelLexicon"] = WeakKeyDictionary()


@dataclass(frozen=True, eq=False)
class ModelLexicon:
    lexicon: Lexicon
    table: SyllableTrie


def chinese_share(vocabulary: Vocabulary) -> float:
    """Roughly how much of a corpus is Chinese words."""
    counts = vocabulary.counts[_COMMONEST] + 1  # an imported vocabulary has no counts
    return float(counts @ list(map(has_chinese, vocabulary.words[_COMMONEST])) / max(counts.sum(), 1))


def is_traditional(vocabulary: Vocabulary) -> bool:
    """Simplifying changes about a third of Traditional text, and next to none of Simplified text."""
    text = "".join(filter(is_han_word, vocabulary.words[_COMMONEST]))
    return sum(a != b for a, b in zip(text, simplify(text), strict=False)) > 0.1 * len(text)


def model_lexicon_of(vocabulary: Vocabulary, job: Job) -> ModelLexicon:
    """Made once for each vocabulary."""
    if vocabulary not in _made:
        _made[vocabulary] = _make(vocabulary, load_lexicon(is_traditional(vocabulary), job), job)
    return _made[vocabulary]


def _make(vocabulary: Vocabulary, lexicon: Lexicon, job: Job) -> ModelLexicon:
    job.report(tr("Reading the corpus's words as pinyin"))
    texts, readings, weights = list(lexicon.texts), list(lexicon.readings), lexicon.weights.tolist()
    for word in vocabulary.words:
        if word not in lexicon.rows and is_han_word(word):
            job.checkpoint()
            for reading, weight in lexicon.readings_of(word).items():
                texts.append(word)
                readings.append(reading)
                weights.append(weight)
    ids = np.array([vocabulary.index.get(text, UNKNOWN) for text in texts])
    in_corpus = np.where(ids >= FIRST_WORD, frequencies(vocabulary)[ids], 0)
    general = _in_the_corpus_style(lexicon, in_corpus[: len(lexicon.texts)] * (lexicon.weights == 1))
    probabilities = (
        np.pad(general, (0, len(texts) - len(general))) * _LEXICON_WORTH / (_SMALL + vocabulary.tokens)
    )
    return ModelLexicon(
        lexicon,
        SyllableTrie(texts, readings, np.log(weights), probabilities, np.log(probabilities + in_corpus)),
    )


def _in_the_corpus_style(lexicon: Lexicon, in_corpus: np.ndarray) -> np.ndarray:
    """The blend of spoken and written frequencies under which the corpus is likeliest, with some of each."""
    spoken, written = lexicon.probabilities.astype(np.float64)
    seen = np.flatnonzero(in_corpus)
    share = max(
        _WRITTEN_SHARES, key=lambda s: in_corpus[seen] @ np.log((1 - s) * spoken[seen] + s * written[seen])
    )
    return (1 - share) * spoken + share * written


def frequencies(vocabulary: Vocabulary) -> np.ndarray:
    """Each id's share of the corpus. Without counts, Zipf's law gives it from the rank."""
    counts = vocabulary.counts if vocabulary.has_counts else 1 / np.arange(1, len(vocabulary) + 1)
    return counts / counts.sum()
