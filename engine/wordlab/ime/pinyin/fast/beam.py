"""Beam search through the word lattice. `scoring.py` gives the equations.

A member is a word n-gram and a character n-gram, either of which may be missing. Each path has its own
n-gram states, and its own weights for the members.
"""

from typing import Any, NamedTuple

import numpy as np

from wordlab.corpus.vocabulary import UNKNOWN
from wordlab.ime.pinyin.fast import ngrams
from wordlab.ime.pinyin.fast.arcs import BOUNDS, CODES, NO_ROW, Margins
from wordlab.ime.pinyin.fast.edges import SLIP
from wordlab.ime.pinyin.fast.pointers import int32s
from wordlab.ime.pinyin.fast.word_set import MISSING, cut, hashed
from wordlab.runtime.kernels import inline_kernel, kernel

BY_WORDS, BY_CHARACTERS = 0, 1
FLOOR = 1e-14
LONGEST_TEXT = 32  # characters of a word that are scored
NO_PATH = -1
_ALIKE = 3  # one in so many of the paths kept may end in the same three characters
_FIRST_HAN, _FIRST_WIDE_MARK = 0x3400, 0xFE00
_LEAST_BACKOFF = -7.0
_UNLISTED = 1e-7  # P_lexicon of a word in the context

PATH = np.dtype(
    [
        ("score", np.float64),
        ("modelled", np.float64),  # P(w | h) of the last word
        ("from_lexicon", np.float64),  # novelty(h) P_lexicon(w)
        ("spelled", np.float64),  # log P of all its characters
        ("novelty", np.float64),
        ("text", np.int64),  # a hash of it
        ("tail", np.int64),  # its last three characters
        ("before", np.int32),  # the path that it extends, or NO_PATH
        ("arc", np.int32),  # in the flattened arcs
    ]
)


class FeatureWeights(NamedTuple):
    words: float
    characters: float
    each_word: float  # added for each word
    ending: float  # of log(open_ended + P(the clause ends here))
    doubt: float  # raises novelty: what people type is less like the corpus than the corpus itself is
    unknown_boost: float  # for each character of a word that no member has, or both terms would penalise it
    in_pieces: float  # multiplies a member's probability of a word that it knows only in pieces
    adaptation: float  # how far each word moves the members' weights towards their shares of it
    agreement: float
    smoothing: float
    lexicon_spelled: float
    import_end: float


class Paths(NamedTuple):
    """The last row of each is scratch."""

    records: np.ndarray  # PATH (paths,)
    states: np.ndarray  # int32 (paths, all the n-grams' context lengths)
    weights: np.ndarray  # float64 (paths, members)


class Members(NamedTuple):
    models: np.ndarray  # int64 (members, 2, ngrams.COLUMNS)
    features: FeatureWeights
    # Scratch, for the word that is being scored:
    codes: np.ndarray  # int32 (LONGEST_TEXT,)
    pieces: (
        np.ndarray
    )  # int32 (members, 2, LONGEST_TEXT + 1): how many ids each n-gram reads it as, then those
    probabilities: np.ndarray  # float64 (members,)


@kernel
def read_context(members: Members, codes: np.ndarray, bounds: np.ndarray, paths: Paths, path: int) -> None:
    """Make a path of no words that follows these tokens. Its weights must have been set."""
    record, trial = paths.records[path], len(paths.records) - 1
    for member in range(len(members.models)):
        for unit in range(2):
            ngrams.restart(members.models[member, unit], paths.states[path])
    for token in range(len(bounds) - 1):
        text = codes[max(bounds[token], bounds[token + 1] - LONGEST_TEXT) : bounds[token + 1]]
        boost = _look_up(members, text)
        record.novelty = 1.0
        _step(members, paths, path, _UNLISTED * boost, _is_chinese(text), -np.inf)
        _copy(paths, trial, path)
    record.score, record.spelled, record.text, record.tail, record.before = 0.0, 0.0, 0, 0, NO_PATH
    _settle(members, paths, path)


