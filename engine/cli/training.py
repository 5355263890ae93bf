"""`train`."""

import argparse
from pathlib import Path

from engine.cli.common import Commands, add_command, add_flags, run_job, settings_from, tell
from engine.cli.reading import add_reading_flags, read_corpus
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
        parser.add_argument(
            "-o", "--output", type=Path, required=True, metavar="MODEL", help="Where to save it."
        )
        held_out = parser.add_mutually_exclusive_group()
        held_out.add_argument("--valid", metavar="FILE", help="Held-out text that steers training.")
        held_out.add_argument(
            "--holdout",
            type=float,
            default=0.0,
            metavar="FRACTION",
            help="Hold out this share of TEXT instead.",
        )
        try:
            add_flags(parser, KINDS[kind].settings_class)
        except ImportError:
            pass


def _train(options: argparse.Namespace) -> None:
    from engine.corpus.dataset import hold_out, whole
    from engine.models.training import train_model
    from engine.storage.model_file import save_model

    settings = settings_from(options, KINDS[options.kind].settings_class)
    corpus = read_corpus(options.text, options)
    if options.valid:
        dataset = whole(corpus, read_corpus([options.valid], options))
    else:
        dataset = hold_out(corpus, options.holdout)
    del corpus
    model = run_job(lambda job: train_model(options.kind, dataset, settings, job), stop_on_interrupt=True)
    save_model(model, options.output)
    for note in model.record.notes:
        tell(note)
    tell(f"Trained in {model.record.seconds:.1f} s and saved to {options.output}.")
