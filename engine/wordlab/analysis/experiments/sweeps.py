"""Sweeps: models that differ in one setting, and a measure's mean and spread over their seeds."""

import math
import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from wordlab.analysis.experiments.chart import Chart, ChartLine
from wordlab.analysis.experiments.measures import Measure, Measurement
from wordlab.corpus.dataset import Dataset
from wordlab.messages import WordlabError, tr
from wordlab.models.base import Model
from wordlab.models.kinds import KINDS
from wordlab.models.settings import TrainingSettings
from wordlab.runtime.jobs import Job
from wordlab.settings import Setting, Settings, show_value

MOST_VALUES, MOST_SEEDS = 24, 10


class SweepPoint(NamedTuple):
    value: Any  # of the setting
    mean: float
    deviation: float | None  # the sample standard deviation, if there are several seeds
    lowest: float
    highest: float
    seeds: int
    coverage: float | None


@dataclass(frozen=True)
class Sweep:
    setting: Setting
    models: tuple[Model, ...]  # one for each value and seed
    dataset: Dataset

    @property
    def title(self) -> str:
        kind = KINDS[self.models[0].kind]
        names = {kind.title(model.settings) for model in self.models}
        return f"{names.pop() if len(names) == 1 else tr(kind.label)} · {tr(self.setting.label)}"

    def measured(self, measure: Measure, job: Job) -> list[SweepPoint]:
        readings = []
        for model in self.models:
            job.checkpoint()
            readings.append((getattr(model.settings, self.setting.name), measure.of(model, job)))
        return summarise(readings)

    def notes(self, points: Sequence[SweepPoint]) -> list[str]:
        """What else could explain a difference between the points."""
        notes = []
        if any(point.seeds > 1 for point in points):
            notes.append(
                tr("Each point is the mean over the seeds, with a bar from the lowest to the highest.")
            )
        elif KINDS[self.models[0].kind].resumes and self.setting.name != "seed":
            notes.append(tr("With one seed for each value, a small difference may be chance."))
        differing = differing_settings([model.settings for model in self.models])
        if others := [tr(each.label) for each in differing if each.name not in (self.setting.name, "seed")]:
            notes.append(tr("These automatic settings change with it: {names}.", names=", ".join(others)))
        if len({point.coverage for point in points}) > 1:
            notes.append(tr("The models have the words for different parts of the test."))
        return notes


def variants(
    settings: TrainingSettings, setting: Setting, values: Sequence[Any], seeds: int = 1
) -> list[TrainingSettings]:
    """The settings of each run of a sweep. Every value has its first seed before any has its second."""
    if len(values) > MOST_VALUES:
        raise WordlabError(tr("Give at most {count} values.", count=MOST_VALUES))
    if not 1 <= seeds <= MOST_SEEDS:
        raise WordlabError(tr("Give from 1 to {count} seeds.", count=MOST_SEEDS))
    if setting.only_with and not settings.uses(setting):
        other = next(each for each in settings.declared() if each.name == setting.only_with[0])
        raise WordlabError(
            tr(
                "{setting} has no effect unless {other} is {choice}.",
                setting=tr(setting.label),
                other=tr(other.label),
                choice=show_value(other, setting.only_with[1]),
            )
        )
    return [
        replace(settings, **{"seed": settings.seed + step, setting.name: value})
        for step in range(1 if setting.name == "seed" else seeds)
        for value in dict.fromkeys(values)
    ]


def differing_settings(all_settings: Sequence[Settings]) -> list[Setting]:
    """Those that have several values among the settings that have them."""
    declared: dict[str, Setting] = {}
    values: dict[str, set[Any]] = {}
    for settings in all_settings:
        for each in settings.declared():
            declared.setdefault(each.name, each)
            values.setdefault(each.name, set()).add(getattr(settings, each.name))
    return [each for name, each in declared.items() if len(values[name]) > 1]


def setting_cells(settings: Settings, shown: Sequence[Setting]) -> list[str | None]:
    """A table's row. A cell is None where this kind of model has no such setting."""
    own = {each.name: each for each in settings.declared()}
    return [
        show_value(own[each.name], getattr(settings, each.name)) if each.name in own else None
        for each in shown
    ]


def is_finished(model: Model) -> bool:
    return bool(KINDS[model.kind].trainer) and model.log.completed >= 1 and not model.log.diverged