@kernel
def search(
    members: Members,
    tables: np.ndarray,
    arcs: np.ndarray,
    arc_counts: np.ndarray,
    ahead: np.ndarray,
    margins: Margins,
    paths: Paths,
    counts: np.ndarray,
    behind: np.ndarray,
) -> None:
    """Fill each position's beam, from that of position 0. Position p has counts[p] paths from p * width on.

    `behind[p]` is the counterpart of `ahead[p]`: the best score up to p by the priors alone.
    """
    records, trial = paths.records, len(paths.records) - 1
    width = trial // len(counts)
    for start in range(len(counts) - 1):
        first, best = start * width, -np.inf
        for path in range(first, first + counts[start]):
            _settle(members, paths, path)
            best = max(best, records[path].score)
        for number in range(arc_counts[start] if counts[start] else 0):
            arc = arcs[start, number]
            slack = behind[start] + arc.promise - ahead[0]
            slack += margins.slip if arc.matches >> SLIP & 1 else margins.plain
            if slack < 0:
                continue
            behind[arc.end] = max(behind[arc.end], behind[start] + arc.promise - ahead[arc.end])
            text = members.codes[: _spell(tables, arc, members.codes)]
            probability, chinese = arc.probability * _look_up(members, text), _is_chinese(text)
            floor = _worst(records, arc.end * width, counts[arc.end], width)
            for path in range(first, first + counts[start]):
                if best - records[path].score > slack:
                    continue
                so_far = records[path].score + arc.spelling
                score = so_far + _step(members, paths, path, probability, chinese, floor - so_far)
                if score > floor:
                    new = records[trial]
                    new.score, new.before, new.arc = score, path, start * arcs.shape[1] + number
                    new.text, new.tail = (
                        records[path].text + (start + 1) * (len(text) == 0),
                        records[path].tail,
                    )
                    for code in text:
                        new.text, new.tail = hashed(new.text, code), (new.tail << 21 | code) & (1 << 63) - 1
                    counts[arc.end] = _admit(paths, arc.end * width, counts[arc.end], width)
                    floor = _worst(records, arc.end * width, counts[arc.end], width)


@kernel
def score_words(
    members: Members, tables: np.ndarray, arcs: np.ndarray, paths: Paths, scores: np.ndarray
) -> None:
    """The score of each arc as the only word after path 0."""
    for number, arc in enumerate(arcs):
        text = members.codes[: _spell(tables, arc, members.codes)]
        probability = arc.probability * _look_up(members, text)
        scores[number] = arc.spelling + _step(members, paths, 0, probability, _is_chinese(text), -np.inf)


@kernel
def score_endings(members: Members, marks: np.ndarray, paths: Paths, first: int, endings: np.ndarray) -> None:
    """P(the clause ends) after each path from `first` on. marks[member] is a unit, then ids, then MISSING."""
    trial = len(paths.records) - 1
    for number in range(len(endings)):
        endings[number] = total = 0.0
        for member in range(len(members.models)):
            weight = paths.weights[first + number, member]
            if marks[member, 2] == MISSING:
                weight *= members.features.import_end
            total += weight
            for mark in marks[member, 1:]:
                if mark != MISSING:
                    _copy(paths, first + number, trial)
                    score = ngrams.advance(
                        members.models[member, marks[member, 0]], paths.states[trial], mark
                    )
                    endings[number] += weight * np.exp(score)
        endings[number] /= total


@inline_kernel
def _spell(tables: np.ndarray, arc: Any, codes: np.ndarray) -> int:
    """Put the arc's characters in `codes`, and count them."""
    bounds, length = int32s(tables[arc.table, BOUNDS]), 0
    for row in (arc.row, arc.second, arc.third):
        if row != NO_ROW:
            for place in range(bounds[row], min(bounds[row + 1], bounds[row] + LONGEST_TEXT)):
                codes[length] = int32s(tables[arc.table, CODES])[place]
                length += 1
    return length


@inline_kernel
def _is_chinese(text: np.ndarray) -> bool:
    chinese = len(text) > 0
    for code in text:
        chinese &= _FIRST_HAN <= code < _FIRST_WIDE_MARK or code > 0xFFFF
    return chinese


@inline_kernel
def _look_up(members: Members, text: np.ndarray) -> float:
    """Read the text as each n-gram's ids. Returns the factor for its probability by the lexicon."""
    known = False
    for member in range(len(members.models)):
        for unit in range(2):
            model, pieces = members.models[member, unit], members.pieces[member, unit]
            pieces[0] = cut(model[ngrams.SLOTS], model[ngrams.MASK], text, pieces[1:]) if model[0] else 0
            if unit == BY_WORDS:
                if pieces[0] > 1 and not _is_chinese(text):  # the pieces of a Latin word mean nothing
                    pieces[0], pieces[1] = 1, MISSING
                known |= pieces[0] == 1 and pieces[1] != MISSING
    return 1.0 if known or not _is_chinese(text) else members.features.unknown_boost ** min(len(text), 4)


