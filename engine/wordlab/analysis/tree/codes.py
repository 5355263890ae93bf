"""How short a Huffman tree's codes are."""

from dataclasses import dataclass

import numpy as np

from wordlab.models.word2vec.huffman import HuffmanTree


@dataclass(frozen=True)
class CodeLengths:
    """In bits for each word of the text. No code beats the entropy, and Huffman's is within one bit of it."""

    words: int
    tokens: int
    mean: float  # Σ p(w) · length(w)
    entropy: float  # -Σ p(w) · log2 p(w)
    shortest: int
    longest: int

    @classmethod
    def of(cls, tree: HuffmanTree) -> "CodeLengths":
        leaves = slice(tree.node_of(0), None)
        shares, lengths = tree.weights[leaves] / tree.weights[0], tree.depths[leaves]
        mean, entropy = (shares * lengths).sum(), -(shares * np.log2(shares)).sum()
        return cls(
            tree.leaves,
            int(tree.weights[0]),
            float(mean),
            float(entropy),
            int(lengths.min()),
            int(lengths.max()),
        )


def length_steps(tree: HuffmanTree) -> list[tuple[int, int]]:
    """(rank, code length) for the commonest word of each length. Ranks count from 1."""
    lengths, firsts = np.unique(tree.depths[tree.node_of(0) :], return_index=True)
    return list(zip((firsts + 1).tolist(), lengths.tolist(), strict=True))


def share_shorter_than(tree: HuffmanTree, length: int) -> float:
    """The share of the text whose words have a code shorter than this."""
    leaves = slice(tree.node_of(0), None)
    return float(tree.weights[leaves][tree.depths[leaves] < length].sum() / tree.weights[0])
