"""`eval`, `score` and `generate`."""

import argparse
from pathlib import Path

from wordlab.analysis.language.generation_settings import GenerationSettings
from wordlab.cli.common import (
    Commands,
    add_command,
    add_flags,
    keywords,
    load,
    positive,
    print_result,
)
from wordlab.corpus.settings import FileSettings
from wordlab.messages import WordlabError

_MEASURES = {
    "text": "Perplexity on this text, read as the model read its corpus.",
    "analogies": "Accuracy on these analogies, four words a line.",
    "similarity": "Correlation with these ratings: two words and a number a line.",
    "keystrokes": "The share of keystrokes that suggestions save on this text.",
    "pinyin": "Conversion accuracy on these lines of pinyin and Chinese.",
}


def add_commands(commands: Commands) -> None:
    evaluate = add_command(commands, "eval", _evaluate, "Measure a model. The measures may be combined.")
    evaluate.add_argument("model", type=Path, metavar="MODEL")
    for name, help in _MEASURES.items():
        evaluate.add_argument(f"--{name}", metavar="FILE", help=help)
    evaluate.add_argument(
        "--limit",
        type=positive,
        metavar="N",
        help="Score analogies and similarities over this many of the commonest words. Default: 300,000.",
    )
    add_flags(evaluate, FileSettings)

    score = add_command(commands, "score", _score, "Say how likely each sentence is.")
    score.add_argument("model", type=Path, metavar="MODEL")
    score.add_argument("sentences", nargs="+", metavar="SENTENCE")

    generate = add_command(commands, "generate", _generate, "Write sentences with a language model.")
    generate.add_argument("model", type=Path, metavar="MODEL")
    generate.add_argument("--opening", default="", metavar="WORDS", help="What each sentence opens with.")
    add_flags(generate, GenerationSettings)


def _evaluate(options: argparse.Namespace) -> None:
    measures = {name: getattr(options, name) for name in _MEASURES}
    if all(file is None for file in measures.values()):
        raise WordlabError(f"Say what to measure, with any of --{', --'.join(_MEASURES)}.")
    model = load(options.model)
    print_result(options, model.evaluate(**measures, limit=options.limit, **keywords(options, FileSettings)))


def _score(options: argparse.Namespace) -> None:
    print_result(options, list(map(load(options.model).score, options.sentences)))


def _generate(options: argparse.Namespace) -> None:
    sentences = load(options.model).generate(options.opening, **keywords(options, GenerationSettings))
    print_result(options, [{"sentence": sentence} for sentence in sentences])
