"""`changes`, `stability` and `methods`."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING, Any

import wordlab
from wordlab.analysis.change.settings import ChangeSettings
from wordlab.api.console import tell
from wordlab.cli.common import (
    Commands,
    ExpandPatterns,
    add_command,
    add_flags,
    keywords,
    load,
    positive,
    print_result,
)
from wordlab.cli.reading import add_reading_flags, as_paths, reading_keywords
from wordlab.corpus.settings import FileSettings
from wordlab.messages import WordlabError
from wordlab.storage.atomic import check_writable

if TYPE_CHECKING:
    from wordlab.api.corpus import TextCorpus


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "changes", _changes, "Test which words two texts use differently.")
    add_reading_flags(parser)
    parser.add_argument(
        "--against",
        nargs="+",
        action=ExpandPatterns,
        metavar="TEXT",
        help="The second text. Without it, the documents of TEXT that --where leaves out.",
    )
    for declared in FileSettings.declared():
        action = (
            argparse.BooleanOptionalAction if declared.type is bool else "append" if declared.item else None
        )
        details: dict[str, Any] = {"action": action, "metavar": declared.item or declared.name.upper()}
        if declared.type is bool:
            del details["metavar"]
        help = f"{declared.flag} for the second text."
        parser.add_argument(f"--against-{declared.flag[2:]}", help=help, **details)
    add_flags(parser, ChangeSettings)
    parser.add_argument("-k", type=positive, metavar="N", help="Only the first N words.")
    parser.add_argument("--details", action="store_true", help="Add p, distances, counts and keyness.")
    parser.add_argument("--keyness", action="store_true", help="Rank by keyness, with the details.")
    parser.add_argument("--methods", type=Path, metavar="FILE", help="Write the methods to this new file.")

    stable = add_command(
        commands, "stability", _stability, "Test a word's neighbours by resampling documents."
    )
    methods = add_command(
        commands, "methods", _methods, "Describe how a model was made, for a paper.", json_flag=False
    )
    for parser in (stable, methods):
        parser.add_argument("model", type=Path, metavar="MODEL")
        parser.add_argument(
            "text", nargs="+", action=ExpandPatterns, metavar="TEXT", help="What it was trained on."
        )
        add_flags(parser, FileSettings)
    stable.add_argument("--find", required=True, metavar="WORD", help="The word.")
    stable.add_argument("-k", type=positive, default=10, metavar="N", help="How many. Default: 10.")
    stable.add_argument("--min-count", type=positive, default=1, metavar="N", help="Leave out rarer words.")
    stable.add_argument("--runs", type=int, default=10, metavar="N", help="How many resamples. Default: 10.")
    methods.add_argument(
        "--holdout", type=float, default=0.0, metavar="FRACTION", help="As it was in training."
    )


def _changes(options: argparse.Namespace) -> None:
    if not (options.against or options.against_where or keywords(options, FileSettings).get("where")):
        raise WordlabError("Give the second text (--against), or choose a group of documents (--where).")
    if options.methods:
        if options.methods.exists():
            raise WordlabError(f"{options.methods} exists. Give --methods a new name.")
        check_writable(options.methods)
    result = wordlab.changes(*_texts(options), **keywords(options, ChangeSettings))
    if options.methods:
        options.methods.write_text(result.methods(), "utf-8")
    words = result.words
    rows = (result.keywords if options.keyness else words)[: options.k]
    if not (options.details or options.keyness):
        rows = [{key: row[key] for key in ("word", "change", "significant")} for row in rows]
    elif rows and not options.json:
        print(*rows[0], sep="\t")
    print_result(options, rows)
    changed = sum(row["significant"] for row in words)
    tell(f"{changed:,} of {len(words):,} words changed. The threshold is {result.threshold:.2f}.")


def _texts(options: argparse.Namespace) -> tuple["TextCorpus", "TextCorpus"]:
    """The second is read as the first is, but for --where. An empty --against- flag clears a setting."""
    ours = reading_keywords(options)
    theirs: dict[str, Any] = {}
    for declared in FileSettings.declared():
        value = getattr(options, f"against_{declared.name}")
        if value is not None:
            theirs[declared.name] = (
                list(filter(None, value)) if declared.item else None if value == "" else value
            )
    groups = ours.pop("where", []), theirs.pop("where", [])
    first = second = wordlab.read(as_paths(options.text), **ours)
    if options.against or theirs:
        second = wordlab.read(as_paths(options.against or options.text), **ours | theirs)
    return first.where(*groups[0]), second.where(*groups[1])


def _stability(options: argparse.Namespace) -> None:
    rows = wordlab.stability(
        load(options.model),
        as_paths(options.text),
        options.find,
        options.k,
        runs=options.runs,
        min_count=options.min_count,
        **keywords(options, FileSettings),
    )
    print_result(options, rows)


def _methods(options: argparse.Namespace) -> None:
    model, files = load(options.model), keywords(options, FileSettings)
    print(wordlab.methods(model, as_paths(options.text), holdout=options.holdout, **files), end="")
