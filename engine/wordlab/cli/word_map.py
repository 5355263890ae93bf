"""`map`."""

import argparse
from pathlib import Path

from wordlab.cli.common import Commands, add_command, add_output, load, positive, print_result


def add_commands(commands: Commands) -> None:
    parser = add_command(commands, "map", _map, "Lay a model's words out on a plane, in named regions.")
    parser.add_argument("model", type=Path, metavar="MODEL")
    parser.add_argument(
        "--words", type=positive, metavar="N", help="How many of the commonest. Default: all."
    )
    parser.add_argument("--method", choices=("tsne", "pca"), default="tsne", help="Default: tsne.")
    parser.add_argument(
        "--level", type=positive, default=1, metavar="N", help="How fine the regions are, 1 to 4. Default: 1."
    )
    add_output(parser, "FILE.csv", "Where to save the columns word, x, y and region.")


def _map(options: argparse.Namespace) -> None:
    from wordlab.api.word_map import check_map_output

    check_map_output(options.output)
    mapped = load(options.model).map(options.words, options.method)
    mapped.save(options.output, options.level)
    regions = len(set(mapped.regions(options.level)))
    print_result(
        options, {"words": len(mapped.words), "regions": regions, "neighbors_kept": mapped.neighbors_kept}
    )
