"""What the tree view shows: a tree, its words, and perhaps a model's prediction. A worker makes it."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from wordlab.corpus.vocabulary import FIRST_WORD, Vocabulary
from wordlab.messages import tr
from wordlab_gui.widgets.sketch import branch_formula
from wordlab_gui.widgets.text import percent

if TYPE_CHECKING:  # these import numba, which is left to the worker
    from wordlab.analysis.tree.codes import CodeLengths
    from wordlab.analysis.tree.prediction import Context, TreePrediction
    from wordlab.models.word2vec.model import Word2vecModel
    from wordlab_gui.widgets.tree_layout import TreeLayout

LIKELIEST = 8
FOLD_WORDS = 5


@dataclass(frozen=True, eq=False)
class Scene:
    vocabulary: Vocabulary
    layout: TreeLayout
    lengths: CodeLengths
    context: Context | None = None
    prediction: TreePrediction | None = None
    likeliest: list[int] = field(default_factory=list)  # leaves
    _best: dict[int, list[int]] = field(default_factory=dict)

    @classmethod
    def of(cls, vocabulary: Vocabulary, words: int, known: Scene | None = None) -> Scene:
        """The tree over the commonest `words` words. It borrows from `known` if that is the same tree."""
        from wordlab.analysis.tree.codes import CodeLengths
        from wordlab.models.word2vec.huffman import HuffmanTree
        from wordlab_gui.widgets.tree_layout import TreeLayout

        if known and known.vocabulary is vocabulary and known.lengths.words == words:
            return cls(vocabulary, known.layout, known.lengths)
        tree = HuffmanTree.from_counts(vocabulary.counts[FIRST_WORD:][:words])
        return cls(vocabulary, TreeLayout.of(tree), CodeLengths.of(tree))

    @classmethod
    def predicted(cls, model: Word2vecModel, typed: str, known: Scene | None) -> Scene:
        from wordlab.analysis.tree.prediction import Context, TreePrediction

        scene, context = cls.of(model.vocabulary, len(model.vectors), known), Context.read(model, typed)
        if not context.rows:
            return replace(scene, context=context)
        prediction = TreePrediction.of(scene.layout.tree, model.scores(context.rows)[0])
        likeliest = scene.layout.best_leaves(0, LIKELIEST, prediction.word_probabilities)
        return replace(scene, context=context, prediction=prediction, likeliest=likeliest)

    def word(self, leaf: int) -> str:
        return self.vocabulary.words[FIRST_WORD + leaf]

    def form(self, leaf: int) -> str:
        return self.vocabulary.forms[FIRST_WORD + leaf]

    def leaf_of(self, word: str) -> int | None:
        leaf = self.vocabulary.id(word) - FIRST_WORD if word else -1
        return leaf if 0 <= leaf < self.lengths.words else None

    def best_under(self, node: int) -> list[int]:
        """The leaves that stand for a folded subtree: its likeliest, or with no prediction its commonest."""
        if node not in self._best:
            worth = self.prediction.word_probabilities if self.prediction else None
            self._best[node] = self.layout.best_leaves(node, FOLD_WORDS, worth)
        return self._best[node]

    def describe(self, node: int) -> str:
        """A node's details, for a tooltip."""
        layout, tree = self.layout, self.layout.tree
        leaf, count, code = layout.leaf_at(node), int(tree.weights[node]), layout.code(node)
        share = percent(count / self.lengths.tokens)
        if leaf is None:
            words = "  ".join(map(self.form, self.best_under(node)))
            lines = [tr("{count:,} words: {words} …", count=int(layout.sizes[node]), words=words)]
            lines += [tr("Their codes begin with {code}", code=code)] if code else []
        else:
            lines = [self.form(leaf), tr("Code {code}, of length {length}", code=code, length=len(code))]
        lines.append(tr("Count {count:,} ({share} of the text)", count=count, share=share))
        if self.prediction and node:
            branch = f"{branch_formula(tree.bits[node])}(x·θ) = {self.prediction.branch(node):.3g}"
            lines.append(tr("The branch to here: {formula}", formula=branch))
            lines.append(tr("The product from the root: {value:.3g}", value=self.prediction.reached[node]))
        if self.prediction and leaf is None:
            lines.append(tr("At this node x·θ = {value:.3g}", value=self.prediction.scores[node]))
        return "\n".join(lines)
