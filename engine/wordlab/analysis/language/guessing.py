"""A model's predictions of the next word at many places of a text, and where the true word comes in them."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

import numpy as np

from wordlab.corpus.vocabulary import END, FIRST_WORD, UNKNOWN
from wordlab.messages import tr
from wordlab.models.base import LanguageModel, ModelState
from wordlab.runtime.jobs import Job
from wordlab.runtime.threads import single_threaded_blas, stream_in_threads

GUESSED_WORDS = 2000  # evenly spaced through the text
_BATCH = 64  # states


def judge_predictions(
    model: LanguageModel, guesses: Iterable[tuple[ModelState, int]], judge: Callable[[np.ndarray, int], float]
) -> list[float]:
    """judge(distribution, true word) for each state and true word, in batches on several threads."""

    def judge_batch(batch: list[tuple[ModelState, int]]) -> list[float]:
        states, words = zip(*batch, strict=True)
        return list(map(judge, model.distributions(states), words))

    rest = iter(guesses)
    batches = iter(lambda: list(islice(rest, _BATCH)), [])
    with single_threaded_blas():
        return list(chain.from_iterable(stream_in_threads(judge_batch, batches)))


def places_of_right_words(model: LanguageModel, ids: np.ndarray, job: Job) -> np.ndarray:
    """The rank, from 1, of the true word among the model's predictions, for a fixed sample of a text.

    Only real words are guesses, and ties go to the commoner. An unknown or impossible word comes nowhere.
    """
    positions = np.flatnonzero(ids != END)
    count = min(len(positions), GUESSED_WORDS)
    sampled = positions[np.arange(count) * len(positions) // count].tolist()
    guesses = zip(_states_at(model, ids, sampled, job), ids[sampled].tolist(), strict=True)
    return np.array(judge_predictions(model, guesses, _place), float)


def _place(probabilities: np.ndarray, word: int) -> float:
    if word == UNKNOWN or not probabilities[word]:
        return np.inf
    right, commoner, rarer = probabilities[word], probabilities[FIRST_WORD:word], probabilities[word:]
    return float(1 + np.count_nonzero(commoner >= right) + np.count_nonzero(rarer > right))


def _states_at(model: LanguageModel, ids: np.ndarray, positions: list[int], job: Job) -> Iterator[ModelState]:
    state, reached = model.start(), 0
    for number, position in enumerate(positions):
        job.report(tr("Guessing the next word"), number / len(positions))
        job.checkpoint()
        if position - reached > model.context_length:
            state = model.state_after(ids[position - model.context_length : position])
        else:
            for word in ids[reached:position].tolist():
                state = model.advance(state, word)
        reached = position
        yield state
