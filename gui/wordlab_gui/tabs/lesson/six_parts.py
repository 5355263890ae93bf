"""The parts of figures that show the six-word example: its words, sentence, tree and noise."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QPointF, QRectF

from wordlab.lesson import six_words
from wordlab.lesson.practice import Practice, noise
from wordlab.lesson.six_words import THETAS, WORDS
from wordlab.lesson.update import Questions, Update, Weights
from wordlab.messages import tr
from wordlab_gui.tabs.lesson.parts import bar, caption, left_of, matrix
from wordlab_gui.widgets.sketch import LEFT, RIGHT, Sketch, around, subscript, text_width, tint
from wordlab_gui.widgets.text import percent
from wordlab_gui.widgets.tree_layout import TreeLayout


def gloss(word: int) -> str:
    """What one of the six words means, unless the interface is in Chinese already."""
    meanings = (tr("I, me"), tr("like"), tr("watching"), tr("Brazil"), tr("football"), tr("World Cup"))
    return "" if not meanings[word].isascii() else meanings[word]


def theta(loss: str, row: int) -> str:
    """The name of a row of the output matrix."""
    return f"θ{subscript(THETAS.index(row) + 1)}" if loss == "hs" else f"θ({WORDS[row]})"


def word_label(sketch: Sketch, area: QRectF, word: int) -> None:
    used = sketch.text(area, WORDS[word], size=13, align=RIGHT)
    sketch.text(area.adjusted(0, 0, -used - 5, 0), gloss(word), sketch.colours.muted, 10, align=RIGHT)


def draw_sentence(sketch: Sketch, area: QRectF, practice: Practice, target: int | None) -> None:
    """The window over the sentence. `target` is the word being predicted now; None stands for all of them."""
    c, width = sketch.colours, area.width() / len(WORDS)
    for word, spelling in enumerate(WORDS):
        place = QRectF(area.left() + word * width + 3, area.top() + 1, width - 6, 26)
        given, wanted = word in practice.inputs, word in practice.targets
        colour = c.accent if given else c.good if wanted else ""
        sketch.tag(place, f"{spelling} {gloss(word)}".strip(), colour, 13, wanted and target in (None, word))
        role = tr("given") if given else tr("to predict") if wanted else ""
        sketch.text(QRectF(place.left(), place.bottom() + 1, place.width(), 14), role, colour, 11)
        sketch.spots.append((place, word))


def draw_outputs(
    sketch: Sketch, area: QRectF, loss: str, weights: Weights, lit: Mapping[int, str]
) -> dict[int, QRectF]:
    """The output matrix with its rows named. Returns the place of each row with its name."""
    order = list(THETAS if loss == "hs" else range(len(WORDS)))
    places = matrix(sketch, area, weights.outputs[order], {order.index(row): lit[row] for row in lit})
    named = {}
    for row, place in zip(order, places, strict=True):
        label = left_of(place, 22 if loss == "hs" else 42)
        sketch.text(label, theta(loss, row) if loss == "hs" else WORDS[row], size=13, align=RIGHT)
        named[row] = place.united(label)
    return named


def draw_chooser(sketch: Sketch, area: QRectF, loss: str, update: Update, colour: str) -> None:
    """What picks the rows to ask: the tree, or the noise. With no colour, nothing is lit yet."""
    if loss == "hs":
        caption(sketch, area, tr("Huffman tree"))
        draw_tree(sketch, area, word=update.questions.word if colour else None, colour=colour)
    else:
        caption(sketch, area, tr("Chance of being drawn"))
        _draw_noise(sketch, area, update.questions if colour else None)


def _draw_noise(sketch: Sketch, area: QRectF, questions: Questions | None) -> None:
    c, height = sketch.colours, area.height() / len(WORDS)
    for word, chance in enumerate(noise()):
        line = QRectF(area.left(), area.top() + word * height, area.width(), height - 2)
        colour, role = "", ""
        if questions and word in questions.rows:
            colour, role = (c.good, tr("true word")) if word == questions.word else (c.bad, tr("negative"))
        bar(
            sketch,
            line.adjusted(0, 0, -78, 0),
            chance,
            colour or tint(c.muted, 0.6).name(),
            percent(chance),
            38,
        )
        sketch.text(line.adjusted(line.width() - 70, 0, 0, 0), role, colour, 12, True, LEFT)


def draw_tree(
    sketch: Sketch,
    area: QRectF,
    *,
    word: int | None = None,
    colour: str = "",
    inner: Collection[int] = THETAS,
    branches: Mapping[int, str] | None = None,
    names: Mapping[int, str] | None = None,
    marked: Collection[int] = (),
) -> dict[int, QPointF]:
    """The tree, or as much of it as the `inner` nodes make, with the leaves along the bottom.

    The path to `word` and the `marked` nodes are in `colour`. `branches` and `names` replace codes and θs.
    """
    c, tree = sketch.colours, six_words.tree()
    layout, small = TreeLayout.of(tree), area.width() < 300
    radius, size = (11, 11) if small else (17, 14)
    top, bottom = area.top() + radius + 1, area.bottom() - size + 2
    points = {
        node: QPointF(
            area.left() + layout.centre(node) * area.width(),
            top + (bottom - top) * (depth / len(layout.level_widths) if node in THETAS else 1),
        )
        for node, depth in enumerate(tree.depths.tolist())
    }
    path = [] if word is None else layout.lineage(tree.node_of(word))
    lit = {*path, *marked}
    joined = [(node, child) for node in inner for child in tree.children[node].tolist()]
    for node, child in joined:
        on = node in lit and child in lit
        sketch.branch(points[node], points[child], colour if on else tint(c.muted, 0.5), 3 if on else 1.5)
    for node, child in joined:
        text, on = branches[child] if branches else str(tree.bits[child]), node in lit and child in lit
        middle = (points[node] + points[child]) / 2
        place = around(middle, max(size + 2, text_width(text, size - 1) + 7), size + 2)
        sketch.box(place, colour if on else c.surface, radius=8)
        sketch.text(place, text, c.on_accent if on else c.muted, size - 1)
    for node in inner:
        on = node in lit
        sketch.dot(points[node], radius, tint(colour, 0.2) if on else c.surface, colour if on else c.muted)
        sketch.text(
            around(points[node], 2 * radius, size), names[node] if names else theta("hs", node), size=size
        )
    for leaf, spelling in enumerate(WORDS):
        node = tree.node_of(leaf)
        place = around(points[node], area.width() / len(WORDS) - (1 if small else 22), 2 * size - 2)
        sketch.tag(
            place, spelling, c.good if leaf == word else colour if node in lit else "", size, leaf == word
        )
        sketch.spots.append((place, leaf))
    return points