@inline_kernel
def _read(members: Members, member: int, unit: int, state: np.ndarray) -> float:
    """One n-gram's probability of the word that was looked up. The state moves past it."""
    pieces, score = members.pieces[member, unit], 0.0
    for piece in pieces[1 : 1 + pieces[0]]:
        score += ngrams.advance(members.models[member, unit], state, UNKNOWN if piece == MISSING else piece)
        if piece == MISSING and unit == BY_WORDS:
            score = -np.inf
    return np.exp(score) if pieces[0] else 0.0


@inline_kernel
def _step(
    members: Members, paths: Paths, path: int, probability: float, chinese: bool, floor: float
) -> float:
    """What the word that was looked up adds to a path's score. The longer path is left in the scratch row.

    It gives up as soon as the score is sure to be below `floor`.
    """
    features, own, trial = members.features, members.probabilities, len(paths.records) - 1
    _copy(paths, path, trial)
    new, state, weights = paths.records[trial], paths.states[trial], paths.weights[trial]
    new.modelled, new.from_lexicon = 0.0, new.novelty * probability + FLOOR
    for member in range(len(own)):
        own[member] = _read(members, member, BY_WORDS, state)
        if members.pieces[member, BY_WORDS, 0] > 1:
            own[member] *= features.in_pieces
        new.modelled += weights[member] * own[member]
    mixed = new.modelled + new.from_lexicon
    score = features.words * np.log(mixed) + features.each_word
    if score < floor:
        return -np.inf
    spelled = features.lexicon_spelled * new.from_lexicon
    for member in range(len(own)):
        by_characters, by_words = _read(members, member, BY_CHARACTERS, state), own[member] + new.from_lexicon
        spelled += weights[member] * (by_characters if by_characters and chinese else by_words)
        if chinese and len(own) > 1:
            score += features.agreement * weights[member] * np.log(by_words / mixed + features.smoothing)
            weights[member] *= 1 + features.adaptation * (by_words / mixed - 1)
    new.spelled += np.log(spelled)
    return score + features.characters * np.log(spelled)


@inline_kernel
def _settle(members: Members, paths: Paths, path: int) -> None:
    novelty = 0.0
    for member in range(len(members.models)):
        backoff = ngrams.log_backoff(members.models[member, BY_WORDS], paths.states[path])
        novelty += paths.weights[path, member] * np.exp(
            members.features.doubt * min(max(backoff, _LEAST_BACKOFF), 0)
        )
    paths.records[path].novelty = novelty


@inline_kernel
def _worst(records: np.ndarray, first: int, count: int, width: int) -> float:
    """The score that a path must beat to enter a beam."""
    worst = np.inf if count == width else -np.inf
    for path in range(first, first + count):
        worst = min(worst, records[path].score)
    return worst


@inline_kernel
def _admit(paths: Paths, first: int, count: int, width: int) -> int:
    """Move the scratch path into a beam, and return its new count. A text sums all its segmentations."""
    records, trial = paths.records, len(paths.records) - 1
    new, worst, worst_alike, alike = records[trial], first, first, 0
    for path in range(first, first + count):
        old = records[path]
        if old.text == new.text:
            total = max(old.score, new.score) + np.log1p(np.exp(-abs(old.score - new.score)))
            if new.score > old.score:
                _copy(paths, trial, path)
            old.score = total
            return count
        if old.score < records[worst].score:
            worst = path
        if old.tail == new.tail:
            worst_alike = path if not alike or old.score < records[worst_alike].score else worst_alike
            alike += 1
    if alike * _ALIKE < width and count < width:
        _copy(paths, trial, first + count)
        return count + 1
    loser = worst if alike * _ALIKE < width else worst_alike
    if new.score > records[loser].score:
        _copy(paths, trial, loser)
    return count


@inline_kernel
def _copy(paths: Paths, source: int, target: int) -> None:
    paths.records[target] = paths.records[source]
    for place in range(paths.states.shape[1]):
        paths.states[target, place] = paths.states[source, place]
    for member in range(paths.weights.shape[1]):
        paths.weights[target, member] = paths.weights[source, member]
