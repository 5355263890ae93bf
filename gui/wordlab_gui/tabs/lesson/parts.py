"""Parts that several chapters' figures share."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from wordlab.lesson.nudge import EPSILON, Nudge
from wordlab.lesson.sentences import SHOWN_WORDS
from wordlab.lesson.tree import SIX_WORDS, Node, Tree
from wordlab.messages import tr
from wordlab_gui.tabs.lesson.boxes import Box, Cell, across, chip, group, keyed, note, stack, table, text
from wordlab_gui.tabs.lesson.formula import Number, exact, fixed, operand, tex
from wordlab_gui.widgets.sketch import Sketch

_LEVEL = 70  # from a node down to its children
_MOST_TERMS = 3


def others(count: int) -> Box:
    return note(tr("{count} others", count=count))


def summed(terms: Iterable[str], total: float) -> Box:
    """The working of an "others" row, with equal terms gathered. Too many leave only the total."""
    tally = Counter(terms)
    if len(tally) > _MOST_TERMS:
        return tex("#", total)
    return tex("# = #", Number(" + ".join(f"{times}×{term}" for term, times in tally.items())), total)


def glosses(words: Sequence[str]) -> dict[str, str]:
    """The six-word example's meanings, for an interface that is not in Chinese."""
    meanings = tr("I | like | watch | Brazil | football | World Cup").split(" | ")
    return dict(zip(words, meanings, strict=True)) if list(words) == list(SIX_WORDS) != meanings else {}


def sentence_strip(words: Sequence[str], place: int, context: Collection[int]) -> Box:
    """The sentence, with w and its context marked. A click on a word makes it w."""
    shown = max(SHOWN_WORDS, max(context, default=0) + 1)
    chips, meanings = [], glosses(words)
    for at, word in enumerate(words[:shown]):
        fill, *keys = ("accent", "w") if at == place else ("good", "context") if at in context else ("",)
        name = stack(word, text(meanings[word], "muted", 18), gap=0) if meanings else word
        chips.append(chip(name, fill, *keys, place=at if at < SHOWN_WORDS else None))
    return across(*chips, *["…"] * (len(words) > shown), gap=6)


def pseudocode(lines: Sequence[tuple[int, str]], current: Collection[int]) -> Box:
    """Each line is its depth and its formula."""
    rows = [
        across(note(str(at + 1)), Box(14 + 26 * depth), tex(line), gap=0)
        for at, (depth, line) in enumerate(lines)
    ]
    width = max(row.width for row in rows)
    for row in rows:
        row.width = width
    return stack(
        *(chip(row, "accent" * (at in current), pad=4) for at, row in enumerate(rows)), gap=2, left=True
    )


def pipeline(*layers: tuple[str, Box, str]) -> Box:
    """A network from its input to its output. Each layer is a name, its formulas and its key."""
    cells: list[Cell] = []
    for name, content, key in layers:
        cells += [
            tex("→"),
            chip(stack(text(name, "accent", 24, "bold"), content, gap=8), "muted", *key.split(), pad=10),
        ]
    return across(*cells[1:], gap=8)


def nudge_table(nudges: Sequence[tuple[Box, Nudge]]) -> Box:
    rows = [
        [
            name,
            tex("# → #", fixed(n.weight, 2), n.nudged),
            tex("(# − #) / # = #", fixed(n.after, 7), operand(n.before, 7), exact(EPSILON), n.slope),
            tex("#", n.derivative),
        ]
        for name, n in nudges
    ]
    head = [tr("Parameter"), tr("Nudged"), tr("Measured slope"), tr("By the formula")]
    return table(head, rows, "- nudged slope derivative")


def unfolded(roots: Sequence[Node], leaves: int, first: Sequence[Node] = ()) -> set[Node]:
    """The inner nodes to open: `first`, then the heaviest, until the trees have this many ends."""
    opened = {node for node in first if node.children}
    while len(roots) + len(opened) < leaves:
        reached = [
            *roots,
            *(child for node in sorted(opened, key=lambda n: n.row or 0) for child in node.children.values()),
        ]
        closed = [node for node in reached if node.children and node not in opened]
        if not closed:
            break
        opened.add(max(closed, key=lambda node: node.weight))
    return opened


def tree_figure(
    tree: Tree,
    node: Node,
    opened: Collection[Node],
    marked: Collection[Node] = (),
    labels: Mapping[Node, Box] | None = None,
    word_key: str = "w",
) -> Box:
    """Its axis runs through its root. A closed subtree shows its number of words, or just its label."""
    return _subtree(tree, node, opened, marked, labels or {}, word_key)[0]


def _subtree(
    tree: Tree,
    node: Node,
    opened: Collection[Node],
    marked: Collection[Node],
    labels: Mapping[Node, Box],
    word_key: str,
) -> tuple[Box, float]:
    """The box, and how far across it the root is."""
    fill, keys = ("accent", ["path"]) if node in marked else ("muted", [])
    label = labels.get(node) or tex("#", node.weight)
    if node not in opened and (node in marked or node not in labels):
        name = (
            note(tr("{count} words", count=len(node.words)))
            if node.children
            else text(tree.words[node.words[0]], size=24)
        )
        top = chip(stack(name, label, gap=0), fill, *([word_key] if keys else []), *keys, pad=3)
        return group([(0, top.up - 18, top)]), top.width / 2
    top = chip(label, fill, *keys, pad=3)
    if node not in opened:
        return top, top.width / 2
    (left, left_root), (right, right_root) = (
        _subtree(tree, node.children[d], opened, marked, labels, word_key) for d in (1, 0)
    )
    shift = max(left.width + 10, left_root + 84 - right_root)
    ends = {1: left_root, 0: shift + right_root}
    middle = (ends[0] + ends[1]) / 2
    parts: list[tuple[float, float, Box]] = []
    for d, end in ends.items():
        on_path = node in marked and node.children[d] in marked
        ink = partial(_branch, bool(d), "accent" if on_path else "muted")
        drop = _LEVEL - (left if d else right).up - top.down
        parts.append((min(end, middle), top.down, Box(abs(end - middle), 0, drop, ink=ink)))
        digit = text(str(d), "accent" if on_path else "muted", 22, "bold" if on_path else "")
        across_at = (end + middle) / 2 + (-26 if d else 26) - digit.width / 2
        parts.append((across_at, 20, keyed(digit, "d") if on_path else digit))
    parts += [(middle - top.width / 2, 0, top), (0, _LEVEL, left), (shift, _LEVEL, right)]
    return group(parts), middle


def _branch(leftwards: bool, colour: str, sketch: Sketch, area: QRectF) -> None:
    ends: list[QPointF] = (
        [area.topRight(), area.bottomLeft()] if leftwards else [area.topLeft(), area.bottomRight()]
    )
    sketch.line(ends, getattr(sketch.colours, colour), 3.5 if colour == "accent" else 1.5)


def path_figure(tree: Tree, w: int, leaves: int = 6) -> Box:
    """The tree, with w's path marked and its inner nodes named."""
    path = tree.path(w)
    labels = {node: tex("@theta{θ_#^w}", j) for j, node in enumerate(path[:-1], 1)}
    return stack(tree_figure(tree, path[0], unfolded(path[:1], leaves, path), path, labels))
