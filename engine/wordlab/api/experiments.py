"""Sweeps, the scoreboard of word vectors, reports and bundles."""

from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from wordlab.analysis.experiments.chart import COLOURS
from wordlab.analysis.experiments.measures import (
    Measurement,
    headline,
    loss_task,
    measures_for,
    score_on,
    score_vectors,
)
from wordlab.analysis.experiments.sweeps import differing_settings, summarise, sweep_chart, variants
from wordlab.analysis.vectors.word_space import SCORED_WORDS
from wordlab.analysis.vectors.word_tests import holds_judged_pairs, read_analogies
from wordlab.api.console import run_job, tell
from wordlab.api.corpus import READING, Source, as_corpus
from wordlab.api.keywords import PathName, check_keywords, keywords_for, settings_from
from wordlab.api.model import TrainedModel
from wordlab.api.training import dataset_for, kind_named
from wordlab.api.workspace import open_workspace
from wordlab.messages import WordlabError
from wordlab.models.base import EmbeddingModel
from wordlab.models.training import train_model
from wordlab.storage.atomic import check_writable, replacing
from wordlab.storage.formats.overwriting import holds_data
from wordlab.storage.workspace.bundle import is_bundle, open_bundle, write_bundle
from wordlab.storage.workspace.folder import Workspace, default_folder


def sweep(
    kind: str,
    corpus: Source,
    vary: str,
    values: Iterable[Any],
    *,
    seeds: int = 1,
    test: PathName | None = None,
    valid: "Source | None" = None,
    holdout: float | None = None,
    plot: PathName | None = None,
    **settings: Any,
) -> list[dict[str, Any]]:
    """Train a model for each value of the setting `vary` and each seed, and measure it. None is kept.

    The measure is the score on the file `test`, or else the validation perplexity or loss. Without `valid` or
    `holdout`, the text is split as in the window. `plot` is an SVG file to draw. The rows have "value",
    "mean", "deviation", "lowest", "highest", "seeds", "coverage" and "measure".
    """
    declared = kind_named(kind)
    check_keywords([*settings, vary], declared.settings_class, *READING)
    setting = next((each for each in declared.settings_class.declared() if each.name == vary), None)
    if setting is None:
        raise WordlabError(f"{vary} changes the text's tokens, so its scores could not be compared.")
    values = [getattr(settings_from(settings | {vary: v}, declared.settings_class), vary) for v in values]
    if not values or None in values:
        raise WordlabError("Give the values to try.")
    chosen = settings_from(settings | {vary: values[0]}, declared.settings_class)
    planned = variants(chosen, setting, values, seeds if declared.resumes else 1)
    tests = [] if test is None else [Path(test)]
    if tests and not declared.follows(EmbeddingModel):
        raise WordlabError("A test file scores word vectors, and this kind of model has none.")
    if tests and not holds_judged_pairs(tests[0]):
        read_analogies(tests[0])  # a bad file fails before the training
    if plot is not None:
        _check_output(Path(plot), b"<svg ")
    reading = keywords_for(settings, *READING)
    text = as_corpus(corpus, reading)
    dataset = dataset_for(text.with_split(), valid, holdout, reading)
    if not tests and not len(dataset.valid):
        raise WordlabError("There is no validation set to measure on. Give --valid or --holdout.")
    readings: list[tuple[Any, Measurement]] = []
    tasks = set()
    for number, each in enumerate(planned, 1):
        value = getattr(each, vary)
        model = run_job(partial(train_model, kind, dataset, each))
        if model.log.diverged:
            tell(f"Run {number} of {len(planned)}: {vary} {value} diverged, and is left out.")
            continue
        measure = score_on(tests[0]) if tests else measures_for([model], dataset)[0]
        tasks.add(loss_task(model))
        if not tests and len(tasks) > 1:
            raise WordlabError(f"{vary} changes what the loss measures. Give a test file (--test).")
        readings.append((value, run_job(partial(measure.of, model))))
        tell(f"Run {number} of {len(planned)}: {vary} {value}, seed {each.seed}: {readings[-1][1].value:.5g}")
    if not readings:
        raise WordlabError("Every run diverged. Lower the learning rate (--lr).")
    points = summarise(readings)
    if plot is not None:
        with replacing(Path(plot)) as temporary:
            temporary.write_text(sweep_chart(setting, measure.title, points, COLOURS[0]).svg(), "utf-8")
    return [point._asdict() | {"measure": measure.title} for point in points]


def scoreboard(
    models: Sequence[TrainedModel], tests: Iterable[PathName], limit: int | None = None
) -> list[dict[str, Any]]:
    """A row for each model of word vectors: "model", the settings that differ, and its score on each file.

    A score is the accuracy on analogies, or Spearman's correlation on word pairs. Its key is the file as it
    was given, and "FILE coverage" is the share of that file which the model has the words for.
    """
    differing, paths = differing_settings([model.core.settings for model in models]), list(map(Path, tests))
    rows = []
    for model in models:
        row = {"model": model.name} | {each.name: model.settings.get(each.name) for each in differing}
        for path in paths:
            score = run_job(partial(score_vectors, model.core, path, limit=limit or SCORED_WORDS))
            row[str(path)], row[f"{path} coverage"] = headline(score)
        rows.append(row)
    return rows


def report(
    corpus: str, path: PathName, tests: Iterable[PathName] = (), workspace: PathName | None = None
) -> None:
    """Write an HTML report on a corpus of the window's workspace, given by its name or id, and its models."""
    from wordlab.analysis.experiments.report import OPENING, write_report

    _check_output(Path(path), OPENING.encode())
    paths = [Path(test).resolve(strict=True) for test in tests]
    run_job(partial(write_report, *open_workspace(workspace).contents(corpus), paths, Path(path)))


def pack(corpus: str, path: PathName, workspace: PathName | None = None) -> None:
    """Write a corpus of the window's workspace and its models as one file, a bundle."""
    if holds_data(Path(path)) and not is_bundle(Path(path)):
        raise WordlabError(f"{path} exists, and is not a bundle. Choose another name.")
    run_job(partial(write_bundle, *open_workspace(workspace).contents(corpus), Path(path)))


def unpack(path: PathName, workspace: PathName | None = None) -> dict[str, Any]:
    """Add a bundle to the window's workspace. Gives the corpus's "id" and "name", and the "models" added."""
    folder = default_folder() if workspace is None else Path(workspace)
    text, added = run_job(partial(open_bundle, Path(path), Workspace(folder)))
    return {"id": text.id, "name": text.corpus.name, "models": added}


def _check_output(path: Path, opening: bytes) -> None:
    """An output replaces only a file that begins as it will."""
    check_writable(path)
    if holds_data(path):
        with path.open("rb") as file:
            if file.read(len(opening)) != opening:
                raise WordlabError(f"{path} exists, and is another kind of file. Choose another name.")
