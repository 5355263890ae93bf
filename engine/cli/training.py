"""`train`."""

import argparse
from pathlib import Path

from engine.cli.common import (
    Commands,
    add_command,
    add_flags,
    add_output,
    check_model_output,
    holds_data,
    run_job,
    settings_from,
    tell,
)
from engine.cli.reading import add_reading_flags, read_corpus
from engine.messages import WordlabError
from engine.models.kinds import KINDS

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
    from engine.corpus.dataset import hold_out, whole
    from engine.models.training import train_model
    from engine.storage.model_file import load_model, save_model

    resume = load_model(options.resume) if getattr(options, "resume", None) else None
    if resume:
        if resume.kind != options.kind:
            raise WordlabError(f"{options.resume} holds a model of another kind: {resume.kind}.")
        vars(options).update(resume.settings.to_dict() | vars(options))
    settings = settings_from(options, KINDS[options.kind].settings_class)
    others = (vars(options).get(name) for name in ("valid", "stop_words", "user_words"))
    check_model_output(options.output, [*options.text, *filter(None, others)])
    corpus = read_corpus(options.text, options, resume.tokeniser if resume else None)
    if options.valid:
        dataset = whole(corpus, read_corpus([options.valid], options, corpus.tokeniser))
    else:
        dataset = hold_out(corpus, options.holdout)
    del corpus
    model = run_job(
        lambda job: train_model(options.kind, dataset, settings, job, resume), stop_on_interrupt=True
    )
    if model.record.diverged:
        outcome = f"{options.output} was left as it was."
        if not holds_data(options.output):
            save_model(model, options.output)
            outcome = f"Saved to {options.output}."
        raise WordlabError(" ".join([*model.record.notes, outcome]))
    save_model(model, options.output)
    for note in model.record.notes:
        tell(note)
    if model.record.completed < 1:
        tell(f"Stopped at {model.record.completed:.0%} of the training.")
    tell(f"Trained in {model.record.seconds:.1f} s and saved to {options.output}.")
