"""The Huffman tree, merge by merge, and its codes."""

from functools import partial

from wordlab.lesson.tree import Tree
from wordlab.lesson.word2vec import LessonWindow
from wordlab.lesson.worked import Worked
from wordlab.messages import tr
from wordlab_gui.tabs.lesson.boxes import Box, Cell, across, note, stack, table, text
from wordlab_gui.tabs.lesson.formula import Number, fixed, tex
from wordlab_gui.tabs.lesson.parts import (
    glosses,
    others,
    path_figure,
    sentence_strip,
    summed,
    tree_figure,
    unfolded,
)
from wordlab_gui.tabs.lesson.slide import Step

ENDS = 3  # a large tree shows this many merges at the start and at the end, and any one between
_TREES, _LEAVES, _ROWS = 7, 10, 7


def huffman_steps(worked: Worked) -> list[Step]:
    tree, count = worked.tree, len(worked.tree.inner)
    merges, chosen = list(range(1, count + 1)), None
    if count > 2 * ENDS + 1:
        chosen = min(max(worked.choices.merge, ENDS + 1), count - ENDS)
        merges = [*merges[:ENDS], chosen, *merges[-ENDS:]]
    return [
        Step(
            tr("Each word starts as a tree"),
            tr(
                "A word's weight is its count. The aim is a binary tree with the words as its leaves, in "
                "which common words lie near the root."
            ),
            partial(_start, tree, worked.choices.six_words),
        ),
        *(
            Step(
                tr("Merge {number} of {count}", number=merge, count=count),
                tr(
                    "The two lightest trees become the children of a new node, whose weight is their sum. "
                    "The heavier goes on the left with code 1, and the lighter on the right with code 0."
                ),
                partial(_forest, tree, merge),
                "merge" * (merge == chosen),
            )
            for merge in merges
        ),
        Step(
            tr("Huffman codes"),
            tr(
                "The digits from the root to a leaf are that word's code. Common words get short codes, "
                "and no other binary tree has a smaller mean length. N words need N − 1 inner nodes."
            ),
            partial(_codes, tree),
        ),
        Step(
            tr("The notation for a path"),
            tr(
                "p^w is the path from the root to w, and it has l^w nodes. Each node after the root has a "
                "digit d of the code. Each inner node has a vector θ, as long as a word vector."
            ),
            partial(_notation, worked.window),
        ),
    ]


def _start(tree: Tree, six_words: bool) -> Box:
    forest = _forest(tree, 0)
    if not six_words:
        return forest
    meanings = [across(word, note(meaning), gap=8) for word, meaning in glosses(tree.words).items()]
    return stack(
        forest,
        *[across(*meanings, gap=28)] * bool(meanings),
        note(tr("From here on, this six-word example is used until you type your own sentences.")),
        gap=44,
    )


def _forest(tree: Tree, merges: int) -> Box:
    """The new tree and the lightest are opened. The heavier ones wait in rows above them."""
    roots = tree.forest(merges)
    new = [tree.inner[-merges]] if merges else []
    shown = [node for node in roots if node in new or node in roots[len(new) - _TREES :]]
    opened = unfolded(shown, _LEAVES, new)
    marked = [*new, *(child for node in new for child in node.children.values())]
    waiting = [node for node in roots if node not in shown]
    lines = []
    if hidden := waiting[: -2 * _LEAVES]:
        weight = sum(node.weight for node in hidden)
        lines.append(
            note(
                tr(
                    "Not drawn: {count} more trees, of weight {weight} in all",
                    count=len(hidden),
                    weight=weight,
                )
            )
        )
    for at in range(len(hidden), len(waiting), _LEAVES):
        lines.append(across(*(tree_figure(tree, node, ()) for node in waiting[at : at + _LEAVES]), gap=14))
    lines.append(across(*(tree_figure(tree, node, opened, marked) for node in shown), gap=26))
    if new:
        lines.append(tex("@path{# + # = #}", *(new[0].children[d].weight for d in (1, 0)), new[0].weight))
    return stack(*lines, gap=24)


def _codes(tree: Tree) -> Box:
    rows: list[list[Cell]] = []
    for w, word in enumerate(tree.words[:_ROWS]):
        count, code = tree.counts[w], tree.code(w)
        rows.append([word, text(code), tex("# × # = #", count, len(code), count * len(code))])
    if rest := range(_ROWS, len(tree.words)):
        lengths = [len(tree.code(w)) for w in rest for _ in range(tree.counts[w])]
        rows.append([others(len(rest)), "", summed(map(str, lengths), sum(lengths))])
    root = tree.inner[0]
    mean = tex("@length{#} / # = #", tree.decisions, root.weight, fixed(tree.decisions / root.weight, 2))
    codes = table([tex("w"), tr("Code"), tr("Count × length")], rows, "- - length")
    paths = [node for w in range(min(2 if rest else 4, len(rows))) for node in tree.path(w)]
    figure = stack(tree_figure(tree, root, unfolded([root], 6, paths)))
    return across(figure, stack(codes, across(note(tr("Mean length")), mean, gap=16)), gap=30)


def _notation(window: LessonWindow) -> Box:
    tree, w = window.tree, window.w
    code = tree.code(w)
    lines = stack(
        tex(r"\w = #", tree.words[w]),
        tex("@path{p^w} = (p_1^w … p_#^w)", len(code) + 1),
        tex("@path{l^w} = #", len(code) + 1),
        tex("@d{d_2^w … d_#^w} = #", len(code) + 1, Number(", ".join(code))),
        tex("@theta{θ_1^w … θ_#^w}", len(code)),
        gap=28,
        left=True,
    )
    return across(
        path_figure(tree, w), stack(sentence_strip(window.sentence, window.place, ()), lines, gap=30)
    )
