"""The figures by which models are compared. Each is computed once for a model."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias
from weakref import WeakKeyDictionary

import numpy as np

from wordlab.analysis.vectors.similarity import SimilarityScore, score_similarity
from wordlab.analysis.vectors.word_space import SCORED_WORDS
from wordlab.analysis.vectors.word_tests import holds_judged_pairs
from wordlab.corpus.dataset import Dataset
from wordlab.corpus.vocabulary import UNKNOWN
from wordlab.messages import WordlabError, describe_error, tr
from wordlab.models.base import EmbeddingModel, LanguageModel, Model
from wordlab.models.kinds import KINDS
from wordlab.runtime.jobs import Job

if TYPE_CHECKING:
    from wordlab.analysis.vectors.analogies import AnalogyScore

VectorScore: TypeAlias = "SimilarityScore | AnalogyScore"

_measured = WeakKeyDictionary[Model, dict[Hashable, Any]]()


class Measurement(NamedTuple):
    value: float
    coverage: float | None = None  # the share of a test file that the model has the words for


@dataclass(frozen=True)
class Measure:
    key: str
    title: str
    of: Callable[[Model, Job], Measurement]


def validation_perplexity(model: Model, dataset: Dataset, job: Job) -> float:
    """On the known words of the whole validation set of what it was trained on."""
    from wordlab.analysis.language.perplexity import perplexity_of, score_tokens  # imports numba

    assert isinstance(model, LanguageModel)
    known = _measured.setdefault(model, {})
    if "perplexity" not in known:
        scores = score_tokens(model, dataset.valid, job)
        known["perplexity"] = perplexity_of(scores, dataset.valid != UNKNOWN).perplexity_known
    return known["perplexity"]


def validation_loss(model: Model) -> float | None:
    """The last that its training measured, in nats."""
    return next((point.held_out for point in model.log.losses[::-1] if point.held_out is not None), None)


def score_vectors(model: Model, path: Path, job: Job, limit: int = SCORED_WORDS) -> VectorScore:
    """On a file of judged word pairs or of analogies."""
    from wordlab.analysis.vectors.analogies import score_analogies  # imports numba

    known, key = _measured.setdefault(model, {}), (path, path.stat().st_mtime_ns, limit)
    if key not in known:
        pairs = holds_judged_pairs(path)
        known[key] = (
            score_similarity(model, path, limit) if pairs else score_analogies(model, path, job, limit)
        )
    return known[key]


def score_or_reason(model: Model, path: Path, job: Job, limit: int = SCORED_WORDS) -> "VectorScore | str":
    """For a table, in which one failure should not hide the other cells."""
    try:
        return score_vectors(model, path, job, limit)
    except (WordlabError, OSError) as error:
        return describe_error(error)


def headline(score: VectorScore) -> Measurement:
    """Spearman's correlation for word pairs, and the accuracy for analogies."""
    return Measurement(
        score.spearman if isinstance(score, SimilarityScore) else score.accuracy, score.coverage
    )


def describe_score(score: VectorScore) -> str:
    figure = f"ρ {score.spearman:.3f}" if isinstance(score, SimilarityScore) else f"{score.accuracy:.1%}"
    return f"{figure} ({score.coverage:.0%})"


def explain_scores() -> str:
    return tr(
        "Accuracy on analogies, or Spearman's ρ on word pairs. In brackets is the share of the file that the "
        "model has the words for. Scores on different shares are not directly comparable."
    )


def show_figure(cell: Any) -> str:
    """A table's cell, with a number to four figures or to the unit."""
    if isinstance(cell, int) or (isinstance(cell, float) and abs(cell) >= 1000):
        return f"{cell:,.0f}".replace("inf", "∞")
    return f"{cell:#.4g}" if isinstance(cell, float) else cell or ""


def loss_task(model: Model) -> Hashable:
    """Models of one text have comparable losses if this is equal."""
    if not isinstance(model, EmbeddingModel) or isinstance(model, LanguageModel):
        return None
    kind = KINDS[model.kind]
    return kind.title(model.settings), *kind.loss_details(model.settings).values(), len(model.vectors)


def measures_for(models: Sequence[Model], dataset: Dataset, tests: Sequence[Path] = ()) -> list[Measure]:
    """For models of one kind that were trained on `dataset`. The most telling comes first."""
    measures = []
    if isinstance(models[0], LanguageModel) and len(dataset.valid):
        measures.append(
            Measure(
                "perplexity",
                tr("Validation perplexity"),
                lambda model, job: Measurement(validation_perplexity(model, dataset, job)),
            )
        )
    if isinstance(models[0], EmbeddingModel):
        measures += map(score_on, tests)
    tasks = set(map(loss_task, models))
    if len(tasks) == 1 and None not in tasks and None not in map(validation_loss, models):
        loss = tr("Validation loss")
        measures.append(Measure("loss", loss, lambda model, _: Measurement(validation_loss(model) or np.nan)))
    return [
        *measures,
        Measure("seconds", tr("Training time (s)"), lambda model, _: Measurement(model.log.seconds)),
        Measure("megabytes", tr("Size (MB)"), lambda model, _: Measurement(model.size_in_bytes / 1e6)),
    ]


def score_on(path: Path) -> Measure:
    title = tr("Score on {file}", file=path.name)
    return Measure(str(path), title, lambda model, job: headline(score_vectors(model, path, job)))
