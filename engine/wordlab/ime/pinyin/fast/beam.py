"""Beam search through the word lattice. `scoring.py` gives the equations.

A member is a word n-gram and a character n-gram, either of which may be missing. Each path has its own
n-gram states, and its own posterior over the registers.
"""

from typing import Any, NamedTuple

import numpy as np

from wordlab.corpus.vocabulary import UNKNOWN
from wordlab.ime.pinyin.fast import ngrams
from wordlab.ime.pinyin.fast.arcs import BOUNDS, CODES, NO_ROW, Margins
from wordlab.ime.pinyin.fast.edges import SLIP
from wordlab.ime.pinyin.fast.pointers import ZERO, int32s
from wordlab.ime.pinyin.fast.word_set import MISSING, cut, hashed
from wordlab.runtime.kernels import inline_kernel, kernel

BY_WORDS, BY_CHARACTERS = ZERO, ZERO + 1
FLOOR = 1e-14
LONGEST_TEXT = 32  # characters of a word that are scored
NO_PATH = -1
_ALIKE = 3  # one in so many of the paths kept may end in the same three characters
_FIRST_HAN, _FIRST_WIDE_MARK = 0x3400, 0xFE00
_LEAST_BACKOFF = -7.0
_LUCK = 1.0  # how much better than its word a hopeless path might score by its characters
_DISSENT = 0.05  # bounds what a word loses if the first member disagrees
_UNLISTED, _NONE = np.float32(1e-7), np.float32(0)  # P_lexicon of a word in the context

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
# Its prior probability, and the weights that it gives to written counts, formality and agreement.
REGISTER = np.dtype(
    [("prior", np.float64), ("written", np.float64), ("tilt", np.float64), ("agreement", np.float64)]
)


class FeatureWeights(NamedTuple):
    words: float
    characters: float
    each_word: float  # added for each word
    ending: float  # of log(open_ended + P(the clause ends here))
    doubt: float  # raises novelty: what people type is less like the corpus than the corpus itself is
    unknown_boost: float  # for each character of a word that no member has, or both terms would penalise it
    switch: float  # P(the register is drawn afresh before a word)


class Paths(NamedTuple):
    """The last row of each is scratch."""

    records: np.ndarray  # PATH (paths,)
    states: np.ndarray  # int32 (paths, all the n-grams' context lengths)
    posteriors: np.ndarray  # float64 (paths, registers)


class Members(NamedTuple):
    models: np.ndarray  # int64 (members, 2, ngrams.COLUMNS)
    registers: np.ndarray  # REGISTER (registers,)
    mixing: np.ndarray  # float64 (registers, members, 2): λ, for words and for characters
    features: FeatureWeights
    # Scratch, for the word that is being scored:
    codes: np.ndarray  # int32 (LONGEST_TEXT,)
    pieces: (
        np.ndarray
    )  # int32 (members, 2, LONGEST_TEXT + 1): how many ids each n-gram reads it as, then those
    probabilities: np.ndarray  # float64 (members, 2)


class _Word(NamedTuple):
    probability: float  # P_lexicon
    written: float
    formality: float
    chinese: bool


@kernel
def read_context(members: Members, codes: np.ndarray, bounds: np.ndarray, paths: Paths, path: int) -> None:
    """Make a path of no words that follows these tokens. Its posterior must have been set."""
    record, trial = paths.records[path], len(paths.records) - 1
    for member in range(len(members.models)):
        for unit in range(2):
            ngrams.restart(members.models[member, unit], paths.states[path])
    for token in range(len(bounds) - 1):
        text = codes[max(bounds[token], bounds[token + 1] - LONGEST_TEXT) : bounds[token + 1]]
        record.novelty = 1.0
        _step(members, paths, path, _look_up(members, text, _UNLISTED, _NONE, _NONE), -np.inf)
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
        for number in range(arc_counts[start] - 1 if counts[start] else -1, -1, -1):  # roughly the best first
            arc = arcs[start, number]
            slack = behind[start] + arc.promise - ahead[0]
            slack += margins.slip if arc.matches >> SLIP & 1 else margins.plain
            if slack < 0:
                continue
            behind[arc.end] = max(behind[arc.end], behind[start] + arc.promise - ahead[arc.end])
            text = members.codes[: _spell(tables, arc, members.codes)]
            word = _look_up(members, text, arc.probability, arc.written, arc.formality)
            floor = _worst(records, arc.end * width, counts[arc.end], width, margins.path)
            for path in range(first, first + counts[start]):
                if best - records[path].score > min(slack * margins.history, margins.path):
                    continue
                so_far = records[path].score + arc.spelling
                score = so_far + _step(members, paths, path, word, floor - so_far)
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
                    floor = _worst(records, arc.end * width, counts[arc.end], width, margins.path)


@kernel
def score_words(
    members: Members, tables: np.ndarray, arcs: np.ndarray, paths: Paths, scores: np.ndarray
) -> None:
    """The score of each arc as the only word after path 0."""
    for number, arc in enumerate(arcs):
        text = members.codes[: _spell(tables, arc, members.codes)]
        word = _look_up(members, text, arc.probability, arc.written, arc.formality)
        scores[number] = arc.spelling + _step(members, paths, ZERO, word, -np.inf)


