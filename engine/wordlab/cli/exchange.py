"""`export` and `import`."""

import argparse
from pathlib import Path

import wordlab
from wordlab.api.console import tell
from wordlab.cli.common import (
    Commands,
    add_command,
    add_flags,
    add_output,
    check_output,
    keywords,
    load,
    positive,
)
from wordlab.corpus.settings import FileSettings
from wordlab.models.base import LanguageModel

_DICTIONARIES = ("rime", "fcitx5")
_FORMATS = ("arpa", "word2vec", "word2vec-binary", "projector", *_DICTIONARIES)


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "export", _export, "Write a model for another tool.", json_flag=False)
    parser.add_argument("model", type=Path, metavar="MODEL", help="For rime and fcitx5, a text will also do.")
    parser.add_argument("--format", required=True, choices=_FORMATS)
    add_output(parser, "PATH", "The file to write. For projector, a folder or a .tsv file.")

    help = "Make a model from an ARPA file, or from word2vec, GloVe or fastText vectors."
    parser = add_command(commands, "import", _import, help, json_flag=False)
    parser.add_argument("file", type=Path, metavar="FILE", help="It may be compressed.")
    add_output(parser)
    parser.add_argument(
        "--tokens",
        choices=("words", "chars", "spaces"),
        help="How the model will read text. Default: it follows from the vocabulary.",
    )
    add_flags(parser, FileSettings, only=["encoding"])
    parser.add_argument(
        "--max-words", type=positive, default=0, metavar="N", help="Keep the first N vectors."
    )


def _export(options: argparse.Namespace) -> None:
    from wordlab.storage.formats.overwriting import is_model

    path = options.model
    check_output(options.output, [path], options.format)
    if options.format in _DICTIONARIES:
        source = load(path) if path.is_file() and is_model(path) else wordlab.read(path)
        wordlab.export_dictionary(source, options.output, options.format)
    else:
        load(path).export(options.output, options.format)
    tell(f"Saved to {options.output}.")


def _import(options: argparse.Namespace) -> None:
    check_output(options.output, [options.file])
    model = wordlab.import_model(
        options.file, tokens=options.tokens, max_words=options.max_words, **keywords(options, FileSettings)
    )
    model.save(options.output)
    if isinstance(model.core, LanguageModel):
        reading = model.core.tokeniser
        extras = ", keeping case" * reading.keep_case + ", without punctuation" * reading.drop_punctuation
        tell(f"It reads text as {reading.tokens}{extras}. --tokens chooses another way.")
    tell(f"Imported {len(model.words):,} words and saved to {options.output}.")
