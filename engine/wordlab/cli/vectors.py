"""`neighbors` and `analogy`."""

import argparse
from pathlib import Path

from wordlab.cli.common import (
    Commands,
    add_command,
    load,
    positive,
    print_pairs,
)


def add_commands(commands: Commands) -> None:
    near = add_command(commands, "neighbors", _neighbours, "List the words nearest to a word, by cosine.")
    analogy = add_command(commands, "analogy", _analogy, "A is to B as C is to what?")
    for parser, words in ((near, ["word"]), (analogy, ["a", "b", "c"])):
        parser.add_argument("model", type=Path, metavar="MODEL")
        for word in words:
            parser.add_argument(word, metavar=word.upper())
        parser.add_argument("-k", type=positive, default=10, metavar="N", help="How many. Default: 10.")


def _neighbours(options: argparse.Namespace) -> None:
    print_pairs(options, load(options.model).neighbors(options.word, options.k), "similarity")


def _analogy(options: argparse.Namespace) -> None:
    print_pairs(
        options, load(options.model).analogy(options.a, options.b, options.c, options.k), "similarity"
    )