def find_sweeps(trained: Iterable[tuple[Model, Dataset | None]]) -> list[Sweep]:
    """The sweeps among models, each given with what it was trained on. Unfinished models take no part."""
    alike: dict[tuple[str, Dataset], list[Model]] = {}
    for model, dataset in trained:
        if dataset and is_finished(model):
            alike.setdefault((model.kind, dataset), []).append(model)
    sweeps: list[Sweep] = []
    for (_, dataset), models in alike.items():
        differing = differing_settings([model.settings for model in models])
        for setting in sorted(differing, key=lambda each: each.name == "seed"):
            for group in _groups(models, setting.name, dataset):
                several = len({getattr(model.settings, setting.name) for model in group}) > 1
                if several and not any(set(group) <= set(sweep.models) for sweep in sweeps):
                    sweeps.append(Sweep(setting, tuple(group), dataset))
    return sweeps


def _groups(models: Sequence[Model], name: str, dataset: Dataset) -> list[list[Model]]:
    """Of models with the same value and seed, such as one and its further training, the first stands."""
    groups: list[dict[tuple[Any, int], Model]] = []
    for model in models:
        settings: Any = model.settings
        for group in groups:
            first: Any = next(iter(group.values())).settings
            if _leads_to(first, settings, name, dataset) and _leads_to(settings, first, name, dataset):
                break
        else:
            groups.append(group := {})
        group.setdefault((getattr(settings, name), settings.seed), model)
    return [list(group.values()) for group in groups]


def _leads_to(one: TrainingSettings, other: TrainingSettings, name: str, dataset: Dataset) -> bool:
    """Whether changing this setting and the seed gives `other`, once the automatic settings have followed."""
    changes = {key: getattr(other, key) for key in (name, "seed")}
    rest = [each for each in differing_settings([one, other]) if each.name not in changes]
    if any(each.default is not None for each in rest):
        return False
    try:
        changed = replace(one, **changes, **dict.fromkeys((each.name for each in rest), None))  # type: ignore[arg-type]
        return changed.with_defaults_for(dataset.vocabulary) == other
    except WordlabError:
        return False


def summarise(readings: Iterable[tuple[Any, Measurement]]) -> list[SweepPoint]:
    """One point for each value of the setting, in rising order."""
    by_value: dict[Any, list[Measurement]] = {}
    for value, reading in readings:
        by_value.setdefault(value, []).append(reading)
    points = []
    for value, own in sorted(by_value.items()):
        scores = [each.value for each in own]
        deviation = statistics.stdev(scores) if len(own) > 1 and all(map(math.isfinite, scores)) else None
        mean = sum(scores) / len(own)
        points.append(SweepPoint(value, mean, deviation, min(scores), max(scores), len(own), own[0].coverage))
    return points


def sweep_table(setting: Setting, measure: str, points: Sequence[SweepPoint]) -> list[list[Any]]:
    """The heading, then a row for each value. Columns that would be empty or say nothing are left out."""
    several = any(point.seeds > 1 for point in points)
    columns: dict[str, list[Any]] = {
        tr(setting.label): [show_value(setting, point.value) for point in points],
        tr("Mean value") if several else measure: [point.mean for point in points],
    }
    if several:
        columns[tr("Standard deviation")] = [point.deviation for point in points]
        columns[tr("Lowest")] = [point.lowest for point in points]
        columns[tr("Highest")] = [point.highest for point in points]
        columns[tr("Seeds")] = [point.seeds for point in points]
    if points[0].coverage is not None:
        columns[tr("Coverage")] = [f"{point.coverage:.1%}" for point in points]
    return [list(columns), *map(list, zip(*columns.values(), strict=True))]


def sweep_chart(setting: Setting, measure: str, points: Sequence[SweepPoint], colour: str) -> Chart:
    """Numbers that span over tenfold get a logarithmic axis. Choices are not joined by a line."""
    values = [point.value for point in points]
    numbers = setting.type in (int, float) and setting.name != "seed"
    places = values if numbers else list(range(len(values)))
    if numbers and 0 < 10 * values[0] < values[-1]:
        places = list(map(math.log, values))
    line = ChartLine(
        "",
        colour,
        places,
        [point.mean for point in points],
        [(point.lowest, point.highest) for point in points],
        joined=numbers,
    )
    ticks = {place: show_value(setting, value) for place, value in zip(places, values, strict=True)}
    return Chart(tr(setting.label), measure, [line], ticks)
