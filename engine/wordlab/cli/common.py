"""What the commands share: flags made from settings, progress, and output."""

import argparse
import json
import os
import sys
import time
from collections.abc import Callable, Container, Iterable
from glob import glob
from pathlib import Path
from typing import Any, TextIO, TypeAlias, TypeVar

from wordlab.corpus.settings import FileSettings
from wordlab.messages import WordlabError
from wordlab.runtime.jobs import Cancelled, Job, Progress, Status
from wordlab.settings import Settings
from wordlab.storage.atomic import check_writable

Commands: TypeAlias = "argparse._SubParsersAction[Any]"
Result = TypeVar("Result")
SomeSettings = TypeVar("SomeSettings", bound=Settings)

_LOG_EVERY = 5  # seconds between lines of progress, where they do not go to a terminal


class Paths(argparse.Action):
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


def settings_from(options: argparse.Namespace, settings: type[SomeSettings]) -> SomeSettings:
    values = dict(vars(options))
    for declared in settings.declared():
        if declared.type is tuple and declared.name in values:
            from wordlab.corpus.readers.word_lists import read_word_list

            values[declared.name] = read_word_list(values[declared.name])
    return settings.from_dict(values)


def encoding_from(options: argparse.Namespace) -> str | None:
    return settings_from(options, FileSettings).encoding


def positive(text: str) -> int:
    """An argparse type."""
    if int(text) < 1:
        raise argparse.ArgumentTypeError(f"must be at least 1, not {text}")
    return int(text)


def check_output(path: Path, inputs: Iterable[str | Path], format_name: str = "model") -> None:
    """Before long work: refuse a place that cannot be written, an input, or a file of another kind."""
    from wordlab.storage.formats.overwriting import in_the_way

    if path.exists() and any(Path(source).exists() and path.samefile(source) for source in inputs):
        raise WordlabError(f"{path} is also an input. Give -o another name.")
    if not (format_name == "projector" and path.is_dir()):
        check_writable(path)
    if other := in_the_way(path, format_name):
        kind = "a model" if format_name == "model" else f"in the {format_name} format"
        raise WordlabError(f"{other} exists, and is not {kind}. Give -o another name.")


def run_job(work: Callable[[Job], Result], job: Job | None = None) -> Result:
    """Run work with its progress on standard error. An interrupt cancels it."""
    job = job or Job()
    live, shown = sys.stderr.isatty(), time.monotonic()
    try:
        job.start(work)
        while not job.wait(0.2):  # Windows notices Ctrl-C only between waits
            if live:
                tell(f"\r{_progress_line(job.progress):<78}", end="")
            elif time.monotonic() - shown >= _LOG_EVERY:
                shown = time.monotonic()
                tell(_progress_line(job.progress))
    except KeyboardInterrupt:
        job.cancel()
        job.wait(5)
        raise
    finally:
        if live:
            tell(f"\r{'':<78}\r", end="")
    if job.status is not Status.DONE:
        raise job.error or Cancelled()
    return job.result


def _progress_line(progress: Progress) -> str:
    parts = [progress.stage]
    if progress.fraction is not None:
        parts.append(f"{progress.fraction:.0%}")
    if progress.words_per_second:
        parts.append(f"{progress.words_per_second:,.0f} words/s")
    if progress.seconds_left is not None:
        parts.append(f"{progress.seconds_left:.0f} s left")
    return ", ".join(parts)


def tell(message: str, end: str = "\n") -> None:
    """Say something that is not the result. The work goes on if nobody is there to hear it."""
    try:
        print(message, end=end, file=sys.stderr, flush=True)
    except OSError:
        discard(sys.stderr)


def discard(stream: TextIO) -> None:
    """Send the rest of a broken stream nowhere, or Python would fail in flushing it at exit."""
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


def print_result(options: argparse.Namespace, result: Any) -> None:
    """Print a dict, or a list of dicts, as JSON or as tab-separated lines."""
    if options.json:
        print(json.dumps(result, ensure_ascii=False), flush=True)
        return
    rows = result.items() if isinstance(result, dict) else [row.values() for row in result]
    for row in rows:
        print(*(f"{cell:.6g}" if isinstance(cell, float) else cell for cell in row), sep="\t")