@kernel
def score_endings(members: Members, marks: np.ndarray, paths: Paths, first: int, endings: np.ndarray) -> None:
    """P(the clause ends) after each path from `first` on. marks[member] is a unit, then ids, then MISSING."""
    trial = len(paths.records) - 1
    for number in range(len(endings)):
        endings[number] = 0.0
        for member in range(len(members.models)):
            weight = _weight(members, paths, first + number, member)
            for mark in marks[member, 1:]:
                if mark != MISSING:
                    _copy(paths, first + number, trial)
                    score = ngrams.advance(
                        members.models[member, marks[member, 0]], paths.states[trial], mark + ZERO
                    )
                    endings[number] += weight * np.exp(score)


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
def _look_up(members: Members, text: np.ndarray, probability: Any, written: Any, formality: Any) -> _Word:
    """Read the text as each n-gram's ids."""
    known, chinese = False, _is_chinese(text)
    for member in range(len(members.models)):
        for unit in range(2):
            model, pieces = members.models[member, unit], members.pieces[member, unit]
            pieces[0] = cut(model[ngrams.SLOTS], model[ngrams.MASK], text, pieces[1:]) if model[0] else 0
            if unit == BY_WORDS:
                if pieces[0] > 1 and not chinese:  # the pieces of a Latin word mean nothing
                    pieces[0], pieces[1] = 1, MISSING
                known |= pieces[0] == 1 and pieces[1] != MISSING
    boost = 1.0 if known or not chinese else members.features.unknown_boost ** min(len(text), 4)
    return _Word(probability * boost, written * boost, np.float64(formality), chinese)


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
def _step(members: Members, paths: Paths, path: int, word: _Word, floor: float) -> float:
    """What the word that was looked up adds to a path's score. The longer path is left in the scratch row.

    It gives up before the characters are read if the score has no real chance of reaching `floor`.
    """
    features, own, trial = members.features, members.probabilities, len(paths.records) - 1
    _copy(paths, path, trial)
    new, state, posterior = paths.records[trial], paths.states[trial], paths.posteriors[trial]
    new.modelled, new.from_lexicon = 0.0, new.novelty * word.probability + FLOOR
    for member in range(len(own)):
        own[member, BY_WORDS] = _read(members, member, BY_WORDS, state)
        new.modelled += _weight(members, paths, path, member) * own[member, BY_WORDS]
    if (features.words + features.characters) * np.log(new.modelled + new.from_lexicon) < floor - _LUCK:
        return -np.inf
    for member in range(len(own)):
        own[member, BY_CHARACTERS] = _read(members, member, BY_CHARACTERS, state) * word.chinese
    total = log_spelled = 0.0
    for number, register in enumerate(members.registers):
        from_lexicon = new.from_lexicon + new.novelty * register.written * word.written
        by_words, by_characters = from_lexicon, 0.0
        for member in range(len(own)):
            weight = members.mixing[number, member]
            by_words += weight[BY_WORDS] * own[member, BY_WORDS]
            by_characters += weight[BY_CHARACTERS] * (
                own[member, BY_CHARACTERS] or own[member, BY_WORDS] + from_lexicon
            )
        spelled = np.log(by_characters)
        log_spelled += posterior[number] * spelled
        score = (
            features.words * np.log(by_words) + features.characters * spelled + register.tilt * word.formality
        )
        if register.agreement and word.chinese:
            score += register.agreement * np.log(own[0, BY_WORDS] / by_words + _DISSENT)
        posterior[number] *= np.exp(score)
        total += posterior[number]
    for number, register in enumerate(members.registers):
        share = posterior[number] / total if word.chinese else paths.posteriors[path, number]
        posterior[number] = share + features.switch * (register.prior - share)
    new.spelled += log_spelled
    return np.log(total) + features.each_word


@inline_kernel
def _weight(members: Members, paths: Paths, path: int, member: int) -> float:
    """A member's weight, averaged over the path's registers."""
    weight = 0.0
    for register in range(len(members.mixing)):
        weight += paths.posteriors[path, register] * members.mixing[register, member, BY_WORDS]
    return weight


@inline_kernel
def _settle(members: Members, paths: Paths, path: int) -> None:
    novelty = 0.0
    for member in range(len(members.models)):
        backoff = ngrams.log_backoff(members.models[member, BY_WORDS], paths.states[path])
        novelty += _weight(members, paths, path, member) * np.exp(
            members.features.doubt * min(max(backoff, _LEAST_BACKOFF), 0)
        )
    paths.records[path].novelty = novelty


@inline_kernel
def _worst(records: np.ndarray, first: int, count: int, width: int, margin: float) -> float:
    """The score that a path must beat to enter a beam."""
    worst, best = np.inf if count == width else -np.inf, -np.inf
    for path in range(first, first + count):
        worst, best = min(worst, records[path].score), max(best, records[path].score)
    return max(worst, best - margin)


@inline_kernel
def _admit(paths: Paths, first: int, count: int, width: int) -> int:
    """Move the scratch path into a beam, and return its new count. A text sums all its segmentations."""
    records, trial = paths.records, len(paths.records) - 1
    new, worst, worst_alike, alike = records[trial], first, first, 0
    for path in range(first, first + count):
        old = records[path]
        if old.text == new.text:
            total = max(old.score, new.score)
            if old.before != new.before:  # else it is the same word, from another table
                total += np.log1p(np.exp(-abs(old.score - new.score)))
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
    for register in range(paths.posteriors.shape[1]):
        paths.posteriors[target, register] = paths.posteriors[source, register]
