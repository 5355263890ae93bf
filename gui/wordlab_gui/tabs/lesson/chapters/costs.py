"""How many output rows an update touches, on the open corpus."""

from wordlab.analysis.tree.codes import CodeLengths, length_steps, share_shorter_than
from wordlab.corpus.corpus import Corpus
from wordlab.corpus.vocabulary import FIRST_WORD
from wordlab.messages import tr
from wordlab.models.word2vec.huffman import HuffmanTree
from wordlab_gui.tabs.lesson.boxes import Box, Cell, across, bar, note, stack, table
from wordlab_gui.tabs.lesson.formula import fixed, tex
from wordlab_gui.tabs.lesson.slide import Step
from wordlab_gui.widgets.text import percent

_ROWS = 6


def cost_steps(corpus: Corpus, negatives: int) -> list[Step]:
    """One step, or none if the corpus has too few words for a tree."""
    counts, forms = corpus.vocabulary.counts[FIRST_WORD:], corpus.vocabulary.forms
    if (words := int((counts > 0).sum())) < 2:
        return []
    tree = HuffmanTree.from_counts(counts[:words])
    lengths, share = CodeLengths.of(tree), percent(share_shorter_than(tree, 1 + negatives))
    stairs = length_steps(tree)
    shown = sorted({stairs[at * (len(stairs) - 1) // (_ROWS - 1)] for at in range(_ROWS)})

    def figure() -> Box:
        longest = max(lengths.longest, 1 + negatives)

        def cost(rows: float, decimals: int = 0) -> Box:
            return across(
                stack(Box(54), tex("#", fixed(rows, decimals)), gap=0), bar(rows / longest, 180), gap=6
            )

        rows: list[list[Cell]] = [
            [forms[FIRST_WORD + rank - 1], rank, cost(length), cost(1 + negatives), words]
            for rank, length in shown
        ]
        rows.append([note(tr("Mean over the text")), "", cost(lengths.mean, 1), cost(1 + negatives), words])
        head = [
            tr("Word"),
            tr("Rank"),
            tr("Hierarchical softmax"),
            tr("Negative sampling"),
            tr("Full softmax"),
        ]
        verdict = tr("The tree touches fewer rows for {share} of the text.", share=share)
        return stack(table(head, rows, current=len(shown)), verdict)

    return [
        Step(
            tr("What an update costs on the open corpus"),
            tr(
                "A full softmax changes a row for every word. A path is short for common words, and grows "
                "with the logarithm of a word's rank. Negative sampling changes 1 + k rows for any word."
            ),
            figure,
            "negatives",
        )
    ]
