"""The last chapter: one forward pass of a small NPLM."""

from typing import Any

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QComboBox

from wordlab.corpus.vocabulary import END, START, UNKNOWN
from wordlab.lesson.sentences import SmallNetwork, opening_context, read_sentences, shown_words, softmax_sum
from wordlab.messages import tr
from wordlab.models.nplm.reference import Layers
from wordlab.runtime.jobs import Job
from wordlab_gui.tabs.lesson.chapter import Chapter, Step
from wordlab_gui.tabs.lesson.counting import example_sentences
from wordlab_gui.tabs.lesson.parts import (
    bar,
    caption,
    dot_product,
    factor,
    formulas,
    left_of,
    matrix,
    number,
    right_of,
    vector,
    wire,
)
from wordlab_gui.widgets.sketch import RIGHT, Sketch, subscript
from wordlab_gui.widgets.text import label

_LOOKUP, _HIDDEN, _OUTPUT, _SOFTMAX = range(4)
_TOP, _HEIGHT = 24, 274  # of the layers
_SIZE = 11


class NetworkChapter(Chapter):
    def build(self) -> None:
        self.model: SmallNetwork
        self._chosen = ""  # the word whose score is worked out; by default the likeliest
        self.context = [QComboBox(minimumContentsLength=8) for _ in range(2)]
        for box, name in zip(self.context, (tr("The word before last"), tr("The last word")), strict=True):
            box.setAccessibleName(name)
            box.activated.connect(self.changed)
        hint = label(tr("Trained on the sentences in Counting."), "muted")
        self.set_tools(label(tr("Context")), *self.context, hint)

    def steps(self) -> list[Step]:
        return [
            Step(
                tr("Look up the context, and keep its order"),
                tr(
                    "The neural probabilistic language model came ten years before word2vec. Like an n-gram, "
                    "it predicts the next word from the last few. It looks up their vectors and joins them "
                    "end to end into x. CBOW adds them, and loses their order."
                ),
            ),
            Step(
                tr("The hidden layer"),
                tr(
                    "Each hidden unit takes a weighted sum of x, adds its bias, and squashes the result to "
                    "between −1 and 1. Similar contexts give a similar z, so the network can guess well "
                    "after words that it has never seen together. word2vec drops this layer, for speed."
                ),
            ),
            Step(
                tr("A score for every word"),
                tr(
                    "Each word has a row of U and a bias q, which give its score y. Every row is used for "
                    "every prediction, so with a real vocabulary nearly all the time goes here. Click a row "
                    "to see its working."
                ),
            ),
            Step(
                tr("Softmax turns scores into probabilities"),
                tr(
                    "Raise e to each score and divide by the sum. That sum over the whole vocabulary is what "
                    "hierarchical softmax and negative sampling were invented to avoid. Choose another "
                    "context below, and watch the prediction change."
                ),
            ),
        ]

    def enter(self, step: int) -> None:
        text = self.kept.get("sentences", example_sentences())

        def work(job: Job) -> tuple[SmallNetwork, list[int]]:
            dataset = read_sentences(text, job)
            return SmallNetwork.of(dataset), opening_context(dataset)

        self.compute(text, work, self._take)

    def click(self, spot: Any) -> None:
        self._chosen = self.model.vocabulary.words[spot]

    def _take(self, result: tuple[SmallNetwork, list[int]]) -> None:
        self.model, context = result
        for box, chosen in zip(self.context, context, strict=True):
            box.clear()
            for word in [START, *shown_words(self.model.vocabulary)]:
                box.addItem(self.model.vocabulary.forms[word], word)
            box.setCurrentIndex(max(0, box.findData(chosen)))

    def draw(self, sketch: Sketch, step: int) -> None:
        vocabulary, context = self.model.vocabulary, tuple(box.currentData() for box in self.context)
        forward, nexts = self.model.forward(context), [*shown_words(vocabulary), END, UNKNOWN]
        word = vocabulary.index.get(self._chosen, -1)
        word = word if word in nexts else max(nexts, key=forward.probabilities.__getitem__)
        x = self._draw_lookup(sketch, context, forward, step)
        z = self._draw_hidden(sketch, x, forward, step)
        self._draw_output(sketch, z, nexts, word, forward, step)
        formulas(sketch, QRectF(0, 306, 820, 94), self._working(context, word, forward, step), 0)

    def _layer(
        self, sketch: Sketch, left: float, name: str, values: np.ndarray, lit: dict[int, str]
    ) -> list[QRectF]:
        """A matrix, or a vector as a column, in the middle of the layers' height."""
        values = values.reshape(len(values), -1)
        height = min(_HEIGHT, 28 * len(values))
        area = QRectF(left, _TOP + (_HEIGHT - height) / 2, 36 * values.shape[1] + 2, height)
        caption(sketch, area, name)
        if np.isnan(values).all():  # not worked out yet
            sketch.box(area.adjusted(0, 0, 0, -2), "", sketch.colours.border, 4)
            return [area]
        return matrix(sketch, area, values, lit, _SIZE)

    def _draw_lookup(self, sketch: Sketch, context: tuple[int, ...], forward: Layers, step: int) -> QRectF:
        c, vocabulary = sketch.colours, self.model.vocabulary
        words, inks = [START, *shown_words(vocabulary)], (c.accent, c.models[5])
        lit = {words.index(word): ink for word, ink in zip(context, inks, strict=True)}
        rows = self._layer(sketch, 56, tr("Word vectors v"), self.model.network.vectors[words], lit)
        for word, place in zip(words, rows, strict=True):
            sketch.text(left_of(place, 52, 4), vocabulary.forms[word], align=RIGHT)
        cells = self._layer(sketch, 162, "x", forward.x, {at: inks[at // 2] for at in range(len(forward.x))})
        for at, (word, ink) in enumerate(zip(context, inks, strict=True)):
            wire(sketch, rows[words.index(word)], cells[2 * at].united(cells[2 * at + 1]), ink)
        return cells[0].united(cells[-1])

    def _draw_hidden(self, sketch: Sketch, x: QRectF, forward: Layers, step: int) -> QRectF:
        c, network = sketch.colours, self.model.network
        lit = dict.fromkeys(range(len(forward.z)), c.accent) if step == _HIDDEN else {}
        weights = self._layer(sketch, 218, "W", network.W, lit)
        biases = self._layer(sketch, 367, "p", network.p, lit)
        z = self._layer(sketch, 423, "z", forward.z if step >= _HIDDEN else forward.z * np.nan, lit)
        ink = c.accent if step >= _HIDDEN else c.border
        wire(sketch, x, weights[1], ink)
        wire(sketch, biases[1], z[0].united(z[-1]), ink)
        return z[0].united(z[-1])

    def _draw_output(
        self, sketch: Sketch, z: QRectF, words: list[int], chosen: int, forward: Layers, step: int
    ) -> None:
        c, network = sketch.colours, self.model.network
        lit = {words.index(chosen): c.good} if step >= _OUTPUT else {}
        weights = self._layer(sketch, 479, "U", network.U[words], lit)
        biases = self._layer(sketch, 592, "q", network.q[words], lit)
        scores = self._layer(sketch, 648, "y", forward.y[words] * (1 if step >= _OUTPUT else np.nan), lit)
        ink = c.accent if step >= _OUTPUT else c.border
        wire(sketch, z, weights[0].united(weights[-1]), ink)
        wire(sketch, biases[0].united(biases[-1]), scores[0].united(scores[-1]), ink)
        caption(sketch, QRectF(742, weights[0].top(), 24, 1), tr("Next word"))
        for word, place in zip(words, weights, strict=True):
            name = QRectF(690, place.top(), 48, place.height())
            sketch.text(name, self.model.vocabulary.forms[word], align=RIGHT)
            if step == _SOFTMAX:
                chance = forward.probabilities[word]
                bar(
                    sketch,
                    right_of(name, 77, 5),
                    chance,
                    c.good if word == chosen else c.muted,
                    number(chance),
                    34,
                )
            if step >= _OUTPUT:
                sketch.spots.append((place.united(right_of(name, 77, 5)), word))

    def _working(self, context: tuple[int, ...], word: int, forward: Layers, step: int) -> list[list[str]]:
        network, forms = self.model.network, self.model.vocabulary.forms
        if step == _LOOKUP:
            names = ", ".join(f"v({forms[each]})" for each in context)
            return [["x", f"= [{names}]"], ["", f"= {vector(forward.x)}"]]
        if step == _HIDDEN:
            units = [
                [
                    f"z{subscript(at + 1)}",
                    f"= tanh({dot_product(row, forward.x)} + {factor(bias)})",
                    f"= {number(z)}",
                ]
                for at, (row, bias, z) in enumerate(zip(network.W, network.p, forward.z, strict=True))
            ]
            return [["z", "= tanh(W x + p)"], *units]
        score = number(forward.y[word])
        if step == _OUTPUT:
            working = f"= {dot_product(network.U[word], forward.z)} + {factor(network.q[word])} = {score}"
            return [["y", "= U z + q"], [f"y({forms[word]})", working]]
        name = f"P({forms[word]} | {' '.join(forms[each] for each in context)})"
        working = f"= exp({score}) / {softmax_sum(forward):,.2f} = {forward.probabilities[word]:.3f}"
        return [["P(w | h)", "= exp(y(w)) / Σ exp(y)"], [name, working]]
