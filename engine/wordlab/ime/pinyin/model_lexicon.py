"""The words that a model can type by pinyin: those of its corpus, and those of the lexicon."""

import re
from dataclasses import dataclass
from math import log
from weakref import WeakKeyDictionary

import numpy as np

from wordlab.corpus.text.chinese import HAN, HAN_RUN, has_chinese, simplify
from wordlab.corpus.vocabulary import FIRST_WORD, Vocabulary
from wordlab.ime.context import weighted_parts
from wordlab.ime.pinyin.fast.arcs import NO_ROW, Names
from wordlab.ime.pinyin.fast.word_set import Texts, WordSet
from wordlab.ime.pinyin.lexicon import Lexicon, load_lexicon
from wordlab.ime.pinyin.scoring import word_set
from wordlab.ime.pinyin.sources import LONGEST_WORD, is_han_word
from wordlab.ime.pinyin.syllable_trie import SyllableTrie, expand
from wordlab.ime.pinyin.syllables import FIRST_CODE, SYLLABLES, as_letters, latin_weight
from wordlab.messages import tr
from wordlab.models.base import LanguageModel
from wordlab.models.imported import tokens_behind
from wordlab.models.ngram.model import NgramModel
from wordlab.runtime.jobs import Job

_COMMONEST = slice(FIRST_WORD, 2000)  # enough words to tell a corpus's language and script
_LEXICON_WORTH = 1_000_000  # the lexicon weighs as much as a corpus of this many tokens
_SMALL = 300_000  # tokens added to the corpus's, so that a tiny one still has weight
_LEAST_LEXICON = 0.02  # its weight beside the largest corpus
_PAST_CUT_OFF = 0.01  # of a corpus word's frequency, so that one which the n-gram left out can be typed
_WRITTEN_SHARES = (0.2, 0.35, 0.5, 0.65, 0.8)
_LIKELY_READING = 0.05
_SHORT_NAMES, _LONG_NAMES = 3e-4, 1e-3  # of all words: names of two characters, and of three
_NAME_CHOICES = 3  # characters for each syllable
_LATIN_WORD = re.compile(f"(?=.*[A-Za-z])[A-Za-z{HAN}]{{2,20}}")
_MOST_LATIN = 20_000
_made: WeakKeyDictionary[Vocabulary, dict[bool, "ModelLexicon"]] = WeakKeyDictionary()


@dataclass(frozen=True, eq=False)
class ModelLexicon:
    lexicon: Lexicon
    table: SyllableTrie
    names: Names


def chinese_share(vocabulary: Vocabulary) -> float:
    """Roughly how much of a corpus is Chinese words."""
    counts = vocabulary.counts[_COMMONEST] + 1  # an imported vocabulary has no counts
    return float(counts @ list(map(has_chinese, vocabulary.words[_COMMONEST])) / max(counts.sum(), 1))


def is_traditional(vocabulary: Vocabulary) -> bool:
    """Simplifying changes about a third of Traditional text, and next to none of Simplified text."""
    text = "".join(filter(is_han_word, vocabulary.words[_COMMONEST]))
    return sum(a != b for a, b in zip(text, simplify(text), strict=False)) > 0.1 * len(text)


def model_lexicon_of(model: LanguageModel, has_word_ngram: bool, job: Job) -> ModelLexicon:
    """Made once for each vocabulary. Without a word n-gram, the corpus's frequencies stand in for one."""
    made = _made.setdefault(model.vocabulary, {})
    if has_word_ngram not in made:
        lexicon = load_lexicon(is_traditional(model.vocabulary), job)
        job.report(tr("Reading the corpus's words as pinyin"))
        made[has_word_ngram] = _make(model, has_word_ngram, lexicon, job)
    return made[has_word_ngram]


def _make(model: LanguageModel, has_word_ngram: bool, lexicon: Lexicon, job: Job) -> ModelLexicon:
    """The rows are the lexicon's, then the corpus's other Chinese words, then words with Latin letters."""
    vocabulary = model.vocabulary
    listed, listed_readings = Texts.of(lexicon.texts), Texts.of(lexicon.readings)
    ids, readings, weights, unread = _read_new_words(
        vocabulary, listed, listed_readings.codes, lexicon.weights
    )
    job.checkpoint()
    latin, latin_weights, latin_probabilities = _latin_words(
        [vocabulary.forms[word] for word in unread], lexicon
    )
    added = [vocabulary.words[word] for word in ids.tolist()] + latin
    spelled = _joined(listed, Texts.of(added))
    latin_readings = [as_letters(text if text.isascii() else _with_readings(text, lexicon)) for text in latin]
    weights = np.concatenate([lexicon.weights, weights, latin_weights])

    in_corpus, tokens = _frequencies(model, spelled)
    general = _in_the_corpus_style(lexicon, in_corpus[: len(lexicon.texts)] * (lexicon.weights == 1))
    general *= max(_LEXICON_WORTH / (_SMALL + tokens), _LEAST_LEXICON)
    probabilities = np.concatenate([general, np.zeros(len(ids)), latin_probabilities])
    priors = np.log(probabilities + in_corpus + 1e-12)
    if model.tokeniser.tokens != "chars":
        probabilities += in_corpus * (_PAST_CUT_OFF if has_word_ngram else 1)
    job.checkpoint()
    readings = _joined(listed_readings, readings, Texts.of(latin_readings))
    table = SyllableTrie(lexicon.texts + added, spelled, readings, np.log(weights), probabilities, priors)
    return ModelLexicon(lexicon, table, _names(lexicon))


