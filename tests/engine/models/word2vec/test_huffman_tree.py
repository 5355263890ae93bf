import heapq
import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import SIX_WORDS
from wordlab.models.word2vec import reference
from wordlab.models.word2vec.huffman import HuffmanTree

CODES = {"我": "0", "喜欢": "111", "观看": "110", "巴西": "101", "足球": "1001", "世界杯": "1000"}


def test_the_six_words_get_their_codes(wordlab, tmp_path):
    text = tmp_path / "six.txt"
    text.write_text(" ".join(f"{word} " * count for word, count in SIX_WORDS.items()), "utf-8")
    assert json.loads(wordlab("tree", text, "--tokens", "spaces", "--json")[1]) == CODES


def test_the_reference_gives_the_six_words_their_codes():
    paths = reference.huffman_paths(list(SIX_WORDS.values()))
    assert ["".join(str(1 - label) for _, label in path) for path in paths] == list(CODES.values())


@given(st.lists(st.integers(1, 4) | st.integers(1, 1000), min_size=2, max_size=60))
def test_the_kernel_builds_the_references_tree_ties_included(counts):
    counts.sort(reverse=True)
    tree = HuffmanTree.from_counts(np.array(counts))
    for leaf, path in enumerate(reference.huffman_paths(counts)):
        assert [(node, 1 - code) for node, code in zip(*tree.path(leaf), strict=True)] == path


def test_the_probability_of_football_is_the_product_along_its_path():
    tree = HuffmanTree.from_counts(np.array(list(SIX_WORDS.values())))
    scores = np.array([0.3, -1.2, 0.5, 2.0, -0.7])
    first, second, third, fourth = 1 / (1 + np.exp(-scores[tree.path(4)[0]]))
    assert tree.node_probabilities(scores)[tree.node_of(4)] == pytest.approx(
        (1 - first) * second * third * (1 - fourth)
    )


@given(st.lists(st.integers(1, 1000), min_size=2, max_size=60))
def test_any_tree_is_optimal_and_its_leaves_sum_to_one(counts):
    counts.sort(reverse=True)
    tree = HuffmanTree.from_counts(np.array(counts))
    heap, least_cost = sorted(counts), 0
    while len(heap) > 1:
        merged = heapq.heappop(heap) + heapq.heappop(heap)
        least_cost += merged
        heapq.heappush(heap, merged)
    assert sum(count * len(tree.code(leaf)) for leaf, count in enumerate(counts)) == least_cost
    assert (tree.weights[tree.children[:, 1]] >= tree.weights[tree.children[:, 0]]).all()
    scores = np.random.default_rng(0).normal(0, 3, len(counts) - 1)
    assert tree.node_probabilities(scores)[len(counts) - 1 :].sum() == pytest.approx(1)
