"""`neighbors` and `analogy`."""

import argparse
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from wordlab.cli.common import Commands, add_command, positive, print_result


def add_commands(commands: Commands) -> None:
    near = add_command(commands, "neighbors", _neighbours, "List the words nearest to a word, by cosine.")
    analogy = add_command(commands, "analogy", _analogy, "A is to B as C is to what?")
    for parser, words in ((near, ["word"]), (analogy, ["a", "b", "c"])):
        parser.add_argument("model", type=Path, metavar="MODEL")
        for word in words:
            parser.add_argument(word, metavar=word.upper())
        parser.add_argument("-k", type=positive, default=10, metavar="N", help="How many. Default: 10.")


def _neighbours(options: argparse.Namespace) -> None:
    from wordlab.analysis.vectors.neighbours import neighbours
    from wordlab.storage.model_file import load_model

    _print(options, neighbours(load_model(options.model, mapped=True), options.word, options.k))


def _analogy(options: argparse.Namespace) -> None:
    from wordlab.analysis.vectors.neighbours import complete_analogy
    from wordlab.storage.model_file import load_model

    model = load_model(options.model, mapped=True)
    _print(options, complete_analogy(model, options.a, options.b, options.c, options.k))


def _print(options: argparse.Namespace, found: Iterable[Any]) -> None:
    print_result(options, [{"word": each.word, "similarity": each.similarity} for each in found])
