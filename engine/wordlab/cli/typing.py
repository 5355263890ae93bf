"""`suggest` and `pinyin`."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from wordlab.cli.common import Commands, add_command, positive, print_result, run_job, tell
from wordlab.cli.evaluating import load_language_model
from wordlab.messages import WordlabError


def add_commands(commands: Commands) -> None:
    suggest = add_command(commands, "suggest", _suggest, "Predict the next word, or complete this one.")
    pinyin = add_command(
        commands, "pinyin", _pinyin, "Convert each line of pinyin on standard input.", json_flag=False
    )
    for parser in (suggest, pinyin):
        parser.add_argument("model", type=Path, metavar="MODEL", help="A language model.")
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
            "Standard input is not UTF-8. Convert it, or on Windows run chcp 65001."
        ) from error


def _suggest(options: argparse.Namespace) -> None:
    from wordlab.ime.suggestions import Suggester

    suggester = Suggester(load_language_model(options.model), exact=True)
    for typed in _input_lines() if options.typed is None else [options.typed]:
        found = suggester.suggest(typed, options.k)
        print_result(options, [{"word": each.text, "probability": each.probability} for each in found])
        if options.typed is None and not options.json:
            print(flush=True)


def _pinyin(options: argparse.Namespace) -> None:
    from wordlab.ime.pinyin.converter import Converter
    from wordlab.ime.pinyin.model_lexicon import chinese_share

    model = load_language_model(options.model)
    if not chinese_share(model.vocabulary):
        tell("This model knows next to no Chinese, so the general lexicon alone converts.")
    converter = run_job(lambda job: Converter(model, job))
    for line in _input_lines():
        print(converter.convert_text(line), flush=True)
