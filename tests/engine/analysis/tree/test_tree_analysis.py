import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import SIX_WORDS, topic_text, trained
from wordlab.analysis.tree.codes import CodeLengths, length_steps, share_shorter_than
from wordlab.analysis.tree.prediction import Context, TreePrediction, sigmoid
from wordlab.corpus.vocabulary import FIRST_WORD
from wordlab.models.word2vec.huffman import HuffmanTree
from wordlab_gui.widgets.tree_layout import TreeLayout

counts = st.lists(st.integers(1, 10_000), min_size=2, max_size=60).map(lambda c: sorted(c, reverse=True))


def layout_of(counts):
    return TreeLayout.of(HuffmanTree.from_counts(np.array(counts)))


@given(counts)
def test_children_share_their_parents_slot_with_the_heavier_on_the_left(counts):
    layout = layout_of(counts)
    right, left = layout.tree.children.T
    inner = np.arange(len(left))
    assert (layout.tree.weights[left] >= layout.tree.weights[right]).all()
    assert (layout.tree.bits[left] == 1).all()
    np.testing.assert_allclose(layout.lefts[left], layout.lefts[inner])
    np.testing.assert_allclose(layout.lefts[right], layout.lefts[left] + layout.widths[left])
    np.testing.assert_allclose(layout.widths[left] + layout.widths[right], layout.widths[inner])


@given(counts, st.data())
def test_a_subtree_holds_the_words_whose_codes_begin_with_its_own(counts, data):
    layout = layout_of(counts)
    node = data.draw(st.integers(0, len(layout.sizes) - 1))
    under = [leaf for leaf in range(len(counts)) if layout.tree.code(leaf).startswith(layout.code(node))]
    worth = np.random.default_rng(node).random(len(counts))
    assert layout.sizes[node] == len(under)
    assert [leaf for leaf in range(len(counts)) if layout.holds(node, leaf)] == under
    assert layout.best_leaves(node, 3) == under[:3]
    assert layout.best_leaves(node, 3, worth) == sorted(under, key=lambda leaf: -worth[leaf])[:3]


@given(counts, st.floats(0, 0.9), st.floats(0.01, 1), st.floats(0.001, 0.5))
def test_the_visible_nodes_are_those_in_view_and_wide_enough(counts, start, span, finest):
    layout = layout_of(counts)
    lefts, widths = layout.lefts, layout.widths
    expected = np.flatnonzero((widths >= finest) & (lefts < start + span) & (lefts + widths > start))
    assert sorted(layout.visible(start, start + span, finest)) == expected.tolist()


def test_every_word_of_a_large_tree_is_shown_or_in_one_fold():
    layout = layout_of(1_000_000 // np.arange(1, 250_001))
    nodes = layout.visible(0, 1, 1 / 300)
    folds = layout.folded(nodes, 1 / 20)
    shown = [node for node in nodes if layout.leaf_at(node) is not None and layout.widths[node] >= 1 / 20]
    assert len(nodes) < 600
    assert layout.sizes[folds].sum() + len(shown) == 250_000


@given(counts)
def test_the_mean_code_length_is_within_a_bit_of_the_entropy(counts):
    lengths = CodeLengths.of(layout_of(counts).tree)
    assert lengths.entropy - 1e-9 <= lengths.mean < lengths.entropy + 1


def test_the_six_words_code_lengths():
    tree = layout_of(list(SIX_WORDS.values())).tree
    assert CodeLengths.of(tree) == CodeLengths(
        6, 38, pytest.approx(88 / 38), pytest.approx(2.2354, abs=1e-3), 1, 4
    )
    assert length_steps(tree) == [(1, 1), (2, 3), (5, 4)]
    assert share_shorter_than(tree, 4) == pytest.approx(34 / 38)


def test_sigmoid_does_not_overflow():
    with np.errstate(over="raise"):
        assert sigmoid(np.array([-1e4, 0, 1e4])).tolist() == [0, 0.5, 1]


@pytest.mark.parametrize(("kind", "used"), [("cbow", ["i", "drink"]), ("skipgram", ["drink"])])
def test_the_branches_multiply_to_the_models_own_probability(kind, used):
    model = trained(kind, topic_text() + "\nrare", loss="hs", dim=8, epochs=2, min_count=2, threads=1)
    context = Context.read(model, "I drink rare xyz <s>")
    assert [model.vocabulary.words[FIRST_WORD + row] for row in context.rows] == used
    assert context.unknown == ["rare", "xyz"]
    layout, prediction = (
        TreeLayout.of(model.tree),
        TreePrediction.of(model.tree, model.scores(context.rows)[0]),
    )
    paths = [layout.lineage(model.tree.node_of(leaf))[1:] for leaf in range(model.tree.leaves)]
    products = [np.prod([prediction.branch(node) for node in path]) for path in paths]
    np.testing.assert_allclose(products, model.word_probabilities(context.rows))
    np.testing.assert_allclose(products, prediction.word_probabilities)
