"""The six-word example, and its Huffman tree merge by merge."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from wordlab.models.word2vec.huffman import HuffmanTree

WORDS = ("我", "喜欢", "观看", "巴西", "足球", "世界杯")  # in this order they are also the example's sentence
COUNTS = (15, 8, 6, 5, 3, 1)
FOOTBALL = WORDS.index("足球")
THETAS = (0, 1, 3, 4, 2)  # the inner nodes that are called θ1 to θ5, so that θ1 to θ4 lead to 足球


@cache
def tree() -> HuffmanTree:
    return HuffmanTree.from_counts(np.array(COUNTS))


def load_kernels() -> None:
    """Run each of the tree's kernels once, so that drawing it later does not wait for them."""
    tree().path(0)
    tree().node_probabilities(np.zeros(len(WORDS) - 1))


@dataclass(frozen=True)
class Merge:
    """The two lightest trees become the children of a new node."""

    node: int
    heavier: int  # on the left, with code 1
    lighter: int
    waiting: tuple[int, ...]  # the roots of the trees that are left afterwards, heaviest first


def merges(tree: HuffmanTree) -> list[Merge]:
    waiting = set(range(tree.node_of(0), len(tree.weights)))
    steps = []
    for node in reversed(range(tree.leaves - 1)):
        lighter, heavier = tree.children[node].tolist()
        waiting = waiting - {lighter, heavier} | {node}
        steps.append(
            Merge(node, heavier, lighter, tuple(sorted(waiting, key=lambda n: (-tree.weights[n], -n))))
        )
    return steps
