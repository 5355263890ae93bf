"""The figure of how many output rows an update touches, on the open corpus."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF

from wordlab.analysis.tree.codes import length_steps, share_shorter_than
from wordlab.corpus.vocabulary import Vocabulary
from wordlab.messages import tr
from wordlab_gui.widgets.sketch import LEFT, RIGHT, Sketch, around, text_width, tint
from wordlab_gui.widgets.text import percent, short_number
from wordlab_gui.widgets.tree_scene import Scene

_PLOT = QRectF(36, 146, 770, 214)


@dataclass(frozen=True)
class Costs:
    corpus: str
    scene: Scene
    steps: list[tuple[int, int]]  # (rank, code length)

    @classmethod
    def of(cls, corpus: str, vocabulary: Vocabulary, words: int) -> "Costs":
        scene = Scene.of(vocabulary, words)
        return cls(corpus, scene, length_steps(scene.layout.tree))


def draw_costs(sketch: Sketch, costs: Costs, negatives: int, word: str, names: list[tuple[str, str]]) -> None:
    """`names` holds the name and colour of hierarchical softmax, then of negative sampling."""
    c, lengths = sketch.colours, costs.scene.lengths
    cards = [
        ((tr("Full softmax"), c.muted), f"{lengths.words:,}", tr("rows: one for each word")),
        (
            names[0],
            f"{lengths.mean:.1f}",
            tr("rows on average, from {shortest} to {longest}", **vars(lengths)),
        ),
        (names[1], str(1 + negatives), tr("rows: 1 + {k}, for any word", k=negatives)),
    ]
    for at, ((name, colour), count, note) in enumerate(cards):
        card = QRectF(at * 277, 0, 266, 98)
        sketch.box(card, tint(colour, 0.1), radius=8)
        sketch.text(card.adjusted(0, 8, 0, -70), name, colour, 14, True)
        sketch.text(card.adjusted(0, 30, 0, -28), count, size=30, bold=True)
        sketch.text(card.adjusted(0, 72, 0, -8), note, c.muted)
    heading = QRectF(0, 112, 820, 18)
    share = percent(share_shorter_than(costs.scene.layout.tree, 1 + negatives))
    note = tr("The tree touches fewer rows for {share} of the text.", share=share)
    used = sketch.text(heading, note, c.muted, align=RIGHT)
    title = tr("Rows touched, word by word, in {corpus}", corpus=costs.corpus)
    sketch.text(heading.adjusted(0, 0, -used - 12, 0), title, size=13, bold=True, align=LEFT)
    _draw_chart(sketch, costs, 1 + negatives, word, [colour for _, colour in names])


def _draw_chart(sketch: Sketch, costs: Costs, fixed: int, word: str, colours: list[str]) -> None:
    c, scene, words = sketch.colours, costs.scene, costs.scene.lengths.words
    top = 5 * (max(scene.lengths.longest, fixed) // 5 + 1)

    def point(rank: float, rows: float) -> QPointF:
        return QPointF(
            _PLOT.left() + _PLOT.width() * math.log(rank, words + 1),
            _PLOT.bottom() - _PLOT.height() * rows / top,
        )

    for rows in range(0, top + 1, 5):
        sketch.line([point(1, rows), point(words + 1, rows)], c.border)
        sketch.text(around(point(1, rows) - QPointF(20, 0), 24, 12), str(rows), c.muted, 11, align=RIGHT)
    for rank in (10**power for power in range(len(str(words)))):
        sketch.text(around(point(rank, 0) + QPointF(0, 11), 40, 12), short_number(rank), c.muted, 11)
    sketch.text(QRectF(0, 383, 820, 16), tr("The word's rank, from the commonest to the rarest"), c.muted)
    ends = [rank for rank, _ in costs.steps[1:]] + [words + 1]
    stairs = [
        point(at, rows) for (rank, rows), end in zip(costs.steps, ends, strict=True) for at in (rank, end)
    ]
    sketch.line([point(1, fixed), point(words + 1, fixed)], colours[1], 2.5)
    sketch.line(stairs, colours[0], 2.5)

    # The selected word, and a few others for a sense of the scale.
    chosen, taken = scene.leaf_of(word), list[QRectF]()
    samples = [min(words, round(words ** (part / 5))) - 1 for part in range(5)]
    for leaf in samples if chosen is None else [chosen, *samples]:
        rows = int(scene.layout.tree.depths[scene.layout.tree.node_of(leaf)])
        spot, text = point(leaf + 1, rows), f"{scene.form(leaf)}  ({rows})"
        place = QRectF(spot.x() + 4, spot.y() + 6, min(160, text_width(text) + 14), 20)
        place.moveRight(min(place.right(), 819))
        if not any(place.intersects(other) for other in taken):
            taken.append(place)
            sketch.dot(spot, 4, c.accent if leaf == chosen else colours[0])
            sketch.tag(place, text, c.accent if leaf == chosen else "", solid=leaf == chosen)
