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
    analogy = add_command(commands, "analogy", _analogy, "A is to B as C is to what? Or any sum of words.")
    for parser in (near, analogy):
        parser.add_argument("model", type=Path, metavar="MODEL")
        parser.add_argument("-k", type=positive, default=10, metavar="N", help="How many. Default: 10.")
    near.add_argument("word", metavar="WORD")
    near.add_argument("--min-count", type=positive, default=1, metavar="N", help="Leave out rarer words.")
    analogy.add_argument("words", nargs="+", metavar="WORD", help='A B C, or a sum: "king - man + woman".')


def _neighbours(options: argparse.Namespace) -> None:
    found = load(options.model).neighbors(options.word, options.k, options.min_count)
    print_pairs(options, found, "similarity")


def _analogy(options: argparse.Namespace) -> None:
    model, words = load(options.model), options.words
    if len(words) == 3 and words[1] not in list("+-*/") and all(word in model for word in words):
        print_pairs(options, model.analogy(words[0], words[1], words[2], options.k), "similarity")
    else:
        print_pairs(options, model.arithmetic(" ".join(words), options.k), "similarity")
