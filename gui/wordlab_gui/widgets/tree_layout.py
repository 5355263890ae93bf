"""Where the nodes of a Huffman tree lie, and which of them a view has room for."""

from dataclasses import dataclass

import numpy as np

from wordlab.models.ranking import top_k
from wordlab.models.word2vec.huffman import HuffmanTree

_SMALL_TREE = 8  # leaves; up to here they are spaced evenly


@dataclass(frozen=True, eq=False)
class TreeLayout:
    """Each node owns a slot within [0, 1], which its children share: code 1 on the left, code 0 on the right.

    The children take half each. So the tree looks alike at every zoom, and common words show first.
    """

    tree: HuffmanTree
    lefts: np.ndarray  # float64 (2n-1,)
    widths: np.ndarray  # float64 (2n-1,)
    sizes: np.ndarray  # int32 (2n-1,): the leaves under each node
    firsts: np.ndarray  # int32 (2n-1,): where those leaves begin in `order`
    order: np.ndarray  # int32 (n,): the leaves from left to right
    level_widths: np.ndarray  # float64 (longest code,): the widest slot at depth 1, 2, ...

    @classmethod
    def of(cls, tree: HuffmanTree) -> "TreeLayout":
        inner, nodes = tree.leaves - 1, len(tree.weights)
        levels = [np.zeros(1, np.int32)]  # the inner nodes at each depth
        while len(below := tree.children[levels[-1]].ravel()):
            levels.append(below[below < inner])
        sizes = np.ones(nodes, np.int32)
        for level in reversed(levels):
            right, left = tree.children[level].T
            sizes[level] = sizes[left] + sizes[right]
        widths = sizes / tree.leaves if tree.leaves <= _SMALL_TREE else np.ldexp(1.0, -tree.depths)
        lefts, firsts = np.zeros(nodes), np.zeros(nodes, np.int32)
        for level in levels:
            right, left = tree.children[level].T
            lefts[left], lefts[right] = lefts[level], lefts[level] + widths[left]
            firsts[left], firsts[right] = firsts[level], firsts[level] + sizes[left]
        order = np.empty(tree.leaves, np.int32)
        order[firsts[inner:]] = np.arange(tree.leaves)
        level_widths = np.array([widths[tree.children[level]].max() for level in levels[:-1]])
        return cls(tree, lefts, widths, sizes, firsts, order, level_widths)

    def leaf_at(self, node: int) -> int | None:
        """The leaf that a node is, or None for an inner node."""
        leaf = node - self.tree.node_of(0)
        return leaf if leaf >= 0 else None

    def lineage(self, node: int) -> list[int]:
        """The nodes from the root down to this one."""
        nodes = [node]
        while nodes[-1]:
            nodes.append(int(self.tree.parents[nodes[-1]]))
        return nodes[::-1]

    def code(self, node: int) -> str:
        return "".join(map(str, self.tree.bits[self.lineage(node)[1:]].tolist()))

    def centre(self, node: int) -> float:
        return float(self.lefts[node] + self.widths[node] / 2)

    def holds(self, node: int, leaf: int) -> bool:
        return bool(0 <= self.firsts[self.tree.node_of(leaf)] - self.firsts[node] < self.sizes[node])

    def best_leaves(self, node: int, count: int, worth: np.ndarray | None = None) -> list[int]:
        """The leaves under a node that have the most `worth` (n,), best first. By default, the commonest."""
        leaves = self.order[self.firsts[node] :][: self.sizes[node]]
        return leaves[top_k(-leaves if worth is None else worth[leaves], count)].tolist()

    def visible(self, start: float, stop: float, finest: float) -> np.ndarray:
        """The nodes, parents first, whose slots meet (start, stop) and are at least `finest` wide.

        The work follows the number of nodes returned, not the size of the tree.
        """
        levels = [np.zeros(1, np.int32)]
        while len(level := levels[-1]):
            below = self.tree.children[level[level < self.tree.leaves - 1]].ravel()
            lefts, widths = self.lefts[below], self.widths[below]
            levels.append(below[(widths >= finest) & (lefts < stop) & (lefts + widths > start)])
        return np.concatenate(levels)

    def folded(self, nodes: np.ndarray, narrowest: float) -> np.ndarray:
        """Of some inner nodes and leaves, the subtrees that are `narrowest` wide but whose halves are not."""
        inner = nodes[nodes < self.tree.leaves - 1]
        halves = self.widths[self.tree.children[inner]]
        return inner[(self.widths[inner] >= narrowest) & (halves.max(axis=1) < narrowest)]