def _read_new_words(
    vocabulary: Vocabulary, listed: Texts, syllables: np.ndarray, weights: np.ndarray
) -> tuple[np.ndarray, Texts, np.ndarray, list[int]]:
    """Read the words that the lexicon lacks as its longest words, at most one of them in an unusual way.

    Returns each reading's word id, syllables and weight, and the ids of the words that cannot be read so.
    """
    words, lexicon = Texts.of(vocabulary.words), WordSet(listed)
    rows, counts = lexicon.cut(words)
    owners, lengths = np.arange(len(counts)).repeat(counts), np.diff(words.bounds)
    readable = (np.bincount(owners, rows < 0) == 0) & (lengths <= LONGEST_WORD)
    new = readable & (counts > 1)
    rows, owners, ids = rows[new[owners]], owners[new[owners]], np.flatnonzero(new)
    spans = np.diff(listed.bounds)[rows]
    usual = syllables[expand(listed.bounds[rows], spans)[0]]  # of all the new words, end to end
    word_starts = np.cumsum(lengths * new) - lengths

    ways = np.bincount(lexicon.find(listed), weights > _LIKELY_READING, len(weights)).astype(np.int64)
    others, pieces = expand(rows + 1, ways[rows] - 1)  # the rows of a word lie together
    ids = np.concatenate([ids, owners[pieces]])
    codes = usual[expand(word_starts[ids], lengths[ids])[0]]
    bounds = np.append(0, lengths[ids].cumsum())
    within = (spans.cumsum() - spans - word_starts[owners])[pieces]
    changed = expand(bounds[len(ids) - len(pieces) : -1] + within, spans[pieces])[0]
    codes[changed] = syllables[expand(listed.bounds[others], spans[pieces])[0]]
    weights = np.concatenate([np.ones(len(ids) - len(pieces)), weights[others]])
    return ids, Texts(codes, bounds), weights, np.flatnonzero(~readable).tolist()


def _latin_words(in_corpus: list[str], lexicon: Lexicon) -> tuple[list[str], np.ndarray, np.ndarray]:
    """The corpus's words with Latin letters, then the lexicon's; their weights; and their probabilities."""
    listed = dict(zip(map(str.lower, lexicon.latin), lexicon.latin_probabilities.tolist(), strict=True))
    own = {
        text.lower(): text for text in reversed(list(filter(_LATIN_WORD.fullmatch, in_corpus))[:_MOST_LATIN])
    }
    weights = [latin_weight(text) for text in own]
    rest = [text for text in lexicon.latin if text.lower() not in own]
    texts = [*own.values(), *rest]
    return texts, np.array(weights + [1.0] * len(rest)), np.array([listed.get(t.lower(), 0) for t in texts])


def _with_readings(text: str, lexicon: Lexicon) -> str:
    """Each run of Chinese replaced by its reading, or by an unlikely one if it has none."""
    return HAN_RUN.sub(lambda run: lexicon.usual_reading(run[0]) or "vvv", text)


def _joined(*parts: Texts) -> Texts:
    lengths = np.concatenate([[0], *(np.diff(part.bounds) for part in parts)])
    return Texts(np.concatenate([part.codes for part in parts]), lengths.cumsum(dtype=np.int32))


def _frequencies(model: LanguageModel, texts: Texts) -> tuple[np.ndarray, int]:
    """Each text's mean frequency in the corpora behind a model, and their tokens."""
    parts = {part.vocabulary: part for _, part in weighted_parts(model)}
    total, weights = np.zeros(len(texts.bounds) - 1), 0.0
    for vocabulary, part in parts.items():
        if vocabulary.has_counts or not isinstance(part, NgramModel):
            shares = frequencies(vocabulary)
        else:
            shares = part.distribution(part.state_after([0] * part.context_length))
        ids, weight = (
            word_set(vocabulary, len(vocabulary)).find(texts),
            min(tokens_behind(part), _SMALL) ** 0.5,
        )
        total += np.where(ids >= FIRST_WORD, weight * shares[ids], 0)
        weights += weight
    return total / max(weights, 1), sum(map(tokens_behind, parts.values()))


def _names(lexicon: Lexicon) -> Names:
    shape = (2, len(SYLLABLES), _NAME_CHOICES)
    rows, priors = np.full(shape, NO_ROW, np.int32), np.full(shape, -np.inf, np.float32)
    for role, shares in enumerate(lexicon.in_names):
        taken, used = [0] * len(SYLLABLES), np.flatnonzero(shares)
        for row in used[np.argsort(-shares[used], kind="stable")].tolist():
            syllable = ord(lexicon.readings[row]) - FIRST_CODE
            if (choice := taken[syllable]) < _NAME_CHOICES:
                rows[role, syllable, choice], priors[role, syllable, choice] = row, log(shares[row])
                taken[syllable] += 1
    return Names(rows, priors, log(_SHORT_NAMES), log(_LONG_NAMES))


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
