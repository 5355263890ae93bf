"""`concordance`, `frequency`, `collocates`, `terms` and `documents`."""

import argparse
import re

from wordlab.analysis.evidence.settings import CollocateSettings
from wordlab.cli.common import Commands, add_command, add_flags, keywords, positive, print_result
from wordlab.cli.reading import add_reading_flags, read_corpus


def add_commands(commands: Commands) -> None:
    lines = add_command(commands, "concordance", _concordance, "Quote every hit of a word or a phrase.")
    frequency = add_command(commands, "frequency", _frequency, "Count the hits for each value of a field.")
    for parser in (lines, frequency):
        parser.add_argument(
            "--find",
            required=True,
            metavar="QUERY",
            help="A word or a phrase. * is any letters, ? is one, and | means or.",
        )
    lines.add_argument("-k", type=positive, metavar="N", help="Print only the first N lines.")
    lines.add_argument(
        "--sort", choices=["text", "left", "right", "match"], default="text", help="The order of the lines."
    )
    lines.add_argument("--sample", type=positive, metavar="N", help="Draw N lines at random.")
    lines.add_argument("--seed", type=int, default=0, metavar="N", help="The seed of --sample.")
    lines.add_argument("--width", type=positive, default=60, metavar="N", help="Characters on each side.")
    frequency.add_argument("--by", required=True, metavar="FIELD", help="A field, such as year.")
    near = add_command(commands, "collocates", _collocates, "Rank the words that occur near a word.")
    near.add_argument("--find", required=True, metavar="WORD", help="A word or a phrase.")
    add_flags(near, CollocateSettings)
    terms = add_command(commands, "terms", _terms, "Rank the terms of two to four words.")
    for parser in (near, terms):
        parser.add_argument("-k", type=positive, default=20, metavar="N", help="How many to print.")
    documents = add_command(commands, "documents", _documents, "List a text's documents and their fields.")
    for parser in (lines, frequency, near, terms, documents):
        add_reading_flags(parser)


def _concordance(options: argparse.Namespace) -> None:
    rows = read_corpus(options).concordance(
        options.find,
        options.k,
        sort=options.sort,
        sample=options.sample,
        seed=options.seed,
        width=options.width,
    )
    if not options.json:
        rows = [{name: _one_line(text) for name, text in row.items()} for row in rows]
    print_result(options, rows)


def _frequency(options: argparse.Namespace) -> None:
    print_result(options, read_corpus(options).frequency(options.find, options.by))


def _collocates(options: argparse.Namespace) -> None:
    chosen = keywords(options, CollocateSettings)
    CollocateSettings.from_dict(chosen)  # refuse a bad flag before reading
    print_result(options, read_corpus(options).collocates(options.find, options.k, **chosen))


def _terms(options: argparse.Namespace) -> None:
    print_result(options, read_corpus(options).terms(options.k))


def _documents(options: argparse.Namespace) -> None:
    rows = read_corpus(options).documents()
    for row in () if options.json else rows:
        row["fields"] = _one_line("; ".join(f"{name}={value}" for name, value in row["fields"].items()))
    print_result(options, rows)


def _one_line(text: str) -> str:
    """Control characters go too, since a terminal would obey them."""
    return re.sub(r"[\s\0-\x1f\x7f-\x9f]+", " ", text)
