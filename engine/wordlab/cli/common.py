"""What the commands share: flags made from settings, and output."""

import argparse
import json
import math
from collections.abc import Callable, Container, Iterable
from glob import glob
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

import wordlab
from wordlab.api.keywords import keywords_for
from wordlab.messages import WordlabError
from wordlab.settings import Settings
from wordlab.storage.atomic import check_writable

if TYPE_CHECKING:
    from wordlab.api.model import TrainedModel

Commands: TypeAlias = "argparse._SubParsersAction[Any]"


class ExpandPatterns(argparse.Action):
    """Expands * and ?, which the shells of Windows leave to the program."""

    def __call__(self, parser: Any, options: Any, values: Any, flag: Any = None) -> None:
        setattr(options, self.dest, [path for value in values for path in self._expanded(value)])

    @staticmethod
    def _expanded(value: str) -> list[str]:
        matches = [] if Path(value).exists() else glob(value)  # noqa: PTH207
        return sorted(matches) or [value]


def add_command(
    commands: Commands,
    name: str,
    run: Callable[[argparse.Namespace], None],
    help: str,
    json_flag: bool = True,
) -> argparse.ArgumentParser:
    parser = commands.add_parser(name, help=help, description=help)
    parser.set_defaults(run=run)
    if json_flag:
        parser.add_argument("--json", action="store_true", help="Print the result as JSON.")
    return parser


def add_flags(parser: argparse.ArgumentParser, settings: type[Settings], only: Container[str] = ()) -> None:
    """A flag for each setting. A list of words is given as a file, with one on each line."""
    for declared in settings.declared():
        if only and declared.name not in only:
            continue
        details: dict[str, Any] = {"default": argparse.SUPPRESS, "help": declared.help.replace("%", "%%")}
        if declared.type is bool:
            details["action"] = (
                argparse.BooleanOptionalAction if declared.default is not False else "store_true"
            )
        elif declared.item:
            details.update(action="append", metavar=declared.item)
        elif declared.type is tuple:
            details.update(type=Path, metavar="FILE")
        else:
            details.update(type=declared.type, choices=declared.choices and list(declared.choices))
            if declared.type is not str:
                details["metavar"] = "N"
            if declared.default is not None:
                details["help"] += f" Default: {declared.default}."
        parser.add_argument(declared.flag, **details)


def add_output(
    parser: argparse.ArgumentParser, metavar: str = "MODEL", help: str = "Where to save it."
) -> None:
    parser.add_argument("-o", "--output", type=Path, required=True, metavar=metavar, help=help)


def keywords(options: argparse.Namespace, *settings: type[Settings]) -> dict[str, Any]:
    """The flags that were given for these settings, as the API's keywords."""
    return keywords_for(vars(options), *settings)


def load(path: Path) -> "TrainedModel":
    return wordlab.load(path, mapped=True)


def positive(text: str) -> int:
    """An argparse type."""
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be at least 1, not {text}")
    return int(text)


def check_output(path: Path, inputs: Iterable[str | Path], format_name: str = "model") -> None:
    """Before long work: refuse a place that cannot be written, an input, or a file of another kind."""
    from wordlab.storage.formats.overwriting import check_replaceable

    if path.exists() and any(Path(source).exists() and path.samefile(source) for source in inputs):
        raise WordlabError(f"{path} is also an input. Give -o another name.")
    if not (format_name == "projector" and path.is_dir()):
        check_writable(path)
    check_replaceable(path, format_name, "-o")


def print_result(options: argparse.Namespace, result: Any) -> None:
    """Print a dict, or a list of dicts, as JSON or as tab-separated lines."""
    if options.json:
        print(json.dumps(_finite(result), ensure_ascii=False), flush=True)
        return
    rows = result.items() if isinstance(result, dict) else [row.values() for row in result]
    for row in rows:
        print(*(f"{cell:.6g}" if isinstance(cell, float) else cell for cell in row), sep="\t")


def print_pairs(options: argparse.Namespace, pairs: Iterable[tuple[str, float]], figure: str) -> None:
    print_result(options, [{"word": word, figure: value} for word, value in pairs])


def _finite(result: Any) -> Any:
    """JSON has no infinity, so there it is null."""
    if isinstance(result, dict):
        return {key: _finite(value) for key, value in result.items()}
    if isinstance(result, list):
        return list(map(_finite, result))
    return None if isinstance(result, float) and not math.isfinite(result) else result
