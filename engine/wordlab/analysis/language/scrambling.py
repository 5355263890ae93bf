"""A real sentence and reorderings of its words, for a model to rank."""

import numpy as np

from wordlab.corpus.dataset import Dataset
from wordlab.corpus.text.spacing import join_tokens
from wordlab.corpus.vocabulary import END, UNKNOWN

_LENGTH = 7  # tokens: long enough to scramble, and short enough to read at a glance
_SEARCHED = 50_000  # tokens
_CHOICES = 60


def scrambled_example(dataset: Dataset, seed: int) -> list[str]:
    """A sentence (held out, if any is), with two neighbours swapped, and shuffled; in no special order."""
    vocabulary, random = dataset.vocabulary, np.random.default_rng(seed)
    sentences = dataset.test or vocabulary.decode(np.append(dataset.train[:_SEARCHED], END))

    def unsuitability(sentence: list[str]) -> tuple[bool, int, int]:
        ids = list(map(vocabulary.id, sentence))
        marks = sum(not token[0].isalpha() for token in sentence[:-1])
        return UNKNOWN in ids, max(abs(len(ids) - _LENGTH), 1) + 2 * marks, max(ids)  # ids are ranks

    choices = sorted(filter(None, sentences), key=unsuitability)[:_CHOICES]
    words = [vocabulary.forms[vocabulary.id(word)] for word in choices[random.integers(len(choices))]]
    words = words[: 2 * _LENGTH]
    stop = [words.pop()] if len(words) > 1 and not words[-1][0].isalnum() else []  # a full stop stays last
    swapped, at = list(words), int(random.integers(max(len(words) - 1, 1)))
    swapped[at : at + 2] = reversed(swapped[at : at + 2])
    orders = [words, swapped, [words[place] for place in random.permutation(len(words))]]
    lines = [
        " ".join(tokens) if dataset.tokeniser.tokens == "spaces" else join_tokens(tokens, dataset.tokeniser)
        for tokens in (orders[number] + stop for number in random.permutation(len(orders)))
    ]
    return list(dict.fromkeys(lines))
