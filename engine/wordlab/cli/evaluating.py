"""`eval`, `score` and `generate`."""

import argparse
import math
from pathlib import Path
from typing import Any

from wordlab.analysis.language.generation_settings import GenerationSettings
from wordlab.cli.common import (
    Commands,
    add_command,
    add_flags,
    encoding_from,
    positive,
    print_result,
    run_job,
    settings_from,
    tell,
)
from wordlab.cli.reading import read_corpus
from wordlab.corpus.settings import FileSettings
from wordlab.messages import WordlabError
from wordlab.models.base import LanguageModel, Model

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


def load_language_model(path: Path) -> LanguageModel:
    from wordlab.storage.model_file import load_model

    return _language_model(load_model(path, mapped=True), path)


def _language_model(model: Model, path: Path) -> LanguageModel:
    if not isinstance(model, LanguageModel):
        raise WordlabError(
            f"{path} holds word vectors, not a language model. Use an n-gram, an NPLM or a mixture."
        )
    return model


def _evaluate(options: argparse.Namespace) -> None:
    from wordlab.storage.model_file import load_model

    if all(getattr(options, name) is None for name in _MEASURES):
        raise WordlabError(f"Say what to measure, with any of --{', --'.join(_MEASURES)}.")
    model = load_model(options.model, mapped=True)
    result: dict[str, Any] = {}
    if options.text is not None:
        result |= _perplexity(_language_model(model, options.model), options)
    if options.analogies is not None:
        result |= _analogies(model, options)
    if options.similarity is not None:
        result |= _similarity(model, options)
    if options.keystrokes is not None:
        result |= _keystrokes(_language_model(model, options.model), options)
    if options.pinyin is not None:
        result |= _pinyin(_language_model(model, options.model), options)
    print_result(options, result)


def _perplexity(model: LanguageModel, options: argparse.Namespace) -> dict[str, Any]:
    from wordlab.analysis.language.perplexity import explain_infinity, measure_perplexity

    text = read_corpus([options.text], options, model.tokeniser)
    measured = run_job(lambda job: measure_perplexity(model, text, job))
    if measured.impossible:
        tell(explain_infinity(measured))
    return {
        "perplexity": _shown(measured.perplexity, options),
        "perplexity_as_unk": _shown(measured.perplexity_as_unk, options),
        "perplexity_known": _shown(measured.perplexity_known, options),
        "tokens": measured.tokens,
        "oov": measured.oov,
        "oov_rate": measured.oov_rate,
        "impossible": measured.impossible,
    }


def _analogies(model: Model, options: argparse.Namespace) -> dict[str, Any]:
    from wordlab.analysis.vectors.analogies import score_analogies
    from wordlab.analysis.vectors.word_space import SCORED_WORDS

    path, limit = Path(options.analogies), options.limit or SCORED_WORDS
    score = run_job(lambda job: score_analogies(model, path, job, limit, encoding_from(options)))
    return {"analogy_accuracy": score.accuracy, "analogy_coverage": score.coverage}


def _similarity(model: Model, options: argparse.Namespace) -> dict[str, Any]:
    from wordlab.analysis.vectors.similarity import score_similarity
    from wordlab.analysis.vectors.word_space import SCORED_WORDS

    score = score_similarity(
        model, Path(options.similarity), options.limit or SCORED_WORDS, encoding_from(options)
    )
    return {"spearman": score.spearman, "pearson": score.pearson, "similarity_coverage": score.coverage}


def _keystrokes(model: LanguageModel, options: argparse.Namespace) -> dict[str, Any]:
    from wordlab.analysis.language.keystrokes import count_keystrokes

    text = read_corpus([options.keystrokes], options, model.tokeniser)
    keys = run_job(lambda job: count_keystrokes(model, text.vocabulary.decode(text.ids), job))
    return {"keystrokes_saved": keys.saved, "keys_pressed": keys.pressed, "keys_unaided": keys.unaided}


def _pinyin(model: LanguageModel, options: argparse.Namespace) -> dict[str, Any]:
    from wordlab.analysis.language.pinyin_accuracy import pinyin_accuracy, read_clauses

    clauses = read_clauses(Path(options.pinyin), encoding_from(options))
    accuracy = run_job(lambda job: pinyin_accuracy(model, clauses, job))
    return {"pinyin_clause_accuracy": accuracy.clauses, "pinyin_character_accuracy": accuracy.characters}


def _score(options: argparse.Namespace) -> None:
    from wordlab.analysis.language.perplexity import explain_infinity, score_sentence

    model = load_language_model(options.model)
    scored = [score_sentence(model, sentence) for sentence in options.sentences]
    for sentence in scored:
        if sentence.measured.impossible:
            tell(f"{sentence.text}: {explain_infinity(sentence.measured)}")
    rows = [
        {
            "sentence": sentence.text,
            "log10_probability": _shown(sentence.log10_probability, options),
            "perplexity": _shown(sentence.measured.perplexity, options),
        }
        for sentence in scored
    ]
    print_result(options, rows)


def _generate(options: argparse.Namespace) -> None:
    from wordlab.analysis.language.generation import generate

    settings, model = settings_from(options, GenerationSettings), load_language_model(options.model)
    sentences = run_job(lambda job: generate(model, settings, job, options.opening))
    print_result(options, [{"sentence": sentence} for sentence in sentences])


def _shown(number: float, options: argparse.Namespace) -> float | None:
    """JSON has no infinity, so there it is null."""
    return None if options.json and not math.isfinite(number) else number
