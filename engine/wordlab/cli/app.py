"""Parsing a command line, running it, and turning any failure into one line."""

import argparse
import errno
import io
import logging
import os
import sys
from collections.abc import Container, Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, NoReturn

from wordlab.api.console import discard, tell
from wordlab.cli.signals import Interrupted, signals_interrupt
from wordlab.messages import describe_error
from wordlab.runtime.jobs import Cancelled

# Modules of wordlab.cli with add_commands(commands). They import the engine's heavy parts only when run.
_COMMAND_MODULES = (
    "reading",
    "evidence",
    "training",
    "mixing",
    "experiments",
    "evaluating",
    "vectors",
    "word_map",
    "change",
    "word_lists",
    "exchange",
    "downloading",
    "typing",
)


class _Parser(argparse.ArgumentParser):
    commands: Container[str] = ()

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any) -> None:
        from wordlab.version import name_and_version

        print(name_and_version())
        parser.exit()


def build_parser() -> _Parser:
    parser = _Parser(
        prog="wordlab",
        description="A workbench for the classic language models. With no command, it opens the window.",
        epilog="wordlab FILE... opens the window with those texts or models.",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="Print the version.")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for module in _COMMAND_MODULES:
        import_module(f"wordlab.cli.{module}").add_commands(commands)
    parser.commands = commands.choices
    return parser


def names_files(arguments: Sequence[str]) -> bool:
    """Whether these are files for the window to open. A command wins over a file of the same name."""
    files = all(Path(argument).exists() for argument in arguments)
    return files and arguments[0] not in build_parser().commands


def run_command(arguments: Sequence[str]) -> int:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            reading = stream is sys.stdin
            stream.reconfigure(
                encoding="utf-8-sig" if reading else "utf-8", errors="strict" if reading else "replace"
            )
    logging.getLogger("wordlab").addHandler(logging.NullHandler())
    options = build_parser().parse_args(arguments)
    try:
        with signals_interrupt():
            options.run(options)
            sys.stdout.flush()
    except Interrupted as interruption:
        return 128 + interruption.number
    except (KeyboardInterrupt, Cancelled):
        return 130
    except Exception as error:
        if _is_closed_pipe(error):
            discard(sys.stdout)
            return 0
        if os.environ.get("WORDLAB_DEBUG"):
            raise
        tell(f"wordlab: {describe_error(error)}")
        return 1
    return 0


def _is_closed_pipe(error: Exception) -> bool:
    """Whether the output's reader, such as `head`, has exited. Windows reports that as EINVAL."""
    invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or (os.name == "nt" and invalid)
