"""`suggest` and `pinyin`."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from wordlab.cli.common import (
    Commands,
    add_command,
    load,
    positive,
    print_pairs,
)
from wordlab.messages import WordlabError

if TYPE_CHECKING:
    from wordlab.api.model import TrainedModel


def add_commands(commands: Commands) -> None:
    suggest = add_command(commands, "suggest", _suggest, "Predict the next word, or complete this one.")
    pinyin = add_command(
        commands, "pinyin", _pinyin, "Convert each line of pinyin on standard input.", json_flag=False
    )
    for parser in (suggest, pinyin):
        parser.add_argument("model", type=Path, metavar="MODEL", help="A language model.")
        parser.add_argument(
            "--no-correction", dest="correct", action="store_false", help="Take the letters to have no slips."
        )
    suggest.add_argument(
        "typed", nargs="?", metavar="TYPED", help="The text so far. Without it, each line of standard input."
    )
    suggest.add_argument("-k", type=positive, default=5, metavar="N", help="How many words. Default: 5.")


def _input_lines() -> Iterator[str]:
    """A line's last space matters, so only its ending is taken off."""
    try:
        yield from (line.rstrip("\r\n") for line in sys.stdin)
    except UnicodeDecodeError as error:
        raise WordlabError(
            "Standard input is not UTF-8. Convert it. In PowerShell, first run: "
            "$OutputEncoding = [Console]::OutputEncoding = [Text.UTF8Encoding]::new()"
        ) from error


def _suggest(options: argparse.Namespace) -> None:
    model = _load_language_model(options.model)
    for typed in _input_lines() if options.typed is None else [options.typed]:
        print_pairs(options, model.suggest(typed, options.k, options.correct), "probability")
        if options.typed is None and not options.json:
            print(flush=True)


def _pinyin(options: argparse.Namespace) -> None:
    model = _load_language_model(options.model)
    for line in _input_lines():
        print(model.pinyin(line, options.correct), flush=True)


def _load_language_model(path: Path) -> "TrainedModel":
    """Load a model, and refuse it before reading any input unless it is a language model."""
    model = load(path)
    _ = model.language_model
    return model
