"""`train`."""

import argparse
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from wordlab.cli.common import (
    Commands,
    add_command,
    add_flags,
    add_output,
    check_output,
    run_job,
    settings_from,
    tell,
)
from wordlab.cli.reading import add_reading_flags, read_corpus
from wordlab.cli.signals import signals_stop
from wordlab.messages import WordlabError
from wordlab.models.kinds import KINDS
from wordlab.runtime.jobs import Job

if TYPE_CHECKING:
    from wordlab.models.base import Model

_HELP = {
    "ngram": "Count an n-gram language model.",
    "nplm": "Train a neural probabilistic language model.",
    "cbow": "Train word2vec vectors by predicting each word from its context.",
    "skipgram": "Train word2vec vectors by predicting each word's context.",
}


def add_commands(commands: Commands) -> None:
    kinds = commands.add_parser("train", help="Train a model.").add_subparsers(metavar="KIND", required=True)
    for kind, help in _HELP.items():
        parser = add_command(kinds, kind, _train, help, json_flag=False)
        parser.set_defaults(kind=kind)
        add_reading_flags(parser)
        add_output(parser)
        held_out = parser.add_mutually_exclusive_group()
        held_out.add_argument("--valid", metavar="FILE", help="Held-out text that steers training.")
        held_out.add_argument(
            "--holdout",
            type=float,
            default=0.0,
            metavar="FRACTION",
            help="Hold out this share of TEXT instead.",
        )
        add_flags(parser, KINDS[kind].settings_class)
        if kind != "ngram":
            parser.add_argument(
                "--resume",
                type=Path,
                metavar="MODEL",
                help="Finish this model's training on the same TEXT, or train it further.",
            )


def _train(options: argparse.Namespace) -> None:
    from wordlab.corpus.dataset import hold_out, whole
    from wordlab.models.training import train_model
    from wordlab.storage.model_file import load_model

    resume = load_model(options.resume) if getattr(options, "resume", None) else None
    if resume:
        if resume.kind != options.kind:
            raise WordlabError(f"{options.resume} holds a model of another kind: {resume.kind}.")
        vars(options).update(resume.settings.to_dict() | vars(options))
    settings = settings_from(options, KINDS[options.kind].settings_class)
    others = (vars(options).get(name) for name in ("valid", "stop_words", "user_words"))
    check_output(options.output, [*options.text, *filter(None, others)])
    corpus = read_corpus(options.text, options, resume.tokeniser if resume else None)
    if options.valid:
        dataset = whole(corpus, read_corpus([options.valid], options, corpus.tokeniser))
    else:
        dataset = hold_out(corpus, options.holdout)
    del corpus
    job = Job()
    with signals_stop(job):  # until the model is on disk
        model = run_job(lambda job: train_model(options.kind, dataset, settings, job, resume), job)
        path = options.output
        if job.stopping and model.log.completed < 1 and not _continues(options, resume):
            path = _free_name(path)
        _save(model, path)
    if path != options.output:
        tell(f"{options.output} was left as it was.")


def _continues(options: argparse.Namespace, resume: "Model | None") -> bool:
    """Whether the output is the unfinished model that this run has taken further."""
    unfinished = resume is not None and resume.log.completed < 1
    return unfinished and options.output.resolve() == options.resume.resolve()


def _free_name(path: Path) -> Path:
    """The path, or if that is taken NAME.stopped.wordlab, NAME.stopped-2.wordlab and so on."""
    from wordlab.storage.formats.overwriting import holds_data

    if not holds_data(path):
        return path
    marks = ("stopped" if number == 1 else f"stopped-{number}" for number in count(1))
    names = (path.with_name(f"{path.stem}.{mark}{path.suffix}") for mark in marks)
    return next(name for name in names if not name.exists())


def _save(model: "Model", path: Path) -> None:
    from wordlab.storage.formats.overwriting import holds_data
    from wordlab.storage.model_file import save_model

    if model.log.diverged:
        outcome = f"{path} was left as it was."
        if not holds_data(path):
            save_model(model, path)
            outcome = f"Saved to {path}."
        raise WordlabError(" ".join([*model.log.notes, outcome]))
    save_model(model, path)
    for note in model.log.notes:
        tell(note)
    if model.log.completed < 1:
        tell(f"Stopped at {model.log.completed:.0%} of the training.")
    tell(f"Trained in {model.log.seconds:.1f} s and saved to {path}.")
