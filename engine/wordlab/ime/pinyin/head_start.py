"""Compiling the search's kernels with no model or lexicon, so that it can be done while those are made."""

import numpy as np

from wordlab.ime.pinyin.fast.arcs import NO_ROW, Names
from wordlab.ime.pinyin.fast.word_set import Texts
from wordlab.ime.pinyin.parser import spellings_for
from wordlab.ime.pinyin.scoring import Scorer
from wordlab.ime.pinyin.search import Search
from wordlab.ime.pinyin.syllable_trie import SyllableTrie


def compile_search() -> None:
    scorer, no_texts, no_numbers = Scorer(None), Texts.of([]), np.empty(0)
    table = SyllableTrie([], no_texts, no_texts, no_numbers, no_numbers, no_numbers)
    names = Names(np.full((2, 1, 1), NO_ROW, np.int32), np.zeros((2, 1, 1), np.float32), 0.0, 0.0)
    tones = np.zeros((1, 1), np.int32)
    search = Search(scorer, [table], names, tones, scorer.origins(()), "v", spellings_for(correct=False))
    search.first_words(with_slips=False)
