"""`train`."""

import argparse
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

import wordlab
from wordlab.api.console import tell
from wordlab.cli.common import (
    Commands,
    add_command,
    add_flags,
    add_output,
    check_output,
    keywords,
    print_result,
)
from wordlab.cli.reading import add_reading_flags, as_paths, read_corpus, reading_keywords
from wordlab.cli.signals import signals_stop
from wordlab.messages import WordlabError
from wordlab.models.kinds import KINDS, trainable_kinds
from wordlab.runtime.jobs import Job
from wordlab.storage.atomic import FileInUse

if TYPE_CHECKING:
    from wordlab.api.model import TrainedModel


def add_commands(commands: Commands) -> None:
    kinds = commands.add_parser("train", help="Train a model.").add_subparsers(metavar="KIND", required=True)
    for name, kind in trainable_kinds().items():
        parser = add_command(kinds, name, _train, kind.description)
        parser.set_defaults(kind=name)
        add_reading_flags(parser)
        add_output(parser)
        add_validation_flags(parser).add_argument(
            "--window-split", action="store_true", help="Hold out the same parts of TEXT as the window does."
        )
        add_flags(parser, kind.settings_class)
        if kind.resumes:
            parser.add_argument(
                "--resume",
                type=Path,
                metavar="MODEL",
                help="Finish this model's training on the same TEXT, or train it further.",
            )


def add_validation_flags(parser: argparse.ArgumentParser) -> "argparse._MutuallyExclusiveGroup":
    held_out = parser.add_mutually_exclusive_group()
    held_out.add_argument("--valid", metavar="FILE", help="The validation set.")
    held_out.add_argument(
        "--holdout",
        type=float,
        default=0.0,
        metavar="FRACTION",
        help="Use this share of TEXT as the validation set instead.",
    )
    return held_out


def _train(options: argparse.Namespace) -> None:
    from wordlab.runtime.memory import share_one_heap
    from wordlab.storage.formats.overwriting import holds_data

    share_one_heap()
    path, job = options.output, Job()
    resume = wordlab.load(options.resume) if getattr(options, "resume", None) else None
    others = (vars(options).get(name) for name in ("valid", "stop_words", "user_words", "splits", "aliases"))
    check_output(path, [*options.text, *filter(None, others)])
    with signals_stop(job):  # until the model is on disk
        try:
            model = wordlab.train(
                options.kind,
                read_corpus(options).with_split() if options.window_split else as_paths(options.text),
                valid=options.valid,
                holdout=options.holdout or None,
                resume=resume,
                job=job,
                **keywords(options, KINDS[options.kind].settings_class),
                **reading_keywords(options),
            )
        except wordlab.TrainingDiverged as error:
            if holds_data(path):
                raise WordlabError(f"{error} {path} was left as it was.") from error
            error.model.save(path)
            raise WordlabError(f"{error} Saved to {path}.") from error
        log = model.core.log
        if job.stopping and log.completed < 1 and not _continues(options, resume):
            path = _free_name(path, "stopped")
        path = _save(model, path)
    if log.completed < 1:
        tell(f"Stopped at {log.completed:.0%} of the training.")
    tell(f"Trained in {log.seconds:.1f} s and saved to {path}.")
    if path != options.output:
        tell(f"{options.output} was left as it was.")
    _report_validation(options, model, job.stopping)


def _report_validation(options: argparse.Namespace, model: "TrainedModel", stopped: bool) -> None:
    """Someone who has stopped the training is not kept waiting for a score that they did not ask for."""
    from wordlab.analysis.experiments.measures import loss_task, validation_loss

    score = model.validation if options.json or not stopped else None
    if options.json:
        print_result(options, ({"validation": score} if score else {}) | {"seconds": model.core.log.seconds})
    elif score:
        tell(
            f"Validation perplexity: {score['perplexity']:.5g}, or {score['perplexity_known']:.5g} on known "
            f"words. {score['oov']:,} of its {score['tokens']:,} tokens are unknown."
        )
    elif loss_task(model.core) and (loss := validation_loss(model.core)) is not None:
        tell(f"Validation loss: {loss:.5g} nats.")


def _continues(options: argparse.Namespace, resume: "TrainedModel | None") -> bool:
    """Whether the output is the unfinished model that this run has taken further."""
    unfinished = resume is not None and resume.core.log.completed < 1
    return unfinished and options.output.resolve() == options.resume.resolve()


def _save(model: "TrainedModel", path: Path) -> Path:
    """Returns where it went. A trained model is never lost because its file is open elsewhere."""
    try:
        model.save(path)
    except FileInUse as error:
        tell(str(error))
        path = _free_name(path, "new")
        model.save(path)
    return path


def _free_name(path: Path, mark: str) -> Path:
    """The path, or if that is taken NAME.MARK.wordlab, NAME.MARK-2.wordlab and so on."""
    from wordlab.storage.formats.overwriting import holds_data

    if not holds_data(path):
        return path
    marks = (mark if number == 1 else f"{mark}-{number}" for number in count(1))
    names = (path.with_name(f"{path.stem}.{each}{path.suffix}") for each in marks)
    return next(name for name in names if not name.exists())
