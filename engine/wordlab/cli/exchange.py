"""`export` and `import`."""

import argparse
from pathlib import Path

from wordlab.cli.common import (
    Commands,
    add_command,
    add_flags,
    add_output,
    check_output,
    encoding_from,
    positive,
    run_job,
    tell,
)
from wordlab.corpus.settings import FileSettings
from wordlab.models.base import LanguageModel

_FORMATS = ("arpa", "word2vec", "word2vec-binary", "projector")


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "export", _export, "Write a model for another tool.", json_flag=False)
    parser.add_argument("model", type=Path, metavar="MODEL")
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
    from wordlab.storage.formats.exchange import export_model
    from wordlab.storage.model_file import load_model

    check_output(options.output, [options.model], options.format)
    model = load_model(options.model, mapped=True)
    for note in run_job(lambda job: export_model(model, options.format, options.output, job)):
        tell(note)
    tell(f"Saved to {options.output}.")


def _import(options: argparse.Namespace) -> None:
    from wordlab.corpus.vocabulary import FIRST_WORD
    from wordlab.models.imported import is_import, reading_for, with_reading
    from wordlab.storage.formats.exchange import import_model
    from wordlab.storage.model_file import save_model

    check_output(options.output, [options.file])
    encoding = encoding_from(options)
    model = run_job(lambda job: import_model(options.file, None, job, encoding, options.max_words))
    if options.tokens and is_import(model):
        model = with_reading(model, reading_for(model, options.tokens))
    save_model(model, options.output)
    for note in model.log.notes:
        tell(note)
    if isinstance(model, LanguageModel):
        reading = model.tokeniser
        extras = ", keeping case" * reading.keep_case + ", without punctuation" * reading.drop_punctuation
        tell(f"It reads text as {reading.tokens}{extras}. --tokens chooses another way.")
    tell(f"Imported {len(model.vocabulary) - FIRST_WORD:,} words and saved to {options.output}.")
