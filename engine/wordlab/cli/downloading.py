"""`download`."""

import argparse
from pathlib import Path

import wordlab
from wordlab.cli.common import Commands, add_command, print_result
from wordlab.messages import WordlabError, describe_bytes


def add_commands(commands: Commands) -> None:
    help = "Fetch a corpus, a test file or the base model for Chinese typing, and print its path."
    parser = add_command(commands, "download", _download, help)
    parser.add_argument("name", nargs="?", metavar="NAME", help="Without it, the downloads are listed.")
    parser.add_argument(
        "--from",
        dest="files",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="A file that you fetched by hand. The network is then not used. Repeat it for a second file.",
    )


def _download(options: argparse.Namespace) -> None:
    if options.name:
        path = str(wordlab.download(options.name, options.files))
        print_result(options, {"name": options.name, "path": path}) if options.json else print(path)
    elif options.files:
        raise WordlabError("Say which download the file belongs to: wordlab download NAME --from FILE.")
    elif options.json:
        print_result(options, wordlab.list_downloads())
    else:
        for each in wordlab.list_downloads():
            print(f"{each['name']:<18}{describe_bytes(each['bytes']):>7}  {each['title']}. {each['terms']}")
            for place in [each["path"]] if each["path"] else each["urls"]:
                print(f"{'':<27}{place}")
