"""`corpus` and `tree`, and the reading flags that other commands share."""

import argparse
from collections.abc import Sequence
from typing import TYPE_CHECKING

from wordlab.cli.common import (
    Commands,
    Paths,
    add_command,
    add_flags,
    positive,
    print_result,
    run_job,
    settings_from,
    tell,
)
from wordlab.corpus.settings import FileSettings, TokeniserSettings
from wordlab.corpus.vocabulary import END, FIRST_WORD
from wordlab.models.settings import TrainingSettings

if TYPE_CHECKING:
    from wordlab.corpus.corpus import Corpus


def add_commands(commands: Commands) -> None:
    corpus = add_command(commands, "corpus", _corpus, "Count a text's sentences and words.")
    corpus.add_argument("-k", type=positive, default=20, metavar="N", help="How many of the commonest words.")
    tree = add_command(commands, "tree", _tree, "Print each word's Huffman code.")
    for parser in (corpus, tree):
        add_reading_flags(parser)
        add_flags(parser, TrainingSettings, only=("min_count", "max_words"))


def add_reading_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "text", nargs="+", action=Paths, metavar="TEXT", help="A file, a folder, sample:zh or sample:en."
    )
    add_flags(parser, TokeniserSettings)
    add_flags(parser, FileSettings)


def read_corpus(
    sources: Sequence[str], options: argparse.Namespace, tokeniser: TokeniserSettings | None = None
) -> "Corpus":
    """Read by the flags, or with a model's tokeniser."""
    from wordlab.corpus.loading import load_corpus

    chosen = tokeniser or settings_from(options, TokeniserSettings)
    files = settings_from(options, FileSettings)
    corpus = run_job(lambda job: load_corpus(sources, chosen, files, job))
    for file, reason in corpus.skipped:
        tell(f"Skipped: {reason}" if file in reason else f"Skipped {file}: {reason}")
    if corpus.columns and "column" not in options:
        tell(f"The text was taken from the column {', '.join(corpus.columns)}. --column chooses another.")
    if corpus.encodings and "encoding" not in options:
        tell(f"The text was read as {', '.join(corpus.encodings)}. --encoding names another encoding.")
    return corpus


def _corpus(options: argparse.Namespace) -> None:
    cut_off = settings_from(options, TrainingSettings)
    vocabulary = read_corpus(options.text, options).vocabulary
    size = vocabulary.require_words(cut_off.min_count or 1, cut_off.max_words)
    commonest = range(FIRST_WORD, min(size, FIRST_WORD + options.k))
    top = [[vocabulary.words[word], int(vocabulary.counts[word])] for word in commonest]
    result = {
        "sentences": int(vocabulary.counts[END]),
        "tokens": int(vocabulary.counts.sum() - vocabulary.counts[END]),
        "types": size - FIRST_WORD,
        "coverage": vocabulary.coverage(size),
        "top": top if options.json else "  ".join(f"{word} {count}" for word, count in top),
    }
    print_result(options, result)


def _tree(options: argparse.Namespace) -> None:
    from wordlab.models.word2vec.huffman import HuffmanTree

    cut_off = settings_from(options, TrainingSettings)
    vocabulary = read_corpus(options.text, options).vocabulary
    size = vocabulary.require_words(cut_off.min_count or 1, cut_off.max_words, needed=2)
    tree = HuffmanTree.from_counts(vocabulary.counts[FIRST_WORD:size])
    print_result(
        options, {word: tree.code(leaf) for leaf, word in enumerate(vocabulary.words[FIRST_WORD:size])}
    )
