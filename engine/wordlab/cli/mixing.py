"""`mix`."""

import argparse
from pathlib import Path

from wordlab.cli.common import (
    Commands,
    add_command,
    add_flags,
    add_output,
    check_output,
    print_result,
    run_job,
    settings_from,
    tell,
)
from wordlab.cli.evaluating import load_language_model
from wordlab.cli.reading import read_corpus
from wordlab.corpus.dataset import ids_in
from wordlab.corpus.settings import FileSettings
from wordlab.messages import WordlabError
from wordlab.models.mixture.settings import MixtureSettings


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "mix", _mix, "Make one language model out of several.")
    parser.add_argument("models", nargs="+", type=Path, metavar="MODEL")
    parser.add_argument("--valid", metavar="FILE", help="Held-out text on which EM fits the mixture.")
    parser.add_argument(
        "--weights",
        nargs="+",
        type=float,
        metavar="W",
        help="A weight for each model, in any proportions. With --valid, only the cache is then fitted.",
    )
    add_flags(parser, MixtureSettings)
    add_flags(parser, FileSettings)
    add_output(parser)


def _mix(options: argparse.Namespace) -> None:
    from wordlab.analysis.language.contamination import fitting_caution
    from wordlab.models.mixture.train import fit, mix
    from wordlab.storage.model_file import save_model

    if options.valid is None and options.weights is None:
        raise WordlabError("Give held-out text to fit the weights on (--valid), or the weights (--weights).")
    check_output(options.output, [*options.models, *filter(None, [options.valid])])
    models = [load_language_model(path) for path in options.models]
    mixture = mix(models, settings_from(options, MixtureSettings), options.weights)
    if options.valid is not None:
        held_out = read_corpus([options.valid], options, mixture.tokeniser)
        if caution := fitting_caution(mixture, held_out):
            tell(caution)
        ids = ids_in(mixture.vocabulary, held_out)
        mixture = run_job(lambda job: fit(mixture, ids, job, keep_weights=options.weights is not None))
    save_model(mixture, options.output)
    weights = zip(options.models, mixture.weights.tolist(), strict=True)
    print_result(options, [{"model": str(path), "weight": weight} for path, weight in weights])
    tell(f"Saved to {options.output}.")
