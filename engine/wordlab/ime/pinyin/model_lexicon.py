"""The words that a model can type by pinyin: those of its corpus, and those of the lexicon."""

from dataclasses import dataclass
from math import log
from string import ascii_lowercase
from weakref import WeakKeyDictionary

import numpy as np

from wordlab.corpus.text.chinese import has_chinese, simplify
from wordlab.corpus.vocabulary import FIRST_WORD, Vocabulary
from wordlab.ime.context import weighted_parts
from wordlab.ime.pinyin.fast.arcs import NO_ROW, Names
from wordlab.ime.pinyin.fast.word_set import Texts, WordSet
from wordlab.ime.pinyin.lexicon import Lexicon, load_lexicon
from wordlab.ime.pinyin.scoring import word_set
from wordlab.ime.pinyin.sources import is_han_word
from wordlab.ime.pinyin.syllable_trie import SyllableTrie, expand
from wordlab.ime.pinyin.syllables import FIRST_CODE, SYLLABLES, as_letters, latin_weight
from wordlab.messages import tr
from wordlab.models.base import LanguageModel
from wordlab.models.imported import tokens_behind
from wordlab.models.ngram.model import NgramModel
from wordlab.runtime.jobs import Job

MOSTLY_CHINESE = 0.3  # a `chinese_share`, from which typing starts in pinyin
_COMMONEST = slice(FIRST_WORD, 2000)  # enough words to tell a corpus's language and script
_LEXICON_WORTH = 1_000_000  # the lexicon weighs as much as a corpus of this many tokens
_SMALL = 300_000  # tokens added to the corpus's, so that a tiny one still has weight
_LEAST_LEXICON = 0.02  # its weight beside the largest corpus
_PAST_CUT_OFF = 0.01  # of a corpus word's frequency, so that one which the n-gram left out can be typed
_WRITTEN_SHARES = (0.2, 0.35, 0.5, 0.65, 0.8)
_LIKELY_READING = 0.05
_SHORT_NAMES, _LONG_NAMES = 3e-4, 3e-3  # of all words: names of two characters, and of three
_NAME_CHOICES = 3  # characters for each syllable
_LONGEST = 16  # characters in a word
_UNCOUNTED, _MOST_FORMAL = 2e-7, 3.0  # smooth and bound the formality of a word
_WRITTEN_PRIOR = 0.1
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
    """The rows are the lexicon's, then those of the corpus's other words and of words with Latin letters."""
    vocabulary, listed = model.vocabulary, Texts.of(lexicon.texts, lexicon.bounds)
    listed_readings = Texts(lexicon.syllables, lexicon.bounds)
    own, latin = Texts.of(vocabulary.forms), Texts.of(lexicon.latin)
    others = vocabulary.forms + lexicon.latin
    ids, readings, weights = _read_in_pieces(_joined(own, latin), listed, listed_readings, lexicon.weights)
    job.checkpoint()
    added = list(map(others.__getitem__, ids.tolist()))
    spelled = _joined(listed, Texts.of(added, readings.bounds))
    in_latin = WordSet(latin).find(Texts(spelled.codes, spelled.bounds[len(lexicon.texts) :]))
    is_own, is_english = ids < len(vocabulary), own.codes[own.bounds[ids % len(vocabulary)]] < 128
    for row in np.flatnonzero(is_own & is_english).tolist():
        weights[row] *= latin_weight(added[row])
    weights[~is_own & np.isin(in_latin, in_latin[is_own])] = 0  # the corpus's capitals are preferred

    in_corpus, tokens = _frequencies(model, spelled)
    general = _in_the_corpus_style(lexicon, in_corpus[: len(lexicon.texts)] * (lexicon.weights == 1))
    general *= max(_LEXICON_WORTH / (_SMALL + tokens), _LEAST_LEXICON)
    probabilities = np.concatenate([general, np.append(lexicon.latin_probabilities, 0)[in_latin]])
    written = lexicon.probabilities[1]
    formality = np.log((written + _UNCOUNTED) / (in_corpus[: len(written)] + _UNCOUNTED))
    style = np.pad([written, formality.clip(-_MOST_FORMAL, _MOST_FORMAL)], ((0, 0), (0, len(added))))
    priors = np.log(probabilities + in_corpus + _WRITTEN_PRIOR * style[0] + 1e-12)
    if model.tokeniser.tokens != "chars":
        probabilities += in_corpus * (_PAST_CUT_OFF if has_word_ngram else 1)
    job.checkpoint()
    with np.errstate(divide="ignore"):
        weights = np.log(np.concatenate([lexicon.alone, weights]))
    table = SyllableTrie(
        lexicon.texts + added,
        spelled,
        _joined(listed_readings, readings),
        weights,
        probabilities,
        priors,
        style,
    )
    return ModelLexicon(lexicon, table, _names(lexicon))


def _read_in_pieces(
    words: Texts, listed: Texts, readings: Texts, weights: np.ndarray
) -> tuple[np.ndarray, Texts, np.ndarray]:
    """Read unlisted words as the longest listed words and letters, at most one of them in an unusual way.

    Returns, for each reading, its word's place, its syllables and its weight.
    """
    listed, weights = (
        _joined(listed, Texts.of(ascii_lowercase)),
        np.append(weights, [1] * len(ascii_lowercase)),
    )
    syllables, lexicon = _joined(readings, Texts.of(as_letters(ascii_lowercase))).codes, WordSet(listed)
    rows, counts = lexicon.cut(words)
    owners, lengths = np.arange(len(counts)).repeat(counts), np.diff(words.bounds)
    new = (np.bincount(owners, rows < 0) == 0) & (lengths <= _LONGEST) & (counts > 1)
    rows, owners, ids = rows[new[owners]], owners[new[owners]], np.flatnonzero(new)
    spans = np.diff(listed.bounds)[rows]
    usual = syllables[expand(listed.bounds[rows], spans)[0]]  # of all the new words, end to end
    word_starts = np.cumsum(lengths * new) - lengths

    ways = np.bincount(lexicon.find(listed), weights > _LIKELY_READING, len(weights)).astype(np.int64)
    others, pieces = expand(rows + 1, np.maximum(ways[rows] - 1, 0))  # the rows of a word lie together
    ids = np.concatenate([ids, owners[pieces]])
    codes = usual[expand(word_starts[ids], lengths[ids])[0]]
    bounds = np.append(0, lengths[ids].cumsum())
    within = (spans.cumsum() - spans - word_starts[owners])[pieces]
    changed = expand(bounds[len(ids) - len(pieces) : -1] + within, spans[pieces])[0]
    codes[changed] = syllables[expand(listed.bounds[others], spans[pieces])[0]]
    return ids, Texts(codes, bounds), np.concatenate([np.ones(len(ids) - len(pieces)), weights[others]])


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
            syllable = lexicon.syllables.item(lexicon.bounds.item(row)) - FIRST_CODE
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
