"""Scoring a long text as a job: the same numbers as `score_text`, with progress and cancellation."""

import numpy as np

from wordlab.corpus.vocabulary import END
from wordlab.models.base import EmbeddingModel, LanguageModel
from wordlab.models.mixture.model import MixtureModel, Scorer
from wordlab.runtime.jobs import Job

_COUNTED_PIECE = 1 << 20  # tokens
_SOFTMAX_TERMS = 1 << 26  # in one piece of a neural model's work
_SLOW_PIECES = 8


def text_scorer(model: LanguageModel, job: Job, stage: str) -> Scorer:
    """A function that scores one text with this model, or with each of its members in turn."""
    total_work, work_done = _work(model), 0.0

    def score(part: LanguageModel, ids: np.ndarray) -> np.ndarray:
        nonlocal work_done
        if isinstance(part, MixtureModel):
            return part.combine(ids, part.member_probabilities(ids, score))
        scores, piece = np.empty(len(ids)), _piece(part)
        for start in range(0, len(ids), piece):
            job.report(stage, work_done / total_work)
            job.checkpoint()
            lead_in, stop = min(start, part.context_length), min(start + piece, len(ids))
            stretch = np.append(ids[start - lead_in : stop], np.int32(END))
            scores[start:stop] = part.score_text(stretch)[lead_in:-1]
            work_done += (stop - start) / len(ids) / piece
        return scores

    return score


def is_slow_to_score(model: LanguageModel, tokens: int) -> bool:
    """Whether scoring so many tokens takes about a second or more."""
    return _work(model) * tokens >= _SLOW_PIECES


def _piece(model: LanguageModel) -> int:
    """How many tokens to score between two checkpoints."""
    if isinstance(model, EmbeddingModel):
        return max(_SOFTMAX_TERMS // len(model.vectors), 1024)
    return _COUNTED_PIECE


def _work(model: LanguageModel) -> float:
    """The pieces of work that one token takes, for the progress bar."""
    return sum(map(_work, model.members)) if isinstance(model, MixtureModel) else 1 / _piece(model)
