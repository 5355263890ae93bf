"""`expand`, `axis` and `hits`."""

import argparse
from pathlib import Path

from wordlab.api.console import tell
from wordlab.cli.common import Commands, add_command, load, positive, print_pairs, print_result
from wordlab.cli.reading import add_reading_flags, read_corpus


def add_commands(commands: Commands) -> None:
    expand = add_command(commands, "expand", _expand, "Grow a word list from seed words.")
    axis = add_command(commands, "axis", _axis, "Place words on an axis between two lists of words.")
    hits = add_command(commands, "hits", _hits, "Count a word list's words in each document.")
    for parser, word in ((expand, "SEED"), (axis, "WORD")):
        parser.add_argument("model", type=Path, metavar="MODEL")
        parser.add_argument("words", nargs="*", metavar=word)
    add_reading_flags(hits)
    for parser in (expand, axis, hits):
        parser.add_argument(
            "--list", type=Path, required=parser is hits, metavar="FILE", help="A file of words."
        )
    expand.add_argument("-k", type=positive, default=10, metavar="N", help="How many. Default: 10.")
    expand.add_argument(
        "--reject", nargs="+", default=[], metavar="WORD", help="Rank words like these lower."
    )
    expand.add_argument("--min-count", type=positive, default=1, metavar="N", help="Leave out rarer words.")
    for flag, place in (("--low", "-1"), ("--high", "+1")):
        axis.add_argument(flag, nargs="+", required=True, metavar="WORD", help=f"The words at {place}.")


def _listed(options: argparse.Namespace) -> list[str]:
    from wordlab.api.word_lists import read_list

    return read_list(options.list) if options.list else []


def _tell_missing(words: list[str]) -> None:
    if words:
        tell(f"No vector for: {', '.join(words)}")


def _expand(options: argparse.Namespace) -> None:
    model, listed = load(options.model), _listed(options)
    _tell_missing([word for word in listed if word not in model])
    seeds = [*options.words, *(word for word in listed if word in model)]
    print_pairs(
        options,
        model.expand(seeds, options.k, reject=options.reject, min_count=options.min_count),
        "similarity",
    )


def _axis(options: argparse.Namespace) -> None:
    words = [*options.words, *_listed(options)] or [*options.low, *options.high]
    result = load(options.model).axis(options.low, options.high, words)
    if options.json:
        print_result(options, result)
        return
    _tell_missing(result["missing"])
    for pair in result["pairs"]:
        tell("{low} -> {high}: cosine {agreement:.2f} with the other pairs".format(**pair))
    if result["misplaced"]:
        tell(f"On the wrong side when left out: {', '.join(result['misplaced'])}")
    print_result(options, result["positions"])


def _hits(options: argparse.Namespace) -> None:
    from wordlab.analysis.list_hits import with_counts
    from wordlab.api.word_lists import list_hits

    words = _listed(options)
    rows = list_hits(read_corpus(options), words)
    print_result(
        options, rows if options.json else [{**row, "words": with_counts(row["words"])} for row in rows]
    )
