"""The chapter that builds the six-word Huffman tree, and then reads codes and probabilities off it."""

from typing import Any

from PySide6.QtCore import QPointF, QRectF

from wordlab.analysis.tree.codes import CodeLengths
from wordlab.analysis.tree.prediction import TreePrediction
from wordlab.lesson import six_words
from wordlab.lesson.practice import Practice
from wordlab.lesson.six_words import COUNTS, FOOTBALL, THETAS, WORDS
from wordlab.messages import tr
from wordlab_gui.tabs.lesson.chapter import Chapter, Step
from wordlab_gui.tabs.lesson.parts import bar, caption, formulas, number
from wordlab_gui.tabs.lesson.six_parts import draw_tree, gloss, theta, word_label
from wordlab_gui.widgets.sketch import LEFT, RIGHT, Sketch, around, tint

_TREE = QRectF(0, 0, 540, 286)
_LIST = QRectF(560, 44, 258, 204)
_WORKING = QRectF(0, 328, 820, 72)


class Merging(Chapter):
    def build(self) -> None:
        self.tree, self.word = six_words.tree(), FOOTBALL
        self.merges = six_words.merges(self.tree)
        practice = Practice("cbow", "hs")
        self.prediction = TreePrediction.of(self.tree, practice.scores(practice.updates[0].before))

    def steps(self) -> list[Step]:
        opening = Step(
            tr("Six words and their counts"),
            tr(
                "A softmax scores every word of the vocabulary for each prediction, which is slow. "
                "Hierarchical softmax reaches a word by a few left-or-right choices instead. It uses "
                "Huffman's tree, in which common words need the fewest choices. At first each word is a tree "
                "of its own."
            ),
        )
        merges = [
            Step(
                tr("Merge {number} of {count}", number=at + 1, count=len(self.merges)),
                tr(
                    "Join the two lightest trees, {heavier} and {lighter}, under a new node of weight "
                    "{total}. The heavier goes on the left and has code 1; the lighter goes on the right and "
                    "has code 0.",
                    heavier=self.tree.weights[merge.heavier],
                    lighter=self.tree.weights[merge.lighter],
                    total=self.tree.weights[merge.node],
                ),
            )
            for at, merge in enumerate(self.merges)
        ]
        codes = Step(
            tr("A word's code is its path"),
            tr(
                "Read the digits from the root down. The commonest word needs one choice and the rarest "
                "four. No other tree gives a shorter code on average. Click a word to see its path."
            ),
        )
        chances = Step(
            tr("Each inner node makes one choice"),
            tr(
                "Each inner node has a vector θ. Given a context x, it takes code 0 with probability σ(x·θ) "
                "and code 1 with 1 − σ(x·θ). A word's probability is the product along its path, and these "
                "always add up to 1. Click a word to see its product."
            ),
        )
        return [opening, *merges, codes, chances]

    def click(self, spot: Any) -> None:
        self.word = spot

    def draw(self, sketch: Sketch, step: int) -> None:
        if step <= len(self.merges):
            points = self._draw_forest(sketch, step)
            sketch.spots.clear()
        elif step == len(self.merges) + 1:
            points = self._draw_codes(sketch)
        else:
            points = self._draw_probabilities(sketch)
        for leaf, count in enumerate(COUNTS):
            under = around(points[self.tree.node_of(leaf)] + QPointF(0, 24), 88, 16)
            sketch.text(under, str(count), size=13, bold=True)
            if step == 0:
                height = 230 * count / max(COUNTS)
                column = QRectF(under.center().x() - 20, under.top() - 36 - height, 40, height)
                sketch.box(column, tint(sketch.colours.accent, 0.45), radius=4)
            sketch.text(under.translated(0, 15), gloss(leaf), sketch.colours.muted, 11)

    @property
    def _weights(self) -> dict[int, str]:
        return {node: str(self.tree.weights[node]) for node in THETAS}

    def _line(self, at: int) -> QRectF:
        return QRectF(_LIST.left(), _LIST.top() + at * 34, _LIST.width(), 30)

    def _words_under(self, node: int) -> str:
        if node not in THETAS:
            return WORDS[node - self.tree.node_of(0)]
        return " ".join(map(self._words_under, self.tree.children[node, ::-1].tolist()))

    def _draw_forest(self, sketch: Sketch, made: int) -> dict[int, QPointF]:
        c, weights, done = sketch.colours, self.tree.weights, self.merges[:made]
        marked = [done[-1].node, done[-1].heavier, done[-1].lighter] if done else []
        waiting = done[-1].waiting if done else tuple(map(self.tree.node_of, range(len(WORDS))))
        caption(sketch, _LIST, tr("The trees, heaviest first"))
        for at, node in enumerate(waiting):
            line, is_next = self._line(at), len(waiting) > 1 and at >= len(waiting) - 2
            colour = c.accent if node in marked else c.muted
            sketch.box(
                line, tint(colour, 0.16 if node in marked else 0.08), c.warning if is_next else "", line=1.5
            )
            sketch.text(
                line.adjusted(0, 0, 30 - line.width(), 0), str(weights[node]), size=14, bold=True, align=RIGHT
            )
            sketch.text(line.adjusted(42, 0, -4, 0), self._words_under(node), size=13, align=LEFT)
        if len(waiting) > 1:
            under = self._line(len(waiting)).adjusted(0, -2, 0, -8)
            sketch.text(under, tr("These two are merged next."), c.warning)
        sums = [f"{weights[m.heavier]} + {weights[m.lighter]} = {weights[m.node]}" for m in done]
        tally = tr("Trees: {trees}. Inner nodes: {nodes}.", trees=len(waiting), nodes=made)
        formulas(
            sketch, _WORKING, [["      ".join(sums)], [tally]] if sums else [[tally]], 0 if sums else None
        )
        inner = [merge.node for merge in done]
        return draw_tree(sketch, _TREE, colour=c.accent, inner=inner, names=self._weights, marked=marked)

    def _draw_list(self, sketch: Sketch, title: str) -> list[QRectF]:
        """A line for each word. Returns the room that is left on each."""
        caption(sketch, _LIST, title)
        lines = [self._line(leaf) for leaf in range(len(WORDS))]
        for leaf, line in enumerate(lines):
            if leaf == self.word:
                sketch.box(line, tint(sketch.colours.good, 0.14))
            word_label(sketch, line.adjusted(0, 0, 108 - line.width(), 0), leaf)
            sketch.spots.append((line, leaf))
        return [line.adjusted(122, 0, -8, 0) for line in lines]

    def _draw_codes(self, sketch: Sketch) -> dict[int, QPointF]:
        for leaf, line in enumerate(self._draw_list(sketch, tr("Codes"))):
            sketch.text(line, self.tree.code(leaf), sketch.colours.accent, 16, True, LEFT)
        lengths = CodeLengths.of(self.tree)
        terms = " + ".join(f"{count}×{len(self.tree.code(leaf))}" for leaf, count in enumerate(COUNTS))
        lines = [
            [tr("Mean code length"), f"= ({terms}) / {lengths.tokens} = {lengths.mean:.2f}"],
            [tr("Entropy, the least possible"), f"= −Σ p log₂ p = {lengths.entropy:.2f}"],
        ]
        formulas(sketch, _WORKING, lines, 0)
        return draw_tree(sketch, _TREE, word=self.word, colour=sketch.colours.accent, names=self._weights)

    def _draw_probabilities(self, sketch: Sketch) -> dict[int, QPointF]:
        c, tree, prediction = sketch.colours, self.tree, self.prediction
        chances = prediction.word_probabilities
        for leaf, line in enumerate(self._draw_list(sketch, tr("P(word | x), before any training"))):
            bar(
                sketch,
                line,
                chances[leaf],
                c.good if leaf == self.word else c.muted,
                number(chances[leaf], 3),
            )
        total = tr("Sum: {value:.3f}", value=chances.sum())
        sketch.text(self._line(len(WORDS)).adjusted(0, 0, -8, -8), total, bold=True, align=RIGHT)
        steps = list(zip(*(part.tolist() for part in tree.path(self.word)), strict=True))
        symbols = [f"σ(x·{theta('hs', node)})" for node, _ in steps]
        symbols = [f"(1 − {text})" if code else text for text, (_, code) in zip(symbols, steps, strict=True)]
        values = [number(prediction.branch(tree.children[node, code])) for node, code in steps]
        lines = [
            [f"P({WORDS[self.word]} | x)", f"= {' × '.join(symbols)}"],
            ["", f"= {' × '.join(values)} = {chances[self.word]:.3f}"],
            ["σ(s)", "= 1 / (1 + exp(−s))"],
        ]
        formulas(sketch, _WORKING, lines, 0)
        corner = QRectF(0, 8, _TREE.width() - 10, 18)
        sketch.text(corner, tr("Left, code 1: 1 − σ(x·θ)"), c.muted, 13, align=LEFT)
        sketch.text(corner, tr("Right, code 0: σ(x·θ)"), c.muted, 13, align=RIGHT)
        branches = {node: number(prediction.branch(node)) for node in range(1, len(tree.weights))}
        return draw_tree(sketch, _TREE, word=self.word, colour=c.accent, branches=branches)
