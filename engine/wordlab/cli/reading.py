"""`corpus` and `tree`, and the reading flags that other commands share."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import wordlab
from wordlab.cli.common import (
    Commands,
    Paths,
    add_command,
    add_flags,
    keywords,
    positive,
    print_result,
)
from wordlab.corpus.settings import FileSettings, TokeniserSettings
from wordlab.models.settings import TrainingSettings

if TYPE_CHECKING:
    from wordlab.api.corpus import TextCorpus


def add_commands(commands: Commands) -> None:
    corpus = add_command(commands, "corpus", _corpus, "Count a text's sentences and words.")
    corpus.add_argument("-k", type=positive, default=20, metavar="N", help="How many of the commonest words.")
    tree = add_command(commands, "tree", _tree, "Print each word's Huffman code.")
    for parser in (corpus, tree):
        add_reading_flags(parser)
        add_flags(parser, TrainingSettings, only=("min_count", "max_words"))


def add_reading_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "text", nargs="+", action=Paths, metavar="TEXT", help="A file, a folder, sample:zh or sample:en."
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
    result = read_corpus(options).summary(options.k, **keywords(options, TrainingSettings))
    if not options.json:
        result["top"] = "  ".join(f"{word} {count}" for word, count in result["top"])
    print_result(options, result)


def _tree(options: argparse.Namespace) -> None:
    print_result(options, read_corpus(options).huffman_codes(**keywords(options, TrainingSettings)))
