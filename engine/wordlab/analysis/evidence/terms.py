"""Terms: runs of words that belong together, such as "social security" and 大床房."""

from collections import defaultdict
from collections.abc import Callable
from math import log2
from typing import NamedTuple

import numpy as np

from wordlab.corpus.corpus import Corpus
from wordlab.corpus.statistics import commonest_ngrams
from wordlab.corpus.text.function_words import is_function_word, is_number
from wordlab.corpus.text.spacing import join_tokens
from wordlab.corpus.text.tokeniser import is_word
from wordlab.runtime.jobs import Job

LONGEST = 4  # tokens
_CANDIDATES = 2000  # of each length
_LINKS = ("of", "the")  # the function words that may be inside a term
_NESTED = 0.75  # a run with this share of its hits inside one longer term is only a part of that


class Term(NamedTuple):
    term: str  # as the vocabulary spells its words
    form: str  # as they are usually written
    occurrences: int
    score: float


def terms(corpus: Corpus, job: Job, limit: int = 500, ngrams: Callable = commonest_ngrams) -> list[Term]:
    """The best of the runs that occur twice or more, by the Poisson-Stirling measure O (log2(O / E) - 1).

    O is a run's count, and E is what it would be if its words were independent. `ngrams` gives the counts.
    """
    vocabulary = corpus.vocabulary
    repeated = vocabulary.words[: vocabulary.prefix_size(2)]
    content, inner = np.zeros((2, len(vocabulary)), bool)
    content[: len(repeated)] = [
        is_word(word) and not (is_function_word(word) or is_number(word)) for word in repeated
    ]
    inner[[vocabulary.id(word) for word in _LINKS]] = True
    counts: dict[tuple[int, ...], int] = {}
    for order in range(2, LONGEST + 2):  # the longest only show which of the others are cut short
        allowed = [content, *[content | inner] * (order - 1)]
        allowed[-1] = content | (np.arange(len(inner)) == vocabulary.id("of")) if order > LONGEST else content
        counts.update(ngrams(corpus, order, job, max(_CANDIDATES, limit), allowed=allowed))

    inside: dict[tuple[int, ...], int] = defaultdict(int)  # the most hits that one longer term has
    for ids, count in counts.items():
        for part in {ids[start:stop] for stop in range(len(ids) + 1) for start in range(stop - 1)} - {ids}:
            inside[part] = max(inside[part], count)
    found, tokens = [], vocabulary.tokens
    for ids, count in counts.items():
        score = count * (
            log2(count / tokens) - sum(log2(vocabulary.counts[word] / tokens) for word in ids) - 1
        )
        is_whole = len(ids) <= LONGEST and inside[ids] < _NESTED * count
        if count > 1 and score > 0 and is_whole and len(set(ids)) > 1:
            term, form = (
                join_tokens([names[word] for word in ids], corpus.tokeniser)
                for names in (vocabulary.words, vocabulary.forms)
            )
            found.append(Term(term, form, count, score))
    return sorted(found, key=lambda term: (-term.score, term.term))[:limit]
