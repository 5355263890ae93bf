"""The strips above and below the tree: the likeliest words, and the selected word's path step by step."""

from PySide6.QtCore import QPointF, QRectF

from wordlab.messages import tr
from wordlab_gui.widgets.sketch import LEFT, Sketch, branch_formula, text_width, tint
from wordlab_gui.widgets.text import percent, short_number
from wordlab_gui.widgets.tree_scene import Scene

LIKELIEST_HEIGHT = 30
PATH_HEIGHT = 78


def draw_likeliest(sketch: Sketch, scene: Scene, area: QRectF, selected: int | None) -> None:
    assert scene.prediction
    c = sketch.colours
    line = QRectF(area.left(), area.top(), area.width(), 22)
    left = line.left() + sketch.text(line, tr("Likeliest"), c.muted, align=LEFT) + 8
    for leaf in scene.likeliest:
        text = f"{scene.form(leaf)}  {percent(scene.prediction.word_probabilities[leaf])}"
        chip = QRectF(left, line.top(), text_width(text) + 14, line.height())
        if chip.right() > area.right():
            return
        sketch.tag(chip, text, c.accent if leaf == selected else c.warning, solid=leaf == selected)
        sketch.spots.append((chip, scene.layout.tree.node_of(leaf)))
        left = chip.right() + 5


def draw_path(sketch: Sketch, scene: Scene, area: QRectF, word: str, on_screen: bool) -> None:
    """A cell for each branch: its code, and its probability or else the number of words still below."""
    c, leaf, tree, prediction = sketch.colours, scene.leaf_of(word), scene.layout.tree, scene.prediction
    sketch.line([area.topLeft(), area.topRight()], c.border)
    heading = QRectF(area.left(), area.top() + 6, area.width(), 22)
    if leaf is None:
        outside = tr("“{word}” is not in this tree: it is too rare, or not in the text.", word=word)
        if word or on_screen:
            sketch.text(
                heading, outside if word else tr("Click a word, or find one, to light up its path."), size=13
            )
        hints = [
            tr("The heavier child is on the left and has code 1. Code 0 is taken with probability σ(x·θ)."),
            tr("Scroll or press + and − to zoom. Drag or press ← and → to pan. Press 0 to see it all."),
        ]
        for number, hint in enumerate(hints if on_screen else hints[:1]):
            sketch.text(heading.translated(0, 22 + 18 * number), hint, c.muted, 11)
        return

    path, form = scene.layout.lineage(tree.node_of(leaf))[1:], scene.form(leaf)
    named = sketch.text(heading.adjusted(0, 0, -area.width() * 0.7, 0), form, c.accent, 15, True, LEFT)
    if prediction:
        value = prediction.reached[path[-1]]
        summary = tr("P(word | context) = the product of the branches below = {value:.3g}", value=value)
    else:
        summary = tr(
            "Count {count:,}, code length {length}. Under each digit: how many words are still possible.",
            count=int(tree.weights[path[-1]]),
            length=len(path),
        )
    sketch.text(heading.adjusted(named + 12, 0, 0, 0), summary, c.text if prediction else c.muted, align=LEFT)
    width = min(76, area.width() / len(path))
    for step, node in enumerate(path):
        cell = QRectF(area.left() + step * width, heading.bottom() + 4, width - 2, 44)
        code = int(tree.bits[node])
        sketch.box(cell, tint(c.accent, 0.1))
        digit, under = cell.adjusted(0, 2, 0, -22), cell.adjusted(-1, 22, 1, -6)
        if prediction:
            branch = prediction.branch(node)
            sketch.text(
                digit, f"{code}: {branch_formula(code)}" if width > 50 else str(code), c.accent, 13, True
            )
            sketch.text(under, f"{branch:.{3 if width > 44 else 2}f}", size=11 if width > 34 else 10)
            foot = cell.bottomLeft() + QPointF(3, -3)
            sketch.line([foot, foot + QPointF((cell.width() - 6) * branch, 0)], c.accent, 2)
        else:
            sketch.text(digit, str(code), c.accent, 15, True)
            sketch.text(under, short_number(scene.layout.sizes[node]), c.muted, 11 if width > 36 else 9)
        sketch.spots.append((cell, node))
