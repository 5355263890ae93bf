"""Which runs' losses measure the same task, and so may share a plot."""

from collections.abc import Sequence
from typing import NamedTuple

from wordlab.corpus.vocabulary import FIRST_WORD
from wordlab.messages import tr
from wordlab.models.base import LanguageModel
from wordlab_gui.state.run import Run


class _Task(NamedTuple):
    title: str
    details: dict[str, str]  # all else that changes the loss of an equally good model


def families(runs: Sequence[Run]) -> dict[str, list[Run]]:
    """The runs that have a loss, by the name of what it measures."""
    tasks = {run: task for run in runs if (task := _task_of(run))}
    found: dict[str, list[Run]] = {}
    for run, (title, details) in tasks.items():
        alike = [other.details for other in tasks.values() if other.title == title]
        differing = [text for key, text in details.items() if any(other[key] != text for other in alike)]
        found.setdefault(" · ".join([title, *filter(None, differing)]), []).append(run)
    return found


def _task_of(run: Run) -> _Task | None:
    dataset = run.dataset
    if dataset is None:  # whatever loss it has was measured on another text
        return _Task(tr("{model}, on its own text", model=run.name), {}) if run.log.losses else None
    if run.is_a(LanguageModel):
        return _Task(tr("Language models"), {})
    settings = run.settings_in_use.with_defaults_for(dataset.vocabulary)
    words = dataset.vocabulary.prefix_size(settings.min_count, settings.max_words) - FIRST_WORD
    details = {
        **run.declared.loss_details(settings),
        "words": tr("{count:,} words", count=words),
        "text": "" if run.held_out else tr("all the text"),
    }
    return _Task(run.declared.title(settings), details)
