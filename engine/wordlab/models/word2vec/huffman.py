"""The Huffman tree over word counts: hierarchical softmax's output layer."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from wordlab.runtime.kernels import kernel


@dataclass(frozen=True, eq=False)
class HuffmanTree:
    """A tree over n >= 2 leaves. Leaf i is the word with id FIRST_WORD + i.

    Nodes 0..n-2 are the inner nodes, heaviest first, so 0 is the root, a parent comes before its children,
    and merge k makes node n-2-k. Leaf i is node n-1+i. The heavier child is on the left and has code 1.
    """

    weights: np.ndarray  # int64 (2n-1,)
    children: np.ndarray  # int32 (n-1, 2), indexed by code: [right, left]
    parents: np.ndarray  # int32 (2n-1,); -1 for the root
    bits: np.ndarray  # uint8 (2n-1,): the code of the branch that leads to each node
    depths: np.ndarray  # int32 (2n-1,)

    @classmethod
    def from_counts(cls, counts: np.ndarray) -> "HuffmanTree":
        """Build the tree from counts in descending order."""
        # A kernel that allocates takes longer to load, so the arrays are made here.
        inner, nodes = len(counts) - 1, 2 * len(counts) - 1
        weights = np.concatenate([np.zeros(inner, np.int64), counts], dtype=np.int64)
        children = np.empty((inner, 2), np.int32)
        parents, bits, depths = (np.empty(nodes, dtype) for dtype in (np.int32, np.uint8, np.int32))
        _merge(weights, children, parents, bits, depths)
        return cls(weights, children, parents, bits, depths)

    @property
    def leaves(self) -> int:
        return len(self.children) + 1

    def node_of(self, leaf: int) -> int:
        return self.leaves - 1 + leaf

    def path(self, leaf: int) -> tuple[np.ndarray, np.ndarray]:
        """The inner nodes from the root down to a leaf, and the code taken at each."""
        starts, nodes, codes = self.paths
        return nodes[starts[leaf] : starts[leaf + 1]], codes[starts[leaf] : starts[leaf + 1]]

    def code(self, leaf: int) -> str:
        return "".join(map(str, self.path(leaf)[1].tolist()))

    @cached_property
    def paths(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Every path, end to end: starts int64 (n+1,), then nodes int32 and codes uint8."""
        starts = np.concatenate([[0], np.cumsum(self.depths[self.leaves - 1 :], dtype=np.int64)])
        return starts, *_trace_paths(self.parents, self.bits, starts)

    def node_probabilities(self, scores: np.ndarray) -> np.ndarray:
        """P(reaching each node), float64 (2n-1,), from x·θ at each inner node.

        Code 0 is taken with probability σ(x·θ), and code 1 with 1 - σ(x·θ).
        """
        return _descend(self.children, np.ascontiguousarray(scores, np.float64))


@kernel
def _merge(
    weights: np.ndarray, children: np.ndarray, parents: np.ndarray, bits: np.ndarray, depths: np.ndarray
) -> None:
    """Merge the two lightest nodes until one is left. Leaves and merged nodes are each in order already."""
    inner, nodes = len(children), len(weights)
    next_leaf, next_merged = nodes - 1, inner - 1
    for node in range(inner - 1, -1, -1):
        for code in range(2):
            # On a tie the merged node counts as the lighter one, as in word2vec.c.
            if next_merged > node and (next_leaf < inner or weights[next_merged] <= weights[next_leaf]):
                child, next_merged = next_merged, next_merged - 1
            else:
                child, next_leaf = next_leaf, next_leaf - 1
            children[node, code], parents[child], bits[child] = child, node, code
            weights[node] += weights[child]
    parents[0], bits[0], depths[0] = -1, 0, 0
    for node in range(1, nodes):
        depths[node] = depths[parents[node]] + 1


@kernel
def _trace_paths(parents: np.ndarray, bits: np.ndarray, starts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    leaves = len(starts) - 1
    nodes, codes = np.empty(starts[leaves], np.int32), np.empty(starts[leaves], np.uint8)
    for leaf in range(leaves):
        node = leaves - 1 + leaf
        for step in range(starts[leaf + 1] - 1, starts[leaf] - 1, -1):
            nodes[step], codes[step] = parents[node], bits[node]
            node = parents[node]
    return nodes, codes


@kernel
def _descend(children: np.ndarray, scores: np.ndarray) -> np.ndarray:
    reached = np.empty(2 * len(children) + 1, np.float64)
    reached[0] = 1.0
    for node in range(len(children)):
        reached[children[node, 0]] = reached[node] / (1.0 + np.exp(-scores[node]))
        reached[children[node, 1]] = reached[node] / (1.0 + np.exp(scores[node]))
    return reached
