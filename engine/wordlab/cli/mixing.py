"""`mix`."""

import argparse
from pathlib import Path

import wordlab
from wordlab.api.console import tell
from wordlab.cli.common import (
    Commands,
    add_command,
    add_flags,
    add_output,
    check_output,
    keywords,
    load,
    print_result,
)
from wordlab.corpus.settings import FileSettings
from wordlab.models.mixture.settings import MixtureSettings


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "mix", _mix, "Make one language model out of several.")
    parser.add_argument("models", nargs="+", type=Path, metavar="MODEL")
    parser.add_argument("--valid", metavar="FILE", help="The validation set, on which EM fits the mixture.")
    parser.add_argument(
        "--weights",
        nargs="+",
        type=float,
        metavar="W",
        help="A weight for each model, in any proportions. With --valid, only the cache is then fitted.",
    )
    add_flags(parser, MixtureSettings)
    add_flags(parser, FileSettings)
    add_output(parser)


def _mix(options: argparse.Namespace) -> None:
    check_output(options.output, [*options.models, *filter(None, [options.valid])])
    mixture = wordlab.mix(
        list(map(load, options.models)),
        valid=options.valid,
        weights=options.weights,
        **keywords(options, MixtureSettings, FileSettings),
    )
    mixture.save(options.output)
    weights = zip(options.models, mixture.weights, strict=True)
    print_result(options, [{"model": str(path), "weight": weight} for path, weight in weights])
    tell(f"Saved to {options.output}.")
