"""`sweep`, `scoreboard`, `report`, `pack` and `unpack`."""

import argparse
import re
from pathlib import Path
from typing import Any

import wordlab
from wordlab.cli.common import (
    Commands,
    ExpandPatterns,
    add_command,
    add_flags,
    add_output,
    keywords,
    load,
    positive,
    print_result,
)
from wordlab.cli.reading import add_reading_flags, as_paths, reading_keywords
from wordlab.cli.training import add_validation_flags
from wordlab.messages import WordlabError
from wordlab.models.base import EmbeddingModel
from wordlab.models.kinds import KINDS, trainable_kinds
from wordlab.settings import parse_value

_TESTS = "Files of analogies or of judged word pairs."


def add_commands(commands: Commands) -> None:
    sweep = commands.add_parser("sweep", help="Measure a model for several values of one setting.")
    kinds = sweep.add_subparsers(metavar="KIND", required=True)
    for name, kind in trainable_kinds().items():
        parser = add_command(kinds, name, _sweep, kind.description)
        parser.set_defaults(kind=name, test=None, seeds=1)
        add_reading_flags(parser)
        parser.add_argument(
            "--vary",
            required=True,
            metavar="SETTING=VALUES",
            help="Such as min-count=1,2,5. A choice or a switch alone tries all its values.",
        )
        if kind.resumes:
            parser.add_argument("--seeds", type=positive, default=1, metavar="N", help="Runs for each value.")
        if kind.follows(EmbeddingModel):
            parser.add_argument("--test", metavar="FILE", help="Score on these analogies or word pairs.")
        parser.add_argument("--plot", metavar="FILE", help="Draw the result as SVG.")
        add_validation_flags(parser)
        add_flags(parser, kind.settings_class)

    board = add_command(commands, "scoreboard", _scoreboard, "Score several models of word vectors.")
    board.add_argument("models", nargs="+", action=ExpandPatterns, metavar="MODEL")
    board.add_argument(
        "--tests", nargs="+", action=ExpandPatterns, required=True, metavar="FILE", help=_TESTS
    )
    board.add_argument("--limit", type=positive, metavar="N", help="Use this many of the commonest words.")

    report = add_command(commands, "report", _report, "Write a report on a corpus and its models.", False)
    report.add_argument("--tests", nargs="+", action=ExpandPatterns, default=[], metavar="FILE", help=_TESTS)
    add_output(report, "FILE", "The HTML file to write.")
    pack = add_command(commands, "pack", _pack, "Write a corpus and its models as one file.", False)
    add_output(pack, "FILE", "The bundle to write. Name it NAME.wordlab-bundle.")
    for parser in (report, pack):
        parser.add_argument("corpus", metavar="CORPUS", help="Its name or id in the window's workspace.")
    unpack = add_command(commands, "unpack", _unpack, "Add a bundle to the window's workspace.")
    unpack.add_argument("bundle", metavar="FILE")


def _sweep(options: argparse.Namespace) -> None:
    settings = KINDS[options.kind].settings_class
    declared = {each.flag[2:]: each for each in settings.declared()}
    name, _, typed = options.vary.partition("=")
    if not (setting := declared.get(name.strip().replace("_", "-"))):
        raise WordlabError(f"There is no setting called {name}. Choose from: {', '.join(declared)}.")
    values = [
        parse_value(setting, text) for text in re.findall(r"[^\s,]+", typed) if setting.type is not bool
    ]
    rows = wordlab.sweep(
        options.kind,
        as_paths(options.text),
        setting.name,
        values or setting.choices or [False, True] * (setting.type is bool),
        seeds=options.seeds,
        test=options.test,
        valid=options.valid,
        holdout=options.holdout or None,
        plot=options.plot,
        **keywords(options, settings),
        **reading_keywords(options),
    )
    _print_table(options, rows)


def _scoreboard(options: argparse.Namespace) -> None:
    models = [load(Path(path)) for path in options.models]
    _print_table(options, wordlab.scoreboard(models, options.tests, options.limit))


def _report(options: argparse.Namespace) -> None:
    wordlab.report(options.corpus, options.output, options.tests)


def _pack(options: argparse.Namespace) -> None:
    wordlab.pack(options.corpus, options.output)


def _unpack(options: argparse.Namespace) -> None:
    print_result(options, wordlab.unpack(options.bundle))


def _print_table(options: argparse.Namespace, rows: list[dict[str, Any]]) -> None:
    if not options.json:
        print(*rows[0], sep="\t")
        rows = [{key: "" if cell is None else cell for key, cell in row.items()} for row in rows]
    print_result(options, rows)
