"""Accuracy on a file of analogies, by the vector offset method (Mikolov et al. 2013)."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from wordlab.analysis.vectors.word_space import SCORED_WORDS, WordSpace, fold, space_of
from wordlab.analysis.vectors.word_tests import read_analogies
from wordlab.messages import WordlabError, tr
from wordlab.models.base import Model
from wordlab.runtime.jobs import Job
from wordlab.runtime.kernels import kernel

_CANDIDATES = 5  # gensim takes the first of this many that is not a question word in another case
_TILE = 256  # words; a tile of cosines stays in the processor's cache while every question reads it
_TILES = 16  # between two reports of progress


@dataclass(frozen=True)
class Section:
    name: str
    correct: int
    answered: int  # the questions whose four words all have vectors
    questions: int

    @property
    def accuracy(self) -> float:
        return self.correct / max(self.answered, 1)

    @property
    def coverage(self) -> float:
        return self.answered / max(self.questions, 1)


@dataclass(frozen=True)
class AnalogyScore(Section):
    """The whole file's figures, and each section's."""

    sections: tuple[Section, ...]


def score_analogies(
    model: Model, path: Path, job: Job, limit: int = SCORED_WORDS, encoding: str | None = None
) -> AnalogyScore:
    """Score as gensim does: ignoring case, over the `limit` commonest words, skipping other questions."""
    space = space_of(model)
    file = read_analogies(path, encoding)
    questions = [question for section in file.values() for question in section]
    rows = {word: space.find_ignoring_case(word, limit) for word in {w for q in questions for w in q}}
    answerable = np.array([all(rows[word] is not None for word in question) for question in questions])
    if not answerable.any():
        raise WordlabError(
            tr("No analogy in {path} has all four words in this model. Is it the same language?", path=path)
        )
    asked = np.array([[rows[word] for word in questions[i]] for i in np.flatnonzero(answerable)])
    candidates = _best_candidates(space, asked[:, :3], min(limit, len(space)), job)
    correct = np.zeros(len(questions), bool)
    folded = {row: fold(space.word(row)) for row in np.union1d(asked, candidates).tolist() if row >= 0}
    correct[answerable] = [
        _is_right(folded, *pair) for pair in zip(asked.tolist(), candidates.tolist(), strict=True)
    ]
    ends = np.cumsum([len(section) for section in file.values()])
    sections = tuple(
        Section(name, int(right.sum()), int(answered.sum()), len(right))
        for name, right, answered in zip(
            file, np.split(correct, ends), np.split(answerable, ends), strict=False
        )
    )
    return AnalogyScore(path.name, int(correct.sum()), len(asked), len(questions), sections)


def _is_right(folded: dict[int, str], question: list[int], candidates: list[int]) -> bool:
    *given, expected = [folded[row] for row in question]
    answers = (folded[row] for row in candidates if row >= 0)
    return next((answer for answer in answers if answer not in given), None) == expected


def _best_candidates(space: WordSpace, questions: np.ndarray, limit: int, job: Job) -> np.ndarray:
    """(questions, _CANDIDATES) rows, best first; -1 where the words run out.

    Questions reuse a few hundred words, so only those words' cosines are multiplied out.
    """
    rows, places = np.unique(questions, return_inverse=True)
    places = places.reshape(questions.shape)
    directions = space.directions(rows)
    best = np.full((len(questions), _CANDIDATES), -1, np.int64)
    scores = np.full(best.shape, -np.inf, np.float32)
    for start in range(0, limit, _TILE):
        if start % (_TILE * _TILES) == 0:
            job.report(tr("Answering analogies"), start / limit)
            job.checkpoint()
        cosines = directions @ space.directions(slice(start, min(start + _TILE, limit))).T
        _keep_best(cosines, start, rows, places, best, scores)
    return best


@kernel
def _keep_best(
    cosines: np.ndarray,
    start: int,
    rows: np.ndarray,
    places: np.ndarray,
    best: np.ndarray,
    scores: np.ndarray,
) -> None:
    """Merge a tile of words w into each question's best: score(w) = cos(b, w) - cos(a, w) + cos(c, w)."""
    last = best.shape[1] - 1
    for q in range(len(places)):
        a, b, c = places[q, 0], places[q, 1], places[q, 2]
        to_beat, any_better = scores[q, last], False
        for w in range(cosines.shape[1]):  # no branch, so it vectorises; most tiles end here
            any_better |= cosines[b, w] - cosines[a, w] + cosines[c, w] > to_beat
        if not any_better:
            continue
        for w in range(cosines.shape[1]):
            score, row = cosines[b, w] - cosines[a, w] + cosines[c, w], start + w
            if score > scores[q, last] and row != rows[a] and row != rows[b] and row != rows[c]:
                place = last
                while place > 0 and score > scores[q, place - 1]:
                    scores[q, place], best[q, place] = scores[q, place - 1], best[q, place - 1]
                    place -= 1
                scores[q, place], best[q, place] = score, row
