"""`corpus`, `segment` and `tree`, and the reading flags that other commands share."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import wordlab
from wordlab.cli.common import (
    Commands,
    ExpandPatterns,
    add_command,
    add_flags,
    add_output,
    keywords,
    positive,
    print_result,
)
from wordlab.corpus.settings import FileSettings, TokeniserSettings
from wordlab.messages import WordlabError
from wordlab.models.settings import TrainingSettings
from wordlab.storage.atomic import check_writable

if TYPE_CHECKING:
    from wordlab.api.corpus import TextCorpus


def add_commands(commands: Commands) -> None:
    corpus = add_command(commands, "corpus", _corpus, "Count a text's sentences and words.")
    corpus.add_argument("-k", type=positive, default=20, metavar="N", help="How many of the commonest words.")
    segment = add_command(
        commands, "segment", _segment, "Write a text's tokens, a sentence a line.", json_flag=False
    )
    add_reading_flags(segment)
    add_output(segment, "FILE", "The text file to write.")
    segment.add_argument("--overwrite", action="store_true", help="Replace the file if it exists.")
    tree = add_command(commands, "tree", _tree, "Print each word's Huffman code.")
    for parser in (corpus, tree):
        add_reading_flags(parser)
        add_flags(parser, TrainingSettings, only=("min_count", "max_words"))


def add_reading_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "text",
        nargs="+",
        action=ExpandPatterns,
        metavar="TEXT",
        help="A file, a folder, sample:zh or sample:en.",
    )
    add_flags(parser, TokeniserSettings)
    add_flags(parser, FileSettings)


def reading_keywords(options: argparse.Namespace) -> dict[str, Any]:
    return keywords(options, TokeniserSettings, FileSettings)


def read_corpus(options: argparse.Namespace) -> "TextCorpus":
    return wordlab.read(as_paths(options.text), **reading_keywords(options))


def as_paths(sources: Sequence[str]) -> list[Path]:
    """Convert names to paths, so that a mistyped name is never taken for text."""
    return list(map(Path, sources))


def _corpus(options: argparse.Namespace) -> None:
    corpus = read_corpus(options)
    result = corpus.summary(options.k, **keywords(options, TrainingSettings))
    if options.json:
        result["files"] = corpus.files
    else:
        result["top"] = "  ".join(f"{word} {count}" for word, count in result["top"])
    print_result(options, result)


def _segment(options: argparse.Namespace) -> None:
    check_writable(options.output)
    if options.output.exists() and options.output.stat().st_size and not options.overwrite:
        raise WordlabError(f"{options.output} exists. Give -o another name, or add --overwrite.")
    read_corpus(options).export_text(options.output)


def _tree(options: argparse.Namespace) -> None:
    print_result(options, read_corpus(options).huffman_codes(**keywords(options, TrainingSettings)))
