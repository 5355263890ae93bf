"""The reference's Huffman tree as nodes, merge by merge."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from wordlab.lesson.sentences import Words
from wordlab.models.word2vec import reference

SIX_WORDS = {"我": 15, "喜欢": 8, "观看": 6, "巴西": 5, "足球": 3, "世界杯": 1}  # in order, also a sentence


@dataclass(eq=False)
class Node:
    weight: int = 0
    words: list[int] = field(default_factory=list)  # the leaves under it
    row: int | None = None  # of θ, for an inner node
    children: dict[int, "Node"] = field(default_factory=dict)  # by code: 1 is the heavier, on the left


def word_counts(sentences: Sequence[Words]) -> dict[str, int]:
    """By falling count, as the reference numbers them."""
    tally = Counter(word for sentence in sentences for word in sentence)
    return {word: tally[word] for word in sorted(tally, key=lambda word: (-tally[word], word))}


class Tree:
    def __init__(self, counts: dict[str, int]) -> None:
        self.words, self.counts = list(counts), list(counts.values())
        self.paths = reference.huffman_paths(self.counts)
        self.leaves = [Node(count, [w]) for w, count in enumerate(self.counts)]
        self.inner = [Node(row=row) for row in range(len(counts) - 1)]  # the root is first, and is made last
        for w, path in enumerate(self.paths):
            for (row, label), child in zip(path, self.path(w)[1:], strict=True):
                self.inner[row].weight += self.counts[w]
                self.inner[row].words.append(w)
                self.inner[row].children[1 - label] = child

    def path(self, w: int) -> list[Node]:
        """p^w, from the root to the leaf."""
        return [*(self.inner[row] for row, _ in self.paths[w]), self.leaves[w]]

    def code(self, w: int) -> str:
        return "".join(str(1 - label) for _, label in self.paths[w])

    def forest(self, merges: int) -> list[Node]:
        """The trees after this many merges, the heaviest first. The next two to be merged are last."""
        made, to_come = self.inner[len(self.inner) - merges :], self.inner[: len(self.inner) - merges]
        waiting = [node.children[d] for node in to_come for d in (1, 0)] or self.inner[:1]
        return [node for node in waiting if node.row is None or node in made]

    @property
    def decisions(self) -> int:
        """Σ count(w) (l^w − 1): the inner nodes that one pass over the text visits."""
        return sum(node.weight for node in self.inner)
